Ids and names in a port. `port` shows the diagnostics without the summary, and `rows` writes a section.

  $ port() { gtamap convert "$@" 2>&1 | grep -E ': (error|warning|loss|guess|note): '; return "${PIPESTATUS[0]}"; }
  $ rows() { printf '%s\n' "$@" end; }
  $ mkdir mod install
  $ { rows objs '100, kiosk, shops, 1, 80, 0' '3000, hut, huts, 1, 100, 0' '3001, barn, farm, 1, 100, 0'
  >   rows 2dfx '3000, 0, 0, 2, 60, 60, 60, 200, 1, 4, 0, 0, 0.1, 0.5'; } > mod/a.ide
  $ rows inst '3000, hut, 0, 1, 2, 3, 1, 1, 1, 0, 0, 0, 1' '100, kiosk, 0, 4, 5, 6, 1, 1, 1, 0, 0, 0, 1' > mod/a.ipl
  $ printf 'hut, 30, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0\n*\n' > mod/object.dat
  $ rows objs '615, road, roads, 100, 0' '3000, tower, city, 100, 0' '3500, BARN, farm, 100, 0' > install/city.ide

Ids are kept unless asked, with a warning where the target reserves one.

  $ port mod --from vc --to sa -o kept/
  mod/a.ide:7: loss: this 2dfx row does not cross to sa: effects live inside its model files, which --assets converts [row-dropped]
  mod/a.ide:2: warning: sa keeps the ids below 615 for built-in uses, and this is 100; use --ids auto [id-reserved]
  $ grep -h hut kept/a.*
  3000, hut, huts, 100, 0
  3000, hut, 0, 1, 2, 3, 0, 0, 0, 1, -1

With a target, only the taken and the reserved ones move. A name that it has changes, unless that is turned off.

  $ port mod --from vc --to sa --target install -o auto/
  mod/a.ide:7: loss: this 2dfx row does not cross to sa: effects live inside its model files, which --assets converts [row-dropped]
  mod/a.ide:4: note: barn (0 placements): it is now vc_barn, because the target has a barn [renamed] (and 1 more)
  $ cat auto/ids.csv auto/a.ipl
  old_id,new_id,model,new_model,txd,new_txd
  100,616,kiosk,kiosk,shops,shops
  3000,617,hut,hut,huts,huts
  3001,3001,barn,vc_barn,farm,vc_farm
  inst
  617, hut, 0, 1, 2, 3, 0, 0, 0, 1, -1
  616, kiosk, 0, 4, 5, 6, 0, 0, 0, 1, -1
  end
  $ port mod --from vc --to sa --target install --no-rename -o named/ | grep name-clash
  mod/a.ide:4: warning: the target already has a model barn and a txd farm; leave out --no-rename, or add --reuse [name-clash]
  $ port mod --from vc --to sa --target install --ids keep -o clash/ | grep duplicate-id
  mod/a.ide:3: warning: id 3000 is also that of the installed tower; use --ids auto [duplicate-id]

Numbering works within one game, and every reference follows. Nothing else changes.

  $ port mod --from vc --ids 5000 -o numbered/
  $ diff -r -x .gtamap mod numbered
  diff -r -x .gtamap mod/a.ide numbered/a.ide
  2,4c2,4
  < 100, kiosk, shops, 1, 80, 0
  < 3000, hut, huts, 1, 100, 0
  < 3001, barn, farm, 1, 100, 0
  ---
  > 5000, kiosk, shops, 1, 80, 0
  > 5001, hut, huts, 1, 100, 0
  > 5002, barn, farm, 1, 100, 0
  7c7
  < 3000, 0, 0, 2, 60, 60, 60, 200, 1, 4, 0, 0, 0.1, 0.5
  ---
  > 5001, 0, 0, 2, 60, 60, 60, 200, 1, 4, 0, 0, 0.1, 0.5
  diff -r -x .gtamap mod/a.ipl numbered/a.ipl
  2,3c2,3
  < 3000, hut, 0, 1, 2, 3, 1, 1, 1, 0, 0, 0, 1
  < 100, kiosk, 0, 4, 5, 6, 1, 1, 1, 0, 0, 0, 1
  ---
  > 5001, hut, 0, 1, 2, 3, 1, 1, 1, 0, 0, 0, 1
  > 5000, kiosk, 0, 4, 5, 6, 1, 1, 1, 0, 0, 0, 1
  Only in numbered: assets.csv
  Only in numbered: ids.csv
  Only in numbered: load.txt
  [1]

A table renames a model everywhere, and gives the same result when it is fed back.

  $ printf 'old_id,new_id,model,new_model\n3000,7000,hut,vc_hut\n' > table.csv
  $ port mod --from vc --to sa --target install --ids table.csv -o renamed/ > /dev/null
  $ grep -h hut renamed/a.ide renamed/a.ipl renamed/object.dat renamed/ids.csv
  7000, vc_hut, huts, 100, 0
  7000, vc_hut, 0, 1, 2, 3, 0, 0, 0, 1, -1
  vc_hut, 30, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, none
  3000,7000,hut,vc_hut,huts,huts
  $ port mod --from vc --to sa --target install --ids renamed/ids.csv -o again/ > /dev/null
  $ diff -r renamed again

All faults of a table come in one run, and nothing is written.

  $ printf 'old_id,new_id,model,new_model\n3000,7000,hut,my hut\n3001,7000,barn,\n100,x,kiosk,\n9,9,ghost,\n' > bad.csv
  $ port mod --from vc --to sa --ids bad.csv -o never/
  bad.csv:2: error: new_model is 'my hut': the game takes a space or a comma for the end of a field [bad-value]
  bad.csv:4: error: new_id is 'x': it must be a whole number that is not negative [bad-value]
  bad.csv:3: error: new_id is '7000': an earlier row gives another model that id [bad-value]
  bad.csv:5: warning: the map has no model with this id and name, so the row is ignored [not-updated]
  [1]
  $ test ! -e never

Stock props are borrowed, even where the target has a model of that name. --reuse takes the target's, as ids.csv can.

  $ rows objs '400, road, roads, 1, 100, 0' '401, palm, trees, 1, 100, 0' > stock.ide
  $ rows inst '400, road, 0, 1, 2, 3, 1, 1, 1, 0, 0, 0, 1' '401, palm, 0, 4, 5, 6, 1, 1, 1, 0, 0, 0, 1' > props.ipl
  $ port props.ipl --with stock.ide --to sa --target install -o props/
  stock.ide:2: note: road (1 placement): it is now vc_road, because the target has a road [renamed] (and 1 more)
  $ cat props/props.ipl
  inst
  616, vc_road, 0, 1, 2, 3, 0, 0, 0, 1, -1
  617, palm, 0, 4, 5, 6, 0, 0, 0, 1, -1
  end
  $ port props.ipl --with stock.ide --to sa --target install --reuse road -o reused/; grep road reused/props.ipl
  615, road, 0, 1, 2, 3, 0, 0, 0, 1, -1
  $ sed -i 's/palm,palm/palm,tower/' props/ids.csv
  $ port props.ipl --with stock.ide --to sa --target install --ids props/ids.csv -o swapped/
  $ cat swapped/props.ipl
  inst
  616, vc_road, 0, 1, 2, 3, 0, 0, 0, 1, -1
  3000, tower, 0, 4, 5, 6, 0, 0, 0, 1, -1
  end

Installing replaces none of the target's files but object.dat, which keeps all that it had.

  $ rows inst '615, road, 0, 1, 2, 3, 0, 0, 0, 1, -1' > install/A.IPL
  $ printf '; stock\nhut, 99, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, none\n* end\nnotes\n' > install/object.dat
  $ printf 'hut, 30, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0\nkiosk, 40, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0\n*\n' > mod/object.dat
  $ port mod --from vc --to sa --target install --no-rename -o joined/ | grep -e file-renamed -e physics-conflict
  mod/object.dat:1: loss: the target has other physics for hut, at install/object.dat:2, and keeps them [physics-conflict]
  mod/a.ipl: note: another file has this name, so it is written as vc_a.ipl [file-renamed]
  $ cat joined/load.txt joined/object.dat
  # Mod Loader reads these lines as they are. Without it, add them to the game's level file,
  # and put all but the IPL lines before its first IPL line.
  IDE a.ide
  IPL vc_a.ipl
  ; stock
  hut, 99, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, none
  kiosk, 40, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, none
  * end
  notes

The summary says which limits the result exceeds, and every row is still written.

  $ gtamap convert mod --from vc --to sa --target install --limit objs=12 -o full/ 2>&1 | grep -i -e 'limit'
  mod/a.ide:3: warning: objs (still objects): 14 used, 12 allowed, 2 too many; remove some, or install a limit adjuster and pass --limit objs=N [limit]
    Over limits objs by 2 (14 of 12)
                Install a limit adjuster, or remove rows.
  $ grep -c , full/a.ide
  4
