Output harms no folder. `port` shows only the errors, and `files` lists a folder.

  $ port() { gtamap port farm --from sa --to sa --target game "$@" 2>&1 | grep ': error: '; return "${PIPESTATUS[0]}"; }
  $ files() { (cd "$1" && find . -type f | cut -c3- | LC_ALL=C sort | xargs); }
  $ rows() { printf '%s\n' "$@" end; }
  $ physics() { printf '%s, 30, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, none\n' "$@"; echo '*'; }
  $ mkdir -p game/data game/modloader farm/data
  $ printf 'IDE data\\town.ide\nIPL data\\town.ipl\nIPL data\\bins.ipl\n' > game/data/gta.dat
  $ rows objs '700, bench, town, 100, 0' '701, bin, town, 100, 0' > game/data/town.ide
  $ rows inst '700, bench, 0, 10, 0, 5, 0, 0, 0, 1, -1' '700, bench, 0, 900, 0, 5, 0, 0, 0, 1, -1' > game/data/town.ipl
  $ rows inst '701, bin, 0, 500, 0, 5, 0, 0, 0, 1, -1' > game/data/bins.ipl
  $ physics bench > game/data/object.dat
  $ rows objs '5000, barn, farm, 100, 0' > farm/data/farm.ide
  $ rows inst '5000, barn, 0, 2000, 0, 5, 0, 0, 0, 1, -1' > farm/data/farm.ipl
  $ physics barn > farm/data/object.dat
  $ python3 examples/make_assets.py farm --game sa --maps farm/data

A game keeps its own files, and a refused run adds none.

  $ cp -R game before
  $ gtamap convert farm --from sa --move 1,0,0 -o game/
  game/data/object.dat: error: the output would replace this file, which gtamap did not write; choose another -o, or add --force [foreign-file]
  gtamap: 1 error
  [2]
  $ diff -r before game

So does somebody's mod, wherever it lies, until --force.

  $ mkdir mine; echo 'IDE data\kiosk.ide' > mine/load.txt
  $ port -o mine/
  mine/load.txt: error: the output would replace this file, which gtamap did not write; choose another -o, or add --force [foreign-file]
  [2]
  $ files mine
  load.txt
  $ port --force -o mine/

A second port needs no --force. It removes what is left of the first, and nothing of the user's.

  $ port --loose -o game/modloader/farm/
  $ echo mine > game/modloader/farm/readme.txt
  $ files game/modloader/farm
  .gtamap assets.csv data/farm.ide data/farm.ipl data/object.dat ids.csv limits.ini load.txt models/sa_farm/barn.dff models/sa_farm/farm.txd models/sa_farm/sa_farm.col readme.txt
  $ port -o game/modloader/farm/
  $ files game/modloader/farm
  .gtamap assets.csv data/farm.ide data/farm.ipl data/object.dat ids.csv limits.ini load.txt models/sa_farm.img readme.txt
  $ grep barn game/modloader/farm/ids.csv
  5000,5000,barn,barn,farm,farm

A file that was edited since is neither replaced nor removed.

  $ echo '# mine' >> game/modloader/farm/data/farm.ide
  $ port -o game/modloader/farm/
  game/modloader/farm/data/farm.ide: error: the output would replace this file, which has changed since gtamap wrote it; choose another -o, or add --force [foreign-file]
  [2]
  $ rm -r game/modloader/farm

A folder from release 1.1.0 has no list, and is known by its load.txt and tables.

  $ port --loose -o earlier/; rm earlier/.gtamap; echo mine > earlier/readme.txt
  $ port -o earlier/
  $ files earlier
  .gtamap assets.csv data/farm.ide data/farm.ipl data/object.dat ids.csv limits.ini load.txt models/sa_farm.img readme.txt

A list that came with another's mod removes nothing outside the folder.

  $ touch precious; echo 'port 0 00000000 ../precious' >> earlier/.gtamap
  $ port --force -o earlier/; ls precious
  precious

A mod is whole, or is not written.

  $ port --changed-only -o out/
  gtamap: error: a mod needs all of its files, so --changed-only cannot be used for one [usage]
  [2]
  $ port --to binary -o out/
  farm/data/farm.ipl: error: the game reads the file of an IPL line as text, so a mod cannot have it as a binary IPL; leave out --to binary [usage]
  [2]
  $ port -o game/modloader/
  game/modloader/: error: Mod Loader reads only the folders in modloader; name one there, such as modloader/mymod/ [usage]
  [2]
  $ port -o game/modloader/.hidden/
  game/modloader/.hidden/: error: Mod Loader skips a folder whose name starts with a dot; choose another name [usage]
  [2]
  $ gtamap convert farm/models/gta3.img --loose --move 1,0,0 -o out/
  gtamap: error: --move needs a map, and the input has only models, textures or collision; add their IDE and IPL, or convert the files alone without it [usage]
  gtamap: 1 error
  [2]
  $ ls -A game/modloader; test ! -e out

--drop writes the file that it empties. A cut does not, and with a target its files get names of their own.

  $ gtamap convert game/data/gta.dat --drop bin --changed-only -o dropped/ 2> /dev/null; cat dropped/data/bins.ipl
  inst
  end
  $ gtamap convert game/data/gta.dat --area 0,-5,50,50 -o block/
  gtamap: warning: as a mod, the cut's town.ide and 2 more would replace the game's whole file of that name; --target gives them names of their own [cut-replaces]
  gtamap: 1 warning
  $ files block
  .gtamap data/object.dat data/town.ide data/town.ipl ids.csv load.txt
  $ gtamap convert game/data/gta.dat --area 0,-5,50,50 --target game -o apart/ 2> /dev/null; files apart
  .gtamap assets.csv data/object.dat data/sa_town.ide data/sa_town.ipl ids.csv load.txt
