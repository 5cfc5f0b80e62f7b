#!/bin/sh
# `monsterlab balance`, with the built-in tables and with a teacher's own.
# shellcheck source=tests/support/cases.sh
. tests/support/cases.sh

off_target() { sed -n 's/^Depths off target, from 3 to 20: //p' "$scratch/out"; }

# usage: change FILE SED_SCRIPT   Makes it the only file in $scratch/own.
change() {
    rm -rf "$scratch/own"
    mkdir -p "$scratch/own/monsters"
    sed "$2" "lessons/$1" >"$scratch/own/$1"
}

spoils() {
    change "$@"
    exits 0 balance --lessons "$scratch/own"
    [ "$(off_target)" -gt 0 ]
}

the_csv_has_a_row_for_each_depth() {
    exits 0 balance --csv
    grep -q '^depth,hero_level,spider_hits,stunder_hits,.*,look$' "$scratch/out"
    [ "$(grep -cE '^([0-9]+,){12}"[A-Za-z ]+"$' "$scratch/out")" = 20 ]
    grep -q '^13,15,1,3,.*"Crystal mine"$' "$scratch/out"
}

each_spoiled_table_shows() {
    exits 0 balance
    [ "$(off_target)" = 0 ]
    spoils experience.yaml 's/1100/11000/'
    spoils gear.yaml 's/13]/20]/'
    spoils depths.yaml 's/rooms: [0-9]*/rooms: 1/'
    spoils rules.yaml 's/, 140]/, 100]/'
    spoils monsters/stunder.yaml 's/health: 128/health: 400/'
}

a_label_stays_text_in_a_spreadsheet() {
    change looks.yaml "s/label: Swamp/label: '=1+1, \"wet\"'/"
    exits 0 balance --csv --lessons "$scratch/own"
    grep -qF ",\"'=1+1, \"\"wet\"\"\"" "$scratch/out"
}

the_table_is_translated_and_the_csv_is_not() {
    exits 0 balance --lang de
    grep -q '^   13 .* Kristallmine$' "$scratch/out"
    # The headings end where the numbers do, though "Münzen" has more bytes than letters.
    ends=$(sed -n '1,3{s/ü/u/g;s/ Verlies$//;p;}' "$scratch/out" | awk '{ print length }' | uniq)
    [ "$(echo "$ends" | wc -l)" = 1 ]
    exits 0 balance --csv --lang de
    grep -q '"Crystal mine"$' "$scratch/out"
}

a_bad_table_is_refused() {
    change depths.yaml 's/moss-stunder/mess/'
    exits 1 balance --lessons "$scratch/own"
    grep -qE "depths.yaml:[0-9]+: unknown kind 'mess'" "$scratch/err"
}

run_cases the_csv_has_a_row_for_each_depth each_spoiled_table_shows \
    a_label_stays_text_in_a_spreadsheet the_table_is_translated_and_the_csv_is_not \
    a_bad_table_is_refused
