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

# usage: soon COMMAND..., which must succeed within two minutes
soon() {
    deadline=$(($(date +%s) + 120))
    until "$@"; do
        [ "$(date +%s)" -lt $deadline ] || return 1
        sleep 0.2
    done
}

start_display() {
    Xvfb -displayfd 3 -screen 0 1280x800x24 -fbdir "$scratch" -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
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

# A press is lost if it reaches a busy program together with the click before it, like an echo.
drag_until_hero() {
    xdotool mousemove "$1" "$2" mousedown 1 mousemove "$3" "$4" mouseup 1
    has_hero "$3" "$4"
}

find_window() {
    window=$(xdotool search --onlyvisible --name '^Monster Lab|Monster Lab$')
}

# In a window that shows hall.yaml, paused: calls the hero to one place and drags it to another.
drag_the_hero() {
    soon find_window
    soon has_no_hero 520 400
    soon click_until_hero 300 320
    soon drag_until_hero 300 320 520 400
    soon has_no_hero 300 320
}

# Starts a program with a window, which is closed with the check at the latest.
open_window() {
    "$@" &
    program=$!
    trap 'set +x; close_window' EXIT
    soon find_window
}

has_no_window() {
    ! find_window
}

close_window() {
    trap - EXIT
    kill "$program"
    wait "$program" || true
    soon has_no_window
}

rehearse() {
    "$build/rehearsal" 1280 720 Wasserburg "$scratch/rehearsed" >"$scratch/rehearsal"
    creation=$scratch/rehearsed/creations/Wasserburg.yaml
}

rehearsed() {
    sed -n "s/^$1 //p" "$scratch/rehearsal"
}

point_at() {
    # shellcheck disable=SC2046 # two numbers
    xdotool mousemove --window "$window" $(rehearsed "$1")
}

tap() {
    point_at "$1"
    xdotool click 1
}

# Whether the screen has a stretch of one of the rehearsal's colours.
shows() {
    pixel=$(rehearsed "$1" | sed -E 's/(..)(..)(..)/\\x\3\\x\2\\x\1./')
    LC_ALL=C grep -qaP "(?s)($pixel){60}" "$scratch/Xvfb_screen0"
}

has_left_the_workshop() {
    ! shows workshop
}

tap_in_gallery() {
    soon shows workshop
    tap gallery
    soon has_left_the_workshop
    tap "$1"
}

# Whether there is that colour just left of the pointer.
points_at_colour() {
    eval "$(xdotool getmouselocation --shell)"
    tail -c $((((800 - Y) * 1280 - X + 10) * 4)) "$scratch/Xvfb_screen0" | od -An -N4 -tx4 |
        grep -q "$(rehearsed "$1")\$"
}

# Draws and names the rehearsal's creation, which must appear in SAVE_FOLDER.
make_the_creation() {
    soon shows workshop
    xdotool windowfocus --sync "$window"
    tap water
    point_at from
    xdotool mousedown 1
    point_at to
    xdotool mouseup 1
    tap title
    soon points_at_colour typing
    xdotool type Wasserburg
    xdotool key Return
    soon cmp "$creation" "$1/creations/Wasserburg.yaml"
}

# Opens it from the gallery and downloads it, which must give FILE.
open_the_creation() {
    tap_in_gallery first
    tap_in_gallery download
    soon cmp "$creation" "$1"
}
