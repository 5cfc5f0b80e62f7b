#!/bin/sh
# `monsterlab judge`.
# shellcheck source=tests/support/cases.sh
. tests/support/cases.sh

PUZZLE=tests/scenes/puzzles/wake.yaml

# usage: brain CONDITION [ACTION]
brain() {
    cat >"$scratch/brain.yaml" <<BRAIN
format: 1
states:
  nap: {action: rest, label: nap, job: It naps., colour: "#a9b4c9", place: [0, 0]}
  awake: {action: ${2-stare}, label: up, job: It is up., colour: "#ffb347", place: [1, 0]}
rules:
  - {from: nap, to: awake, when: $1, why: woke}
BRAIN
}

the_start_loses_and_the_solution_wins() {
    exits 0 judge $PUZZLE
    [ "$(grep -c '^{"trial":[0-2],"won":false,"t":6,"goals":0}$' "$scratch/out")" = 3 ]
    grep -qx '{"event":"end","won":false,"rules":0,"par":1}' "$scratch/out"
    exits 0 judge $PUZZLE --solution
    grep -qx '{"trial":0,"won":true,"t":2.35}' "$scratch/out"
    grep -qx '{"event":"end","won":true,"rules":1,"par":1}' "$scratch/out"
}

a_brain_comes_from_a_brain_file_or_a_creation() {
    brain 'state_time >= 2.4'
    exits 0 judge $PUZZLE "$scratch/brain.yaml"
    grep -q '"trial":0,"won":true' "$scratch/out"
    grep -q '"trial":1,"won":false,.*"wrong_way":0' "$scratch/out"
    brain hears_hero
    { printf 'map: ..\nbrains:\n  any:\n' && sed '1d; s/^/    /' "$scratch/brain.yaml"; } >"$scratch/world.yaml"
    exits 0 judge $PUZZLE "$scratch/world.yaml"
    grep -q '"event":"end","won":true' "$scratch/out"
}

a_word_that_is_not_on_offer_is_named() {
    brain sees_hero
    exits 1 judge $PUZZLE "$scratch/brain.yaml"
    grep -q "brain.yaml:6: .*'sees_hero'" "$scratch/err"
    brain hears_hero chase
    exits 1 judge $PUZZLE "$scratch/brain.yaml"
    grep -q "brain.yaml:4: .*'chase'" "$scratch/err"
}

# usage: broken SED_SCRIPT PATTERN_OF_THE_LINE CAUSE
broken() {
    sed "$1" $PUZZLE >"$scratch/bad.yaml"
    line=$(grep -n "$2" "$scratch/bad.yaml" | sed -n '1s/:.*//p')
    exits 1 judge "$scratch/bad.yaml" --solution
    grep -q "bad.yaml:$line: .*$3" "$scratch/err"
}

a_broken_puzzle_gets_its_line_and_cause() {
    broken 's/at: \[1.5, 4.5\]/at: [0.5, 4.5]/' '0.5, 4.5' wall
    broken 's/when: hears_hero/when: hears_herro/' herro hears_hero
    broken 's/, brain: mine//; s/in awake, //' '^puzzle' 'first monster'
    sed '/t: 3, run_to/{p;p;p;p;p;p}' $PUZZLE >"$scratch/bad.yaml"
    exits 1 judge "$scratch/bad.yaml"
    grep -q 'bad.yaml:[0-9]*: .* 8' "$scratch/err"
}

a_wrong_call_is_refused() {
    exits 1 judge senses/walls
    grep -q "walls.yaml:.*'puzzle'" "$scratch/err"
    exits 1 judge $PUZZLE tests/scenes/bite.yaml
    grep -q 'bite.yaml:.*no brain' "$scratch/err"
    exits 2 judge senses/wals
    exits 2 judge $PUZZLE $PUZZLE --solution
}

run_cases the_start_loses_and_the_solution_wins a_brain_comes_from_a_brain_file_or_a_creation \
    a_word_that_is_not_on_offer_is_named a_broken_puzzle_gets_its_line_and_cause \
    a_wrong_call_is_refused
