#!/bin/sh
# gcc and clang, at -O0 and -O2, must run every scene in tests/scenes/ the same, tick for tick,
# and a tournament of the lessons' brains too.
# usage, from the project's root: tests/compilers.sh [BUILD]
set -eu

build=${1:-build}/compilers
first=
for compiler in gcc clang; do
    for level in O0 O2; do
        folder=$build/$compiler-$level
        make -s CC=$compiler OPTIMISE=-$level BUILD="$folder" all >/dev/null
        for scene in tests/scenes/*.yaml; do
            "$folder/monsterlab" simulate "$scene" --trace
        done >"$folder/runs.jsonl"
        "$folder/monsterlab" tournament lessons/brains/*.yaml lessons/brains/rivals/*.yaml >>"$folder/runs.jsonl"
        first=${first:-$folder}
        cmp "$first/runs.jsonl" "$folder/runs.jsonl"
        echo "$compiler -$level: $(grep -o '"hash":"[0-9a-f]*"' "$folder/runs.jsonl" | xargs)"
    done
done
