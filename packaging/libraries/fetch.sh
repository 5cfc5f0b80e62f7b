#!/bin/sh
# Unpacks the system's source packages of our libraries into FOLDER, unless they are there. It
# needs no root, as apt works with lists of its own here.
# usage: fetch.sh FOLDER
set -eu

mkdir -p "$1"
cd "$1"
missing=''
for package in libsdl2 libsdl2-ttf libsdl2-image freetype harfbuzz libyaml \
    zlib minizip libmd qr-code-generator fribidi libunistring; do
    [ -d "$package" ] || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

apt=$PWD/apt
rm -rf "$apt"
mkdir -p "$apt/lists/partial" "$apt/parts"

# Every archive of Debian's or Ubuntu's own that the system uses, but for its sources.
# shellcheck disable=SC2016 # apt fills these in
apt-get indextargets --format '$(ORIGIN) $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' |
    sed -nE 's/^(Debian|Ubuntu) /deb-src /p' | sort -u >"$apt/sources.list"
[ -s "$apt/sources.list" ] || {
    echo "apt knows no Debian or Ubuntu archive: run 'sudo apt-get update' first" >&2
    exit 1
}

own_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts="$apt/parts" \
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

unpack() {
    case $1 in
    qr-code-generator) # One C file, which needs nothing of Debian's packaging.
        own_apt source --download-only --only-source --tar-only "$1"
        mkdir "$1" && tar -xf "$1"_*.orig.tar.* -C "$1" --strip-components=1
        ;;
    *)
        own_apt source --download-only --only-source "$1"
        dpkg-source -q --no-check --no-copy --extract "$1"_*.dsc "$1"
        ;;
    esac
}

own_apt update
for package in $missing; do
    echo "fetch $package"
    (cd "$apt" && unpack "$package" >/dev/null)
    mv "$apt/$package" .
done
rm -rf "$apt"
