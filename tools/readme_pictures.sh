#!/bin/sh
# Makes the pictures of both READMEs with the real program.
# usage, from the project's root: tools/readme_pictures.sh PROGRAM
set -eu

for language in en de; do
    ending=$([ "$language" = en ] && echo png || echo "$language.png")
    "$1" shot moods/last-seen "docs/screenshot.$ending" --lang "$language" --after 8.5
    "$1" shot teach/fetch "docs/puzzle.$ending" --lang "$language" --after 3
    "$1" shot arena/steer "docs/arena.$ending" --lang "$language" --after 12
    "$1" shot code/read "docs/code.$ending" --lang "$language" --after 3
done
