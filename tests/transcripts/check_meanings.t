Rows that can be read, but do not mean what their author thinks, and how findings are shown.

  $ check() { gtamap check "$@" 2>&1 | grep -E '(error|warning): '; return "${PIPESTATUS[0]}"; }
  $ rows() { printf '%s\n' "$@" end; }
  $ at() { echo "$1, $2, 0, $3, 0, 5, ${5:-0, 0, 0, 1}, ${4:--1}"; }
  $ car() { echo "$1, car$1, cars, $2, CAR, CAR, null, $3, 10, 0, 0, -1, 0.7, 0.7, 0"; }

Words that the game does not know, or not in that letter case.

  $ { rows cars "$(car 400 car normal)" "$(car 401 truck Taxi)" "$(car 402 car delivery)"
  >   rows peds '7, man, man, EMERGENCY, STAT_COP, man, 0, 0, null, 1, 4, PED_TYPE_GNG, VOICE_A, VOICE_A'; } > words.ide
  $ gtamap check words.ide --from sa --report - 2>/dev/null | jq -r '.diagnostics[] | select(.code == "unknown-word") | "\(.line): \(.message)"'
  3: sa knows no type truck; did you mean mtruck?
  3: sa knows no class Taxi; did you mean taxi?
  4: sa knows no class delivery; use one of ignore, normal, poorfamily, richfamily, executive, worker, big, taxi, moped, motorbike, leisureboat, workerboat, bicycle
  7: sa knows no ped_type EMERGENCY; use one of CIVMALE, CIVFEMALE, COP, CRIMINAL, FIREMAN, PROSTITUTE, SPECIAL, PLAYER1, PLAYER2, PLAYER_NETWORK, PLAYER_UNUSED, MEDIC, DEALER, BUM, GANG1, GANG2, GANG3, GANG4, GANG5, GANG6, GANG7, GANG8, GANG9, GANG10, MISSION1, MISSION2, MISSION3, MISSION4, MISSION5, MISSION6, MISSION7, MISSION8
  7: sa knows no voice_type PED_TYPE_GNG; did you mean PED_TYPE_GANG?
  $ rows peds '7, man, man, EMERGENCY, STAT_COP, man, 0, null, 1, 4' '8, doc, doc, MEDIC, STAT_COP, man, 0, null, 1, 4' > vc.ide
  $ check vc.ide --from vc
  vc.ide:3: warning: vc knows no ped_type MEDIC; use one of CIVMALE, CIVFEMALE, COP, CRIMINAL, FIREMAN, PROSTITUTE, SPECIAL, PLAYER1, PLAYER2, PLAYER3, PLAYER4, EMERGENCY, GANG1, GANG2, GANG3, GANG4, GANG5, GANG6, GANG7, GANG8, GANG9 [unknown-word]

An id of the wrong kind, once for each model.

  $ { rows objs '18700, villa1, villa, 200, 0' '18701, LODla1, villa, 1500, 0' '18702, LOD_villa1, villa, 1500, 0'; rows cars "$(car 400 car normal)"; } > a.ide
  $ { rows inst "$(at 400 car400 0)" "$(at 400 car400 9)"
  >   rows cars '0, 0, 5, 0, 18700, -1, -1, 0, 0, 0, 0, 0' '0, 0, 5, 0, 400, -1, -1, 0, 0, 0, 0, 0'; } > a.ipl
  $ check a.ide a.ipl
  a.ipl:2: warning: id 400 is car400, of the section cars, but a placement needs an object (here and in 1 more row); correct the id [wrong-kind]
  a.ipl:6: warning: id 18700 is villa1, of the section objs, but a parked car needs a vehicle, or -1 for any; correct the id [wrong-kind]
  $ rows cars '130, van, van, car, VAN, VAN, null, worker, 10, 7, 0, 7, 0.7' >> vc.ide; check vc.ide --from vc --allow unknown-word
  vc.ide:6: warning: id 7 is man, of the section peds, but a wheel must be an object; correct the id [wrong-kind]

A LOD beside its object needs a link. One that is far away, or linked, is no such case.

  $ sa() { rows inst "$@" > a.ipl; check a.ide a.ipl $with; }
  $ sa "$(at 18700 villa1 9)" "$(at 18701 LODla1 11)"
  a.ipl:2: warning: LODla1 stands beside it at a.ipl:3, but nothing links to that, so both are drawn; set lod to 1 [lod-unpaired]
  $ sa "$(at 18702 LOD_villa1 -1)" "$(at 18700 villa1 1)"
  a.ipl:3: warning: LOD_villa1 stands beside it at a.ipl:2, but nothing links to that, so both are drawn; set lod to 0 [lod-unpaired]
  $ sa "$(at 18700 villa1 9)" "$(at 18701 LODla1 90)"
  $ sa "$(at 18700 villa1 9 2)" "$(at 18700 villa1 12)" "$(at 18701 LODla1 9)"

Without a child, it needs collision of its own.

  $ collision() { python3 -c 'import struct, sys
  > for name in sys.argv[1:]:
  >     sys.stdout.buffer.write(struct.pack("<4sI22sH10f", b"COL2", 64, name.encode(), 0, *[1] * 10))' "$@"; }
  $ collision villa1 > some.col; collision villa1 LODla1 > all.col
  $ with='--with some.col' sa "$(at 18701 LODla1 9)"
  a.ipl:2: error: LODla1 has neither a placement that links to it as its LOD nor collision of its own; link or remove it, or add the streams that link to it [asset-missing]
  [1]
  $ with='--with all.col' sa "$(at 18701 LODla1 9)"

Degrees in a quaternion get the quaternion as their cure, which then passes.

  $ sa "$(at 18700 villa1 0 -1 '0, 0, 90, 1')" "$(at 18700 villa1 0 -1 '0, 0, 0, 90')" "$(at 18700 villa1 0 -1 '-1, 0, 0, 60')"
  a.ipl:3: error: rot_w is 90, which looks like degrees, but the four numbers are a quaternion; for that turn, write 0, 0, -0.707107, 0.707107 [bad-rotation]
  a.ipl:4: error: rot_w is 60, which looks like degrees, but the four numbers are a quaternion; for that turn, write 0.5, 0, 0, 0.866025 [bad-rotation]
  a.ipl:2: warning: rot_z is 90, which looks like degrees, but the four numbers are a quaternion; for that turn, write 0, 0, -0.707107, 0.707107 [rotation-length]
  [1]
  $ sa "$(at 18700 villa1 0 -1 '0, 0, -0.707107, 0.707107')"

An id that is defined twice draws no hint to use it.

  $ rows objs '18700, shed, sheds, 100, 0' > b.ide; with=b.ide sa "$(at 18700 villa1 0)" "$(at 18799 villa1 0)"
  b.ide:2: error: id 18700 is defined here as shed, and at a.ide:2 as villa1; give one of them a free id [duplicate-id]
  a.ipl:3: warning: these files do not define id 18799; if it is one of the game's, add those with --with [unknown-model]
  [1]

Errors come first. `--allow` hides a code, but never an error, and the report still has it.

  $ rows inst "$(at 18700 hut 0)" "$(at 18700 hut 9)" "$(at 18799 gone 0)" "$(at 18799 gone 9)" > a.ipl
  $ check a.ipl --with a.ide
  a.ipl:4: error: no IDE defines id 18799 (here and in 1 more row); correct it, or add the IDE that does [undefined-model]
  a.ipl:2: warning: the row says hut, but id 18700 is villa1, which the game will place (here and in 1 more row); correct the id or the name [name-mismatch]
  [1]
  $ gtamap check a.ipl --with a.ide --allow name-mismatch --allow undefined-model --allow unchecked --report report.json
  a.ipl:4: error: no IDE defines id 18799 (here and in 1 more row); correct it, or add the IDE that does [undefined-model]
      18799, gone, 0, 0, 0, 5, 0, 0, 0, 1, -1
      ^^^^^
  gtamap: 1 error, 2 allowed
  [1]
  $ grep -c name-mismatch report.json
  1
