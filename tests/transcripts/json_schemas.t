The schemas, under a real validator.

  $ cat > validate.py <<'END'
  > import json, sys
  > from jsonschema import Draft202012Validator as Validator
  > schema = json.load(open(f"schemas/{sys.argv[1]}.json"))
  > Validator.check_schema(schema)
  > for name in sys.argv[2:]:
  >     errors = Validator(schema).iter_errors(json.load(open(name, encoding="utf-8")))
  >     print(name, *sorted({"/" + "/".join(map(str, error.absolute_path)) for error in errors}) or ["valid"])
  > END

Every fixture's export is valid, in every form.

  $ try() {
  >   gtamap convert "fixtures/$2" --from "$1" -o "$2.json" 2> /dev/null &&
  >   gtamap convert "fixtures/$2" --from "$1" --no-source -o "$2-values.json" 2> /dev/null &&
  >   gtamap convert "fixtures/$2" --from "$1" --euler -o "$2-angles.json" 2> /dev/null &&
  >   python3 validate.py "$1" "$2.json" "$2-values.json" "$2-angles.json" | paste -s -d ' ' -
  > }
  $ for game in iii vc sa lcs iv; do try $game $game; done; try vc typed; try vc broken
  iii.json valid iii-values.json valid iii-angles.json valid
  vc.json valid vc-values.json valid vc-angles.json valid
  sa.json valid sa-values.json valid sa-angles.json valid
  lcs.json valid lcs-values.json valid lcs-angles.json valid
  iv.json valid iv-values.json valid iv-angles.json valid
  typed.json valid typed-values.json valid typed-angles.json valid
  broken.json valid broken-values.json valid broken-angles.json valid

The schema and the importer refuse the same mistakes.

  $ spoil() {
  >   jq "$1" vc.json > bad.json
  >   echo "$(python3 validate.py vc bad.json), exit $(gtamap convert bad.json -o out/ 2> /dev/null; echo $?)"
  > }
  $ spoil '.format = "gtamap/2"'
  bad.json /format, exit 1
  $ spoil '.ide.objs[0].id = 1.5'
  bad.json /ide/objs/0/id, exit 1
  $ spoil '.ide.objs[0].model = "two words"'
  bad.json /ide/objs/0/model, exit 1
  $ spoil '.ide.objs[0].flags = ["IS_TREE"]'
  bad.json /ide/objs/0/flags, exit 1
  $ spoil 'del(.ide.objs[0].txd)'
  bad.json /ide/objs/0, exit 1
  $ spoil '.ide.objs[0].colour = 1'
  bad.json /ide/objs/0, exit 1
  $ spoil '.ide["2dfx"][0].type = 1'
  bad.json /ide/2dfx/0, exit 1
  $ spoil '.ipl.enex = [{}]'
  bad.json /ipl, exit 1
  $ spoil 'del(.ipl.path[0].nodes[11])'
  bad.json /ipl/path/0/nodes, exit 1
  $ spoil '.files += [{"path": "maps\\..\\..\\x.ide", "kind": "ide"}]'
  bad.json /files/4/path, exit 1

Both accept keys of the user's own, flags as a number, and fields left to their defaults.

  $ spoil '._by = "me" | .ide.objs[0] += {_seen: true, flags: 4} | del(.ipl.inst[0].scale_x)'
  bad.json valid, exit 0

A report is valid too, also that of a failed run.

  $ gtamap convert fixtures/sa --to vc --dry-run -o out/ --report port.json 2> /dev/null
  $ gtamap convert missing.ide --report failed.json 2> /dev/null
  [4]
  $ jq '.diagnostics[0].severity = "fatal"' port.json > bad.json
  $ python3 validate.py report port.json failed.json bad.json
  port.json valid
  failed.json valid
  bad.json /diagnostics/0/severity
