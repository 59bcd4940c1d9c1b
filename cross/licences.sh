#!/bin/sh
# usage: licences.sh SOURCES [FILE...]
# Prints gtamap's licence, those of the libraries in SOURCES that are linked into it, and those of a runtime in FILE...
set -eu

sources=$1
shift

heading() {
    printf '\n\n==== %s ====\n\n' "$1"
}

# $1 is the package, and $2 its licence.
library() {
    heading "$1 $(sed -n '1s/.*(\(.*\)).*/\1/p' "$sources/$1/debian/changelog")"
    cat "$sources/$1/$2"
}

cat LICENSE
library jansson LICENSE
library expat expat/COPYING
library zlib LICENSE
heading "minizip, under the licence of zlib"
grep -h 'Copyright' "$sources/zlib/contrib/minizip/unzip.h" | sed 's/^ *//'
library libpng1.6 LICENSE
library libcsv COPYING.LESSER
for file do
    heading "$(basename "$(dirname "$file")")"
    cat "$file"
done
