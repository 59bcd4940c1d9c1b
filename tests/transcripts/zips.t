A zip gives the port that its folder gives: as the input, in --with and in --target.

  $ pack() { python3 fixtures/archives.py "$@"; }
  $ python3 examples/make_assets.py assets
  $ pack zip harbour.zip examples/harbour 'Harbour v2/'; pack zip assets.zip assets; pack zip mainland.ZIP examples/mainland
  $ gtamap port examples/harbour --with assets --to sa --target examples/mainland -o plain/harbour/ 2> /dev/null
  $ gtamap port harbour.zip --with assets.zip --to sa --target mainland.ZIP -o packed/harbour/ 2> /dev/null
  $ diff -r -x '.gtamap*' -x assets.csv plain packed

A path may lead into a zip.

  $ gtamap convert 'harbour.zip/Harbour v2/data/maps/harbour/harbour.ide' --from vc | cmp - examples/harbour/data/maps/harbour/harbour.ide
  $ gtamap convert assets.zip/models/gta3.img --loose --only crane.dff -o crane.dff
  $ gtamap convert mainland.ZIP/data/none.ipl
  mainland.ZIP/data/none.ipl: error: cannot read it: No such file or directory [read-failed]
  gtamap: 1 error
  [4]

An export may be zipped, and a workbook is no folder under any name.

  $ gtamap convert examples/mainland --to csv -o tables/; pack zip tables.zip tables tables/
  $ gtamap convert tables.zip -o back/ && diff -r back/data/maps examples/mainland/data/maps
  $ gtamap convert examples/mainland -o map.xlsx; gtamap convert - -o again/ < map.xlsx && diff -r again back

The zip is an input, so no output replaces it.

  $ gtamap convert mainland.ZIP --to json -o mainland.ZIP
  mainland.ZIP: error: the output would replace this input; choose another -o, or add --force [input-replaced]
  gtamap: 1 error
  [2]

What gtamap cannot open is named for what it is.

  $ printf 'Rar!\032\007\001\000' > mod.zip; gtamap check mod.zip
  mod.zip: error: this is a RAR archive, and gtamap opens only zips; unpack it, and name the folder [not-map-data]
  gtamap: 1 error
  [1]
  $ printf '7z\274\257\047\034' > mod.7z; gtamap check examples/mainland --with mod.7z
  mod.7z: error: this is a 7z archive, and gtamap opens only zips; unpack it, and name the folder [not-map-data]
  gtamap: 1 error
  [1]
  $ gtamap check - < mod.7z
  stdin: error: this is a 7z archive, and gtamap opens only zips; unpack it, and name the folder [not-map-data]
  gtamap: 1 error
  [1]
  $ echo '<html>Not found</html>' > mod.zip; gtamap check mod.zip
  mod.zip: error: the zip is damaged or has been cut short, or it is none; download it again [bad-zip]
  gtamap: 1 error
  [1]
  $ mkdir download; cp mod.7z download; pack zip download.zip download; gtamap check download.zip
  download.zip: error: the folder holds no .ide, .ipl, .zon, .opl, .wpl or object.dat, and no export; unpack mod.7z first [not-map-data]
  gtamap: 1 error
  [1]
