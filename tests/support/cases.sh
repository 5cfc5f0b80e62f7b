# shellcheck shell=sh
# For test scripts: a scratch folder that is also the home, and a line for each case.
program=${1:?usage: $0 BUILD}/checked/monsterlab
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER LANGUAGE LC_ALL LC_MESSAGES XDG_RUNTIME_DIR
export HOME="$scratch" XDG_DATA_HOME="$scratch" LANG=C

# Runs each named function, which fails at its first command that does.
run_cases() {
    for name in "$@"; do
        (
            set -ex
            "$name"
        ) >"$scratch/log" 2>&1
        # Inside an `if`, the shell would ignore `set -e`.
        # shellcheck disable=SC2181
        if [ $? = 0 ]; then
            echo "ok $name"
        else
            echo "not ok $name"
            tail -n 12 "$scratch/log" | sed 's/^/# /'
        fi
    done
}

# usage: exits STATUS ARGUMENT...   Leaves what the program said in $scratch/out and $scratch/err.
exits() {
    wanted=$1
    shift
    status=0
    "$program" "$@" >"$scratch/out" 2>"$scratch/err" || status=$?
    cat "$scratch/err"
    [ "$status" = "$wanted" ] && ! grep -q -e Sanitizer -e 'runtime error' "$scratch/err"
}
