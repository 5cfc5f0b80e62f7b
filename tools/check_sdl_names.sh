#!/bin/sh
# Checks that the desktop program uses no more of SDL than Ubuntu 22.04 has, by tools/oldest_sdl.txt.
set -eu
cd "$(dirname "$0")/.."

unknown=$(find src -name '*.[ch]' ! -path 'src/platform/web/*' ! -path 'src/platform/windows/*' -exec cat {} + |
    sed 's/"[^"]*"//g; s,//.*,,' | grep -oE '\b(SDLK?|TTF|IMG|KMOD)_[A-Za-z0-9_]+' | sort -u |
    grep -vxF "$(grep -v '^#' tools/oldest_sdl.txt | tr -s ' ' '\n')" || true)
for name in $unknown; do
    echo "$name is not in tools/oldest_sdl.txt: add it if those versions have it, or else do without it"
done
[ -z "$unknown" ]
