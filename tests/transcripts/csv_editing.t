A spreadsheet's edits reach the file, and nothing else does.

  $ changes() { diff -r "$1" "$2" | sed -n 's/^</-/p; s/^>/+/p; /^Binary/p; /^Only/p'; }
  $ rewrite() { file=$1; shift; "$@" < "$file" > rewritten && mv rewritten "$file"; }

--base takes one table back into its file, and changes only the edited tokens.

  $ gtamap convert fixtures/sa/hills.ide --section cars -o cars.csv
  $ cat cars.csv
  file,line,id,model,txd,type,handling_id,game_name,anim_file,class,frequency,flags,comp_rules,wheel_id,steer_angle,wheel_scale,wheel_scale_rear,wheel_upgrade_class
  hills.ide,21,400,pickup,pickup,car,PICKUP,PICKUP,null,worker,10,0,0x3f01,-1,,0.768,0.8,0
  hills.ide,22,430,dinghy,dinghy,boat,DINGHY,DINGHY,null,leisureboat,10,0,0x0,,,,,
  hills.ide,23,481,pushbike,pushbike,bmx,PUSH,PUSH,bmx,bicycle,7,0,0x0,,23,0.54,0.54,-1
  $ rewrite cars.csv sed 's/0x3[fF]01/0x2ff0/'
  $ gtamap convert cars.csv --base fixtures/sa/hills.ide -o hills.ide
  $ changes fixtures/sa/hills.ide hills.ide
  - 400, pickup, pickup, car, PICKUP, PICKUP, null, worker, 10, 0, 3f01,		-1, 0.768, 0.8, 0
  + 400, pickup, pickup, car, PICKUP, PICKUP, null, worker, 10, 0, 2ff0,		-1, 0.768, 0.8, 0

A table that belongs to another file is a warning.

  $ gtamap convert fixtures/vc/beach.ide --from vc --section objs -o beach.csv
  $ gtamap convert beach.csv --base examples/harbour/data/maps/harbour/harbour.ide -o mixed.ide
  beach.csv:2: warning: the table came from beach.ide, not from examples/harbour/data/maps/harbour/harbour.ide, whose rows it now replaces [wrong-base]
      beach.ide,2,3001,bc_hut01,beach,100,,IS_ROAD|DONT_RECEIVE_SHADOWS
      ^^^^^^^^^
  gtamap: 1 warning

A table that is removed from a folder leaves its section as it was; one that is emptied empties it.

  $ gtamap convert fixtures/sa --to csv -o sheets/
  $ rm sheets/ipl.inst.csv sheets/ide.objs.csv
  $ rewrite sheets/ipl.pick.csv head -n 1
  $ gtamap convert sheets/ -o fewer/
  $ changes fixtures/sa fewer
  - 18, -376, -1436, 25

Text stays text.

  $ { echo objs; id=700; for name in =x -lod +1 @a 007 11 69090E57 mar1 1-2 TRUE "'a" 'a"b' 'a;b' plain; do
  >   echo "$((id++)), $name, town, 100, 0"; done; echo end; } > names.ide
  $ gtamap convert names.ide --no-source -o names.csv
  $ cut -d , -f 3 names.csv | paste -s -d ' ' -
  model '=x '-lod '+1 '@a '007 '11 '69090E57 'mar1 '1-2 'TRUE ''a "a""b" "a;b" plain
  $ gtamap convert names.csv --from sa | tr -d '\r' | cmp - names.ide
  $ gtamap convert fixtures/sa/hills.ipl --section enex --to csv | cut -d , -f 16 | paste -s -d ' ' -
  name BARN '

Semicolons come with decimal commas.

  $ gtamap convert fixtures/vc/beach.ipl --from vc --section occl --to csv --csv-style semicolon
  file;line;center_x;center_y;bottom_z;width;length;height;angle
  beach.ipl;12;520;-1103;10;8;6;4,5;315

A decimal point that a spreadsheet took for a thousands separator is caught against the source, and else by range.

  $ gtamap convert fixtures/vc/beach.ipl --from vc --section inst --to csv | sed 's/162\.059/162059/' > inst.csv
  $ gtamap convert inst.csv --from vc --base fixtures/vc/beach.ipl -o damaged.ipl
  inst.csv:5: error: x is '162059': that is the source's value without its decimal point, which a spreadsheet took for a thousands separator; export again with --csv-style semicolon [number-damaged]
      beach.ipl,6,3004,'69090E57,4,162059,-950,12,1,1,1,0.5,0.5,0.5,0.5
                                   ^^^^^^
  gtamap: 1 error
  [1]
  $ test ! -e damaged.ipl
  $ gtamap convert inst.csv --from vc -o damaged.ipl
  inst.csv:5: warning: x is 162059, far outside its usual range; was a decimal point lost? [value-suspicious]
      beach.ipl,6,3004,'69090E57,4,162059,-950,12,1,1,1,0.5,0.5,0.5,0.5
                                   ^^^^^^
  gtamap: 1 warning

Every bad cell comes in one run, with its line and field, and nothing is written.

  $ cat > bad.csv <<'END'
  > id,model,txd,draw_distance,flags
  > 700.5,hut,town,80,
  > 701,two words,town,80,
  > 702,"line
  > break",town,80,
  > 703,"a,b",a#b,80,
  > 704,hut,town,#VALUE!,
  > 705,hut,town,80,DRAW_LAST|ADITIVE
  > 706,hut,,80,
  > END
  $ gtamap convert bad.csv --from sa -o bad.ide --report report.json 2> /dev/null
  [1]
  $ test ! -e bad.ide
  $ jq -r '.diagnostics[] | "\(.file):\(.line) \(.code): \(.message)"' report.json
  bad.csv:2 bad-value: id is '700.5': it must be a whole number
  bad.csv:3 bad-value: model is 'two words': the game takes a space or a comma for the end of a field
  bad.csv:4 bad-value: model is 'line?break': a line break would start a new row
  bad.csv:6 bad-value: model is 'a,b': the game takes a space or a comma for the end of a field
  bad.csv:6 bad-value: txd is 'a#b': it holds a character that starts a comment or ends the file
  bad.csv:7 bad-value: draw_distance is '#VALUE!': it must be a number
  bad.csv:8 bad-value: flags is 'DRAW_LAST|ADITIVE': sa has no flag ADITIVE; did you mean ADDITIVE?
  bad.csv:9 missing-field: txd has no value, and there is no default for it
  $ printf 'id,model,txd,draw_distnce\n700,hut,town,80\n' > ide.objs.csv; gtamap convert ide.objs.csv --from sa
  ide.objs.csv:1: error: objs of sa has no field draw_distnce; did you mean draw_distance? [unknown-field]
      id,model,txd,draw_distnce
                   ^^^^^^^^^^^^
  gtamap: 1 error
  [1]

Angles: an untouched row keeps its quaternion, and an edited one gets a new one.

  $ gtamap convert fixtures/sa/hills.ipl --section inst --euler -o angles.csv
  $ head -n 2 angles.csv
  file,line,key,id,model,interior,flags,x,y,z,angle_x,angle_y,angle_z,lod
  hills.ipl,3,hl_barn@hills:0,5001,hl_barn,0,,-380.5,-1440.25,25.7,0,0,90,lod_barn@hills:2
  $ rewrite angles.csv sed '2s/,0,0,90,/,0,0,180,/'
  $ gtamap convert angles.csv --base fixtures/sa/hills.ipl -o turned.ipl 2> /dev/null
  $ changes fixtures/sa/hills.ipl turned.ipl
  - 5001, hl_barn, 0, -380.5, -1440.25, 25.70, 0, 0, -0.7071068, 0.7071068, 2
  + 5001, hl_barn, 0, -380.5, -1440.25, 25.70, 0, 0, -1, 0, 2

Paths and interiors survive a sort.

  $ reversed() { IFS= read -r header; printf '%s\n' "$header"; awk '{ rows[NR] = $0 } END { while (NR) print rows[NR--] }'; }
  $ gtamap convert fixtures/vc --from vc --to csv -o vc/; gtamap convert fixtures/iv --from iv --to csv -o iv/
  $ head -n 3 vc/ipl.path.csv iv/ide.mlo.rooms.csv
  ==> vc/ipl.path.csv <==
  file,line,group,node,group_type,id,node_type,next,crossing,x,y,z,width,left_lanes,right_lanes,speed,flags,spawn_rate
  beach.ipl,17,0,0,0,-1,1,1,0,8320,-17600,176,2,1,1,0,0,1
  beach.ipl,17,0,1,0,-1,2,2,1,8480.5,-17600,176,2,1,1,0,1,0.5

  ==> iv/ide.mlo.rooms.csv <==
  file,line,group,room,name,entity_count,portal_count,entities,bbox_max_x,bbox_max_y,bbox_max_z,bbox_min_x,bbox_min_y,bbox_min_z,blend,timecycle_hash,flags
  plaza.ide,25,0,0,limbo,1,1,'2,6,6,4,-6,-6,0,1,0,96
  plaza.ide,28,0,1,hall,2,1,0|1,5,5,3.5,-5,-5,0,0.5,3744729013,0
  $ for table in vc/ipl.path.csv iv/ide.mlo*.csv; do rewrite "$table" reversed; done
  $ gtamap convert vc/ -o vc-back/ && changes fixtures/vc vc-back
  $ gtamap convert iv/ -o iv-back/ && changes fixtures/iv iv-back

A path that lost a node is an error.

  $ rewrite vc/ipl.path.csv sed 5d
  $ gtamap convert vc/ -o short/
  vc/ipl.path.csv:12: error: the path has 11 nodes, but needs exactly 12; an unused node has node_type 0 [bad-value]
  gtamap: 1 error
  [1]
