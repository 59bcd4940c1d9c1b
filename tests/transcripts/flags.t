`gtamap flags` explains a number, in decimal or hexadecimal.

  $ gtamap flags 0x105 --from vc
  vc: 261 (0x105)
           1        0x1  IS_ROAD                      reflects lights when wet
           4        0x4  DRAW_LAST                    transparent, so drawn after solid things
         256      0x100  IGNORE_DRAW_DISTANCE         a LOD that belongs to no island
  $ gtamap flags 0 --from vc
  vc: 0 (0x0), no flags

A bit with no sure meaning carries its game's name.

  $ gtamap flags 589824 --from sa
  sa: 589824 (0x90000)
       65536    0x10000  SA_BIT_16                    no known effect
      524288    0x80000  SA_BIT_19                    drawn only when wet (unconfirmed)

It builds a number from names, in any letter case.

  $ gtamap flags 'draw_last|IS_TREE|1' --from sa
  sa: 8197 (0x2005)
           1        0x1  IS_ROAD                      reflects lights when wet
           4        0x4  DRAW_LAST                    transparent, so drawn after solid things
        8192     0x2000  IS_TREE                      sways like a tree

Flags cross to another game by name, never by position.

  $ gtamap flags 0x105 --from vc --to sa
  vc: 261 (0x105)
           1        0x1  IS_ROAD                      reflects lights when wet
           4        0x4  DRAW_LAST                    transparent, so drawn after solid things
         256      0x100  IGNORE_DRAW_DISTANCE         a LOD that belongs to no island
  sa: 5 (0x5)
           1        0x1  IS_ROAD                      reflects lights when wet
           4        0x4  DRAW_LAST                    transparent, so drawn after solid things
  sa lacks: IGNORE_DRAW_DISTANCE
  $ gtamap flags 1 --from iii --to vc
  iii: 1 (0x1)
           1        0x1  III_BIT_0                    not drawn from its local +y side
  vc: 0 (0x0), no flags
  vc lacks: III_BIT_0
  $ gtamap flags 0x88 --from vc --to sa --set cull
  vc: 136 (0x88)
           8        0x8  NO_RAIN                      no rain falls
         128       0x80  SUBWAY_VISIBLE               models with IS_SUBWAY show
  sa: 8 (0x8)
           8        0x8  NO_RAIN                      no rain falls
  sa lacks: SUBWAY_VISIBLE

A ped's car mask is hexadecimal, as in its row.

  $ gtamap flags 11 --from iii --to vc --set car_mask
  iii: 17 (0x11)
           1        0x1  poorfamily                   cheap family cars
          16       0x10  special                      special vehicles
  vc: 2 (0x2)
           2        0x2  poorfamily                   cheap family cars
  vc lacks: special

SA's placement flags share their column with the area code.

  $ gtamap flags 525 --from sa --to vc --set inst
  sa: 525 (0x20D)
          13        0xD  the area code
         512      0x200  KEEP_TILT                    keeps a tilt below 5.7 degrees
  vc: 13 (0xD)
          13        0xD  the area code
  vc lacks: KEEP_TILT
  $ gtamap flags 13 --from sa --to iii --set inst
  sa: 13 (0xD)
          13        0xD  the area code
  iii: 0 (0x0), no flags
  iii has no area codes

Without a value it lists the game's flags.

  $ gtamap flags --from iii
  The object flags of iii:
           1        0x1  III_BIT_0                    not drawn from its local +y side
           2        0x2  DO_NOT_FADE                  appears at once instead of fading in
           4        0x4  DRAW_LAST                    transparent, so drawn after solid things
           8        0x8  ADDITIVE                     adds its colour to what lies behind
          16       0x10  IS_SUBWAY                    shown only from cull boxes with SUBWAY_VISIBLE
          32       0x20  IGNORE_LIGHTING              not lit by the world
          64       0x40  NO_ZBUFFER_WRITE             hides nothing behind it
  $ gtamap flags --from vc --to iii --set light
  The light flags of vc:
           1        0x1  LINE_OF_SIGHT                hidden by things in front of it [iii: 0x1]
           2        0x2  FOG_WITH_LIGHT               glows in fog while it shines [iii: 0x2]
           4        0x4  FOG_ALWAYS                   always glows in fog [iii: 0x4]
           8        0x8  BLINK_MODEL                  the model blinks in place of a light [iii: none]
          16       0x10  LONG_DISTANCE                seen from far away [iii: none]
  $ gtamap flags --from vc --set mirror
  No mirror flags of vc are known.

Mistakes are bad usage.

  $ gtamap flags DRAW_LSAT --from sa
  gtamap: error: sa has no flag DRAW_LSAT; did you mean DRAW_LAST? [usage]
  gtamap: 1 error
  [2]
  $ gtamap flags IS_TREE --from vc
  gtamap: error: IS_TREE is a flag of sa, but not of vc [usage]
  gtamap: 1 error
  [2]
  $ gtamap flags 4294967296 --from vc
  gtamap: error: vc has no flag 4294967296; `gtamap flags` lists the names [usage]
  gtamap: 1 error
  [2]
  $ gtamap flags 1
  gtamap: error: flags differ between the games; name one with --from [usage]
  gtamap: 1 error
  [2]
  $ gtamap flags 1 --from vc --set paint
  gtamap: error: there are no paint flags; the sets are object, inst, cull, mirror, light, car_mask [usage]
  gtamap: 1 error
  [2]
