The picture of a map. `draw` parses it, and lists each layer's figures with their names; `text` lists its words.

  $ rows() { printf '%s\n' "$@" end; }
  $ draw() { gtamap convert "$@" -o map.svg 2>/dev/null && python3 -c 'from xml.etree import ElementTree
  > for layer in ElementTree.parse("map.svg").iterfind(".//*[@class=\"layer\"]"):
  >     for figure in layer:
  >         print(layer.get("id"), ascii(figure[0].text), figure.get("d"))'; }
  $ text() { python3 -c 'from xml.etree import ElementTree
  > print(*(text.text for text in ElementTree.parse("map.svg").iterfind(".//{*}text")), sep="|")'; }

One element holds all of a model's placements, in world units. In SA a link makes a LOD.

  $ rows objs '700, hut, t, 100, 0' '701, shack, t, 200, 0' > sa.ide
  $ { rows inst '700, hut, 0, 10, 20.26, 5, 0, 0, 0, 1, 1' '701, shack, 0, 10, 21, 5, 0, 0, 0, 1, -1' \
  >       '700, hut, 13, -30, 40, 5, 0, 0, 0, 1, -1' '700, hut, 3, 0, 0, 5, 0, 0, 0, 1, -1'
  >   rows zone 'DOCKS, 0, -50, -40, 0, 50, 60, 9, 1, DOCKS'
  >   rows cull '0, 0, 0, 3, 4, 0, -8, 6, 9, 8, 0' '5, 5, 0, 0, 1, 0, 1, 0, 9, 1, 0, 0, 1, 5'
  >   rows occl '20, 20, 0, 10, 4, 9, 90, 0, 0, 0'; } > sa.ipl
  $ draw sa.ide sa.ipl --from sa
  zones 'DOCKS' M-50 -40L50 -40L50 60L-50 60z
  cull 'cull box: NO_RAIN' M5 -10L11 -2L-5 10L-11 2z
  cull 'mirror' M4 4L4 6L6 6L6 4z
  occluders 'occluder' M22 15L22 25L18 25L18 15z
  lods 'shack' M10 21h0
  interiors 'hut' M0 0h0
  placements 'hut' M10 20.3h0M-30 40h0
  world "The world's edge" M-3000 -3000H3000V3000H-3000z

It has axes, a legend with counts and, as it shows only a part, a small picture of the world.

  $ text
  -50|-40|-30|-20|-10|0|10|20|30|40|50|-40|-30|-20|-10|0|10|20|30|40|50|60|x in world units; y points north|San Andreas|Placements|2|In interiors|1|LODs|1|Occluders|1|Cull boxes|2|Zones|1|World's edge|This view in the world

One section can be drawn alone.

  $ draw sa.ide sa.ipl --from sa --section occl
  occluders 'occluder' M22 15L22 25L18 25L18 15z
  world "The world's edge" M-3000 -3000H3000V3000H-3000z
  $ gtamap convert sa.ide --from sa --section objs -o objs.svg 2>&1 | head -n 1; ls *.svg
  gtamap: error: a picture shows inst, zone, cull, occl and path, but not objs [usage]
  map.svg

Before SA the draw distance makes a LOD. Nodes count in sixteenths, and unused ones are not drawn.

  $ unused() { for _ in {1..10}; do echo "0, 0, 0, 9999, 9999, 0, 0, 1, 1$1"; done; }
  $ rows objs '700, hut, t, 1, 100, 0' '701, far, t, 1, 900, 0' > vc.ide
  $ { rows inst '700, hut, 0, 1, 2, 5, 1, 1, 1, 0, 0, 0, 1' '701, far, 0, 1, 2, 5, 1, 1, 1, 0, 0, 0, 1'
  >   rows cull '0, 0, 0, -1, -2, 0, 3, 4, 9, 0, 0'
  >   rows path '2, -1' '2, 1, 0, 160, 320, 0, 2, 1, 1, 0, 0, 1' '1, 5, 0, 480, 320, 0, 2, 1, 1, 0, 0, 1' \
  >       "$(unused ', 0, 0, 1')"; } > vc.ipl
  $ draw vc.ide vc.ipl --from vc
  cull 'cull box' M-1 -2L3 -2L3 4L-1 4z
  lods 'far' M1 2h0
  paths 'boat path' M10 20L30 20
  placements 'hut' M1 2h0
  world "The world's edge" M-2400 -2000H1600V2000H-2400z

III's paths lie on a model, and turn with each placement: here by 0 and by 90 degrees counter-clockwise.

  $ { rows objs '700, road, t, 1, 100, 0'
  >   rows path 'car, 700, road' '2, 1, 0, 0, 0, 0, 0, 1, 1' '2, -1, 0, 160, 32, 0, 0, 1, 1' "$(unused)"; } > iii.ide
  $ rows inst '700, road, 0, 0, 5, 1, 1, 1, 0, 0, 0, 1' '700, road, 100, 0, 5, 1, 1, 1, 0, 0, -0.70711, 0.70711' > iii.ipl
  $ draw iii.ide iii.ipl --from iii | grep paths
  paths 'car path' M0 0L10 2M100 0L98 10
  $ draw iii.ipl --with iii.ide --from iii | grep paths
  paths 'car path' M0 0L10 2M100 0L98 10

Long networks come in pieces, none of which is lost.

  $ rows inst "$(seq -f '700, road, %g, 0, 5, 1, 1, 1, 0, 0, 0, 1' 250)" > long.ipl
  $ draw iii.ide long.ipl --from iii | grep paths | tr -cd 'M\n' | awk '{ print length }'
  100
  100
  50

The target lies beneath the moved map.

  $ rows inst '900, pier, 0, 500, 500, 5, 0, 0, 0, 1, -1' > target.ipl
  $ draw vc.ide vc.ipl --from vc --to sa --target target.ipl --move 1000,0,0 | grep -E '^(target|placements)'
  target 'pier' M500 500h0
  placements 'hut' M1001 2h0

A binary IPL has no names of its own.

  $ gtamap convert target.ipl --from sa --to binary -o binary.ipl; draw binary.ipl | grep placements
  placements 'id 900' M500 500h0

Any name gives well-formed XML.

  $ printf 'inst\n1, <b>&"]]>, 0, 0, 0, 5, 0, 0, 0, 1, -1\n2, caf\351, 0, 0, 0, 5, 0, 0, 0, 1, -1\nend\n' > latin.ipl
  $ printf 'inst\n3, no\357\277\277char, 0, 0, 0, 5, 0, 0, 0, 1, -1\nend\n' > utf8.ipl
  $ draw latin.ipl utf8.ipl --from sa | grep placements
  placements '<b>&"]]>' M0 0h0
  placements 'caf\xe9' M0 0h0
  placements 'no\ufffdchar' M0 0h0

Strays do not shrink the rest, and the legend counts them.

  $ at() { for x; do echo "700, hut, 0, $x, 0, 5, 0, 0, 0, 1, -1"; done; }
  $ rows inst "$(at {0..90..10} 50000 1e30)" > strays.ipl
  $ draw strays.ipl --from sa > /dev/null; text
  0|10|20|30|40|50|60|70|80|90|-40|-30|-20|-10|0|10|20|30|40|x in world units; y points north|San Andreas|Placements|11|World's edge|Too far off to show: 2|This view in the world

The far end of a map that was moved out of the world is no stray.

  $ rows inst "$(at {5100..6100..100})" > moved.ipl
  $ draw moved.ipl --from sa > /dev/null; text | grep -o '6100.*edge.[^|]*' | sed 's/|.*|/ ... /'
  6100 ... This view in the world

A map that fills much of the world is shown with all of it, and so is an empty one. IV's world is not known.

  $ rows inst "$(at -2000 2000)" > wide.ipl; draw wide.ipl --from sa > /dev/null; text
  -3000|-2500|-2000|-1500|-1000|-500|0|500|1000|1500|2000|2500|3000|-3000|-2500|-2000|-1500|-1000|-500|0|500|1000|1500|2000|2500|3000|x in world units; y points north|San Andreas|Placements|2|World's edge
  $ draw sa.ide --from sa
  world "The world's edge" M-3000 -3000H3000V3000H-3000z
  $ rows inst 'hut, 384, 7, 8, 5, 0, 0, 0, 1, -1, -1' > iv.ipl; draw iv.ipl --from iv
  placements 'hut' M7 8h0
