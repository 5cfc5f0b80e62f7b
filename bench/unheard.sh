#!/bin/sh
# Counts the instructions that speech and the list of meanings take while nobody uses them: for a
# start with one frame, and for a window that runs for a while. It needs valgrind.
# usage, from the project's root: bench/unheard.sh BUILD
set -eu
program=${1:?usage: bench/unheard.sh BUILD}/monsterlab
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# None of these calls another of them, so their inclusive counts add up.
entries='narrator_frame|narrator_close|meanings_begin_frame|meanings_end_frame|meanings_note_area|meanings_note_text'
entries="$entries|ui_mean|ui_passage_start|keep_together|loudspeaker_show|loudspeaker_width|stage_describe|speech_allow"

count() {
    name=$1
    shift
    SDL_VIDEODRIVER=dummy timeout 20 valgrind --quiet --tool=callgrind --callgrind-out-file="$scratch/counts" \
        "$program" "$@" || [ $? = 124 ]
    callgrind_annotate --inclusive=yes --threshold=100 --auto=no "$scratch/counts" | tr -d , |
        awk -v name="$name" -v entries=":($entries)( |\$)" '
            /PROGRAM TOTALS/ { total = $1 }
            $0 ~ entries { own += $1 }
            END { printf "%-8s %d of %d instructions, %.4f %%\n", name, own, total, 100 * own / total }'
}

count start shot senses/playground "$scratch/first.png"
count running --page senses/playground --no-save
