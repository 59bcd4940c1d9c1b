The rules for the rows that define models.

`check` shows only errors and warnings, and `rows` writes a section.

  $ check() { gtamap check "$@" 2>&1 | grep -E '(error|warning): '; return "${PIPESTATUS[0]}"; }
  $ rows() { printf '%s\n' "$@" end; }
  $ rows objs '18700, hut, huts, 100, 0' '18701, lodhut, huts, 900, 0' > huts.ide
  $ check huts.ide --from sa

One id twice is reported at the later row, across files and sections, and names both places.

  $ rows tobj '18700, lamp, lamps, 100, 0, 20, 6' > lamps.ide
  $ check huts.ide lamps.ide --from sa
  lamps.ide:2: error: id 18700 is defined here as lamp, and at huts.ide:2 as hut; give one of them a free id [duplicate-id]
  [1]
  $ check lamps.ide --with huts.ide --from sa
  lamps.ide:2: error: id 18700 is defined here as lamp, and at huts.ide:2 as hut; give one of them a free id [duplicate-id]
  [1]
  $ cat lamps.ide huts.ide > both.ide; check both.ide --from sa
  both.ide:5: error: id 18700 is defined here as hut, and at both.ide:2 as lamp; give one of them a free id [duplicate-id]
  [1]

A clash within the context is not the map's.

  $ rows objs '18710, shed, huts, 100, 0' > shed.ide
  $ check shed.ide --with huts.ide --with lamps.ide --from sa

One name with two ids is a warning, in any letter case, and in IV, which has no ids. Unused slots may share null.

  $ rows objs '18710, HUT, huts, 100, 0' > again.ide
  $ check huts.ide again.ide --from sa
  again.ide:2: warning: HUT is also defined at huts.ide:2, and only one of the two gets its files; rename or remove one [duplicate-name]
  $ rows objs 'hut, huts, 100, 0' 'hut, sheds, 100, 0' > iv.ide; check iv.ide --from iv
  iv.ide:3: warning: hut is also defined at iv.ide:2, and only one of the two gets its files; rename or remove one [duplicate-name]
  $ rows hier '18720, null, generic' '18721, null, generic' > slots.ide; check slots.ide --from sa

Ids start at 0, and the game wraps those past 31 bits.

  $ rows objs '0, a, t, 100, 0' '-5, b, t, 100, 0' '4294967295, c, t, 100, 0' > signs.ide
  $ check signs.ide --from sa
  signs.ide:3: error: the game reads this id as -5, but ids start at 0; `gtamap info` lists free ones [limit]
  signs.ide:4: error: the game reads this id as -1, but ids start at 0; `gtamap info` lists free ones [limit]
  [1]

Names of 19 characters fit everywhere, 20 fit no archive, and each loader has its own buffer.

  $ rows objs '4000, a234567890123456789, b234567890123456789, 1, 100, 0' > names.ide
  $ for game in iii vc sa lcs; do check names.ide --from $game; done
  $ rows objs '4000, a23456789012345678901, b2345678901234567890, 1, 100, 0' > names.ide
  $ check names.ide --from vc
  names.ide:2: error: model a23456789012345678901 has 21 characters, but vc has room for 20; shorten it [name-too-long]
  names.ide:2: error: txd b2345678901234567890 has 20 characters, but vc has room for 19; shorten it [name-too-long]
  [1]
  $ check names.ide --from sa
  names.ide:2: warning: model a23456789012345678901 has 21 characters, but an IMG archive has room for 19; shorten it [name-past-img]
  names.ide:2: warning: txd b2345678901234567890 has 20 characters, but an IMG archive has room for 19; shorten it [name-past-img]
  $ rows objs '4000, a23456789012345678901234, t, 1, 100, 0' > names.ide; check names.ide --from sa
  names.ide:2: error: model a23456789012345678901234 has 24 characters, but sa has room for 23; shorten it [name-too-long]
  [1]
  $ rows auzo 'seven77, 1, 1, 0, 0, 0, 5' 'far_too_long, 1, 1, 0, 0, 0, 5' > sound.ipl; check sound.ipl --from sa
  sound.ipl:3: error: name far_too_long has 12 characters, but sa has room for 7; shorten it [name-too-long]
  [1]
  $ rows inst | tee just_right_stream0.ipl > fits_well_stream0.ipl
  $ check fits_well_stream0.ipl just_right_stream0.ipl --from sa
  just_right_stream0.ipl: warning: just_right_stream0 has 18 characters, but a streamed IPL's name has room for 17; shorten it and its parent's [name-past-img]

A model drawn beyond 300 is a LOD. It is taken to be meant as one if its name says so or, before SA, pairs with another.
An additive glow needs no collision.

  $ rows objs '4000, tower, t, 1, 300, 0' '4001, farer, t, 1, 900, 0' '4002, islandLOD, t, 1, 3000, 0' \
  >     '4003, crane, t, 1, 301, 0' '4004, beam, t, 1, 900, 8' > far.ide
  $ check far.ide --from vc
  far.ide:5: warning: crane is drawn to 301, so it counts as a LOD and has no collision; if it is solid, use 300 or less [solid-too-far]

In LCS a negative distance keeps it solid.

  $ rows objs '4003, crane, t, 1, -500, 0' > solid.ide; check solid.ide --from lcs

In SA a link makes a LOD, and a streamed placement stays solid at any distance.

  $ rows objs '18700, hut, t, 100, 0' '18701, shack, t, 900, 0' '18702, mast, t, 400, 0' > far.ide
  $ rows inst '18701, shack, 0, 0, 0, 5, 0, 0, 0, 1, -1' > far.ipl
  $ rows inst '18700, hut, 0, 0, 0, 5, 0, 0, 0, 1, 0' '18702, mast, 0, 0, 0, 5, 0, 0, 0, 1, -1' > far_stream0.ipl
  $ check far.ide far.ipl far_stream0.ipl --from sa
  $ rows inst '18702, mast, 0, 0, 0, 5, 0, 0, 0, 1, -1' > mast.ipl
  $ check far.ide far.ipl far_stream0.ipl mast.ipl --from sa
  far.ide:4: warning: mast is drawn to 400, so it counts as a LOD and has no collision; if it is solid, use 299 or less [solid-too-far]

Only a boat may leave out its wheels.

  $ rows cars '460, floaty, floaty, plane, FLOATY, FLOATY, null, ignore, 5, 0, 0' \
  >     '461, dinghy, dinghy, boat, DINGHY, DINGHY, null, ignore, 5, 0, 0' \
  >     '462, coupe, coupe, car, COUPE, COUPE, null, normal, 5, 0, 0, -1, 0.7, 0.7, 0' > cars.ide
  $ check cars.ide --from sa
  cars.ide:2: warning: a plane needs 15 columns but has 11, so its wheels get random sizes; end it like -1, 0.7, 0.7, -1 [short-row]

A model's effects come after it, and together.

  $ glare() { for id; do echo "$id, 0, 0, 1, 255, 255, 255, 200, 4"; done; }
  $ rows objs '5000, a, t, 1, 99, 0' '5001, b, t, 1, 99, 0' > models.txt
  $ { cat models.txt; rows 2dfx "$(glare 5000 5000 5001)"; } > fx.ide; check fx.ide --from vc
  $ { cat models.txt; rows 2dfx "$(glare 5000 5001 5000)"; } > fx.ide; check fx.ide --from vc
  fx.ide:8: warning: another model's effects lie between this one and the last of id 5000; move it after fx.ide:6 [effects-apart]
  $ { rows 2dfx "$(glare 5000)"; cat models.txt; } > fx.ide; check fx.ide --from vc
  fx.ide:2: error: id 5000 is not defined until fx.ide:5; move the effect after that [undefined-model]
  [1]

What the reader merely warns of, a check refuses.

  $ rows OBJS '18700, hut, huts, 100, 0' > capitals.ide; check capitals.ide --from sa
  capitals.ide:1: error: the game does not recognise OBJS; write objs [misread-keyword]
  [1]

Warnings fail only a strict check.

  $ check huts.ide again.ide --from sa --strict
  again.ide:2: warning: HUT is also defined at huts.ide:2, and only one of the two gets its files; rename or remove one [duplicate-name]
  gtamap: error: --strict refuses duplicate-name; accept a code with --allow [strict]
  [3]
  $ check huts.ide again.ide --from sa --strict --allow duplicate-name
