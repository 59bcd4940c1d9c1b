diff goes by value.

  $ gtamap convert fixtures/sa -o sa.json
  $ changes() { jq "$1" sa.json | gtamap diff fixtures/sa - "${@:2}"; }

Order, letter case, the sign of a quaternion, a whole turn and a drift below the tolerance are no change.

  $ changes '.ipl.inst |= reverse | .ide.objs[0].txd |= ascii_upcase | .ipl.occl[0].angle += 360 | .ipl.inst[].z += 0.0005
  >   | (.ipl.inst[] | .rot_x, .rot_y, .rot_z, .rot_w) *= -1' --strict
  No changes.
  $ changes '.ipl.inst[].z += 0.3' --tolerance 0.5
  No changes.

Each kind of change. A renumbered model and a renamed zone are still the same rows.

  $ changes '.ide.objs[0] += {id: 6000, flags: []} | .ipl.inst[0].lod = null | .ipl.inst[4].x += 900 | del(.ipl.enex[0])
  >   | .ipl.zone[0].name = "NEW" | .ipl.pick += [{pickup: 5, x: 1, y: 2, z: 3}]' --strict
  changed hills.ide:2: objs hl_barn: id 5001 -> 6000, flags DRAW_LAST|DISABLE_BACKFACE_CULLING -> 0
  changed hills.ipl:3: inst hl_barn: lod row 2 lod_barn -> none
  changed hills.ipl:8: inst hl_windmill: x -350 -> 550
  changed hills.zon:2: zone NEW: name HILLS1 -> NEW
  added   hills.ipl:26: pick at 1, 2
  removed hills.ipl:22: enex BARN at -380, -1428
  4 changed, 1 added, 1 removed.
  gtamap: error: --strict refuses the difference between the maps [strict]
  gtamap: 1 error
  [3]
  $ changes '.ipl.inst[4].x += 1 | del(.ipl.pick[0])' --to json
  {
    "format": "gtamap-diff/1",
    "game": "sa",
    "changes": [
      {"change": "changed", "section": "ipl.inst", "fields": ["x"], "old": {"file": "hills.ipl", "line": 8, "key": "hl_windmill@hills:4", "id": 5007, "model": "hl_windmill", "interior": 13, "flags": ["UNDERWATER"], "x": -350, "y": -1400, "z": 30, "rot_x": 0.2931525, "rot_y": -0.2459842, "rot_z": 0.5938583, "rot_w": 0.7077328, "lod": null}, "new": {"file": "hills.ipl", "line": 8, "key": "hl_windmill@hills:4", "id": 5007, "model": "hl_windmill", "interior": 13, "flags": ["UNDERWATER"], "x": -349, "y": -1400, "z": 30, "rot_x": 0.2931525, "rot_y": -0.2459842, "rot_z": 0.5938583, "rot_w": 0.7077328, "lod": null}},
      {"change": "removed", "section": "ipl.pick", "old": {"file": "hills.ipl", "line": 26, "pickup": 18, "x": -376, "y": -1436, "z": 25}}
    ]
  }
  $ changes '.ipl.inst[4].x += 1 | del(.ipl.pick[0])' --section pick
  removed hills.ipl:26: pick at -376, -1436
  0 changed, 0 added, 1 removed.

The picture has a layer for each.

  $ changes '.ipl.inst[4].x += 9 | del(.ipl.enex[0]) | .ipl.pick += [{pickup: 5, x: 1, y: 2, z: 3}]' --to svg | grep -o '<g id="[a-z]*" class'
  <g id="map" class
  <g id="moved" class
  <g id="changed" class
  <g id="removed" class
  <g id="added" class
  <g id="world" class

A group is one row, and a row that cannot be read is compared as text.

  $ gtamap convert fixtures/vc/beach.ipl --from vc --to json | jq '.ipl.path[0].nodes[1].width = 9' | gtamap diff fixtures/vc/beach.ipl -
  changed beach.ipl:17: path: nodes
  1 changed, 0 added, 0 removed.
  $ printf 'inst\n1, a, oops\nend\n' > old.ipl; printf 'inst\n1,  A,oops # the same\n2, b\nend\n' > new.ipl
  $ gtamap diff old.ipl new.ipl --from sa --to json 2>/dev/null | jq -c '.changes[]'
  {"change":"added","section":"ipl.inst","new":{"file":"new.ipl","line":3,"unparsed":"2, b"}}

A long list is cut short.

  $ for x in $(seq 12); do echo "1, a, 0, $x, 0, 0, 0, 0, 0, 1, -1"; done | sed '1i inst' | sed '$a end' > many.ipl
  $ gtamap diff many.ipl /dev/null | tail -n 3
  removed many.ipl:11: inst a at 10, 0
  removed 2 more in ipl.inst; -o FILE lists them all
  0 changed, 0 added, 12 removed.
  $ gtamap diff many.ipl /dev/null -o all.txt && grep -c '^removed many.ipl' all.txt
  12

Mistakes.

  $ gtamap diff many.ipl
  gtamap: error: diff takes two maps, the old one and the new one [usage]
  gtamap: 1 error
  [2]
  $ gtamap diff fixtures/sa fixtures/iv 2>&1 | grep error:
  gtamap: error: the old map is of sa and the new one of iv; port one first, or name the game of both with --from [usage]
  $ gtamap diff missing.ipl many.ipl
  missing.ipl: error: cannot read it: No such file or directory [read-failed]
  gtamap: 1 error
  [4]
  $ gtamap diff many.ipl many.ipl --to csv
  gtamap: error: a diff is written as text, json or svg, not as csv [usage]
  gtamap: 1 error
  [2]
  $ cp many.ipl many.txt; gtamap diff many.txt many.ipl -o many.txt
  many.txt: error: the output would replace this input; choose another -o, or add --force [input-replaced]
  gtamap: 1 error
  [2]

The report comes with the result or not at all, and has the diagnostics of both maps.

  $ gtamap diff many.ipl many.ipl -o both.json --report both.json; ls both.json
  both.json: error: the report would replace the result; give --report a file of its own [input-replaced]
  gtamap: 1 error
  ls: cannot access 'both.json': No such file or directory
  [2]
  $ printf 'inst\n700, hut, 0, 1, 2, 3, 0, 0, 0, 1, -1\nbroken\nend\n' > before.ipl; grep -v broken before.ipl > after.ipl
  $ gtamap diff before.ipl after.ipl --from sa --strict --report - -o changes.txt 2> /dev/null | jq -c '.diagnostics[] | [.file, .code]'
  ["before.ipl","row-unparsed"]
  [null,"strict"]
