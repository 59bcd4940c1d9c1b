"""A port to each server beside the same port to San Andreas, and the growth of the way back."""

from pathlib import Path

import bench_ports
import maps
from timing import Bench, print_header, print_row

SERVERS = ("mta", "pawn")
MOST_TIMES = 1.5
MOST_BYTES = 100e6
PLACEMENTS_PER_MODEL = 8


def placed_map(folder: Path) -> Path:
    """The large map of the ports, spread so thinly that no server has too much in view."""
    archive = bench_ports.large_map(folder)
    count = archive.with_suffix(".ide").read_text().count(",") // 5
    maps.write_section(folder / "big.ipl", "inst", (
        f"{1000 + n % count}, big{n % count}, 0, {n % 100 * 40 - 2000}, {n // 100 * 40 - 2000}, 5, 1, 1, 1, 0, 0, 0, 1"
        for n in range(count * PLACEMENTS_PER_MODEL)))
    return folder


def resource(folder: Path, count: int) -> Path:
    """For Eagle Loader. Every placement names the same LOD model, so each must find the nearest."""
    (folder / "zones/z").mkdir(parents=True)
    (folder / "eagleZones.txt").write_text("z\n")
    (folder / "zones/z/z.definition").write_text('<d><definition id="hut"/><definition id="far"/></d>')
    rows = (f'<building id="{model}" posX="{n % 300 * 9}" posY="{n // 300 * 9}" posZ="0"{link}/>\n'
            for n in range(count // 2) for model, link in (("hut", ' lodParent="far"'), ("far", "")))
    (folder / "zones/z/z.map").write_text(f"<map>\n{''.join(rows)}</map>\n")
    return folder


def run(bench: Bench) -> None:
    folder = placed_map(bench.folder / "placed")
    options = ["--from", "vc", "--target", bench_ports.install(bench.folder / "game"), "--move", "0,0,0"]
    game, *servers = bench.costs(*([bench.gtamap, "port", folder, *options, "--to", to, "-o", bench.out]
                                   for to in ("sa", *SERVERS)), runs=3)
    print_header(f"{(folder / 'big.img').stat().st_size / 1e6:.0f} MB of assets", "To a server", "Beside", "Ratio",
                 "Target")
    for name, cost in zip(SERVERS, servers):
        print_row(f"VC to {name}, beside SA", f"{cost.seconds:.3f} s | {game.seconds:.3f} s",
                  cost.seconds / game.seconds, most=MOST_TIMES)
        print_row(f"{name}, peak memory", f"{cost.peak_bytes / 1e6:.0f} MB | 100 MB", cost.peak_bytes / MOST_BYTES,
                  most=1)

    sizes = [bench.rows // 30, bench.rows // 3]
    inputs = [resource(bench.folder / f"eagle{size}", size) for size in sizes]
    print_header("10 times the rows", *(f"{size:,} rows" for size in sizes), "Times the time", "Target")
    bench.print_growth("`convert` from Eagle Loader", inputs, "convert", "-o", bench.out)
    bench.print_growth("`convert --rotate` within MTA", inputs, "convert", "--rotate", "30", "--to", "mta",
                       "-o", bench.out)
