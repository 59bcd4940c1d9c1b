"""Workbooks, MTA maps and Pawn: a map as large as San Andreas there and back, and the growth of each way."""

from pathlib import Path

import maps
from timing import Bench, print_header, print_row

FORMATS = {"xlsx": ".xlsx", "mta": ".map", "pawn": ".pwn"}
# At the usual 300,000 rows, this gives about as many cells as all of San Andreas has.
SHARE_OF_ROWS = 0.8
MOST_SECONDS = 5
MOST_MEGABYTES = 300


def there_and_back(bench: Bench, folder: Path, rows: int) -> None:
    print_header(f"{rows:,} rows there and back", "There", "Back", "Both", "Target")
    for name, extension in FORMATS.items():
        export = folder.with_suffix(extension)
        there, back = bench.costs([bench.gtamap, "convert", folder, "--from", "sa", "-o", export],
                                  [bench.gtamap, "convert", export, "-o", bench.out])
        print_row(f"{name}, seconds", f"{there.seconds:.3f} | {back.seconds:.3f}", there.seconds + back.seconds,
                  most=MOST_SECONDS)
        print_row(f"{name}, peak MB", f"{there.peak_bytes / 1e6:.0f} | {back.peak_bytes / 1e6:.0f}",
                  max(there.peak_bytes, back.peak_bytes) / 1e6, most=MOST_MEGABYTES)


def run(bench: Bench) -> None:
    sizes = [int(bench.rows * SHARE_OF_ROWS) // 100 * factor for factor in (10, 100)]
    inputs = [maps.one_file(bench.folder / f"rows{size}", size) for size in sizes]
    there_and_back(bench, inputs[1], sizes[1])

    print_header("10 times the rows", *(f"{size:,} rows" for size in sizes), "Times the time", "Target")
    for name, extension in FORMATS.items():
        bench.print_growth(f"`convert --to {name}`", inputs, "convert", "--from", "sa", "--to", name)
        exports = [path.with_suffix(extension) for path in inputs]
        bench.run(bench.gtamap, "convert", inputs[0], "--from", "sa", "-o", exports[0])
        bench.print_growth(f"`convert` from {name}", exports, "convert", "-o", bench.out)
