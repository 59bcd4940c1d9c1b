Servers' maps with their own models, on the way to single player. `make` runs Python with the example's builders.

  $ make() { PYTHONPATH=examples python3 -Bc "from make_assets import *
  > def put(path, data): Path(path).parent.mkdir(parents=True, exist_ok=True); Path(path).write_bytes(data)
  > def box(size, texture='brick'): return [block(size, size, 0, 3, texture)]
  > $1"; }
  $ said() { gtamap "$@" --report - 2> /dev/null | jq -r '.diagnostics[] | "\(.file // "-"):\(.line // "-") \(.code): \(.message)"'; }
  $ rows() { cat "$@" | tr -d '\r' | grep -v '^#'; }
  $ mkdir -p sa/data; echo 'IDE data\base.ide' > sa/data/gta.dat
  $ printf 'objs\n700, post, street, 100, 0\n701, bench, street, 100, 0\nend\n' > sa/data/base.ide

Eagle Loader: an offset, files in any case, in a zone, in textures/ and in an archive, a list of TXDs, and flags by
number and by name. The name inside a COL does not count.

  $ mkdir -p city/zones/{Docks,park,spare}; printf '#offset 100,0,1\r\ndocks\r\n\r\npark\r\nnowhere\r\n' > city/eagleZones.txt
  $ cat > city/zones/Docks/docks.definition <<'END'
  > <zoneDefinitions>
  >   <definition id="shed" txd="common,sheds" flags="2,5,8,disable_backface_culling" lodDistance="450"/>
  >   <definition id="far shed" dff="shed" col="nil" txd="sheds" lodDistance="900"/>
  >   <definition id="neon" zone="park" dff="Sign" col="sign" txd="common" flags="50,wobbly" timeIn="20" timeOut="6"/>
  >   <override id="post" lodDistance="10"/>
  > </zoneDefinitions>
  > END
  $ cat > city/zones/Docks/docks.map <<'END'
  > <map>
  >   <building id="shed" model="8585" posX="0" posY="0" posZ="5" lodParent="far shed"/>
  >   <building id="shed" posX="90" posY="0" posZ="5" rotZ="-nan(ind)" lodParent="far shed" uniqueID="7"/>
  >   <building id="shed" posX="5" posY="0" posZ="5" lodParent="far shed"/>
  >   <object id="post" posX="1" posY="2" posZ="3" interior="3" lodParent="absent"/>
  >   <object id="701" posX="1" posY="2" posZ="3" lodParent="self"/>
  > </map>
  > END
  $ cat > city/zones/park/park.map <<'END'
  > <map><info offsetX="100" offsetY="0" offsetZ="0"/>
  >   <building id="far shed" posX="90" posY="0" posZ="6"/><building id="far shed" posX="0" posY="0" posZ="6"/>
  >   <building id="NEON" posX="7" posY="8" posZ="9"/>
  > </map>
  > END
  $ echo '<map/>' > city/zones/spare/spare.map
  $ make "put('city/zones/Docks/dff/shed.dff', dff('vc', {'shed': box(4) + box(2, 'steel')}))
  > put('city/zones/Docks/col/SHED.col', col('sa', 'other', 0, box(4)) + col('sa', 'neon', 0, box(9)))
  > put('city/textures/common.txd', txd('sa', {'steel': (9, 9, 9)}))
  > put('city/zones/Docks/txd/sheds.txd', txd('sa', {'brick': (9, 9, 9)}))
  > write_img('sa', Path('city/imgs/custom_1.img'), {'sign.dff': dff('sa', {'a': box(1, 'steel')}), 'sign.col': col('sa', 'a', 0, box(1))})"
  $ said port city --to sa --target sa --loose -o home/
  city/eagleZones.txt:5 file-missing: the zone nowhere has neither a .definition nor a .map
  city/zones/spare/spare.map:- file-skipped: eagleZones.txt does not list this zone, so it is not read
  city/zones/Docks/docks.map:5 value-guessed: post (1 placement): it is taken to be the target's model of that name; to bring its own, add its game with --with
  city/zones/Docks/docks.definition:3 bounds-guessed: far_shed (2 placements): no collision file has it, so its bounds are taken from its vertices, and nothing collides with it
  city/zones/Docks/docks.definition:3 texture-missing: far_shed (2 placements): it is drawn without the texture steel, which sheds_2.txd lacks
  -:- radar-dropped: the radar does not show the map on radar66.txd and 1 more: the target lacks the tile to paint on, which is in its models/gta3.img
  city/zones/Docks/docks.definition:4 flag-dropped: the flag 'wobbly' is not known
  city/zones/Docks/docks.definition:5 row-dropped: <override> is left out: a map changes none of the game's own models
  city/zones/Docks/docks.definition:2 distance-capped: a model drawn to 450 would have no collision in sa, so it is drawn to 299
  city/zones/Docks/docks.map:3 value-guessed: rotZ is '-nan(ind)', which is no angle, so it becomes 0
  city/zones/Docks/docks.map:5 lod-dropped: nothing places absent, so this has no LOD
  city/zones/Docks/docks.map:6 lod-dropped: in the game a model cannot be its own LOD, so it shows only as far as its draw distance
  $ rows home/data/maps/city.{ide,ipl}
  objs
  18631, shed, sheds, 299, 2097156
  18632, far_shed, sheds_2, 900, 0
  end
  tobj
  18633, neon, common, 200, 0, 20, 6
  end
  txdp
  sheds, common
  end
  inst
  18631, shed, 0, 100, 0, 6, 0, 0, 0, 1, 6
  18631, shed, 0, 190, 0, 6, 0, 0, 0, 1, 5
  18631, shed, 0, 105, 0, 6, 0, 0, 0, 1, 6
  700, post, 3, 101, 2, 4, 0, 0, 0, 1, -1
  701, bench, 0, 101, 2, 4, 0, 0, 0, 1, -1
  18632, far_shed, 0, 190, 0, 6, 0, 0, 0, 1, -1
  18632, far_shed, 0, 100, 0, 6, 0, 0, 0, 1, -1
  18633, neon, 0, 107, 8, 9, 0, 0, 0, 1, -1
  end
  $ gtamap info home/models/*/*.col | tail -n +3
  home/models/sa_city/sa_city.col: collision
    shed, version 3, spheres 0, boxes 1, faces 0, bytes 148
    far_shed, version 3, spheres 0, boxes 0, faces 0, bytes 120
    neon, version 3, spheres 0, boxes 0, faces 0, bytes 120

Nothing names the game's own models without --with or --target. A map that is named alone has no definitions.

  $ said convert city -o plain/ | grep 'stock-missing'
  city/zones/Docks/docks.map:5 stock-missing: nothing defines the model post, so the object is left out; if the model is the game's own, add the game with --with
  $ said convert city/zones/Docks/docks.map --with sa -o one.ipl | grep -m 1 'stock-missing'; rows one.ipl
  city/zones/Docks/docks.map:2 stock-missing: nothing defines the model shed, so the object is left out; if this is a map for Eagle Loader, name its resource's folder
  inst
  700, post, 3, 1, 2, 3, 0, 0, 0, 1, -1
  701, bench, 0, 1, 2, 3, 0, 0, 0, 1, -1
  end

An edit leaves the resource as it was, but for what it changes. An offset is no part of the numbers.

  $ gtamap convert city --rotate 180,100,0 --drop far_shed --to mta -o turned/ 2> /dev/null; diff -r -x '.g*' city turned | sed -n 's/^>/+/p; /^Only/p'
  +   <building id="shed" model="8585" posX="0" posY="0" posZ="5" lodParent="" rotZ="180"/>
  +   <building id="shed" posX="-90" posY="0" posZ="5" rotZ="180" lodParent="" uniqueID="7"/>
  +   <building id="shed" posX="-5" posY="0" posZ="5" lodParent="" rotZ="180"/>
  +   <object id="post" posX="-1" posY="-2" posZ="3" interior="3" lodParent="absent" rotZ="180"/>
  +   <object id="701" posX="-1" posY="-2" posZ="3" lodParent="self" rotZ="180"/>
  +
  +   <building id="NEON" posX="-7" posY="-8" posZ="9" rotZ="180"/>

Its water has an offset of its own. A port takes the lakes along, and any other output says that it does not.

  $ cp -R city wet; sed -i '1a #waterOffset 100,0,2' wet/eagleZones.txt; cp -R sa sea
  $ quad() { echo "-$1 -$1 $2 0 0 1 1  $1 -$1 $2 0 0 1 1  -$1 $1 $2 0 0 1 1  $1 $1 $2 0 0 1 1  1"; }
  $ quad 20 9 > wet/water.dat; quad 3000 0 > sea/data/water.dat
  $ gtamap port wet --to sa --target sea -o lake/ 2> /dev/null; awk '$3 > 0 { print $1, $2, $3 }' lake/data/water.dat
  98 -2 11
  $ said convert wet -o dry/ | grep water.dat; said convert wet --move 0,0,1 --to mta -o high/ | grep water.dat
  wet/eagleZones.txt:- row-dropped: water.dat is left out, because only a port to a game takes a resource's water
  wet/eagleZones.txt:- not-updated: water.dat stays as it was, because only a port to a game takes a resource's water
  $ cmp wet/water.dat high/water.dat

The definitions of 2023 name a LOD for every placement.

  $ mkdir -p old/zones/a; echo a > old/eagleZones.txt
  $ echo '<d><definition id="hut" lod="true" lodID="far"/><definition id="far" lodDistance="800"/></d>' > old/zones/a/a.definition
  $ echo '<map><object id="hut" model="8585" posX="1" posY="2" posZ="3" dimension="-1"/></map>' > old/zones/a/a.map
  $ gtamap convert old -o text/ 2>&1 | head -n 1; rows text/old.ipl
  old/zones/a/a.definition:1: warning: old/zones/a/dff/hut.dff does not exist [file-missing]
  inst
  18631, hut, 0, 1, 2, 3, 0, 0, 0, 1, 1
  18632, far, 0, 1, 2, 3, 0, 0, 0, 1, -1
  end
  $ gtamap convert old --to mta 2> /dev/null | cmp - old/zones/a/a.map

A wrong value is refused at its line.

  $ sed -i 's/"800"/"far"/' old/zones/a/a.definition; printf '#offset 1,2\na\n' > old/eagleZones.txt; gtamap info old
  old/eagleZones.txt:1: error: #offset takes three numbers, such as 100,0,1 [bad-value]
  old/zones/a/a.definition:1: error: lodDistance is 'far': it must be a number from 0 to 2147483647 [bad-value]
  gtamap: 2 errors
  [1]

SA-MP: the list has CRLF, a name in another case, a skin and a doubled id, and the script adds a model of its own. The
collision in the first DFF declares 4 bytes too many. A script that makes no map does no harm.

  $ mkdir -p server/{models/yard,filterscripts,gamemodes}; echo 'main() {}' > server/gamemodes/bare.pwn
  $ printf '%s\r\n' 'AddCharModel(305, 20001, "cop.dff", "cop.txd");' '// AddSimpleModel(-1, 19379, -2003, "no.dff", "no.txd");' \
  >   'AddSimpleModelTimed(-1, 19379, -2001, "yard/Slab.dff", "yard.txd", 20, 6);' 'AddSimpleModel(-1, 19379, -2001, "a.dff", "a.txd");' \
  >   'AddSimpleModel(-1, 19379, -2004, "gone.dff", "yard.txd");' > server/models/artconfig.txt
  $ cat > server/filterscripts/yard.pwn <<'END'
  > #include "more.inc"
  > AddSimpleModel(4, 19379, -2002, "slab.dff", "yard.txd");
  > AddSimpleModel(-1, 19379, -3000 - i, name, "yard.txd");
  > CreateDynamicObject(-2001, 10.0, 20.0, 5.0, 0.0, 0.0, 0.0, -1, -1, -1, 200.0, 150.0);
  > CreateDynamicObject(-2001, 30.0, 20.0, 5.0, 0.0, 0.0, 0.0, -1, -1, -1, 90.0, 500.0);
  > CreateObject(-2002, 1.0, 2.0, 5.0, 0.0, 0.0, 0.0, 900.0);
  > CreateObject(-2003, 1.0, 2.0, 5.0, 0.0, 0.0, 0.0);
  > CreateObject(700, 1.0, 2.0, 5.0, 0.0, 0.0, 0.0);
  > END
  $ make "entry = col('sa', 'samp', 0, box(4)); plugin = chunk('sa', 3, chunk('sa', 0x253F2FF, entry[:4], struct.pack('<I', len(entry) - 4), entry[8:]))
  > put('server/models/yard/slab.dff', chunk('sa', 0x10, dff('sa', {'slab': box(4)})[12:-12], plugin))
  > put('server/models/slab.dff', dff('sa', {'slab': box(1)})); put('server/models/yard.txd', txd('sa', {'brick': (9, 9, 9)}))"
  $ said port server --to sa --target sa --loose -o back/
  server/filterscripts/yard.pwn:1 unchecked: "more.inc" is not followed; if it places anything, name it as an input too
  server/models/artconfig.txt:4 value-unused: the id -2001 is in use, so the server refuses this model
  server/models/artconfig.txt:5 file-missing: server/models/gone.dff does not exist
  server/filterscripts/yard.pwn:2 bounds-guessed: slab (1 placement): no collision file has it, so its bounds are taken from its vertices, and nothing collides with it
  server/models/artconfig.txt:5 model-dropped: gone (0 placements): gone.dff is in none of the given archives and folders, so it is left out
  -:- radar-dropped: the radar does not show the map on radar66.txd: the target lacks the tile to paint on, which is in its models/gta3.img
  server/filterscripts/yard.pwn:2 value-dropped: an IDE has no virtual worlds, so the model is no longer kept to number 4
  server/filterscripts/yard.pwn:3 row-dropped: AddSimpleModel is left out, because it does not have 5 plain numbers and file names
  server/filterscripts/yard.pwn:7 stock-missing: model -2003 is a server's own, so the object is left out; name the server's folder, with the artconfig.txt that adds it
  server/models/artconfig.txt:1 row-dropped: AddCharModel is left out: a skin is no part of a map
  $ rows $(find back -name '*.ide' | sort) $(find back -name '*.ipl')
  tobj
  18632, Slab_2, yard, 150, 0, 20, 6
  end
  objs
  18631, slab, yard, 900, 0
  end
  inst
  18632, Slab_2, 0, 10, 20, 5, 0, 0, 0, 1, -1
  18632, Slab_2, 0, 30, 20, 5, 0, 0, 0, 1, -1
  18631, slab, 0, 1, 2, 5, 0, 0, 0, 1, -1
  700, post, 0, 1, 2, 5, 0, 0, 0, 1, -1
  end
  $ gtamap info back/models/*/*.col | tail -n +3
  back/models/sa_server/sa_server.col: collision
    slab, version 3, spheres 0, boxes 0, faces 0, bytes 120
    Slab_2, version 3, spheres 0, boxes 1, faces 0, bytes 152

A file of the folder that is damaged costs only itself, unless no map is left.

  $ cp -R server hurt; printf 'main() { CreateObject(700, 1.0' > hurt/gamemodes/cut.pwn; head -c 90 /dev/zero > hurt/zeros.map
  $ said convert hurt -o rest/ | grep unreadable; grep -c , rest/filterscripts/yard.ipl
  hurt/zeros.map:- file-unreadable: left out: this is no MTA map, which starts with <map>, and no Pawn code with calls such as CreateObject
  hurt/gamemodes/cut.pwn:1 file-unreadable: left out: the file ends within the block that starts at line 1; it has been cut short, or lacks a }
  4
  $ cp -R city torn; truncate -s 60 torn/zones/Docks/docks.map; said convert torn -o rest/ | grep unreadable; grep -c , rest/torn.ipl
  torn/zones/Docks/docks.map:2 file-unreadable: left out: the file ends before its elements do; it has been cut short
  3
  $ : > torn/zones/park/park.map; gtamap info torn 2>&1 | grep error:
  gtamap: error: no map of the input can be read [not-map-data]

Every export has the models, and an edit within Pawn takes their files along.

  $ gtamap convert server -o yard.glb 2> /dev/null; python3 fixtures/scenes.py looks yard.glb | cut -c 1-40
  Slab_2 [2, 3, 2] brick light 255 image 0
  slab [0.5, 3, 0.5] brick light 255 image
  model_700 [1, 1, 1] bare
  $ gtamap convert server --replace Slab=slab_2 --to pawn -o edited/ 2> /dev/null; diff -r -x '.g*' server edited | sed -n 's/^>/+/p; /^Only/p'
  + CreateObject(-2001, 1.0, 2.0, 5.0, 0.0, 0.0, 0.0, 900.0);

`convert` to a server brings no models, and names each placement of the map's own.

  $ said convert server --to mta -o none.map | grep own-model
  server/filterscripts/yard.pwn:4 own-model: Slab_2 is the map's own model, so MTA has nothing or something else as id 18632; port --to mta brings the models
  server/filterscripts/yard.pwn:5 own-model: Slab_2 is the map's own model, so MTA has nothing or something else as id 18632; port --to mta brings the models
  server/filterscripts/yard.pwn:6 own-model: slab is the map's own model, so MTA has nothing or something else as id 18631; port --to mta brings the models
  $ mkdir mod; printf 'objs\n12388, hut, hut, 100, 0\nend\n' > mod/a.ide
  $ printf 'inst\n12388, hut, 0, 1, 2, 3, 0, 0, 0, 1, -1\n700, post, 0, 1, 2, 3, 0, 0, 0, 1, -1\nend\n' > mod/a.ipl
  $ said convert mod --with sa -o a.pwn | grep model; said convert mod -o a.pwn | grep model
  mod/a.ipl:2 own-model: hut is the map's own model, so SA-MP has nothing or something else as id 12388; port --to pawn brings the models
  mod/a.ipl:2 server-model: the map defines hut, and SA-MP has it only if it is the game's own; add the game with --with to tell, or bring the models with port --to pawn
