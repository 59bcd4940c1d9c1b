#!/bin/sh
# usage: windows.sh ZIP WINEPREFIX
# Gives the same arguments to GTAMAP and, under wine, to the zip's exe. Output, exit code and files must be the same.
set -eu

export WINEPREFIX="$2" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
tests=$PWD/tests
scratch=$(mktemp -d)
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT
unzip -q "$1" -d "$scratch"
unpacked=$(echo "$scratch"/gtamap-*)
exe=$unpacked/gtamap.exe
passed=0
failed=0

mkdir -p "$WINEPREFIX"
wineserver --persistent=60
wine wineboot --init > "$scratch/wineboot.log" 2>&1

maps=harbour/data/maps/harbour
long=$(printf 'a-folder-with-a-rather-long-name-%s/' 1 2 3 4 5 6 7 8 9)
mkdir -p "$scratch/start/Новая карта" "$scratch/start/$long"
cp -R "$unpacked"/examples/* "$scratch/start"
cd "$scratch/start"
cp "$maps/harbour.ide" "Новая карта/причал.ide"
cp "$maps/harbour.ipl" "Новая карта/причал.ipl"
cp "$maps/harbour.ide" "Новая карта/not.idea"
cp "$maps/harbour.ide" "$long"
printf 'objs\r\n700, hut, huts, 1, 100, 0\nend\r\n\032' > ends.ide
printf 'inst\n700, hut, 0, 10, 2.5, 3, 0, 0, 0, 1, -1\nend\n' > a_stream0.ipl
"$GTAMAP" convert harbour/data/gta_vc.dat -o map.json
"$GTAMAP" convert harbour/data/gta_vc.dat --to csv -o tables/
"$GTAMAP" convert harbour/data/gta_vc.dat -o map.xlsx
cp "$tests/fixtures/sa/hills_stream0.ipl" "$tests/fixtures/iv/plaza.opl" .
"$GTAMAP" convert plaza.opl --from iv -o plaza.wpl 2> /dev/null
"$GTAMAP" convert mainland -o mainland.map 2> /dev/null
"$GTAMAP" convert mainland -o mainland.pwn 2> /dev/null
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
same "a complete port" 0 port harbour/data/gta_vc.dat --to sa --target mainland/data/gta.dat -o out/
same "a port to IV" 0 convert harbour/data/gta_vc.dat --to iv --move 10.25,-3,0.1 -o out/
same "JSON with angles" 0 convert harbour/data/gta_vc.dat --to json --euler
same "CSV" 0 convert harbour/data/gta_vc.dat --to csv --csv-style semicolon -o sheets/
same "SVG" 0 convert harbour/data/gta_vc.dat -o map.svg
same "a workbook" 0 convert harbour/data/gta_vc.dat -o out.xlsx
same "MTA" 0 convert mainland --to mta -o out/
same "diff" 0 diff harbour map.json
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

for import in map.json tables/ map.xlsx hills_stream0.ipl plaza.wpl; do
    same "importing $import" 0 convert "$import" -o out/
done
for import in mainland.map mainland.pwn; do
    same "importing $import" 0 convert "$import" --with mainland -o out/
done

# A shell would find files for each of these patterns, and so would the exe if it took them for paths.
touch pier.txt crabe
same "wildcards that are about models" 0 convert harbour --only 'pier*' --only 'cra?e' -o out/

needs_only_the_system() {
    objdump -p "$exe" | grep 'DLL Name' > "$scratch/dlls" &&
        ! grep -viE '(kernel32|msvcrt|shell32|advapi32)\.dll' "$scratch/dlls"
}
judge "no DLL but the system's" needs_only_the_system

meets_the_licences() {
    grep -q 'GNU LESSER GENERAL PUBLIC LICENSE' "$unpacked/LICENSES.txt" &&
        tar -tzf "$unpacked/source/libcsv.tar.gz" | grep -q libcsv.c &&
        tar -tzf "$unpacked"/source/gtamap-*.tar.gz | grep -q cross/libraries.mk
}
judge "the licences and the sources" meets_the_licences
judge "the manual" grep -q -- '--target' "$unpacked/manual.html"
judge "a double click" "$PYTHON" "$tests/double_click.py" "$exe"

echo "windows: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
