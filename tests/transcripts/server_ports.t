Ports to a server. `client` runs a resource under Lua 5.1, in a mock of MTA's client.

  $ make() { PYTHONPATH=examples python3 -Bc "from make_assets import *; $1"; }
  $ said() { gtamap "$@" --report - 2> /dev/null | jq -r '(.diagnostics[] | "\(.code): \(.message)"), .port.verdict'; }
  $ client() { lua5.1 fixtures/mta_client.lua "$@"; }
  $ rows() { printf '%s\n' "$@" end; }
  $ at() { echo "$1, $2, ${5:-0}, $3, 0, 5, 0, 0, 0, 1, ${4:--1}"; }
  $ mkdir town
  $ { rows objs '18700, hut, huts, 100, 2097156' '18701, farhut, huts, 900, 0' '18702, Con, huts, 80, 0'
  >   rows tobj '18703, neon, signs, 60, 0, 20, 6'; } > town/town.ide
  $ { rows inst "$(at 18701 farhut 5)" "$(at 18700 hut 0 0)" "$(at 18700 hut 10 0)" "$(at 18703 neon 20 -1 3)" \
  >     "$(at 18702 Con 3400)" "$(at 700 tree 30)" "$(at 1226 lamp 40)"
  >   rows cars '1, 2, 3, 0, 420, 6, 1, 1, 0, 0, 0, 0'; rows pick '1, 1, 2, 3'; } > town/town.ipl
  $ make "box = [block(2, 2, 0, 3, 'brick')]; names = ['hut', 'farhut', 'Con', 'neon']
  > write_img('sa', Path('town/town.img'), {f'{name}.dff': dff('sa', {name: box}) for name in names}
  >     | {f'{name}.txd': txd('sa', {'brick': (9, 9, len(name))}) for name in ('huts', 'signs')}
  >     | {'town.col': b''.join(col('sa', name, 0, box, name != 'farhut') for name in names)})"

Each building gets a copy of a shared LOD. What stands beyond the edge is an object, and so is a model of the game's that
has physics. The car is the server's to place.

  $ gtamap port town --from sa --to mta -o resource/
  town/town.ipl:14: loss: a server's map has no place for this file's pick section (1 row), so that is left out [row-dropped]
  town/town.ide:4: note: Con (1 placement): it is now sa_Con, because an archive cannot hold the name Con [renamed]
  gtamap: 1 loss, 1 note

  San Andreas to MTA
    Left out    1 pick
    Carried     3 objs, 1 tobj, 7 inst, 1 ipl.cars, 2 LOD links
    Models      4 converted, 1 renamed
    Stands      at x -1 to 3401, y -1 to 1
                teleport to 40, 0, 7
    Install     Put its folder among the server's resources, and start it.
    Verdict     It loads on MTA:SA 1.6 as it is.
  $ cat resource/meta.xml resource/gtamap/server.map
  <meta>
      <info type="map" name="town" version="1.0"/>
      <min_mta_version client="1.6.0-9.22485"/>
      <script src="gtamap/loader.lua" type="client"/>
      <file src="gtamap/models.definition"/>
      <file src="gtamap/placements.map"/>
      <file src="gtamap/models.img"/>
      <map src="gtamap/server.map" dimension="0"/>
  </meta>
  <map>
      <vehicle id="vehicle (1)" model="420" posX="1" posY="2" posZ="3" rotX="0" rotY="0" rotZ="0" interior="0" dimension="0" color="6,1,0,0"/>
  </map>
  $ client resource
  building hut.dff at 0 0 5 0 0 0 with huts.txd to 100 flags 0x200004
    LOD building farhut.dff at 5 0 5 0 0 0 with huts.txd to 900
  building hut.dff at 10 0 5 0 0 0 with huts.txd to 100 flags 0x200004
    LOD building farhut.dff at 5 0 5 0 0 0 with huts.txd to 900
  building neon.dff at 20 0 5 0 0 0 with signs.txd to 60 20-6 interior 3
  object sa_Con.dff at 3400 0 5 0 0 0 with huts.txd to 80
  building 700 at 30 0 5 0 0 0
  object 1226 at 40 0 5 0 0 0
  left after the stop: nothing

The script is the same for every map. If other resources have taken the ids, it says so and shows the rest.

  $ cp -R examples/harbour .; python3 -B examples/make_assets.py harbour; gtamap port harbour --to mta -o harbour-mta/ 2> /dev/null
  $ cmp resource/gtamap/loader.lua harbour-mta/gtamap/loader.lua; client harbour-mta | tail -n 1
  left after the stop: nothing
  $ client resource ids=1
  debug: a_resource_with_a_rather_long_name: MTA has no ids left for 3 of 4 models; stop other resources that add some
  building hut.dff at 0 0 5 0 0 0 with huts.txd to 100 flags 0x200004
  building hut.dff at 10 0 5 0 0 0 with huts.txd to 100 flags 0x200004
  building 700 at 30 0 5 0 0 0
  object 1226 at 40 0 5 0 0 0
  left after the stop: nothing

A LOD whose placement is not among the inputs is left out.

  $ rows inst "$(at 700 tree 0)" "$(at 701 far 0)" > a.ipl; rows inst "$(at 702 near 0 1)" > a_stream0.ipl
  $ gtamap port a.ipl --with a_stream0.ipl --from sa --to mta -o lone/ 2>&1 | grep 'loss:\|inst'
  a.ipl:3: loss: this LOD is left out, since no placement of the map leads to it within 4 links; its placement may be in a _stream file, which must be an input too [lod-dropped]
    Left out    1 inst
    Carried     1 inst

A city loads in slices, since the mock refuses a long frame, and may be stopped between any two.

  $ mkdir city; cp town/town.{ide,img} city
  $ awk 'BEGIN { print "inst"; for (n = 0; n < 9000; n++) print "18700, hut, 0, " n % 90 ", " int(n / 90) ", 5, 0, 0, 0, 1, -1"; print "end" }' > city/city.ipl
  $ said port city --from sa --to mta -o big/; client big | cut -d ' ' -f 1,2 | uniq -c | xargs
  renamed: Con (0 placements): it is now sa_Con, because an archive cannot hold the name Con
  loads
  9000 building hut.dff 1 left after
  $ for frames in 1 30 100; do client big frames=$frames | awk '/^building/ { n++ } END { print (n > 0) (n < 9000), $0 }'; done
  01 left after the stop: nothing
  01 left after the stop: nothing
  11 left after the stop: nothing

A second port leaves nothing of the first, and keeps what people have added to the meta.xml.

  $ sed -i 's|</meta>|    <script src="mine.lua"/>\n&|' resource/meta.xml; touch resource/mine.lua
  $ gtamap port city --from sa --to mta -o resource/ 2> /dev/null; grep -o 'src="[^"]*"' resource/meta.xml | xargs; ls resource/gtamap | xargs
  src=gtamap/loader.lua src=gtamap/models.definition src=gtamap/placements.map src=gtamap/models.img src=mine.lua
  loader.lua models.definition models.img placements.map

Pawn has no LODs and no flags. The port joins the list of a server that has models already, under free ids.

  $ mkdir -p server/models; echo 'AddSimpleModel(-1, 19379, -1001, "mine.dff", "mine.txd");' > server/models/artconfig.txt
  $ gtamap port town --from sa --to pawn -o server/
  town/town.ipl:14: loss: a server's map has no place for this file's pick section (1 row), so that is left out [row-dropped]
  town/town.ide:2: loss: a model of SA-MP has no flags, so hut loses DRAW_LAST [flag-dropped]
  town/town.ide:4: note: Con (1 placement): it is now sa_Con, because an archive cannot hold the name Con [renamed]
  gtamap: note: 1 LOD is left out, since a server would show it as a solid copy [lods-omitted]
  gtamap: 2 losses, 2 notes

  San Andreas to SA-MP
    Left out    1 objs, 1 inst, 1 pick
    Lost        1 flag-dropped
    Carried     2 objs, 1 tobj, 6 inst, 1 ipl.cars
    Models      3 converted, 1 renamed
    Stands      at x -1 to 3401, y -1 to 1
                teleport to 40, 0, 7
    To do       Turn on artwork.enable in open.mp's config.json, or useartwork in SA-MP 0.3.DL's server.cfg.
    Install     Compile filterscripts/town.pwn with the streamer plugin, and load it.
    Verdict     It loads on open.mp or SA-MP 0.3.DL as it is.
  $ cat server/models/artconfig.txt server/filterscripts/town.pwn; ls server/models/gtamap | xargs
  AddSimpleModel(-1, 19379, -1001, "mine.dff", "mine.txd");
  AddSimpleModel(-1, 19379, -1000, "gtamap/hut.dff", "gtamap/huts.txd");
  AddSimpleModel(-1, 19379, -1002, "gtamap/sa_Con.dff", "gtamap/huts.txd");
  AddSimpleModelTimed(-1, 19379, -1003, "gtamap/neon.dff", "gtamap/signs.txd", 20, 6);
  #include <a_samp>
  #include <streamer>

  public OnFilterScriptInit()
  {
      CreateDynamicObject(-1000, 0.0, 0.0, 5.0, 0.0, 0.0, 0.0, -1, -1, -1, 104.0, 100.0); // hut
      CreateDynamicObject(-1000, 10.0, 0.0, 5.0, 0.0, 0.0, 0.0, -1, -1, -1, 104.0, 100.0); // hut
      CreateDynamicObject(-1003, 20.0, 0.0, 5.0, 0.0, 0.0, 0.0, -1, 3, -1, 104.0, 60.0); // neon
      CreateDynamicObject(-1002, 3400.0, 0.0, 5.0, 0.0, 0.0, 0.0, -1, -1, -1, 104.0, 80.0); // sa_Con
      CreateDynamicObject(700, 30.0, 0.0, 5.0, 0.0, 0.0, 0.0, -1, -1); // tree
      CreateDynamicObject(1226, 40.0, 0.0, 5.0, 0.0, 0.0, 0.0, -1, -1); // lamp
      CreateVehicle(420, 1.0, 2.0, 3.0, 0.0, 6, 1, -1);
      return 1;
  }
  hut.dff huts.txd neon.dff sa_Con.dff signs.txd
  $ gtamap port town --from sa --only neon --to pawn -o server/ 2> /dev/null; cat server/models/artconfig.txt; ls server/models/gtamap | xargs
  AddSimpleModel(-1, 19379, -1001, "mine.dff", "mine.txd");
  AddSimpleModelTimed(-1, 19379, -1000, "gtamap/neon.dff", "gtamap/signs.txd", 20, 6);
  neon.dff signs.txd

The script raises the streamer's limit for a crowd. Beyond what a client holds, the port needs work.

  $ said port city --from sa --area 0,0,89,7 --to pawn -o crowd/; grep Streamer crowd/filterscripts/city.pwn
  flag-dropped: a model of SA-MP has no flags, so hut loses DRAW_LAST
  loads
      if (Streamer_GetVisibleItems(STREAMER_TYPE_OBJECT) < 1000)
          Streamer_SetVisibleItems(STREAMER_TYPE_OBJECT, 1000);
  $ said port city --from sa --to pawn -o none/; ls none
  renamed: Con (0 placements): it is now sa_Con, because an archive cannot hold the name Con
  flag-dropped: a model of SA-MP has no flags, so hut loses DRAW_LAST
  unloadable: 7976 objects are in view from 0, 0, and SA-MP shows only 1000 at once; port less, with --area, --only or --drop, or add --limit in_view=7976 if the farthest need not show
  needs-work
  ls: cannot access 'none': No such file or directory
  [2]
  $ said port city --from sa --to pawn --limit in_view=9000 -o more/ | tail -n 1
  loads
  $ said port town --from sa --to mta --limit server_models=3 -o none/ | tail -n 2
  unloadable: the map has 4 models of its own, and MTA holds about 3; port less, with --area, --only or --drop, or add --limit server_models=4 if your server holds that many
  needs-work
  $ sed 's/^\(18700, hut, 0, \)/\14000./' city/city.ipl > far.ipl; said port far.ipl city/town.* --from sa --to mta -o none/
  renamed: Con (0 placements): it is now sa_Con, because an archive cannot hold the name Con
  unloadable: 9000 objects are in view from 4000, 0, and MTA shows only 500 at once; port less, with --area, --only or --drop, or add --limit in_view=9000 if the farthest need not show
  needs-work

Only the game tells whether a crowd of its own models has physics, and so consists of objects.

  $ sed 's/18700, hut/700, bin/; 602,9001d' city/city.ipl > bins.ipl; said port bins.ipl --from sa --to mta -o bins/
  server-limit: if the game's own models have physics, 600 objects are in view from -100, -200, and MTA shows only 500 at once; add the game with --target to tell
  loads
  $ mkdir -p sa/data; echo 'IDE data\a.ide' > sa/data/gta.dat; rows objs '700, bin, street, 40, 0' > sa/data/a.ide
  $ for name in bin cone; do echo "$name, 30, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0" > sa/data/object.dat
  >   said port bins.ipl --from sa --to mta --target sa -o bins/ | cut -d ';' -f 1; done
  unloadable: 600 objects are in view from 0, 0, and MTA shows only 500 at once
  needs-work
  loads

A server replaces none of the game's files, so lakes, paths and the radar are losses unless they are not wanted. With a
target, a map of another game moves to open sea. Without one it stays.

  $ cp -R town wet; mkdir -p wet/data/paths; head -c 20 /dev/zero > wet/data/paths/nodes0.dat
  $ echo '-8 -8 9 0 0 1 1  8 -8 9 0 0 1 1  -8 8 9 0 0 1 1  8 8 9 0 0 1 1  1' > wet/data/water.dat
  $ gtamap port wet --from sa --to mta -o dry/ 2>&1 | grep 'data/\|Carried'
  wet/data/water.dat: loss: the map's lakes, and its ground below the sea, are left as the game has them: a server cannot replace its water file [water-dropped]
  wet/data/paths/nodes0.dat: loss: the map's paths are left out: a server has no traffic and no pedestrians [paths-dropped]
    Carried     3 objs, 1 tobj, 7 inst, 1 ipl.cars, 2 LOD links
  $ gtamap port wet --from sa --to mta --without water --without paths --without pick --strict -o dry/ 2> /dev/null
  $ rows inst "$(at 700 tree 0)" > tree.ipl; said port tree.ipl --with wet --from sa --to mta -o tree/
  loads
  $ moved() { gtamap port harbour --to pawn "$@" -o moved/ --report - 2> /dev/null | jq -c '[.port.move, (.diagnostics[].code | select(test("radar|water|paths")))]'; }
  $ moved; moved --without radar --target examples/mainland
  [[0,0,0],"radar-dropped"]
  [[0,-40,-6]]

A model of the map's has no name on a server, so what the game does by that name ends.

  $ sed 's/Con/lamppost1/' town/town.ide > lamp.ide; make "Path('lamppost1.dff').write_bytes(dff('sa', {'a': CRATE}))"
  $ said port lamp.ide lamppost1.dff town/town.{ipl,img} --from sa --to mta -o lamp/ | grep behaviour
  behaviour-lost: lamppost1 no longer counts as a street lamp, with a pole's shadow, which sa does by that name

A map whose models are all missing needs work too.

  $ said port town/town.ip? town/town.ide --from sa --to mta -o none/
  renamed: Con (1 placement): it is now sa_Con, because an archive cannot hold the name Con
  unloadable: no file of the map's 4 models was found; add their archive or folder with --with, or write only the placements with convert
  needs-work

What cannot give a whole port is bad usage.

  $ for options in '--to vc' --no-assets --changed-only; do said port town --from sa --to mta $options -o none/ | grep usage; done
  usage: MTA runs on San Andreas, so it does not go with --to vc
  usage: a port to MTA brings the models, and --no-assets leaves them out; convert --to sa --to mta writes the placements alone
  usage: a port needs all of its files, so --changed-only cannot be used for one
  $ said port fixtures/iv --from iv --to pawn -o none/ | grep usage; said port town/town.img --from sa --to pawn -o none/ | grep usage
  usage: a port to SA-MP brings the models, and those of iv are not converted; convert --to sa --to pawn writes the placements alone
  usage: a port to SA-MP needs the map's IDE and IPL files too

Seeded maps go to each server and come back with every placement, model and texture.

  $ for game in iii vc sa; do for server in mta pawn; do PYTHONPATH=examples python3 -B fixtures/servers.py $game $server {1..6}; done; done
  iii by mta: 181 placements came home
  iii by pawn: 181 placements came home
  vc by mta: 181 placements came home
  vc by pawn: 181 placements came home
  sa by mta: 181 placements came home
  sa by pawn: 181 placements came home

Within a resource, a placement that was copied in a 3D editor cannot bring its LOD. A new port has both.

  $ gtamap port town --from sa --area -1,-1,1,1 --to mta -o one/ 2> /dev/null; gtamap convert one -o one.glb 2> /dev/null
  $ python3 fixtures/scenes.py edit one.glb two.glb 'copy(gltf["nodes"][0]["name"], translation=[50, 5, 0])'
  $ said convert two.glb --base one --to mta -o two/ | grep lod; client two | cut -d w -f 1
  lod-dropped: its copy gets no LOD; port --to mta writes a new resource, where it has one
  building hut.dff at 50 0 5 0 0 0
  building hut.dff at 0 0 5 0 0 0
    LOD building farhut.dff at 5 0 5 0 0 0
  left after the stop: nothing
  $ gtamap port two.glb --base one --to mta -o three/ 2> /dev/null; client three | cut -d w -f 1
  building hut.dff at 0 0 5 0 0 0
    LOD building farhut.dff at 5 0 5 0 0 0
  building hut.dff at 50 0 5 0 0 0
    LOD building farhut.dff at 55 0 5 0 0 0
  left after the stop: nothing
