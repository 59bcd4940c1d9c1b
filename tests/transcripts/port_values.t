Values in a port. `row FROM TO KIND SECTION ROW...` shows what becomes of the rows, and what is reported.

  $ row() {
  >   printf '%s\n' "${@:4}" end > "a.$3"
  >   gtamap convert "a.$3" --from "$1" --to "$2" 2> said | sed '1d; /^end/d'
  >   grep -E ': (error|warning|loss|guess): ' said; true
  > }

Flags go by name, and a bit of unsure meaning stays behind.

  $ row vc sa ide objs '3000, glass, shop, 1, 80, 516'
  3000, glass, shop, 80, 516
  $ row sa vc ide objs '3000, palm, trees, 80, 81924'
  3000, palm, trees, 1, 80, 4
  a.ide:2: loss: vc has no flag IS_PALM [flag-dropped]

SA has one mesh, and would take a distance under 4 for a mesh count.

  $ row vc sa ide objs '3000, hut, huts, 2, 50, 120, 0' '3001, pin, huts, 1, 2, 0'
  3000, hut, huts, 120, 0
  3001, pin, huts, 1, 2, 0
  a.ide:2: loss: sa gets one draw distance for the model, that of its farthest mesh [value-dropped]

Hours become a mask in IV, and the shortest span that holds them on the way back.

  $ row sa iv ide tobj '3000, glow, lights, 100, 0, 20, 6' | cut -d, -f1,17- | head -n 1
  glow, 15728703
  $ row iv sa ide tobj 'glow, lights, 100, 0, 0, -1, -1, -1, 1, 1, 1, 0, 0, 0, 2, null, 13' | grep -v -e id-assigned -e bounds
  615, glow, lights, 100, 0, 0, 4
  a.ide:2: loss: sa has one span of hours, so the mask 0xD becomes 0 to 4 [value-changed]

A scale is lost, a small tilt is kept, and the area code keeps its low bits.

  $ row vc sa ipl inst '3000, hut, 0, 1, 2, 3, 2, 1, 1, 0, 0, 0, 1' '3000, hut, 0, 1, 2, 3, 1, 1, 1, 0.02, 0.01, 0, 0.9997'
  3000, hut, 0, 1, 2, 3, 0, 0, 0, 1, -1
  3000, hut, 512, 1, 2, 3, 0.02, 0.01, 0, 0.9997, -1
  $ row vc sa ipl inst '3000, hut, 269, 1, 2, 3, 1, 1, 1, 0, 0, 0, 1'
  3000, hut, 13, 1, 2, 3, 0, 0, 0, 1, -1
  a.ipl:2: loss: the area code 269 keeps only its low 8 bits [value-changed]
  $ row sa iii ipl inst '3000, hut, 13, 1, 2, 3, 0, 0, 0, 1, -1'
  3000, hut, 1, 2, 3, 1, 1, 1, 0, 0, 0, 1
  a.ipl:2: loss: iii has no column for interior 13 [value-dropped]

Cull boxes go by geometry, and a mirror has no equivalent.

  $ row vc sa ipl cull '15, 30, 5, 10, 20, 0, 20, 40, 10, 8, 0'
  15, 30, 0, 0, 10, 0, 5, 0, 10, 8, 0
  $ row sa vc ipl cull '0, 0, 0, 3, 4, 0, 4, -3, 10, 8, 0' '0, 0, 0, 0, 4, 0, 4, 0, 10, 1, 0, 1, 0, 5'
  0, 0, 5, -7, -7, 0, 7, 7, 10, 8, 0
  #0, 0, 0, 0, 4, 0, 4, 0, 10, 1, 0, 1, 0, 5
  a.ipl:2: loss: vc has no rotated cull boxes, so this one becomes the box around it [box-enlarged]
  a.ipl:3: loss: this cull row does not cross to vc: a mirror has no equivalent there [row-dropped]

Occluders and zones.

  $ row vc sa ipl occl '10, 20, 0, 30, 5, 12, 45'
  10, 20, 0, 30, 5, 12, 45, 0, 0, 0
  $ row vc iii ipl occl '10, 20, 0, 30, 5, 12, 45'
  #10, 20, 0, 30, 5, 12, 45
  #end
  a.ipl:2: loss: this occl row does not cross to iii: there is no such section there [row-dropped]
  $ row sa vc ipl zone 'HILLS, 0, 0, 0, 0, 100, 100, 50, 3, HILLTXT'
  HILLS, 0, 0, 0, 0, 100, 100, 50, 2
  a.ipl:2: loss: vc has no level 3, so it becomes 2 [value-changed]
  a.ipl:2: loss: vc has no column for label HILLTXT [value-dropped]

A row that cannot be read becomes a comment.

  $ row vc sa ide objs '3000, hut, huts, 1, far, 0'
  #3000, hut, huts, 1, far, 0
  a.ide:2: loss: this objs row does not cross to sa: it could not be read [row-dropped]
  a.ide:2: warning: cannot read this row: draw_distance is 'far', but must be a number [row-unparsed]

No path reaches SA, where one would end the file.

  $ gtamap convert fixtures/vc/beach.ipl --from vc --to sa 2> /dev/null | sed -n '/^path/,/^end/p' | grep -v '^#'
  path
  end

--move shifts every section, and binary IPLs too. There and back gives the same values.

  $ gtamap convert fixtures/sa --move 100,-200,8 -o moved/ && diff -rq fixtures/sa moved
  Files fixtures/sa/hills.ipl and moved/hills.ipl differ
  Files fixtures/sa/hills.zon and moved/hills.zon differ
  Files fixtures/sa/hills_stream0.ipl and moved/hills_stream0.ipl differ
  Files fixtures/sa/hills_stream1.ipl and moved/hills_stream1.ipl differ
  [1]
  $ grep -h -A 1 -e '^inst' -e '^enex' -e '^jump' fixtures/sa/hills.ipl moved/hills.ipl
  inst
  5001, hl_barn, 0, -380.5, -1440.25, 25.70, 0, 0, -0.7071068, 0.7071068, 2
  --
  enex
  -380, -1428, 24.5, 0, 2, 2, 8, -380, -1426, 24.5, 180, 0, 4, "BARN", 0, 2, 0, 24
  --
  jump
  -420, -1460, 22, -410, -1450, 28, -360, -1470, 20, -330, -1440, 30, -390, -1480, 35, 500
  --
  inst
  5001, hl_barn, 0, -280.5, -1640.25, 33.7, 0, 0, -0.7071068, 0.7071068, 2
  --
  enex
  -280, -1628, 32.5, 0, 2, 2, 8, -280, -1626, 32.5, 180, 0, 4, "BARN", 0, 2, 0, 24
  --
  jump
  -320, -1660, 30, -310, -1650, 36, -260, -1670, 28, -230, -1640, 38, -290, -1680, 43, 500
  $ gtamap convert moved --move -100,200,-8 -o returned/
  $ for map in fixtures/sa returned; do gtamap convert $map --to json --no-source | cksum; done | uniq | wc -l
  1
  $ gtamap convert fixtures/sa/hills.zon --from sa --move 9000,0,0 > /dev/null
  fixtures/sa/hills.zon:2: warning: after the move, min_x lies outside the world of sa, which runs from -3000 to 3000; move it inside, or widen the world with a limit adjuster [outside-world]
      HILLS1, 0, -450, -1550, -10, -250, -1350, 200, 1, HILLS
                 ^^^^
  fixtures/sa/hills.zon:3: warning: after the move, min_x lies outside the world of sa, which runs from -3000 to 3000; move it inside, or widen the world with a limit adjuster [outside-world]
      COUNTY, 3, -1200, -2900, -500, 0, -700, 500, 0, UNUSED
                 ^^^^^
  gtamap: 2 warnings
  $ gtamap convert fixtures/sa --move 1,2
  gtamap: error: --move is '1,2'; it takes auto, or three numbers up to a million, such as 100,-200.5,0 [usage]
  gtamap: 1 error
  [2]
