Nothing is replaced, read or skipped by accident.

  $ printf 'inst\n700, barn, 0, 1, 2, 3, 0, 0, 0, 1, -1\nend\n' > farm.ipl

The report is an output like any other, and never takes the place of data.

  $ gtamap convert farm.ipl -o x.json --report ./x.json; ls x.json
  ./x.json: error: the report would replace the result; give --report a file of its own [input-replaced]
  gtamap: 1 error
  ls: cannot access 'x.json': No such file or directory
  [2]
  $ gtamap convert farm.ipl -o out.ipl --report farm.ipl --force; ls out.ipl
  farm.ipl: error: the report would replace this input; give --report a file of its own [input-replaced]
  gtamap: 1 error
  ls: cannot access 'out.ipl': No such file or directory
  [2]
  $ cp farm.ipl other.ipl; gtamap check --report other.ipl farm.ipl 2>&1 | grep report; cmp farm.ipl other.ipl
  other.ipl: error: the report would replace this map; give --report a file of its own [input-replaced]
  $ mkdir taken; gtamap convert farm.ipl -o out.ipl --report taken; ls out.ipl
  taken: error: cannot write it: Is a directory [write-failed]
  gtamap: 1 error
  ls: cannot access 'out.ipl': No such file or directory
  [2]
  $ for i in 1 2; do gtamap convert farm.ipl -o out.ipl --report report.json; done; cat report.json
  {"diagnostics": []}

A level file is an input too.

  $ mkdir -p game/data; cp farm.ipl game/data; echo 'IPL data\farm.ipl' > game/data/gta.dat
  $ gtamap convert game/data/gta.dat -o game/data/gta.dat
  game/data/gta.dat: error: the output would replace this input; choose another -o, or add --force [input-replaced]
  gtamap: 1 error
  [2]

Links and open streams are written through.

  $ ln -s later.ipl link.ipl; gtamap convert farm.ipl -o link.ipl; test -L link.ipl && cmp farm.ipl later.ipl
  $ echo first > log; gtamap convert farm.ipl -o /dev/stdout >> log; head -2 log
  first
  inst

A path in a document replaces only map files, and has one spelling.

  $ row() { echo "{\"file\": \"$1\", \"id\": 700, \"model\": \"barn\", \"x\": 1, \"y\": 2, \"z\": 3}"; }
  $ doc() { echo "{\"format\": \"gtamap/1\", \"game\": \"sa\", $1}"; }
  $ echo precious > game/gta_sa.exe
  $ doc "\"ipl\": {\"inst\": [$(row gta_sa.exe)]}, \"files\": [{\"path\": \"gta_sa.exe\", \"kind\": \"ipl\"}]" | gtamap convert - -o game/
  game/gta_sa.exe: error: the output would replace this file, which is no map file; correct the path, or add --force [bad-path]
  gtamap: 1 error
  [1]
  $ doc "\"ipl\": {\"inst\": [$(row a.ipl), $(row .//a.ipl)]}" | gtamap convert -
  inst
  700, barn, 0, 1, 2, 3, 0, 0, 0, 1, -1
  700, barn, 0, 1, 2, 3, 0, 0, 0, 1, -1
  end

JSON obeys the same rules outside the records as inside them.

  $ doc '"ipl": {"inst": [], "inst": []}' | gtamap convert -
  stdin:1: error: the key inst is there twice [bad-json]
  gtamap: 1 error
  [1]
  $ doc '"_note": {1,,tru]' | gtamap convert -
  stdin:1: error: this value is not valid JSON: string or '}' expected near '1' [bad-json]
  gtamap: 1 error
  [1]
  $ doc "\"ipl\": {\"\\u0069nst\": [$(row a.ipl)]}" | gtamap convert -
  inst
  700, barn, 0, 1, 2, 3, 0, 0, 0, 1, -1
  end

An import warns of what the game would misread.

  $ doc '"ide": {"txdp": [{"txd": "endway", "parent_txd": "roads"}]}' | gtamap convert -
  txdp
  endway, roads
  end
  stdin:1: warning: ide.txdp[0]: endway starts with end, so the game closes the section here; rename it [early-end]
  gtamap: 1 warning

Backups, earlier results and dead links in a folder are named.

  $ mkdir -p mod/backup; cp farm.ipl mod; gtamap convert mod --to vc -o mod/vice/ 2> /dev/null
  $ cp farm.ipl 'mod/farm - Copy.ipl'; cp farm.ipl mod/backup/barn.ipl; ln -s nowhere mod/gone.ipl
  $ gtamap convert mod --dry-run
  mod/gone.ipl: warning: it is left out, because it cannot be reached: No such file or directory [file-skipped]
  mod/vice: warning: this is the result of an earlier port, so it is left out; name it to read it too [file-skipped]
  mod/farm - Copy.ipl: warning: this looks like a copy of farm.ipl, and is read too; move backups and earlier results out of the folder [file-doubled]
  mod/backup/barn.ipl: warning: this looks like a backup, and is read too; move backups and earlier results out of the folder [file-doubled]
  gtamap: 4 warnings

So are map files that an export hides, and a table of an earlier export.

  $ { cat farm.ipl; printf 'pick\n4, 1, 2, 3\nend\n'; } > a.ipl; gtamap convert a.ipl -o sheets/ --to csv
  $ cp farm.ipl a.ipl; gtamap convert a.ipl -o sheets/ --to csv
  sheets/ipl.pick.csv: warning: this table is not from this export, and will not be imported with it; remove it [table-ignored]
  gtamap: 1 warning
  $ cp farm.ipl sheets/new.ipl; gtamap convert sheets
  inst
  700, barn, 0, 1, 2, 3, 0, 0, 0, 1, -1
  end
  sheets/new.ipl: warning: the folder is an export, so its tables are read and this file is not; keep the two apart [file-skipped]
  sheets/ipl.pick.csv: warning: this table is not read, because it was left by an earlier export; remove it, or take its name out of source.json [table-ignored]
  gtamap: 2 warnings

A copy of the map below the game's root lends it no stream, and a stream that is there twice is named.

  $ mkdir -p game/try/data game/extra; for f in data try/data extra; do cp farm.ipl game/$f/farm_stream0.ipl; done
  $ cp farm.ipl game/try/data; gtamap convert game/data/gta.dat --dry-run
  game/extra/farm_stream0.ipl: warning: this stream is there twice; game/data/farm_stream0.ipl is read in its place [file-doubled]
  game/try/data/farm_stream0.ipl: warning: this stream is left out, because it belongs to the copy of the map in game/try [file-skipped]
  gtamap: 2 warnings

What a killed run left is noticed, and then cleared away.

  $ mkdir half; cp farm.ipl half; echo > half/.gtamap-lock; echo x > half/.gtamap-2147483646-0.tmp
  $ gtamap convert half --dry-run
  half: warning: a run is replacing files here, or was killed while it did, so they may be a mixture; repeat that run [write-unfinished]
  gtamap: 1 warning
  $ gtamap convert farm.ipl other.ipl -o half/; ls -A half
  half/: warning: an earlier run was killed while it replaced files here; any that this run does not write may be old or new [write-unfinished]
  gtamap: 1 warning
  farm.ipl
  other.ipl

Two runs into one folder leave the files of one of them.

  $ mkdir many; for i in $(seq 100); do cp farm.ipl many/f$i.ipl; done
  $ for x in 1 2 3; do gtamap convert many --move $x,0,0 -o both/ & done; wait; cat both/* | grep barn | sort -u | wc -l
  1

Names and extensions say what the file is, on every system.

  $ gtamap convert farm.ipl -o farm.xls
  farm.xls: error: gtamap writes no .xls files of a map; choose a format with --to, or --to text for the game's own [usage]
  gtamap: 1 error
  [2]
  $ gtamap convert farm.ipl -o farm.ide
  farm.ide: warning: the file holds ipl rows, which its name does not say [bad-name]
  gtamap: 1 warning
  $ mkdir odd; cp farm.ipl odd/con.ipl; cp farm.ipl odd/a,b.ipl; gtamap convert odd --to vc -o odder/ 2>&1 | grep bad-name; grep -c ipl odder/load.txt
  odd/a,b.ipl: warning: a level file cannot hold this name, so load.txt leaves the file out; rename it [bad-name] (and 1 more)
  1
  $ gtamap convert farm.ipl --move 1,0,0 --move 0,1,0
  gtamap: error: --move is given twice, with different values; see gtamap --help [usage]
  [2]
  $ gtamap convert farm.ipl --euler --dry-run
  gtamap: note: --euler has no effect on this format [option-unused]
  gtamap: 1 note

With one section, load.txt lists only what is written.

  $ printf 'objs\n700, barn, farm, 100, 0\nend\n' > farm.ide
  $ gtamap convert farm.ide farm.ipl --to vc --section inst -o part/ 2>&1 | grep Carried; tail -n +2 part/load.txt
    Carried     1 inst
  # and put all but the IPL lines before its first IPL line.
  IPL farm.ipl

Control codes never reach the terminal.

  $ gtamap check $'--\033[31m\302\233x' 2>&1 | LC_ALL=C grep -c $'\033\|\302\233'
  0
  [1]
