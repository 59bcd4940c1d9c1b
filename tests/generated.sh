#!/bin/sh
# Fails if a committed schema or reference page differs from what the generator, $1, writes now.
set -eu

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
mkdir "$fresh/schemas" "$fresh/docs"
"$1" "$fresh"

if ! diff -ru --exclude=generator --exclude='*.md' schemas "$fresh/schemas" ||
    ! diff -u docs/formats.md "$fresh/docs/formats.md" ||
    ! diff -u docs/diagnostics.md "$fresh/docs/diagnostics.md"; then
    echo "Generated files are stale: run make generate." >&2
    exit 1
fi
echo "generated: up to date"
