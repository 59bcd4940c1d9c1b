A whole port without assets. `port` shows the diagnostics and the verdict, and `rows` writes a section.

  $ port() { gtamap port --no-assets "$@" 2>&1 | grep -E ': (error|warning|loss|guess|note): |Verdict'; return "${PIPESTATUS[0]}"; }
  $ rows() { printf '%s\n' "$@" end; }
  $ at() { echo "$1, $2, 0, $3, 0, 5, 1, 1, 1, 0, 0, 0, 1"; }
  $ mkdir -p mod old sa/data
  $ { rows objs '3000, barn, farm, 1, 100, 0' '3001, LODn, farm, 1, 900, 0' '3002, a_name_too_long_for_archives, huts, 1, 80, 0'
  >   rows tobj '3003, sign_dy, huts, 1, 80, 0, 6, 20' '3004, sign_nt, huts, 1, 80, 0, 20, 6'; } > mod/a.ide
  $ rows inst "$(at 3000 barn 0)" "$(at 3001 LODn 0)" "$(at 400 palm 9)" "$(at 401 bin 9)" "$(at 499 ghost 9)" > mod/a.ipl
  $ rows objs '400, palm, trees, 1, 90, 0' '401, bin, street, 1, 40, 0' '402, cone, street, 1, 40, 0' > old/stock.ide
  $ printf '%s, 30, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0\n' palm barn cone > old/object.dat; echo '*' >> old/object.dat
  $ rows objs '615, bin, city, 100, 0' '3000, barn, farm, 100, 0' '616, sign_nt, city, 100, 0' > sa/data/city.ide
  $ printf 'barn, 9, 9, 0.99, 0.05, 50, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, none\n*\n' > sa/data/object.dat
  $ echo 'IDE data\city.ide' > sa/data/gta.dat

Names that clash or are too long change, in pairs. A prop is borrowed with its physics, or is left out.

  $ port mod --from vc --with old --to sa --target sa/data/gta.dat -o out/
  mod/a.ipl:6: loss: ghost (1 placement): it is left out, since neither the map nor the target has it; add its game with --with [stock-missing]
  old/stock.ide:3: note: bin (1 placement): it is now vc_bin, because the target has a bin [renamed] (and 6 more)
    Verdict     Once it has its models, it loads as it is.
  $ cd out; tail -n +1 load.txt ids.csv assets.csv data/maps/* data/object.dat; cd ..
  ==> load.txt <==
  # Mod Loader reads these lines as they are. Without it, add them to the game's level file,
  # and put all but the IPL lines before its first IPL line.
  IDE data\maps\a.ide
  IDE data\maps\vc_props.ide
  IPL data\maps\a.ipl

  ==> ids.csv <==
  old_id,new_id,model,new_model,txd,new_txd
  400,617,palm,palm,trees,trees
  401,618,bin,vc_bin,street,street
  3000,619,barn,vc_barn,farm,vc_farm
  3001,3001,LODn,LODbarn,farm,vc_farm
  3002,3002,a_name_too_long_for_archives,vc_a_name_too_long_,huts,huts
  3003,3003,sign_dy,vc_sign_dy,huts,huts
  3004,3004,sign_nt,vc_sign_nt,huts,huts
  499,,ghost,-,,

  ==> assets.csv <==
  file,new_file
  palm.dff,palm.dff
  bin.dff,vc_bin.dff
  barn.dff,vc_barn.dff
  LODn.dff,LODbarn.dff
  a_name_too_long_for_archives.dff,vc_a_name_too_long_.dff
  sign_dy.dff,vc_sign_dy.dff
  sign_nt.dff,vc_sign_nt.dff
  trees.txd,trees.txd
  street.txd,street.txd
  farm.txd,vc_farm.txd
  huts.txd,huts.txd

  ==> data/maps/a.ide <==
  objs
  619, vc_barn, vc_farm, 100, 0
  3001, LODbarn, vc_farm, 900, 0
  3002, vc_a_name_too_long_, huts, 80, 0
  end
  tobj
  3003, vc_sign_dy, huts, 80, 0, 6, 20
  3004, vc_sign_nt, huts, 80, 0, 20, 6
  end

  ==> data/maps/a.ipl <==
  inst
  619, vc_barn, 0, 0, 0, -1, 0, 0, 0, 1, 1
  3001, LODbarn, 0, 0, 0, -1, 0, 0, 0, 1, -1
  617, palm, 0, 9, 0, -1, 0, 0, 0, 1, -1
  618, vc_bin, 0, 9, 0, -1, 0, 0, 0, 1, -1
  end

  ==> data/maps/vc_props.ide <==
  objs
  617, palm, trees, 90, 0
  618, vc_bin, street, 40, 0
  end

  ==> data/object.dat <==
  barn, 9, 9, 0.99, 0.05, 50, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, none
  palm, 30, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, none
  vc_barn, 30, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, none
  *
  $ gtamap check out/load.txt --with sa/data/gta.dat --limits out/limits.ini 2> /dev/null
  No errors in 4 files of sa.

Its ids.csv gives the same result again. In it, `-` drops a model, and a dictionary can be renamed.

  $ port mod --from vc --with old --to sa --target sa/data/gta.dat --ids out/ids.csv -o again/ > /dev/null; diff -r out again
  $ printf 'model,new_model,txd,new_txd\npalm,-,,\nbarn,,farm,ranch\n' > table.csv
  $ port mod --from vc --with old --to sa --target sa/data/gta.dat --ids table.csv -o edited/ > /dev/null
  $ grep -rh 'palm\|ranch' edited/data
  618, vc_barn, ranch, 100, 0
  3001, LODbarn, ranch, 900, 0

--reuse takes the target's model in place of the map's own.

  $ port mod --from vc --with old --to sa --target sa/data/gta.dat --reuse 'bar*' --reuse nothing -o reused/ | grep -i 'reuse\|barn'
  gtamap: warning: --reuse nothing matches no model that both the map and the target have [not-updated]
  $ grep -rh barn reused/data/maps
  3000, barn, 0, 0, 0, -1, 0, 0, 0, 1, 1

Within one game, a port moves a mod out of another's way.

  $ mkdir second; rows objs '615, bin, bins, 50, 0' > second/city.ide; rows inst '615, bin, 0, 1, 2, 3, 0, 0, 0, 1, -1' > second/b.ipl
  $ port second --from sa --to sa --target sa/data/gta.dat -o moved/; tail -n +3 moved/load.txt; grep -rh bin moved/data
  second/city.ide:2: note: bin (1 placement): it is now sa_bin, because the target has a bin [renamed]
  second/city.ide: note: another file has this name, so it is written as sa_city.ide [file-renamed]
    Verdict     It loads as it is.
  IDE data\maps\sa_city.ide
  IPL data\maps\b.ipl
  617, sa_bin, bins, 50, 0
  617, sa_bin, 0, 1, 2, 3, 0, 0, 0, 1, -1

The verdict names the adjuster, and limits.ini has its lines.

  $ mkdir many; rows tobj $(for n in $(seq 700 879); do echo "$n,neon$n,neon,1,80,0,20,6"; done) > many/neon.ide
  $ port many --from vc --to sa --target sa/data/gta.dat -o full/; cat full/limits.ini
  many/neon.ide:171: warning: tobj (timed objects): 180 used, 169 allowed, 11 too many; remove some, or set a limit adjuster as limits.ini shows [limit]
    Verdict     Once it has its models, it needs a limit adjuster, and loads with Open Limit Adjuster or fastman92's limit adjuster, set as limits.ini shows.
  ; What this map needs of San Andreas beyond its own limits. `gtamap check --limits` reads this file.
  [gtamap]
  tobj = 180

  ; For Open Limit Adjuster, in III.VC.SA.LimitAdjuster.ini
  [SALIMITS]
  TimeModels = unlimited

  ; For fastman92's limit adjuster, in fastman92limitAdjuster_GTASA.ini
  [IDE LIMITS]
  Timed Objects = 200
  $ gtamap check full/load.txt --with sa/data/gta.dat --limits full/limits.ini 2> /dev/null
  No errors in 1 file of sa.
  $ printf '[SALIMITS]\nTimeModels = unlimited\n' > adjuster.ini
  $ port many --from vc --to sa --target sa/data/gta.dat --limits adjuster.ini -o raised/
    Verdict     Once it has its models, it loads within the raised limits that you gave.

Vice City reads only so much of object.dat. The target's rows all stay, and the map's as far as they fit.

  $ mkdir -p heavy vc/data; rows objs '615, bin, city, 1, 100, 0' > vc/data/city.ide; echo 'IDE data\city.ide' > vc/data/gta_vc.dat
  $ printf '; a comment\nbin,    9, 9, 0.99, 0.05, 50, 0, 1, 0, 0, 0\n*\n' > vc/data/object.dat
  $ rows objs $(for n in $(seq 1000 2299); do echo "$n,crate$n,crates,1,80,0"; done) > heavy/a.ide
  $ { printf 'crate%s, 30, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0\n' $(seq 1000 2299); echo '*'; } > heavy/object.dat
  $ port heavy --from iii --to vc --target vc/data/gta_vc.dat -o light/ | grep 'loss\|Verdict'; head -n 1 light/data/object.dat
  heavy/object.dat:1300: loss: vc reads only 55000 bytes of object.dat, so crate2299 has no physics [row-dropped] (and 1094 more)
    Verdict     Once it has its models, it loads as it is.
  bin, 9, 9, 0.99, 0.05, 50, 0, 1, 0, 0, 0
  $ gtamap check light/load.txt --with vc/data/gta_vc.dat --limits light/limits.ini 2> /dev/null
  No errors in 2 files of vc.

A result of which nothing is left is not written.

  $ port mod/a.ipl --from vc --to sa --target sa/data/gta.dat -o empty/ --only ghost | grep Verdict
    Verdict     It needs work, and is not written: the error says what to do.
  $ test -e empty
  [1]

A port needs its target.

  $ gtamap port mod --from vc --to sa -o none/ 2>&1 | head -n 1
  gtamap: error: a port needs the install that it will join; name its folder with --target [usage]

III's paths lie on its road models. In Vice City they are one graph in the world, in metres times 16.

  $ mkdir roads; none='0, -1, 0, 0, 0, 0, 0, 1, 1'
  $ { rows objs '900, road, roads, 1, 200, 0'
  >   rows path 'car, 900, road' '1, 1, 0, -160, 0, 0, 0, 2, 1' '2, -1, 0, 0, 0, 0, 0, 1, 1' '1, 1, 0, 160, 0, 0, 0, 1, 2' "$none"{,,,,,,,,}; } > roads/r.ide
  $ rows inst '900, road, 100, 0, 5, 1, 1, 1, 0, 0, 0, 1' '900, road, 120, 0, 5, 1, 1, 1, 0, 0, 0, 1' > roads/r.ipl
  $ gtamap convert roads --from iii --to vc -o laid/ 2> /dev/null; tail -n +3 laid/load.txt; grep -v '^\s*0, -1' laid/iii_paths.ipl
  IDE r.ide
  IPL r.ipl
  IPL iii_paths.ipl
  path
  1, -1
  	2, -1, 0, 1600, 0, 80, 0, 1, 1, 0, 0, 1
  	2, -1, 0, 1920, 0, 80, 0, 1, 1, 0, 0, 1
  	1, 0, 0, 1440, 0, 80, 0, 2, 1, 0, 0, 1
  	1, 0, 0, 1760, 0, 80, 0, 1, 2, 0, 0, 1
  	1, 1, 0, 2080, 0, 80, 0, 1, 2, 0, 0, 1
  	1, 1, 0, 1760, 0, 80, 0, 2, 1, 0, 0, 1
  end
  $ gtamap info roads --from iii | grep '^path_nodes\|^car_links'; gtamap info laid/load.txt --from vc | grep '^path_nodes\|^car_links'
  path_nodes                  2 of 4930     nodes of the path graph
  car_links                   1 of 2076     links between car nodes
  path_nodes                  2 of 9650     nodes of the path graph
  car_links                   1 of 3500     links between car nodes

IV's placements are compiled.

  $ mkdir iv; rows objs 'pole, poles, 100, 0, 0, -1, -1, -1, 1, 1, 1, 0, 0, 0, 2, null' > iv/base.ide
  $ port second --from sa --to iv --target iv -o four/ | cut -c 1-110; tail -n +3 four/load.txt
  second/city.ide:2: guess: no collision file has this model, so it gets a large box; add its .col with --with [
    Verdict     Once it has its models, it loads as far as is known; not known are the engine's limits, the long
  IDE data\maps\city.ide
  IPL data\maps\b.wpl
