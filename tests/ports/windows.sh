#!/bin/sh
# monsterlab.exe under Wine, for a user called Björn.
set -eu
. tests/ports/common.sh
# Without its two sound drivers, Wine is a PC with no sound card.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winepulse.drv='
export WINEPREFIX="$scratch/wine" WINEDEBUG=-all
export LC_ALL=C.UTF-8 LANGUAGE='' USER=Björn HOME="$scratch"
share="$scratch/Klasse 4 – für alle"
exe=$share/monsterlab.exe
probe=$build/windows/probe.exe
profile=$WINEPREFIX/drive_c/users/Björn
saved=$profile/AppData/Roaming/monsterlab

it_is_one_small_file_with_an_icon_and_no_console() {
    [ "$(wc -c <"$exe")" -le 6000000 ]
    x86_64-w64-mingw32-objdump -p "$exe" >"$scratch/headers"
    grep 'Subsystem.*Windows GUI' "$scratch/headers"
    windows_own='api-ms-win-core-winrt[-a-z0-9]*|advapi32|comdlg32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm'
    [ "$(grep 'DLL Name' "$scratch/headers" | grep -vicE ": ($windows_own)\.dll")" = 0 ]
    wrestool --list "$exe" | grep group_icon
    wrestool --extract --raw --type=24 "$exe" | grep asInvoker
}

commands_print_to_a_pipe() {
    [ "$(wine "$exe" pages | cat)" = "$("$build/monsterlab" pages)" ]
    wine "$exe" licences | grep 'The FreeType Project'
    wine "$exe" simulate 'fehlt ä.yaml' 2>&1 | grep 'fehlt ä.yaml: cannot open'
    wine "$exe" shot senses/playground "$profile/Bild ö.png"
    head -c 4 "$profile/Bild ö.png" | grep -a PNG
}

# Wine is slow to start, so the lessons' own scenes are left to the browser.
scenes_run_as_on_linux() {
    for scene in tests/scenes/*.yaml; do
        "$build/monsterlab" simulate "$scene" --trace >"$scratch/wanted"
        wine "$exe" simulate "$scene" --trace | cmp - "$scratch/wanted"
    done
}

a_tournament_ends_as_on_linux() {
    set -- tournament --lang en lessons/brains/*.yaml lessons/brains/rivals/*.yaml
    "$build/monsterlab" "$@" >"$scratch/wanted"
    wine "$exe" "$@" | cmp - "$scratch/wanted"
}

text_is_as_wide_as_on_linux() {
    [ "$(wine "$probe" t)" = "$("$build/probe" t)" ]
}

files_are_kept_for_bjoern() {
    [ "$(wine "$probe" s)" = 'save ok ok taken changed ok ok missing' ]
    [ "$(wine "$probe" l)" = 'kept Höhle.yaml title: Größe ✓' ]
    [ -f "$saved/probe/Höhle.yaml" ]
    wine "$probe" dd
    grep Größe "$profile/Downloads/Höhle 2.yaml"
    [ "$(wine "$probe" m)" = 'move ok ok ok' ]
}

a_download_follows_a_moved_downloads_folder() {
    folders='HKCU\Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders'
    downloads='{374DE290-123F-4565-9164-39C4925E467B}'
    mkdir "$WINEPREFIX/drive_c/moved"
    wine reg add "$folders" /f /v "$downloads" /t REG_EXPAND_SZ /d 'C:\moved'
    wine "$probe" d
    wine reg delete "$folders" /f /v "$downloads"
    grep Größe "$WINEPREFIX/drive_c/moved/Höhle.yaml"
}

it_takes_a_drag_from_a_read_only_share() {
    chmod -R a-w "$share"
    before=$(find "$share" -printf '%p %T@\n')
    cd "$share"
    open_window wine "$exe" --page senses/playground --paused
    drag_the_hero
    [ "$(find "$share" -printf '%p %T@\n')" = "$before" ]
}

a_creation_is_saved_for_bjoern_and_opens_again() {
    open_window wine "$exe" --page workshop/map
    make_the_creation "$saved"
    close_window
    open_window wine "$exe" --page workshop/map
    download_the_creation "$profile/Downloads/Wasserburg.yaml"
}

find_picker() {
    picker=$(xdotool search --onlyvisible --name '^Open')
}

a_creation_from_linux_opens_through_the_file_picker() {
    cp "$creation" "$WINEPREFIX/drive_c/given.yaml"
    open_window wine "$exe" --page workshop/map --save-dir 'C:\elsewhere'
    tap_in_gallery open
    soon find_picker
    xdotool windowfocus --sync "$picker" type 'c:\given.yaml'
    xdotool key Return
    soon cmp "$creation" "$WINEPREFIX/drive_c/elsewhere/creations/Wasserburg.yaml"
}

# Notes the DLLs that Wine loads meanwhile.
win_a_scene() {
    open_window env WINEDEBUG=-all,trace+loaddll wine "$exe" tests/ports/spotted.yaml 2>"$scratch/dlls"
    soon shows won
}

has_asked_for_sound() {
    grep -qiE 'mmdevapi|dsound' "$scratch/dlls"
}

switch_sound_to() {
    xdotool windowfocus --sync "$window" key o
    tap sound
    soon grep "sound: $1" "$saved/remembered.yaml"
}

sound_is_off_until_switched_on_and_needs_no_sound_card() {
    win_a_scene
    if has_asked_for_sound; then return 1; fi
    switch_sound_to true
    close_window
    win_a_scene
    soon has_asked_for_sound
    switch_sound_to false
}

it_uses_the_lessons_beside_it() {
    chmod -R u+w "$share"
    mkdir -p "$share/lessons/chapters/senses"
    echo 'nonsense: 1' >"$share/lessons/chapters/senses/playground.yaml"
    wine "$exe" pages 2>&1 | grep 'für alle.lessons/chapters/senses/playground.yaml:1:'
}

has_a_small_window() {
    xdotool search --onlyvisible --name '^Monster Lab$' getwindowgeometry | grep -E 'Geometry: [0-9]{3}x'
}

after_a_double_click_a_problem_shows_in_a_box() {
    wine start /unix "$exe" missing.yaml </dev/null >/dev/null 2>&1
    soon has_a_small_window
}

mkdir "$share"
cp "$build/dist/monsterlab.exe" "$exe"
start_display
rehearse
trap 'wineserver -k || true; wineserver -w; clean_up' EXIT
mkdir "$WINEPREFIX"
wineserver -p
wine wineboot --init >/dev/null 2>&1
check it_is_one_small_file_with_an_icon_and_no_console
check commands_print_to_a_pipe
check scenes_run_as_on_linux
check a_tournament_ends_as_on_linux
check text_is_as_wide_as_on_linux
check files_are_kept_for_bjoern
check a_download_follows_a_moved_downloads_folder
check it_takes_a_drag_from_a_read_only_share
check a_creation_is_saved_for_bjoern_and_opens_again
check a_creation_from_linux_opens_through_the_file_picker
check sound_is_off_until_switched_on_and_needs_no_sound_card
check it_uses_the_lessons_beside_it
check after_a_double_click_a_problem_shows_in_a_box
[ $failures = 0 ]
