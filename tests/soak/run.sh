#!/bin/sh
# Shares the monkey's events among the pages, and the pages among the workers. Each run has a
# process of its own, so that one crash hides no other.
# usage, from the project's root: tests/soak/run.sh BUILD EVENTS SEED WORKERS
set -eu

usage='usage: tests/soak/run.sh BUILD EVENTS SEED WORKERS'
build=${1:?$usage} events=${2:?$usage} seed=${3:?$usage} workers=${4:?$usage}
monkey=$build/checked/tests/test_input_random
logs=$build/soak
rm -rf "$logs"
mkdir -p "$logs"
export ASAN_OPTIONS=handle_abort=1 UBSAN_OPTIONS=print_stacktrace=1 CMOCKA_TEST_ABORT=1

# Each is PAGE:SEED. A page of the workshop has far more to it than any other, so it has four.
runs=$("$build/monsterlab" pages | awk -v seed="$seed" '
    { for (i = 0; i < (/^workshop/ ? 4 : 1); i++) print $0 ":" seed * 4 + i }')
each=$((events / $(echo "$runs" | wc -l) + 1))

# Only one worker can make the folder, and the run is that worker's.
work() {
    for run in $runs; do
        folder=$logs/$(echo "$run" | tr /: --)
        mkdir "$folder" 2>/dev/null || continue
        set -- "$monkey" "${run%:*}" "$each" "${run#*:}"
        "$@" >"$folder/log" 2>&1 || echo "failed: $* (see $folder/log)" | tee -a "$logs/failed"
    done
}

for _ in $(seq "$workers"); do
    work &
done
wait

awk '$3 == "events" { events += $2; presses += $4; frames += $6; paints += $8 }
     $3 == "gallery" { gallery += $2; typing += $4; recording += $6; undone += $8 }
     $3 == "doubles" { doubles += $2; reloads += $4; windows += $6; promises += $8 }
     END { print events " events (" presses " presses) in " frames " frames, " paints " painted"
           print "frames in the gallery " gallery ", typing " typing ", recording " recording \
               ", after an undo " undone
           print doubles " double taps, " reloads " reloads, " windows " changes of window; " \
               promises " saved works found again" }' "$logs"/*/log
sed -n 's/^# tried //p' "$logs"/*/log | sort -u >"$logs/tried"
echo "$(wc -l <"$logs/tried") kinds of widget tried; $logs/tried lists them"
[ ! -e "$logs/failed" ]
