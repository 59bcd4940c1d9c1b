#!/bin/sh
# usage: pack.sh PLATFORM BUILD SOURCES VERSION PROGRAM
# Makes BUILD/gtamap-VERSION-PLATFORM.zip: the program, the example, the manual, the licences, and the source of gtamap
# and of libcsv, with which a recipient can link the program again, as libcsv's LGPL asks.
set -eu

platform=$1 build=$2 sources=$3 version=$4 program=$5
name=gtamap-$version
folder=$build/$platform/pack/$name

rm -rf "$build/$platform/pack" "$build/$name-$platform.zip"
mkdir -p "$folder/source" "$folder/examples" "$folder/schemas"
cp -R "$program" "$build/$platform/LICENSES.txt" README.md CHANGELOG.md docs "$folder"
cp schemas/*.json "$folder/schemas"
cp -R "$build"/example/* "$folder/examples"
groff -man -Thtml cli/gtamap.1 > "$folder/manual.html"

cp "$build/$name.tar.gz" "$folder/source"
tar -czf "$folder/source/libcsv.tar.gz" --sort=name --owner=0 --group=0 --numeric-owner -C "$sources" libcsv
sed 's/$/\r/' > "$folder/source/README.txt" << END
$(basename "$program") contains libcsv, which is under the GNU Lesser General Public License, version 2.1 or later.
libcsv.tar.gz is the source that it was built from. To link gtamap with a changed libcsv, on Debian:

    tar -xzf $name.tar.gz && cd $name
    make deps-$platform sources
    tar -xzf ../libcsv.tar.gz -C build/sources
    (change build/sources/libcsv)
    make $platform
END

cd "$build/$platform/pack"
find "$name" -type f | LC_ALL=C sort | zip -qX9 -@ "../../$name-$platform.zip"
echo "Made $build/$name-$platform.zip"
