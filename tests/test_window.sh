#!/bin/sh
# One real drag in a real window. The white hero is found in the X server's own pixels.
# shellcheck source=tests/support/cases.sh
. tests/support/cases.sh

width=1280
height=720
patience=60 # seconds for each thing that is awaited; only a failure takes that long

eventually() {
    deadline=$(($(date +%s) + patience))
    until "$@"; do
        [ "$(date +%s)" -lt "$deadline" ] || return 1
        sleep 0.1
    done
}

# Sets x and y to the middle of the white pixels in a part of the stage that is otherwise floor.
find_hero() {
    pixels=$scratch/Xvfb_screen0
    top=220
    header=$(($(wc -c <"$pixels") - width * height * 4))
    place=$(od -An -v -tx4 -w$((width * 4)) -j $((header + top * width * 4)) -N $((240 * width * 4)) "$pixels" |
        awk -v top=$top '
            { for (i = 200; i < 620; i++) if ($i ~ /^..[ef].[ef].[ef].$/) { x += i; y += NR; n++ } }
            END { if (n > 100 && n < 10000) printf "%d %d", x / n, top + y / n }')
    x=${place% *}
    y=${place#* }
    [ -n "$place" ]
}

hero_is_near() {
    find_hero && [ $(((x - $1) * (x - $1) + (y - $2) * (y - $2))) -lt 400 ]
}

open_window() {
    : >"$scratch/display" # or the last server's number could be taken for this one's
    Xvfb -displayfd 3 -screen 0 "${width}x${height}x24" -fbdir "$scratch" -nolisten tcp -noreset 3>"$scratch/display" &
    server=$!
    trap 'kill $server' EXIT
    eventually test -s "$scratch/display"
    DISPLAY=:$(cat "$scratch/display")
    export DISPLAY
    # D-Bus, which SDL loads for a window, never frees some of its memory.
    ASAN_OPTIONS=detect_leaks=0 "$program" "$@" &
    lab=$!
    trap 'set +e; kill $lab; wait $lab; kill $server; wait' EXIT
}

open_room() {
    {
        echo 'hero: {at: [6.5, 4.5]}'
        echo 'map: |'
        yes '  ...............' | head -n 9
    } >"$scratch/room.yaml"
    open_window "$scratch/room.yaml" "$@"
    eventually find_hero
}

the_hero_follows_a_real_drag() {
    open_room --no-save
    from_x=$x
    from_y=$y
    xdotool mousemove "$from_x" "$from_y" mousedown 1 mousemove $((from_x + 60)) "$from_y"
    eventually hero_is_near $((from_x + 60)) "$from_y"
    xdotool mousemove $((from_x + 130)) $((from_y + 50)) mouseup 1
    eventually hero_is_near $((from_x + 130)) $((from_y + 50))
}

has_ended() {
    ! kill -0 "$lab" 2>/dev/null
}

the_system_can_end_a_window_that_its_user_cannot_close() {
    open_room --no-save --no-quit --paused
    trap 'set +e; kill -KILL $lab 2>/dev/null; kill $server; wait' EXIT
    kill -TERM "$lab"
    eventually has_ended
    wait "$lab"
}

run_cases the_hero_follows_a_real_drag the_system_can_end_a_window_that_its_user_cannot_close
