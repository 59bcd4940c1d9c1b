An MTA map, with a false encoding, an undeclared prefix, comments, empty angles and nested elements.

  $ cp examples/multiplayer/* .; game=examples/mainland/data/gta.dat
  $ said() { gtamap convert "$@" --dry-run --report - 2> /dev/null | jq -r '.diagnostics[] | "\(.line // "-") \(.code): \(.message)"'; }
  $ gtamap convert yard.map --with $game 2> /dev/null
  inst
  1226, lamppost1, 0, 900, -1120, 10.1, 0, 0, -0.707106781, 0.707106781, -1
  1226, lamppost1, 1, 925, -1120, 10.1, 0, 0, 0, 1, -1
  4001, townhall, 0, 950, -1100, 12, -0.381479495, 0.030344441, -0.073266659, 0.920969384, -1
  4001, townhall, 512, 980, -1075, 9, -0.026176948, 0.000001, 0, 0.999657325, -1
  end
  cars
  910, -1110, 10.5, -1.5701869, 420, 6, 1, 1, 0, 100, 0, 0
  end
  $ said yard.map --with $game
  14 row-dropped: <spawnpoint> is left out: only objects, removals and vehicles with a position are read
  9 value-dropped: an IPL cannot hold scale="2" collisions="false"
  9 value-dropped: an IPL has no dimensions or virtual worlds, so this is no longer kept to number 5
  11 tilt-guessed: sa keeps a small tilt only if neither rot_x nor rot_y is 0, so the 0 becomes 0.000001
  12 value-dropped: a parked car has no interior, so the 3 is left out
  13 row-dropped: an IPL cannot remove the game's objects; delete model 4001 from the file that places it

The old race form has radians, in the order z, y, x.

  $ gtamap convert race.map --to pawn 2>&1 | grep 'Create\|loss:'
      CreateDynamicObject(4001, 950.0, -1100.0, 12.0, 30.0, 0.0, 90.0, -1, -1);
  race.map:3: loss: <spawnpoint> is left out: only objects, removals and vehicles with a position are read [row-dropped]

Pawn, among comments, strings and other code.

  $ gtamap convert yard.pwn --with $game 2> /dev/null
  inst
  1226, lamppost1, 0, 900, -1120, 10.1, 0, 0, -0.707106781, 0.707106781, -1
  4001, townhall, 7, 950, -1100, 12, -0.381479495, 0.030344441, -0.073266659, 0.920969384, -1
  1226, lamppost1, 2, 925, -1120, 10.1, 0, 0, 0, 1, -1
  1226, lamppost1, 4, 930, -1120, 10.1, 0, 0, 0, 1, -1
  end
  cars
  910, -1110, 10.5, -1.5707963, 420, 6, 1, 1, 0, 0, 0, 0
  end
  $ said yard.pwn --with $game
  15 value-dropped: SetDynamicObjectMaterialText is left out: a placement has no materials
  19 row-dropped: CreateObject is left out, because '900.0 + i' is no plain number
  20 row-dropped: AddYardObject is left out, because it is not known; if it takes the arguments of CreateObject or CreateVehicle, rename it
  13 value-dropped: an IPL has no dimensions or virtual worlds, so this is no longer kept to number 5
  18 stock-missing: --with does not define model 19379, which is SA-MP's, so the object is left out
  24 value-dropped: a parked car has no interior, so the 3 is left out
  31 row-dropped: an IPL cannot remove the game's objects; delete model 4001 from the file that places it

Code that was pasted from a forum has prose around it.

  $ echo "Here's my gate ('{'): CreateObject(980, 1.5, 2, 3, 0, 0, 0);" | gtamap convert - 2> /dev/null | grep 980
  980, model_980, 0, 1.5, 2, 3, 0, 0, 0, 1, -1

Without definitions, every object stays.

  $ gtamap convert yard.pwn 2> /dev/null | cut -d , -f 1,2 | sed -n 2,6p
  1226, model_1226
  4001, model_4001
  1226, model_1226
  1226, model_1226
  19379, model_19379
  $ said yard.pwn | grep 'stock-missing\|value-guessed'
  10 value-guessed: no IDE names the ids, so rows have names such as model_1226; add the definitions with --with
  18 stock-missing: the game itself has no object 19379, which is SA-MP's; define it, or add --with to leave it out

From one to the other, removals, worlds and the interiors of vehicles carry over, and are no loss.

  $ gtamap convert yard.map --to pawn 2> /dev/null | tee again.pwn
  #include <a_samp>
  #include <streamer>

  public OnFilterScriptInit()
  {
      CreateDynamicObject(1226, 900.0, -1120.0, 10.1, 0.0, 0.0, 90.0, 0, -1); // lamppost1
      CreateDynamicObject(1226, 925.0, -1120.0, 10.1, 0.0, 0.0, 0.0, -1, 1);
      CreateDynamicObject(4001, 950.0, -1100.0, 12.0, 44.284, -8.984, 12.759, 5, -1);
      CreateDynamicObject(4001, 980.0, -1075.0, 9.0, 3.0, 0.0, 0.0, -1, -1);
      new vehicle;
      vehicle = CreateVehicle(420, 910.0, -1110.0, 10.5, -89.9651, 6, 1, -1);
      LinkVehicleToInterior(vehicle, 3);
      return 1;
  }

  public OnPlayerConnect(playerid)
  {
      RemoveBuildingForPlayer(playerid, 4001, 980.0, -1075.0, 9.0, 14.5);
      RemoveBuildingForPlayer(playerid, 3002, 980.0, -1075.0, 9.0, 14.5);
      return 1;
  }
  $ said yard.map --to pawn
  9 value-dropped: the call cannot hold scale="2" collisions="false"
  12 value-dropped: the call cannot hold locked doors
  14 row-dropped: <spawnpoint> is left out: only objects, removals and vehicles with a position are read
  $ gtamap convert again.pwn --to mta --strict -o resource/
  $ ls resource; cat resource/again.map resource/meta.xml
  again.map
  meta.xml
  removals.lua
  <map>
      <object id="object (1)" model="1226" posX="900" posY="-1120" posZ="10.1" rotX="0" rotY="0" rotZ="90" interior="0" dimension="0"/>
      <object id="object (2)" model="1226" posX="925" posY="-1120" posZ="10.1" rotX="0" rotY="0" rotZ="0" interior="1" dimension="-1"/>
      <object id="object (3)" model="4001" posX="950" posY="-1100" posZ="12" rotX="44.284" rotY="-8.984" rotZ="12.759" interior="0" dimension="5"/>
      <object id="object (4)" model="4001" posX="980" posY="-1075" posZ="9" rotX="3" rotY="0" rotZ="0" interior="0" dimension="-1"/>
      <vehicle id="vehicle (1)" model="420" posX="910" posY="-1110" posZ="10.5" rotX="0" rotY="0" rotZ="-89.9651" interior="3" dimension="0" color="6,1,0,0"/>
      <removeWorldObject id="removeWorldObject (1)" model="4001" posX="980" posY="-1075" posZ="9" rotX="0" rotY="0" rotZ="0" interior="-1" lodModel="0" radius="14.5"/>
      <removeWorldObject id="removeWorldObject (2)" model="3002" posX="980" posY="-1075" posZ="9" rotX="0" rotY="0" rotZ="0" interior="-1" lodModel="0" radius="14.5"/>
  </map>
  <meta>
      <info type="map" name="again" version="1.0"/>
      <map src="again.map" dimension="0"/>
      <script src="removals.lua" type="server"/>
  </meta>

A resource's folder is an input too, and a world follows its object through an edit.

  $ gtamap convert resource --move 10,0,0 --to pawn | grep ', 5, -1)'
      CreateDynamicObject(4001, 960.0, -1100.0, 12.0, 44.284, -8.984, 12.759, 5, -1);

What only MTA has stays in an MTA map, also where several become one.

  $ gtamap convert yard.map race.map --to mta 2> /dev/null | grep -o 'dimension="5".*'
  dimension="5" scale="2" collisions="false"/>

Content tells the format, whatever the name, the encoding and the line ends.

  $ gtamap convert yard.pwn > pawn.ipl 2> /dev/null; gtamap convert yard.map > mta.ipl 2> /dev/null
  $ same() { gtamap convert "$1" 2> /dev/null | cmp - "$2"; }
  $ cp yard.pwn a.map; same a.map pawn.ipl; cp yard.pwn a.txt; same a.txt pawn.ipl; same - pawn.ipl < yard.pwn
  $ cp yard.map a.xml; same a.xml mta.ipl; cp yard.map a.pwn; same a.pwn mta.ipl; same - mta.ipl < yard.map
  $ iconv -t utf-16 yard.map > b.map; same b.map mta.ipl; iconv -t utf-16 yard.pwn > b.txt; same b.txt pawn.ipl
  $ sed 's/Tom/Jos\xe9/' yard.map | tr '\n' '\r' > c.map; same c.map mta.ipl; tr '\n' '\r' < yard.pwn > c.pwn; same c.pwn pawn.ipl

A vehicle turns as Rz * Ry * Rx. Turned over about x and y, this one faces the other way and stands level.

  $ echo '<map><vehicle model="420" posX="1" posY="2" posZ="3" rotX="180" rotY="180" rotZ="30"/>
  > <vehicle model="420" posX="1" posY="2" posZ="3" rotX="45" rotY="90" rotZ="30" color="255,0,0"/></map>' > cars.map
  $ gtamap convert cars.map --to pawn 2>&1 | grep 'Vehicle\|loss:'
      CreateVehicle(420, 1.0, 2.0, 3.0, -150.0, -1, -1, -1);
      CreateVehicle(420, 1.0, 2.0, 3.0, -15.0, -1, -1, -1);
  cars.map:2: loss: the call cannot hold color="255,0,0" [value-dropped] (and 1 more)

On export, LODs are left out, also those that only a stream links to. A small tilt counts only if the game shows it.

  $ cat > a.ipl <<'END'
  > inst
  > 700, tower, 1037, 1, 2, 3, 0.5, -0.5, -0.5, -0.5, 1
  > 701, lodtower, 0, 1, 2, 3, 0, 0, 0, 1, -1
  > 702, lodshed, 0, 4, 5, 6, 0, 0, 0, 1, -1
  > 703, a"<b>&*/\, 514, 1e-7, 1e20, 3, 0.03587, -0.00419, 0.59056, 0.80619, -1
  > 19000, hat, 0, 1, 2, 3, 0.03587, -0.00419, 0.59056, 0.80619, -1
  > end
  > cars
  > 4, 5, 6, 1.5707963, -1, -1, -1, 0, 0, 0, 0, 0
  > 4, 5, 6, -1.5707963, 411, 3, -1, 0, 50, 0, 0, 0
  > end
  > pick
  > 4, 1, 2, 3
  > end
  > END
  $ printf 'inst\n704, shed, 0, 4, 5, 6, 0, 0, 0, 1, 2\nend\n' > a_stream0.ipl
  $ gtamap convert a.ipl --from sa --with a_stream0.ipl --to mta 2> /dev/null
  <map>
      <object id="object (tower) (1)" model="700" posX="1" posY="2" posZ="3" rotX="90" rotY="0" rotZ="-90" interior="13" dimension="0"/>
      <object id="object (a&quot;&lt;b&gt;&amp;*/\) (2)" model="703" posX="1e-07" posY="1e+20" posZ="3" rotX="-3.5997" rotY="-2.0448" rotZ="-72.5122" interior="2" dimension="0"/>
      <object id="object (hat) (3)" model="19000" posX="1" posY="2" posZ="3" rotX="0" rotY="0" rotZ="-72.5493" interior="0" dimension="0"/>
      <vehicle id="vehicle (1)" model="411" posX="4" posY="5" posZ="6" rotX="0" rotY="0" rotZ="-90" interior="0" dimension="0"/>
  </map>
  $ gtamap convert a.ipl --from sa --with a_stream0.ipl --to pawn 2> /dev/null | grep Create
      CreateDynamicObject(700, 1.0, 2.0, 3.0, 90.0, 0.0, -90.0, -1, -1); // tower
      CreateDynamicObject(703, 0.0, 1.0e20, 3.0, -3.5997, -2.0448, -72.5122, -1, 2); // a??b?????
      CreateDynamicObject(19000, 1.0, 2.0, 3.0, 0.0, 0.0, -72.5493, -1, -1); // hat
      CreateVehicle(411, 4.0, 5.0, 6.0, -90.0, 3, -1, -1);
  $ gtamap convert a.ipl --from sa --with a_stream0.ipl --drop tower --to pawn 2> /dev/null | grep -o 'Object([0-9]*'
  Object(703
  Object(19000
  $ said a.ipl --from sa --to mta
  13 row-dropped: a server's map has no place for this file's pick section (1 row), so that is left out
  6 tilt-guessed: sa ignores this small tilt, so the object stands upright here too
  4 streams-missing: lodshed looks like a LOD (1 in this file), but nothing links to it, so it stays; if the file has _stream children, add them with --with
  9 row-dropped: a server has no random parked cars; give this one a model's id
  10 value-dropped: a server's vehicle has no chance of an alarm or of locked doors
  - lods-omitted: 1 LOD is left out, since a server would show it as a solid copy
  6 server-model: model 19000 is none of the game's own, so MTA refuses it unless the server adds it
  10 value-dropped: an MTA map gives both colours or none, so both are now random

Servers have limits.

  $ for i in $(seq 2001); do echo "CreateObject(700, $((i % 40)).0, $((i / 40)).0, 0.0, 0.0, 0.0, 0.0); CreateVehicle(400, 0.0, 0.0, 0.0, 0.0, 1, 1, -1);"; done > many.pwn
  $ gtamap convert many.pwn -o many.map 2> /dev/null; said many.map --to pawn
  - server-limit: 2001 objects are in view from -100, -200, and SA-MP shows only 1000 at once
  - server-limit: the map has 2001 vehicles, and SA-MP holds about 2000
  - server-setup: 2001 objects exceed SA-MP's own limit of 1000, so keep them with the streamer plugin
  $ said many.pwn --to mta
  - server-limit: 2001 objects are in view from -100, -200, and MTA shows only 500 at once

Both are of San Andreas.

  $ gtamap convert examples/harbour/data/gta_vc.dat -o harbour.map
  gtamap: error: MTA runs on San Andreas, and this map is of Vice City; port --to mta brings it there with its models, and convert needs --to sa as well [usage]
  gtamap: 1 error
  [2]
  $ gtamap convert yard.map --from vc
  yard.map: error: a multiplayer map's game is sa, not vc; --to changes a map's game [usage]
  gtamap: 1 error
  [2]

A cut or damaged file is refused at its line.

  $ refused() { cat > "$1"; gtamap convert "$1" -o never.ipl 2>&1 | grep error:; test ! -e never.ipl; }
  $ head -c 500 yard.map | refused bad.map
  bad.map:7: error: the file ends before its elements do; it has been cut short [bad-xml]
  $ head -n 9 yard.map | refused bad.map
  bad.map:10: error: the file ends before its elements do; it has been cut short [bad-xml]
  $ sed 's/<.track>/<\/trak>/' yard.map | refused bad.map
  bad.map:10: error: the XML is damaged at column 7: mismatched tag [bad-xml]
  $ sed 's/posX="900"/posX="900,5"/; s/posZ="12"/posZ="1e99"/; s/model="420"/model="4.5"/' yard.map | refused bad.map
  bad.map:5: error: posX is '900,5': it must be a number, with a decimal point, that the game can hold [bad-value]
  bad.map:9: error: posZ is '1e99': it must be a number, with a decimal point, that the game can hold [bad-value]
  bad.map:12: error: model is '4.5': it must be a whole number that the game can hold [bad-value]
  $ sed 's/950 -1100 12/950 -1100/' race.map | refused bad.map
  bad.map:8: error: position must be three numbers, with spaces between them [bad-value]
  $ echo '<meta><map src="a.map"/></meta>' | refused bad.map
  bad.map:1: error: an MTA map has everything between <map> and </map>, but this starts with <meta> [not-map-data]
  $ echo '<!DOCTYPE map [<!ENTITY a "b">]><map/>' | refused bad.map
  bad.map:1: error: a DOCTYPE with definitions, such as entities, is not read; remove it [bad-xml]
  $ { echo '<map>'; yes '<a>' | head -n 100; } | refused bad.map
  bad.map:65: error: elements are nested more than 64 deep [too-large]
  $ { echo '<map>'; seq -f '<tag%g/>' 20000; } | refused bad.map
  bad.map:10002: error: tags and attributes have more than 10000 different names [too-large]
  $ head -n 10 yard.pwn | refused bad.pwn
  bad.pwn:10: error: the file ends within the block that starts at line 7; it has been cut short, or lacks a } [bad-pawn]
  $ head -n 11 yard.pwn | refused bad.pwn
  bad.pwn:11: error: this comment is never closed; the file may be cut short [bad-pawn]
  $ printf 'CreateObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0);\nCreateObject(700, 1.0, 2.' | refused bad.pwn
  bad.pwn:2: error: the call of CreateObject is never closed; the file has been cut short [bad-pawn]
  $ printf 'CreateObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0);\nCreateObj' | refused bad.pwn
  bad.pwn:2: error: the call of CreateObj has no arguments; the file has been cut short [bad-pawn]
  $ printf 'CreateObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0;\n' | refused bad.pwn
  bad.pwn:1: error: the call of CreateObject is never closed; it lacks a ) [bad-pawn]
  $ printf 'CreateObject(700, 1,5, 2,5, 3,5, 0, 0, 0);\nCreateObject(700, 1.0);\n' | refused bad.pwn
  bad.pwn:1: error: CreateObject has 10 arguments, but takes 7 to 8; write decimals with a point [bad-pawn]
  bad.pwn:2: error: CreateObject has 2 arguments, but takes 7 to 8; add the missing ones [bad-pawn]
  $ echo 'main() {}' | refused bad.pwn
  bad.pwn: error: this is no map: it has no call such as CreateObject or CreateVehicle [not-map-data]

A resource's meta.xml gives the dimension of what has none, and tells what is not read.

  $ mkdir -p club/maps; cd club
  $ for map in maps/bar spare; do echo '<map><object model="700" posX="1" posY="2" posZ="3" dimension="0"/><object model="701" posX="1" posY="2" posZ="3" dimension="9"/></map>' > $map.map; done
  $ printf '<meta>\n<!------>\n<map src="maps\\bar.map" dimension="12"/>\n<script src="doors.lua"/>\n<script src="mapEditorScriptingExtension_s.lua"/>\n</meta>\n' > meta.xml; cd ..
  $ gtamap convert club --to pawn | grep Create
  club/meta.xml:4: note: doors.lua is not run, so any objects that it makes or models that it replaces are not in the result [unchecked]
  club/spare.map: warning: club/meta.xml does not list this map, so a server would not load it, but it is read all the same [file-unlisted]
  gtamap: 1 warning, 1 note
      CreateDynamicObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0, 0, -1);
      CreateDynamicObject(701, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0, 9, -1);
      CreateDynamicObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0, 12, -1);
      CreateDynamicObject(701, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0, 9, -1);
  $ gtamap convert club/maps/bar.map --to pawn | grep 700
      CreateDynamicObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0, 0, -1);
  $ sed -i 's/"12"/"twelve"/' club/meta.xml; gtamap convert club/ --to pawn 2>&1 | grep error:
  club/meta.xml:3: error: dimension is 'twelve': it must be a whole number from 0 to 65535 [bad-value]
  $ echo '<meta><map' > club/meta.xml; rm club/spare.map; gtamap convert club --to pawn
  club/meta.xml:1: error: the file ends before its elements do; it has been cut short [bad-xml]
  gtamap: 1 error
  [1]
