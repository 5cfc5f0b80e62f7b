#!/bin/sh
# A school's settings file, as people type and save it.
# shellcheck source=tests/support/cases.sh
. tests/support/cases.sh

settings=$scratch/settings.yaml

says() { grep -qF -- "$1" "$scratch/err"; }

# The settings are read before the window opens, for which there is no display.
starts_with_settings() {
    exits 1 --settings "$settings" "$@" && says 'no display'
}

a_garbled_folder_is_refused_with_its_line() {
    while IFS='|' read -r folder cause; do
        printf 'sound: no\nsave_folder: %s\n' "$folder" >"$settings"
        exits 1 --settings "$settings"
        says 'settings.yaml:2: '
        says "$cause"
    done <<'LIST'
"H:\Labor"|something special
"H:\temp"|something special
"H:\Monster"|something special
"\\nas\ablage"|something special
"\\nas\\share"|something special
“/srv/klasse”|curly quotes
„/srv/klasse“|curly quotes
~/Monsterlabor|full path
$HOME/Monsterlabor|full path
'%USERPROFILE%\Labor'|full path
/srv/klasse #3b|in quotes
'H:\Labor'|folder on Windows
LIST
}

a_sound_folder_is_taken() {
    for folder in "'H:\\Labor'" '"H:\\Labor"' '\\nas\ablage$\labor' '/srv/100% Spaß # ours'; do
        printf 'save_folder: %s\n' "$folder" >"$settings"
        exits 0 check "$settings"
        starts_with_settings --save-dir "$scratch/saves"
    done
}

comments_alone_set_nothing() {
    echo '# language: de' >"$settings"
    starts_with_settings
    exits 0 check "$settings"
}

a_language_is_found_with_or_without_its_country() {
    for language in de_DE de-AT DE de_CH.UTF-8; do
        echo "language: $language" >"$settings"
        starts_with_settings
    done
    echo 'language: fr' >"$scratch/ours.yaml"
    exits 1 check "$scratch/ours.yaml"
    says "ours.yaml:1: unknown language 'fr'"
    mkdir "$scratch/lessons"
    touch "$scratch/lessons/fr_FR.po"
    exits 0 check "$scratch/ours.yaml" --lessons "$scratch/lessons"
    exits 0 pages --lang fr --lessons "$scratch/lessons"
}

the_file_beside_the_program_is_found_as_notepad_saves_it() {
    mkdir "$scratch/beside"
    cp "$program" "$scratch/beside"
    program=$scratch/beside/monsterlab
    for name in settings.yaml settings.yml settings.yaml.txt Settings.YAML; do
        { printf '\377\376' && printf '# „Schule“\r\nsuond: no\r\n' | iconv -f UTF-8 -t UTF-16LE; } >"$scratch/beside/$name"
        exits 1
        says "$name:2: unknown key 'suond'"
        rm "$scratch/beside/$name"
    done
}

run_cases a_garbled_folder_is_refused_with_its_line a_sound_folder_is_taken comments_alone_set_nothing \
    a_language_is_found_with_or_without_its_country the_file_beside_the_program_is_found_as_notepad_saves_it
