#!/bin/sh
# Shares the monkey's events among the pages, and the pages among the cores. Each page has a
# process of its own, so that one crash hides no other.
# usage, from the project's root: tests/soak/run.sh BUILD EVENTS SEED
set -eu

usage='usage: tests/soak/run.sh BUILD EVENTS SEED'
build=${1:?$usage} events=${2:?$usage} seed=${3:?$usage}
monkey=$build/checked/tests/test_input_random
logs=$build/soak
rm -rf "$logs"
mkdir -p "$logs"
export ASAN_OPTIONS=handle_abort=1 UBSAN_OPTIONS=print_stacktrace=1 CMOCKA_TEST_ABORT=1

pages=$("$build/monsterlab" pages)
each=$((events / $(echo "$pages" | wc -l) + 1))

# Only one worker can make the folder, and the page is that worker's.
work() {
    for page in $pages; do
        folder=$logs/$(echo "$page" | tr / -)
        mkdir "$folder" 2>/dev/null || continue
        "$monkey" "$page" "$each" "$seed" >"$folder/log" 2>&1 ||
            echo "failed: $monkey $page $each $seed (see $folder/log)" | tee -a "$logs/failed"
    done
}

for _ in $(seq "$(getconf _NPROCESSORS_ONLN)"); do
    work &
done
wait

awk '$3 == "events" { events += $2; presses += $4; frames += $6; paints += $8 }
     END { print events " events (" presses " presses) in " frames " frames, " paints " painted" }' \
    "$logs"/*/log
[ ! -e "$logs/failed" ]
