#!/bin/sh
# Counts the instructions of a start with one picture of the first page, in three languages, and
# the share of catalogues and of text direction in them.
# usage, from the project's root: bench/languages.sh BUILD
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

count() {
    valgrind --tool=callgrind --callgrind-out-file="$scratch/counts" \
        "$program" shot senses/playground "$scratch/page.png" --lang "$@" 2>/dev/null
    callgrind_annotate --inclusive=yes --threshold=100 "$scratch/counts" | tr -d , | awk -v language="$1" '
        /PROGRAM TOTALS/ { all = $1 }
        /:catalogue_read / && !reading { reading = $1 }
        /:(fribidi_get_par_embedding_levels_ex|mirror_op) / { direction += $1 }
        /:u32_possible_linebreaks/ && !breaks { breaks = $1 }
        END { printf "%-4s %10.1f %12.1f %12.3f %12.3f\n", language, all / 1e6, reading / 1e6, breaks / 1e6, direction / 1e6 }'
}

program=$1/monsterlab
mkdir "$scratch/arabic"
cp tests/languages/ar.po "$scratch/arabic"
printf '%-4s %10s %12s %12s %12s\n' '' millions catalogues 'line breaks' direction
count en
count de
count ar --lessons "$scratch/arabic"
