#!/bin/sh
# Checks that includes point one way, that SDL stays in src/platform, and that the simulation
# calls no trigonometry from libm, whose results differ between systems.
# usage, from the project's root: tools/check_layers.sh
set -eu

INCLUDE='^[[:space:]]*#[[:space:]]*include[[:space:]]*'

layers_below() {
    case $1 in
    base) ;;
    sim | ui) echo 'base' ;;
    content) echo 'base|sim' ;;
    platform) echo 'base|ui' ;;
    views) echo 'base|sim|content|ui' ;;
    chapters) echo 'base|sim|content|ui|views' ;;
    app) echo 'base|sim|content|ui|platform|views' ;;
    *) return 1 ;;
    esac
}

search() {
    grep -rnE --include='*.[ch]' "$@" || true
}

# Prints each line that it is given, as "file:line: complaint: code".
complain() {
    sed "s,^\([^:]*:[0-9]*\):[[:space:]]*,\1: $1: ,"
}

check_layer() {
    if ! below=$(layers_below "$1"); then
        echo "src/$1: this layer is not listed in $0"
        return
    fi
    search "$INCLUDE(\"|<($every_layer)/)" "src/$1" | grep -vE "[\"<]($1${below:+|$below})/[^.]" |
        complain "$1 may not include this"
    case $1 in
    platform) allowed='.*' ;;
    content) allowed='SDL_stdinc|SDL_iconv(_open|_close)?' ;;
    *) allowed='' ;;
    esac
    search -o "$INCLUDE<(SDL2/)?SDL[A-Za-z_]*|\\b(SDL|TTF|IMG)_[A-Za-z_]+\\(" "src/$1" |
        grep -vE "[:<]($allowed)\\(?\$" | complain 'only platform may use SDL'
}

every_layer="app|chapters|$(layers_below app)"
complaints=$(
    for folder in src/*/; do
        check_layer "$(basename "$folder")"
    done
    search '\b(a?(sin|cos|tan)h?|atan2|sincos)[fl]?[[:space:]]*\(' src/sim src/chapters/*/rules |
        complain 'use the trigonometry of base/vec.h'
)
[ -z "$complaints" ] || {
    echo "$complaints" >&2
    exit 1
}
