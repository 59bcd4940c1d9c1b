#!/bin/sh
# Fails if a committed schema, reference page or picture differs from what the generator, $1, and $GTAMAP write now.
set -eu

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
mkdir "$fresh/schemas" "$fresh/docs"
"$1" "$fresh"
"$GTAMAP" convert examples/harbour/data/gta_vc.dat -o "$fresh/docs/harbour.svg"

if ! diff -ru --exclude=generator --exclude='*.md' schemas "$fresh/schemas" ||
    ! cmp docs/harbour.svg "$fresh/docs/harbour.svg" ||
    ! diff -u docs/formats.md "$fresh/docs/formats.md" ||
    ! diff -u docs/diagnostics.md "$fresh/docs/diagnostics.md"; then
    echo "Generated files are stale: run make generate." >&2
    exit 1
fi
echo "generated: up to date"
