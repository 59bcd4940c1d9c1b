The rules for object.dat.

`check` shows only errors and warnings, and `rows` writes a section.

  $ check() { gtamap check "$@" 2>&1 | grep -E '(error|warning): '; return "${PIPESTATUS[0]}"; }
  $ rows() { printf '%s\n' "$@" end; }
  $ physics() { printf '%s\n' "$@" '* ;end' > object.dat; }
  $ rows objs '4000, bin, t, 1, 99, 0' '4001, cone, t, 1, 99, 0' > a.ide
  $ bin='40, 40, 0.99, 0.05, 50, 0, 1'
  $ physics "bin, $bin, 0, 0, 0" "CONE, $bin, 0, 0, 0"; check a.ide object.dat --from vc

The game divides by percent_submerged.

  $ physics 'bin, 40, 40, 0.99, 0.05, 0, 0, 1, 0, 0, 0'; check a.ide object.dat --from vc
  object.dat:1: error: percent_submerged is 0, and the game divides by it; use a value such as 50 [bad-physics]
  [1]

A name must be a model's, where any models are known, and appear once.

  $ physics "bin, $bin, 0, 0, 0" "bni, $bin, 0, 0, 0" "Bin, $bin, 0, 0, 0"
  $ check object.dat --with a.ide --from vc
  object.dat:2: warning: no IDE defines bni, so the game skips the row; correct the name [physics-unused]
  object.dat:3: warning: this row replaces that of Bin at object.dat:1; remove one [duplicate-name]
  $ check object.dat --from vc
  object.dat:3: warning: this row replaces that of Bin at object.dat:1; remove one [duplicate-name]

Without an install they may be the game's own, and get one warning together.

  $ physics "bin, $bin, 0, 0, 0" "post, $bin, 0, 0, 0" "fence, $bin, 0, 0, 0"; check object.dat a.ide --from vc
  object.dat:2: warning: these files do not define post, nor 1 more of these names; if it is one of the game's, add those with --with [physics-unused]

III and VC need the terminator, and no game reads past it.

  $ echo "bin, $bin, 0, 0, 0" > object.dat; check object.dat --from iii
  object.dat:1: error: iii reads past the end of an object.dat without a * line; add one [missing-end]
  [1]
  $ physics '*' "bin, $bin, 0, 0, 0"; check object.dat --from vc
  object.dat:2: warning: the game skips this row, because an earlier * line ends the file [row-skipped]

SA needs 13 columns, and 24 for an object that breaks.

  $ physics "bin, $bin, 20, 0, 0, 0, 0" "cone, $bin, 200, 0, 0, 0, 0, 0, 0, 0, none, 1, 0, 0, 0.1, 0.07, 1, 0"
  $ check a.ide object.dat --from sa
  $ physics "bin, $bin, 20, 0, 0" "cone, $bin, 200, 0, 0, 0, 0, 0, 0, 0, none"
  $ check a.ide object.dat --from sa
  object.dat:1: warning: the row has 11 columns, so causes_explosion and fx_type are random; add 0, 0, 0, 0, 0, none [short-row]
  object.dat:2: warning: an object that breaks needs 24 columns but has 17; add those up to sparks_on_impact [short-row]

SA gives equal rows one slot, and VC's immovable objects take none.

  $ numbered() { seq "$1" | sed "s/.*/m&, $2/"; }
  $ physics "$(numbered 300 "$bin, 0, 0, 0, 0, 0")"; check object.dat --from sa
  $ physics "$(numbered 161 '&, 40, 0.99, 0.05, 50, 0, 1, 0, 0, 0, 0, 0')"; check object.dat --from sa
  object.dat:161: warning: object_dat (distinct rows of object.dat): 161 used, 160 allowed, 1 too many; remove some, or install a limit adjuster and pass --limit object_dat=N [soft-limit]
  $ physics "$(numbered 300 '99999, 40, 0.99, 0.05, 50, 0, 1, 0, 4, 0')"; check object.dat --from vc
  $ physics "$(numbered 207 "$bin, 0, 0, 0")"; check object.dat --from vc
  object.dat:207: warning: object_dat (distinct rows of object.dat): 207 used, 206 allowed, 1 too many; remove some, since no known limit adjuster raises it [soft-limit]

Before SA the whole file must fit one buffer.

  $ physics "$(seq -f '; comment %g' 5000)" "bin, $bin, 0, 0, 0"; check object.dat --from vc
  object.dat: error: the file has 73943 bytes, but must stay under 55000; remove comments and spaces [limit]
  [1]
