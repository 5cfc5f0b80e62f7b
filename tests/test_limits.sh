#!/bin/sh
# Every limit, from both sides, with 1 GB of memory. The sanitizers reserve far more than that, so
# this runs the plain build. The time is CPU time: ample for work that grows with the file, and
# far too little for work that grows with its square.
# shellcheck source=tests/support/cases.sh
. tests/support/cases.sh

program=$1/monsterlab
file=$scratch/scene.yaml
most_bytes=4194304
# shellcheck disable=SC3045 # dash, bash and busybox all have these
ulimit -v 1048576 && ulimit -t 60

# usage: lines COUNT FORMAT   Each %d is the line's number, counted from 1.
lines() {
    awk -v count="$1" -v format="$2" 'BEGIN { for (i = 1; i <= count; i++) printf format "\n", i, i, i }'
}
repeat() { lines "$1" "$2" | tr -d '\n'; }
map() { echo 'map: |' && lines "$2" "  $(repeat "$1" .)"; }
room() { map 8 8 && echo 'hero: {at: [1.5, 1.5]}'; }
fill() { yes -- "$1" | head -n $(((most_bytes - 1000) / (${#1} + 1))); }

# Both read the file from standard input. A refusal is one line, with the file and the cause.
accepted() {
    cat >"$file"
    exits 0 simulate "$file"
    tail -n 1 "$scratch/out" | grep -q '"event":"end"'
}
refused() {
    cat >"$file"
    exits 1 "${2:-simulate}" "$file"
    [ "$(wc -l <"$scratch/err")" = 1 ]
    grep -qE -- "^$file(:[0-9]+)?: .*$1" "$scratch/err"
}

a_map_has_128_cells_a_side() {
    map 128 128 | accepted
    map 129 128 | refused 128
    map 128 129 | refused 128
    { echo 'map: |' && echo "  $(repeat 4000000 .)"; } | refused 128
    map 1 1000000 | refused 128
}

# No two have the same numbers.
crowd() {
    map 128 128
    printf 'hero: {at: [64.5, 10.5]}\nseconds: 2\nmonsters:\n'
    awk -v count="$1" 'BEGIN { for (i = 0; i < count; i++)
        printf "  - {kind: spider, at: [%d.5, %d.5], set: {aggro: %g}}\n", i % 128, i / 128 % 32 * 4, 3 + i / 1000 }'
}

a_scene_has_500_monsters() {
    crowd 500 | accepted
    [ "$(tail -n 1 "$scratch/out" | grep -o '"state"' | wc -l)" = 500 ]
    crowd 501 | refused 'limit is 500'
    crowd 60000 | refused 'limit is 500'
}

# usage: brain STATES RULES
brain() {
    room
    printf 'monsters: [{kind: own, at: [5, 5]}]\nkinds: {own: {based_on: spider, label: a, brain: own}}\n'
    printf 'brains:\n  own:\n    states:\n'
    lines "$1" '      s%d: {action: rest, label: s, job: s, colour: "#ffffff", place: [0, 0]}'
    echo '    rules:'
    lines "$2" "      - {from: s1, to: s32, why: w%d, when: done}"
}

a_brain_has_32_states_and_128_rules() {
    brain 32 128 | accepted
    grep -q '"to":"s32"' "$scratch/out"
    brain 33 128 | refused 'limit is 32'
    brain 32 129 | refused 'limit is 128'
    brain 40000 1 | refused 'limit is 32'
    brain 32 70000 | refused 'limit is 128'
}

# usage: own_brains BRAINS MONSTERS   Each monster has another brain.
own_brains() {
    room
    echo 'brains:'
    lines "$1" '  b%d: {states: {s: {action: rest, label: s, job: s, colour: "#ffffff", place: [0, 0]}}}'
    echo 'kinds:'
    lines "$2" '  k%d: {based_on: spider, label: a, brain: b%d}'
    echo 'monsters:'
    lines "$2" '  - {kind: k%d, at: [5, 5]}'
}
own_kinds() { room && echo 'kinds:' && lines "$1" '  k%d: {based_on: spider, label: a, sprite: spider}'; }

a_scene_has_64_kinds_and_brains_of_its_own() {
    own_brains 64 4 | accepted
    own_brains 65 4 | refused 'limit is 64'
    own_brains 64 5 | refused 'limit is 4'
    own_brains 40000 1 | refused 'limit is 64'
    own_kinds 64 | accepted
    own_kinds 65 | refused 'limit is 64'
    own_kinds 70000 | refused 'limit is 64'
    { room && echo 'kinds: {a: {based_on: a, label: a}}'; } | refused "unknown kind 'a'"
}

# usage: listed KEY ENTRY COUNT
listed() { room && echo "$1:" && lines "$3" "  - $2"; }
tiled() { echo "map: $(repeat "$2" "$1.")"; }

the_lesser_lists_have_limits() {
    while read -r most key entry; do
        listed "$key" "$entry" "$most" | accepted
        listed "$key" "$entry" $((most + 1)) | refused "limit is $most"
    done <<EOF
8 animals {kind: rabbit, at: [2, 2]}
16 things {kind: gem, at: [2, 2]}
4000 solution wait: 1
EOF
    tiled G 16 | accepted
    tiled G 17 | refused 'limit is 16 gates'
    { echo 'map: |' && lines 8 '  LLLLLLLL'; } | accepted
    { echo 'map: |' && lines 13 '  LLLLL'; } | refused 'limit is 64 lamps'
    { echo 'title: a' && echo 'pages:' && lines 17 '  - senses/walls'; } | refused 'limit is 16' check
}

padded_to() { { room && yes '# padding'; } | head -c "$1"; }

a_file_has_4_mb() {
    padded_to $most_bytes | accepted
    padded_to $((most_bytes + 1)) | refused '4 MB'
    dd if=/dev/null of="$file" bs=1048576 seek=3000
    exits 1 simulate "$file"
    grep -q '4 MB' "$scratch/err"
    file=$scratch/xx.po
    yes '# padding' | head -c $((most_bytes + 1)) | refused '4 MB' check
}

# The file itself is the first level. No key takes so many, so 32 get as far as the key's own check.
nested() { room && echo "seed: $(repeat $(($1 - 1)) "$2")1$(repeat $(($1 - 1)) "$3")"; }

nesting_has_32_levels() {
    nested 32 '[' ']' | refused "'seed' must be a number"
    nested 33 '[' ']' | refused 'limit of 32'
    nested 33 '{a: ' '}' | refused 'limit of 32'
    nested 2000000 '[' ']' | refused 'limit of 32'
    { echo 'seed:' && repeat 2000000 '- '; } | refused 'limit of 32'
    file=$scratch/xx.po
    printf 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=%sn;"\n' "$(repeat 2000000 '(')" |
        refused Plural-Forms check
}

an_hour() {
    room
    echo "seconds: $1"
    echo 'monsters: [{kind: spider, at: [3.5, 1.5], set: {damage: 0}}, {kind: spider, at: [7, 7]}]'
}

a_run_has_one_hour() {
    an_hour 3600 | accepted
    tail -n 1 "$scratch/out" | grep -q '^{"t":3600'
    an_hour 3601 | refused 'one hour'
    { room && echo 'script: [{t: 3601, place: [1, 1]}]'; } | refused 3600
}

aliases_are_refused() {
    { room && echo 'a0: &a0 [x, x]' && awk 'BEGIN { for (i = 1; i < 60; i++)
        printf "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1 }'; } | refused aliases
    { room && echo 'monsters: &self [*self]'; } | refused aliases
    { room && echo 'seed: *absent'; } | refused aliases
}

numbers_must_be_numbers_in_range() {
    for number in .nan NaN .inf -.inf inf 1e39 -1e39 1e999 1e99999999999 0x10 99999999999999999999 \
        "$(repeat 5000 9)"; do
        for place in 'format: %s' 'seed: %s' 'seconds: %s' 'script: [{t: %s, place: [1, 1]}]' \
            'script: [{t: 1, hit: %s}]' 'monsters: [{kind: spider, at: [%s, 1]}]' \
            'monsters: [{kind: spider, at: [1, 1], facing: %s}]' \
            'monsters: [{kind: spider, at: [1, 1], level: %s}]' \
            'monsters: [{kind: spider, at: [1, 1], set: {aggro: %s}}]' \
            'monsters: [{kind: shy, at: [1, 1], needs: {hunger: %s}}]' 'numbers: {a: %s}' \
            'kinds: {a: {based_on: spider, label: a, times: {health: %s}}}' \
            'kinds: {a: {based_on: spider, label: a, profile: {size: %s}}}' \
            'rules: {day_length: %s}' 'toy: {kind: journey, set: {depth: %s}}'; do
            # shellcheck disable=SC2059
            { room && printf "$place\n" "$number"; } | refused 'number|limit|newer'
        done
        { brain 32 0 && echo "      - {from: s1, to: s2, why: w, when: distance < $number}"; } |
            refused 'unknown name|write a condition'
        { room && echo "kinds: {a: {based_on: spider, label: a, skin: oklch(50% $number 0)}}"; } |
            refused oklch
    done
}

the_longest_script_runs() {
    { an_hour 3600 && echo 'script:' && awk 'BEGIN { for (i = 130000; i > 0; i--)
        printf "- {t: %.2f, run_to: [%d, %d]}\n", i / 37, i % 8, i % 7 }'; } | accepted
    [ "$(wc -c <"$file")" -gt 3900000 ]
}

other_files_of_4_mb_are_refused_quickly() {
    { room && lines 380000 'k%d: 1'; } | refused "unknown key 'k1'"
    { room && echo 'script: [' && fill '1, 1, 1, 1, 1, 1, 1, 1,' && echo ']'; } | refused limit
    { room && echo "? $(repeat 4000000 k)" && echo ': 1'; } | refused 'unknown key'
    { lines 200000 '%%TAG !t%d! t' && echo --- && room; } | refused tags
}

catalogue_is_accepted() {
    mkdir -p "$scratch/lessons"
    cat >"$scratch/lessons/xx.po"
    [ "$(wc -c <"$scratch/lessons/xx.po")" -gt 3500000 ]
    exits 0 shot senses/walls "$scratch/shot.png" --lessons "$scratch/lessons" --lang xx
}

the_largest_catalogues_are_read() {
    lines 80000 'msgid "Text %d {a}"\nmsgstr "Words %d {a}"\n' | catalogue_is_accepted
    names=$(repeat 220000 '{a%d}')
    printf 'msgid "%s"\nmsgstr "%s"\n' "$names" "$names" | catalogue_is_accepted
    exits 0 check "$scratch/lessons/xx.po"
}

run_cases a_map_has_128_cells_a_side a_scene_has_500_monsters a_brain_has_32_states_and_128_rules \
    a_scene_has_64_kinds_and_brains_of_its_own the_lesser_lists_have_limits \
    a_file_has_4_mb nesting_has_32_levels a_run_has_one_hour aliases_are_refused \
    numbers_must_be_numbers_in_range the_longest_script_runs \
    other_files_of_4_mb_are_refused_quickly the_largest_catalogues_are_read
