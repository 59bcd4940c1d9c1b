A script's edits reach the file, and nothing else does.

  $ gtamap convert fixtures/sa -o sa.json
  $ edit() {
  >   rm -rf out
  >   jq "$1" "${2:-sa}.json" | gtamap convert - -o out/ || return
  >   diff -r "fixtures/${2:-sa}" out | sed -n 's/^</-/p; s/^>/+/p; /^Binary/p; /^Only/p'
  > }

Respelled numbers and reordered keys are no edit.

  $ edit 'walk(if type == "object" then to_entries | reverse | from_entries else . end)'

One value changes one token; 25.70 keeps its spelling.

  $ edit '.ipl.inst[0].x += 0.1'
  - 5001, hl_barn, 0, -380.5, -1440.25, 25.70, 0, 0, -0.7071068, 0.7071068, 2
  + 5001, hl_barn, 0, -380.4, -1440.25, 25.70, 0, 0, -0.7071068, 0.7071068, 2

The area code and the flags share a column.

  $ edit '.ipl.inst[1] += {interior: 3, flags: ["KEEP_TILT", "underwater"]}'
  - 5003, hl_pine, 512, -402.125, -1421, 24.3, 0.02, 1e-006, -1.62921e-007, 0.9998, -1
  + 5003, hl_pine, 1539, -402.125, -1421, 24.3, 0.02, 1e-006, -1.62921e-007, 0.9998, -1

The layout follows the values.

  $ edit '.ide.objs[0].draw_distance = 2 | .ide.objs[1].draw_distance_2 = 900'
  - 5001, hl_barn, hills, 150, 2097156
  - 5002, lod_barn, hills_lod, 800, 0
  + 5001, hl_barn, hills, 1, 2, 2097156
  + 5002, lod_barn, hills_lod, 2, 800, 900, 0

Deleting a row renumbers the links, also those in a binary stream.

  $ edit 'del(.ipl.inst[1])' | grep -v '^-'
  + 5001, hl_barn, 0, -380.5, -1440.25, 25.70, 0, 0, -0.7071068, 0.7071068, 1
  Binary files fixtures/sa/hills_stream0.ipl and out/hills_stream0.ipl differ
  $ gtamap convert out/hills_stream0.ipl --to json | jq -c '[.ipl.inst[].lod]'
  [2,null]

Without its streams, the same edit is a warning.

  $ gtamap convert fixtures/sa/hills.ipl --to json | jq 'del(.ipl.inst[1])' | gtamap convert - > /dev/null
  hills.ipl: warning: rows changed their index; if the file has _stream children, convert them with it, or their LOD links break [streams-missing]
  gtamap: 1 warning

A link to a deleted or doubled key is an error that names both ends.

  $ edit 'del(.ipl.inst[2])'
  stdin:241: error: lod is 'lod_barn@hills:2', but no row has that key; restore the LOD, or clear the lod of hl_barn@hills:0 [bad-link]
              "lod": "lod_barn@hills:2"
              ^^^^^^^^^^^^^^^^^^^^^^^^^
  gtamap: 1 error
  [1]
  $ edit '.ipl.inst += [.ipl.inst[2]]'
  stdin:241: error: lod is 'lod_barn@hills:2', which is the key of both stdin:262 and stdin:368; give the copy a key of its own [bad-link]
              "lod": "lod_barn@hills:2"
              ^^^^^^^^^^^^^^^^^^^^^^^^^
  gtamap: 1 error
  [1]

A copied row keeps the spelling of the line that it came from.

  $ edit '.ipl.inst += [.ipl.inst[0] | .y = -1400]'
  + 5001, hl_barn, 0, -380.5, -1400, 25.70, 0, 0, -0.7071068, 0.7071068, 2

Deleted records go, and lines that never were records stay.

  $ gtamap convert fixtures/broken/rows.ide --from vc --to json 2> /dev/null | jq '.ide.objs = []' | gtamap convert - 2> /dev/null
  notes from the author
  objs
  3001, bc_hut01, beach, 1, far, 0
  end

Groups.

  $ gtamap convert fixtures/vc --from vc -o vc.json; gtamap convert fixtures/iv --from iv -o iv.json
  $ edit '.ipl.path[0].nodes[1].width = 4' vc
  - 	2, 2, 1, 8480.5, -17600, 176, 2, 1, 1, 0, 1, 0.5
  + 	2, 2, 1, 8480.5, -17600, 176, 4, 1, 1, 0, 1, 0.5
  $ edit '.ide.mlo[0].rooms[1] += {entity_count: 3, entities: [0, 1, 2]}' iv
  - 	hall, 2, 1, 5, 5, 3.5, -5, -5, 0, 0.5, 3744729013, 0
  - 	0, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  + 	hall, 3, 1, 5, 5, 3.5, -5, -5, 0, 0.5, 3744729013, 0
  + 	0, 1, 2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  $ edit 'del(.ide.mlo[1])' iv
  - pz_kiosk, 0, 0, 0, 1, 40, -1, -1
  - 	pz_bench, 0, 0, 0, 0, 0, 0, 1, 0, 384,
  - mloend

Angles are in MTA's convention, also at gimbal lock. Untouched ones keep their quaternion.

  $ gtamap convert fixtures/sa --euler -o sa.json
  $ jq -c '.ipl.inst[0, 4] | [.angle_x, .angle_y, .angle_z, .rot_w] | map(if . then round else . end)' sa.json
  [0,0,90,null]
  [-45,0,-80,null]
  $ edit .
  $ edit '.ipl.inst[0] += {angle_x: 90, angle_z: 90}'
  - 5001, hl_barn, 0, -380.5, -1440.25, 25.70, 0, 0, -0.7071068, 0.7071068, 2
  + 5001, hl_barn, 0, -380.5, -1440.25, 25.70, -0.5, -0.5, -0.5, 0.5, 2
  $ gtamap convert out/hills.ipl --euler --to json | jq -c '.ipl.inst[0] | [.angle_x, .angle_y, .angle_z]'
  [90,0,90]

A map from nothing.

  $ gtamap convert - <<'END'
  > {"format": "gtamap/1", "game": "vc", "ide": {
  >   "tobj": [{"id": 4001.0, "model": "neon", "txd": "town", "draw_distance": 80.25, "time_on": 20, "time_off": 6}],
  >   "objs": [{"id": 4000, "model": "hut", "txd": "town", "draw_distance": 299, "flags": ["DRAW_LAST"]}]}}
  > END
  objs
  4000, hut, town, 1, 299, 4
  end
  tobj
  4001, neon, town, 1, 80.25, 0, 20, 6
  end
