The rules for level files and for models' own files, and what a check says that it left out.

`check` shows only errors and warnings, and `rows` writes a section.

  $ check() { gtamap check --no-assets "$@" 2>&1 | grep -E '(error|warning): '; return "${PIPESTATUS[0]}"; }
  $ rows() { printf '%s\n' "$@" end; }
  $ level() { printf '%s\n' "${@:2}" > "data/$1"; check "data/$1"; }
  $ mkdir data
  $ rows objs '18700, hut, huts, 100, 0' '18701, lodhut, huts, 900, 0' > data/a.ide
  $ rows inst '18700, hut, 0, 0, 0, 5, 0, 0, 0, 1, 1' '18701, lodhut, 0, 0, 0, 5, 0, 0, 0, 1, -1' > data/a.ipl
  $ level gta.dat 'IDE data\a.ide' 'IPL data\a.ipl'

Every IDE and archive comes before the first IPL, every file exists, and none is loaded twice.

  $ level gta.dat 'IPL data\a.ipl' 'IDE data\a.ide' 'IMG models\late.img'
  data/gta.dat:2: error: data\a.ide comes after the first IPL, too late for its models to load; move it above line 1 [load-order]
  data/gta.dat:3: error: models\late.img comes after the first IPL, too late for its models to load; move it above line 1 [load-order]
  [1]
  $ level gta.dat 'IDE data\a.ide' 'IPL data\gone.ipl'
  data/gta.dat:2: error: data\gone.ipl does not exist; correct the path or, if the file is the game's, name the game with --with [file-missing]
  [1]
  $ level gta.dat 'IDE data\a.ide' 'IPL data\a.ipl' 'IPL DATA/A.IPL'
  data/gta.dat:3: warning: line 2 has already loaded DATA/A.IPL, so its rows take up room twice; remove this line [level-line]

SA finds streams only through a backslash.

  $ level gta.dat 'IDE data/a.ide' 'IPL data/a.ipl'
  $ rows inst '18700, hut, 0, 50, 0, 5, 0, 0, 0, 1, -1' > data/a_stream0.ipl
  $ level gta.dat 'IDE data/a.ide' 'IPL data/a.ipl'
  data/gta.dat:2: warning: sa finds the streams of data/a.ipl only if a backslash stands before its name; use backslashes [level-line]
  $ level gta.dat 'IDE data/a.ide' 'IPL data\a.ipl'

Before SA, map zones precede placements. An effect cannot precede the file that defines its model.

  $ rows objs '5000, hut, huts, 1, 100, 0' > data/vc.ide
  $ rows 2dfx '5000, 0, 0, 1, 255, 255, 255, 200, 4' > data/fx.ide
  $ rows inst '5000, hut, 0, 0, 0, 5, 1, 1, 1, 0, 0, 0, 1' > data/vc.ipl
  $ rows zone 'BEACH, 3, 0, 0, 0, 9, 9, 9, 1' > data/map.zon
  $ level gta_vc.dat 'IDE data\vc.ide' 'IDE data\fx.ide' 'IPL data\map.zon' 'IPL data\vc.ipl'
  $ level gta_vc.dat 'IDE data\fx.ide' 'IDE data\vc.ide' 'IPL data\vc.ipl' 'IPL data\map.zon'
  data/fx.ide:2: error: id 5000 is not defined until data/vc.ide:2; move the effect after that [undefined-model]
  data/gta_vc.dat:4: warning: data\map.zon has map zones, which earlier placements need to find their island; move it above line 3 [level-line]
  [1]

`archive` writes an IMG of empty entries, and `collision` a COL file.

  $ archive() { python3 -c 'import struct, sys
  > names = [name.encode() for name in sys.argv[1:]]
  > sys.stdout.buffer.write((b"VER2" + struct.pack("<I", len(names))
  >     + b"".join(struct.pack("<IHH24s", 1, 0, 0, name) for name in names)).ljust(2048, b"\0"))' "$@"; }
  $ collision() { python3 -c 'import struct, sys
  > for name in sys.argv[1:]:
  >     sys.stdout.buffer.write(struct.pack("<4sI22sH10f", b"COL2", 64, name.encode(), 0, *[1] * 10))' "$@"; }

Each model needs its DFF, and each dictionary its TXD. Built-in ids and the dictionary generic need none.

  $ rows objs '400, wheel, wheels, 100, 0' '18702, post, generic, 100, 0' > more.ide
  $ archive HUT.dff lodhut.dff post.dff huts.txd > all.img; archive hut.dff other.txd > some.img
  $ check data/a.ide more.ide --with all.img --from sa
  $ check data/a.ide more.ide --with some.img --from sa
  data/a.ide:3: error: lodhut.dff is in none of the given archives and folders; add it, or name its archive with --with [asset-missing]
  more.ide:3: error: post.dff is in none of the given archives and folders; add it, or name its archive with --with [asset-missing]
  data/a.ide:2: error: huts.txd is in none of the given archives and folders; add it, or name its archive with --with [asset-missing]
  [1]

A LOD needs no collision, and a timed object's day and night versions share theirs.

  $ rows tobj '18703, sign_dy, generic, 100, 0, 6, 20' '18704, sign_nt, generic, 100, 0, 20, 6' >> more.ide
  $ collision hut post sign_dy > all.col; collision post > some.col
  $ check data/a.ide more.ide --with all.col --from sa
  $ check data/a.ide more.ide --with some.col --from sa
  data/a.ide:2: error: hut has no entry in the given collision files; add one, or name its file with --with [asset-missing]
  more.ide:6: error: sign_dy has no entry in the given collision files; add one, or name its file with --with [asset-missing]
  more.ide:7: error: sign_nt has no entry in the given collision files; add one, or name its file with --with [asset-missing]
  [1]

In a whole SA install, a LOD that has lost its child needs collision of its own.

  $ mkdir models; cp all.img models/gta3.img; archive > models/gta_int.img; cp all.col models
  $ level gta.dat 'IDE data\a.ide' 'COLFILE 0 models\all.col' 'IPL data\a.ipl'
  $ rows inst '18701, lodhut, 0, 0, 0, 5, 0, 0, 0, 1, -1' > data/a.ipl; check data/gta.dat
  data/a.ipl:2: error: lodhut has neither a placement that links to it as its LOD nor collision of its own; link or remove it [asset-missing]
  [1]

What was left out. With the install's archives gone, a missing file proves nothing.

  $ unchecked() { gtamap check "$@" 2>&1 | grep -F '[unchecked]'; }
  $ rm models/gta3.img models/gta_int.img; check data/gta.dat
  data/a.ipl:2: warning: no placement links to lodhut, so it needs collision of its own or the game crashes; link or remove it [lod-unpaired]
  $ unchecked data/gta.dat
  gtamap: note: fixed and movable placements were counted as one pool; add object.dat with --with to tell them apart [unchecked]
  gtamap: note: not checked for missing models, textures and collision: some of the level's IMG and COL files are not there [unchecked]
  $ unchecked data/a.ide --from sa
  gtamap: note: ids and limits were checked without the game's own map; add its level file with --with [unchecked]
  gtamap: note: not checked: models, textures, collision; add the IMG and COL files with --with [unchecked]
  $ unchecked data/a.ide --with all.img --from sa
  gtamap: note: ids and limits were checked without the game's own map; add its level file with --with [unchecked]
  gtamap: note: not checked: collision; add the IMG and COL files with --with [unchecked]
  $ unchecked data/a.ide --with all.img --with all.col --from sa
  gtamap: note: ids and limits were checked without the game's own map; add its level file with --with [unchecked]
  $ unchecked data/vc.ipl --with data/vc.ide --from lcs
  gtamap: note: not checked, because they are not known for lcs: the limits on placements and zones, and the world's edge [unchecked]
  $ rows objs 'hut, huts, 100, 0' > iv.ide; unchecked iv.ide --from iv
  gtamap: note: not checked, because they are not known for iv: the engine's limits, the longest names and the world's edge [unchecked]
