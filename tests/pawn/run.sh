#!/bin/sh
# Compiles each kind of script that gtamap writes. No distribution has the compiler, so without one this passes.
# GTAMAP is the program.
set -eu

if ! command -v pawncc > /dev/null; then
    echo 'pawn: skipped, since pawncc is not on the PATH'
    exit 0
fi

root=$(cd "$(dirname "$0")/../.." && pwd)
program=${GTAMAP:-$root/build/gtamap}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cp -R "$root/examples/harbour" harbour
"${PYTHON:-python3}" -B "$root/examples/make_assets.py" harbour
"$program" port harbour --to pawn -o server/ 2> /dev/null
"$program" convert "$root/examples/multiplayer/yard.map" -o yard.pwn 2> /dev/null
# Enough to raise the streamer's limit, with numbers that C would print with an exponent.
{ echo inst; seq -f '700, a\, 0, 0.0000%g, 1e20, 5, 0, 0, 0, 1, -1' 600; echo end; } > crowd.ipl
"$program" convert crowd.ipl --from sa -o crowd.pwn 2> /dev/null

for script in server/filterscripts/*.pwn yard.pwn crowd.pwn; do
    # A warning does not change its exit code.
    if ! pawncc "$script" "-i$root/tests/pawn" -oout.amx '-;+' '-(+' > said 2>&1 || grep -qi warning said; then
        cat said >&2
        exit 1
    fi
done
echo 'pawn: compiled'
