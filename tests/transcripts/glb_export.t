A map in 3D. `nodes` and `looks` export it, and list its nodes or its primitives.

  $ rows() { printf '%s\n' "$@" end; }
  $ nodes() { gtamap convert "$@" -o map.glb 2>/dev/null && python3 fixtures/scenes.py nodes map.glb; }
  $ looks() { gtamap convert "$@" -o map.glb 2>/dev/null && python3 fixtures/scenes.py looks map.glb; }
  $ assets() { PYTHONPATH=examples python3 -B -c "from make_assets import *
  > def save(name, data): Path(name).write_bytes(data)
  > $1"; }

Y is up, and a node is turned as the game shows it: San Andreas drops a small tilt, unless the row has the flag 512.
A LOD has no node, whether a row links to it or it is far and has the name of one. A far crane is no LOD.

  $ rows objs '700, hut, huts, 100, 0' '701, shack, huts, 200, 0' '702, oldLODs, huts, 900, 0' \
  >   '703, crane, huts, 900, 0' > sa.ide
  $ rows inst '701, shack, 0, 10, 21, 5, 0, 0, 0, 1, -1' '700, hut, 0, 10, 20.26, 5, 0, 0, -0.7071068, 0.7071068, 0' \
  >   '700, hut, 0, 1, 2, 3, 0.03, 0.01, 0, 0.9995, -1' '700, hut, 512, 4, 5, 6, 0.03, 0.01, 0, 0.9995, -1' \
  >   '702, oldLODs, 0, 0, 0, 0, 0, 0, 0, 1, -1' '703, crane, 0, 7, 8, 9, 0, 0, 0, 1, -1' > town.ipl
  $ nodes sa.ide town.ipl --from sa
  hut@town:1 hut [10, 5, -20.26] [0, 0.7071, 0, 0.7071]
  hut@town:2 hut [1, 3, -2] [0, -0.0316, 0, 0.9995]
  hut@town:3 hut [4, 6, -5] [-0.03, 0, 0.01, 0.9995]
  crane@town:5 crane [7, 9, -8] []

The extras say what a node is and where it came from. Each model without a file is a loss.

  $ gtamap convert sa.ide ./town.ipl --from sa --to glb > map.glb; grep -a -o -m 1 '"extras".*}}' map.glb
  gtamap: note: 2 LODs are left out, which would hide the objects [lods-hidden]
  sa.ide:2: loss: hut is shown as a box: no DFF of that name was given [model-boxed] (and 1 more)
  gtamap: 2 losses, 1 note; --report FILE lists them all
  "extras":{"key":"hut@town:1","id":700,"model":"hut","file":"town.ipl","line":3}}

A key is that of the row in the input, whatever is cut, replaced or moved. It is the key that JSON has.

  $ nodes sa.ide town.ipl --from sa --area 0,0,9,9 --replace hut=crane --move 0,0,100
  hut@town:2 crane [1, 103, -2] [0, -0.0316, 0, 0.9995]
  hut@town:3 crane [4, 106, -5] [-0.03, 0, 0.01, 0.9995]
  crane@town:5 crane [7, 109, -8] []
  $ nodes sa.ide town.ipl --from sa --only crane --to vc
  crane@town:5 crane [7, 9, -8] []
  $ gtamap convert sa.ide town.ipl --from sa -o town.json; nodes town.json --only crane
  crane@town:5 crane [7, 9, -8] []
  $ gtamap convert town.ipl --from sa --to binary -o town_stream0.ipl 2>/dev/null
  $ nodes sa.ide town_stream0.ipl --from sa --only crane; nodes town_stream0.ipl --from sa --only 703
  703/crane@town_stream0:5 crane [7, 9, -8] []
  703@town_stream0:5 703 [7, 9, -8] []
  $ gtamap convert sa.ide town_stream0.ipl --from sa --to json 2>/dev/null | jq -r '.ipl.inst[-1].key'
  703/crane@town_stream0:5

A name that Blender would cut, or that is not ASCII, gets a short form, which must never change.

  $ rows inst '700, hut, 0, 1, 2, 3, 0, 0, 0, 1, -1' > a_file_whose_name_is_much_longer_than_blender_keeps.ipl
  $ rows inst '700, café"\, 0, 1, 2, 3, 0, 0, 0, 1, -1' > b.ipl
  $ iconv -f utf-8 -t latin1 b.ipl > latin.ipl; iconv -f utf-8 -t utf-16 b.ipl > wide.ipl
  $ nodes latin.ipl wide.ipl --from sa > plain; nodes latin.ipl wide.ipl --from sa --move 0,0,0 | diff plain -
  $ nodes a_file*.ipl b.ipl --from sa
  hut@190deb24f1741d3e:0 hut [1, 3, -2] []
  caf____@005c4b10fca38bd7:0 café"\ [1, 3, -2] []

III and Vice City turn by w alone, and find a LOD by its name.

  $ rows objs '700, bighut, huts, 1, 100, 0' '701, farhut, huts, 1, 900, 0' > vc.ide
  $ rows inst '700, bighut, 0, 1, 2, 3, 1, 1, 1, 0, 0, 5, 0.8' '701, farhut, 0, 1, 2, 3, 1, 1, 1, 0, 0, 0, 1' \
  >   '701, farhut, 0, 900, 2, 3, 1, 1, 1, 0, 0, 0, 1' > vc.ipl
  $ nodes vc.ide vc.ipl --from vc
  bighut@vc:0 bighut [1, 3, -2] [0, -0.6, 0, 0.8]
  farhut@vc:2 farhut [900, 3, -2] []

A mesh is the undamaged atomic, with the light of noon: the first corner's prelight is 170. A texture that two TXDs
hold alike is one image, and one name can be two. A parent TXD is searched too.

  $ mkdir sa && cd sa && ln -s ../examples ../fixtures .
  $ rows objs '700, hut, huts, 100, 0' '701, shed, sheds, 100, 2097152' '702, barn, barns, 100, 0' \
  >   '703, heir, heirs, 100, 0' '704, beam, beams, 100, 12' > a.ide; rows txdp 'heirs, barns' >> a.ide
  $ rows inst '70'{0..4}', x, 0, 1, 2, 3, 0, 0, 0, 1, -1' > a.ipl
  $ assets 'for name in ("hut", "shed", "barn", "heir", "beam"):
  >     save(name + ".dff", dff("sa", {name + "_dam": [block(9, 9, 0, 9, "rust")], name: [block(2, 4, 0, 3, "brick")]}))
  > for name, red in (("huts", 160), ("sheds", 160), ("barns", 80), ("beams", 160)):
  >     save(name + ".txd", txd("sa", {"brick": (red, 40, 20)}, 4))
  > save("heirs.txd", txd("sa", {}))'
  $ looks a.ide a.ipl ./*.dff ./*.txd --from sa
  hut [1, 3, 2] brick light 255 image 0 4x4 #781e0f wrap 10497,10497
  shed [1, 3, 2] brick two-sided light 255 image 0 4x4 #781e0f wrap 10497,10497
  barn [1, 3, 2] brick light 255 image 1 4x4 #3c1e0f wrap 10497,10497
  heir [1, 3, 2] brick light 255 image 1 4x4 #3c1e0f wrap 10497,10497
  beam [1, 3, 2] brick BLEND light 255 image 2 4x4 #781e0f78 wrap 10497,10497

What is missing or damaged is named. A box is as large as the model's collision.

  $ rm barns.txd; head -c 99 shed.dff > cut && mv cut shed.dff; assets 'save("huts.txd", txd("sa", {}))
  > save("a.col", col("sa", "shed", 701, [block(6, 8, 0, 2, "rock")]))'
  $ gtamap convert a.ide a.ipl ./*.dff ./*.txd a.col --from sa -o map.glb 2>&1 | grep loss:
  a.ide:2: loss: hut is drawn without the texture brick: it is not in huts.txd [texture-missing] (and 2 more)
  a.ide:3: loss: shed is shown as a box: shed.dff is unusable, since it is cut short, or a count or size in it is wrong [model-boxed]
  $ python3 fixtures/scenes.py looks map.glb | grep shed
  shed [3, 2, 4] bare two-sided
  $ gtamap convert a.ide a.ipl ./*.dff ./*.txd --from sa --strict -o strict.glb 2>/dev/null; ls ./*.glb
  ./map.glb
  $ cd ..

III draws both sides of a face. A port looks like its source, whether it converts the files or not.

  $ mkdir iii && rows objs '700, hut, huts, 1, 100, 0' '701, lamp, huts, 1, 100, 32' > iii/a.ide
  $ rows inst {'700, hut','701, lamp'}', 1, 2, 3, 1, 1, 1, 0, 0, 0, 1' > iii/a.ipl
  $ assets 'for name in ("hut", "lamp"):
  >     save(f"iii/{name}.dff", dff("iii", {name + "_L1": CRATE, name + "_L0": [block(2, 4, 0, 3, "brick")]}))
  > save("iii/huts.txd", txd("iii", {"brick": (160, 40, 20)}, 4))'
  $ looks iii --from iii
  hut [1, 3, 2] brick two-sided light 245 image 0 4x4 #781e0f wrap 10497,10497
  lamp [1, 3, 2] brick two-sided light 170 image 0 4x4 #781e0f wrap 10497,10497
  $ looks iii --from iii --to sa --rename --ids 900
  hut [1, 3, 2] brick two-sided light 245 image 0 4x4 #781e0f wrap 10497,10497
  lamp [1, 3, 2] brick two-sided light 170 image 0 4x4 #781e0f wrap 10497,10497
  $ looks iii --from iii --to vc --assets
  hut [1, 3, 2] brick light 245 image 0 4x4 #781e0f wrap 10497,10497
  lamp [1, 3, 2] brick light 170 image 0 4x4 #781e0f wrap 10497,10497

There must be something to show.

  $ gtamap convert sa.ide --from sa -o none.glb
  gtamap: error: a glb shows placements, and the input has none; name the map's IPL or level file too [nothing-left]
  gtamap: 1 error
  [1]
  $ gtamap convert town.ipl --from sa --section zone -o none.glb 2>&1 | head -n 1
  gtamap: error: a glb shows inst, but not zone [usage]
