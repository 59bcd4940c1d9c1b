#!/bin/sh
# Fails unless the static library, $1, and the shared one, $2, export exactly the names in libide/exported.txt.
set -eu

compare() {
    nm --defined-only "$@" | awk 'NF == 3 { print $3 }' | LC_ALL=C sort | diff -u libide/exported.txt -
}

compare --extern-only "$1"
compare --dynamic "$2"
echo "exports: as listed"
