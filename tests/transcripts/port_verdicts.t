The verdict, and the defaults that make it true. `port` shows the diagnostics, and then the report's verdict.

  $ port() { rm -rf out r.json; gtamap port --no-assets --move 0,0,0 "$@" -o out/ --report r.json 2>&1 | grep -E ': (error|warning|loss|guess): '
  >   jq -r .port.verdict r.json; }
  $ rows() { printf '%s\n' "$@" end; }
  $ vc() { echo "$1, $2, 0, $3, 900, 5, 1, 1, 1, 0, 0, 0, 1"; }
  $ sa() { echo "$1, $2, 0, $3, 900, 5, 0, 0, 0, 1, -1"; }
  $ mkdir -p isle sa/data sa/modloader/first/data vice/data
  $ rows objs '3000, hut, isle, 1, 100, 0' > isle/isle.ide
  $ rows inst "$(vc 3000 hut 0)" > isle/isle.ipl
  $ rows objs '615, trafficlight1, city, 100, 0' '616, bin, city, 100, 0' > sa/data/city.ide
  $ echo 'IDE data\city.ide' > sa/data/gta.dat
  $ rows objs '400, palm, trees, 1, 90, 0' > vice/data/city.ide
  $ rows zone $(seq -f 'OLD%g,0,0,0,0,9,9,9,1' 17) > vice/data/city.zon
  $ printf 'IDE data\\city.ide\nIPL data\\city.zon\n' > vice/data/gta_vc.dat

The target is the whole install, also when it is named by its level file.

  $ rows objs '3000, kiosk, first, 100, 0' > sa/modloader/first/data/first.ide
  $ echo 'IDE data\first.ide' > sa/modloader/first/load.txt
  $ port isle --from vc --to sa --target sa/data/gta.dat; grep hut out/ids.csv
  loads
  3000,617,hut,hut,isle,isle

An export has the mod's verdict, but is nothing to install.

  $ gtamap port isle --from vc --to sa --target sa --no-assets -o isle.json 2>&1 | tail -n 2
    Install     The json only shows the mod. To write the mod itself, give -o a folder and --to only the game.
    Verdict     Once it has its models, it loads as it is.

What is not such an install is refused.

  $ mkdir -p lone/data empty; cp sa/data/gta.dat lone/data
  $ for target in lone empty vice; do gtamap port isle --from vc --to sa --no-assets --target $target -o bad/ 2>&1 | grep error:; done; test ! -e bad
  lone/data/gta.dat:1: error: the target lacks data\city.ide, so its ids and names are not known; name a whole game with --target [usage]
  empty: error: the folder holds no .ide, .ipl, .zon, .opl, .wpl or object.dat, and no export [not-map-data]
  empty: error: the target has no level file; name the folder that San Andreas is installed in [usage]
  vice: error: the target is Vice City, but the result is for San Andreas; correct --target or --to [usage]

Beyond the edge, Vice City cannot load a map, and San Andreas can be widened.

  $ mkdir far; cp isle/isle.ide far; rows inst "$(vc 3000 hut 3500)" > far/isle.ipl
  $ port far --from vc --to vc --target vice; test ! -e out
  gtamap: error: placements beyond the edge of Vice City would corrupt its memory; bring the map within x -2400 to 1600 and y -2000 to 2000 with --move, or cut it with --area [unloadable]
  far/isle.ipl:2: warning: x lies outside the world of vc, which runs from -2400 to 1600; move it inside [outside-world]
  needs-work
  $ port far --from vc --to sa --target sa; grep -i world out/limits.ini
  far/isle.ipl:2: warning: x lies outside the world of sa, which runs from -3000 to 3000; move it inside, or widen the world with a limit adjuster [outside-world]
  needs-adjuster
  world = 12000
  World map size = 12000
  Renderware world map size = 20000

A map that loses every one of its models needs work.

  $ cp -R isle broken; echo 'no model' > broken/hut.dff
  $ gtamap port broken --from vc --to sa --target sa -o bad/ 2>&1 | grep -E 'error:|Verdict'; test ! -e bad
  gtamap: error: every one of the map's own models is left out; add their archive or folder with --with, or port only the text with --no-assets [unloadable]
    Verdict     It needs work, and is not written: the error says what to do.

Zones past a limit that no adjuster raises give way, the smallest first. --without is no loss, and convert keeps them.

  $ cp -R isle zoned; rows zone 'WIDE,0,0,0,0,90,90,9,1' 'TINY,0,0,0,0,2,2,9,1' 'MID,0,0,0,0,40,40,9,1' > zoned/isle.zon
  $ port zoned --from vc --to vc --target vice; grep -h , out/data/maps/*.zon
  zoned/isle.zon:3: loss: vc has no room for more than 19 named zones, so this one is left out [row-dropped]
  zoned/isle.zon:2: guess: no text file of the source has the name of WIDE, so the game shows just that [zone-text-guessed] (and 2 more)
  loads
  WIDE,0,0,0,0,90,90,9,1
  MID,0,0,0,0,40,40,9,1
  $ port zoned --from vc --to vc --target vice --without ipl.zone; grep -c zon out/load.txt
  loads
  0
  [1]
  $ gtamap convert zoned --from vc --target vice -o kept/ 2> /dev/null; grep -rhc ',9,1' kept --include '*.zon'
  3

A traffic light becomes the target's own, unless names are to stay. Glass gets a flag, and a pump no longer explodes.

  $ mkdir street; rows objs '3001, MTraffic1, street, 1, 100, 0' '3002, washgaspump, street, 1, 100, 0' > street/a.ide
  $ rows inst "$(vc 3001 MTraffic1 0)" "$(vc 3002 washgaspump 9)" > street/a.ipl
  $ port street --from vc --to sa --target sa; cut -d, -f1,2 out/data/maps/a.ipl
  street/a.ide:3: loss: washgaspump no longer explodes, which vc does by that name [behaviour-lost]
  street/a.ipl:2: guess: MTraffic1 (1 placement): it becomes the target's trafficlight1, since only the game's own traffic lights switch [value-guessed]
  loads
  inst
  615, trafficlight1
  3002, washgaspump
  end
  $ port street --from vc --to sa --target sa --no-rename; cut -d, -f1,2 out/data/maps/a.ipl
  street/a.ide:3: loss: washgaspump no longer explodes, which vc does by that name [behaviour-lost]
  loads
  inst
  3001, MTraffic1
  3002, washgaspump
  end
  $ mkdir shop; rows objs '3001, glassfx1, shop, 1, 100, 0' > shop/a.ide
  $ rows inst '3001, glassfx1, 0, 900, 5, 1, 1, 1, 0, 0, 0, 1' > shop/a.ipl
  $ port shop --from iii --to vc --target vice; grep glass out/data/maps/a.ide
  shop/a.ide:2: guess: glassfx1 breaks as glass by its name in iii, so it gets the flag for that [value-guessed]
  loads
  3001, glassfx1, shop, 1, 100, 512

A row whose id nothing defines goes by its name, and never becomes whatever has that id in the target.

  $ cp -R isle stray; rows inst "$(vc 77 hut 0)" "$(vc 616 statue 9)" "$(vc 78 bin 20)" > stray/isle.ipl
  $ port stray --from vc --to sa --target sa; cut -d, -f1,2 out/data/maps/isle.ipl
  stray/isle.ipl:3: loss: statue (1 placement): it is left out, since neither the map nor the target has it; add its game with --with [stock-missing]
  stray/isle.ipl:2: guess: nothing defines id 77, so the row is taken to place the hut that it names [value-guessed] (and 1 more)
  loads
  inst
  617, hut
  616, bin
  end

A renamed copy of one of the target's models keeps its physics.

  $ printf 'bin, 30, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, none\n*\n' > sa/data/object.dat
  $ mkdir bins; rows objs '4000, bin, bins, 100, 0' > bins/a.ide; rows inst "$(sa 4000 bin 0)" > bins/a.ipl
  $ port bins --from sa --to sa --target sa; cut -d, -f1,2 out/data/object.dat
  loads
  bin, 30
  sa_bin, 30
  *

Findings in rows that a cut leaves out are not shown.

  $ cp -R isle cut; rows inst "$(vc 3000 hut 0)" "$(vc 3000 hut 500) 7" "$(vc 99 ghost 600)" > cut/isle.ipl
  $ port cut --from vc --to sa --target sa --area -10,800,10,1000
  loads

A model that is drawn far needs no warning if its collision is empty.

  $ mkdir sky; rows objs '4000, cloud, sky, 900, 0' > sky/a.ide; rows inst "$(sa 4000 cloud 0)" > sky/a.ipl
  $ gtamap check sky --from sa 2>&1 | grep -c solid-too-far
  1
  $ python3 examples/make_assets.py sky --game sa --maps sky
  $ gtamap check sky --from sa 2>&1 | grep -c solid-too-far
  0
  [1]
