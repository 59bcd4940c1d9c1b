#!/bin/sh
# Gives the same arguments to GTAMAP and, under wine, to $1/gtamap.exe. Output, exit code and files must be the same.
set -eu

exe=$1/gtamap.exe
export WINEPREFIX="$1/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
scratch=$(mktemp -d)
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT
passed=0
failed=0

mkdir -p "$WINEPREFIX"
wineserver --persistent=60
wine wineboot --init > "$scratch/wineboot.log" 2>&1

maps=harbour/data/maps/harbour
long=$(printf 'a-folder-with-a-rather-long-name-%s/' 1 2 3 4 5 6 7 8 9)
mkdir -p "$scratch/start/Новая карта" "$scratch/start/$long"
cp -R examples/harbour examples/mainland "$scratch/start"
cd "$scratch/start"
cp "$maps/harbour.ide" "Новая карта/причал.ide"
cp "$maps/harbour.ipl" "Новая карта/причал.ipl"
cp "$maps/harbour.ide" "Новая карта/not.idea"
cp "$maps/harbour.ide" "$long"
printf 'objs\r\n700, hut, huts, 1, 100, 0\nend\r\n\032' > ends.ide
printf 'inst\n700, hut, 0, 10, 2.5, 3, 0, 0, 0, 1, -1\nend\n' > a_stream0.ipl
"$GTAMAP" convert ends.ide --from vc -o ends.json
"$GTAMAP" convert ends.ide --from vc -o ends.csv
echo old > old.json

judge() {
    name=$1
    shift
    if "$@"; then
        echo "ok: $name"
        passed=$((passed + 1))
    else
        echo "FAILED: $name"
        failed=$((failed + 1))
    fi
}

# Runs a command in a fresh copy of the files, named $1, which also takes its output and exit code.
run_in() (
    rm -rf "${scratch:?}/$1"
    cp -R "$scratch/start" "$scratch/$1"
    cd "$scratch/$1"
    shift
    code=0
    "$@" < ends.ide > stdout 2> stderr || code=$?
    echo $code > code
)

results_agree() {
    [ "$(cat "$scratch/native/code")" -eq "$1" ] || cat "$scratch/native/stderr"
    [ "$(cat "$scratch/native/code")" -eq "$1" ] && diff -r "$scratch/native" "$scratch/windows"
}

# usage: same NAME EXIT_CODE ARGUMENT...
same() {
    name=$1
    code=$2
    shift 2
    run_in native "$GTAMAP" "$@"
    run_in windows wine "$exe" "$@"
    judge "$name" results_agree "$code"
}

same "a port of a whole map" 0 convert harbour/data/gta_vc.dat --to sa --target mainland/data/gta.dat -o out/ \
    --report report.json
same "a port to IV" 0 convert harbour/data/gta_vc.dat --to iv --move 10.25,-3,0.1 -o out/
same "JSON with angles" 0 convert harbour/data/gta_vc.dat --to json --euler
same "CSV" 0 convert harbour/data/gta_vc.dat --to csv --csv-style semicolon -o sheets/
same "SVG" 0 convert harbour/data/gta_vc.dat -o map.svg
same "a binary IPL on standard output" 0 convert a_stream0.ipl --from sa --to binary
same "check" 0 check harbour/data/gta_vc.dat
same "info" 0 info harbour/data/gta_vc.dat
same "flags" 0 flags 132 --from vc --to sa
same "line ends and a DOS end mark on standard input" 0 convert - --from vc
same "a Cyrillic folder" 0 convert "Новая карта" --from vc --to sa -o "Готово/карта/"
same "a path of more than 260 characters" 0 convert "${long}harbour.ide" --from vc --to sa -o "${long}out/"
same "replacing a file" 0 convert ends.ide --from vc -o old.json
same "refusing to replace an input" 2 convert ends.ide --from vc --to sa -o ./harbour/../ends.ide
same "replacing an input by force" 0 convert ends.ide --from vc --to sa -o ends.ide --force
same "a missing file" 4 convert missing.ide

run_in native "$GTAMAP" convert Нов*/*.ide Нов*/*.ip? --from vc --to json
run_in windows wine "$exe" convert 'нов*/*.IDE' 'Нов*/*.ip?' --from vc --to json
judge "wildcards" results_agree 0

run_in native "$GTAMAP" convert "$maps/harbour.ide" "$maps/harbour.ipl" --from vc --to json -o out/new/
run_in windows wine "$exe" convert 'harbour\data\maps\harbour\harbour.ide' "Z:$scratch/windows/$maps/harbour.ipl" \
    --from vc --to json -o "out\\new\\"
judge "backslashes and a drive letter" diff -r "$scratch/native/out" "$scratch/windows/out"

run_in windows wine "$exe" convert ends.ide --from vc --to json -o NUL
judge "output to NUL" grep -qx 0 "$scratch/windows/code"

# An exe that was built without the library has to name it.
imports_or_explains() {
    run_in native "$GTAMAP" convert "$1" --from vc
    run_in windows wine "$exe" convert "$1" --from vc
    if grep -qx 0 "$scratch/windows/code"; then
        results_agree 0
    else
        grep -q "$2" "$scratch/windows/stderr" && [ ! -s "$scratch/windows/stdout" ]
    fi
}
judge "importing JSON, or saying why not" imports_or_explains ends.json jansson
judge "importing CSV, or saying why not" imports_or_explains ends.csv libcsv

echo "windows: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
