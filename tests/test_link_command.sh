#!/bin/sh
# `monsterlab link`.
# shellcheck source=tests/support/cases.sh
. tests/support/cases.sh
base=https://school.example/lab.html
world=lessons/examples/gem-cave.yaml

it_prints_one_line_that_begins_with_the_base() {
    exits 0 link $world --base $base
    [ "$(wc -l <"$scratch/out")" = 1 ]
    grep -qE "^$base#ML1[A-Z2-7]+\$" "$scratch/out"
    cp "$scratch/out" "$scratch/first"
    sed 's/$/\r/' $world >"$scratch/windows.yaml"
    exits 0 link "$scratch/windows.yaml" --base "$base#old"
    cmp "$scratch/out" "$scratch/first"
}

the_base_may_come_from_the_settings() {
    echo 'web_address: school.example/lab.html' >"$scratch/settings.yaml"
    exits 0 link $world --settings "$scratch/settings.yaml"
    grep -q "^$base#" "$scratch/out"
    echo 'web_address: ask the office' >"$scratch/settings.yaml"
    exits 1 link $world --settings "$scratch/settings.yaml"
    grep -q 'settings.yaml:1: ' "$scratch/err"
}

bad_calls_and_files_are_refused() {
    exits 2 link $world
    exits 2 link $world --base 'my school'
    exits 1 link "$scratch/none.yaml" --base $base
    exits 1 link lessons/rules.yaml --base $base
    { cat $world && awk 'BEGIN { for (i = 0; i < 20000; i++) print "# " rand() }'; } >"$scratch/big.yaml"
    exits 1 link "$scratch/big.yaml" --base $base
    grep -q 'longer than 64 kB' "$scratch/err"
    [ ! -s "$scratch/out" ]
}

run_cases it_prints_one_line_that_begins_with_the_base the_base_may_come_from_the_settings \
    bad_calls_and_files_are_refused
