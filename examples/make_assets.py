#!/usr/bin/env python3
"""Write small models, textures and collision for the example harbour.

    make_assets.py FOLDER [--game iii|vc|sa] [--maps FOLDER]

Every model that an IDE below the maps folder defines is built from a few boxes. They go into FOLDER/models/gta3.img,
which each game loads unasked. III finds no collision in an archive, so it gets models/coll/harbour.col instead, for a
COLFILE line. The same input always gives the same bytes.

The builders can be imported, to make other fixtures. They share no code with gtamap.
"""

import argparse
import math
import struct
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

Vector = tuple[float, float, float]
Colour = tuple[int, int, int]

STAMPS = {"iii": 0x0800FFFF, "vc": 0x1003FFFF, "sa": 0x1803FFFF}
SECTOR = 2048
LOD_DISTANCE = 300
TEXTURE_SIDE = 16
SMOOTH_AND_REPEATING = 0x1102

# A material's colour, and its collision surface in III and VC, and in SA.
MATERIALS: dict[str, tuple[Colour, int, int]] = {
    "concrete": ((150, 150, 145), 5, 4),
    "planks": ((140, 100, 60), 22, 43),
    "rock": ((105, 100, 95), 26, 18),
    "brick": ((160, 80, 60), 0, 0),
    "steel": ((70, 90, 120), 11, 51),
    "paint": ((235, 235, 225), 0, 0),
    "rust": ((190, 70, 40), 27, 58),
    "leaves": ((70, 130, 60), 0, 0),
    "glow": ((255, 240, 200), 7, 45),
}


@dataclass(frozen=True)
class Box:
    low: Vector
    high: Vector
    material: str


def block(width: float, depth: float, bottom: float, top: float, material: str, x: float = 0) -> Box:
    return Box((x - width / 2, -depth / 2, bottom), (x + width / 2, depth / 2, top), material)


CRATE = [block(1, 1, -0.5, 0.5, "planks")]
SHAPES = {
    "quay01": [block(20, 20, -3, 0.5, "concrete")],
    "pier01": [block(20, 6, 0, 0.5, "planks"), block(1, 5, -4, 0, "planks", -8), block(1, 5, -4, 0, "planks", 8)],
    "breakwater": [block(20, 10, -3, 1.5, "rock"), block(20, 5, 1.5, 3, "concrete")],
    "warehouse": [block(36, 20, 0, 8, "brick"), block(37, 21, 8, 8.5, "steel"), block(30, 6, 8.5, 10, "steel")],
    "lighthouse": [block(6, 6, 0, 3, "concrete"), block(4, 4, 3, 20, "paint"), block(5, 5, 20, 20.5, "rust"),
                   block(0.5, 0.5, 20.5, 23, "steel"), block(4, 4, 23, 23.5, "rust")],
    "crane": [block(4, 4, 0, 2, "concrete"), block(1.5, 1.5, 2, 18, "steel"), block(24, 1, 18, 19, "rust", 7)],
    "container": [block(6, 2.5, -1.25, 1.25, "rust")],
    "trawler": [block(16, 5, -1, 1.5, "steel"), block(4, 3.5, 1.5, 4, "paint", -3),
                block(0.75, 0.75, 4, 5, "rust", -4)],
    "buoy": [block(1.5, 1.5, -0.5, 0.5, "rust"), block(0.25, 0.25, 0.5, 2.5, "paint")],
    "beacon_glow": [block(3, 3, 20.5, 23, "glow")],
    "lamppost1": [block(0.25, 0.25, -3.125, 3, "steel"), block(1.5, 0.25, 3, 3.25, "steel", 0.625)],
    "crate": CRATE,
    "coast_road": [block(30, 28, -7, 0, "rock"), block(30, 10, 0, 0.25, "concrete")],
    "coast_palm": [block(0.75, 0.75, -7.5, 8, "planks"), block(6, 6, 8, 9, "leaves")],
    "townhall": [block(60, 42, -9, -2, "rock"), block(36, 18, -2, 10, "paint"), block(8, 8, 10, 18, "rust")],
}


def chunk(game: str, kind: int, *parts: bytes) -> bytes:
    body = b"".join(parts)
    return struct.pack("<3I", kind, len(body), STAMPS[game]) + body


def bounds(boxes: Sequence[Box]) -> tuple[list[float], list[float], list[float], float]:
    """The lowest corner, the highest, the centre and the radius."""
    low = [min(box.low[axis] for box in boxes) for axis in range(3)]
    high = [max(box.high[axis] for box in boxes) for axis in range(3)]
    return low, high, [(a + b) / 2 for a, b in zip(low, high)], math.dist(low, high) / 2


def sides(box: Box) -> Iterator[tuple[list[list[float]], list[tuple[float, float]], int]]:
    """The corners of each side, counter-clockwise from outside, with their UVs and how bright the side is."""
    for axis in range(3):
        u, v = (axis + 1) % 3, (axis + 2) % 3
        for is_high in (False, True):
            steps = [(0, 0), (1, 0), (1, 1), (0, 1)][::1 if is_high else -1]
            corners = []
            for along_u, along_v in steps:
                ends = {axis: int(is_high), u: along_u, v: along_v}
                corners.append([(box.low, box.high)[ends[k]][k] for k in range(3)])
            brightness = ((170, 200), (150, 220), (90, 255))[axis][is_high]
            yield corners, [(corner[u] / 4, corner[v] / 4) for corner in corners], brightness


def material(game: str, texture: str) -> bytes:
    name = texture.encode().ljust(len(texture) // 4 * 4 + 4, b"\0")
    reference = chunk(game, 6, chunk(game, 1, struct.pack("<I", SMOOTH_AND_REPEATING)), chunk(game, 2, name),
                      chunk(game, 2, bytes(4)), chunk(game, 3))
    return chunk(game, 7, chunk(game, 1, struct.pack("<I4BII3f", 0, 255, 255, 255, 255, 0, 1, 1, 1, 1)), reference,
                 chunk(game, 3))


def geometry(game: str, boxes: Sequence[Box], plugins: bytes = b"") -> bytes:
    """Prelit and textured, with a list of triangles for each material."""
    textures = sorted({box.material for box in boxes})
    meshes: list[list[int]] = [[] for _ in textures]
    positions = colours = uvs = triangles = b""
    count = 0
    for box in boxes:
        slot = textures.index(box.material)
        for corners, places, brightness in sides(box):
            positions += b"".join(struct.pack("<3f", *corner) for corner in corners)
            uvs += b"".join(struct.pack("<2f", *place) for place in places)
            colours += bytes((brightness, brightness, brightness, 255)) * 4
            for a, b, c in ((count, count + 1, count + 2), (count, count + 2, count + 3)):
                triangles += struct.pack("<4H", b, a, slot, c)
                meshes[slot] += (a, b, c)
            count += 4
    _, _, centre, radius = bounds(boxes)
    lighting = struct.pack("<3f", 1, 1, 1) if game == "iii" else b""
    fields = chunk(game, 1, struct.pack("<4I", 0x1002E, count // 2, count, 1), lighting, colours, uvs, triangles,
                   struct.pack("<4f2I", *centre, radius, 1, 0), positions)
    materials = chunk(game, 8, chunk(game, 1, struct.pack("<I", len(textures)), b"\xff" * 4 * len(textures)),
                      *(material(game, texture) for texture in textures))
    drawn = chunk(game, 0x50E, struct.pack("<3I", 0, len(meshes), count // 2 * 3),
                  *(struct.pack(f"<{2 + len(mesh)}I", len(mesh), slot, *mesh) for slot, mesh in enumerate(meshes)))
    return chunk(game, 0x0F, fields, materials, chunk(game, 3, drawn, plugins))


def light_plugin(position: Vector, colour: Colour) -> bytes:
    """One steady light by night, for a geometry of SA."""
    light = struct.pack("<4B4f5B24s24s2B3b2x", *colour, 200, 100, 18, 1, 8, 0, 1, 0, 40, 0x40, b"coronastar",
                        b"shad_exp", 0, 0, 0, 0, 100)
    return chunk("sa", 0x253F2F8, struct.pack("<I3f2I", 1, *position, 0, len(light)), light)


def dff(game: str, meshes: Mapping[str, Sequence[Box]], plugins: bytes = b"") -> bytes:
    """One atomic for each frame name. The plugins go on the first geometry."""
    count = len(meshes)
    frames = (struct.pack("<12fiI", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, parent, 0) for parent in [-1] + [0] * count)
    frame_list = chunk(game, 0x0E, chunk(game, 1, struct.pack("<I", count + 1), *frames), chunk(game, 3),
                       *(chunk(game, 3, chunk(game, 0x253F2FE, name.encode())) for name in meshes))
    geometries = chunk(game, 0x1A, chunk(game, 1, struct.pack("<I", count)),
                       *(geometry(game, boxes, b"" if n else plugins) for n, boxes in enumerate(meshes.values())))
    atomics = (chunk(game, 0x14, chunk(game, 1, struct.pack("<4I", n + 1, n, 5, 0)), chunk(game, 3))
               for n in range(count))
    counts = struct.pack("<I", count) + (b"" if game == "iii" else bytes(8))
    return chunk(game, 0x10, chunk(game, 1, counts), frame_list, geometries, *atomics, chunk(game, 3))


def texture(game: str, name: str, colour: Colour, side: int = TEXTURE_SIDE) -> bytes:
    """Speckled stripes: with a palette for III, and in 32 bits for the others."""
    shades = [bytes(channel * (16 - step) // 16 for channel in colour) for step in range(5)]
    texels = [4 if y % 8 == 0 else zlib.crc32(f"{name} {x} {y}".encode()) % 3
              for y in range(side) for x in range(side)]
    if game == "iii":
        raster, depth, data = 0x2600, 8, bytes(texels)
        palette = b"".join(shade + b"\xff" for shade in shades).ljust(1024, b"\0")
    else:
        raster, depth, data = 0x600, 32, b"".join(shades[texel][::-1] + b"\xff" for texel in texels)
        palette = b""
    platform, d3d_format = (9, 22) if game == "sa" else (8, 0)
    header = struct.pack("<2I32s32s2I2H4B", platform, SMOOTH_AND_REPEATING, name.encode(), b"", raster, d3d_format,
                         side, side, depth, 1, 4, 0)
    return chunk(game, 0x15, chunk(game, 1, header, palette, struct.pack("<I", len(data)), data), chunk(game, 3))


def txd(game: str, colours: Mapping[str, Colour], side: int = TEXTURE_SIDE) -> bytes:
    return chunk(game, 0x16, chunk(game, 1, struct.pack("<2H", len(colours), 2 if game == "sa" else 0)),
                 *(texture(game, name, colour, side) for name, colour in colours.items()), chunk(game, 3))


def col(game: str, name: str, model_id: int, boxes: Sequence[Box], is_solid: bool = True) -> bytes:
    """One entry. If it is not solid it has only the bounds, as that of a LOD has."""
    low, high, centre, radius = bounds(boxes)
    solids = boxes if is_solid else []
    if game == "sa":
        tag = b"COL3"
        body = struct.pack("<10f4H10I", *low, *high, *centre, radius, 0, len(solids), 0, 0, 2 if solids else 0,
                           0, 116 if solids else 0, *[0] * 7)
        body += b"".join(struct.pack("<6f4B", *box.low, *box.high, MATERIALS[box.material][2], 0, 0, 255)
                         for box in solids)
    else:
        tag = b"COLL"
        body = struct.pack("<10f3I", radius, *centre, *low, *high, 0, 0, len(solids))
        body += b"".join(struct.pack("<6f4B", *box.low, *box.high, MATERIALS[box.material][1], 0, 0, 0)
                         for box in solids) + bytes(8)
    return struct.pack("<4sI22sH", tag, 24 + len(body), name.encode(), model_id) + body


def padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % SECTOR)


def write_img(game: str, path: Path, files: Mapping[str, bytes]) -> None:
    """Version 2 for SA; for the others version 1, with its .dir beside it."""
    sector = -(-(8 + 32 * len(files)) // SECTOR) if game == "sa" else 0
    directory = b""
    for name, data in files.items():
        size = len(padded(data)) // SECTOR
        directory += struct.pack("<2I24s", sector, size, name.encode())
        sector += size
    header = padded(b"VER2" + struct.pack("<I", len(files)) + directory) if game == "sa" else b""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header + b"".join(map(padded, files.values())))
    if game != "sa":
        path.with_suffix(".dir").write_bytes(directory)


@dataclass(frozen=True)
class Definition:
    model_id: int
    model: str
    txd: str
    distance: float


def definitions(maps: Path) -> Iterator[Definition]:
    for path in sorted(maps.rglob("*.ide")):
        section = ""
        for line in path.read_text(encoding="latin-1").splitlines():
            words = line.partition("#")[0].replace(",", " ").split()
            if len(words) == 1:
                section = words[0].lower()
            elif words and section in ("objs", "tobj"):
                # A row of SA may lack the count of meshes.
                has_count = len(words) > (7 if section == "tobj" else 5)
                yield Definition(int(words[0]), words[1], words[2], float(words[4 if has_count else 3]))


def shape_of(model: str) -> Sequence[Box]:
    """A LOD is the largest box of the model whose name it shares. A model without a shape is a crate."""
    name = model.lower()
    if not name.startswith("lod"):
        return SHAPES.get(name, CRATE)
    boxes = next((boxes for other, boxes in SHAPES.items() if other[3:] == name[3:]), CRATE)
    return [max(boxes, key=lambda box: math.prod(b - a for a, b in zip(box.low, box.high)))]


def write_assets(game: str, maps: Path, folder: Path, other_entries: Mapping[str, bytes] | None = None) -> None:
    files = dict(other_entries or {})
    dictionaries: dict[str, dict[str, Colour]] = {}
    collision = b""
    for item in definitions(maps):
        boxes = shape_of(item.model)
        files[f"{item.model}.dff"] = dff(game, {item.model if game == "sa" else f"{item.model}_L0": boxes})
        dictionaries.setdefault(item.txd, {}).update({box.material: MATERIALS[box.material][0] for box in boxes})
        collision += col(game, item.model, item.model_id, boxes, is_solid=item.distance <= LOD_DISTANCE)
    files.update({f"{name}.txd": txd(game, colours) for name, colours in dictionaries.items()})
    if game == "iii":
        (folder / "models/coll").mkdir(parents=True, exist_ok=True)
        (folder / "models/coll/harbour.col").write_bytes(collision)
    else:
        files["harbour.col"] = collision
    write_img(game, folder / "models/gta3.img", files)


def main() -> None:
    parser = argparse.ArgumentParser(description="Write models, textures and collision for the example harbour.")
    parser.add_argument("folder", type=Path, help="the root of the map, which gets a models folder")
    parser.add_argument("--game", choices=list(STAMPS), default="vc")
    parser.add_argument("--maps", type=Path, default=Path(__file__).parent / "harbour/data/maps",
                        help="the folder with the IDE files")
    arguments = parser.parse_args()
    if not any(definitions(arguments.maps)):
        parser.error(f"no IDE below {arguments.maps} defines a model")
    write_assets(arguments.game, arguments.maps, arguments.folder)


if __name__ == "__main__":
    main()
