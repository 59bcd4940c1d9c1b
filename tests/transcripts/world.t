A map's place in the world, and its water, paths, zone names and radar.

  $ python3 -B examples/make_world.py .
  $ make() { PYTHONPATH=examples python3 -Bc "from make_world import *
  > $1"; }
  $ said() { grep -E "\[($1)\]" || true; }
  $ port() { gtamap port "$@" --report report.json 2> messages; }
  $ told() { jq -r --arg code "^($1)$" '.diagnostics[] | select(.code | test($code)) | "\(.file // "-"): \(.message)"' report.json; }

Water and nodes files come back byte for byte, from an archive too. Texts are only read.

  $ gtamap convert mainland/data/gta.dat -o copy/ && cmp mainland/data/water.dat copy/data/water.dat
  $ ls copy copy/models/gta3.img.d | grep -v 'nodes[0-9][0-9]*.dat'; ls copy/models/gta3.img.d | wc -l
  copy:
  data
  models

  copy/models/gta3.img.d:
  64
  $ gtamap convert harbour/data/gta_vc.dat --no-source --to json 2> /dev/null | gtamap convert - -o json/
  $ gtamap convert harbour/data/gta_vc.dat -o map.xlsx && gtamap convert map.xlsx -o xlsx/
  $ cmp harbour/data/waterpro.dat json/data/waterpro.dat && cmp harbour/data/waterpro.dat xlsx/data/waterpro.dat
  $ gtamap convert mainland/data/gta.dat --to csv -o sheets/ && gtamap convert sheets -o csv/
  mainland/models/gta3.img/nodes0.dat: note: csv holds no nodes file, so it leaves out this one and 63 more [not-exported]
  gtamap: 1 note
  $ cmp mainland/data/water.dat csv/data/water.dat
  $ gtamap convert mainland/data/gta.dat --to json 2> /dev/null | jq '.files[-1].path = "../water.dat"' | gtamap convert - -o out/
  stdin:440: error: the path of a water file must be relative, have no .. in it, and end in water.dat or waterpro.dat [bad-path]
  gtamap: 1 error
  [1]
  $ gtamap convert mainland/data/gta.dat --drop coast_palm --changed-only -o changed/ 2> /dev/null; find changed -name '*.dat'
  $ gtamap info mainland 2> /dev/null | grep -E '^(Files|lane|square|water)'
  Files     1 IDE, 1 IPL, 1 object.dat, 1 water, 64 nodes
  lane_points                 4 of 1024     road links in one nodes file
  square_links                8 of 32575    ends of links in one nodes file
  water_quads                 4 of 301      rectangles of water
  water_vertices             12 of 1021     distinct corners of water
  water_list                 36 of 701      entries for blocks with several rows of water
  water_size               6000 of 6000     units across the water map

Damage is an error in a check, and in a file that is named. It costs a port only what needs the file.

  $ cp -R harbour broken; head -c 20000 harbour/data/waterpro.dat > broken/data/waterpro.dat
  $ gtamap check broken 2>&1 | said bad-world-file
  broken/data/waterpro.dat: error: the water file is cut short: it has 20000 of its 21444 bytes [bad-world-file]
  $ gtamap convert broken/data/waterpro.dat -o out.dat
  broken/data/waterpro.dat: error: the water file is cut short: it has 20000 of its 21444 bytes [bad-binary]
  gtamap: 1 error
  [1]
  $ port broken --to sa --target mainland -o out/; told water-dropped
  broken/data/waterpro.dat: the water file is cut short: it has 20000 of its 21444 bytes; so the map's water is left out
  $ gtamap diff harbour/data/gta_vc.dat broken/data/gta_vc.dat 2>&1 | said world-differs
  broken/data/waterpro.dat: warning: it differs from harbour/data/waterpro.dat; a diff lists only rows, and such a file has none [world-differs]
  $ printf 'processed\n0 0 0 0 0 0 0  8 0 0 0 0 0 0  0 8 0 0 0 x 0  1\n' > water.dat; gtamap check water.dat
  water.dat:2: error: 'x' is no number that a row of water can hold [bad-binary]
  gtamap: 1 error
  [1]
  $ tr '\n' '\r' < mainland/data/water.dat > water.dat; gtamap check water.dat
  water.dat:1: error: its lines end in a lone CR, which the game does not take for a line's end; save it with CRLF [bad-binary]
  gtamap: 1 error
  [1]
  $ : > water.dat; gtamap check water.dat
  water.dat: error: the water file is empty; it seems to be cut short [bad-binary]
  gtamap: 1 error
  [1]
  $ make "write(Path('water.dat'), ''.join(water_row((2 * n, 0, 2 * n + 2, 2)) for n in range(302)))"
  $ gtamap check water.dat 2>&1 | said limit
  water.dat: error: water_quads (rectangles of water): 302 used, 301 allowed, 1 too many; remove some, or install a limit adjuster and pass --limit water_quads=N [limit]
  $ make "write(Path('nodes21.dat'), nodes_file(21, COAST_ROAD).replace(bytes([21, 0, 1, 0, 21, 0, 0, 0]), bytes([21, 0, 9, 0, 21, 0, 0, 0])))"
  $ gtamap check nodes21.dat
  nodes21.dat: error: node 0 links to node 9 of square 21, which does not exist [bad-binary]
  gtamap: 1 error
  [1]
  $ printf '\377\377\377\377 and a layout of its own' > nodes5.dat; gtamap check nodes5.dat 2>&1 | said nodes-widened
  nodes5.dat: note: the file has the layout of an adjuster's wider grid, so it is kept as it is, and not checked [nodes-widened]

Across games, a port looks for open sea. A move that is given is obeyed, with a warning if it leads onto land.

  $ port harbour --to sa --target mainland -o mod/; jq -c .port report.json; find mod -path 'mod/data/maps' -prune -o -type f -print | sort
  {"verdict":"loads","move":[0,-60,-6]}
  mod/.gtamap
  mod/assets.csv
  mod/data/object.dat
  mod/data/water.dat
  mod/ids.csv
  mod/limits.ini
  mod/load.txt
  mod/models/vc_harbour.img
  mod/nodes.img/nodes21.dat
  mod/radar/radar103.txd
  mod/radar/radar104.txd
  mod/text/vc_zones.fxt
  $ gtamap check mod --with mainland 2> /dev/null
  No errors in 5 files of sa.
  $ for move in 0,0,0 0,-500,-6 0,0,900; do port harbour --to sa --target mainland --move $move -o out/; told overlap; done
  harbour/data/maps/harbour/harbour.ipl: this placement, like 20 more, stands on or beside the target's land, at 920, -1155; --move auto finds open sea
  $ gtamap convert harbour/data/gta_vc.dat --move auto -o out/
  gtamap: error: --move auto needs the game in which to look for room; name it with --target [usage]
  gtamap: 1 error
  [2]
  $ gtamap convert harbour/data/gta_vc.dat --to lcs --target harbour --move auto -o out/ 2>&1 | tail -n 1
  gtamap: 1 error, 1 loss, 22 notes; --report FILE lists them all
  $ for part in paths water zone-names radar; do port harbour --to sa --target mainland --without $part -o out/
  >   echo "$part:" $(find out -name 'nodes*.dat' -o -name water.dat -o -name '*.fxt' -o -name 'radar103*' | sort); told '(paths|water|radar)-dropped'; done
  paths: out/data/water.dat out/radar/radar103.txd out/text/vc_zones.fxt
  water: out/nodes.img/nodes21.dat out/radar/radar103.txd out/text/vc_zones.fxt
  zone-names: out/data/water.dat out/nodes.img/nodes21.dat out/radar/radar103.txd
  radar: out/data/water.dat out/nodes.img/nodes21.dat out/text/vc_zones.fxt

A second port makes way for the first, and keeps the first's water, roads and land in the files that both change.

  $ cp -R mainland both; mkdir both/modloader; cp -R mod both/modloader/first
  $ port harbour --to sa --target both -o second/; jq -c .port.move report.json; told 'mod-superseded|zone-fitted'
  [-320,0,-6]
  harbour/data/maps/harbour/harbour.zon: the target uses HARBOUR, so the zone's name gets the key HARBO_2
  both/modloader/first/nodes.img/nodes21.dat: the port's nodes file holds all that this one does; remove this one once the port is installed, or the game may use it instead
  both/modloader/first/data/water.dat: the port's water file holds all that this one does; remove this one once the port is installed, or the game may use it instead
  both/modloader/first/radar/radar103.txd: the port's radar tile holds all that this one does; remove this one once the port is installed, or the game may use it instead
  $ grep 'Remove\|Verdict' messages
    To do       Remove nodes21.dat from both/modloader/first/nodes.img, which the port builds on and replaces.
                Remove water.dat from both/modloader/first/data, which the port builds on and replaces.
                Remove radar103.txd from both/modloader/first/radar, which the port builds on and replaces.
    Verdict     Once those files are removed, it loads as it is.
  $ cat second/text/*; ls second/text; grep -c '^[-0-9]* [-0-9]* 1 ' mod/data/water.dat second/data/water.dat
  HARBO_2 Old Harbour
  vc_zones_2.fxt
  mod/data/water.dat:1
  second/data/water.dat:2
  $ for side in mainland/data/gta.dat mod second; do gtamap info $side --from sa 2> /dev/null | grep lane_points; done
  lane_points                 4 of 1024     road links in one nodes file
  lane_points                12 of 1024     road links in one nodes file
  lane_points                12 of 1024     road links in one nodes file

While both files are installed, Mod Loader merges them by rows, and so a third port builds on both.

  $ cp -R second both/modloader/a_second
  $ gtamap check both --report report.json 2> /dev/null; told mod-conflict | grep 'nodes\|water'
  both/modloader/a_second/data/water.dat: the mods a_second and first both have water.dat; the two are merged, and where both change a row, first wins, because its name sorts later
  both/modloader/a_second/nodes.img/nodes21.dat: the mods a_second and first both have nodes21.dat; only one is loaded, and first wins, because its name sorts later
  $ port harbour --to sa --target both -o third/; grep -c '^[-0-9]* [-0-9]* 1 ' third/data/water.dat
  3

What cannot be done is a loss that says why.

  $ port harbour --to sa --target examples/mainland -o out/; told '(paths|water|radar)-dropped'
  harbour/data/maps/harbour/harbour.ipl: the map has no traffic, and its paths are left out: the target has 0 of its 64 nodes files, which are in its models/gta3.img
  harbour/data/waterpro.dat: the map's lakes, and its ground below the sea, are left as the target has them: it has no water file to add them to
  -: the radar does not show the map on radar103.txd and 1 more: the target lacks the tile to paint on, which is in its models/gta3.img
  $ port harbour --to sa --target mainland --move 3100,0,-6 -o out/; told '(paths|water|radar)-dropped'; grep -i 'size' out/limits.ini
  harbour/data/maps/harbour/harbour.ipl: the map has no traffic, and its paths are left out: one passes 4136, -1178, 1, but paths reach only 4096 units from the middle of the world
  -: the radar ends 3000 units from the middle of the world, and does not show the map
  water_size = 12000
  Water map size = 12000
  World map size = 12000
  Renderware world map size = 20000
  $ gtamap check out/data/water.dat --from sa 2>&1 | grep -o 'water_size (.*inside'
  water_size (units across the water map): 12000 used, 6000 allowed, 6000 too many; move the water inside
  $ gtamap convert harbour/data/gta_vc.dat --to sa -o out/ 2>&1 | said water-dropped
  harbour/data/waterpro.dat: loss: the map's lakes, and its ground below the sea, are left as the target has them: --target names the game whose water file they go into [water-dropped]
  $ mkdir deep; make "write(Path('deep/water.dat'), ''.join(water_row((-3000, -3000, 3000, 3000), n + 1) for n in range(400)))"
  $ gtamap convert deep/water.dat --rotate 33 -o turned/ 2>&1 | said water-dropped
  deep/water.dat: loss: the map's water is left out: it would fall into over 300000 pieces; a quarter turn needs far fewer than any other [water-dropped]

Vice City has room for no map of 4000 by 300, and cuts a zone to its own. A pool is too small for its cells.

  $ mkdir -p isle/data; printf 'IDE data\\isle.ide\nIPL data\\isle.ipl\n' > isle/data/gta.dat
  $ printf 'objs\n700, hut, huts, 100, 0\nend\n' > isle/data/isle.ide
  $ isle() { printf 'inst\n700, hut, 0, %s, 5, 0, 0, 0, 1, -1\n700, hut, 0, 0, 0, 5, 0, 0, 0, 1, -1\nend\n' "$1" > isle/data/isle.ipl
  >   printf 'zone\nHUT1, 0, 0, 0, -900, 300, 300, 900, 1, HARBOUR\nHUT2, 0, 0, 0, 0, 9, 9, 9, 1, NOWHERE\nend\n' >> isle/data/isle.ipl; }
  $ isle '4000, 300'; port isle --to vc --target harbour --no-assets -o out/; told no-room; jq -c .port.verdict report.json
  -: Vice City has no open sea for the map, which is 4000 by 300 units; the largest free box is 3140 x 3880. Port a part with --area, or name a place with --move X,Y,Z
  "needs-work"
  $ isle '300, 300'; printf 'HARBOUR Caf\351 Cove\n' > names.fxt
  $ make "write(Path('isle/data/water.dat'), water_row((10, 10, 20, 20), 9, 3) + water_row((100, 100, 200, 200), 1000))"
  $ port isle --with names.fxt --to vc --target harbour --no-assets -o out/; told 'water-dropped|zone-.*|value-changed'
  isle/data/isle.ipl: the target uses HARBOUR, so the zone's name gets the key HARBO_2
  isle/data/isle.ipl: the zone's name has letters that cannot be carried over; mend the text in the mod's .fxt file
  isle/data/isle.ipl: no text file of the source has the name of NOWHERE, so the game shows just that
  isle/data/water.dat: the water at 150, 150 is left out: it is indoors, and would flood all below it
  isle/data/water.dat: the water at 15, 15 is left out: it is too small for the game's cells of 32 by 32
  isle/data/isle.ipl: the zone is cut to the box within which Vice City shows names
  $ cat out/text/*; grep -A 2 '^zone' out/data/isle.ipl
  HARBO_2 Caf? Cove
  NOWHERE NOWHERE
  zone
  HARBO_2, 0, 0, 0, -500, 300, 300, 500, 1
  NOWHERE, 0, 0, 0, 6, 9, 9, 15, 1

A zone must not give its name to the target's land. It is cut to the map's box, or left out if it lies elsewhere.

  $ cp -R harbour wide; printf 'zone\nBAY, 0, 500, -1500, -50, 1500, -900, 200, 1\nCLIFF, 0, 900, -1000, -50, 950, -950, 200, 1\nend\n' \
  >   > wide/data/maps/harbour/harbour.zon
  $ port wide --to sa --target mainland -o out/; told 'zone-fitted|row-dropped'; grep -h , out/data/maps/harbour/*.zon
  wide/data/maps/harbour/harbour.zon: the zone is cut to the map's box, since it would reach the target's land
  wide/data/maps/harbour/harbour.zon: the zone would lie on the target's land and on none of the map's, so it is left out
  BAY, 0, 829, -1453, -56, 1171, -1154, 194, 1, BAY

Beyond the edge, the verdict tells of the wider world, and no row is warned of. Paths that are not loaded are not carried.

  $ cp -R mainland dry; echo processed > dry/data/water.dat
  $ port harbour --to sa --target dry -o out/; jq -c .port report.json; told outside-world; grep '^world' out/limits.ini; ls out/nodes.img
  {"verdict":"needs-adjuster","move":[0,-1920,-6]}
  world = 12000
  nodes5.dat
  $ port mainland --to vc --target harbour --no-assets --limit path_nodes=5 -o out/; told paths-unloaded; grep Carried messages
  data/maps/mainland/sa_paths.ipl: the map has no traffic: with its paths the target would have 17 nodes of the path graph, of 5, so load.txt does not load them
    Carried     5 objs, 17 inst, 1 object.dat, 1 LOD link

III gets its paths on hidden models, with their files, and has no boats.

  $ mkdir -p liberty/data; printf 'IDE data\\city.ide\n' > liberty/data/gta3.dat
  $ printf 'objs\n4499, kiosk, kiosks, 1, 100, 0\nend\n' > liberty/data/city.ide
  $ port harbour --to iii --target liberty --without water --without radar -o iii/; told 'paths-.*'
  harbour/data/maps/harbour/harbour.ipl: GTA III has no paths for boats, so these are left out (3 nodes)
  $ grep pathcarrier iii/data/maps/harbour/vc_paths.i*; gtamap check iii --with liberty 2> /dev/null
  iii/data/maps/harbour/vc_paths.ide:4498, pathcarrier4498, generic, 1, 1, 0
  iii/data/maps/harbour/vc_paths.ide:car, 4498, pathcarrier4498
  iii/data/maps/harbour/vc_paths.ide:ped, 4498, pathcarrier4498
  iii/data/maps/harbour/vc_paths.ipl:4498, pathcarrier4498, 965, -1166, 1, 1, 1, 1, 0, 0, 0, 1
  No errors in 7 files of iii.
  $ port harbour --to iii --target liberty --no-assets -o bare/; find bare/models -type f | sort; grep COLFILE bare/load.txt
  bare/models/coll/pathcarrier4498.col
  bare/models/paths/pathcarrier4498.dff
  COLFILE 0 models\coll\pathcarrier4498.col
  $ gtamap check bare --with liberty 2> /dev/null
  No errors in 7 files of iii.
  $ port harbour --to iii --target liberty --limit path_nodes=5 -o out/; told 'paths-.*'; grep -c paths out/load.txt
  harbour/data/maps/harbour/harbour.ipl: the map has no traffic, and its paths are left out: with its paths the target would have 9 nodes of the path graph, of 5
  0
  [1]

An edit within San Andreas takes its nodes along. A district takes those of --with that lie within its box.

  $ gtamap convert mainland/data/gta.dat --area 870,-1200,1020,-1000 --move -1000,0,0 -o cut/ 2> /dev/null
  $ ls cut/nodes.img; gtamap info cut 2> /dev/null | grep lane_points
  nodes19.dat
  nodes20.dat
  lane_points                 2 of 1024     road links in one nodes file
  $ port mainland/data/maps/mainland/mainland.i* --with mainland --from sa --to vc --target harbour --no-assets -o out/
  $ grep -c '^[[:space:]]*2, ' $(find out -name sa_paths.ipl)
  5

The picture shows the port on the target's water.

  $ gtamap port harbour --to sa --target mainland --without water -o landing.svg 2> /dev/null; grep -o '<g id="[a-z]*" class="layer"' landing.svg
  <g id="water" class="layer"
  <g id="target" class="layer"
  <g id="zones" class="layer"
  <g id="cull" class="layer"
  <g id="occluders" class="layer"
  <g id="lods" class="layer"
  <g id="paths" class="layer"
  <g id="placements" class="layer"
  <g id="world" class="layer"
  $ gtamap convert mod --from sa --to svg | grep -o '<title>\(sea\|water at .*\|.* path\)</title>' | sort -u
  <title>boat path</title>
  <title>car path</title>
  <title>pedestrian path</title>
  <title>sea</title>
  <title>water at 1</title>
