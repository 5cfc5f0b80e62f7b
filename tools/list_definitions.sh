#!/bin/sh
# Prints C code that lists every toy, instrument and subcommand defined in the given files, so that
# adding one takes one file and no registering.
# usage: list_definitions.sh SOURCE...
set -eu
export LC_ALL=C

# usage: list TYPE LIST_NAME SOURCE...
list() {
    type=$1
    name=$2
    shift 2
    found=$(sed -n "s/^const $type \([A-Z0-9_]*\) =.*/\1/p" "$@" | sort)
    for each in $found; do
        echo "extern const $type $each;"
    done
    echo "const $type *const ${name}S[] = {"
    for each in $found; do
        echo "&$each,"
    done
    echo '};'
    echo "const int ${name}_COUNT = COUNT_OF(${name}S);"
}

echo '#include "app/commands/commands.h"'
echo '#include "views/instruments.h"'
list Subcommand SUBCOMMAND "$@"
