WPL on the command line. tests/unit/test_wpl.c has the layout.

  $ mkdir city; cd city
  $ printf 'version 3\ninst\n0, 0, 0, 0, 0, 0, 1, tree, 384, -1, -1, -1\n5, 5, 0, 0, 0, 0, 1, lod_hut, 384, -1, -1, -1\nend\n' > a.opl
  $ printf 'version 3\ninst\n5, 5, 0, 0, 0, 0, 1, hut, 384, 1, -1, -1\nend\n' > a_stream0.opl
  $ cd ..; gtamap convert city --to wpl -o built/ && ls built
  a.wpl
  a_stream0.wpl
  $ gtamap diff city built
  No changes.

A stream's index follows its parent's rows, and a name finds its hash without an IDE.

  $ gtamap convert built --drop tree --replace hut=shed -o edited/
  $ gtamap convert edited/a_stream0.wpl -o stream.opl && tail -n 2 stream.opl
  5, 5, 0, 0, 0, 0, 1, hash:592594783, 384, 0, -1, -1
  end

What a WPL cannot hold, and what is none.

  $ printf 'version 3\ngrge\n1, 2, 3, 4, 5, 6, 7, 8, 1, 1, far_too_long\nend\nmlop\nbank, 1\nend\noccl\n1, 2, 3, 4, 5, 6, 7, 0, 0, 0\nend\n' > bad.opl
  $ gtamap convert bad.opl -o bad.wpl 2>&1 | grep error:; test ! -e bad.wpl
  bad.opl:9: error: a WPL cannot hold occl rows; move them to a text file, or add --section inst [not-binary]
  bad.opl:3: error: field 11 of this row of grge, far_too_long, is too long for a WPL [not-binary]
  bad.opl:6: error: a WPL needs 11 fields in this row of mlop, not 2 [not-binary]
  $ gtamap convert fixtures/sa/hills.ipl -o hills.wpl
  gtamap: error: only iv has WPL files, and this map is of sa; add --to iv [not-binary]
  gtamap: 1 error
  [1]
  $ cp city/a.opl text.wpl; gtamap convert text.wpl
  text.wpl: error: a WPL of the PC starts with the version 3, and this does not; if it is text, name it .opl [bad-binary]
  gtamap: 1 error
  [1]
  $ head -c 100 built/a.wpl | gtamap convert -
  stdin: error: this WPL has 100 bytes, but its header needs 164; it is cut short or damaged [bad-binary]
  gtamap: 1 error
  [1]
  $ gtamap convert built/a.wpl --from sa
  built/a.wpl: error: this is a WPL of iv, but the map's game is sa [not-binary]
  gtamap: 1 error
  [1]

The list of a port's files names them as they are written.

  $ gtamap convert fixtures/vc/beach.ide fixtures/vc/beach.ipl --from vc --to iv --to wpl -o ported/ 2>/dev/null; grep -i wpl ported/load.txt
  IPL beach.wpl
