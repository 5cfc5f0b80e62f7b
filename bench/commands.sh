#!/usr/bin/env bash
# Times every command from the start of its process to the end, in processor time.
# Usage: bench/commands.sh BUILD
set -euo pipefail

program=$1/monsterlab
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT
timed=" "

time_call() {
    local TIMEFORMAT='%3U %3S'
    timed+="$1 "
    for _ in 1 2 3; do
        { time "$program" "$@" >/dev/null 2>&3; } 3>&2 2>>"$out/times"
    done
    printf '%-52s %8s\n' "${*//$out\//}" \
        "$(tail -n 3 "$out/times" | tr -d '.,' | awk '{ print $1 + $2 }' | sort -n | sed -n 2p)"
}

printf '%-52s %8s\n' command ms
time_call --version
time_call pages
time_call pages --lessons lessons
time_call licences
time_call judge clever/copy --solution
time_call class tests/stored/my-work-1
time_call tournament lessons/brains/rivals/*.yaml
time_call export lessons/brains/rivals/keeper.yaml "$out/keeper.sb3"
echo "{title: Tuesday, pages: [teach/wake, senses/walls]}" >"$out/lesson.yaml"
time_call link "$out/lesson.yaml" --base https://example.org/
time_call stats spider
time_call balance
time_call simulate lessons/chapters/senses/playground.yaml
time_call shot senses/playground "$out/page.png"
time_call handout "$out/sheets.html"
time_call template "$out/english.pot"
time_call check lessons/chapters/senses/playground.yaml
time_call check lessons/de.po
time_call check lessons

for command in $("$program" --help | sed -n 's/^  monsterlab \([a-z]\{1,\}\).*/\1/p'); do
    if [[ $timed != *" $command "* ]]; then
        echo "$0: add a call of '$command'" >&2
        exit 1
    fi
done
