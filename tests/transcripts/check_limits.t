The engine's stores. Each is filled exactly, and then by one more.

`check` shows only errors and warnings, and `rows` writes a section.

  $ check() { gtamap check "$@" 2>&1 | grep -E '(error|warning): '; return "${PIPESTATUS[0]}"; }
  $ rows() { printf '%s\n' "$@" end; }

`brim GAME FILE SECTION COUNT ROW` writes COUNT rows, in which % is a number from 1000 on.

  $ many() { rows "$1" "$(seq 1000 $((999 + $2)) | sed "s/.*/${3//%/\\0}/")"; }
  $ brim() {
  >     many "$3" "$4" "$5" > "$2"; check "$2" --from "$1" "${@:6}" | grep limit
  >     many "$3" $(($4 + 1)) "$5" > "$2"; check "$2" --from "$1" "${@:6}" | grep limit | sed 's/;.*//'
  > }

Definitions.

  $ brim vc a.ide objs 3885 '%, m%, t, 1, 99, 0'
  a.ide:3887: error: objs (still objects): 3886 used, 3885 allowed, 1 too many
  $ brim iii a.ide tobj 30 '%, m%, t, 1, 99, 0, 20, 6'
  a.ide:32: error: tobj (timed objects): 31 used, 30 allowed, 1 too many
  $ brim sa a.ide objs 70 '%, m%, t, 99, 4096'
  a.ide:72: error: damageable (damageable objects): 71 used, 70 allowed, 1 too many
  $ brim sa a.ide anim 92 '%, m%, t, null, 99, 0'
  a.ide:94: error: hier (cutscene and animated objects): 93 used, 92 allowed, 1 too many
  $ brim vc a.ide hier 5 '%, m%, t'
  a.ide:7: error: hier (cutscene and animated objects): 6 used, 5 allowed, 1 too many
  $ brim vc a.ide weap 37 '%, m%, t, null, 1, 50, 0'
  a.ide:39: error: weap (weapons): 38 used, 37 allowed, 1 too many
  $ brim iii a.ide cars 120 '%, m%, t, boat, H, G, ignore, 10, 7, 0'
  a.ide:122: error: cars (vehicles): 121 used, 120 allowed, 1 too many
  $ brim iii a.ide peds 90 '%, m%, t, CIVMALE, STAT_COP, man, 7f'
  a.ide:92: error: peds (pedestrians): 91 used, 90 allowed, 1 too many
  $ brim vc a.ide 2dfx 1210 '1000, 0, 0, 1, 255, 255, 255, 200, 4'
  a.ide:1212: error: 2dfx (effects): 1211 used, 1210 allowed, 1 too many
  $ brim iii a.ide objs 850 '%, m%, t%, 1, 99, 0'
  a.ide:852: error: txds (TXDs): 851 used, 850 allowed, 1 too many

Volumes. III and SA keep cull boxes in two tables, by their flags, and SA's interior occluders go by the file's name.

  $ brim vc a.zon zone 19 'Z%, 0, 0, 0, 0, 9, 9, 9, 1'
  a.zon:21: error: zones (named zones): 20 used, 19 allowed, 1 too many
  $ brim vc a.zon zone 168 'Z%, 2, 0, 0, 0, 9, 9, 9, 1'
  a.zon:170: error: info_zones (population zones): 169 used, 168 allowed, 1 too many
  $ brim iii a.zon zone 49 'Z%, 2, 0, 0, 0, 9, 9, 9, 1'
  a.zon:51: error: zones (named zones): 50 used, 49 allowed, 1 too many
  $ brim sa a.zon zone 38 'Z%, 3, 0, 0, 0, 9, 9, 9, 1, UNUSED'
  a.zon:40: error: map_zones (map zones): 39 used, 38 allowed, 1 too many
  $ brim vc a.ipl cull 704 '0, 0, 0, 0, 0, 0, 9, 9, 9, 32, 0'
  a.ipl:706: error: cull (cull boxes): 705 used, 704 allowed, 1 too many
  $ brim iii a.ipl cull 512 '0, 0, 0, 0, 0, 0, 9, 9, 9, 0, 0'
  a.ipl:514: error: visibility (visibility zones): 513 used, 512 allowed, 1 too many
  $ brim iii a.ipl cull 288 '0, 0, 0, 0, 0, 0, 9, 9, 9, 40, 0'
  a.ipl:290: error: cull (cull boxes): 289 used, 288 allowed, 1 too many
  $ brim sa a.ipl cull 40 '0, 0, 0, 0, 9, 0, 9, 0, 9, 2048, 0'
  a.ipl:42: error: tunnels (tunnel zones): 41 used, 40 allowed, 1 too many
  $ brim sa a.ipl cull 72 '0, 0, 0, 0, 9, 0, 9, 0, 9, 1, 0, 0, 1, 5'
  a.ipl:74: error: mirrors (mirrors): 73 used, 72 allowed, 1 too many
  $ brim sa a.ipl occl 1000 '0, 0, 0, 9, 9, 9, 0, 0, 0, 0'
  a.ipl:1002: error: occl (occluders): 1001 used, 1000 allowed, 1 too many
  $ brim sa occluint.ipl occl 40 '0, 0, 0, 9, 9, 9, 0, 0, 0, 0'
  occluint.ipl:42: error: interior_occl (interior occluders): 41 used, 40 allowed, 1 too many
  $ brim sa a.ipl auzo 3 'a, 1, 1, 0, 0, 0, 5'
  a.ipl:5: error: audio_spheres (audio spheres): 4 used, 3 allowed, 1 too many
  $ brim sa a.ipl auzo 158 'a, 1, 1, 0, 0, 0, 5, 5, 5'
  a.ipl:160: error: audio_boxes (audio boxes): 159 used, 158 allowed, 1 too many
  $ brim sa a.ipl grge 50 '0, 0, 0, 9, 0, 0, 9, 5, 0, 1, g'
  a.ipl:52: error: grge (garages): 51 used, 50 allowed, 1 too many
  $ brim sa a.ipl enex 400 '0, 0, 0, 0, 2, 2, 8, 0, 0, 0, 0, 0, 4, "e", 0, 2, 0, 24'
  a.ipl:402: error: enex (entrances and exits): 401 used, 400 allowed, 1 too many
  $ brim sa a.ipl jump 256 '0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 500'
  a.ipl:258: error: jump (stunt jumps): 257 used, 256 allowed, 1 too many
  $ brim sa a.ipl tcyc 32 '0, 0, 0, 9, 9, 9, 800, 0, 100, 100, 1'
  a.ipl:34: error: tcyc (time cycle boxes): 33 used, 32 allowed, 1 too many
  $ brim sa a.ipl cars 500 '0, 0, 5, 0, -1, -1, -1, 0, 0, 0, 0, 0'
  a.ipl:502: error: generators (parked cars in text IPLs): 501 used, 500 allowed, 1 too many

The game ignores surplus paths, so they are a warning.

  $ nodes=$(for _ in {1..12}; do printf '%s' '\n0, -1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 1'; done)
  $ brim vc a.ipl path 1214 "0, -1$nodes"
  a.ipl:15784: warning: ped_paths (pedestrian path groups): 1215 used, 1214 allowed, 1 too many
  $ brim vc a.ipl path 1024 "2, -1$nodes"
  a.ipl:13314: warning: car_paths (car and boat path groups): 1025 used, 1024 allowed, 1 too many

Placements. object.dat makes dummies and a path makes treadables; without an object.dat, two pools count as one.

  $ rows objs '1000, hut, t, 1, 99, 0' '1001, bin, t, 1, 99, 0' '1002, road, t, 1, 99, 0' > iii.ide
  $ rows path 'car, 1002, road' "$(for _ in {1..12}; do echo '2, -1, 0, 0, 0, 0, 0, 1, 1'; done)" >> iii.ide
  $ printf 'bin, 40, 40, 0.99, 0.05, 50, 0, 1, 0, 0, 0\n*\n' > object.dat
  $ brim iii a.ipl inst 5500 '1000, hut, 0, 0, 5, 1, 1, 1, 0, 0, 0, 1' --with iii.ide --with object.dat
  a.ipl:5502: error: buildings (fixed placements): 5501 used, 5500 allowed, 1 too many
  $ brim iii a.ipl inst 2802 '1001, bin, 0, 0, 5, 1, 1, 1, 0, 0, 0, 1' --with iii.ide --with object.dat
  a.ipl:2804: error: dummies (placements of models in object.dat): 2803 used, 2802 allowed, 1 too many
  $ brim iii a.ipl inst 1214 '1002, road, 0, 0, 5, 1, 1, 1, 0, 0, 0, 1' --with iii.ide --with object.dat --limit path_nodes=20000
  a.ipl:1216: error: treadables (placements of models with paths): 1215 used, 1214 allowed, 1 too many
  $ brim iii a.ipl inst 8302 '1000, hut, 0, 0, 5, 1, 1, 1, 0, 0, 0, 1' --with iii.ide
  a.ipl:8304: error: buildings (placements, fixed and movable together): 8303 used, 8302 allowed, 1 too many

In SA a stream's rows take no lasting room, but those with a LOD count with their parent's.

  $ hut='1000, hut, 0, 0, 0, 5, 0, 0, 0, 1'
  $ brim sa a.ipl inst 4096 "$hut, -1"
  a.ipl:4098: error: inst_per_ipl (placements in one IPL, with its streams' linked ones): 4097 used, 4096 allowed, 1 too many
  $ rows inst "$hut, -1" > b.ipl
  $ brim sa b_stream0.ipl inst 4095 "$hut, 0" --with b.ipl
  b_stream0.ipl:4097: error: inst_per_ipl (placements in one IPL, with its streams' linked ones): 4097 used, 4096 allowed, 1 too many
  $ check b.ipl --with b_stream0.ipl --from sa | grep limit
  b.ipl:2: error: inst_per_ipl (placements in one IPL, with its streams' linked ones): 4097 used, 4096 allowed, 1 too many; remove some, or install a limit adjuster and pass --limit inst_per_ipl=N [limit]
  $ many inst 20000 "$hut, -1" > b_stream0.ipl; check b.ipl b_stream0.ipl --with iii.ide --from sa | grep limit | wc -l
  0
  $ mkdir texts streams
  $ for i in {1..40}; do cp b.ipl texts/$i.ipl; done; check texts --from sa | grep limit | wc -l
  0
  $ check texts b.ipl --from sa | grep limit
  b.ipl:2: error: inst_files (text IPLs with placements): 41 used, 40 allowed, 1 too many; remove some, or install a limit adjuster and pass --limit inst_files=N [limit]
  $ for i in {1..255}; do cp b.ipl streams/b_stream$i.ipl; done; check streams --from sa | grep limit | wc -l
  0
  $ cp b.ipl streams/b_stream256.ipl; check streams --from sa | grep limit
  streams/b_stream256.ipl:2: error: streams (streamed IPLs): 256 used, 255 allowed, 1 too many; remove some, or install a limit adjuster and pass --limit streams=N [limit]

Ids, and a limit adjuster.

  $ rows objs '19999, hut, t, 99, 0' > a.ide; check a.ide --from sa
  $ rows objs '19999, hut, t, 99, 0' '20000, shed, t, 99, 0' '20009, barn, t, 99, 0' > a.ide; check a.ide --from sa
  a.ide:3: error: ids (model ids): 20010 used, 20000 allowed, 10 too many; use ids up to 19999, or install a limit adjuster and pass --limit ids=N [limit]
  [1]
  $ check a.ide --from sa --limit ids=20010

The install's rows count first. If they overflow a store that the map does not use, that is not the map's fault.

  $ many tobj 169 '%, m%, t, 99, 0, 20, 6' > stock.ide
  $ rows tobj '9000, lamp, t, 99, 0, 20, 6' '9001, sign, t, 99, 0, 20, 6' > mod.ide
  $ check mod.ide --with stock.ide --from sa
  mod.ide:2: error: tobj (timed objects): 171 used, 169 allowed, 2 too many; remove some, or install a limit adjuster and pass --limit tobj=N [limit]
  [1]
  $ check mod.ide --with stock.ide --from sa --limit tobj=171
  $ rows objs '9002, hut, t, 99, 0' > hut.ide; check hut.ide --with stock.ide --with mod.ide --from sa
