"""Whole ports: the text beside `convert`, and a large archive beside `cat`."""

import struct
import sys
from pathlib import Path

import maps
from timing import Bench, print_header, print_row

sys.path.append(str(Path(__file__).resolve().parents[2] / "examples"))
import make_assets  # noqa: E402

ARCHIVE_BYTES = 400_000_000
TEXTURES_PER_DICTIONARY = 20
TEXTURE_SIDE = 64


def install(folder: Path) -> Path:
    maps.write_section(folder / "data/base.ide", "objs", ["400, model615, textures, 1, 100, 0"])
    level = folder / "data/level.dat"
    level.write_text("IDE data\\base.ide\n")
    return level


def text(bench: Bench, target: Path) -> None:
    sizes = [bench.rows // 10, bench.rows]
    inputs = [maps.one_file(bench.folder / f"map{size}", size) for size in sizes]
    options = ["--from", "sa", "--to", "vc", "--target", str(target), "-o", bench.out]
    port, convert = bench.costs([bench.gtamap, "port", inputs[1], "--no-assets", *options],
                                [bench.gtamap, "convert", inputs[1], *options])
    print_header(f"{bench.rows:,} rows", "`port --no-assets`", "`convert`", "Times the time", "Target")
    print_row("SA to VC", f"{port.seconds:.3f} s | {convert.seconds:.3f} s", port.seconds / convert.seconds, most=5)
    print_header("10 times the rows", *(f"{size:,} rows" for size in sizes), "Times the time", "Target")
    bench.print_growth("`port --no-assets`", inputs, "port", "--no-assets", *options)


def large_map(folder: Path) -> Path:
    """A Vice City map in which every model has a dictionary of its own. Returns its archive."""
    colours = {f"texture{number}": (number, 90, 90) for number in range(TEXTURES_PER_DICTIONARY - 1)}
    colours.update({box.material: (90, 90, 90) for box in make_assets.CRATE})
    files = {"dff": make_assets.padded(make_assets.dff("vc", {"big_L0": list(make_assets.CRATE) * 20})),
             "txd": make_assets.padded(make_assets.txd("vc", colours, TEXTURE_SIDE))}
    count = ARCHIVE_BYTES // sum(map(len, files.values()))
    maps.write_section(folder / "big.ide", "objs", (f"{1000 + n}, big{n}, big{n}, 1, 100, 0" for n in range(count)))
    with (folder / "big.img").open("wb") as archive, (folder / "big.dir").open("wb") as directory:
        for number in range(count):
            for extension, data in files.items():
                directory.write(struct.pack("<2I24s", archive.tell() // make_assets.SECTOR,
                                            len(data) // make_assets.SECTOR, f"big{number}.{extension}".encode()))
                archive.write(data)
    return folder / "big.img"


def assets(bench: Bench, target: Path) -> None:
    archive = large_map(bench.folder / "large")
    port, copy = bench.costs(
        [bench.gtamap, "port", archive.with_suffix(".ide"), "--with", archive, "--from", "vc", "--to", "sa",
         "--target", target, "-o", bench.out],
        ["sh", "-c", 'cat < "$0" | cat > "$1"', archive, bench.folder / "copy"], runs=3)
    print_header(f"{archive.stat().st_size / 1e6:.0f} MB of assets", "gtamap", "Beside", "Ratio", "Target")
    print_row("VC to SA, beside `cat`", f"{port.seconds:.3f} s | {copy.seconds:.3f} s", port.seconds / copy.seconds,
              most=3)
    print_row("peak memory", f"{port.peak_bytes / 1e6:.0f} MB | 100 MB", port.peak_bytes / 100e6, most=1)


def run(bench: Bench) -> None:
    target = install(bench.folder / "install")
    text(bench, target)
    assets(bench, target)
