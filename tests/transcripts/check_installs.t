A game's folder, a modloader folder and a mod, read as the game reads them with Mod Loader.

`check` shows errors and warnings, `notes` the notes on how the input was read, and `put` writes a file's lines.

  $ check() { gtamap check --no-assets "$@" 2>&1 | grep -E '(error|warning): |^No errors'; return "${PIPESTATUS[0]}"; }
  $ notes() { gtamap check "$@" 2>&1 | grep 'note: ' | grep -v 'not checked\|one pool'; }
  $ put() { mkdir -p "$(dirname "$1")"; printf '%s\n' "${@:2}" > "$1"; }
  $ at() { echo "$1, $2, 0, $3, 0, 5, 0, 0, 0, 1, ${4:--1}"; }
  $ car() { echo "$1, $2, $2, car, CAR, CAR, null, $3, 10, 0, 0, -1, 0.7, 0.7, 0"; }
  $ physics() { echo "$1, $2, 40, 0.99, 0.05, 50, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, none"; }
  $ put game/data/default.dat 'IDE data\vehicles.ide'
  $ put game/data/vehicles.ide cars "$(car 400 runabout normal)" "$(car 401 van worker)" end
  $ put game/data/gta.dat 'IDE data\maps\town.ide' 'IDE data\maps\farm.ide' 'IPL data\maps\town.ipl' 'IPL data\maps\farm.ipl'
  $ put game/data/maps/town.ide objs '700, bench, town, 100, 0' '701, tower, town, 100, 0' '702, LODtower, town, 900, 0' \
  >     '703, spare, town, 100, 0' end
  $ put game/data/maps/farm.ide objs '710, barn, farm, 100, 0' end
  $ put game/data/maps/town.ipl inst "$(at 700 bench 10)" "$(at 702 LODtower 200)" "$(at 710 barn 3500)" end
  $ put game/data/maps/town_stream0.ipl inst "$(at 701 tower 200 1)" "$(at 700 bench 20)" end
  $ put game/data/maps/farm.ipl inst "$(at 710 barn 500)" end
  $ put game/data/object.dat "$(physics bench 40)" "$(physics spare 50)"
  $ cp -r game stock; mods=game/modloader
  $ check game
  No errors in 6 files of sa.
  game/data/maps/town.ipl:4: warning: world: 1 placement lies beyond its edge, where the game misplaces them; move them, or install a limit adjuster and pass --limit world=WIDTH [soft-limit]
  game/data/maps/town.ipl:4: warning: x lies outside the world of sa, which runs from -3000 to 3000; move it inside, or widen the world with a limit adjuster [outside-world]

Level lines come from any .txt, in any order, and their files are found by name. Prose is no line. Beside mods, the game's
own warnings are only counted.

  $ put $mods/kiosk/readme.txt 'IDE files go anywhere.' 'Exit the game first.' 'IPL data\maps\kiosk.ipl' 'IDE DATA\MAPS\KIOSK.IDE'
  $ put $mods/kiosk/kiosk.ide objs '18700, kiosk, kiosk, 100, 0' end
  $ put $mods/kiosk/files/kiosk.ipl inst "$(at 18700 kiosk 40)" "$(at 700 bench 45)" end
  $ check game; notes game
  No errors in 8 files of sa.
  gtamap: note: not shown: 2 findings that the game's own files have too; check its level file alone to see such [known-findings]
  $ check $mods/kiosk/readme.txt --with stock
  No errors in 2 files of sa.
  $ iconv -t UTF-16 $mods/kiosk/readme.txt > wide; mv wide $mods/kiosk/readme.txt

A mod or a modloader folder inside a game is read on top of that game. A level file stands for the game alone.

  $ check $mods; check $mods/kiosk/; notes $mods/kiosk
  No errors in 2 files of sa.
  No errors in 2 files of sa.
  game/data/gta.dat: note: the input lies in this game's modloader folder, so it is read on top of the game and its mods [install-read]
  $ notes game/data/gta.dat
  game/data/gta.dat: note: the mods in this game's modloader folder are not read; name the game's folder to include them [unchecked]

The other verbs see the same world, except for `convert`, which takes every file unless it is told otherwise.

  $ put $mods/kiosk/old.ide objs '18701, stall, kiosk, 100, 0' end
  $ gtamap info game 2>/dev/null | grep '^Used'
  Used ids  6: 700-703, 710, 18700
  $ gtamap convert game --to svg 2>/dev/null | grep -q kiosk
  $ gtamap convert game --to json 2>/dev/null | grep -c '"model": "stall"'
  1
  $ gtamap convert game --as-loaded --to json 2>/dev/null | grep -c '"model": "stall"'
  0
  [1]
  $ put hut.ide objs '18700, hut, huts, 100, 0' end
  $ check hut.ide --with game
  hut.ide:2: error: id 18700 is defined here as hut, and at game/modloader/kiosk/kiosk.ide:2 as kiosk; hut.ide loads later, and wins over the mod kiosk; give one of them a free id [duplicate-id]
  [1]
  $ for target in stock game; do
  >     gtamap convert hut.ide --target $target --ids auto -o hut-$target/ 2>/dev/null; grep -rh '^[0-9]' hut-$target --include=hut.ide; done
  18700, hut, huts, 100, 0
  615, hut, huts, 100, 0

A file that no line loads, a line that Mod Loader skips, and a listed file that is not there.

  $ put $mods/kiosk/more.txt 'IDE old.ide' 'IMG models\kiosk.img' 'IPL data\maps\gone.ipl'; cp hut.ide $mods
  $ check game
  game/modloader/kiosk/more.txt:3: error: data\maps\gone.ipl does not exist; correct the path or remove the line [file-missing]
  game/modloader/kiosk/more.txt:2: error: models\kiosk.img does not exist; correct the path or remove the line [file-missing]
  game/modloader/hut.ide: warning: Mod Loader reads only the folders in modloader; move the file into one [file-unlisted]
  game/modloader/kiosk/old.ide: warning: no level line loads it, so it is left out; put the line `IDE data\maps\old.ide` in a .txt of the mod [file-unlisted]
  game/modloader/kiosk/more.txt:1: warning: Mod Loader skips this line, because its path starts with no folder; write data\maps\old.ide [level-line]
  [1]
  $ rm $mods/kiosk/{more.txt,old.ide} $mods/hut.ide
  $ put plain/hut.ide objs '18710, hut, huts, 100, 0' end; check plain --with stock
  No errors in 1 file of sa.
  plain/hut.ide: warning: no level line loads it, but it is checked as if one did; put the line `IDE data\maps\hut.ide` in a .txt of the mod [file-unlisted]
  $ cp -r stock full; mkdir full/models; printf 'VER2\0\0\0\0' > full/models/gta3.img; cp hut.ide full/data/maps
  $ sed -i '1i IMG models\\removed.img\nCOLFILE 0 data\\removed.col' full/data/gta.dat; check full --allow outside-world
  full/data/gta.dat:1: error: models\removed.img does not exist; correct the path or remove the line [file-missing]
  full/data/gta.dat:2: error: data\removed.col does not exist; correct the path or remove the line [file-missing]
  full/data/maps/town.ipl:4: warning: world: 1 placement lies beyond its edge, where the game misplaces them; move them, or install a limit adjuster and pass --limit world=WIDTH [soft-limit]
  full/data/maps/hut.ide: warning: no level line loads it, so it is left out; if it is wanted, list it in gta.dat [file-unlisted]
  [1]

What a mod breaks beneath it: models that are still placed or that the game needs, once for each.

  $ put $mods/park/town.ide objs '701, statue, town, 100, 0' '702, LODtower, town, 900, 0' end
  $ put $mods/park/vehicles.ide cars "$(car 400 runabout normal)" end
  $ check game
  game/modloader/park/vehicles.ide: error: it replaces the game's vehicles.ide but lacks van (id 401), which the game itself needs; put the row back [breaks-game]
  game/modloader/park/town.ide: error: it replaces the game's town.ide but lacks bench (id 700), which is still used at game/data/maps/town.ipl:2 and 1 more; put the row back [breaks-game]
  game/modloader/kiosk/files/kiosk.ipl:3: error: no IDE defines id 700; correct it, or add the IDE that does [undefined-model]
  game/modloader/park/town.ide:2: warning: id 701 is tower in the game, and is still used at game/data/maps/town_stream0.ipl:2; if statue is not to stand there, give it a free id [name-mismatch]
  game/modloader/park/town.ide: warning: it replaces the game's town.ide but lacks spare, which no map file places but a script may; keep the game's rows [removes-rows]
  [1]
  $ check $mods/park --with stock
  game/modloader/park/vehicles.ide: error: it replaces the game's vehicles.ide but lacks van (id 401), which the game itself needs; put the row back [breaks-game]
  game/modloader/park/town.ide: error: it replaces the game's town.ide but lacks bench (id 700), which is still used at stock/data/maps/town.ipl:2 and 1 more; put the row back [breaks-game]
  game/modloader/park/town.ide:2: warning: id 701 is tower in the game, and is still used at stock/data/maps/town_stream0.ipl:2; if statue is not to stand there, give it a free id [name-mismatch]
  game/modloader/park/town.ide: warning: it replaces the game's town.ide but lacks spare, which no map file places but a script may; keep the game's rows [removes-rows]
  [1]

A stream counts its parent's rows.

  $ rm $mods/park/*; put $mods/park/town.ipl inst "$(at 702 LODtower 200)" end
  $ check game
  game/modloader/park/town.ipl: error: the game's streams count its inst rows to find their LODs, and game/data/maps/town_stream0.ipl:2 now points past the last; keep the game's rows in their places, and add new ones at the end [bad-lod]
  game/modloader/park/town.ipl:2: warning: no placement links to LODtower any more, so it needs collision of its own or the game crashes; link or remove it [lod-unpaired]
  [1]
  $ put $mods/park/town.ipl inst "$(at 702 LODtower 200)" "$(at 700 bench 10)" end
  $ check $mods/park/town.ipl --with stock
  No errors in 1 file of sa.
  game/modloader/park/town.ipl: warning: the game's streams count its inst rows to find their LODs, and stock/data/maps/town_stream0.ipl:2 now points at another row than in the game's file; keep the game's rows in their places, and add new ones at the end [lod-far]
  game/modloader/park/town.ipl:2: warning: no placement links to LODtower any more, so it needs collision of its own or the game crashes; link or remove it [lod-unpaired]

A mod's stream replaces the game's, here leaving a LOD without its child.

  $ rm $mods/park/*; put $mods/park/town_stream0.ipl inst "$(at 700 bench 20)" end
  $ check $mods/park
  No errors in 1 file of sa.
  game/data/maps/town.ipl:3: warning: no placement links to LODtower any more, so it needs collision of its own or the game crashes; link or remove it [lod-unpaired]

An object.dat and a level file are complete files.

  $ rm $mods/park/*; put $mods/park/object.dat "$(physics spare 60)"
  $ put $mods/park/data/gta.dat 'IDE data\maps\town.ide' 'IPL data\maps\town.ipl'
  $ check game
  game/modloader/park/data/gta.dat: error: it does not list the game's farm.ide, and so removes barn (id 710), which is still used at game/data/maps/town.ipl:4; put the line back [breaks-game]
  game/modloader/park/data/gta.dat: warning: it takes the place of the game's gta.dat, which then no longer loads data\maps\farm.ide and 1 more; to add to the game, put only the new lines in a .txt [removes-rows]
  game/modloader/park/object.dat: warning: it replaces the game's object.dat but lacks bench, which will no longer move or break; add your rows to a copy of the game's file [removes-rows]
  [1]
  $ check $mods/park/data/gta.dat --with stock
  game/modloader/park/data/gta.dat: error: it does not list the game's farm.ide, and so removes barn (id 710), which is still used at stock/data/maps/town.ipl:4; put the line back [breaks-game]
  game/modloader/park/data/gta.dat: warning: it takes the place of the game's gta.dat, which then no longer loads data\maps\farm.ide and 1 more; to add to the game, put only the new lines in a .txt [removes-rows]
  [1]
  $ rm -r $mods/park/*; put $mods/park/gta.dat 'IDE data\maps\kiosk.ide'; check game
  game/modloader/park/gta.dat: error: it takes the place of the game's gta.dat, which then no longer loads data\maps\town.ide and 3 more; to add to the game, put only the new lines in a .txt [breaks-game]
  [1]
  $ cp stock/data/gta.dat $mods/park; check $mods/park/gta.dat --with stock/data/gta.dat
  No errors in 0 files of sa.
  $ rm -r $mods/park

A finding that the game's own file has too is only counted, even if its row has moved or is spelt anew.

  $ cp -r stock edited; put edited/data/maps/town.ipl '# mine' inst "$(at 700 bench 10)" "$(at 702 LODtower 200)" \
  >     "$(at 700 bench 4000)" "$(at 710 barn 3500.000)" end
  $ check edited --with stock; notes edited/data/gta.dat --with stock/data/gta.dat
  No errors in 7 files of sa.
  edited/data/maps/town.ipl:5: warning: world: 2 placements lie beyond its edge, where the game misplaces them; move them, or install a limit adjuster and pass --limit world=WIDTH [soft-limit]
  edited/data/maps/town.ipl:5: warning: x lies outside the world of sa, which runs from -3000 to 3000; move it inside, or widen the world with a limit adjuster [outside-world]
  edited/data/maps/town.ide: note: it stands in for stock/data/maps/town.ide, which has the same name; 5 more files are replaced likewise [file-replaces]
  gtamap: note: not shown: 1 finding that the game's own files have too; check its level file alone to see such [known-findings]
  $ put broken/data/gta.dat 'IDE data\a.ide'; put broken/data/a.ide objs '700, hut' '701, shed, a, far, 0' '700, a, a, 9, 0' '700, b, a, 9, 0' end
  $ cp broken/data/a.ide .; check a.ide --with broken --from sa
  No errors in 1 file of sa.

Two mods with one file, one id or one name. The later name wins, unless modloader.ini says otherwise.

  $ for mod in alpha beta; do put $mods/$mod/farm.ipl inst "$(at 710 barn 600)" end; touch $mods/$mod/barn.dff; done
  $ put $mods/alpha/a.txt 'IDE data\a.ide'; put $mods/alpha/a.ide objs '18700, pump, a, 100, 0' '18702, sign, a, 100, 0' end
  $ put $mods/beta/b.txt 'IDE data\b.ide'; put $mods/beta/b.ide objs '18703, sign, b, 100, 0' end
  $ check game
  game/modloader/kiosk/kiosk.ide:2: error: id 18700 is defined here as kiosk, and at game/modloader/alpha/a.ide:2 as pump; the mod kiosk loads later, and wins over the mod alpha; give one of them a free id [duplicate-id]
  game/modloader/alpha/barn.dff: warning: the mods alpha and beta both have barn.dff; only one is loaded, and beta wins, because its name sorts later [mod-conflict]
  game/modloader/alpha/farm.ipl: warning: the mods alpha and beta both have farm.ipl; only one is loaded, and beta wins, because its name sorts later [mod-conflict]
  game/modloader/beta/b.ide:2: warning: sign is also defined at game/modloader/alpha/a.ide:3, and only one of the two gets its files; the mod alpha has the lower id, and usually wins over the mod beta; rename or remove one [duplicate-name]
  [1]
  $ put $mods/modloader.ini '[Profiles.Default.Priority]' 'ALPHA = 60 ; mine'; check game
  game/modloader/alpha/a.ide:2: error: id 18700 is defined here as pump, and at game/modloader/kiosk/kiosk.ide:2 as kiosk; the mod alpha loads later, and wins over the mod kiosk; give one of them a free id [duplicate-id]
  game/modloader/beta/barn.dff: warning: the mods beta and alpha both have barn.dff; only one is loaded, and alpha wins, with priority 60 over 50 [mod-conflict]
  game/modloader/beta/farm.ipl: warning: the mods beta and alpha both have farm.ipl; only one is loaded, and alpha wins, with priority 60 over 50 [mod-conflict]
  game/modloader/alpha/a.ide:3: warning: sign is also defined at game/modloader/beta/b.ide:2, and only one of the two gets its files; the mod alpha has the lower id, and usually wins over the mod beta; rename or remove one [duplicate-name]
  [1]
  $ rm $mods/*/[ab].*

Profiles, and what they ignore.

  $ ini() { put $mods/modloader.ini "$@"; check game; notes game | grep install-read; return 0; }
  $ ini '[Profiles.Default.IgnoreMods]' 'b*'
  No errors in 8 files of sa.
  game/modloader: note: left out, as modloader.ini says: beta [install-read]
  $ ini '[Profiles.Default.IgnoreFiles]' '*.dff' 'files\farm.ipl'
  No errors in 8 files of sa.
  game/modloader/alpha/farm.ipl: warning: the mods alpha and beta both have farm.ipl; only one is loaded, and beta wins, because its name sorts later [mod-conflict]
  $ ini '[Profiles.Default.Priority]' 'alpha=0' '[Profiles.Other.ExclusiveMods]' kiosk
  No errors in 6 files of sa.
  game/modloader: note: left out, as modloader.ini says: alpha, kiosk [install-read]
  $ put $mods/.profiles/base.ini '[Profiles.Base.Config]' 'ExcludeAllMods = true' 'Parents = Mine'
  $ ini '[Folder.Config]' 'Profile = mine' '[Profiles.Mine.Config]' 'Parents = Base' '[Profiles.Mine.IncludeMods]' alpha
  No errors in 6 files of sa.
  game/modloader: note: left out, as modloader.ini says: beta, kiosk [install-read]
  $ rm $mods/modloader.ini; mv $mods/beta $mods/.beta; check game; rm -r $mods/.beta $mods/alpha
  No errors in 8 files of sa.

Files of one name that each have a line with their own path do not meet.

  $ for mod in east west; do put $mods/$mod/load.txt "IPL data\\$mod\\map.ipl"; put $mods/$mod/data/$mod/map.ipl inst "$(at 700 bench 1)" end; done
  $ check $mods; rm -r $mods/east $mods/west
  No errors in 4 files of sa.

Versions of one IDE or object.dat are merged: each mod's change stays, and a row that both change goes to the winner.

  $ put $mods/alpha/vehicles.ide cars "$(car 400 runabout taxi)" "$(car 401 van big)" end
  $ put $mods/beta/vehicles.ide cars "$(car 400 runabout normal)" "$(car 401 van ignore)" "$(car 402 bus big)" end
  $ check game
  No errors in 10 files of sa.
  game/modloader/alpha/vehicles.ide: warning: the mods alpha and beta both have vehicles.ide; the two are merged, and where both change a row, beta wins, because its name sorts later [mod-conflict]
  game/modloader/alpha/vehicles.ide:3: warning: the mods alpha and beta both change this row; beta wins, with that of van at game/modloader/beta/vehicles.ide:3 [mod-conflict]
  $ gtamap convert game --as-loaded --to json 2>/dev/null | jq -r '.ide.cars[] | "\(.id) \(.class)"' | sort
  400 taxi
  401 ignore
  402 big
  $ rm $mods/*/vehicles.ide
  $ put $mods/alpha/object.dat "$(physics bench 41)" "$(physics spare 50)"; put $mods/beta/object.dat "$(physics bench 40)" "$(physics spare 51)"
  $ put shed/shed.ide objs '18720, shed, sheds, 100, 0' end; put shed/object.dat "$(physics shed 9)"
  $ gtamap convert shed --target game -o ported/ 2>/dev/null; find ported -name object.dat -exec cut -d, -f1,2 {} + | grep , | sort
  bench, 41
  shed, 9
  spare, 51
  $ rm -r $mods/alpha $mods/beta

A port that is written into the target's modloader folder is sound there, and does not make way for itself next time.

  $ for out in $mods/shed $mods/pack/shed; do
  >     port() { gtamap port shed --target game --no-assets -o $out/ --force 2>/dev/null; }
  >     port; cp -r $out first; port; diff -r first $out; check game; rm -r first $out; done
  No errors in 9 files of sa.
  No errors in 9 files of sa.

A limit adjuster's settings are followed.

  $ put $mods/kiosk/kiosk.ide tobj "$(for id in {18700..18870}; do echo "$id, lamp$id, lamps, 100, 0, 20, 6"; done)" end
  $ put $mods/kiosk/files/kiosk.ipl inst end; check game
  game/modloader/kiosk/kiosk.ide:171: error: tobj (timed objects): 171 used, 169 allowed, 2 too many; remove some, or install a limit adjuster and pass --limit tobj=N [limit]
  [1]
  $ put game/III.VC.SA.LimitAdjuster.ini '[SALIMITS]' 'TimeModels = 500'; check game; notes game | grep install-read
  No errors in 8 files of sa.
  game/III.VC.SA.LimitAdjuster.ini: note: the limits that this file raises are taken to hold [install-read]

IV's level file is refused, and its folder is a plain one.

  $ put iv/data/gta.dat 'IDE common:/data/isle.ide'
  $ put iv/data/isle.ide objs 'hut, isle, 100, 0, 0, -1, -1, -1, 1, 1, 1, 0, 0, 0, 2, null' end
  $ check iv/data/gta.dat; check iv
  iv/data/gta.dat:1: error: this is a level file of GTA IV, which gtamap does not follow; name its map files, or their folder [not-map-data]
  No errors in 1 file of iv.
