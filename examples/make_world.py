#!/usr/bin/env python3
"""Write whole copies of the two example maps, with all that a game keeps in binary files.

    make_world.py FOLDER

FOLDER/harbour is the Vice City map with its models, its streets, its water and its zone's name. FOLDER/mainland is the
San Andreas install with its sea, a road, its texts and its radar. The same input always gives the same bytes.

The builders can be imported, to make other fixtures. They share no code with gtamap.
"""

import argparse
import itertools
import math
import shutil
import struct
import zlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import make_assets
from make_assets import Colour, Vector, chunk

Box = tuple[int, int, int, int]  # west, south, east, north

EXAMPLES = Path(__file__).resolve().parent
SEA_COLOUR, LAND_COLOUR = (115, 138, 173), (110, 135, 95)
RADAR_SIDES = {"iii": 8, "vc": 8, "sa": 12}
DRY = 0x80
PEDS, CARS, BOATS = range(3)
GROUP_ROWS = 12

BASIN: Box = (944, -1312, 1008, -1280)  # behind a lock, a unit above the sea
STREETS: list[tuple[int, list[Vector]]] = [
    (CARS, [(890, -1178, 7), (890, -1136, 7), (960, -1136, 7), (1036, -1136, 7), (1036, -1130, 7)]),
    (PEDS, [(890, -1196, 7), (940, -1196, 7), (990, -1196, 7), (1040, -1196, 7), (1110, -1196, 7)]),
    (BOATS, [(1020, -1230, 6), (1020, -1270, 6), (1050, -1300, 6), (1075, -1325, 6), (1100, -1340, 6)]),
]
COAST: Box = (860, -1126, 1150, -1000)
COAST_ROAD: list[Vector] = [(x, -1110, 8) for x in range(886, 1127, 60)]


def holds(box: Box, x: float, y: float) -> bool:
    return box[0] <= x < box[2] and box[1] <= y < box[3]


def water_cells(game: str, height_at: Callable[[float, float], float | None]) -> bytes:
    """A waterpro.dat. The function gives None where there is no water."""
    west = -2448 if game == "vc" else -2048
    found = [[height_at(west + 32 * column + 16, -2048 + 32 * row + 16) for row in range(128)] for column in range(128)]
    heights = sorted({height for column in found for height in column if height is not None})
    small = [[DRY if height is None else heights.index(height) for height in column] for column in found]
    large = (next((cell for b in (0, 1) for a in (0, 1) if (cell := small[column + a][row + b]) != DRY), DRY)
             for column in range(0, 128, 2) for row in range(0, 128, 2))
    return (struct.pack(f"<i{len(heights)}f", len(heights), *heights).ljust(964, b"\0") + bytes(large)
            + bytes(itertools.chain(*small)))


def water_row(box: Box, height: float = 0, flags: int = 1) -> str:
    return "".join(f"{x} {y} {height} 0 0 0.199 0.241  " for y in box[1::2] for x in box[::2]) + f"{flags}\n"


def sea_around(land: Box) -> str:
    """A water.dat."""
    west, south, east, north = land
    return "processed\n" + "".join(map(water_row, [(-3000, -3000, 3000, south), (-3000, south, west, north),
                                                   (east, south, 3000, north), (-3000, north, 3000, 3000)]))


def gxt(game: str, texts: Mapping[str, str]) -> bytes:
    def part(tag: bytes, data: bytes) -> bytes:
        return tag + struct.pack("<I", len(data)) + data

    def stored(key: str) -> bytes:
        return struct.pack(">I", zlib.crc32(key.encode()) ^ 0xFFFFFFFF) if game == "sa" else key.encode()

    keys = data = b""
    for key in sorted(texts, key=stored):
        keys += struct.pack("<I", len(data)) + (stored(key)[::-1] if game == "sa" else stored(key).ljust(8, b"\0"))
        data += f"{texts[key]}\0".encode("latin-1" if game == "sa" else "utf-16-le")
    start = struct.pack("<2H", 4, 8) if game == "sa" else b""
    tables = part(b"TABL", struct.pack("<8sI", b"MAIN", len(start) + 20)) if game != "iii" else b""
    return start + tables + part(b"TKEY", keys) + part(b"TDAT", data)


def path_group(kind: int, points: Sequence[Vector]) -> str:
    """Vice City's rows for a path through up to 12 points, whose first and last join other groups."""
    inner, ends = points[1:-1], {0: points[0], len(points) - 3: points[-1]}
    rows = [(2, number - 1, point) for number, point in enumerate(inner)] + [(1, *end) for end in ends.items()]
    rows += [(0, -1, (0, 0, 0))] * (GROUP_ROWS - len(rows))
    return f"{kind}, -1\n" + "".join(
        f"\t{role}, {link}, 0, {x * 16:g}, {y * 16:g}, {z * 16:g}, {2 if kind == PEDS else 0}, 1, 1, 0, 0, 1\n"
        for role, link, (x, y, z) in rows)


def nodes_file(square: int, road: Sequence[Vector] = ()) -> bytes:
    """A square of San Andreas with one road from west to east, or with nothing."""
    count = len(road)
    links = [(node, other) for node in range(count) for other in (node - 1, node + 1) if 0 <= other < count]
    spare = 192 if links else 0
    data = struct.pack("<5I", count, count, 0, max(0, count - 1), len(links))
    for number, point in enumerate(road):
        flags = 0xF1010 | (number > 0) + (number < count - 1)
        data += struct.pack("<8x4h3H2BI", *(round(8 * value) for value in point), 32766, max(0, 2 * number - 1), square,
                            number, 0, 1, flags)
    for number, (a, b) in enumerate(zip(road, road[1:])):
        data += struct.pack("<2h2H2b2BH", round(4 * (a[0] + b[0])), round(8 * a[1]), square, number, -100, 0, 0, 9, 0)
    return (data + b"".join(struct.pack("<2H", square, other) for _, other in links) + b"\xff\xff\0\0" * spare
            + b"".join(struct.pack("<H", 1024 * square + min(link)) for link in links)
            + bytes(min(255, int(math.dist(road[a], road[b]))) for a, b in links) + bytes(2 * spare + len(links)))


def square_of(point: Vector) -> int:
    return int((point[0] + 3000) // 750 + 8 * ((point[1] + 3000) // 750))


def radar(game: str, colour_at: Callable[[float, float], Colour], texels: int = 32) -> dict[str, bytes]:
    side, tiles = RADAR_SIDES[game], {}
    for number in range(side * side):
        west, north = 500 * (number % side - side / 2), 500 * (side / 2 - number // side)
        steps = [500 * (step + 0.5) / texels for step in range(texels)]
        data = b"".join(bytes(colour_at(west + x, north - y)[::-1]) + b"\xff" for y in steps for x in steps)
        platform, d3d_format = (9, 22) if game == "sa" else (8, 0)
        header = struct.pack("<2I32s32s2I2H4BI", platform, 0x3302, b"radar%02d" % number, b"", 0x600, d3d_format,
                             texels, texels, 32, 1, 4, 0, len(data))
        tiles[f"radar{number:02}.txd"] = chunk(
            game, 0x16, chunk(game, 1, struct.pack("<2H", 1, 2 if game == "sa" else 0)),
            chunk(game, 0x15, chunk(game, 1, header, data), chunk(game, 3)), chunk(game, 3))
    return tiles


def write(path: Path, data: bytes | str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())


def write_harbour(root: Path) -> None:
    shutil.copytree(EXAMPLES / "harbour", root, dirs_exist_ok=True)
    make_assets.write_assets("vc", root / "data/maps", root)
    write(root / "data/waterpro.dat", water_cells("vc", lambda x, y: 7 if holds(BASIN, x, y) else 6))
    write(root / "text/american.gxt", gxt("vc", {"HARBOUR": "Old Harbour"}))
    write(root / "data/maps/harbour/streets.ipl", "path\n" + "".join(path_group(*path) for path in STREETS) + "end\n")
    with (root / "data/gta_vc.dat").open("ab") as level:
        level.write(b"IPL DATA\\MAPS\\harbour\\streets.ipl\n")


def write_mainland(root: Path) -> None:
    shutil.copytree(EXAMPLES / "mainland", root, dirs_exist_ok=True)
    write(root / "data/water.dat", sea_around(COAST))
    write(root / "text/american.gxt", gxt("sa", {"COAST": "The Coast"}))
    files = radar("sa", lambda x, y: LAND_COLOUR if holds(COAST, x, y) else SEA_COLOUR)
    for square in range(64):
        files[f"nodes{square}.dat"] = nodes_file(square, COAST_ROAD if square == square_of(COAST_ROAD[0]) else ())
    make_assets.write_assets("sa", root / "data/maps", root, files)


def main() -> None:
    parser = argparse.ArgumentParser(description="Write whole copies of the example harbour and mainland.")
    parser.add_argument("folder", type=Path, help="gets the folders harbour and mainland")
    folder = parser.parse_args().folder
    write_harbour(folder / "harbour")
    write_mainland(folder / "mainland")


if __name__ == "__main__":
    main()
