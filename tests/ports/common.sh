# shellcheck shell=sh
# What the checks of the packages share. Each is run from the project's root as CHECK BUILD.
# shellcheck disable=SC2034 # for the checks
build=$(realpath "${1:?name the build folder}")
scratch=$(mktemp -d)
started=''
failures=0

clean_up() {
    # shellcheck disable=SC2086 # a list of numbers
    [ -z "$started" ] || kill $started 2>/dev/null || true
    wait # the display removes its own file as it ends
    chmod -R u+w "$scratch"
    rm -rf "$scratch"
}
trap clean_up EXIT
trap 'exit 130' INT TERM

# usage: check FUNCTION, which fails at the first of its commands that does
check() {
    set +e
    (
        set -ex
        "$1"
    ) >"$scratch/log" 2>&1
    status=$?
    set -e
    if [ $status = 0 ]; then
        echo "ok $1"
    else
        echo "not ok $1"
        tail -n 15 "$scratch/log" | cut -c 1-300
        failures=$((failures + 1))
    fi
}

# usage: soon COMMAND..., which must succeed within a minute
soon() {
    tries=0
    until "$@"; do
        tries=$((tries + 1))
        [ $tries -lt 300 ] || return 1
        sleep 0.2
    done
}

start_display() {
    Xvfb -displayfd 3 -screen 0 1280x800x24 -fbdir "$scratch" -nolisten tcp 3>"$scratch/display" 2>/dev/null &
    started="$started $!"
    soon test -s "$scratch/display"
    DISPLAY=:$(cat "$scratch/display")
    export DISPLAY
}

# Whether there is much white around X Y. The display's file ends with its pixels.
has_hero() {
    tail -c $(((800 - $2 + 20) * 1280 * 4)) "$scratch/Xvfb_screen0" | head -c $((40 * 1280 * 4)) |
        od -An -v -tu1 -w4 | awk -v x="$1" '
            { column = (NR - 1) % 1280 - x }
            column * column < 400 && $1 > 225 && $2 > 225 && $3 > 225 { white++ }
            END { exit white < 150 }'
}

has_no_hero() {
    ! has_hero "$@"
}

click_until_hero() {
    xdotool mousemove "$1" "$2" click 1
    has_hero "$1" "$2"
}

# In a window that shows hall.yaml, paused: calls the hero to one place and drags it to another.
drag_the_hero() {
    soon xdotool search --onlyvisible --name 'Monster ?[Ll]ab'
    soon has_no_hero 520 400
    soon click_until_hero 300 320
    xdotool sleep 0.5 mousedown 1 sleep 0.2 mousemove 400 350 sleep 0.2 mousemove 520 400 sleep 0.2 mouseup 1
    soon has_hero 520 400
    has_no_hero 300 320
}
