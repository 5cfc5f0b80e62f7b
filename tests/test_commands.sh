#!/bin/sh
# The command line, as scripts outside the project rely on it.
# shellcheck source=tests/support/cases.sh
. tests/support/cases.sh

scene=tests/scenes/bite.yaml
number='[0-9]+(\.[0-9]+)?'
point="\\[$number,$number\\]"
monster="\\{\"at\":$point,\"facing\":$number,\"state\":\"[a-z]+\",\"health\":[0-9]+,\"last_seen\":(null|$point)\\}"
figures="\"hero\":\\{\"at\":$point,\"health\":[0-9]+\\},\"monsters\":\\[$monster\\]"

prints() { grep -qE -- "$1" "$scratch/out"; }
complains() { grep -qE -- "$1" "$scratch/err" && [ ! -s "$scratch/out" ]; }
events() { grep -cE "^\\{\"t\":$number,\"event\":$1\\}\$" "$scratch/out"; }

pages_lists_each_id_once() {
    exits 0 pages
    [ "$(head -n 1 "$scratch/out")" = senses/playground ]
    [ -z "$(sort "$scratch/out" | uniq -d)" ]
    [ "$(grep -cvE '^[a-z0-9-]+/[a-z0-9-]+$' "$scratch/out")" = 0 ]
}

a_shot_is_the_same_each_time_and_has_its_size() {
    exits 0 shot senses/playground "$scratch/a.png" --size 1024x600
    exits 0 shot senses/playground "$scratch/b.png" --size 1024x600
    cmp "$scratch/a.png" "$scratch/b.png"
    [ "$(od -An -tx1 -j16 -N8 "$scratch/a.png" | tr -d ' ')" = 0000040000000258 ]
}

the_language_follows_the_system() {
    picture() {
        exits 0 shot senses/walls "$scratch/shot.png" --size 1024x600 "$@" && cksum <"$scratch/shot.png"
    }
    english=$(picture)
    german=$(picture --lang de)
    [ "$english" != "$german" ]
    LANG=de_AT.UTF-8
    [ "$(picture)" = "$german" ]
    [ "$(picture --lang en)" = "$english" ]
    LANG=xx_XX.UTF-8
    [ "$(picture)" = "$english" ]
}

simulate_prints_json_lines() {
    exits 0 simulate "$scene" --trace
    states=$(events '"state","monster":0,"from":"[a-z]+","to":"[a-z]+","why":"[a-z_]+"')
    strikes=$(events '"strike","monster":0,"hit":(true|false),"damage":[0-9]+,"target":"hero"')
    [ "$(events "\"tick\",$figures")" = 480 ]
    [ "$(events "\"end\",\"hash\":\"[0-9a-f]+\",$figures")" = 1 ]
    [ "$(wc -l <"$scratch/out")" -eq $((states + strikes + 481)) ]
    prints '"from":"idle","to":"alert","why":"saw"'
    prints '"hit":true,"damage":15'
    prints '^\{"t":0\.0167*,"event":"tick".*"last_seen":null'
    tail -n 1 "$scratch/out" | grep -qE '^\{"t":8(\.0*)?,"event":"end".*"health":16,'
}

neither_tracing_nor_language_changes_a_run() {
    exits 0 simulate "$scene" --trace --lang de
    grep -v '"event":"tick"' "$scratch/out" >"$scratch/traced"
    exits 0 simulate "$scene"
    cmp "$scratch/traced" "$scratch/out"
}

stats_prints_the_profile() {
    exits 0 stats spider --lang de
    for pair in health:32 damage:15 aggro:3 give_up:6 chase_speed:2.6 wander_speed:0.6 reach:0.85 \
        wind_up:0.42 cooldown:1.2 view_angle:140 hearing:1 call_range:3; do
        prints "^\\{.*\"${pair%:*}\":${pair#*:}[,}]"
    done
    exits 0 stats spider --level 11
    prints '"health":86,"damage":30,"aggro":3,'
}

help_and_version_work_everywhere() {
    exits 0 --version
    prints '^monsterlab [0-9]'
    exits 0 simulate --help
    prints 'simulate FILE'
}

a_wrong_call_ends_with_2() {
    exits 2 simulat "$scene"
    complains "'simulate'"
    exits 2 stats spidr
    complains "'spider'"
    exits 2 shot senses/wals "$scratch/a.png"
    complains "'senses/walls'"
    exits 2 stats spider --level 21
    exits 2 shot senses/walls "$scratch/a.png" --size big
    exits 2 simulate
    exits 2 pages --trace
    exits 2 pages --lang
    exits 2 pages --lang xx
}

a_bad_file_ends_with_1() {
    sed 's/kind: spider/kind: spidr/' "$scene" >"$scratch/bad.yaml"
    exits 1 simulate "$scratch/bad.yaml"
    complains "^$scratch/bad.yaml:12: .*'spider'"
    exits 1 simulate "$scratch/absent.yaml"
    complains absent.yaml
    exits 1 shot senses/walls "$scratch/absent/a.png"
    complains absent/a.png
    head -c 4200000 /dev/zero | tr '\0' '#' >"$scratch/big.yaml"
    exits 1 simulate "$scratch/big.yaml"
    complains '4 MB'
}

no_display_gives_a_clear_message() {
    exits 1
    complains 'no display'
}

# usage: edit_lesson FILE SED_SCRIPT   Makes $folder, with only that file in it.
edit_lesson() {
    folder=$(mktemp -d "$scratch/lessons.XXXXXX")
    mkdir -p "$(dirname "$folder/$1")"
    sed "$2" "lessons/$1" >"$folder/$1"
}

# usage: is_refused FILE OLD NEW CAUSE   The complaint must name the first line that changed.
is_refused() {
    line=$(grep -n -m 1 -- "$2" "lessons/$1" | cut -d: -f1)
    edit_lesson "$1" "${line}s/$2/$3/"
    exits 1 pages --lessons "$folder" --lang de
    complains "^$folder/$1:$line: .*$4"
}

a_lessons_folder_overrides_the_built_in_files() {
    edit_lesson monsters/spider.yaml 's/health: 32/health: 50/'
    exits 0 stats spider --lessons "$folder"
    prints '"health":50,'
}

broken_lessons_give_file_line_and_cause() {
    is_refused brains/hunter.yaml 'to: chase' 'to: chaze' "'chase'"
    is_refused brains/hunter.yaml 'when: sees_hero' 'when: sees_heor' "'sees_hero'"
    is_refused brains/hunter.yaml 'action: rest' 'action: rets' "'rest'"
    is_refused monsters/spider.yaml 'brain: hunter' 'brain: huntr' "'hunter'"
    is_refused monsters/spider.yaml 'health: 32' 'health: lots' number
    is_refused chapters/senses/chapter.yaml 'walls' 'wals' wals
    is_refused chapters/senses/playground.yaml 'text: Let' 'text: See {agro}. Let' "'aggro'"
    is_refused de.po '^msgstr "[A-Z]' 'msgstr "„Hallo" ' quot
}

a_brain_has_limits() {
    edit_lesson brains/hunter.yaml ''
    yes '  - {from: idle, to: walk, why: rested, when: done}' | head -n 128 >>"$folder/brains/hunter.yaml"
    exits 1 pages --lessons "$folder"
    complains 'hunter.yaml:[0-9]+: .*128'
    seq 32 | sed 's/.*/  s&: {action: rest, label: s, job: s, colour: "#ffffff", place: [0, 0]}/' >"$scratch/states"
    edit_lesson brains/hunter.yaml "/^states:/r $scratch/states"
    exits 1 pages --lessons "$folder"
    complains 'hunter.yaml:[0-9]+: .*32'
}

run_cases pages_lists_each_id_once a_shot_is_the_same_each_time_and_has_its_size \
    the_language_follows_the_system simulate_prints_json_lines \
    neither_tracing_nor_language_changes_a_run stats_prints_the_profile \
    help_and_version_work_everywhere a_wrong_call_ends_with_2 a_bad_file_ends_with_1 \
    no_display_gives_a_clear_message a_lessons_folder_overrides_the_built_in_files \
    broken_lessons_give_file_line_and_cause a_brain_has_limits
