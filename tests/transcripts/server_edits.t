An MTA map and a Pawn script that nothing has touched come back byte for byte, in any encoding.

  $ cp examples/multiplayer/* .
  $ iconv -t utf-16 yard.map > wide.map; iconv -t utf-16 yard.pwn > wide.pwn
  $ { printf '\xef\xbb\xbf'; sed 's/Tom/Jos\xe9/; s/$/\r/' yard.map; printf '\x1a\0\0'; } > odd.map
  $ for name in yard.map race.map wide.map odd.map yard.pwn wide.pwn; do
  >     gtamap convert $name --strict -o out.${name#*.} 2> /dev/null && cmp $name out.${name#*.}
  > done
  $ printf '\xfe\xffCreateObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0);\n' > false.pwn; gtamap convert false.pwn --to pawn
  false.pwn: error: this is no MTA map and no Pawn code: it holds bytes that no text has [not-map-data]
  gtamap: 1 error
  [1]
  $ changed() { gtamap convert "$@" -o new.${1#*.} && diff $1 new.${1#*.} | sed -n 's/^> */+ /p; s/^< */- /p' | grep "^[${show:-+}]"; }

A move changes numbers and nothing else. Race elements move too, and a removal stays.

  $ changed yard.map --move 100,0,0.5
  + <object id="object (lamppost1) (1)" breakable="true" interior="0" alpha="255" model="1226" doublesided="false" scale="1.0" dimension="0" posX="1000" posY="-1120" posZ="10.6" rotX="0" rotY="0" rotZ="90"></object>
  + <object name="Tom & Jerry's" model="1226" posX="1025" posY="-1120" posZ="10.6" rotX="" rotY="" rotZ="" interior="513" dimension="-1"/>
  + <object id="ramp" model="4001" posX="1050" posY="-1100" posZ="12.5" rotX="44.284" rotY="-8.984" rotZ="12.759" dimension="5" scale="2" collisions="false"/>
  + <building model="4001" posX="1080" posY="-1075" posZ="9.5" rotX="3"/>
  + <vehicle id="vehicle (Taxi) (1)" model="420" posX="1010" posY="-1110" posZ="11" rotX="2" rotY="359" rotZ="270" color="6,1,0,0" locked="true" interior="3"/>
  + <spawnpoint id="spawnpoint (1)" vehicle="420" posX="1005" posY="-1110" posZ="11"/>
  $ changed race.map --rotate 90,900,-1100
  + <position>910 -1095 10.5</position>
  + <rotation>180</rotation>
  + <position>900 -1050 12</position>
  + <rotation>3.1415923 0.000000 0.523599</rotation>

A turn adds to the heading alone, which an object or a ped gets if it has none. A camera keeps looking at its target.

  $ cat > turn.map <<'END'
  > <map>
  > <object model='700' posX='1' posY='0.00' posZ='3.50' />
  > <vehicle model="411" posX="1" posY="0" posZ="3" rotX="20.0" rotY="30.0" rotZ="350"/>
  > <ped model="7" posX="1" posY="0" posZ="3"/><marker posX="1" posY="0" posZ="3"/>
  > <spawnpoint posX="1" posY="0" posZ="3" rotation="-10"/><spawnpoint posX="1" posY="0" posZ="3" rot="east"/>
  > <camera posX="1" posY="0" posZ="3" targetX="2" targetY="0" targetZ="3"/>
  > <radararea posX="1" posY="0" sizeX="5" sizeY="5"/>
  > <water posSWX="0" posSWY="0" posSWZ="0"/>
  > <object><position>1 0 3</position><model>700</model></object>
  > </map>
  > END
  $ changed turn.map --rotate 90
  turn.map:5: warning: the heading 'east' is no plain number, so it does not turn [not-updated]
  turn.map:8: warning: <water> stays as it was, because it has no plain posX and posY [not-updated]
  gtamap: 2 warnings
  + <object model='700' posX='0' posY='1' posZ='3.50' rotZ="90" />
  + <vehicle model="411" posX="0" posY="1" posZ="3" rotX="20.0" rotY="30.0" rotZ="80"/>
  + <ped model="7" posX="0" posY="1" posZ="3" rotZ="90"/><marker posX="0" posY="1" posZ="3"/>
  + <spawnpoint posX="0" posY="1" posZ="3" rotation="80"/><spawnpoint posX="0" posY="1" posZ="3" rot="east"/>
  + <camera posX="0" posY="1" posZ="3" targetX="0" targetY="2" targetZ="3"/>
  + <radararea posX="0" posY="1" sizeX="5" sizeY="5"/>
  + <object><position>0 1 3</position><model>700</model><rotation>1.5707963 0 0</rotation></object>

A cut takes elements out with their lines. What stands inside one is not cut with it.

  $ cat > nest.map <<'END'
  > <map>
  >   <object id="object (shed) (1)" model="700" posX="1" posY="0" posZ="3">
  >     <object model="701" posX="90" posY="0" posZ="3"></object>
  >   </object>
  >   <object id="object (hut) (1)" model="702" posX="2" posY="0" posZ="3"><note>mine</note></object>
  >   <checkpoint posX="90" posY="0" posZ="3"/> <checkpoint posX="3" posY="0" posZ="3"/>
  > </map>
  > END
  $ gtamap convert nest.map --drop 700 --drop 702 --to mta
  <map>
      <object model="701" posX="90" posY="0" posZ="3"></object>
    <checkpoint posX="90" posY="0" posZ="3"/> <checkpoint posX="3" posY="0" posZ="3"/>
  </map>
  $ gtamap convert nest.map --area 0,-5,10,5 --replace 702=shed --to mta
  <map>
    <object id="object (shed) (1)" model="700" posX="1" posY="0" posZ="3">
    </object>
    <object id="object (shed) (1)" model="700" posX="2" posY="0" posZ="3"><note>mine</note></object>
     <checkpoint posX="3" posY="0" posZ="3"/>
  </map>

In Pawn, materials stay, and all that has plain numbers moves. What cannot move is named.

  $ changed yard.pwn --move 100,0,0
  yard.pwn:19: warning: CreateObject stays as it was, because '900.0 + i' is no plain number [not-updated]
  yard.pwn:20: warning: AddYardObject stays as it was, because it is not known; if it takes the arguments of CreateObject or CreateVehicle, rename it [not-updated]
  gtamap: 2 warnings
  + CreateObject(1226, 1000.0, -1120.0, 10.1, 0.0, 0.0, 90.0, FAR); // CreateObject(1226, 0, 0, 0, 0, 0, 0);
  + sign = CreateDynamicObject(4001, 1050.0, -1100.0, 12.0,
  + CreateDynamicObjectEx(1226, 1025.0, -1120.0, 10.1, 0.0, 0.0, 0.0, FAR, FAR, {-1}, {2});
  + CreateDynamicObject(1226, 1030.0, -1120.0, 10.1, 0.0, 0.0, 0.0, .interiorid = 4);
  + CreateObject(19379, 1040.0, -1120.0, 10.1, 0.0, 0.0, 0.0);
  + taxi[0] = AddStaticVehicle(420, 1010.0, -1110.0, 10.5, 270.0, 6, 1);
  $ cat > gate.pwn <<'END'
  > new gate = CreateDynamicObjectEx( 980,10.5,0,3.25 , 0,90.00,0 , 900.0, 900.0, {3, 4} );
  > MoveDynamicObject(gate, 10.5, 0.0, 9.25, 2.0, 0.0, 90.0, 15.0);
  > MoveDynamicObject(gate, 10.5, 0.0, 3.25, 2.0, -1000.0, -1000.0, -1000.0);
  > CreateDynamic3DTextLabel("Bank, 1.0, 2.0", 0xFFFFFFFF, 7.0, 8.0, 10.0, 20.0);
  > CreateActor(17, 3.0, 3.0, 4.0, 350.0); SetPlayerPos(playerid, 1.0, 2.0, 3.0); SetPlayerPos(playerid, x, y, z);
  > CreateObject(models[i], 1.0, 0.0, 3.0, 0.0, 0.0, 0.0);
  > CreateObject(-2001, 1.0, 0.0, 3.0, 0.0, 0.0, 0.0);
  > Lamp("north", 1.0, 2.0, 3.0);
  > AddHouseObject(house, model, x, y, z);
  > END
  $ changed gate.pwn --rotate 90
  gate.pwn:8: warning: Lamp stays as it was, because it is not known; if it takes the arguments of CreateObject or CreateVehicle, rename it [not-updated]
  gate.pwn:9: warning: AddHouseObject stays as it was, because it is not known; if it takes the arguments of CreateObject or CreateVehicle, rename it [not-updated]
  gtamap: 2 warnings
  + new gate = CreateDynamicObjectEx( 980,0.0,10.5,3.25 , 0,90.00,90.0 , 900.0, 900.0, {3, 4} );
  + MoveDynamicObject(gate, 0.0, 10.5, 9.25, 2.0, 0.0, 90.0, 105.0);
  + MoveDynamicObject(gate, 0.0, 10.5, 3.25, 2.0, -1000.0, -1000.0, -1000.0);
  + CreateDynamic3DTextLabel("Bank, 1.0, 2.0", 0xFFFFFFFF, -8.0, 7.0, 10.0, 20.0);
  + CreateActor(17, -3.0, 3.0, 4.0, 80.0); SetPlayerPos(playerid, -2.0, 1.0, 3.0); SetPlayerPos(playerid, x, y, z);
  + CreateObject(models[i], 0.0, 1.0, 3.0, 0.0, 0.0, 90.0);
  + CreateObject(-2001, 0.0, 1.0, 3.0, 0.0, 0.0, 90.0);

A dropped object takes its materials along. Code that goes on to use its variable finds nothing there.

  $ cat > cut.pwn <<'END'
  > #include <streamer>
  > CreateObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0); // first
  > o = CreateDynamicObject(701, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0);
  > o = CreateDynamicObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0);
  > SetDynamicObjectMaterial(o, 0, 3280, "a", "b", 0);
  > o = CreateDynamicObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0);
  > MoveDynamicObject(o, 1.0, 2.0, 9.0, 2.0);
  > o = CreateDynamicObject(701, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0);
  > SetDynamicObjectMaterial(o, 0, 3280, "a", "c", 0);
  > new kept = CreateObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0);
  > if (night) CreateObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0);
  > Keep(CreateObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0));
  > END
  $ gtamap convert cut.pwn --drop 700 --to pawn
  #include <streamer>
  o = CreateDynamicObject(701, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0);
  o = 0;
  MoveDynamicObject(o, 1.0, 2.0, 9.0, 2.0);
  o = CreateDynamicObject(701, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0);
  SetDynamicObjectMaterial(o, 0, 3280, "a", "c", 0);
  new kept = INVALID_OBJECT_ID;
  if (night) {}
  Keep(INVALID_OBJECT_ID);

A name stands for its number if nothing can change it.

  $ cat > names.pwn <<'END'
  > #define LAMP 1226
  > new world = 12, room = 3, typed = 4, counted = 5;
  > CreateDynamicObject(LAMP, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0, world, room);
  > CreateDynamicObject(LAMP, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0, typed, counted);
  > sscanf(text, "i", typed); counted++; if (world == 1) SetPlayerInterior(playerid, room);
  > END
  $ gtamap convert names.pwn --to mta --report - 2> /dev/null -o names.map | jq -r '.diagnostics[].message'; grep -o 'model="[0-9]*"\|interior.*' names.map
  'typed' is left out of CreateDynamicObject, because it is no plain number
  'counted' is left out of CreateDynamicObject, because it is no plain number
  model="1226"
  interior="3" dimension="12"/>
  model="1226"
  interior="0" dimension="-1"/>

Decimal commas never put an object somewhere else.

  $ try() { echo "$1;" > one.pwn; gtamap convert one.pwn 2>&1 | grep 'error:\|^1226'; }
  $ try 'CreateDynamicObject(1226, 1044,5012, -2012,2534, 13,5000, 0,0000, 0,0000, 90,0000)'
  one.pwn:1: error: the numbers of CreateDynamicObject have commas where points belong, or no way to tell; write each as in 10.5 or 10.0 [bad-pawn]
  $ try 'CreateDynamicObject(1226,1044,5,-2012,2,13,5,0,0,0,0,90,0)'
  one.pwn:1: error: the numbers of CreateDynamicObject have commas where points belong, or no way to tell; write each as in 10.5 or 10.0 [bad-pawn]
  $ try 'CreateDynamicObject(1226, 1044.5, -2012,25, 13.5, 0.0, 0.0, 90.0)'
  one.pwn:1: error: the numbers of CreateDynamicObject have commas where points belong, or no way to tell; write each as in 10.5 or 10.0 [bad-pawn]
  $ try 'CreateDynamicObject(1226,1044.5,-2012,13,0,0,90,-1,4)'
  1226, model_1226, 4, 1044.5, -2012, 13, 0, 0, -0.707106781, 0.707106781, -1
  $ try 'CreateDynamicObject(1226, 1044, -2012, 13, 0,0,0, -1, 4)'
  1226, model_1226, 4, 1044, -2012, 13, 0, 0, 0, 1, -1

A resource comes back whole, with its meta.xml and its other files.

  $ mkdir -p club/maps club/.git; cp yard.map race.map club/maps; echo 'print(1)' > club/doors.lua; touch club/.git/HEAD
  $ echo '<meta> <map src="maps/yard.map" dimension="7"/><map src="maps/race.map"/><script src="doors.lua"/></meta>' > club/meta.xml
  $ gtamap convert club --to mta -o same/ 2> /dev/null; diff -r -x '.gtamap*' club same
  Only in club: .git
  [1]
  $ gtamap convert club --move 0,0,1 --to mta -o club/ --force 2> /dev/null; diff -rq -x '.g*' club same
  Files club/maps/race.map and same/maps/race.map differ
  Files club/maps/yard.map and same/maps/yard.map differ
  [1]
  $ gtamap convert club --drop 1226 --changed-only --to mta -o less/ 2> /dev/null; find less -name '*.map' -o -name '*.lua'
  less/maps/yard.map

Alone, a map says the dimension that its resource gave it.

  $ rm club/maps/race.map; gtamap convert club --to mta 2> /dev/null | grep -o 'dimension="[^"]*"' | xargs
  dimension=7 dimension=-1 dimension=5 dimension=7 dimension=7

A copy that was made in a 3D editor is written before its original, with its attributes or its materials.

  $ copy_each() { gtamap convert $1 -o all.glb 2> /dev/null
  >   python3 fixtures/scenes.py edit all.glb more.glb 'for node in list(gltf["nodes"]): copy(node["name"], translation=[1, 3, -2])'
  >   gtamap convert more.glb --base "$@" 2>&1 | grep ': loss: '; }
  $ printf '%s\r\n' '<map>' '  <object model="700" posX="5" posY="5" posZ="5" scale="2"><note/></object>' \
  >   '  <object model="701" posX="6" posY="6" posZ="6"><object model="702" posX="7" posY="7" posZ="7"/></object>' '</map>' > few.map
  $ copy_each few.map -o more.map; cat more.map; grep -vc $'\r' more.map
  <map>
    <object model="700" posX="1" posY="2" posZ="3" scale="2"><note/></object>
    <object model="700" posX="5" posY="5" posZ="5" scale="2"><note/></object>
    <object model="701" posX="1" posY="2" posZ="3"></object>
    <object model="701" posX="6" posY="6" posZ="6"><object model="702" posX="1" posY="2" posZ="3"/> <object model="702" posX="7" posY="7" posZ="7"/></object>
  </map>
  0
  [1]
  $ cat > few.pwn <<'END'
  > main() {
  >     new gate = CreateObject(700, 5.0, 5.0, 5.0, 0.0, 0.0, 0.0);
  >     SetObjectMaterial(gate, 0, 700, "a", "b");
  >     gate = CreateDynamicObject(701, 6.0, 6.0, 6.0, 0.0, 0.0, 0.0, 4); MoveDynamicObject(gate, 6.0, 6.0, 9.0, 1.0);
  >     if (gate) CreateObject(702, 7.0, 7.0, 7.0, 0.0, 0.0, 0.0);
  > }
  > END
  $ copy_each few.pwn -o more.pwn; cat more.pwn
  few.pwn:5: loss: its copy is left out, because the call is part of a larger statement [row-dropped]
  main() {
      { new gate = CreateObject(700, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0); SetObjectMaterial(gate, 0, 700, "a", "b"); }
      new gate = CreateObject(700, 5.0, 5.0, 5.0, 0.0, 0.0, 0.0);
      SetObjectMaterial(gate, 0, 700, "a", "b");
      CreateDynamicObject(701, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0, 4);
      gate = CreateDynamicObject(701, 6.0, 6.0, 6.0, 0.0, 0.0, 0.0, 4); MoveDynamicObject(gate, 6.0, 6.0, 9.0, 1.0);
      if (gate) CreateObject(702, 7.0, 7.0, 7.0, 0.0, 0.0, 0.0);
  }
  $ copy_each few.pwn -o other.map > /dev/null; grep -c 'dimension="4"' other.map
  2
