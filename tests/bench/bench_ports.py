"""Whole ports: the text beside `convert`, large archives beside `cat`, and TXDs that have much in common."""

import struct
import sys
from collections.abc import Iterable
from pathlib import Path

import maps
from timing import Bench, print_header, print_row

sys.path.append(str(Path(__file__).resolve().parents[2] / "examples"))
import make_assets  # noqa: E402

ARCHIVE_BYTES = 400_000_000
TEXTURES_PER_TXD = 20
TEXTURE_SIDE = 64


def install(folder: Path) -> Path:
    maps.write_section(folder / "data/base.ide", "objs", ["400, model615, textures, 1, 100, 0"])
    level = folder / "data/level.dat"
    level.write_text("IDE data\\base.ide\n")
    return level


def text(bench: Bench, target: Path) -> None:
    sizes = [bench.rows // 10, bench.rows]
    inputs = [maps.one_file(bench.folder / f"map{size}", size, maps.VC_REACH) for size in sizes]
    options = ["--from", "sa", "--to", "vc", "--target", str(target), "-o", bench.out]
    port, convert = bench.costs([bench.gtamap, "port", inputs[1], "--no-assets", *options],
                                [bench.gtamap, "convert", inputs[1], *options])
    print_header(f"{bench.rows:,} rows", "`port --no-assets`", "`convert`", "Times the time", "Target")
    print_row("SA to VC", f"{port.seconds:.3f} s | {convert.seconds:.3f} s", port.seconds / convert.seconds, most=5)
    print_header("10 times the rows", *(f"{size:,} rows" for size in sizes), "Times the time", "Target")
    bench.print_growth("`port --no-assets`", inputs, "port", "--no-assets", *options)


def write_archive(folder: Path, files: Iterable[tuple[str, bytes]]) -> Path:
    with (folder / "big.img").open("wb") as archive, (folder / "big.dir").open("wb") as directory:
        for name, data in files:
            directory.write(struct.pack("<2I24s", archive.tell() // make_assets.SECTOR,
                                        len(data) // make_assets.SECTOR, name.encode()))
            archive.write(data)
    return folder / "big.img"


def large_map(folder: Path, crates: int = 20, textures: int = TEXTURES_PER_TXD) -> Path:
    """A Vice City map in which every model has a TXD of its own. Returns its archive."""
    colours = {f"texture{number}": (number, 90, 90) for number in range(textures - 1)}
    colours.update({box.material: (90, 90, 90) for box in make_assets.CRATE})
    files = {"dff": make_assets.padded(make_assets.dff("vc", {"big_L0": list(make_assets.CRATE) * crates})),
             "txd": make_assets.padded(make_assets.txd("vc", colours, TEXTURE_SIDE))}
    count = ARCHIVE_BYTES // sum(map(len, files.values()))
    maps.write_section(folder / "big.ide", "objs", (f"{1000 + n}, big{n}, big{n}, 1, 100, 0" for n in range(count)))
    return write_archive(folder, ((f"big{n}.{extension}", data) for n in range(count)
                                  for extension, data in files.items()))


def assets(bench: Bench, target: Path) -> None:
    print_header(f"{ARCHIVE_BYTES / 1e6:.0f} MB of assets, VC to SA", "gtamap", "Beside", "Ratio", "Target")
    for kind, crates, textures in ("textures", 20, TEXTURES_PER_TXD), ("models", 300, 4):
        archive = large_map(bench.folder / "large", crates, textures)
        port, copy = bench.costs(
            [bench.gtamap, "port", archive.with_suffix(".ide"), "--with", archive, "--from", "vc", "--to", "sa",
             "--target", target, "-o", bench.out],
            ["sh", "-c", 'cat < "$0" | cat > "$1"', archive, bench.folder / "copy"], runs=3)
        print_row(f"mostly {kind}, beside `cat`", f"{port.seconds:.3f} s | {copy.seconds:.3f} s",
                  port.seconds / copy.seconds, most=2.5)
        print_row("its peak memory", f"{port.peak_bytes / 1e6:.0f} MB | 100 MB", port.peak_bytes / 100e6, most=1)


def related_txds(folder: Path, count: int, has_parent: bool) -> Path:
    """San Andreas's TXDs that share one parent, or that each have another texture of one name."""
    def model(texture: str) -> bytes:
        return make_assets.dff("sa", {"box": [make_assets.block(1, 1, 0, 1, texture)]})

    def textures(colours: dict[str, tuple[int, int, int]]) -> bytes:
        return make_assets.txd("sa", colours, 8)

    numbers = range(count)
    files = {f"m{n}.dff": model(f"t{n}" if has_parent else "wall") for n in numbers}
    files |= {f"c{n}.txd": textures({} if has_parent else {"wall": (n % 200, n // 200 * 4, 0)}) for n in numbers}
    files["shared.txd"] = textures({f"t{n}": (90, 90, 90) for n in numbers})
    maps.write_section(folder / "a.ide", "objs", (f"{1000 + n}, m{n}, c{n}, 100, 0" for n in numbers))
    maps.write_section(folder / "b.ide", "txdp", (f"c{n}, shared" for n in numbers if has_parent))
    write_archive(folder, ((name, make_assets.padded(data)) for name, data in files.items()))
    return folder


def txds(bench: Bench) -> None:
    sizes = [max(bench.rows // 1000, 2), max(bench.rows // 100, 20)]
    print_header("SA to VC, 10 times the TXDs", *(f"{size:,} TXDs" for size in sizes), "Times the time", "Target")
    for job, has_parent in ("with one parent", True), ("merged, with one texture name", False):
        inputs = [related_txds(bench.folder / f"txds{size}{has_parent}", size, has_parent) for size in sizes]
        bench.print_growth(job, inputs, "convert", "--from", "sa", "--to", "vc", "--assets", "--limit",
                           f"txds={'unlimited' if has_parent else 20}", "-o", bench.out)


def run(bench: Bench) -> None:
    target = install(bench.folder / "install")
    text(bench, target)
    assets(bench, target)
    txds(bench)
