#!/bin/sh
# Runs every test program and test script, a few at a time, and adds up their cases.
# Each prints a line "ok NAME" or "not ok NAME" for a case.
# usage, from the project's root: tests/run.sh BUILD
set -eu

build=${1:?usage: tests/run.sh BUILD}
seconds=${TEST_SECONDS:-300}
logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
trap 'exit 130' INT TERM

unset DISPLAY WAYLAND_DISPLAY
export CMOCKA_MESSAGE_OUTPUT=TAP UBSAN_OPTIONS=print_stacktrace=1

each_test() {
    for test in tests/test_*.c tests/test_*.sh; do
        [ ! -e "$test" ] || "$1" "$test" "$logs/${test#tests/}"
    done
}

start() {
    case $1 in
    *.c) timeout -k 5 "$seconds" "$build/checked/${1%.c}" ;;
    *.sh) timeout -k 5 "$seconds" "$1" "$build" ;;
    esac
}

# What went wrong with a whole test, given its exit status and its log, beyond any failed case.
mishap() {
    if [ "$1" = 124 ]; then
        echo "took longer than $seconds seconds"
    elif grep -aqE '(ERROR|SUMMARY): [A-Za-z]+Sanitizer|: runtime error: ' "$2"; then
        echo "has a sanitizer report"
    elif grep -aq '^not ok ' "$2"; then
        return
    elif [ "$1" != 0 ]; then
        echo "ended with status $1"
    elif ! grep -aq '^ok ' "$2"; then
        echo "ran no case"
    fi
}

# Only one worker can make the folder, and the test is that worker's.
run_if_unclaimed() {
    mkdir "$2.claimed" 2>/dev/null || return 0
    status=0
    start "$1" >"$2" 2>&1 </dev/null || status=$?
    reason=$(mishap "$status" "$2")
    [ -z "$reason" ] || printf '\nnot ok %s %s\n' "$1" "$reason" >>"$2"
}

count() {
    passed=$((passed + $(grep -ac '^ok ' "$2" || true)))
    failures=$(grep -ac '^not ok ' "$2") || return 0
    failed=$((failed + failures))
    echo "== $1"
    grep -av '^ok ' "$2"
}

for _ in $(seq "$(getconf _NPROCESSORS_ONLN)"); do
    each_test run_if_unclaimed &
done
wait

passed=0
failed=0
each_test count
echo "$passed passed, $failed failed"
[ "$failed" = 0 ] && [ "$passed" -gt 0 ]
