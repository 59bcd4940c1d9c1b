Ports with models, textures and collision. `make` runs Python with the example's builders, and `inside` describes an entry.

  $ port() { gtamap port "$@" 2>&1 | grep -E ': (error|warning|loss|guess): |Verdict'; return "${PIPESTATUS[0]}"; }
  $ rows() { printf '%s\n' "$@" end; }
  $ make() { PYTHONPATH=examples python3 -Bc "from make_assets import *
  > def put(path, data): Path(path).parent.mkdir(parents=True, exist_ok=True); Path(path).write_bytes(data)
  > def box(texture): return [block(2, 2, 0, 3, texture)]
  > $1"; }
  $ inside() { gtamap info "$@" | tail -n +3; }
  $ for game in iii vc sa; do mkdir -p $game/data; echo 'IDE data\base.ide' > $game/data/level.dat
  >   rows objs '700, post, street, 1, 100, 0' > $game/data/base.ide; done
  $ to() { echo --to "$1" --target "$1/data/level.dat"; }

From Vice City: a damaged mesh, a level of detail, a light, a name that clashes, and a model without collision.

  $ mkdir mod; { rows objs '900, post, street, 2, 80, 80, 0' '901, hut, huts, 2, 40, 120, 0' '902, bare, huts, 1, 50, 0'
  >   rows 2dfx '900, 0, 0, 3, 255, 200, 100, 200, 0, "coronastar", "shad_exp", 100, 12, 1.5, 8, 40, 1, 1, 0, 0'; } > mod/a.ide
  $ rows inst '900, post, 0, 1, 2, 3, 1, 1, 1, 0, 0, 0, 1' '901, hut, 0, 9, 2, 3, 1, 1, 1, 0, 0, 0, 1' > mod/a.ipl
  $ wood=$(make 'print(sorted(MATERIALS)[0])'); stone=$(make 'print(sorted(MATERIALS)[1])')
  $ make "put('mod/post.dff', dff('vc', {'post_L0': box('$wood'), 'post_L1': box('$wood')}))
  > put('mod/hut.dff', dff('vc', {'hut_L1': box('$wood'), 'hut_L0': box('$wood') + box('$stone')}))
  > put('mod/bare.dff', dff('vc', {'bare': box('$wood')}))
  > put('mod/street.txd', txd('vc', {'$wood': (9, 9, 9)})); put('mod/huts.txd', txd('vc', {'$wood': (200, 9, 9)}))
  > put('mod/a.col', col('vc', 'post', 900, box('$wood')) + col('vc', 'hut', 901, box('$wood')))"
  $ port mod --from vc $(to sa) -o packed/; tail -n +3 packed/load.txt; cat packed/data/maps/a.ide; inside packed/models/*.img
  mod/a.ide:3: loss: hut (1 placement): its simpler meshes are left out: the full one is drawn at any distance [asset-changed]
  mod/a.ide:3: loss: hut (1 placement): it is drawn without the texture concrete, which huts.txd lacks [texture-missing]
  gtamap: loss: the radar does not show the map on radar66.txd: the target lacks the tile to paint on, which is in its models/gta3.img [radar-dropped]
  mod/a.ide:4: guess: bare (0 placements): no collision file has it, so its bounds are taken from its vertices, and nothing collides with it [bounds-guessed]
    Verdict     It loads as it is.
  IMG models\vc_mod.img
  IDE data\maps\a.ide
  IPL data\maps\a.ipl
  objs
  900, vc_post, vc_street, 80, 4096
  901, hut, huts, 120, 0
  902, bare, huts, 50, 0
  end
  2dfx
  end
  packed/models/vc_mod.img: archive, models 3, TXDs 2, collision files 1
    vc_street.txd, bytes 2048
    vc_post.dff, bytes 4096
    huts.txd, bytes 2048
    hut.dff, bytes 4096
    bare.dff, bytes 2048
    vc_mod.col, bytes 2048
  $ port mod --from vc $(to sa) --loose -o loose/ > /dev/null; tail -n +3 loose/load.txt; inside loose/models/vc_mod/*post*
  IDE data\maps\a.ide
  IPL data\maps\a.ipl
  loose/models/vc_mod/vc_post.dff: model, version 3.6.0.3, frames 3, textures brick
    vc_post, vertices 24, faces 12, materials 1, effects 1
    vc_post_dam, vertices 24, faces 12, materials 1, effects 0
  $ gtamap check packed/load.txt --with sa/data/level.dat 2>&1 | grep -v 'note\|^ '
  No errors in 2 files of sa.
  packed/data/maps/a.ide:3: warning: hut.dff uses the texture concrete, which huts.txd lacks [texture-missing]

Back again, the effect is a row, and the collision has its own line.

  $ port packed/load.txt --from sa $(to iii) -o back/; tail -n +3 back/load.txt; cat back/data/maps/a.ide; ls back/models
  packed/data/maps/a.ide:2: loss: vc_post (1 placement): it loses its night colours, which GTA III cannot show [asset-changed] (and 2 more)
  packed/data/maps/a.ide:3: loss: hut (1 placement): it is drawn without the texture concrete, which huts.txd lacks [texture-missing]
  gtamap: loss: the radar does not show the map on radar28.txd: the target lacks the tile to paint on, which is in its models/gta3.img [radar-dropped]
    Verdict     It loads as it is.
  CDIMAGE models\sa_packed.img
  IDE data\maps\a.ide
  COLFILE 0 models\coll\sa_packed.col
  IPL data\maps\a.ipl
  objs
  900, vc_post, vc_street, 2, 80, 80, 0
  901, hut, huts, 1, 120, 0
  902, bare, huts, 1, 50, 0
  end
  2dfx
  900, 0, 0, 3, 255, 200, 100, 200, 0, "coronastar", "shad_exp", 100, 12, 1.5, 8, 40, 1, 1, 0, 0
  end
  coll
  sa_packed.dir
  sa_packed.img

Where the target has no slot for each, dictionaries merge, and a texture whose name is taken gets another.

  $ port mod --from vc $(to vc) --limit txds=11 --loose -o merged/ | grep -v 'guess\|loss'; cut -d, -f3- merged/ids.csv
    Verdict     It loads within the raised limits that you gave.
  model,new_model,txd,new_txd
  post,vc_post,street,vc_street
  hut,hut,huts,vc_street
  bare,bare,huts,vc_street
  $ inside merged/models/vc_mod/*.{dff,txd} | grep -v 'vertices'
  merged/models/vc_mod/bare.dff: model, version 3.4.0.3, frames 1, textures brick_2

  merged/models/vc_mod/hut.dff: model, version 3.4.0.3, frames 3, textures brick_2 concrete

  merged/models/vc_mod/vc_post.dff: model, version 3.4.0.3, frames 3, textures brick

  merged/models/vc_mod/vc_street.txd: TXD, version 3.4.0.3
    brick, width 16, height 16, format 888, levels 1, direct3d 8
    brick_2, width 16, height 16, format 888, levels 1, direct3d 8

A parent's textures join the child's dictionary where the game has no parents, and stay where it has.

  $ mkdir family; { rows objs '900, hut, child, 80, 0'; rows txdp 'child, parent'; } > family/a.ide
  $ make "put('family/hut.dff', dff('sa', {'hut': box('$wood') + box('$stone')})); put('family/a.col', col('sa', 'hut', 900, box('$wood')))
  > put('family/child.txd', txd('sa', {'$wood': (1, 1, 1)})); put('family/parent.txd', txd('sa', {'$stone': (2, 2, 2), 'unused': (3, 3, 3)}))"
  $ port family --from sa $(to vc) --loose -o flat/; inside flat/models/sa_family/*.txd
    Verdict     It loads as it is.
  flat/models/sa_family/child.txd: TXD, version 3.4.0.3
    brick, width 16, height 16, format 888, levels 1, direct3d 8
    concrete, width 16, height 16, format 888, levels 1, direct3d 8
  $ port family --from sa $(to sa) --loose -o kept/; ls kept/models/sa_family; grep -A1 txdp kept/data/maps/a.ide
    Verdict     It loads as it is.
  child.txd
  hut.dff
  parent.txd
  sa_family.col
  txdp
  child, parent

A damaged or missing file costs only its own model, or only the textures or the collision.

  $ cp -r mod broken; truncate -s 100 broken/post.dff broken/huts.txd; truncate -s -20 broken/a.col; rm broken/bare.dff
  $ gtamap port broken --from vc $(to sa) -o rest/ --report report.json 2> /dev/null
  $ python3 -c 'import json
  > for item in json.load(open("report.json"))["diagnostics"]: item["severity"] == "loss" and print(item["code"], item["message"])'
  model-dropped post (1 placement): it is left out, because broken/post.dff is unusable: it is cut short, or a count or size in it is wrong
  asset-changed hut (1 placement): its simpler meshes are left out: the full one is drawn at any distance
  collision-lost hut (1 placement): nothing collides with it, because its entry in broken/a.col is unusable: it runs past the end of the file
  model-dropped bare (0 placements): bare.dff is in none of the given archives and folders, so it is left out
  asset-changed its textures are left out: it is cut short, or a count or size in it is wrong
  texture-missing hut (1 placement): it is drawn without brick and 1 more of its textures, because huts.txd is missing or unusable
  $ grep -h '^9' rest/data/maps/*
  901, hut, huts, 120, 0
  901, hut, 0, 9, 2, -3, 0, 0, 0, 1, -1
  $ port broken --from vc $(to sa) --strict -o strict/ > /dev/null; echo $?; test ! -e strict
  3

Without any file it is a mistake, unless only the text is wanted.

  $ port mod/a.ide --from vc $(to sa) -o none/
  gtamap: error: no file of the map's 3 models was found; add their archive or folder with --with, or port only the text with --no-assets [unloadable]
    Verdict     It needs work, and is not written: the error says what to do.
  [1]

A mod is a folder even if its map is one file, and an export says that it has no assets.

  $ gtamap convert mod/a.ide --with mod --from vc --assets --to sa -o one 2> /dev/null; ls one/models
  vc_a.img
  $ gtamap convert mod/a.ide --with mod --from vc --assets --to sa -o one.json 2>&1 | grep option-unused
  gtamap: note: json does not hold the models, textures and collision [option-unused]

A check opens the files, also where a mod only replaces one of the game's.

  $ gtamap check mod/post.dff --from iii 2>&1 | grep error:
  mod/post.dff: error: iii cannot load this model: it is in version 3.4.0.3 of RenderWare [bad-asset]
  $ gtamap check family --from sa 2> /dev/null
  No errors in 1 file of sa.
  $ make "put('family/hut.dff', dff('sa', {'hut': box('$wood'), 'hut_dam': box('$stone')})); put('family/child.txd', txd('sa', {}))"
  $ gtamap check family --from sa 2>&1 | grep 'error\|warning'
  family/a.ide:2: error: hut.dff has the damaged mesh hut_dam, which stops the game unless this is an objs row with IS_DAMAGABLE [bad-asset]
  family/a.ide:2: warning: hut.dff uses the texture brick, which child.txd lacks [texture-missing]
  gtamap: 1 error, 1 warning, 1 note
  $ make "put('skin/street.txd', txd('sa', {}))"; gtamap check skin/street.txd --with vc/data/base.ide --with mod/post.dff --from vc 2>&1 | grep error:
  skin/street.txd: error: vc cannot load this TXD: it has RenderWare version 3.6.0.3 [bad-asset]
  $ gtamap check family --from sa --no-assets 2> /dev/null
  No errors in 1 file of sa.
  $ gtamap check family/a.col family/parent.txd --from vc 2>&1 | grep error:
  family/parent.txd: error: vc cannot load this TXD: it has RenderWare version 3.6.0.3 [bad-asset]
  family/a.col:1: error: vc cannot load the collision of hut: it is in version 3 of the format [bad-asset]

One file by itself comes back as it is, or crosses, or is refused.

  $ for file in post.dff huts.txd a.col; do gtamap convert mod/$file -o same-$file; cmp mod/$file same-$file; done
  $ gtamap convert mod/post.dff --from vc --to sa -o post.dff; inside post.dff
  mod/post.dff: loss: its simpler meshes are left out: the full one is drawn at any distance [asset-changed]
  gtamap: 1 loss
  post.dff: model, version 3.6.0.3, frames 1, textures brick
    post, vertices 24, faces 12, materials 1, effects 0
  $ gtamap convert mod/a.col --from vc --to sa -o a.col; gtamap info a.col --to json | tail -n 7
    },
    "assets": [
      {"path": "a.col", "kind": "collision", "entries": [
        {"name": "post", "version": 3, "spheres": 0, "boxes": 1, "faces": 0, "bytes": 148},
        {"name": "hut", "version": 3, "spheres": 0, "boxes": 1, "faces": 0, "bytes": 148}]}
    ]
  }
  $ gtamap convert broken/post.dff --from vc --to sa -o no.dff; echo $?; test ! -e no.dff
  broken/post.dff: error: it is cut short, or a count or size in it is wrong [bad-asset]
  gtamap: 1 error
  1
  $ gtamap convert mod/post.dff -o post.txd
  post.txd: error: the result is a .dff file, which this name does not say [usage]
  gtamap: 1 error
  [2]
