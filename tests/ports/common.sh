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

# Whether there is much white around one of the rehearsal's places. The display's file ends with
# its pixels.
has_hero() {
    eval "$(xdotool getwindowgeometry --shell "$window")"
    place=$(rehearsed "$1")
    tail -c $(((800 - Y - ${place#* } + 15) * 1280 * 4)) "$scratch/Xvfb_screen0" | head -c $((30 * 1280 * 4)) |
        od -An -v -tu1 -w4 | awk -v x=$((X + ${place% *})) '
            { column = (NR - 1) % 1280 - x }
            column * column < 225 && $1 > 225 && $2 > 225 && $3 > 225 { white++ }
            END { exit white < 90 }'
}

has_no_hero() {
    ! has_hero "$@"
}

find_window() {
    window=$(xdotool search --onlyvisible --name '^Monster Lab|Monster Lab$')
}

drag() {
    point_at "$1"
    xdotool mousedown 1
    point_at "$2"
    xdotool mouseup 1
}

# In a window that shows senses/playground, paused.
drag_the_hero() {
    soon has_hero hero
    soon has_no_hero floor
    drag hero floor
    soon has_hero floor
    soon has_no_hero hero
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
    "$build/rehearsal" 1280 720 Wasserburg "$scratch/rehearsed" desktop >"$scratch/rehearsal"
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
    xdotool click 1 sleep "$(rehearsed pause)e-3"
}

# Whether the screen has a stretch of one of the rehearsal's colours.
shows() {
    pixel=$(rehearsed "$1" | sed -E 's/(..)(..)(..)/\\x\3\\x\2\\x\1./')
    LC_ALL=C grep -qaP "(?s)($pixel){60}" "$scratch/Xvfb_screen0"
}

tap_in_gallery() {
    soon shows workshop
    tap gallery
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
    drag from to
    tap title
    soon points_at_colour typing
    xdotool key ctrl+a type Wasserburg
    xdotool key Return
    soon cmp "$creation" "$1/creations/Wasserburg.yaml"
}

# From the gallery, which must give FILE.
download_the_creation() {
    tap_in_gallery download
    soon cmp "$creation" "$1"
}
