#!/bin/sh
# The Debian package, and `make install` from a fresh clone.
set -eu
. tests/ports/common.sh
root=$scratch/root

the_package_has_all_its_parts() {
    dpkg-deb --extract "$build"/dist/monsterlab_*.deb "$root"
    dpkg-deb --field "$build"/dist/monsterlab_*.deb Depends | grep libsdl2-ttf
    desktop-file-validate "$root/usr/share/applications/monsterlab.desktop"
    grep 'Name\[de\]=Monsterlabor' "$root/usr/share/applications/monsterlab.desktop"
    cmp sprites/icon.svg "$root/usr/share/icons/hicolor/scalable/apps/monsterlab.svg"
    grep 'SIL OPEN FONT LICENSE' "$root/usr/share/doc/monsterlab/copyright"
}

the_manual_names_every_command_and_option() {
    zcat "$root/usr/share/man/man6/monsterlab.6.gz" |
        groff -k -man -ww -Tutf8 -P-cbou -rLL=400n -rHY=0 >"$scratch/manual" 2>"$scratch/warnings"
    [ ! -s "$scratch/warnings" ]
    "$build/monsterlab" --help | grep -oE -- '--[a-z-]+|monsterlab [a-z]+' >"$scratch/words"
    while read -r word; do grep -qF -- "$word" "$scratch/manual"; done <"$scratch/words"
}

open_packaged() {
    open_window env -u XDG_CONFIG_HOME -u XDG_DOWNLOAD_DIR HOME="$scratch" XDG_DATA_HOME="$scratch/.local/share" "$root/usr/bin/monsterlab" --lang en "$@"
}

the_packaged_program_takes_a_drag() {
    cd "$scratch"
    open_packaged --page senses/playground --paused
    drag_the_hero
}

a_creation_is_saved_and_opens_again() {
    open_packaged --page workshop/map
    make_the_creation "$scratch/.local/share/monsterlab"
    close_window
    open_packaged --page workshop/map
    download_the_creation "$scratch/Wasserburg.yaml"
}

a_fresh_clone_installs_runs_without_its_checkout_and_uninstalls() {
    git clone -q "file://$PWD" "$scratch/clone"
    make -s -C "$scratch/clone" install PREFIX="$scratch/a prefix" BUILD=build OPTIMISE=-O0 CFLAGS=-g0
    rm -rf "$scratch/clone"
    (cd / && "$scratch/a prefix/bin/monsterlab" shot senses/playground "$scratch/page.png" --lang de)
    [ -s "$scratch/page.png" ]
    make -s uninstall PREFIX="$scratch/a prefix"
    [ -z "$(find "$scratch/a prefix" -type f)" ]
}

start_display
rehearse
check the_package_has_all_its_parts
check the_manual_names_every_command_and_option
check the_packaged_program_takes_a_drag
check a_creation_is_saved_and_opens_again
check a_fresh_clone_installs_runs_without_its_checkout_and_uninstalls
[ $failures = 0 ]
