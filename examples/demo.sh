#!/bin/sh
# Ports the example harbour with its models, streets and water from Vice City to San Andreas, and exports it to JSON and CSV.
# GTAMAP is the program, and OUT the folder for the results.
set -eu

examples=$(dirname "$0")
program=${GTAMAP:-gtamap}
out=${OUT:-demo}
harbour=$examples/harbour/data
mainland=$out/mainland
maps=maps/harbour

heading() {
    printf '\n== %s\n' "$1"
}

run() {
    echo "\$ gtamap $*"
    "$program" "$@" 2>&1
}

compare() {
    printf 'vc: %s\n' "$(grep "$1" "$harbour/$maps/$2" | head -n 1)"
    printf 'sa: %s\n' "$(grep "$1" "$out/sa/data/$maps/$2" | head -n 1)"
}

heading "Export it for scripts"
run convert "$harbour/gta_vc.dat" -o "$out/harbour.json"
grep '"model": "pier01"' "$out/harbour.json" | head -n 2

heading "Export it for spreadsheets"
run convert "$harbour/gta_vc.dat" --to csv -o "$out/sheets/"
head -n 3 "$out/sheets/ide.objs.csv"

heading "Bring the tables back"
run convert "$out/sheets/" -o "$out/back/"
for file in "$maps/harbour.ide" "$maps/harbour.ipl" "$maps/harbour.zon" object.dat; do
    cmp "$harbour/$file" "$out/back/data/$file"
done
echo "All four files are the originals, byte for byte."

heading "Port the harbour, with its models, streets and water, into a San Andreas install"
python3 -B "$examples/make_world.py" "$out"
run port "$out/harbour" --to sa --target "$mainland" -o "$out/sa/"

heading "The pier's id was taken, so it has a new one, and its placement now points at its LOD"
compare pier01 harbour.ide
compare pier01 harbour.ipl

heading "The target has a lamp post of that name, so the harbour's gets another"
compare lamppost1 harbour.ipl

heading "Its basin is in the water file, its streets in a nodes file, and its zone has a name"
grep '^[-0-9]* [-0-9]* 1 ' "$out/sa/data/water.dat"
"$program" info "$out/sa" | grep lane_points
cat "$out/sa/text/vc_zones.fxt"

heading "Draw it where it lands"
"$program" port "$out/harbour" --to sa --target "$mainland" -o "$out/landing.svg" 2> /dev/null
echo "Open $out/landing.svg in a browser."

heading "Check the mod on top of the install"
run check "$out/sa" --with "$mainland" --limits "$out/sa/limits.ini"

heading "The whole mod is in $out/sa"
(cd "$out/sa" && find . -type f | sort)
