#!/bin/sh
# Like tools/embed.sh, but the files are compressed, and unpack themselves before main().
# usage: embed_packed.sh NAME FILE...
set -eu
name=$1
shift
echo '#include "base/file.h"'
echo '#include "platform/windows/unpack.h"'
echo "static char bytes[$(cat "$@" | wc -c) + $#];"
echo 'static const char packed[] = ""'
for file in "$@"; do
    cat "$file"
    printf '\0'
done | gzip -9 -n | tools/c_string.sh
echo ';'
echo '__attribute__((constructor)) static void start(void) {'
echo '    unpack(bytes, sizeof bytes, packed, sizeof packed - 1);'
echo '}'
echo 'static const File files[] = {'
offset=0
for file in "$@"; do
    size=$(wc -c <"$file")
    echo "{\"${file##*/embedded/}\", \"${file##*/embedded/}\", bytes + $offset, $size},"
    offset=$((offset + size + 1))
done
echo '};'
echo "const FileSet $name = {files, $#};"
