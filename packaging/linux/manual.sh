#!/bin/sh
# Prints the man page, made from the program's own --help so that the two cannot differ.
# usage: manual.sh PROGRAM
set -eu

cat <<PAGE
.TH MONSTERLAB 6 "" "$("$1" --version)"
.SH NAME
monsterlab \- see how the monsters in games think
.SH DESCRIPTION
PAGE
"$1" --help | awk '{ printf "%s%s", (sub(/^ +\[/, " [") ? "" : "\n"), $0 } END { print "" }' |
    sed 's/\\/\\e/g; s/-/\\-/g' | awk '
    /^$/          { next }
    /^[^ ].*:$/   { sub(/:$/, ""); print ".SH " toupper($0); next }
    /^[^ ]/       { print ".PP\n\\&" $0; next }
    /^   /        { sub(/^ +/, ""); print "\\&" $0; next }
                  { sub(/^ +/, ""); sub(/$/, "\\fR"); sub(/  +/, "\\fR\n\\\\\\&"); print ".TP\n\\fB" $0 }'
cat <<'PAGE'
.SH FILES
.TP
.I ~/.local/share/monsterlab
stars, settings, creations and teachers' own lessons; \fB\-\-save\-dir\fR names another folder
.TP
.I ~/Downloads
where the gallery puts a creation that is downloaded; the desktop may name another folder
.TP
.I /etc/monsterlab/settings.yaml
a school's settings for all users, unless there is a \fIsettings.yaml\fR beside the program
or \fB\-\-settings\fR names another file
PAGE
