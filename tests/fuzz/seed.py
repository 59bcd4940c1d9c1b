"""Writes each fuzzer's first inputs below the folder that is named, from the project's own maps."""

import io
import json
import os
import struct
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from seed_world import seeds_of_world

# In the order of the bytes that choose them in the fuzz targets.
GAMES = ["iii", "vc", "sa", "lcs", "iv"]
KINDS = [".ide", ".ipl", ".zon", ".opl", "object.dat"]
SECTOR = 2048

Seeds = Iterator[tuple[str, bytes]]


def convert(*arguments: object) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([os.environ["GTAMAP"], "convert", *map(str, arguments)], capture_output=True, check=False)


def games(game: str, salt: int) -> bytes:
    """The two bytes that choose the game and the port."""
    return bytes([GAMES.index(game), salt % (len(GAMES) + 1)])


def best_games(path: Path) -> list[str]:
    """The games that read the file with the fewest complaints."""
    complaints = {game: convert(path, "--from", game).stderr.count(b"\n") for game in GAMES}
    return [game for game in GAMES if complaints[game] == min(complaints.values())]


def seeds_of_map(path: Path, kind: int) -> Seeds:
    text = path.read_bytes()
    for game in best_games(path):
        choice = games(game, len(text) + GAMES.index(game))
        yield "text", bytes([kind]) + choice + text
        for options in ("", "--no-source --euler"):
            yield "json", choice + convert(path, "--from", game, "--to", "json", *options.split()).stdout
        with tempfile.TemporaryDirectory() as folder:
            style = "semicolon" if game == "vc" else "comma"
            convert(path, "--from", game, "--to", "csv", "--csv-style", style, "-o", f"{folder}/")
            for table in Path(folder).glob("*.csv"):
                yield "csv", choice + table.read_bytes()


def unpacked(book: bytes) -> bytes:
    """Without the parts that are never read, which leaves room to change the others."""
    with zipfile.ZipFile(io.BytesIO(book)) as packed:
        return b"".join(name.encode() + b"\0" + packed.read(name) + b"\0" for name in packed.namelist()
                        if not any(word in name for word in ("comments", "drawings", "worksheets/_rels", "[")))


def seeds_of_workbook(path: Path) -> Seeds:
    for options in ("", "--no-source"):
        book = convert(path, "--from", "sa", "--to", "xlsx", *options.split()).stdout
        for content in (book, unpacked(book)):
            yield "xlsx", games("sa", len(book)) + content


def seeds_of_small_workbooks() -> Seeds:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (("a.ipl", "inst\n700, hut, 0, 1.5, 2, 3, 0, 0, 0, 1, 0\nend\n"),
                           ("a.ide", "objs\n700, hut, huts, 100, 4\nend\n")):
            Path(folder, name).write_text(text)
            yield from seeds_of_workbook(Path(folder, name))
        for port, row in enumerate(("700,rich:h|ut,=1+1:2,2.5,inline:3", "700,hut,date:5,bool:1,error:#REF!")):
            subprocess.run([sys.executable, "tests/fixtures/workbooks.py", "new", f"{folder}/a.xlsx"], check=True,
                           input=f"[lamps]\nid,model,x,y,z\n{row}\n".encode())
            yield "xlsx", games("sa", port) + unpacked(Path(folder, "a.xlsx").read_bytes())


def seeds_with_lods() -> Seeds:
    """Only JSON holds definitions and placements together, which pairing LODs needs."""
    models = {"700, bighut": 100, "701, LODhut": 900}
    with tempfile.TemporaryDirectory() as folder:
        definitions = "".join(f"{model}, huts, 1, {distance}, 0\n" for model, distance in models.items())
        placements = "".join(f"{model}, 0, {x}, 2, 3, 1, 1, 1, 0, 0, 0, 1\n" for model in models for x in (1, 9, 70))
        Path(folder, "a.ide").write_text(f"objs\n{definitions}end\n")
        Path(folder, "a.ipl").write_text(f"inst\n{placements}end\n")
        for game in ("vc", "sa"):
            document = convert(folder, "--from", "vc", "--to", game, "--to", "json", "--no-source").stdout
            for port in range(len(GAMES)):
                yield "json", games(game, port) + document


def binary_ipl() -> bytes:
    placements = b"".join(struct.pack("<7f3i", 1.5, -2, 3, 0, 0, 0, 1, 700, 256, lod) for lod in (0, -1))
    car = struct.pack("<4f8i", 1, 2, 3, 0.5, 400, -1, -1, 0, 0, 0, 0, 0)
    header = struct.pack("<4s18I", b"bnry", 2, 0, 0, 0, 1, 0, 76, *[0] * 7, 76 + len(placements), 0, 0, 0)
    return header + placements + car


def collision(tag: bytes) -> bytes:
    bounds = struct.pack("<10f", -1, -2, -3, 1, 2, 3, 0, 0, 0, 4)
    return b"".join(struct.pack("<4sI22sH", tag, 24 + len(bounds), name, 0) + bounds for name in (b"hut", b"shed"))


def archive(header: bytes) -> bytes:
    entries = [(1, b"a_stream0.ipl"), (2, b"a.col"), (2, b"hut.dff"), (2, b"huts.txd")]
    directory = header + b"".join(struct.pack("<II24s", sector, 1, name) for sector, name in entries)
    return b"".join(part.ljust(SECTOR, b"\0") for part in (directory, binary_ipl(), collision(b"COL3")))


def fastman92_archive() -> bytes:
    directory = struct.pack("<4sI12s2I8x", b"VERF", 1, b"fastman92", 1, 2) + b"".join(
        struct.pack("<I4HI40s8x", 1, 1, 0, 1, 0, flags, name) for flags, name in ((0, b"a.col"), (1, b"hut.dff")))
    return directory.ljust(SECTOR, b"\0") + collision(b"COL3")


def seeds_of_zips() -> Seeds:
    files = {"mod/load.txt": b"IMG models\\a.img\nIPL data\\a.ipl\n", "mod/empty.ide": b"",
             "mod/a.ipl": b"inst\n700, hut, 0, 1, 2, 3, 0, 0, 0, 1, -1, 7\nend\n",
             "mod/a.img": archive(struct.pack("<4sI", b"VER2", 4)), "mod/log.bin": bytes(700_000)}
    for method, count in ((zipfile.ZIP_STORED, 3), (zipfile.ZIP_DEFLATED, 5)):
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w", method) as packed:
            for name, data in list(files.items())[:count]:
                with packed.open(name, "w", force_zip64=not data) as entry:
                    entry.write(data)
        yield "zip", content.getvalue()
    yield "text", bytes([KINDS.index(".ipl")]) + games("sa", 1) + files["mod/a.ipl"]


def seeds_of_assets() -> Seeds:
    """The entries of the harbour's archive, and its collision, as each game has them."""
    readers = {"dff": "dff", "txd": "txd", "col": "collision"}
    for game in GAMES[:3]:
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.executable, "examples/make_assets.py", folder, "--game", game], check=True)
            data = Path(folder, "models/gta3.img").read_bytes()
            directory = (data[8:8 + 32 * int.from_bytes(data[4:8], "little")] if data.startswith(b"VER2")
                         else Path(folder, "models/gta3.dir").read_bytes())
            for sector, sectors, name in struct.iter_unpack("<IH2x24s", directory):
                yield readers[name.rstrip(b"\0").decode()[-3:]], data[sector * SECTOR:(sector + sectors) * SECTOR]
            for path in Path(folder).rglob("*.col"):
                yield "collision", path.read_bytes()


def seeds_of_installs() -> Seeds:
    """In the order of the files in fuzz_install.c."""
    level = "IMG models\\a.img\nIDE data\\maps\\town.ide\nCOLFILE 0 models\\a.col\nIPL data\\maps\\town.ipl\n"
    profiles = ("[Folder.Config]\nProfile = Mine\n[Profiles.Mine.Config]\nParents = Default\nExcludeAllMods = true\n"
                "[Profiles.Mine.IncludeMods]\nhu*\n[Profiles.Default.IgnoreFiles]\n*.txt\n"
                "[Profiles.Default.Priority]\nsheds = 70 ; wins\n")
    texts = [level, profiles, "Add this:\nIPL data\\maps\\huts.ipl\n", level, "[SALIMITS]\nBuildings = 20000\n",
             "[gtamap]\nobjs = unlimited\nworld = 12000\n",
             '<meta><map src="a.map" dimension="7"/><script src="a.lua"/></meta>']
    for file, text in enumerate(texts):
        yield "install", bytes([file]) + text.encode()


def seeds_of_servers() -> Seeds:
    """In the order of the files in fuzz_server.c. The second round of them is ported to MTA."""
    definitions = (b'<d><definition id="hut" zone="a" col="hut" txd="huts,nil" flags="2,50" lodDistance="450"'
                   b' lod="true" lodID="far" timeIn="20" timeOut="6"/><definition id="far" dff="hut"/><override/></d>')
    placements = (b'<map><info offsetX="1"/><building id="hut" posX="1" posY="2" posZ="3" lodParent="far" uniqueID="1"'
                  b' lodUniqueID="2"/><object id="far" posX="1" posY="2" posZ="3" rotX="nan" uniqueID="2"/></map>')
    models = (b'AddSimpleModelTimed(-1, 19379, -1000, "HUT.dff", "a/huts.txd", 20, 6);\n'
              b'AddSimpleModel(2, 19379, -1001, "hut.dff", "huts.txd");\n')
    script = models + b"new world = 3;\nCreateDynamicObject(-1001, 1.0, 2.0, 3.0, 0.0, 0.0, 0.0, world, -1, -1, 90.0);"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.ide").write_text("objs\n700, hut, huts, 100, 0\nend\n")
        Path(folder, "a.ipl").write_text("inst\n700, hut, 0, 1, 2, 3, 0, 0, 0, 1, -1\nend\n")
        subprocess.run([sys.executable, "examples/make_assets.py", folder, "--game", "sa", "--maps", folder],
                       check=True)
        for server in ("mta", "pawn"):
            subprocess.run([os.environ["GTAMAP"], "port", folder, "--from", "sa", "--to", server, "-o",
                            f"{folder}/.{server}/"], capture_output=True, check=True)
        model = Path(folder, ".pawn/models/gtamap/hut.dff").read_bytes()
        files = [b"#offset 1,2,3\r\na\r\nb", definitions, placements, model[model.index(b"COL3"):], model,
                 Path(folder, ".mta/meta.xml").read_bytes(), definitions, placements,
                 Path(folder, ".mta/gtamap/models.img").read_bytes(), models, script, model]
    for file, content in enumerate(files * 2):
        yield "server", bytes([file]) + content


def seeds_of_scenes() -> Seeds:
    """The base of fuzz_glb.c: whole, and in the unpacked form with a parent, a copy and a node without a key."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.ipl").write_text(
            "inst\n700, hut, 0, 1, 2, 3, 0, 0, 0, 1, 1\n701, LODhut, 0, 1, 2, 3, 0, 0, 0, 1, -1\n"
            "702, wall, 0, 4, 5, 6, 0, 0, 0.6, 0.8, 4\n702, wall, 0, 7, 8, 9, 0.03, 0, 0, 1, 4\n"
            "703, LODwall, 0, 4, 5, 6, 0, 0, 0, 1, -1\nend\n")
        glb = convert(folder, "--from", "sa", "--to", "glb").stdout
    end = 20 + int.from_bytes(glb[12:16], "little")
    scene = json.loads(glb[20:end])
    scene["scenes"][0]["nodes"] = [3, 4, 5]
    scene["nodes"] += [{"children": [0, 1], "matrix": [0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 5, 6, 7, 1]},
                       {"name": "hut@a:0.001", "children": [6], "scale": [1, 2, 1]}, {"mesh": 1}, {"mesh": 0}]
    yield "glb", glb
    yield "glb", json.dumps(scene | {"extensionsUsed": ["KHR_materials_unlit"]}).encode() + b"\0" + glb[end + 8:]


def seeds() -> Seeds:
    for path in sorted([*Path("examples").rglob("*"), *Path("tests").rglob("*")]):
        for kind, ending in enumerate(KINDS):
            if path.is_file() and path.name.lower().endswith(ending):
                yield from seeds_of_map(path, kind)
    yield from seeds_with_lods()
    yield from seeds_of_assets()
    yield from seeds_of_installs()
    yield from seeds_of_servers()
    yield from seeds_of_scenes()
    yield from seeds_of_zips()
    yield from seeds_of_world()
    yield "img", fastman92_archive()
    yield from seeds_of_small_workbooks()
    for port, path in enumerate(sorted(Path("examples/multiplayer").iterdir())):
        for reader in ("mta", "pawn"):
            yield reader, games("sa", port) + convert(path, "--to", reader).stdout
        yield "mta" if path.suffix == ".map" else "pawn", games("sa", port) + path.read_bytes()
    for port in range(len(GAMES) + 1):
        yield "binary", games("sa", port) + binary_ipl()
        yield "wpl", games("iv", port) + bytes([1] * 8) + struct.pack("<201f", *range(201))
    yield "binary", games("sa", 0) + binary_ipl().ljust(SECTOR, b"\0")
    for tag in (b"COLL", b"COL2"):
        yield "col", collision(tag)
    for header in (b"", struct.pack("<4sI", b"VER2", 4)):
        yield "img", archive(header)


def main(corpus: Path) -> None:
    for reader, content in seeds():
        (corpus / reader).mkdir(parents=True, exist_ok=True)
        (corpus / reader / f"seed-{zlib.crc32(content):08x}").write_bytes(content)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
