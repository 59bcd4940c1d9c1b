Inputs, outputs and the ways in which `convert` fails.

  $ cp -R examples/harbour/data/maps/harbour .

An untouched map comes back byte for byte: from a file, standard input, a folder and a level file.

  $ gtamap convert harbour/harbour.ipl --from vc | cmp - harbour/harbour.ipl
  $ gtamap convert - --from vc < harbour/harbour.ide | cmp - harbour/harbour.ide
  $ gtamap convert harbour -o copy && diff -r harbour copy
  $ gtamap convert examples/harbour/data/gta_vc.dat -o level/ && find level -type f | sort
  level/data/maps/harbour/harbour.ide
  level/data/maps/harbour/harbour.ipl
  level/data/maps/harbour/harbour.zon
  level/data/object.dat

One section.

  $ gtamap convert harbour/harbour.ide --from vc --section tobj
  tobj
  4013, beacon_glow, harbour, 1, 250, 12, 20, 6
  end
  $ gtamap convert fixtures/sa --section cars --to json
  gtamap: error: both IDE and IPL files have a section cars; write ide.cars or ipl.cars [usage]
  gtamap: 1 error
  [2]

A binary IPL becomes text with its models' names, and binary again. It holds only placements and cars.

  $ printf 'inst\n7, barn, 0, 1.5, 2, 3, 0, 0, 0, 1, -1\nend\n' > farm.ipl
  $ printf 'objs\n7, barn, farm, 100, 0\nend\n' > farm.ide
  $ gtamap convert farm.ipl --to binary -o packed.ipl && head -c 4 packed.ipl && echo
  bnry
  $ gtamap convert packed.ipl --to text --with farm.ide | tee unpacked.ipl
  inst
  7, barn, 0, 1.5, 2, 3, 0, 0, 0, 1, -1
  end
  $ gtamap convert unpacked.ipl --to binary | cmp - packed.ipl
  $ gtamap convert fixtures/sa/hills.ipl --to binary -o never.ipl 2>&1 | grep -c not-binary
  8
  $ head -c 90 packed.ipl > cut.ipl; gtamap convert cut.ipl
  cut.ipl: error: this binary IPL has 90 bytes, but its header needs 116; it is cut short or damaged [bad-binary]
  gtamap: 1 error
  [1]

An input is replaced only with --force, and several files need a folder.

  $ gtamap convert farm.ipl --move 1,0,0 -o farm.ipl
  farm.ipl: error: the output would replace this input; choose another -o, or add --force [input-replaced]
  gtamap: 1 error
  [2]
  $ gtamap convert farm.ipl --move 1,0,0 -o farm.ipl --force && cat farm.ipl
  inst
  7, barn, 0, 2.5, 2, 3, 0, 0, 0, 1, -1
  end
  $ gtamap convert harbour
  gtamap: error: the result is 3 files; name a folder for them with -o [usage]
  gtamap: 1 error
  [2]

--strict refuses a loss unless it is allowed, and --dry-run writes only the report.

  $ printf 'objs\n3000, palm, trees, 80, 8192\nend\n' > palm.ide
  $ gtamap convert palm.ide --from sa --to vc --strict -o strict.ide --report report.json 2>&1 | grep error
  gtamap: error: --strict refuses flag-dropped; accept a code with --allow [strict]
  gtamap: 1 error, 1 loss
  $ jq -c '.diagnostics[] | [.severity, .code, .file, .line]' report.json; test ! -e strict.ide
  ["loss","flag-dropped","palm.ide",2]
  ["error","strict",null,null]
  $ gtamap convert palm.ide --from sa --to vc --strict --allow flag-dropped 2> /dev/null
  objs
  3000, palm, trees, 1, 80, 0
  end
  $ gtamap convert palm.ide --from sa --to vc --dry-run -o dry/ --report - 2> /dev/null | jq '.diagnostics | length'
  1
  $ test ! -e dry

When one of several files cannot be written, the others stay as they were, and no temporary file is left.

  $ mkdir -p blocked/harbour.zon && echo old > blocked/harbour.ide
  $ gtamap convert harbour -o blocked/
  blocked/harbour.zon: error: cannot write it: Is a directory [write-failed]
  gtamap: 1 error
  [4]
  $ ls -A blocked; cat blocked/harbour.ide
  harbour.ide
  harbour.zon
  old
  $ mkdir small && echo old > small/harbour.ide
  $ (ulimit -f 2; gtamap convert harbour -o small/ 2>&1 | cat; exit "${PIPESTATUS[0]}")
  small/harbour.ipl: error: cannot write it: File too large [write-failed]
  gtamap: 1 error
  [4]
  $ ls -A small; cat small/harbour.ide
  harbour.ide
  old
  $ gtamap convert harbour --to json > /dev/full
  stdout: error: cannot write it: No space left on device [write-failed]
  [4]

A closed pipe ends the run quietly.

  $ { echo inst; yes '7, barn, 0, 1, 2, 3, 0, 0, 0, 1, -1' | head -n 20000; echo end; } > many.ipl
  $ gtamap convert many.ipl --to json | head -n 1; echo "${PIPESTATUS[0]}"
  {
  0
  $ gtamap convert many.ipl -o /dev/stdout | head -n 1; echo "${PIPESTATUS[0]}"
  inst
  0

What is not map data, or is too large, is refused by name.

  $ printf 'VER2\0\0\0\0' > models.img; gtamap check models.img
  models.img: error: it holds no IPL, model, TXD or collision [not-map-data]
  gtamap: 1 error
  [1]
  $ gtamap convert missing.ide
  missing.ide: error: cannot read it: No such file or directory [read-failed]
  gtamap: 1 error
  [4]
  $ printf '\211PNG\r\n\032\n\0\0\0\rIHDR' > picture.ide; gtamap convert picture.ide
  picture.ide: error: this is not map data: it holds bytes that no text has [not-map-data]
  gtamap: 1 error
  [1]
  $ { echo objs; head -c 70000 /dev/zero | tr '\0' x; } > long.ide; gtamap convert long.ide --from vc
  long.ide:2: error: the line has 70000 bytes, and no map has more than 65536 in one [too-large]
  gtamap: 1 error
  [1]
  $ truncate -s 600M huge.ide; gtamap convert huge.ide; rm huge.ide
  huge.ide: error: it is larger than 512 MiB, which no map file is [too-large]
  gtamap: 1 error

A mistyped verb, option, game or code gets a suggestion.

  $ gtamap covnert farm.ipl
  gtamap: error: there is no verb covnert; did you mean convert? [usage]
  [2]
  $ gtamap convert farm.ipl --taget x
  gtamap: error: there is no option --taget; did you mean --target? [usage]
  [2]
  $ gtamap convert farm.ipl --to vcc
  gtamap: error: --to vcc names no game and no format; did you mean vc? [usage]
  gtamap: 1 error
  [2]
  $ gtamap convert farm.ipl --allow flag-droped
  gtamap: error: 'flag-droped' is not one of the codes; did you mean flag-dropped? [usage]
  gtamap: 1 error
  [2]
  $ gtamap convert farm.ipl --to
  gtamap: error: --to needs a value; see gtamap --help [usage]
  [2]
