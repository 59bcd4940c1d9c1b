In an exported workbook, rows come only from the sheets that the export made.

  $ book() { python3 fixtures/workbooks.py "$@"; }
  $ rename() { book change edited.xlsx xl/workbook.xml "name=\"$1\"" "name=\"$2\""; }
  $ add() { sed -E 's/[a-z_]+/inline:&/g' | book add edited.xlsx "$1"; }
  $ printf 'objs\n5000, barn, farm, 100, 0\n5001, silo, farm, 120, 0\nend\n' > farm.ide
  $ gtamap convert farm.ide --from sa -o farm.xlsx

A list of the user's own fits a section, and so does a copy. Neither counts.

  $ cp farm.xlsx edited.xlsx
  $ printf 'id,model,txd\n5000,barn,farm\n' | add 'To repaint'
  $ printf 'id,model,txd,draw_distance,time_on,time_off\n5002,lamp,farm,50,20,6\n' | add ide.tobj
  $ printf 'remember\nmilk\n' | add Notes
  $ book add edited.xlsx 'ide.objs (2)' xl/worksheets/sheet1.xml
  $ gtamap convert edited.xlsx --report report.json 2> /dev/null | cmp - farm.ide
  $ jq -r '.diagnostics[] | "\(.file): \(.severity): \(.message)"' report.json
  edited.xlsx[To repaint]: note: this sheet is not read, because the export did not make it; start its name with _ if it is your own
  edited.xlsx[ide.tobj]: note: this sheet is not read, because the export did not make it; start its name with _ if it is your own
  edited.xlsx[Notes]: note: this sheet is not read, because no row names columns such as id and model; start its name with _ if it is your own
  edited.xlsx[ide.objs (2)]: note: this sheet is not read, because the sheet ide.objs holds such rows; start its name with _ if it is your own

The exported sheet is still the one when it is renamed, wherever its copy stands.

  $ cp farm.xlsx edited.xlsx; book add edited.xlsx 'Copy of Models' xl/worksheets/sheet1.xml; rename ide.objs Models
  $ book change edited.xlsx xl/worksheets/sheet1.xml '<v>120</v>' '<v>150</v>'
  $ book change edited.xlsx xl/workbook.xml 'sheetId="1"' 'sheetId="99"'
  $ gtamap convert edited.xlsx
  objs
  5000, barn, farm, 100, 0
  5001, silo, farm, 150, 0
  end
  edited.xlsx[Copy of Models]: note: this sheet is not read, because the sheet Models holds such rows; start its name with _ if it is your own [sheet-ignored]
  gtamap: 1 note

Where only the sheets' numbers tell the copy, that is a warning.

  $ cp farm.xlsx edited.xlsx; book add edited.xlsx Backup xl/worksheets/sheet1.xml; rename ide.objs Models
  $ book change edited.xlsx xl/worksheets/sheet1.xml '<v>120</v>' '<v>150</v>'
  $ gtamap convert edited.xlsx
  objs
  5000, barn, farm, 100, 0
  5001, silo, farm, 150, 0
  end
  edited.xlsx[Backup]: warning: this sheet is not read, because Models holds such rows and seems the older; start the name of the one that is your own with _ [table-ignored]
  gtamap: 1 warning

A sheet may replace a deleted one, but not one that was never exported.

  $ cp farm.xlsx edited.xlsx; book change edited.xlsx xl/workbook.xml '<sheet name="ide.objs".*?>' ''
  $ printf 'id,model,txd,draw_distance\n5002,shed,farm,80\n' | add Sheet1
  $ gtamap convert edited.xlsx
  objs
  5002, shed, farm, 80, 0
  end
  $ printf 'inst\n5000, barn, 0, 1, 2, 3, 0, 0, 0, 1, -1\nend\n' > farm.ipl
  $ gtamap convert farm.ide farm.ipl --section objs -o edited.xlsx
  $ printf 'id,model,x,y,z\n5001,silo,7,8,9\n' | add Ideas
  $ gtamap convert edited.xlsx -o back/ && cmp back/farm.ipl farm.ipl
  edited.xlsx[Ideas]: note: this sheet is not read, because the export did not make it; start its name with _ if it is your own [sheet-ignored]
  gtamap: 1 note

A workbook of an earlier release does not list its sheets.

  $ cp released/1.1.0/map.xlsx edited.xlsx; printf 'id,model,txd\n5000,barn,farm\n' | add 'To repaint'
  $ gtamap convert edited.xlsx -o old/ && diff -r old released/map
  edited.xlsx[To repaint]: note: this sheet is not read, because the export did not make it; start its name with _ if it is your own [sheet-ignored]
  gtamap: 1 note

No program lets two sheets share a part, and it would multiply the rows.

  $ cp farm.xlsx edited.xlsx; book change edited.xlsx xl/workbook.xml '<sheet name="ide.objs".*?>' '\g<0>' 2
  $ gtamap convert edited.xlsx
  edited.xlsx: error: the workbook is damaged: several sheets have the part xl/worksheets/sheet1.xml [bad-workbook]
  gtamap: 1 error
  [1]

A library stores 0 for a formula, and asks the spreadsheet to compute it. Only then is that 0 no result.

  $ printf '[Lamps]\nid,model,x,y,z\n1226,lamp,=5-5:0,=20+5:25,0\n' | book new lamps.xlsx
  $ gtamap convert lamps.xlsx --from sa
  inst
  1226, lamp, 0, 0, 25, 0, 0, 0, 0, 1, -1
  end
  $ book change lamps.xlsx xl/workbook.xml '</x:sheets>' '\g<0><x:calcPr fullCalcOnLoad="1"/>'
  $ gtamap convert lamps.xlsx --from sa
  lamps.xlsx[Lamps]:2: error: x, in cell C2, is a formula without its result; open the workbook in a spreadsheet, and save it again [cell-retyped]
      Lamps!C2
            ^^
  gtamap: 1 error
  [1]

Keys may be numbers. A `lod` is a row's index only where no key is one.

  $ printf 'key,id,model,x,y,z,lod\n1,5000,barn,1,2,3,2.0\n2,5001,lodbarn,1,2,3,-1\n3,5002,tree,4,5,6,\n' > keys.csv
  $ gtamap convert keys.csv --from sa | tee keys.ipl
  inst
  5000, barn, 0, 1, 2, 3, 0, 0, 0, 1, 1
  5001, lodbarn, 0, 1, 2, 3, 0, 0, 0, 1, -1
  5002, tree, 0, 4, 5, 6, 0, 0, 0, 1, -1
  end
  $ { echo '[Sheet1]'; cat keys.csv; } | book new keys.xlsx; gtamap convert keys.xlsx --from sa | cmp - keys.ipl
  $ sed 3d keys.csv | gtamap convert - --from sa
  stdin:2: error: lod is '2', but no row has that key; restore the LOD, or clear the lod of this row [bad-link]
      1,5000,barn,1,2,3,2.0
                        ^^^
  gtamap: 1 error
  [1]
  $ cut -d, -f2- keys.csv | gtamap convert - --from sa | grep ' barn'
  5000, barn, 0, 1, 2, 3, 0, 0, 0, 1, 2

White space beside a value is no part of it: tabs, and the no-break spaces of pasted text.

  $ sed 's/,/\t,\xC2\xA0/g; s/$/\xE2\x80\x8B\t/' keys.csv > pasted.csv; printf '\t,\xC2\xA0\n' >> pasted.csv
  $ gtamap convert pasted.csv --from sa | cmp - keys.ipl
  $ { echo '[Sheet1]'; cat pasted.csv; } | book new pasted.xlsx; gtamap convert pasted.xlsx --from sa | cmp - keys.ipl

A name that has such a character in the map keeps it.

  $ printf 'objs\n5000, barn\xC2\xA0, farm, 100, 0\nend\n' > odd.ide
  $ gtamap convert odd.ide --from sa --to xlsx | gtamap convert - | cmp - odd.ide
