#!/bin/sh
# Prints C code for a FileSet that holds the given files. A name begins after any /embedded/.
# usage: embed.sh NAME FILE...
set -eu
name=$1
shift
echo '#include "base/file.h"'
echo 'static const File files[] = {'
for file in "$@"; do
    echo "{\"${file##*/embedded/}\", \"${file##*/embedded/}\", \"\""
    tools/c_string.sh <"$file"
    echo ", $(wc -c <"$file")},"
done
echo '};'
echo "const FileSet $name = {files, $#};"
