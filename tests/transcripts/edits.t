Cutting, replacing, turning, merging and splitting.

  $ maps() { ls "$1" | grep -v "csv$\|txt$\|ini$"; }
  $ show() { cat "$@" | tr -d '\r' | grep -v '^#\|^end$\|^$'; }

An area keeps what overlaps it, the LOD of an object in it, and only the definitions that those need.

  $ gtamap convert fixtures/sa --area -385,-1445,-378,-1435 -o cut/
  gtamap: warning: as a mod, the cut's hills.ide and 2 more would replace the game's whole file of that name; --target gives them names of their own [cut-replaces]
  gtamap: 1 warning
  $ maps cut; show cut/hills.ipl cut/hills.ide
  hills.ide
  hills.ipl
  hills.zon
  inst
  5001, hl_barn, 0, -380.5, -1440.25, 25.70, 0, 0, -0.7071068, 0.7071068, 1
  5002, lod_barn, 0, -380.5, -1440.25, 25.70, 0, 0, -0.7071068, 0.7071068, -1
  cull
  -380, -1440, 24, 0, 12, 24, 8, 0, 32, 8, 0
  occl
  -380, -1440, 24, 14, 20, 7, 90, 0, 0, 0
  grge
  -390, -1450, 24, -384, -1450, -390, -1442, 28, 1, 5, hlspray
  enex
  pick
  jump
  tcyc
  -450, -1550, 0, -250, -1350, 90, 300, 2, 60, 100, 1
  auzo
  barn, 4, 1, -388, -1452, 24, -372, -1428, 32
  cars
  mult
  objs
  5001, hl_barn, hills, 150, 2097156
  5002, lod_barn, hills_lod, 800, 0
  tobj
  anim
  hier
  weap
  cars
  peds
  txdp
  2dfx
  5001, 1.5, 0, 2, 1, smoke30lit
  5001, 0, 4, 0, 9, 0, 1, 2

A turned box counts by its own outline, not by the box around it, and a sphere by its radius.

  $ printf 'cull\n0, 0, 0, 10, 10, 0, 1, -1, 5, 8, 0\nend\nauzo\nmill, 13, 1, 0, 0, 0, 10\nend\n' > shapes.ipl
  $ gtamap convert shapes.ipl --from sa --area 8,8,9,9 | show
  cull
  0, 0, 0, 10, 10, 0, 1, -1, 5, 8, 0
  auzo
  $ gtamap convert shapes.ipl --from sa --area 6,-6,9,-9 | show
  cull
  auzo
  mill, 13, 1, 0, 0, 0, 10
  $ gtamap convert shapes.ipl --from sa --area 8,-8,9,-9
  gtamap: error: nothing is left of the map; --area is in the input's coordinates, which -o map.svg shows [nothing-left]
  gtamap: 1 error
  [1]

A parent stays for its stream, even without a row.

  $ mkdir town; printf 'inst\n1, a, 0, 0, 0, 0, 0, 0, 0, 1, -1\nend\n' > town/t.ipl
  $ printf 'inst\n2, b, 0, 9, 0, 0, 0, 0, 0, 1, -1\nend\n' > town/t_stream0.ipl
  $ gtamap convert town --only b -o only/ && maps only
  gtamap: warning: as a mod, the cut's t.ipl and 1 more would replace the game's whole file of that name; --target gives them names of their own [cut-replaces]
  gtamap: 1 warning
  t.ipl
  t_stream0.ipl
  $ gtamap convert town --drop 2 -o drop/ && maps drop
  town/t_stream0.ipl: note: no row is left; the file is still written, to take the place of the old one [file-emptied]
  gtamap: 1 note
  t.ipl
  t_stream0.ipl

Where LODs go by names, the nearest one follows its object, even across the edge.

  $ printf 'objs\n1, bighut, t, 1, 100, 0\n2, LODhut, t, 1, 900, 0\nend\n' > huts.ide
  $ for row in '1, bighut, 0, 10' '2, LODhut, 0, 30' '1, bighut, 0, 500' '2, LODhut, 0, 490'; do
  >   echo "$row, 0, 0, 1, 1, 1, 0, 0, 0, 1"; done | sed '1i inst' | sed '$a end' > huts.ipl
  $ gtamap convert huts.ipl --with huts.ide --from vc --area 0,-1,20,1 | show
  inst
  1, bighut, 0, 10, 0, 0, 1, 1, 1, 0, 0, 0, 1
  2, LODhut, 0, 30, 0, 0, 1, 1, 1, 0, 0, 0, 1
  $ gtamap convert huts.ipl --with huts.ide --from vc --area 25,-1,495,1
  gtamap: error: nothing is left of the map; --area is in the input's coordinates, which -o map.svg shows [nothing-left]
  gtamap: 1 error
  [1]
  $ gtamap convert huts.ipl --with huts.ide --from vc --only 'lod*'
  gtamap: warning: --only lod* matches nothing but LODs, which stay only with their objects [no-match]
  gtamap: error: no placement is left of the map [nothing-left]
  gtamap: 1 error, 1 warning
  [1]

Dropping a LOD clears the links to it. Rows that shift break the streams that were left out.

  $ gtamap convert fixtures/sa/hills.ipl --drop 'lod_*' --section inst | show
  fixtures/sa/hills.ipl: warning: rows change their index; if the file has _stream children, convert them with it, or their LOD links break [streams-missing]
  gtamap: 1 warning
  inst
  5001, hl_barn, 0, -380.5, -1440.25, 25.70, 0, 0, -0.7071068, 0.7071068, -1
  5003, hl_pine, 512, -402.125, -1421, 24.3, 0.02, 1e-006, -1.62921e-007, 0.9998, -1
  5007, hl_windmill, 1037, -350, -1400, 30, 0.2931525, -0.2459842, 0.5938583, 0.7077328, -1
  $ gtamap convert fixtures/sa/hills.ipl --drop hl_pine --with fixtures/sa -o /dev/null
  fixtures/sa/hills.ipl: warning: rows change their index; if the file has _stream children, convert them with it, or their LOD links break [streams-missing]
  gtamap: 1 warning

Patterns that match nothing, and bad values.

  $ gtamap convert fixtures/sa --drop hl_pien --drop wind --replace barn=hl_pine --dry-run
  gtamap: warning: --replace barn matches no placement; did you mean hl_barn? [no-match]
  gtamap: warning: --drop hl_pien matches no placement; did you mean hl_pine? [no-match]
  gtamap: warning: --drop wind matches no placement; did you mean hl_windmill? [no-match]
  gtamap: 3 warnings
  $ gtamap convert fixtures/sa/hills_stream1.ipl --only 'hl_*'
  gtamap: warning: --only hl_* matches no placement (without a name: 1; add their IDE with --with) [no-match]
  gtamap: error: no placement is left of the map [nothing-left]
  gtamap: 1 error, 1 warning
  [1]
  $ for option in area=1,2,3 rotate=90,1 split=0 replace=a; do gtamap convert huts.ipl "--$option" 2>&1 | head -n 1; done
  gtamap: error: --area is '1,2,3'; it takes x and y of two opposite corners, such as -500,100,0,600 [usage]
  gtamap: error: --rotate is '90,1'; it takes degrees, and x and y of the centre unless that is 0,0, such as 90,100,-200 [usage]
  gtamap: error: --split is '0'; it takes a number of placements, or auto [usage]
  gtamap: error: --replace is 'a'; it takes two names or ids, such as lamppost1=lamppost2 [usage]
  $ gtamap convert fixtures/sa --replace hl_barn=hl_pien --dry-run
  gtamap: error: --replace needs the id of hl_pien; give that instead, or add its IDE with --with; did you mean hl_pine? [usage]
  gtamap: 1 error
  [2]
  $ gtamap convert fixtures/sa --replace hl_barn=hl_pine --replace 5001=5007 --dry-run
  gtamap: error: --replace puts both hl_pine and 5007 in place of 5001 [usage]
  gtamap: 1 error
  [2]

Replacements happen at once, in text and binary rows.

  $ gtamap convert fixtures/sa --replace hl_barn=5003 --replace HL_PINE=hl_barn --replace 400=411 -o swapped/
  $ gtamap diff fixtures/sa swapped
  changed hills.ipl:3: inst hl_pine: id 5001 -> 5003, model hl_barn -> hl_pine
  changed hills.ipl:4: inst hl_barn: id 5003 -> 5001, model hl_pine -> hl_barn
  changed hills_stream0.ipl:1: inst hl_pine: id 5001 -> 5003, model hl_barn -> hl_pine
  changed hills_stream1.ipl:1: inst hl_barn: id 5003 -> 5001, model hl_pine -> hl_barn
  changed hills.ipl:39: cars id 411: id 400 -> 411
  5 changed, 0 added, 0 removed.

A quarter turn, in every section.

  $ gtamap convert fixtures/sa/hills.ipl --rotate 90,-380,-1440 | show
  fixtures/sa/hills.ipl: warning: its streams, such as hills_stream0.ipl, are not in the map and stay where they are; convert them with it [streams-missing]
  gtamap: 1 warning
  inst
  5001, hl_barn, 0, -379.75, -1440.5, 25.70, 0, 0, -1, 0, 2
  5003, hl_pine, 512, -399, -1462.125, 24.3, 0.014141429, 0.014142843, -0.706965475, 0.706965245, -1
  5002, lod_barn, 0, -379.75, -1440.5, 25.70, 0, 0, -1, 0, -1
  5002, lod_barn, 0, -320, -1360, 22, 0, 0, -0.707106781, 0.707106781, -1
  5007, hl_windmill, 1037, -420, -1410, 30, 0.381227217, 0.033353025, -0.080521431, 0.920363893, -1
  cull
  -380, -1440, 24, -12, 0, 24, 0, 8, 32, 8, 0
  -320, -1360, 20, -4, 3, 20, 6, 8, 28, 2056, 0
  -388, -1440, 25, -1, 0, 24, 0, 2, 28, 1, 1, 0, 0, -389
  occl
  -380, -1440, 24, 14, 20, 7, 180, 0, 0, 0
  grge
  -370, -1450, 24, -370, -1444, -378, -1450, 28, 1, 5, hlspray
  enex
  -392, -1440, 24.5, 1.570796, 2, 2, 8, -394, -1440, 24.5, 270, 0, 4, "BARN", 0, 2, 0, 24
  -330, -1360, 21, 3.140796, 2, 2, 8, -332, -1360, 21, 180, 3, 0, "", 1, 2, 0, 24
  pick
  18, -384, -1436, 25
  jump
  -370, -1480, 22, -360, -1470, 28, -380, -1420, 20, -350, -1390, 30, -340, -1450, 35, 500
  tcyc
  -470, -1510, 0, -270, -1310, 90, 300, 2, 60, 100, 1
  auzo
  barn, 4, 1, -392, -1448, 24, -368, -1432, 32
  mill, 13, 1, -420, -1410, 30, 25
  cars
  -400, -1430, 25, 3.141596, 400, -1, -1, 0, 20, 50, 0, 10000
  mult

Any other turn enlarges the boxes that cannot follow.

  $ gtamap convert fixtures/sa/hills.ipl --rotate 45,-350,-1450 --section tcyc | show
  fixtures/sa/hills.ipl:29: loss: this box cannot turn, so it becomes the box around it; quarter turns lose nothing [box-enlarged] (and 2 more)
  gtamap: 3 losses; --report FILE lists them all
  tcyc
  -491.421356, -1591.421356, 0, -208.578644, -1308.578644, 90, 300, 2, 60, 100, 1

Paths in the world turn, and those on a model do not.

  $ gtamap convert fixtures/vc --rotate 180 -o back/ && gtamap diff fixtures/vc back --to json | jq -r '.changes[].section' | sort -u
  ipl.cull
  ipl.inst
  ipl.occl
  ipl.path
  ipl.zone

IV's rows of tokens follow where their columns are known.

  $ printf 'version 3\ncars\n1, 2, 3, 0, 12, 6, bus, -1, -1, -1, -1, 0, 0, 0\nend\nmlop\nbank, 0, 0, 0, 50, 0, 0, 0, 0, 0, 1\nend\n' > rows.opl
  $ gtamap convert rows.opl --rotate 90 --move 0,0,1 | show
  version 3
  cars
  -2, 1, 4, -12, 0, 6, bus, -1, -1, -1, -1, 0, 0, 0
  mlop
  bank, 0, 0, 0, 0, 50, 1, 0, 0, -0.707106781, 0.707106781
  $ gtamap convert rows.opl --area 40,-5,60,5 | show
  version 3
  cars
  mlop
  bank, 0, 0, 0, 50, 0, 0, 0, 0, 0, 1

Merging takes in the streams. Without it, one name becomes a folder.

  $ gtamap convert fixtures/sa/hills*.ipl --with fixtures/sa/hills.ide --merge -o all.ipl
  $ sed -n '1,/^end/p' all.ipl | tr -d '\r'; grep -c '^#' all.ipl
  # Made by gtamap
  inst
  5001, hl_barn, 0, -380.5, -1440.25, 25.70, 0, 0, -0.7071068, 0.7071068, 2
  5003, hl_pine, 512, -402.125, -1421, 24.3, 0.02, 1e-006, -1.62921e-007, 0.9998, -1
  5002, lod_barn, 0, -380.5, -1440.25, 25.70, 0, 0, -0.7071068, 0.7071068, -1
  5002, lod_barn, 0, -300, -1500, 22, 0, 0, 0, 1, -1
  5007, hl_windmill, 1037, -350, -1400, 30, 0.2931525, -0.2459842, 0.5938583, 0.7077328, -1
  5001, hl_barn, 0, -300, -1500, 22, 0, 0, 0, 1, 3
  5004, hl_fence, 256, -310.7, -1488.3, 21.9, -0, 0, 0.3826834, 0.9238795, -1
  5003, hl_pine, 0, -420.1, -1399.9, 26, 0, 0, 0, 1, -1
  end
  3
  $ gtamap convert fixtures/sa/hills*.ipl -o both.ipl
  both.ipl: warning: the map has several files, so this becomes a folder; add --merge to make one file of them [output-is-folder]
  gtamap: 1 warning
  $ gtamap convert fixtures/sa/hills_stream0.ipl --with fixtures/sa/hills.ide --merge --section inst
  inst
  5001, hl_barn, 0, -300, -1500, 22, 0, 0, 0, 1, -1
  5004, hl_fence, 256, -310.7, -1488.3, 21.9, -0, 0, 0.3826834, 0.9238795, -1
  end
  fixtures/sa/hills_stream0.ipl:1: loss: the row that its lod points at is not in the map, so the link is cleared; merge the stream's parent too [lod-dropped]
  gtamap: 1 loss

Zones come before the placements that lie in them.

  $ gtamap convert fixtures/sa --merge -o merged/ && maps merged && grep -m 2 '^[a-z]*.\?$' merged/merged.ipl | tr -d '\r'
  hills.ide
  merged.ipl
  object.dat
  zone
  end

In Vice City a LOD finds its model within its IDE, which a merge widens.

  $ printf 'objs\n9, LODhut, t, 1, 900, 0\nend\n' > far.ide
  $ gtamap convert huts.ide far.ide --from vc --merge -o one.ide
  far.ide:2: warning: in the merged file this LOD can stand in for bighut, from huts.ide; rename one if it should not [lod-unpaired]
      9, LODhut, t, 1, 900, 0
         ^^^^^^
  gtamap: 1 warning

A split moves streamed rows after their LODs, under names that are free.

  $ cp -R fixtures/sa crowded; printf 'inst\nend\n' > crowded/hills_2.ipl
  $ gtamap convert crowded --split auto --limit inst_per_ipl=3 -o parts/ 2>&1 | grep split; maps parts
  crowded/hills.ipl: note: its placements are spread over 2 files, from hills.ipl to hills_3.ipl [file-split]
  hills.ide
  hills.ipl
  hills.zon
  hills_2.ipl
  hills_3.ipl
  hills_stream0.ipl
  hills_stream1.ipl
  object.dat
  $ gtamap diff crowded parts
  No changes.
  $ gtamap convert fixtures/sa --split 1 -o none/
  fixtures/sa/hills.ipl:3: error: LOD links join this placement and 1 more, which must stay in one file; use --split 2 or more [cannot-split]
      5001, hl_barn, 0, -380.5, -1440.25, 25.70, 0, 0, -0.7071068, 0.7071068, 2
  gtamap: 1 error
  [1]

Only the changed files, in any format.

  $ gtamap convert fixtures/sa --changed-only -o nothing/; test ! -e nothing
  gtamap: note: no file has changed, so none is written [unchanged]
  gtamap: 1 note
  $ gtamap convert fixtures/sa --drop hl_windmill --changed-only --to json 2>/dev/null | jq -c '[.files[].path]'
  ["hills.ipl"]
  $ gtamap convert fixtures/sa --to json | jq '.ide.objs[0].draw_distance = 99' | gtamap convert - --changed-only -o one; ls one
  gtamap: note: 5 unchanged files are left out [unchanged]
  gtamap: 1 note
  hills.ide
