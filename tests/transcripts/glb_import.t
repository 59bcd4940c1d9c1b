Edits that come back in a glb. `back` edits the export of the folder `map`, imports it, and shows the rows that differ.

  $ rows() { printf '%s\n' "$@" end; }
  $ export_map() { gtamap convert map --from "$game" "$@" -o map.glb 2>/dev/null; }
  $ back() { python3 fixtures/scenes.py edit map.glb edited.glb "$1" && shift && rm -rf out &&
  >   gtamap convert edited.glb --base map --from "$game" "$@" -o out/ 2>&1 | grep '^[^ ]*: [a-z]*: '
  >   [ ! -e out ] || diff -r map out | sed -n 's/^</-/p; s/^>/+/p'; }
  $ mkdir map; game=sa
  $ rows objs '700, hut, t, 100, 0' '701, farhut, t, 900, 0' '702, wall, t, 100, 0' '703, farwall, t, 900, 0' \
  >   '704, lamp, t, 100, 0' > map/a.ide
  $ rows inst '701, farhut, 0, 12, 20, 5, 0, 0, 0, 1, -1' '703, farwall, 0, 55, 0, 0, 0, 0, 0, 1, -1' \
  >   '700, hut, 0, 10.000, 20.0, 5, 0.0, 0.0, 0.0, 1.0, 0 # home' '702, wall, 0, 50, 0, 0, 0, 0, 0, 1, 1' \
  >   '702, wall, 0, 60, 0, 0, 0, 0, 0, 1, 1' '704, lamp, 0, 2495.3, 1, 1, 0.03, 0, 0, 0.99955, -1' \
  >   '704, lamp, 3, 7, 7, 7, 0, 0, 0, 1, -1' > map/a.ipl
  $ export_map

An editor's noise changes nothing: 32 bits, a little drift, the other sign, and no extras.

  $ back 'for item in gltf["nodes"]:
  >     del item["extras"]
  >     item["translation"] = [value + 0.002 for value in item["translation"]]
  >     item["rotation"] = [1e-6 - value for value in item.get("rotation", [0, 0, 0, 1])]'
  edited.glb: note: placements: 0 moved or turned, 0 copied, 0 deleted [scene-edits]

A move keeps the text of the rotation, and a turn that of the position. The LOD follows as one body with its object.

  $ back 'node("hut@a:2")["translation"] = [10.0001, 6.1, -20]'
  edited.glb: note: placements: 1 moved or turned, 0 copied, 0 deleted [scene-edits]
  - 701, farhut, 0, 12, 20, 5, 0, 0, 0, 1, -1
  + 701, farhut, 0, 12, 20, 6.1, 0, 0, 0, 1, -1
  - 700, hut, 0, 10.000, 20.0, 5, 0.0, 0.0, 0.0, 1.0, 0 # home
  + 700, hut, 0, 10.000, 20.0, 6.1, 0.0, 0.0, 0.0, 1.0, 0 # home
  $ back 'node("hut@a:2")["rotation"] = [0, 0.7071068, 0, 0.7071068]'
  edited.glb: note: placements: 1 moved or turned, 0 copied, 0 deleted [scene-edits]
  - 701, farhut, 0, 12, 20, 5, 0, 0, 0, 1, -1
  + 701, farhut, 0, 10, 22, 5, 0, 0, -0.70710678, 0.70710678, -1
  - 700, hut, 0, 10.000, 20.0, 5, 0.0, 0.0, 0.0, 1.0, 0 # home
  + 700, hut, 0, 10.000, 20.0, 5, 0.0, 0.0, -0.70710678, 0.70710678, 0 # home
  $ back 'add(children=[delete("hut@a:2")], matrix=[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 3, 0, 0, 1])'
  edited.glb: note: placements: 1 moved or turned, 0 copied, 0 deleted [scene-edits]
  - 701, farhut, 0, 12, 20, 5, 0, 0, 0, 1, -1
  + 701, farhut, 0, 15, 20, 5, 0, 0, 0, 1, -1
  - 700, hut, 0, 10.000, 20.0, 5, 0.0, 0.0, 0.0, 1.0, 0 # home
  + 700, hut, 0, 13, 20.0, 5, 0.0, 0.0, 0.0, 1.0, 0 # home

A small tilt gets the flag that keeps it. A LOD that several share does not move, and a copy does not get it.

  $ back 'node("lamp@a:6")["rotation"] = [0.02, 0, 0, 0.9998]'
  edited.glb: note: placements: 1 moved or turned, 0 copied, 0 deleted [scene-edits]
  - 704, lamp, 3, 7, 7, 7, 0, 0, 0, 1, -1
  + 704, lamp, 515, 7, 7, 7, -0.02, 0.000001, 0, 0.99979998, -1
  $ back 'node("wall@a:3")["translation"][1] = 9; copy("wall@a:4", translation=[70, 0, 0])'
  map/a.ipl:5: warning: wall has moved, but its LOD stays, since other placements share it [lod-left-behind]
  edited.glb: note: placements: 1 moved or turned, 1 copied, 0 deleted [scene-edits]
  - 702, wall, 0, 50, 0, 0, 0, 0, 0, 1, 1
  + 702, wall, 0, 50, 0, 9, 0, 0, 0, 1, 1
  + 702, wall, 0, 70, 0, 0, 0, 0, 0, 1, -1

Of two nodes with one key, the one that has not moved is the placement. A copy gets a LOD of its own.

  $ back 'copy("hut@a:2"); node("hut@a:2")["translation"][0] = 110'
  edited.glb: note: placements: 0 moved or turned, 1 copied, 0 deleted [scene-edits]
  + 700, hut, 0, 110, 20.0, 5, 0.0, 0.0, 0.0, 1.0, 8 # home
  + 701, farhut, 0, 112, 20, 5, 0, 0, 0, 1, -1

A LOD is deleted with the last of its objects, and the numbers of the others shift.

  $ back 'delete("hut@a:2"); delete("wall@a:3")'
  edited.glb: note: placements: 0 moved or turned, 0 copied, 2 deleted [scene-edits]
  - 701, farhut, 0, 12, 20, 5, 0, 0, 0, 1, -1
  - 700, hut, 0, 10.000, 20.0, 5, 0.0, 0.0, 0.0, 1.0, 0 # home
  - 702, wall, 0, 50, 0, 0, 0, 0, 0, 1, 1
  - 702, wall, 0, 60, 0, 0, 0, 0, 0, 1, 1
  + 702, wall, 0, 60, 0, 0, 0, 0, 0, 1, 0
  $ back 'delete("wall@a:3"); delete("wall@a:4")'
  edited.glb: note: placements: 0 moved or turned, 0 copied, 2 deleted [scene-edits]
  - 703, farwall, 0, 55, 0, 0, 0, 0, 0, 1, -1
  - 702, wall, 0, 50, 0, 0, 0, 0, 0, 1, 1
  - 702, wall, 0, 60, 0, 0, 0, 0, 0, 1, 1

A node without a key goes by its mesh: it is the placement on its spot, or else a copy of the nearest one.

  $ back 'node("lamp@a:6").update(name="Mine", extras={}); copy("Mine", translation=[8, 7, -7])'
  edited.glb: note: placements: 0 moved or turned, 1 copied, 0 deleted [scene-edits]
  + 704, lamp, 3, 8, 7, 7, 0, 0, 0, 1, -1

three.js drops the colon from names, and moves a mesh into children.

  $ back 'add(name="hut@a2", extras={"key": "hut@a:2"}, translation=[10, 7, -20], children=[delete("hut@a:2")])
  > gltf["nodes"][0] = {"name": "hut_1", "mesh": 0}'
  edited.glb: note: placements: 1 moved or turned, 0 copied, 0 deleted [scene-edits]
  - 701, farhut, 0, 12, 20, 5, 0, 0, 0, 1, -1
  + 701, farhut, 0, 12, 20, 7, 0, 0, 0, 1, -1
  - 700, hut, 0, 10.000, 20.0, 5, 0.0, 0.0, 0.0, 1.0, 0 # home
  + 700, hut, 0, 10.000, 20.0, 7, 0.0, 0.0, 0.0, 1.0, 0 # home

Scale and meshes are losses. A scaled node still moves and turns, and a mirrored one only moves.

  $ back 'node("lamp@a:6").update(scale=[1, 2, 1], translation=[8, 7, -7], rotation=[0, 1, 0, 0])'
  map/a.ipl:8: loss: lamp@a:6 is scaled, but lamp keeps its size [scale-dropped]
  edited.glb: note: placements: 1 moved or turned, 0 copied, 0 deleted [scene-edits]
  - 704, lamp, 3, 7, 7, 7, 0, 0, 0, 1, -1
  + 704, lamp, 3, 8, 7, 7, 0, 0, -1, 0, -1
  $ back 'node("lamp@a:6").update(scale=[-1, -1, -1], translation=[8, 7, -7], rotation=[0, 1, 0, 0])'
  map/a.ipl:8: loss: lamp@a:6 is mirrored or flattened, but lamp keeps its shape and its rotation [scale-dropped]
  edited.glb: note: placements: 1 moved or turned, 0 copied, 0 deleted [scene-edits]
  - 704, lamp, 3, 7, 7, 7, 0, 0, 0, 1, -1
  + 704, lamp, 3, 8, 7, 7, 0, 0, 0, 1, -1
  $ back 'gltf["accessors"][1]["count"] = 6; node("hut@a:2")["translation"] = [0, 0, 0]; copy("hut@a:2")'
  map/a.ipl:4: loss: the mesh of hut@a:2 is not that of hut, so its placement stays as it was; the base has only a box for it, so repeat any --with of the export [mesh-changed] (and 1 more)
  edited.glb: note: placements: 0 moved or turned, 0 copied, 0 deleted [scene-edits]
  $ back 'gltf["meshes"].append({**gltf["meshes"][0], "name": "Cube"}); add(name="Cube", mesh=3); add(name="Camera")'
  edited.glb: loss: Cube has a new mesh, and is left out [mesh-changed]
  edited.glb: note: placements: 0 moved or turned, 0 copied, 0 deleted [scene-edits]

The options that cut name the part that was exported. Without them the file is a selection, which deletes nothing.

  $ export_map --area 40,-1,70,1
  $ back 'delete("wall@a:4")' --area 40,-1,70,1
  edited.glb: note: placements: 0 moved or turned, 0 copied, 1 deleted [scene-edits]
  - 702, wall, 0, 60, 0, 0, 0, 0, 0, 1, 1
  $ back 'delete("wall@a:4")' --only 'wa*'
  edited.glb: note: placements: 0 moved or turned, 0 copied, 1 deleted [scene-edits]
  - 702, wall, 0, 60, 0, 0, 0, 0, 0, 1, 1
  $ back 'delete("wall@a:4")' --drop hut --drop 704
  edited.glb: note: placements: 0 moved or turned, 0 copied, 1 deleted [scene-edits]
  - 702, wall, 0, 60, 0, 0, 0, 0, 0, 1, 1
  $ back 'delete("wall@a:4"); node("wall@a:3")["translation"][0] = 51'
  edited.glb: warning: 4 of 5 placements have no node, so this looks like a selection, and nothing is deleted; repeat the export's --area, --only and --drop, or add --force to delete them all [nothing-deleted]
  map/a.ipl:5: warning: wall has moved, but its LOD stays, since other placements share it [lod-left-behind]
  edited.glb: note: placements: 1 moved or turned, 0 copied, 0 deleted [scene-edits]
  - 702, wall, 0, 50, 0, 0, 0, 0, 0, 1, 1
  + 702, wall, 0, 51, 0, 0, 0, 0, 0, 1, 1
  $ back 'delete("wall@a:4")' --force
  edited.glb: note: placements: 0 moved or turned, 0 copied, 4 deleted [scene-edits]
  - 701, farhut, 0, 12, 20, 5, 0, 0, 0, 1, -1
  - 700, hut, 0, 10.000, 20.0, 5, 0.0, 0.0, 0.0, 1.0, 0 # home
  - 702, wall, 0, 50, 0, 0, 0, 0, 0, 1, 1
  - 702, wall, 0, 60, 0, 0, 0, 0, 0, 1, 1
  - 704, lamp, 0, 2495.3, 1, 1, 0.03, 0, 0, 0.99955, -1
  - 704, lamp, 3, 7, 7, 7, 0, 0, 0, 1, -1
  + 702, wall, 0, 50, 0, 0, 0, 0, 0, 1, 0

Damage is an error, and nothing is written.

  $ export_map
  $ back 'node("hut@a:2")["extras"]["key"] = "hut@b:2"; copy("wall@a:3", name="wall@a:33")'
  edited.glb: error: the base lacks the placement hut@b:2 and 1 more; give --base and --with what the glb was exported from, as it was then [unknown-key]
  $ back 'node("hut@a:2")["children"] = [0]'
  edited.glb: error: nodes[0] has two parents, or is its own [bad-glb]
  $ back 'node("hut@a:2")["children"] = [99]'
  edited.glb: error: its scene holds node 99, which it lacks [bad-glb]
  $ back 'node("hut@a:2")["mesh"] = 99'
  edited.glb: error: nodes[0] has mesh 99, which the file lacks [bad-glb]
  $ back 'node("hut@a:2")["mesh"] = -1'
  edited.glb: error: nodes[0].mesh must be a whole number that is not negative [bad-glb]
  $ back 'node("hut@a:2")["translation"] = [1, 2]'
  edited.glb: error: nodes[0].translation must be 3 numbers [bad-glb]
  $ back 'node("hut@a:2")["translation"] = [1e300, 0, 0]'
  edited.glb: error: nodes[0] has a position or a size that no game can hold [bad-glb]
  $ back 'node("hut@a:2")["rotation"] = [0, 0, 0, 0]'
  edited.glb: error: nodes[0].rotation must be of unit length [bad-glb]
  $ back 'gltf["accessors"][0]["count"] = 2**31'
  edited.glb: error: accessors[0] needs bytes that the file does not hold [bad-glb]
  $ back 'gltf["accessors"][0]["count"] = 3'
  edited.glb: error: accessors[1] names a vertex that its mesh lacks [bad-glb]
  $ back 'gltf["accessors"][0]["sparse"] = {}'
  edited.glb: error: accessors[0] is absent, or holds no plain positions [bad-glb]
  $ back 'gltf["scene"] = 1'
  edited.glb: error: it has no scene to show [bad-glb]
  $ back 'gltf["extensionsUsed"] = ["KHR_draco_mesh_compression"]'
  edited.glb: error: it uses KHR_draco_mesh_compression; export it again without compression and GPU instances [bad-glb]
  $ head -c 500 map.glb > cut.glb; gtamap convert cut.glb --base map --from sa -o out/
  cut.glb: error: it is cut short [bad-glb]
  gtamap: 1 error
  [1]
  $ echo '{"asset": {"version": "2.0"}}' > text.gltf; gtamap convert text.gltf --base map --from sa -o out/
  text.gltf: error: this is glTF as text; export it again as glTF Binary (.glb) [bad-glb]
  gtamap: 1 error
  [1]

So is a file past a limit.

  $ back 'for _ in range(256): add(children=[gltf["scenes"][0]["nodes"].pop()])'
  edited.glb: error: its nodes are nested more than 256 deep [too-large]
  $ back 'for _ in range(64): gltf["extras"] = [gltf.get("extras")]
  > gltf["extras"] = [gltf["extras"]]'
  edited.glb:1: error: the JSON is nested more than 64 deep [too-large]
  $ back 'gltf["meshes"][0]["primitives"] *= 2000
  > for n in range(2000): gltf["nodes"] += [{"mesh": 0, "scale": [2, 2, 2]}]; add(name="hut@a:2", children=[5 + 2 * n])'
  edited.glb: error: its meshes come to more than 64 MB plus 32 times its size [too-large]

A glb needs its base, and comes alone. It can come through a pipe, and a folder that holds one is still a map.

  $ gtamap convert map.glb -o out/ 2>&1 | head -n 1
  map.glb: error: this file holds only edits; name the map that it came from with --base [usage]
  $ gtamap convert map.glb cut.glb --base map -o out/ 2>&1 | head -n 1
  cut.glb: error: map.glb holds edits too; join the two in the editor, since each counts the rows of the base [usage]
  $ cp map.glb map; gtamap convert - --base map --from sa -o piped/ < map.glb; rm map/map.glb; diff -r map piped
  stdin: note: placements: 0 moved or turned, 0 copied, 0 deleted [scene-edits]
  gtamap: 1 note

The base may have any format.

  $ gtamap convert examples/multiplayer/yard.map -o yard.glb 2>/dev/null
  $ python3 fixtures/scenes.py edit yard.glb edited.glb 'gltf["nodes"][0]["translation"][1] += 100
  > copy(gltf["nodes"][1]["name"], translation=[1, 3, -2]); delete(gltf["nodes"][2]["name"])'
  $ gtamap convert edited.glb --base examples/multiplayer/yard.map -o after.map 2>/dev/null
  $ diff examples/multiplayer/yard.map after.map | sed -n 's/^</-/p; s/^>/+/p'
  -     <object id="object (lamppost1) (1)" breakable="true" interior="0" alpha="255" model="1226" doublesided="false" scale="1.0" dimension="0" posX="900" posY="-1120" posZ="10.1" rotX="0" rotY="0" rotZ="90"></object>
  +     <object id="object (lamppost1) (1)" breakable="true" interior="0" alpha="255" model="1226" doublesided="false" scale="1.0" dimension="0" posX="900" posY="-1120" posZ="110.1" rotX="0" rotY="0" rotZ="90"></object>
  +     <object name="Tom & Jerry's" model="1226" posX="1" posY="2" posZ="3" rotX="" rotY="" rotZ="" interior="513" dimension="-1"/>
  -         <object id="ramp" model="4001" posX="950" posY="-1100" posZ="12" rotX="44.284" rotY="-8.984" rotZ="12.759" dimension="5" scale="2" collisions="false"/>

In Vice City a LOD is found by its name. A name that was shortened leads back to its row.

  $ rm map/*; game=vc
  $ rows objs '700, bighut, t, 1, 100, 0' '701, LODhut, t, 1, 900, 0' > map/a.ide
  $ rows inst {'700, bighut','701, LODhut'}', 0, '{1,101,201}', 2, 3, 1, 1, 1, 0, 0, 0, 1' > map/é.ipl
  $ export_map
  $ back 'first, second, third = [item["name"] for item in gltf["nodes"] if item.pop("extras")]
  > node(first)["translation"][1] = 4; delete(second); copy(third, translation=[301, 3, -2])'
  edited.glb: note: placements: 1 moved or turned, 1 copied, 1 deleted [scene-edits]
  - 700, bighut, 0, 1, 2, 3, 1, 1, 1, 0, 0, 0, 1
  - 700, bighut, 0, 101, 2, 3, 1, 1, 1, 0, 0, 0, 1
  + 700, bighut, 0, 1, 2, 4, 1, 1, 1, 0, 0, 0, 1
  - 701, LODhut, 0, 1, 2, 3, 1, 1, 1, 0, 0, 0, 1
  - 701, LODhut, 0, 101, 2, 3, 1, 1, 1, 0, 0, 0, 1
  + 701, LODhut, 0, 1, 2, 4, 1, 1, 1, 0, 0, 0, 1
  + 700, bighut, 0, 301, 2, 3, 1, 1, 1, 0, 0, 0, 1
  + 701, LODhut, 0, 301, 2, 3, 1, 1, 1, 0, 0, 0, 1

So does a file's name that is not UTF-8. Far out, an editor's 32 bits are no move, though they are centimetres off.

  $ rm map/*.ipl; rows inst '700, bighut, 0, 1000000.03, 2, 3, 1, 1, 1, 0, 0, 0, 1' > map/$'\xe9'.ipl
  $ export_map; back 'gltf["nodes"][0]["translation"][0] = 1000000'
  edited.glb: note: placements: 0 moved or turned, 0 copied, 0 deleted [scene-edits]
