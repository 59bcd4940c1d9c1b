#!/bin/sh
# Has the Khronos validator judge the example as a glb, and takes that through Blender and back.
# GTAMAP is the program, and EXAMPLE the example with its assets.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
level=$EXAMPLE/harbour/data/gta_vc.dat
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Shows the command's output only if it fails.
quietly() {
    "$@" > log 2>&1 || { cat log >&2 && exit 1; }
}

quietly "$GTAMAP" convert "$level" --strict -o harbour.glb
quietly "$GTAMAP" port "$level" --to sa --target "$EXAMPLE/mainland/data/gta.dat" -o ported.glb
quietly "$GTAMAP" convert "$here/../fixtures/iv" --from iv -o boxes.glb
node "$here/validate.cjs" harbour.glb ported.glb boxes.glb

quietly "$GTAMAP" convert "$level" -o before/
quietly sh "$here/blender.sh" harbour.glb untouched.glb
quietly "$GTAMAP" convert untouched.glb --base "$level" --strict -o untouched/
diff -r before untouched
echo "untouched through Blender: the original bytes"

# The name of a model's Nth node.
node_of() {
    python3 "$here/../fixtures/scenes.py" nodes harbour.glb | grep "^$1@" | sed -n "$2s/ .*//p"
}

quietly sh "$here/blender.sh" harbour.glb edited.glb "$(node_of warehouse 1)=move" "$(node_of warehouse 2)=delete" \
    "$(node_of warehouse 3)=copy" "$(node_of crane 1)=turn" "$(node_of crate 1)=scale"
quietly "$GTAMAP" convert edited.glb --base "$level" -o edited/
grep -q 'crate keeps its size' log || { echo "the scale of a crate was not reported" >&2 && exit 1; }
diff -r before edited | tr -d '\r' | grep '^[<>]' | sed -E 's/(\.[0-9]{4})[0-9]+/\1/g' | LC_ALL=C sort > changes
diff - changes << END
< 4003, warehouse, 0, 920, -1155, 7, 1, 1, 1, 0, 0, 0, 1
< 4003, warehouse, 0, 965, -1155, 7, 1, 1, 1, 0, 0, 0, 1
< 4005, crane, 0, 1065, -1194, 7, 1, 1, 1, 0, 0, -1, 0
< 4011, LODehouse, 0, 920, -1155, 7, 1, 1, 1, 0, 0, 0, 1
< 4011, LODehouse, 0, 965, -1155, 7, 1, 1, 1, 0, 0, 0, 1
> 4003, warehouse, 0, 1010, -1124.5, 7, 1, 1, 1, 0, 0, 0, 1
> 4003, warehouse, 0, 920, -1124.5, 7, 1, 1, 1, 0, 0, 0, 1
> 4005, crane, 0, 1065, -1194, 7, 1, 1, 1, 0, 0, 0.7071, 0.7071
> 4011, LODehouse, 0, 1010, -1124.5, 7, 1, 1, 1, 0, 0, 0, 1
> 4011, LODehouse, 0, 920, -1124.5, 7, 1, 1, 1, 0, 0, 0, 1
END
echo "edited in Blender: just those rows and their LODs"
