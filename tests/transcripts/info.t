What `gtamap info` says of a map.

  $ rows() { printf '%s\n' "$@" end; }
  $ { rows objs '700, hut, huts, 100, 0' '701, lodhut, huts, 900, 0' '705, gate, gates, 100, 4096' '706, oops'
  >   rows tobj '702, lamp, huts, 100, 0, 20, 6'; } > a.ide
  $ rows inst '700, hut, 0, -10.25, 20, 5, 0, 0, 0, 1, 1' '701, lodhut, 0, 30, -40, 6.5, 0, 0, 0, 1, -1' > a.ipl
  $ gtamap info a.ide a.ipl 2>/dev/null
  Game      sa (San Andreas): the columns and sections fit no other game as well
  Files     1 IDE, 1 IPL
  Extent    x -10.3 to 30, y -40 to 20, z 5 to 6.5
  Used ids  4: 700-702, 705
  Free ids  19381: 615-699, 703-704, 706-19999

  Section                  Rows
  ide.objs                    3
  ide.tobj                    1
  ipl.inst                    2
  unparsed                    1

  Limit                    Used    Allowed
  ids                       706 of 20000    model ids
  objs                        2 of 14000    still objects
  damageable                  1 of 70       damageable objects
  tobj                        1 of 169      timed objects
  hier                        0 of 92       cutscene and animated objects
  weap                        0 of 51       weapons
  cars                        0 of 212      vehicles
  peds                        0 of 278      pedestrians
  2dfx                        0 of 100      effects
  txds                        2 of 5000     TXDs
  object_dat                  0 of 160      distinct rows of object.dat
  buildings                   2 of 15500    placements, fixed and movable together
  matrices                    0 of 900      tilted placements
  inst_per_ipl                2 of 4096     placements in one IPL, with its streams' linked ones
  inst_files                  1 of 40       text IPLs with placements
  streams                     0 of 255      streamed IPLs
  zones                       0 of 379      named zones
  map_zones                   0 of 38       map zones
  cull                        0 of 1300     cull boxes
  tunnels                     0 of 40       tunnel zones
  mirrors                     0 of 72       mirrors
  occl                        0 of 1000     occluders
  interior_occl               0 of 40       interior occluders
  enex                        0 of 400      entrances and exits
  grge                        0 of 50       garages
  audio_boxes                 0 of 158      audio boxes
  audio_spheres               0 of 3        audio spheres
  jump                        0 of 256      stunt jumps
  tcyc                        0 of 32       time cycle boxes
  generators                  0 of 500      parked cars in text IPLs
  archives                    0 of 8        IMG archives
  col_files                   0 of 255      streamed collision files
  col_models                  3 of 10150    models with collision

The same for scripts.

  $ gtamap info a.ide a.ipl --to json 2>/dev/null > info.json
  $ grep -v '"allowed"' info.json
  {
    "format": "gtamap-info/1",
    "game": "sa",
    "game_reason": "the columns and sections fit no other game as well",
    "files": {"ide": 1, "ipl": 1, "object_dat": 0, "water": 0, "nodes": 0, "context": 0},
    "rows": {
      "ide": {"objs": 3, "tobj": 1},
      "ipl": {"inst": 2},
      "object_dat": {}
    },
    "unparsed_rows": 1,
    "extent": {"min_x": -10.25, "min_y": -40, "min_z": 5, "max_x": 30, "max_y": 20, "max_z": 6.5},
    "used_ids": [{"first": 700, "last": 702}, {"first": 705, "last": 705}],
    "free_ids": [{"first": 615, "last": 699}, {"first": 703, "last": 704}, {"first": 706, "last": 19999}],
    "stores": {
    }
  }
  $ python3 -c 'import json; print(json.load(open("info.json"))["stores"]["tobj"])'
  {'used': 1, 'allowed': 169, 'description': 'timed objects'}

The context takes up ids and room, but is not the map's. An id past the limit frees nothing, unless the limit is raised.

  $ rows objs '703, shed, sheds, 100, 0' '20005, barn, sheds, 100, 0' > mod.ide
  $ gtamap info mod.ide --with a.ide --from sa 2>/dev/null | grep -E '^(Files|Used|Free|ide\.|ids|objs)'
  Files     1 IDE, and 1 as context
  Used ids  2: 703, 20005
  Free ids  19380: 615-699, 704, 706-19999
  ide.objs                    2
  ids                     20006 of 20000    model ids: 6 TOO MANY
  objs                       12 of 14000    still objects
  $ gtamap info mod.ide --from sa --limit ids=30000 | grep -E '^(Free|ids)'
  Free ids  29383: 615-702, 704-20004, 20006-29999
  ids                     20006 of 30000    model ids

Of many ranges, text shows the longest and JSON all.

  $ rows objs "$(for i in {1..20}; do echo "$((700 + i * i)), m$i, t, 100, 0"; done)" > gaps.ide
  $ gtamap info gaps.ide --from sa | sed -n '/^Free/,/^$/p'
  Free ids  19365: 615-700, 801-820, 822-843, 845-868, 870-895, 897-924,
            926-955, 957-988, 990-1023, 1025-1060, 1062-1099, 1101-19999,
            and 9 smaller ranges; --to json lists them all
  $ gtamap info gaps.ide --from sa --to json | python3 -c 'import json, sys; print(len(json.load(sys.stdin)["free_ids"]))'
  21

A path counts once, and a map without placements has no extent.

  $ rows path '1, -1' "$(for _ in {1..12}; do echo '2, -1, 0, 0, 0, 0, 2, 1, 1, 0, 0, 1'; done)" > paths.ipl
  $ gtamap info paths.ipl --from vc | grep -E '^(Extent|ipl\.|car_paths)'
  ipl.path                    1 (groups)
  car_paths                   1 of 1024     car and boat path groups
  $ gtamap info paths.ipl --from vc --to json | grep extent
    "extent": null,

IV has no ids and no known limits.

  $ rows objs 'hut, huts, 100, 0' > iv.ide
  $ gtamap info iv.ide --from iv
  Game      iv (GTA IV): given with --from
  Files     1 IDE

  Section                  Rows
  ide.objs                    1
  $ gtamap info iv.ide --from iv --to json | python3 -c 'import json, sys; print(json.load(sys.stdin)["stores"])'
  {}

There are no other formats.

  $ gtamap info a.ipl --from sa --to csv 2>/dev/null
  [2]
