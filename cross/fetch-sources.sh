#!/bin/sh
# usage: fetch-sources.sh FOLDER PACKAGE...
# Unpacks Debian's source packages, with Debian's patches, as FOLDER/PACKAGE. It needs no root and changes nothing
# outside FOLDER: apt gets deb-src copies of this machine's own sources there, and checks the signatures as usual.
set -eu

mkdir -p "$1"
folder=$(cd "$1" && pwd)
shift
scratch=$folder/apt
rm -rf "$scratch"
mkdir -p "$scratch/sources" "$scratch/lists/partial" "$scratch/cache"
trap 'rm -rf "$scratch"' EXIT
# shellcheck source=/dev/null
suite=$(. /etc/os-release && echo "$VERSION_CODENAME")

# Only the distribution's own suites: other vendors often publish no sources.
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources; do
    [ -f "$list" ] || continue
    case $list in
    *.list) sed -nE "/ $suite(-[a-z]+)? /s/^deb /deb-src /p" "$list" ;;
    *) awk -v RS= -v ORS='\n\n' "/Suites:[^\n]* $suite/" "$list" | sed 's/^Types:.*/Types: deb-src/' ;;
    esac > "$scratch/sources/${list##*/}"
done

apt_get() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$scratch/sources" \
        -o Dir::State::Lists="$scratch/lists" -o Dir::Cache="$scratch/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

download() (
    rm -rf "$scratch/download"
    mkdir "$scratch/download"
    cd "$scratch/download"
    apt_get --download-only source "$1"
)

apt_get update
for package do
    # The newest has the security fixes, but not every mirror serves its source.
    download "$package" > /dev/null 2>&1 || download "$package/$suite" > /dev/null
    rm -rf "${folder:?}/$package"
    dpkg-source --no-check --no-copy --extract "$scratch"/download/*.dsc "$folder/$package" > /dev/null
    echo "SOURCE $(basename "$scratch"/download/*.dsc .dsc)"
done
