"""A whole install with its mods, checked as the game loads it."""

from pathlib import Path

import maps
from timing import Bench, print_header, print_row

# The size of San Andreas
PLACEMENTS = 50_000
MODELS = 14_000
DISTRICTS = 40
STREAMS_PER_DISTRICT = 5

MODS = 50
MODELS_PER_MOD = 100
LONGEST_SECONDS = 2


def definitions(path: Path, ids: range) -> None:
    maps.write_section(path, "objs", (f"{id}, model{id}, textures, 150, 0" for id in ids))


def game(root: Path, placements: int, models: int) -> None:
    rows = max(placements // (DISTRICTS * (1 + STREAMS_PER_DISTRICT)) // 10, 1) * 10
    end = maps.FIRST_ID + models
    for number in range(DISTRICTS):
        definitions(root / f"data/maps/d{number}.ide", range(maps.FIRST_ID + number, end, DISTRICTS))
        maps.placements(root / f"data/maps/d{number}.ipl", rows, models)
        for stream in range(STREAMS_PER_DISTRICT):
            maps.placements(root / f"streams/d{number}_stream{stream}.ipl", rows, models)
    (root / "data/gta.dat").write_text("".join(
        f"{kind.upper()} data\\maps\\d{number}.{kind}\n" for kind in ("ide", "ipl") for number in range(DISTRICTS)))


def add_mod(root: Path, number: int, first_id: int, own_models: int) -> None:
    """New models with their loose files and placements, and an edited copy of one of the game's districts."""
    mod = root / f"modloader/mod{number}"
    ids = range(first_id, first_id + own_models)
    definitions(mod / f"m{number}.ide", ids)
    maps.write_section(mod / f"m{number}.ipl", "inst", (
        f"{id}, model{id}, 0, {id % 2000}, {number}, 5, 0, 0, 0, 1, -1" for id in ids))
    (mod / "readme.txt").write_text(f"IDE data\\maps\\m{number}.ide\nIPL data\\maps\\m{number}.ipl\n")
    for id in ids:
        (mod / f"model{id}.dff").touch()
    for kind in ("ide", "ipl"):
        name = f"d{number % DISTRICTS}.{kind}"
        (mod / name).write_text("# edited\n" + (root / "data/maps" / name).read_text())


def install(root: Path, mods: int, scale: float) -> Path:
    models = max(int(MODELS * scale), DISTRICTS)
    own_models = max(int(MODELS_PER_MOD * scale), 1)
    game(root, int(PLACEMENTS * scale), models)
    for number in range(mods):
        add_mod(root, number, maps.FIRST_ID + models + number * own_models, own_models)
    return root


def run(bench: Bench) -> None:
    scale = min(bench.rows / PLACEMENTS, 1)
    usual = install(bench.folder / "usual", MODS, scale)
    crowded = install(bench.folder / "crowded", 10 * MODS, scale)
    (cost,) = bench.costs([bench.gtamap, "check", usual])

    print_header("An install, without opening its assets", "Placements", "Mods", "Seconds", "Target")
    print_row("`check`", f"{int(PLACEMENTS * scale):,} | {MODS}", cost.seconds, most=LONGEST_SECONDS)
    print_header("Ten times the mods", f"{MODS} mods", f"{10 * MODS} mods", "Times as long", "Target")
    bench.print_growth("`check`", [usual, crowded], "check")
