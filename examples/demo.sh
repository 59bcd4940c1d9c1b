#!/bin/sh
# Ports the example harbour and its models from Vice City to San Andreas, and exports it to JSON and CSV.
# GTAMAP is the program, and OUT the folder for the results.
set -eu

examples=$(dirname "$0")
program=${GTAMAP:-gtamap}
out=${OUT:-demo}
harbour=$examples/harbour/data
mainland=$examples/mainland/data/gta.dat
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

heading "Port the harbour, with its models, into a San Andreas install"
python3 "$examples/make_assets.py" "$out/assets"
run port "$harbour/gta_vc.dat" --with "$out/assets/models/gta3.img" --to sa --target "$mainland" -o "$out/sa/"

heading "The pier's id was taken, so it has a new one, and its placement now points at its LOD"
compare pier01 harbour.ide
compare pier01 harbour.ipl

heading "The lamp post is the target's own"
compare lamppost1 harbour.ipl

heading "Check the mod on top of the install"
run check "$out/sa/load.txt" --with "$mainland" --limits "$out/sa/limits.ini"

heading "The whole mod is in $out/sa"
(cd "$out/sa" && find . -type f | sort)
