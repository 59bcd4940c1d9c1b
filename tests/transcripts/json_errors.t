Every bad value comes in one run, with its line in the JSON and its field, and nothing is written.

  $ cat > bad.json <<'END'
  > {"format": "gtamap/1", "game": "sa", "ide": {"objs": [
  >   {"id": 1.5, "model": "a", "txd": "t", "draw_distance": 100},
  >   {"id": 2, "model": "a b", "txd": "t", "draw_distance": 100},
  >   {"id": 3, "model": "a,b", "txd": "t", "draw_distance": 100},
  >   {"id": 4, "model": "a#b", "txd": "t", "draw_distance": 100},
  >   {"id": 5, "model": "a\nend", "txd": "t", "draw_distance": 100},
  >   {"id": 6, "model": "a", "txd": "t", "draw_distance": "far"},
  >   {"id": 7, "model": "a", "txd": "t", "draw_distance": 100, "flag": []},
  >   {"id": 8, "model": "a", "txd": "t", "draw_distance": 100, "flags": ["DRAW_LSAT"]},
  >   {"id": 9, "model": "a", "txd": "t", "draw_distance": 100, "flags": ["IS_SUBWAY"]},
  >   {"id": 10, "model": "a", "draw_distance": 100},
  >   {"id": 11, "model": "a", "txd": "t", "draw_distance": 1e300}
  > ]}}
  > END
  $ gtamap convert bad.json -o bad.ide --report report.json 2> /dev/null
  [1]
  $ test ! -e bad.ide
  $ jq -r '.diagnostics[] | "\(.file):\(.line) \(.code): \(.message)"' report.json
  bad.json:2 bad-value: id is 1.5: it must be a whole number
  bad.json:3 bad-value: model is 'a b': the game takes a space or a comma for the end of a field
  bad.json:4 bad-value: model is 'a,b': the game takes a space or a comma for the end of a field
  bad.json:5 bad-value: model is 'a#b': it holds a character that starts a comment or ends the file
  bad.json:6 bad-value: model is 'a?end': a line break would start a new row
  bad.json:7 bad-value: draw_distance is 'far': it must be a number, without quotes
  bad.json:8 unknown-field: objs of sa has no field flag; did you mean flags?
  bad.json:9 bad-value: flags: sa has no flag DRAW_LSAT; did you mean DRAW_LAST?
  bad.json:10 bad-value: flags: IS_SUBWAY is a flag of iii, but not of sa
  bad.json:11 missing-field: txd has no value, and there is no default for it
  bad.json:12 bad-value: draw_distance is 1e+300: the game cannot hold so large a number

Documents of the wrong shape.

  $ try() { printf '%s\n' "$1" > doc.json; gtamap convert doc.json 2>&1 | grep error:; }
  $ try '{"game": "sa"}'
  doc.json:1: error: the document has no format; add "format": "gtamap/1" [unknown-format]
  $ try '{"format": "gtamap/2", "game": "sa"}'
  doc.json:1: error: format is 'gtamap/2', but this gtamap reads gtamap/1; a newer one may read it [unknown-format]
  $ try '{"format": "gtamap/1", "game": "vice"}'
  doc.json:1: error: game is 'vice', but must be iii, vc, sa, lcs or iv [bad-value]
  $ try '{"format": "gtamap/1", "game": "sa", "ide": {"obj": []}}'
  doc.json:1: error: sa has no section ide.obj; did you mean objs? [unknown-field]
  $ try '{"format": "gtamap/1", "game": "sa", "ide": {"objs": {}}}'
  doc.json:1: error: objs must be an array [bad-json]
  $ try '{"format": "gtamap/1", "game": "sa", "ide": {"objs": [{"id": 1, "id": 2}]}}'
  doc.json:1: error: ide.objs[0]: a record is not valid JSON: duplicate object key near '"id"' [bad-json]
  $ try '{"format": "gtamap/1", "game": "sa", "ide": {"objs": [{"id": 1,}]}}'
  doc.json:1: error: ide.objs[0]: a record is not valid JSON: string or '}' expected near '}' [bad-json]
  $ try '{"format": "gtamap/1", "game": "sa"} {}'
  doc.json:1: error: the JSON has '{' where the end of the document is due [bad-json]

A record that is no JSON costs only itself: those after it are still read, and keep their lines.

  $ cat > mixed.json <<'END'
  > {"format": "gtamap/1", "game": "sa", "ide": {"objs": [
  >   {"id": 1, "model": "a",
  >    "txd": "t", "draw_distance": 100},
  >   {"id": 2,
  >    "model": tru, "txd": "]"},
  >   [3,
  >    4], 5,
  >   {"id": 6, "model": "a", "draw_distance": 100}
  > ]}}
  > END
  $ gtamap convert mixed.json 2>&1 | grep error:
  mixed.json:5: error: a record is not valid JSON: invalid token near 'tru' [bad-json]
  mixed.json:6: error: a record must be a JSON object [bad-json]
  mixed.json:7: error: a record must be a JSON object [bad-json]
  mixed.json:8: error: txd has no value, and there is no default for it [missing-field]

A NUL byte is refused wherever it stands, and never ends a list early.

  $ printf '{"format": "gtamap/1", "game": "sa", "ipl": {"inst": [\n{"id": 1\0, "x": 1\0, "flags": []}, {}]}}' > nul.json
  $ gtamap convert nul.json
  nul.json:2: error: the JSON holds a NUL byte; the file is damaged [bad-json]
  gtamap: 1 error
  [1]

No path leaves the output folder.

  $ for path in ../x.ide 'a\\..\\..\\x.ide' "$PWD/x.ide"; do
  >   echo '{"format": "gtamap/1", "game": "sa", "files": [{"path": "'"$path"'", "kind": "ide"}]}' |
  >     gtamap convert - -o out/ 2>&1 | grep -o '\[bad-path\]'
  > done
  [bad-path]
  [bad-path]
  [bad-path]
  $ test ! -e x.ide && test ! -e out

Extra fields must stay extra when the row is read again, and those of an export always do.

  $ printf 'lamp, 600, 4000, 0.99, 0.05, 50, 240, 1, 1, 1, 0, 7\n' > object.dat
  $ gtamap convert object.dat --from sa --to json --no-source 2> /dev/null > extra.json; gtamap convert extra.json | head -n 1
  lamp, 600, 4000, 0.99, 0.05, 50, 240, 1, 1, 1, 0, 7
  $ sed 's/"extra": "7"/"extra": "7, 8"/' extra.json | gtamap convert - 2>&1 | head -n 1
  stdin:6: error: extra is '7, 8': it would be read as one of the row's own columns [bad-value]

A bad value that goes on in the next line is marked up to the end of its first.

  $ printf '{"format": "gtamap/1", "game": "sa", "ide": {"objs": [\r\n{"id": 7, "model": "a", "txd": "b", "draw_distance": 9, "flags": ["NO",\r\n"IS_ROAD"]}]}}' |
  >   gtamap convert -
  stdin:2: error: flags: sa has no flag NO; `gtamap flags` lists the names [bad-value]
      {"id": 7, "model": "a", "txd": "b", "draw_distance": 9, "flags": ["NO",
                                                              ^^^^^^^^^^^^^^^
  gtamap: 1 error
  [1]

Brackets, quotes and backslashes in text end no record, wherever they stand.

  $ python3 - > odd.json <<'END'
  > import json
  > notes = ["x" * n + odd for n in range(20) for odd in ('"', '\\', '\\"', '}', '"]', '[{"', '""')]
  > rows = [{"_note": note, "id": 7, "model": "hut", "x": x, "y": 0, "z": 0} for x, note in enumerate(notes)]
  > print(json.dumps({"format": "gtamap/1", "game": "sa", "ipl": {"inst": rows}}))
  > END
  $ gtamap convert odd.json | grep -c hut
  140
