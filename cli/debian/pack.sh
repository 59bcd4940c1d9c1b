#!/bin/sh
# usage: pack.sh WORK VERSION OUTPUT_FOLDER
# Makes the Debian package of the files that `make deb` has installed below WORK/debian/gtamap.
set -eu
umask 022

work=$1
version=$2
root=$work/debian/gtamap
architecture=$(dpkg --print-architecture)

strip --strip-unneeded "$root/usr/bin/gtamap" "$root"/usr/lib/*/libide.so."$version"
strip --strip-debug "$root"/usr/lib/*/libide.a
gzip -9n "$root/usr/share/man/man1/gtamap.1"
install -D -m 644 LICENSE "$root/usr/share/doc/gtamap/copyright"
install -m 644 docs/*.md "$root/usr/share/doc/gtamap"

mkdir "$root/DEBIAN"
echo 'activate-noawait ldconfig' > "$root/DEBIAN/triggers"
echo "libide ${version%%.*} gtamap (>= $version)" > "$root/DEBIAN/shlibs"

# dpkg-shlibdeps runs only where there is a debian/control.
touch "$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O debian/gtamap/usr/bin/gtamap debian/gtamap/usr/lib/*/libide.so."$version")
sed -e "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@DEPENDS@/${depends#*=}/" \
    -e "s/@KILOBYTES@/$(du -sk "$root/usr" | cut -f 1)/" cli/debian/control.in > "$root/DEBIAN/control"

dpkg-deb --root-owner-group --build "$root" "$3/gtamap_${version}_$architecture.deb"
