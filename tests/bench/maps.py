"""Generated maps of any size. The same arguments give the same bytes."""

import random
from collections.abc import Iterable
from pathlib import Path

FIRST_ID = 615
MODELS = 2000
ROWS_PER_FILE = 20
SA_REACH = 3000
VC_REACH = 1500


def write_section(path: Path, section: str, rows: Iterable[str]) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join([section, *rows, "end\n"]))
    return path


def position(pick: random.Random, reach: int) -> str:
    return f"{pick.uniform(-reach, reach):.6f}, {pick.uniform(-reach, reach):.6f}, {pick.uniform(0, 90):.6f}"


def placements(path: Path, rows: int, models: int = MODELS, reach: int = SA_REACH) -> Path:
    """San Andreas placements; every tenth has the next as its LOD."""
    pick = random.Random(path.name)
    ids = (FIRST_ID + pick.randrange(models) for _ in range(rows))
    return write_section(path, "inst", (
        f"{id}, model{id}, 0, {position(pick, reach)}, 0, 0, -0.707107, 0.707107, {-1 if row % 10 else row + 1}"
        for row, id in enumerate(ids)))


def definitions(folder: Path, models: int) -> None:
    rows = (f"{id}, model{id}, textures, 150, 0" for id in range(FIRST_ID, FIRST_ID + models))
    write_section(folder / "models.ide", "objs", rows)


def one_file(folder: Path, rows: int, reach: int = SA_REACH) -> Path:
    """All placements in one file, and a model for every hundred of them."""
    definitions(folder, rows // 100 + 1)
    placements(folder / "map.ipl", rows, rows // 100 + 1, reach)
    return folder


def many_files(folder: Path, files: int, reach: int = SA_REACH) -> Path:
    definitions(folder, files)
    for number in range(files):
        placements(folder / f"part{number}.ipl", ROWS_PER_FILE, files, reach)
    return folder


def lod_pairs(folder: Path, pairs: int, reach: int) -> Path:
    """Vice City placements of one model within `reach` of the origin, each with its LOD in the same place."""
    pick = random.Random(pairs)
    places = [position(pick, reach) for _ in range(pairs)]
    distances = {"700, bigtower": 150, "701, LODtower": 900}
    write_section(folder / "pairs.ide", "objs", (f"{model}, towers, 1, {far}, 0" for model, far in distances.items()))
    write_section(folder / "pairs.ipl", "inst", (
        f"{model}, 0, {place}, 1, 1, 1, 0, 0, 0, 1" for model in distances for place in places))
    return folder
