"""A city of stock Vice City's size into a full San Andreas, with and without its surroundings."""

import math
import random
import sys
from pathlib import Path

import maps
from timing import Bench, print_header, print_row

sys.path.append(str(Path(__file__).resolve().parents[2] / "examples"))
import make_assets  # noqa: E402
import make_world  # noqa: E402

NODES = 10_000
NODES_IN_GROUP = 10
CAR_SHARE = 3  # one street in so many is for cars
CITY_HALF = 1300
# The stock games' models and placements, and San Andreas's nodes in a square.
CITY, STATE, SQUARE_NODES = (3900, 8600), (14_000, 45_000), 1000
BARE = ["--move", "0,0,0", "--without", "paths", "--without", "water", "--without", "radar"]
LAKE = (-300, -300, 100, 100)


def write_map(root: Path, game: str, counts: tuple[int, int], area: make_world.Box, files: dict[str, bytes]) -> None:
    """Every model is a shed. Only the city has their DFFs, since a target's are never opened."""
    pick = random.Random(game)
    models, placements = counts
    shed = [make_assets.block(40, 40, -8, 6, "brick")]
    ids = {f"{game}{number}": 1000 + number for number in range(models)}
    tail = "0, 0, 0, 1, -1" if game == "sa" else "1, 1, 1, 0, 0, 0, 1"
    maps.write_section(root / "data/map.ide", "objs", (f"{id}, {name}, sheds, 1, 200, 0" for name, id in ids.items()))
    maps.write_section(root / "data/map.ipl", "inst", (
        f"{ids[name]}, {name}, 0, {pick.randint(*area[::2])}, {pick.randint(*area[1::2])}, 12, {tail}"
        for name in pick.choices(list(ids), k=placements)))
    files[f"{game}.col"] = b"".join(make_assets.col(game, name, id, shed) for name, id in ids.items())
    if game != "sa":
        files.update(dict.fromkeys((f"{name}.dff" for name in ids), make_assets.dff(game, {"shed": shed * 10})))
        files["sheds.txd"] = make_assets.txd(game, {"brick": (160, 80, 60)})
    make_assets.write_img(game, root / "models/gta3.img", files)


def streets(nodes: int, half: int, car_share: int) -> str:
    """Rows of groups from west to east, each of which joins the next."""
    side = math.isqrt(nodes // NODES_IN_GROUP - 1) + 1
    step = 2 * half / side
    return "path\n" + "".join(make_world.path_group(
        make_world.PEDS if (number // side + 1) % car_share else make_world.CARS,
        [(round(step * (number % side + point / (NODES_IN_GROUP + 1))) - half,
          round(step * (number // side)) - half, 12)
         for point in range(NODES_IN_GROUP + 2)]) for number in range(nodes // NODES_IN_GROUP)) + "end\n"


def city(root: Path) -> Path:
    def height_at(x: float, y: float) -> float | None:
        return 9 if make_world.holds(LAKE, x, y) else None if math.hypot(x, y) < CITY_HALF else 6

    write_map(root, "vc", CITY, (-CITY_HALF, -CITY_HALF, CITY_HALF, CITY_HALF),
              make_world.radar("vc", lambda x, y: make_world.LAND_COLOUR, 128))
    make_world.write(root / "data/paths.ipl", streets(NODES, CITY_HALF, CAR_SHARE))
    make_world.write(root / "data/waterpro.dat", make_world.water_cells("vc", height_at))
    make_world.write(root / "data/gta_vc.dat", "IDE data\\map.ide\nIPL data\\map.ipl\nIPL data\\paths.ipl\n")
    return root


def state(root: Path) -> Path:
    """Its land and its roads leave the west free, so that the city finds room with all that it brings."""
    land = (100, -2900, 2900, 2900)
    files = make_world.radar("sa", lambda x, y: make_world.SEA_COLOUR, 128)
    for square in range(64):
        west, south = 750 * (square % 8) - 3000, 750 * (square // 8) - 3000
        count = SQUARE_NODES if west >= 0 else SQUARE_NODES // 5
        road: list[make_assets.Vector] = [(west + step / 2, south, 9) for step in range(count)]
        files[f"nodes{square}.dat"] = make_world.nodes_file(square, road)
    write_map(root, "sa", STATE, land, files)
    make_world.write(root / "data/water.dat", make_world.sea_around(land))
    make_world.write(root / "data/gta.dat", "IDE data\\map.ide\nIPL data\\map.ipl\n")
    return root


def run(bench: Bench) -> None:
    source, target = city(bench.folder / "city"), state(bench.folder / "state")
    options = ["--from", "vc", "--to", "sa", "--target", str(target), "-o", bench.out]
    whole, bare = bench.costs([bench.gtamap, "port", source, *options], [bench.gtamap, "port", source, *options, *BARE])
    bench.run(bench.gtamap, "port", source, *options)
    for part in ("nodes.img", "radar", "data/water.dat"):
        if not Path(bench.out, part).exists():
            sys.exit(f"the port that was timed has no {part}")
    print_header(f"A city with {NODES:,} nodes", "With its surroundings", "Without", "Times the time", "Target")
    print_row("VC to SA", f"{whole.seconds:.3f} s | {bare.seconds:.3f} s", whole.seconds / bare.seconds, most=2)

    # Walkways, since the game holds too few roads.
    sizes = [NODES, 10 * NODES]
    inputs = [bench.folder / f"paths{size}.ipl" for size in sizes]
    for size, path in zip(sizes, inputs):
        make_world.write(path, streets(size, 2900, size))
    squares = [path.with_suffix("") for path in inputs]
    for path, folder in zip(inputs, squares):
        bench.run(bench.gtamap, "convert", path, *options[:-1], f"{folder}/")
        if not (folder / "nodes.img").exists():
            sys.exit(f"the paths of {path.name} do not fit")
    print_header("10 times the nodes", *(f"{size:,} nodes" for size in sizes), "Times the time", "Target")
    bench.print_growth("paths, VC to SA", inputs, "convert", *options)
    bench.print_growth("paths, SA to VC", squares, "convert", "--from", "sa", "--to", "vc", "-o", bench.out)
