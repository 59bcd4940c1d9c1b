"""How each edit and diff grow with the map."""

import random
from collections.abc import Sequence
from pathlib import Path

import maps
from timing import Bench, print_header, print_row

EDITS = ["--replace model615=616", "--area -3000,-3000,0,3000", "--only model*5", "--drop model*5", "--rotate 30",
         "--merge", "--split 15", "--changed-only"]


def edits(bench: Bench) -> None:
    for unit, generate, most in [("rows", maps.one_file, bench.rows // 3),
                                 ("files", maps.many_files, bench.rows // 100)]:
        sizes = [max(most // 100, 1) * 10, max(most // 100, 1) * 100]
        inputs = [generate(bench.folder / f"{unit}{size}", size) for size in sizes]
        print_header(f"Edits, 10 times the {unit}", *(f"{size:,} {unit}" for size in sizes), "Times the time", "Target")
        for edit in EDITS:
            # Thousands of small parts would measure the disk.
            options = f"--split {sizes[0]}" if edit.startswith("--split") and unit == "rows" else edit
            bench.print_growth(f"`{options}`", inputs, "convert", "--from", "sa", *options.split(), "-o", bench.out)

    sizes = [bench.rows // 60, bench.rows // 60 * 10]
    print_header("LODs that go by names", *(f"{size:,} pairs" for size in sizes), "Times the time", "Target")
    inputs = [maps.lod_pairs(bench.folder / f"pairs{size}", size, 2000) for size in sizes]
    bench.print_growth("`--area`", inputs, "convert", "--from", "vc", "--area", "-2000,-2000,0,2000", "-o", bench.out)


def scattered(path: Path, rows: int, seed: int, reach: int, east: float = 0) -> Path:
    """Placements of one model, in an order of their own."""
    pick = random.Random(seed)
    places = [(pick.uniform(-reach, reach) + east, pick.uniform(-reach, reach)) for _ in range(rows)]
    random.Random(path.name).shuffle(places)
    return maps.write_section(path, "inst", (f"700, hut, 0, {x:.4f}, {y:.4f}, 5, 0, 0, 0, 1, -1" for x, y in places))


def diff_growth(bench: Bench, job: str, pairs: Sequence[tuple[Path, Path]]) -> None:
    small, large = bench.costs(*([bench.gtamap, "diff", *pair, "--from", "sa"] for pair in pairs))
    print_row(job, f"{small.seconds:.3f} s | {large.seconds:.3f} s", large.seconds / small.seconds, most=20)


def diffs(bench: Bench) -> None:
    most = min(bench.rows, 100_000)
    sizes = [most // 10, most]
    print_header("`diff` of one model", *(f"{size:,} rows" for size in sizes), "Times the time", "Target")
    for job, seed, reach, east in [("shuffled", 1, 3000, 0), ("all moved by 3 units", 1, 3000, 3),
                                   ("all placed anew", 2, 3000, 0), ("all on one spot, and moved", 1, 0, 500)]:
        diff_growth(bench, job, [(scattered(bench.folder / f"old{size}.ipl", size, 1, reach),
                                  scattered(bench.folder / f"new{size}.ipl", size, seed, reach, east))
                                 for size in sizes])


def run(bench: Bench) -> None:
    edits(bench)
    diffs(bench)
