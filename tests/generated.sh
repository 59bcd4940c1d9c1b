#!/bin/sh
# Fails if a committed file differs from what the generator, $1, and $GTAMAP write now.
set -eu

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
"$1" "$fresh"
"$GTAMAP" convert examples/harbour/data/gta_vc.dat -o "$fresh/docs/harbour.svg"

(cd "$fresh" && find . -type f) | while read -r file; do
    if ! diff -u "$file" "$fresh/$file"; then
        echo "Generated files are stale: run make generate." >&2
        exit 1
    fi
done
echo "generated: up to date"
