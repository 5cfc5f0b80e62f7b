#!/bin/sh
# The command line takes what users stored with an earlier release.
# shellcheck source=tests/support/cases.sh
. tests/support/cases.sh

stored=tests/stored/format-1

every_creation_runs_to_its_end() {
    for creation in "$stored"/saves/creations/*; do
        exits 0 simulate "$creation"
        tail -n 1 "$scratch/out" | grep -q '"event":"end"'
    done
}

check_finds_nothing_wrong() {
    program=${program%/checked/*}/monsterlab # laying out is slow under the sanitizers
    exits 0 check "$stored/saves" "$stored/settings.yaml"
}

run_cases every_creation_runs_to_its_end check_finds_nothing_wrong
