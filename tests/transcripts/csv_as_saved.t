A table gives the same result however a spreadsheet saves it. One value is edited, so that ignoring the table fails.

  $ cp fixtures/sa/hills.ide .
  $ gtamap convert hills.ide --section objs --to csv | sed 's/120\.5/130.25/' | tr -d '\r' > clean.csv
  $ cat clean.csv
  file,line,id,model,txd,draw_distance,flags
  hills.ide,2,5001,hl_barn,hills,150,DRAW_LAST|DISABLE_BACKFACE_CULLING
  hills.ide,3,5002,lod_barn,hills_lod,800,
  hills.ide,4,5003,hl_pine,hills_trees,130.25,DRAW_LAST|IS_TREE|SA_BIT_16
  hills.ide,5,5004,hl_fence,hills,3.5,IS_DAMAGABLE
  hills.ide,6,5005,hl_marker,hills,0,
  $ sed 's/120\.5/130.25/' hills.ide > wanted.ide
  $ same() { cat > saved.csv; gtamap convert saved.csv --base hills.ide | cmp - wanted.ide; }
  $ same < clean.csv

Encodings and line ends.

  $ { printf '\357\273\277'; cat clean.csv; } | same
  $ { printf '\377\376'; tr , '\t' < clean.csv | iconv -f UTF-8 -t UTF-16LE; } | same
  $ { printf '\376\377'; iconv -f UTF-8 -t UTF-16BE clean.csv; } | same
  $ sed $'1s/$/,_note/; 2s/$/,gr\366\337er/' clean.csv | same
  $ sed $'s/$/\r/' clean.csv | same
  $ tr '\n' '\r' < clean.csv | same
  $ printf %s "$(cat clean.csv)" | same

Separators, quotes and numbers.

  $ tr , ';' < clean.csv | same
  $ tr , '\t' < clean.csv | same
  $ { echo 'sep=;'; tr , ';' < clean.csv; } | same
  $ tr , ';' < clean.csv | sed 's/\([0-9]\)\.\([0-9]\)/\1,\2/g' | same
  $ sed 's/\([0-9]*\)\.\([0-9][0-9]*\)/"\1,\2"/g' clean.csv | same
  $ sed 's/^/"/; s/,/","/g; s/$/"/' clean.csv | same
  $ sed 's/,150,/,1.50E+02,/; s/,800,/,800.00,/; s/,5001,/,5001.0,/; s/,3\.5,/,3.50000001,/' clean.csv | same

Headers, titles, and empty or private rows and columns.

  $ sed '1y/abcdefghijklmnopqrstuvwxyz_/ABCDEFGHIJKLMNOPQRSTUVWXYZ /; 1s/,/ , /g' clean.csv | same
  $ awk -F , '{ for (i = NF; i > 1; i--) printf "%s,", $i; print $1 }' clean.csv | same
  $ { echo 'The hills, second draft,,'; echo; cat clean.csv; } | same
  $ awk '{ print "," $0 ",,"; print ",,,"; print "" }' clean.csv | same
  $ sed '1s/^/_done,/; 2,$s/^/"yes, nearly",/' clean.csv | same

A table finds its section from its name, or else from its header.

  $ printf 'id,model,txd\n300,cutobj01,generic\n' > ide.hier.csv
  $ gtamap convert ide.hier.csv --from sa
  hier
  300, cutobj01, generic
  end
  $ printf 'id,model,txd,draw_distance,time_on,time_off\n700,neon,town,80,20,6\n' | gtamap convert - --from sa
  tobj
  700, neon, town, 80, 0, 20, 6
  end

Where a table is ambiguous or broken, the message names the cause.

  $ try() { printf "$1" > objs.csv; gtamap convert objs.csv --from sa 2>&1 | grep -e error: -e warning:; }
  $ try 'id,model,txd,draw_distance\n700,hut,town,80,5\n'
  objs.csv:2: error: the row has a cell with no header above it; quote a cell that holds ',', or name the column, starting with _ [bad-csv]
  $ try 'id,model,txd,draw_distance\n700,hut,town,"1,200"\n'
  objs.csv:2: error: draw_distance is '1,200': its mark may be a decimal one or stand between thousands; write it as the table's other decimals, or add a 0 [number-damaged]
  $ try 'id,model,txd,draw_distance\n700,"hut,town,80\n701,shed,town,80\n'
  objs.csv:2: error: a double quote in this row is never closed, or stands inside a cell; quote the whole cell, and double the quotes in it [bad-csv]
  $ try 'id,model,txd,txd,draw_distance\n700,hut,a,b,80\n'
  objs.csv:1: error: the table has two columns named txd; remove one, or start its name with _ [bad-csv]
  $ try '700,hut,town,80\n'
  objs.csv:1: error: this is not map data, or a table without its header: no line names columns such as id and model [bad-csv]
  $ gtamap convert clean.csv
  clean.csv: error: a table does not tell its game; name it with --from, or name the table's file with --base [game-ambiguous]
  gtamap: 1 error
  [2]
