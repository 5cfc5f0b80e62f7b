#!/bin/sh
# Prints C code for a FileSet that holds the given files.
# usage: embed.sh NAME FILE...
set -eu
name=$1
shift
echo '#include "base/file.h"'
echo 'static const File files[] = {'
for file in "$@"; do
    echo "{\"$file\", \"$file\", \"\""
    od -An -v -to1 "$file" | sed 's/ *$//; s/  */\\/g; s/.*/"&"/'
    echo ", $(wc -c <"$file")},"
done
echo '};'
echo "const FileSet $name = {files, $#};"
