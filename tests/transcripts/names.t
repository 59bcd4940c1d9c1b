A placement's name and id in exports and imports.

  $ gtamap convert fixtures/sa -o sa.json
  $ edit() { jq "$1" "${2:-sa.json}" > edited.json; gtamap convert edited.json -o out/ "${@:3}" && gtamap diff fixtures/sa out; }

A binary placement has the name of its definition.

  $ jq -c '.ipl.inst[] | select(.file == "hills_stream0.ipl") | [.id, .model]' sa.json
  [5001,"hl_barn"]
  [5004,"hl_fence"]
  $ gtamap convert fixtures/sa/hills_stream0.ipl --to json | jq -c '.ipl.inst[0] | [.id, .model]'
  [5001,null]

An edited name decides, in text and binary rows.

  $ edit '(.ipl.inst[] | select(.model == "hl_pine").model) = "hl_windmill"'
  edited.json:243: note: model is now hl_windmill, so id changes from 5003 to 5007 [id-follows-name]
  edited.json:351: note: model is now hl_windmill, so id changes from 5003 to 5007 [id-follows-name]
  gtamap: 2 notes
  changed hills.ipl:4: inst hl_windmill: id 5003 -> 5007, model hl_pine -> hl_windmill
  changed hills_stream1.ipl:1: inst hl_windmill: id 5003 -> 5007, model hl_pine -> hl_windmill
  2 changed, 0 added, 0 removed.

A name that nothing defines changes nothing, and that is said; also if the definitions were there only at the export.

  $ edit '.ipl.inst[-1].model = "hl_pien"'
  edited.json:351: warning: model is hl_pien, but the game goes by the id 5003, which is hl_pine; no IDE here defines that name; did you mean hl_pine? [name-ignored]
  gtamap: 1 warning
  No changes.
  $ gtamap convert fixtures/sa/hills_stream1.ipl --with fixtures/sa/hills.ide -o stream.json
  $ gtamap convert stream.json | cmp - fixtures/sa/hills_stream1.ipl
  $ jq '.ipl.inst[0].model = "lamppost1"' stream.json | gtamap convert - -o /dev/null
  stdin:6: warning: model is now lamppost1, but the game goes by the id, which stays 5003; add that model's IDE with --with [name-ignored]
  gtamap: 1 warning

A new id, or a renamed definition, needs no word.

  $ edit '.ipl.inst[-1].id = 5007'
  changed hills_stream1.ipl:1: inst hl_windmill: id 5003 -> 5007, model hl_pine -> hl_windmill
  1 changed, 0 added, 0 removed.
  $ edit '(.. | objects | select(.model == "hl_windmill").model) = "mill"'
  changed hills.ide:12: anim mill: model hl_windmill -> mill
  changed hills.ipl:8: inst mill: model hl_windmill -> mill
  2 changed, 0 added, 0 removed.

Without a source, the id wins.

  $ gtamap convert fixtures/sa --no-source -o values.json
  $ edit '.ipl.inst[1].model = "hl_barn"' values.json
  edited.json:226: warning: model is hl_barn, but the game goes by the id 5003, which is hl_pine; remove the id to let the name decide [name-ignored]
  gtamap: 1 warning
  changed hills.ipl:3: inst hl_barn: model hl_pine -> hl_barn
  1 changed, 0 added, 0 removed.

A new row needs only one of the two.

  $ new() { echo '{"format": "gtamap/1", "game": "sa", "ipl": {"inst": ['"$1"']}}' | gtamap convert - --with fixtures/sa/hills.ide; }
  $ new '{"model": "hl_pine", "x": 1, "y": 2, "z": 3}, {"id": 5001, "x": 1, "y": 2, "z": 3}'
  inst
  5003, hl_pine, 0, 1, 2, 3, 0, 0, 0, 1, -1
  5001, hl_barn, 0, 1, 2, 3, 0, 0, 0, 1, -1
  end

JSON on one line says which record it means.

  $ new '{"model": "hl_pien", "x": 1, "y": 2, "z": 3}, {"id": 9, "x": 1, "y": 2, "z": 3}, {"id": 5001, "x": 1, "y": 2, "z": 3, "lod": "gone"}'
  stdin:1: error: ipl.inst[0]: id has no value, and no IDE here defines hl_pien; add one with --with; did you mean hl_pine? [missing-field]
  stdin:1: error: ipl.inst[1]: model has no value, and no IDE here defines the id 9; add one with --with [missing-field]
  stdin:1: error: ipl.inst[2]: lod is 'gone', but no row has that key; restore the LOD, or clear the lod of this row [bad-link]
      {"id": 5001, "x": 1, "y": 2, "z": 3, "lod": "gone"}
                                           ^^^^^^^^^^^^^
  gtamap: 3 errors
  [1]

So do later steps.

  $ echo '{"format": "gtamap/1", "game": "sa", "ipl": {"inst": [{"id": 1, "model": "a", "x": 0, "y": 0, "z": 0}, {"id": 1, "model": "a", "x": 2900, "y": 0, "z": 0}]}}' |
  >   gtamap convert - --move 200,0,0 -o /dev/null
  stdin:1: warning: ipl.inst[1]: after the move, x lies outside the world of sa, which runs from -3000 to 3000; move it inside, or widen the world with a limit adjuster [outside-world]
  gtamap: 1 warning

A table alone still tells which files are binary, and their names serve where text is wanted.

  $ gtamap convert fixtures/sa --to csv --section inst > inst.csv
  $ gtamap convert inst.csv --from sa -o table/ && head -c 4 table/hills_stream1.ipl && echo
  bnry
  $ gtamap convert stream.json --to text
  inst
  5003, hl_pine, 0, -420.1, -1399.9, 26, 0, 0, 0, 1, -1
  end
