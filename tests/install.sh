#!/bin/sh
# Installs in every way into a scratch folder, and ports the example map with what was installed.
# Takes MAKE, BUILD, VERSION and GTAMAP from `make install-test`.
set -eu

checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R examples "$scratch/examples"
level=$scratch/examples/harbour/data/gta_vc.dat
passed=0

pass() {
    echo "ok: $1"
    passed=$((passed + 1))
}

quietly() {
    "$@" > "$scratch/log" 2>&1 || {
        cat "$scratch/log" >&2
        echo "failed: $*" >&2
        exit 1
    }
}

port() (
    cd "$scratch"
    rm -rf "$2"
    quietly "$1" convert "$level" --to sa --target examples/mainland/data/gta.dat -o "$2/"
)

ports_alike() {
    port "$1/bin/gtamap" ported
    diff -r "$scratch/expected" "$scratch/ported"
}

# Builds and installs another copy of the source, without this run's variables.
install_from() {
    quietly env -u MAKEFLAGS -u BUILD "$MAKE" -C "$1" -j "$(nproc)" install PREFIX="$1-prefix" CFLAGS=-O0 LTO=
    rm -rf "$1"
    ports_alike "$1-prefix"
}

# $1 names the program, and the other arguments go to pkg-config.
build_example() {
    program=$scratch/$1
    shift
    flags=$(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs "$@" libide)
    # shellcheck disable=SC2086 # the flags are words
    cc -std=c11 -Wall -Wextra -Werror -o "$program" "$scratch/examples/edit_and_port.c" $flags
    quietly env LD_LIBRARY_PATH="$prefix/lib" "$program" "$level" "$program-out/"
    quietly "$prefix/bin/gtamap" convert "$program-out/" --from sa -o "$program.json"
    jq -e '.ipl.inst | any(.lod != null)' "$program.json" > /dev/null
}

bash_completes() {
    completions=$(bash -c '. "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _gtamap gtamap "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"' \
        "$prefix/share/bash-completion/completions/gtamap" gtamap "$@")
    printf '%s;' "$completions"
}

port "$GTAMAP" expected

prefix=$scratch/prefix
quietly "$MAKE" install PREFIX="$prefix"
ports_alike "$prefix"
diff -r --exclude=generator --exclude='*.md' schemas "$prefix/share/gtamap/schemas"
pass "make install"

build_example shared
readelf -d "$scratch/shared" | grep -q "NEEDED.*libide\.so\.${VERSION%%.*}]"
pass "the C example, with the shared library"

rm "$prefix"/lib/libide.so*
build_example static --static
diff -r "$scratch/shared-out" "$scratch/static-out"
pass "the C example, with the static library"

warnings=$(groff -man -ww -z "$prefix/share/man/man1/gtamap.1" 2>&1)
quietly test "$warnings" = ""
pass "the man page"

quietly test "$(bash_completes con; bash_completes convert --to s; bash_completes check --str)" = "convert;sa svg;--strict;"
zsh -n "$prefix/share/zsh/site-functions/_gtamap"
pass "completion"

staged="$scratch/staging folder"
quietly "$MAKE" install DESTDIR="$staged" PREFIX=/opt/gtamap
ports_alike "$staged/opt/gtamap"
grep -qx 'libdir=/opt/gtamap/lib' "$staged/opt/gtamap/lib/pkgconfig/libide.pc"
quietly "$MAKE" uninstall DESTDIR="$staged" PREFIX=/opt/gtamap
quietly test "$(find "$staged" ! -type d)" = ""
pass "DESTDIR, and make uninstall"

# dpkg installs below a root of its own, where it cannot see that this system has the dependencies.
quietly "$MAKE" deb
package=$BUILD/gtamap_${VERSION}_$(dpkg --print-architecture).deb
mkdir -p "$scratch/root/var/lib/dpkg"
quietly dpkg --root="$scratch/root" --log=/dev/null --force-depends,not-root,bad-path --install "$package"
dpkg-deb --field "$package" Depends | grep libjansson | grep -q libcsv
ports_alike "$scratch/root/usr"
pass "the Debian package"

quietly "$MAKE" dist
tar -xzf "$BUILD/gtamap-$VERSION.tar.gz" -C "$scratch"
install_from "$scratch/gtamap-$VERSION"
pass "the source archive"

skipped=0
if [ -e .git ]; then
    quietly git clone "file://$checkout" "$scratch/clone"
    install_from "$scratch/clone"
    pass "a git clone"
else
    echo "skipped: a git clone, because this is no repository"
    skipped=1
fi

echo "install: $passed passed, 0 failed, $skipped skipped"
