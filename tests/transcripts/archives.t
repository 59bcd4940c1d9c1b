--loose writes an archive's entries as they are, whatever is in them.

  $ pack() { python3 fixtures/archives.py "$@"; }
  $ python3 examples/make_assets.py assets
  $ gtamap convert assets/models/gta3.img --loose -o vc/
  $ printf 'inst\nnot a row\n' > notes.ipl
  $ for version in 1 2; do
  >   pack img mod$version.img $version Crane.DFF=vc/crane.dff harbour.txd=vc/harbour.txd broken.dff wave.ifp notes.ipl=notes.ipl
  >   gtamap convert mod$version.img --loose -o all$version/
  > done; diff -r all1 all2; cmp all1/Crane.DFF vc/crane.dff; LC_ALL=C ls all1; tr -d '\0' < all1/notes.ipl
  Crane.DFF
  broken.dff
  harbour.txd
  notes.ipl
  wave.ifp
  inst
  not a row

--only picks by name, with or without the extension. One entry can go to a file, or to standard output.

  $ gtamap convert mod1.img mod1.dir --loose --only 'cr?ne' --only '*.TXD' --only wave.ipf -o some/; LC_ALL=C ls some
  gtamap: warning: --only wave.ipf matches no file; did you mean wave.ifp? [no-match]
  gtamap: 1 warning
  Crane.DFF
  harbour.txd
  $ gtamap convert mod2.img --loose --only wave.ifp | tr -d '\0'; echo
  wave.ifp
  $ gtamap convert mod2.img --loose --only '*.col' -o none/
  gtamap: warning: --only *.col matches no file [no-match]
  gtamap: error: no file is left to write [nothing-left]
  gtamap: 1 error, 1 warning
  [1]

--to converts each as if it were named by itself. A damaged one costs only itself.

  $ gtamap convert mod1.img --loose --to sa -o sa/; LC_ALL=C ls sa
  mod1.img/broken.dff: loss: left out: it does not start as a model does [file-unreadable]
  mod1.img/wave.ifp: warning: it is no model, TXD or collision file, so it is written as it is [not-converted]
  mod1.img/notes.ipl: warning: it is no model, TXD or collision file, so it is written as it is [not-converted]
  gtamap: 2 warnings, 1 loss
  Crane.DFF
  harbour.txd
  notes.ipl
  wave.ifp
  $ gtamap convert all1/Crane.DFF --from vc --to sa 2> /dev/null | cmp - sa/Crane.DFF

Only San Andreas has archives of version 2, so nothing in one is converted for it.

  $ gtamap convert mod2.img --loose --only crane --to sa | cmp - vc/crane.dff

No entry is written outside the folder, over another, or in part.

  $ pack img odd.img 2 ../up.dff '..\back.dff' /root.dff '' con.dff .gtamap-lock twice.dff TWICE.dff=notes.ipl last.dff=vc/harbour.txd
  $ truncate -s -4096 odd.img
  $ gtamap convert odd.img --loose -o room/odd/ --report report.json 2> /dev/null; find room -type f
  room/odd/twice.dff
  $ jq -r '.diagnostics[] | "\(.severity): \(.message)"' report.json
  loss: the entry '../up.dff' is left out: no file in the folder can have its name
  loss: the entry '..\back.dff' is left out: no file in the folder can have its name
  loss: the entry '/root.dff' is left out: no file in the folder can have its name
  loss: the entry '' is left out: no file in the folder can have its name
  loss: the entry 'con.dff' is left out: no file in the folder can have its name
  loss: the entry '.gtamap-lock' is left out: no file in the folder can have its name
  loss: the entry 'TWICE.dff' is left out: the game would take another of that name in its place
  loss: the entry 'last.dff' is left out: the archive ends before it does

Many files arrive together too.

  $ pack img many.img 2 $(seq -f 'n%g.dat' 300); gtamap convert many.img --loose -o many/
  $ ls -A many | wc -l; tr -d '\0' < many/n300.dat; echo
  300
  n300.dat

Without --loose, an archive is no result.

  $ gtamap convert assets/models/gta3.img -o out/
  assets/models/gta3.img: error: gtamap changes no archive; add --loose to write its entries as files, or add its map to port it [usage]
  gtamap: 1 error
  [2]
  $ gtamap convert assets/models/gta3.img --only crane -o out/
  gtamap: error: --only needs a map, or --loose to pick files out of an archive [usage]
  gtamap: 1 error
  [2]
  $ cp mod1.dir alone.dir; gtamap convert alone.dir --loose -o out/
  alone.dir: error: this is only an archive's directory; its .img must lie beside it [bad-binary]
  gtamap: 1 error
  [1]
