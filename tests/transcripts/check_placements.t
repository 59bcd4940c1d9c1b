The rules for placements and their LOD links.

`check` shows only errors and warnings, and `rows` writes a section.

  $ check() { gtamap check "$@" 2>&1 | grep -E '(error|warning): '; return "${PIPESTATUS[0]}"; }
  $ rows() { printf '%s\n' "$@" end; }
  $ rows objs '18700, hut, huts, 100, 0' '18701, lodhut, huts, 900, 0' > huts.ide
  $ sa() { rows inst "$@" > a.ipl; check a.ipl --with huts.ide --from sa; }
  $ hut() { echo "18700, hut, 0, 0, 0, 5, 0, 0, 0, 1, $1"; }
  $ lod() { echo "18701, lodhut, 0, $1, 0, 5, 0, 0, 0, 1, ${2:--1}"; }
  $ sa "$(hut 1)" "$(lod 0)"

An undefined id is an error where the rest of the game is known, with the id of that name as a suggestion.

  $ sa '18799, hut, 0, 0, 0, 5, 0, 0, 0, 1, -1' '18798, shed, 0, 0, 0, 5, 0, 0, 0, 1, -1'
  a.ipl:2: error: no IDE defines id 18799; did you mean 18700, the id of hut? [undefined-model]
  a.ipl:3: error: no IDE defines id 18798; correct it, or add the IDE that does [undefined-model]
  [1]
  $ gtamap convert a.ipl --from sa --to binary -o binary.ipl; check binary.ipl --with huts.ide
  binary.ipl:1: error: no IDE defines id 18799; correct it, or add the IDE that does [undefined-model]
  binary.ipl:2: error: no IDE defines id 18798; correct it, or add the IDE that does [undefined-model]
  [1]

Otherwise it may be a stock one, and gets one warning.

  $ rows inst '700, tree, 0, 0, 0, 5, 0, 0, 0, 1, -1' '700, tree, 0, 9, 0, 5, 0, 0, 0, 1, -1' > trees.ipl
  $ check trees.ipl huts.ide --from sa
  trees.ipl:2: warning: these files do not define id 700; if it is one of the game's, add those with --with [unknown-model]

A definition that cannot be read is not reported again at each placement.

  $ rows objs '700, tree, trees, far, 0' > trees.ide; check trees.ide trees.ipl --with huts.ide --from sa
  trees.ide:2: error: cannot read this row: draw_distance is 'far', but must be a number [row-unparsed]
  [1]

A parked car's id of -1 is any car, and an undefined one is only a warning.

  $ rows cars '0, 0, 5, 0, -1, -1, -1, 0, 0, 0, 0, 0' '0, 0, 5, 0, 400, -1, -1, 0, 0, 0, 0, 0' > parked.ipl
  $ check parked.ipl --with huts.ide --from sa
  parked.ipl:3: warning: no IDE defines id 400; correct it, or add the IDE that does [unknown-model]

IV goes by name. An interior's name and an unrecovered hash are in order.

  $ { rows objs 'hut, huts, 100, 0'; rows mlo 'vault, 0, 0, 0, 0, 100, -1, -1' mloend; } > iv.ide
  $ rows inst "$(printf '%s, 384, 0, 0, 5, 0, 0, 0, 1, -1, -1\n' hut vault hash:12345 shed)" > iv.ipl
  $ check iv.ipl --with iv.ide --from iv
  iv.ipl:5: error: no IDE defines model shed; correct it, or add the IDE that does [undefined-model]
  [1]

The game ignores a placement's name, but reads it into a buffer.

  $ sa '18700, a23456789012345678901234, 0, 0, 0, 5, 0, 0, 0, 1, -1' | grep error
  a.ipl:2: error: model a23456789012345678901234 has 24 characters, but sa has room for 23; shorten it [name-too-long]
  $ sa '18700, HUT, 0, 0, 0, 5, 0, 0, 0, 1, -1' '18701, hut, 0, 0, 0, 5, 0, 0, 0, 1, -1'
  a.ipl:3: warning: the row says hut, but id 18701 is lodhut, which the game will place; did you mean 18700, the id of hut? [name-mismatch]
  a.ipl:2: warning: lodhut stands beside it at a.ipl:3, but nothing links to that, so both are drawn; set lod to 1 [lod-unpaired]

Rotations. The game reads 1.00000001 as the float 1.

  $ turned() { for quaternion; do echo "18700, hut, 0, 0, 0, 5, $quaternion, -1"; done; }
  $ sa "$(turned '0, 0, 0.71, 0.71' '0, 0, 0, -1' '0, 0, 0, 1.00000001')"
  $ sa "$(turned '0, 0, 0, 0' '0, 0, 0, 1.0001' '0, 0, 0.5, 0.5')"
  a.ipl:2: error: the rotation is zero; no rotation is 0, 0, 0, 1 [bad-rotation]
  a.ipl:3: error: rot_w is 1.0001; it must lie between -1 and 1 [bad-rotation]
  a.ipl:4: warning: the rotation has length 0.707107 instead of 1; divide its four numbers by that [rotation-length]
  [1]

SA keeps a large tilt, and a small one only with KEEP_TILT and two numbers that are not 0. VC keeps any.

  $ sa "$(turned '0.1, 0, 0, 0.995' '0.001, 0, 0, 1')" '18700, hut, 512, 0, 0, 5, 0.03, 0.001, 0, 0.9995, -1'
  $ sa "$(turned '0.03, 0.001, 0, 0.9995')" '18700, hut, 512, 0, 0, 5, 0.03, 0, 0, 0.9995, -1'
  a.ipl:2: warning: sa drops this tilt of 3.4 degrees; to keep it, set KEEP_TILT (512 in the interior column) [tilt-ignored]
  a.ipl:3: warning: sa drops this tilt of 3.4 degrees; to keep it, give rot_y a tiny value, such as 0.0001 [tilt-ignored]
  $ rows objs '5000, hut, huts, 1, 100, 0' > vc.ide
  $ rows inst '5000, hut, 0, 0, 0, 5, 1, 1, 1, 0.03, 0, 0, 0.9995' > vc.ipl; check vc.ide vc.ipl --from vc

A stream gets one warning for all its tilts.

  $ rows inst "$(turned '0.03, 0, 0, 0.9995' '0, 0.03, 0, 0.9995' '0, 0, 0, 1')" > a_stream0.ipl
  $ check a_stream0.ipl huts.ide --from sa
  a_stream0.ipl:2: warning: sa drops this tilt of 3.4 degrees, and 1 more in this stream; to keep it, set KEEP_TILT (512 in the interior column) and give rot_y a tiny value, such as 0.0001 [tilt-ignored]

A binary IPL can hold numbers that are not finite.

  $ rows inst "$(hut -1)" "$(hut -1)" > a.ipl; gtamap convert a.ipl --from sa --to binary -o nan.ipl
  $ for at in 76 140; do printf '\0\0\300\177' | dd of=nan.ipl bs=1 seek=$at conv=notrunc status=none; done
  $ check nan.ipl --with huts.ide
  nan.ipl:1: error: cannot read this record: x is not a number [row-unparsed]
  nan.ipl:2: error: cannot read this record: rot_w is not a number [row-unparsed]
  [1]

Each game has its own world. A zone may overhang the edge; a path is reported once, at its header.

  $ sa "$(lod 3000)" "$(lod -3000.5)"
  a.ipl:3: warning: world: 1 placement lies beyond its edge, where the game misplaces them; move them, or install a limit adjuster and pass --limit world=WIDTH [soft-limit]
  a.ipl:3: warning: x lies outside the world of sa, which runs from -3000 to 3000; move it inside, or widen the world with a limit adjuster [outside-world]
  $ rows inst '5000, hut, 0, -2300, 0, 5, 1, 1, 1, 0, 0, 0, 1' '5000, hut, 0, 1700, 0, 5, 1, 1, 1, 0, 0, 0, 1' > vc.ipl
  $ check vc.ide vc.ipl --from vc
  vc.ipl:3: error: world: 1 placement lies beyond its edge, which corrupts the game's memory; move or remove them [limit]
  vc.ipl:3: warning: x lies outside the world of vc, which runs from -2400 to 1600; move it inside [outside-world]
  [1]
  $ rows zone 'OVER, 0, 0, 0, 0, 10, 2500, 10, 1' 'OUT, 0, 0, 2100, 0, 10, 2500, 10, 1' > vc.zon; check vc.zon --from vc
  vc.zon:3: warning: min_y lies outside the world of vc, which runs from -2000 to 2000; move it inside [outside-world]
  $ path() { rows path '1, -1' "$(for _ in {1..12}; do echo "$1, -1, 0, $2, 0, 0, 2, 1, 1, 0, 0, 1"; done)"; }
  $ { path 2 25600; path 0 32000; path 2 32000; } > paths.ipl; check paths.ipl --from vc
  paths.ipl:32: warning: x lies outside the world of vc, which runs from -2400 to 1600; move it inside [outside-world]

SA reads nothing after a path row.

  $ { rows inst "$(hut -1)"; path 2 0; } > a.ipl; check a.ipl huts.ide --from sa
  $ { path 2 0; rows inst "$(hut -1)"; } > a.ipl; check a.ipl huts.ide --from sa
  a.ipl:2: warning: sa stops reading the file at this path row, and misses 1 row of other sections; remove the paths [path-ends-file]

LOD indices: out of range, the row itself, and a circle, which is reported once. A chain is in order.

  $ sa "$(hut 3)" "$(hut -2)" "$(hut 2)"
  a.ipl:2: error: lod is 3, but a.ipl has 3 inst rows, counted from 0; write the LOD's row, or -1 for none [bad-lod]
  a.ipl:3: error: lod is -2, but a.ipl has 3 inst rows, counted from 0; write the LOD's row, or -1 for none [bad-lod]
  a.ipl:4: error: the row is its own LOD; write -1 for none [bad-lod]
  [1]
  $ sa "$(hut 1)" "$(lod 0 2)" "$(lod 0 1)"
  a.ipl:3: error: its LOD at a.ipl:4 leads back to this row; write -1 for the most distant model [bad-lod]
  [1]
  $ sa "$(hut 1)" "$(lod 0 2)" "$(lod 0)"
  $ rows inst 'hut, 384, 0, 0, 5, 0, 0, 0, 1, 1, -1' > iv.ipl; check iv.ipl iv.ide --from iv
  iv.ipl:2: error: lod is 1, but iv.ipl has 1 inst row, counted from 0; write the LOD's row, or -1 for none [bad-lod]
  [1]

A LOD lies within 20 units, and a shared one is only a note.

  $ sa "$(hut 1)" "$(lod 20)"
  $ sa "$(hut 1)" "$(lod 20.5)"
  a.ipl:2: warning: its LOD at a.ipl:3 is 20.5 units away, not within 20; if rows were added or deleted, correct the index [lod-far]
  $ sa "$(hut 2)" "$(hut 2)" "$(lod 0)"
  $ gtamap check a.ipl huts.ide --from sa 2>&1 | grep -F '[lod-shared]'
  a.ipl:3: note: the placement at a.ipl:2 has the same LOD [lod-shared]

A link to a row that cannot be read adds nothing to that row's error.

  $ sa "$(hut 1)" '18701, lodhut, 0, 0,5, 0, 5, 0, 0, 0, 1, -1'
  a.ipl:3: error: cannot read this row: it seems to have decimal commas, which split each number in two; write points [row-unparsed]
  [1]

A stream counts in its parent, on whichever side of --with the two are.

  $ rows inst "$(lod 0)" > town.ipl
  $ rows inst "$(hut 0)" "$(hut 1)" > town_stream0.ipl
  $ check town.ipl town_stream0.ipl huts.ide --from sa
  town_stream0.ipl:3: error: lod is 1, but town.ipl has 1 inst row, counted from 0; write the LOD's row, or -1 for none [bad-lod]
  [1]
  $ check town_stream0.ipl huts.ide --with town.ipl --from sa
  town_stream0.ipl:3: error: lod is 1, but town.ipl has 1 inst row, counted from 0; write the LOD's row, or -1 for none [bad-lod]
  [1]
  $ check town.ipl huts.ide --with town_stream0.ipl --from sa
  town_stream0.ipl:3: error: lod is 1, but town.ipl has 1 inst row, counted from 0; write the LOD's row, or -1 for none [bad-lod]
  [1]

Without its parent it cannot be checked, unless a level file shows that there is none.

  $ gtamap check town_stream0.ipl --with huts.ide --from sa 2>&1 | grep -F '[unchecked]' | grep stream0
  town_stream0.ipl: note: its LOD indices count in a parent IPL that was not given; add that with --with [unchecked]
  $ mkdir -p game/data; cp huts.ide game/data; echo 'IDE data\huts.ide' > game/data/gta.dat
  $ check town_stream0.ipl --with game/data/gta.dat
  town_stream0.ipl:2: error: lod is 0, but the game loads no parent IPL for this file; add the parent, or write -1 [bad-lod]
  town_stream0.ipl:3: error: lod is 1, but the game loads no parent IPL for this file; add the parent, or write -1 [bad-lod]
  [1]
