A workbook has the placements and definitions first, and the source in a hidden sheet.

  $ book() { python3 fixtures/workbooks.py "$@"; }
  $ gtamap convert examples/mainland/data/gta.dat -o map.xlsx
  $ book show map.xlsx xl/workbook.xml '<sheet [^>]*>'
  <sheet name="ipl.inst" sheetId="1" r:id="rId1"/>
  <sheet name="ide.objs" sheetId="2" r:id="rId2"/>
  <sheet name="object_dat.objects" sheetId="3" r:id="rId3"/>
  <sheet name="_source" sheetId="4" state="hidden" r:id="rId4"/>
  $ book show map.xlsx xl/worksheets/sheet2.xml '<pane.*?>|<col .*?>|<autoFilter.*?>|<row r="2">.*?</row>'
  <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
  <col min="1" max="1" width="33" style="1" customWidth="1"/>
  <col min="2" max="2" width="9" customWidth="1"/>
  <col min="3" max="3" width="8" customWidth="1"/>
  <col min="4" max="4" width="14" style="1" customWidth="1"/>
  <col min="5" max="5" width="16" style="1" customWidth="1"/>
  <col min="6" max="6" width="18" customWidth="1"/>
  <col min="7" max="7" width="19" style="1" customWidth="1"/>
  <row r="2"><c r="A2" s="1" t="s"><v>40</v></c><c r="B2"><v>3</v></c><c r="C2"><v>1226</v></c><c r="D2" s="1" t="s"><v>36</v></c><c r="E2" s="1" t="s"><v>41</v></c><c r="F2"><v>100</v></c></row>
  <autoFilter ref="A1:G6"/>
  $ book show map.xlsx xl/comments2.xml 'ref="(\w+)".*?<t>(.*?)<'
  ('A1', 'The map file that holds the row.')
  ('B1', "The row's line in that file. Leave it as it is, and empty in a new row.")
  ('C1', 'The model id that the row defines.')
  ('D1', "The model's name, without an extension.")
  ('E1', 'The TXD, without an extension.')
  ('F1', 'How far away the model is drawn. In LCS, a negative one marks a solid model.')
  ('G1', 'Object flags.')

Its bytes depend on nothing but the map, and it is known by them.

  $ TZ=Asia/Tokyo LC_ALL=C gtamap convert examples/mainland/data/gta.dat --to xlsx | cmp - map.xlsx
  $ gtamap convert - -o back/ < map.xlsx && diff -r back/data/maps examples/mainland/data/maps

An edit comes back alone. Sheets may be reordered or renamed, and the section of a removed one stays as it was.

  $ cp map.xlsx edited.xlsx
  $ book change edited.xlsx xl/worksheets/sheet2.xml '<v>180</v>' '<f>2*110</f><v>220</v>'
  $ book change edited.xlsx xl/workbook.xml '<sheet name="ipl.inst".*?>(<sheet.*?>)(<sheet.*?>)(<sheet.*?>)' '\3\2\1'
  $ book change edited.xlsx xl/workbook.xml 'name="ide.objs"' 'name="Models"'
  $ gtamap convert edited.xlsx -o edited/ && diff -r edited/data/maps examples/mainland/data/maps | grep '^[<>]'
  < 3000, coast_road, mainland, 220, 1
  > 3000, coast_road, mainland, 180, 1

Names stay text, however they look, and so do a line end and a line longer than a cell.

  $ { echo objs; for name in =1+1 007 mar1 TRUE "'a" "'" _x0041_ '<a>&"'; do printf '700, %s, txd, 100, 0 # \001\r\n' "$name"; done
  >   printf '# %s\nend' "$(head -c 40000 /dev/zero | tr '\0' x)"; } > odd.ide
  $ gtamap convert odd.ide --from sa -o odd.xlsx 2> /dev/null
  $ book show odd.xlsx xl/sharedStrings.xml '<t>(.*?)<' | sed -n '/^=/,$p' | grep -v txd
  =1+1
  007
  mar1
  TRUE
  'a
  ''
  _x005F_x0041_
  &lt;a&gt;&amp;"
  $ gtamap convert odd.xlsx 2> /dev/null | cmp - odd.ide

In a large table, only a cell after a gap states its position.

  $ { echo inst; yes '700, hut, 0, 1, 2, 3, 0, 0, 0, 1, -1' | head -n 20001; echo end; } > large.ipl
  $ gtamap convert large.ipl --from sa --no-source -o large.xlsx; gtamap convert large.xlsx | cmp - large.ipl
  $ book show large.xlsx xl/worksheets/sheet1.xml '<row r="2">.*?</row>' | grep -o '<c r="[^"]*"'
  <c r="G2"

A map without records still has a sheet to show.

  $ printf 'inst\nend\n' > empty.ipl; gtamap convert empty.ipl --from sa --to xlsx | gtamap convert -
  inst
  end

Other programs write prefixes, shared and rich text, formulas and sparse or hidden rows. People add titles and notes.

  $ book new own.xlsx <<'END'
  > [Notes]
  > To do,paint the pier
  > [Lamps]
  > Lamps by the gate
  >
  > ,ID,Model,X,Y,Z,Angle Z,_note
  > ,1226,rich:lamp|post1,900,-1120,1.234,,bool:1,,see here
  > ,1226,inline: lamppost1 ,=C4+25:925,inline:-1120.5,1.0100000000000001E1,180
  >
  > ,1226,=LOWER("LAMPPOST1"):lamppost1,950,-1120,=0.1+0.2:0.30000000000000004
  > [Empty]
  > END
  $ gtamap convert own.xlsx --from sa
  inst
  1226, lamppost1, 0, 900, -1120, 1.234, 0, 0, 0, 1, -1
  1226, lamppost1, 0, 925, -1120.5, 10.1, 0, 0, -1, 0, -1
  1226, lamppost1, 0, 950, -1120, 0.3, 0, 0, 0, 1, -1
  end
  own.xlsx[Notes]: warning: this sheet is not read, because no row names columns such as id and model; start its name with _ if it is your own [table-ignored]
  own.xlsx[Lamps]:4: warning: cells with no header above them are not read; name the column, starting with _ if it is your own [cell-ignored]
      Lamps!J4
            ^^
  gtamap: 2 warnings
  $ gtamap convert own.xlsx
  own.xlsx: error: a table does not tell its game; name it with --from, or name the table's file with --base [game-ambiguous]
  gtamap: 1 error
  [2]

What a spreadsheet has retyped is caught by sheet and cell, all in one run.

  $ book new retyped.xlsx <<'END'
  > [ipl.inst]
  > id,model,x,y,z
  > 700,date:45352,1,2,3
  > 700,6.909E61,1,2,3
  > 700,bool:1,1,2,3
  > 700,hut,date:45413,2,3
  > 700,hut,1,error:#REF!,3
  > 700,hut,1,2,=A1:
  > 700.5,hut,1,,3
  > END
  $ gtamap convert retyped.xlsx --from sa
  retyped.xlsx[ipl.inst]:2: error: model, in cell B2, is a date or a time, which a spreadsheet may have made of the text; format the cell as text, and type it again [cell-retyped]
      ipl.inst!B2
               ^^
  retyped.xlsx[ipl.inst]:3: error: model, in cell B3, is a number, which a spreadsheet may have made of the name; format the cell as text, and type the name again [cell-retyped]
      ipl.inst!B3
               ^^
  retyped.xlsx[ipl.inst]:4: error: model, in cell B4, is TRUE or FALSE, not text; format the cell as text, and type it again [cell-retyped]
      ipl.inst!B4
               ^^
  retyped.xlsx[ipl.inst]:5: error: x, in cell C5, is a date or a time; format the cell as a number, and type the value again [cell-retyped]
      ipl.inst!C5
               ^^
  retyped.xlsx[ipl.inst]:6: error: y, in cell D6, is a formula's error; correct the formula [cell-retyped]
      ipl.inst!D6
               ^^
  retyped.xlsx[ipl.inst]:7: error: z, in cell E7, is a formula without its result; open the workbook in a spreadsheet, and save it again [cell-retyped]
      ipl.inst!E7
               ^^
  retyped.xlsx[ipl.inst]:8: error: id is 700.5: it must be a whole number [bad-value]
      ipl.inst!A8
               ^^
  retyped.xlsx[ipl.inst]:8: error: y has no value, and there is no default for it [missing-field]
      ipl.inst!D8
               ^^
  gtamap: 8 errors
  [1]

A workbook's table takes a base, as a CSV table does.

  $ printf '[Sheet1]\nline,x\n3,981\n' | book new part.xlsx
  $ sed -n '1,3p;$p' examples/mainland/data/maps/mainland/mainland.ipl | sed 's/, 1\r*$/, -1/' > one.ipl
  $ gtamap convert part.xlsx --base one.ipl --from sa | grep townhall
  4001, townhall, 0, 981, -1075, 9, 0, 0, 0, 1, -1

Damage is refused.

  $ refused() { gtamap convert "$1" -o never/ 2>&1 | grep error:; test ! -e never; }
  $ damage() { cp map.xlsx bad.xlsx; book change bad.xlsx "$@"; refused bad.xlsx; }
  $ head -c 3000 map.xlsx > cut.xlsx; refused cut.xlsx
  cut.xlsx: error: the workbook is damaged or has been cut short, so it cannot be unpacked; save or fetch it again [bad-workbook]
  $ echo 'id,model' > text.xlsx; refused text.xlsx
  text.xlsx: error: this is no workbook; save it as xlsx, or give it the extension of its format [bad-workbook]
  $ printf '\320\317\021\340\241\261' > old.xls; refused old.xls
  old.xls: error: the workbook has a password, or Excel's old format; save it as xlsx, without a password [bad-workbook]
  $ printf '[Notes]\nnothing here\n' | book new notes.xlsx; gtamap convert notes.xlsx --from sa 2>&1 | grep error:
  notes.xlsx: error: this is not map data: no sheet has a row that names columns such as id and model [bad-workbook]
  $ damage xl/worksheets/sheet1.xml '</sheetData>.*' ''
  bad.xlsx/xl/worksheets/sheet1.xml:2: error: the file ends before its elements do; it has been cut short [bad-xml]
  $ damage xl/worksheets/sheet1.xml '<v>980</v>' '<v>9x0</v>'
  bad.xlsx[ipl.inst]:2: error: cell H2 is damaged: its value is not what its type says [bad-workbook]
  $ damage xl/worksheets/sheet1.xml '<c r="B2"><v>' '<c r="B2" t="s"><v>999'
  bad.xlsx[ipl.inst]:2: error: cell B2 is damaged: its value is not what its type says [bad-workbook]
  $ damage xl/worksheets/sheet1.xml '<row r="3">' '<row r="2">'
  bad.xlsx[ipl.inst]:2: error: the sheet is damaged: the row after this one has a wrong number [bad-workbook]
  $ damage xl/worksheets/sheet1.xml '<row r="1">.*?</row>' ''
  bad.xlsx[ipl.inst]:1: error: the sheet has lost its header; restore it, or delete the sheet to leave its section as it was [bad-workbook]
  $ damage xl/worksheets/sheet4.xml '>1\|' '>2|'
  bad.xlsx[_source]:1: error: the hidden sheet with the source has been changed; export again and paste your rows there, or delete this sheet and add --from [bad-workbook]
  $ damage xl/_rels/workbook.xml.rels 'sheet2' 'sheet9'
  bad.xlsx: error: the workbook is damaged: it lacks its part xl/worksheets/sheet9.xml [bad-workbook]

So is what is made to exhaust a reader.

  $ damage xl/worksheets/sheet1.xml '<worksheet' '<!DOCTYPE a [<!ENTITY b "c">]><worksheet'
  bad.xlsx/xl/worksheets/sheet1.xml:2: error: a DOCTYPE with definitions, such as entities, is not read; remove it [bad-xml]
  $ damage xl/worksheets/sheet1.xml '<sheetViews>' '<a>' 100000
  bad.xlsx/xl/worksheets/sheet1.xml:2: error: elements are nested more than 64 deep [too-large]
  $ damage xl/worksheets/sheet1.xml '<sheetViews>' '<b/>' 12000000
  bad.xlsx: error: the workbook unpacks to more than gtamap reads: 32 MB and 100 times its size, or 1024 MB at most [too-large]
  $ damage xl/worksheets/sheet1.xml 'frozen' 'long' 3000000
  bad.xlsx/xl/worksheets/sheet1.xml:2: error: a tag is longer than 2 MB [too-large]
  $ damage xl/workbook.xml '<sheet name="ipl.inst".*?>' '\g<0>' 300
  bad.xlsx: error: the workbook has more than 256 sheets [too-large]

A tab stays a character of the XML, which every library reads.

  $ printf 'inst\n700, hut, 0, 1, 2, 3, 0, 0, 0, 1, -1, a\tb\nend\n' > tabs.ipl
  $ gtamap convert tabs.ipl --from sa -o tabs.xlsx 2> /dev/null; book show tabs.xlsx xl/sharedStrings.xml '<t>a.*?b<'
  <t>a&#9;b<
  $ gtamap convert tabs.xlsx 2> /dev/null | cmp - tabs.ipl
