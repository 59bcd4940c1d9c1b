One file that cannot be read costs only itself.

  $ pack() { python3 fixtures/archives.py "$@"; }
  $ mkdir -p mod/models; printf 'IMG models\\farm.img\nIDE data\\farm.ide\nIPL data\\farm.ipl\nIPL data\\yard.ipl\n' > mod/load.txt
  $ printf 'objs\n5000, barn, farm, 100, 0\nend\n' > mod/farm.ide
  $ printf 'inst\n5000, barn, 0, 1, 2, 3, 0, 0, 0, 1, -1\nend\n' > mod/farm.ipl
  $ head -c 300 /dev/zero > mod/yard.ipl; printf 'bnry' > mod/farm_stream0.ipl; echo 'version 1' > mod/models/farm.img
  $ gtamap convert mod -o out/; ls out
  mod/farm_stream0.ipl: loss: left out: this binary IPL has 4 bytes, but its header needs 76; it is cut short or damaged [file-unreadable] (and 2 more)
  gtamap: 3 losses; --report FILE lists them all
  farm.ide
  farm.ipl
  $ gtamap convert mod --strict -o never/ 2> /dev/null
  [3]

A check goes on too, and counts each as an error, unless the file is only context.

  $ codes() { gtamap check "$@" --report - 2> /dev/null | jq -r '.diagnostics[] | select(.severity != "note") | "\(.severity) \(.code) \(.file)"'; }
  $ codes mod
  error file-unreadable mod/models/farm.img
  error file-unreadable mod/farm_stream0.ipl
  error file-unreadable mod/yard.ipl
  $ printf 'inst\n5000, barn, 0, 7, 8, 9, 0, 0, 0, 1, -1\nend\n' > more.ipl; codes more.ipl --with mod
  loss context-unreadable mod/models/farm.img
  loss context-unreadable mod/farm_stream0.ipl
  loss context-unreadable mod/yard.ipl

If it was named itself, or nothing is left, that is bad data.

  $ gtamap convert mod/farm.ide mod/yard.ipl -o never/
  mod/yard.ipl: error: this is not map data: it holds bytes that no text has [not-map-data]
  gtamap: 1 error
  [1]
  $ mkdir lost; cp mod/yard.ipl lost; gtamap convert lost -o never/
  lost/yard.ipl: loss: left out: this is not map data: it holds bytes that no text has [file-unreadable]
  lost: error: it holds no map file that can be read [not-map-data]
  gtamap: 1 error, 1 loss
  [1]

The same goes for collision.

  $ mkdir shed; cp mod/farm.i* shed; echo 'no collision' > shed/farm.col
  $ gtamap convert shed --to iv -o iv/ 2>&1 | grep farm.col
  shed/farm.col: loss: left out: this is not a collision file: it does not start with COLL, COL2, COL3 or COL4 [file-unreadable]
  $ gtamap convert shed/farm.i* shed/farm.col --to iv -o iv/ 2>&1 | grep farm.col
  shed/farm.col: error: this is not a collision file: it does not start with COLL, COL2, COL3 or COL4 [not-map-data]

A port cannot do without a file that its target lists, and warns of one that is cut short.

  $ cp -R examples/mainland game; ide=game/data/maps/mainland/mainland.ide
  $ head -c 100 /dev/zero > $ide; gtamap port shed --no-assets --to sa --target game -o never/
  game/data/maps/mainland/mainland.ide: loss: left out: this is not map data: it holds bytes that no text has [context-unreadable]
  game/data/gta.dat:2: error: the target lacks DATA\MAPS\mainland\mainland.ide, which cannot be read; repair the game, or remove the mod that brings the file [usage]
      IDE DATA\MAPS\mainland\mainland.ide
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  gtamap: 1 error, 1 loss
  [2]
  $ head -n 4 examples/mainland/data/maps/mainland/mainland.ide > $ide
  $ gtamap port shed --no-assets --to sa --target game -o cut/ 2>&1 | grep cut-short
  game/data/maps/mainland/mainland.ide:4: warning: the file ends inside objs, so it may have been cut short; get it again or, if it is whole, add a line with end [cut-short]

A mod's collision file takes the place of the game's as a whole.

  $ python3 examples/make_assets.py assets --game sa; gtamap convert assets/models/gta3.img --loose -o sa/
  $ mkdir -p town/data town/models fix; pack img town/models/gta3.img 2 town.col=sa/harbour.col
  $ printf 'IDE data\\town.ide\n' > town/data/gta.dat; printf 'objs\n5000, crane, farm, 100, 0\nend\n' > town/data/town.ide
  $ cp sa/harbour.col fix/town.col; codes fix --with town
  $ sed 's/crane/Cube1/' sa/harbour.col > fix/town.col; gtamap check fix --with town 2>&1 | grep error:
  fix/town.col: error: it takes the place of town/models/gta3.img/town.col, but lacks the entry for crane, which is left without collision; copy that entry into it [asset-missing]
  $ mkdir town/modloader; mv fix town/modloader; gtamap check town 2>&1 | grep error:
  town/modloader/fix/town.col: error: it takes the place of town/models/gta3.img/town.col, but lacks the entry for crane, which is left without collision; copy that entry into it [asset-missing]

San Andreas reads the file of a level line as text.

  $ mkdir -p kiosk/data; echo 'IPL data\kiosk.ipl' > kiosk/load.txt
  $ gtamap convert more.ipl --to binary -o kiosk/data/kiosk.ipl; gtamap check kiosk --with town 2>&1 | grep error:
  kiosk/data/kiosk.ipl: error: it is binary, but sa reads the file of the IPL line at kiosk/load.txt:1 as text, and so loads nothing of it; convert it --to text [misread-file]

The Definitive Edition's placements have as many columns as III's. Their last stays, through every form.

  $ printf 'inst\n5000, barn, 0, 1.5, 2, 3, 0, 0, 0.7071068, 0.7071068, 1, 0\n5001, lodbarn, 0, 1.5, 2, 3, 0, 0, 0, 1, -1, -1\nend\n' > de.ipl
  $ gtamap convert de.ipl --move 10,0,0
  inst
  5000, barn, 0, 11.5, 2, 3, 0, 0, 0.7071068, 0.7071068, 1, 0
  5001, lodbarn, 0, 11.5, 2, 3, 0, 0, 0, 1, -1, -1
  end
  $ gtamap convert de.ipl --to json --no-source | gtamap convert - | cmp - de.ipl
  $ gtamap convert de.ipl --to csv | gtamap convert - --from sa | cmp - de.ipl
  $ printf 'inst\n5000, barn, 0, 2, 3, 1, 1, 1, 0, 0, -1, 0\nend\n' > iii.ipl; gtamap info iii.ipl --to json | jq -r .game
  iii
  $ gtamap convert iii.ipl --from sa 2>&1 | grep -o row-unparsed
  row-unparsed

Moving an IPL without its streams tears the LODs from their buildings, wherever the streams lie.

  $ mkdir maps; cp more.ipl maps/town.ipl; gtamap convert maps --move 0,0,9 -o moved/
  $ pack img maps/town.img 2 town_stream0.ipl=kiosk/data/kiosk.ipl hut.dff; gtamap convert maps --move 0,0,9 -o moved/
  maps/town.ipl: warning: its streams, such as town_stream0.ipl, are not in the map and stay where they are; convert them with it [streams-missing]
  gtamap: 1 warning
  $ gtamap convert maps/town.ipl maps/town.img --move 0,0,9 -o moved/
  $ gtamap convert fixtures/sa/hills_stream0.ipl --move 0,0,9 -o moved/
  fixtures/sa/hills_stream0.ipl: warning: the LODs of this stream lie in hills.ipl, which is not in the map and stays where it is; convert the two together [streams-missing]
  gtamap: 1 warning
