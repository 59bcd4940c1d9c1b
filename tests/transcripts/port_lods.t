LODs in a port. `port` shows the diagnostics without the summary, and `rows` writes a section.

  $ port() { gtamap convert "$@" 2>&1 | grep -E ': (error|warning|loss|guess|note): '; return "${PIPESTATUS[0]}"; }
  $ rows() { printf '%s\n' "$@" end; }
  $ at() { echo "$1, $2, 0, $3, 0, 0, 1, 1, 1, 0, 0, 0, 1"; }

To SA, each LOD goes to the nearest object of its name, and into that object's file. One too far away stays unlinked.

  $ mkdir vc
  $ rows objs '3000, barn1, farm, 1, 300, 0' '3001, LODn1, farm, 1, 900, 0' > vc/farm.ide
  $ rows inst "$(at 3000 barn1 0)" "$(at 3000 barn1 30)" "$(at 3001 LODn1 29)" > vc/near.ipl
  $ rows inst "$(at 3001 LODn1 2)" "$(at 3001 LODn1 500)" > vc/far.ipl
  $ port vc --from vc --to sa -o sa/
  vc/farm.ide:2: loss: a model drawn to 300 would have no collision in sa, so it is drawn to 299 [distance-capped]
  vc/far.ipl:3: warning: this LOD has no barn1 of its own within 50 units, so it is drawn at close range too [lod-unpaired]
  $ cat sa/farm.ide sa/near.ipl sa/far.ipl
  objs
  3000, barn1, farm, 299, 0
  3001, LODn1, farm, 900, 0
  end
  inst
  3000, barn1, 0, 0, 0, 0, 0, 0, 0, 1, 3
  3000, barn1, 0, 30, 0, 0, 0, 0, 0, 1, 2
  3001, LODn1, 0, 29, 0, 0, 0, 0, 0, 1, -1
  3001, LODn1, 0, 2, 0, 0, 0, 0, 0, 1, -1
  end
  inst
  3001, LODn1, 0, 500, 0, 0, 0, 0, 0, 1, -1
  end

A name in the same case is preferred to one in another.

  $ rows objs '3000, barN1, farm, 1, 100, 0' '3002, yarn1, farm, 1, 100, 0' '3001, LODn1, farm, 1, 900, 0' > case.ide
  $ rows inst "$(at 3000 barN1 0)" "$(at 3002 yarn1 5)" "$(at 3001 LODn1 0)" > case.ipl
  $ port case.ide case.ipl --from vc --to sa -o case/
  $ cat case/case.ipl
  inst
  3000, barN1, 0, 0, 0, 0, 0, 0, 0, 1, -1
  3002, yarn1, 0, 5, 0, 0, 0, 0, 0, 1, 2
  3001, LODn1, 0, 0, 0, 0, 0, 0, 0, 1, -1
  end

From SA, streams join their parent, distances get on the right side of 300, and a LOD joins its partner's IDE.

  $ mkdir hills
  $ { rows objs '3000, barn1, farm, 450, 0' '3002, shed, farm, 100, 0'; rows anim '3004, mill, farm, mills, 100, 0'; } > hills/farm.ide
  $ rows objs '3001, LODn1, farm, 200, 0' '3003, far_shed, farm, 900, 0' > hills/lods.ide
  $ rows inst '3001, LODn1, 0, 1, 0, 0, 0, 0, 0, 1, -1' '3003, far_shed, 0, 50, 0, 0, 0, 0, 0, 1, -1' > hills/farm.ipl
  $ rows inst '3000, barn1, 0, 1, 0, 0, 0, 0, 0, 1, 0' '3002, shed, 0, 50, 0, 0, 0, 0, 0, 1, 1' > hills/farm_stream0.ipl
  $ port hills --to vc -o flat/ --report report.json
  hills/farm_stream0.ipl:3: loss: vc cannot express this LOD link: --rename, or renaming far_shed to LODd, would save it [lod-dropped]
  hills/farm.ide:2: loss: a model drawn to 450 would have no collision in vc, so it is drawn to 300 [distance-capped]
  hills/farm.ide:6: loss: vc has no column for anim_file mills [value-dropped]
  hills/farm.ide:6: loss: this anim row becomes a plain objs row in vc [value-changed]
  hills/lods.ide:2: guess: vc takes only a model drawn beyond 300 for a LOD, so 200 becomes 301 [distance-raised]
  $ ls flat; cat flat/farm.ide flat/lods.ide flat/farm.ipl
  assets.csv
  farm.ide
  farm.ipl
  ids.csv
  limits.ini
  load.txt
  lods.ide
  objs
  3000, barn1, farm, 1, 300, 0
  3002, shed, farm, 1, 100, 0
  3001, LODn1, farm, 1, 301, 0
  3004, mill, farm, 1, 100, 0
  end
  #anim
  #end
  objs
  3003, far_shed, farm, 1, 900, 0
  end
  inst
  3001, LODn1, 0, 1, 0, 0, 1, 1, 1, 0, 0, 0, 1
  3003, far_shed, 0, 50, 0, 0, 1, 1, 1, 0, 0, 0, 1
  3000, barn1, 0, 1, 0, 0, 1, 1, 1, 0, 0, 0, 1
  3002, shed, 0, 50, 0, 0, 1, 1, 1, 0, 0, 0, 1
  end

LCS marks a solid model by a negative distance.

  $ port hills --to lcs -o lcs/ > /dev/null; grep barn1 lcs/farm.ide
  3000, barn1, farm, 1, -450, 0

IV keeps the links, needs bounds, and has its placements in an OPL.

  $ port hills --to iv -o iv/
  hills/farm.ide:6: loss: iv has no column for anim_file mills [value-dropped]
  hills/farm.ide:6: loss: this anim row becomes a plain objs row in iv [value-changed]
  hills/farm.ide:2: guess: no collision file has this model, so it gets a large box; add its .col with --with [bounds-guessed] (and 4 more)
  $ ls iv; cat iv/farm.opl; grep barn1 iv/farm.ide
  farm.ide
  farm.opl
  ids.csv
  limits.ini
  load.txt
  lods.ide
  # Placements for GTA IV
  version 3
  inst
  1, 0, 0, 0, 0, 0, 1, LODn1, 384, -1, -1, -1
  50, 0, 0, 0, 0, 0, 1, far_shed, 384, -1, -1, -1
  1, 0, 0, 0, 0, 0, 1, barn1, 384, 0, -1, -1
  50, 0, 0, 0, 0, 0, 1, shed, 384, 1, -1, -1
  end
  barn1, farm, 450, 0, 0, -500, -500, -500, 500, 500, 500, 0, 0, 0, 866.03, null

It has no ids, so they are made up on the way back.

  $ port iv --from iv --to sa --ids 9000 -o back/
  iv/farm.ide:2: loss: a model drawn to 450 would have no collision in sa, so it is drawn to 299 [distance-capped]
  iv/farm.ide:2: loss: sa has no column for the bounds [value-dropped] (and 4 more)
  iv/farm.ide:2: guess: iv has no ids, so barn1 got 9000 [id-assigned] (and 4 more)
  $ cat back/farm.ipl
  # Placements for GTA IV
  #version 3
  inst
  9003, LODn1, 0, 1, 0, 0, 0, 0, 0, 1, -1
  9004, far_shed, 0, 50, 0, 0, 0, 0, 0, 1, -1
  9000, barn1, 0, 1, 0, 0, 0, 0, 0, 1, 0
  9001, shed, 0, 50, 0, 0, 0, 0, 0, 1, 1
  end
  $ port iv --from iv --to sa --ids keep -o back/
  gtamap: error: iv has no ids to keep; use --ids auto, or give the first id [usage]
  [2]
