#!/bin/sh
# Takes the example map and the fixtures through LibreOffice, jq and Python, and expects the original bytes back.
# GTAMAP is the program.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
program=${GTAMAP:-$root/build/gtamap}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "spreadsheets: $1" >&2
    exit 1
}

# One Vice City map: the harbour, and the beach with its long decimals and its names that look like numbers.
cp -R "$root/examples/harbour/data/maps/harbour" "$work/vc"
cp "$root/examples/harbour/data/object.dat" "$root"/tests/fixtures/vc/beach.* "$work/vc"
cp -R "$root/tests/fixtures/sa" "$root/tests/fixtures/iv" "$work"

# comes_back GAME EXPORT DESCRIPTION
comes_back() {
    rm -rf "$work/back"
    "$program" convert "$2" -o "$work/back/" || fail "$1 was refused after $3"
    diff -r "$work/$1" "$work/back" || fail "$1 was changed by $3"
    echo "$1 through $3: the original bytes"
}

# office LOCALE ARGUMENT...: runs LibreOffice with a profile that is set to the locale.
office() {
    profile=$work/profile-$1
    mkdir -p "$profile/user"
    cat > "$profile/user/registrymodifications.xcu" <<END
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>$1</value></prop>
</item>
</oor:items>
END
    shift
    soffice "-env:UserInstallation=file://$profile" --headless "$@" > "$work/office.log" 2>&1 ||
        fail "LibreOffice failed: $(cat "$work/office.log")"
}

# resave FOLDER LOCALE SEPARATOR_CODE: opens each table, saves it as a spreadsheet, and saves that as CSV again.
resave() {
    rm -rf "$work/ods"
    tables=$(ls "$1")
    office "$2" --infilter="Text - txt - csv (StarCalc):$3,34,76,1" --convert-to ods --outdir "$work/ods" "$1"/*.csv
    rm "$1"/*.csv
    office "$2" --convert-to "csv:Text - txt - csv (StarCalc):$3,34,76" --outdir "$1" "$work"/ods/*.ods
    # A missing table would leave its section as it was, and so pass.
    [ "$(ls "$1")" = "$tables" ] || fail "LibreOffice did not write every table"
}

for game in vc sa iv; do
    "$program" convert "$work/$game" --from "$game" --to csv -o "$work/$game-english/"
    resave "$work/$game-english" en-US 44
    comes_back "$game" "$work/$game-english" "LibreOffice in English"

    "$program" convert "$work/$game" --from "$game" --to csv --csv-style semicolon -o "$work/$game-german/"
    resave "$work/$game-german" de-DE 59
    comes_back "$game" "$work/$game-german" "LibreOffice in German"

    "$program" convert "$work/$game" --from "$game" -o "$work/$game.xlsx"

    "$program" convert "$work/$game" --from "$game" -o "$work/$game.json"
    jq --sort-keys . "$work/$game.json" > "$work/jq.json"
    comes_back "$game" "$work/jq.json" jq
    python3 -m json.tool "$work/$game.json" "$work/python.json"
    comes_back "$game" "$work/python.json" Python
done

# A workbook is saved directly, and by way of LibreOffice's own format.
for locale in en-US de-DE; do
    office "$locale" --convert-to xlsx --outdir "$work/$locale" "$work"/*.xlsx
    office "$locale" --convert-to ods --outdir "$work/$locale" "$work"/*.xlsx
    office "$locale" --convert-to xlsx --outdir "$work/$locale/again" "$work/$locale"/*.ods
    for game in vc sa iv; do
        comes_back "$game" "$work/$locale/$game.xlsx" "a workbook in LibreOffice, $locale"
        comes_back "$game" "$work/$locale/again/$game.xlsx" "a workbook and ODS in LibreOffice, $locale"
    done
done

# LibreOffice takes these cells as it would if they were typed: a name becomes a number, and 1.5.24 a date.
printf 'id;model;x;y;z\n700;69090E57;1,5;2;3\n700;hut;1.5.24;2;3\n' > "$work/typed.csv"
office de-DE --infilter="Text - txt - csv (StarCalc):59,34,76,1,,0,false,true" --convert-to xlsx \
    --outdir "$work/typed" "$work/typed.csv"
"$program" convert "$work/typed/typed.xlsx" --from sa > /dev/null 2> "$work/errors" || true
if ! grep -q 'cell B2, is a number' "$work/errors" || ! grep -q 'cell C3, is a date' "$work/errors"; then
    fail "cells that LibreOffice in German retyped were not caught: $(cat "$work/errors")"
fi
echo "cells retyped by LibreOffice in German: refused"

# This also shows that the German settings took effect.
"$program" convert "$work/vc" --from vc --to csv -o "$work/damaged/"
resave "$work/damaged" de-DE 44
grep -q 162059 "$work/damaged/ipl.inst.csv" || fail "LibreOffice in German did not misread 162.059"
status=0
"$program" convert "$work/damaged" -o "$work/never/" 2> "$work/errors" || status=$?
if [ "$status" != 1 ] || [ -e "$work/never" ] || ! grep -q number-damaged "$work/errors"; then
    fail "the damage that LibreOffice in German does to decimal points was not caught"
fi
echo "decimal points misread by LibreOffice in German: refused"
