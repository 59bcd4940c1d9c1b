"""Mods as they are downloaded: a port from a zip beside `unzip`, and an archive opened beside a copy."""

import random
import struct
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

import maps
from bench_ports import install
from timing import Bench, print_header, print_row

sys.path.append(str(Path(__file__).resolve().parents[2] / "examples"))
import make_assets  # noqa: E402

MOD_BYTES = 100_000_000
ARCHIVE_BYTES = 400_000_000
TEXTURE_SIDE = 64
FULL_ROWS = 300_000


def noisy(data: bytes, noise: random.Random) -> bytes:
    """Real textures shrink to about half. The flat ones here would be refused as a zip that unpacks too far."""
    texels = 4 * TEXTURE_SIDE * TEXTURE_SIDE
    size = struct.pack("<I", texels)
    head, *levels = data.split(size)
    few_colours = bytes(byte & 0x1C for byte in range(256))
    return size.join([head, *(noise.randbytes(texels).translate(few_colours) + level[texels:] for level in levels)])


def assets(total_bytes: float) -> Iterator[tuple[str, bytes]]:
    """A Vice City model with a TXD of its own, again and again."""
    noise = random.Random(1)
    colours = {f"texture{number}": (number, 90, 90) for number in range(8)}
    colours.update({box.material: (90, 90, 90) for box in make_assets.CRATE})
    model = make_assets.padded(make_assets.dff("vc", {"big_L0": list(make_assets.CRATE) * 20}))
    textures = make_assets.txd("vc", colours, TEXTURE_SIDE)
    for number in range(max(int(total_bytes / (len(model) + len(textures))), 1)):
        yield f"big{number}.dff", model
        yield f"big{number}.txd", make_assets.padded(noisy(textures, noise))


def write_archive(path: Path, entries: list[tuple[str, bytes]]) -> None:
    with path.open("wb") as archive, path.with_suffix(".dir").open("wb") as directory:
        for name, data in entries:
            directory.write(struct.pack("<2I24s", archive.tell() // make_assets.SECTOR,
                                        len(data) // make_assets.SECTOR, name.encode()))
            archive.write(data)


def mod(folder: Path, entries: list[tuple[str, bytes]], is_packed: bool) -> Path:
    maps.write_section(folder / "big.ide", "objs",
                       (f"{1000 + n}, big{n}, big{n}, 1, 100, 0" for n in range(len(entries) // 2)))
    if is_packed:
        write_archive(folder / "big.img", entries)
    else:
        for name, data in entries:
            (folder / name).write_bytes(data)
    with zipfile.ZipFile(folder.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for path in sorted(folder.iterdir()):
            packed.write(path, path.name)
    return folder


def zips(bench: Bench, scale: float) -> None:
    entries = list(assets(MOD_BYTES * scale))
    options = ["--from", "vc", "--to", "sa", "--target", install(bench.folder / "install"), "-o", bench.out]
    print_header(f"A port of {sum(len(data) for _, data in entries) / 1e6:.0f} MB", "From the zip",
                 "`unzip`, and the folder", "Ratio", "Target")
    for number, (job, listed, is_packed) in enumerate((
            ("loose files", entries, False),
            ("an archive in the order of its IDE", entries, True),
            ("an archive in no order", random.Random(2).sample(entries, len(entries)), True))):
        folder = mod(bench.folder / f"mod{number}", listed, is_packed)
        packed = folder.with_suffix(".zip")
        direct, unzip, plain = bench.costs([bench.gtamap, "port", packed, *options],
                                           ["unzip", "-q", packed, "-d", bench.out],
                                           [bench.gtamap, "port", folder, *options], runs=3)
        both = unzip.seconds + plain.seconds
        print_row(job, f"{direct.seconds:.3f} s | {both:.3f} s", direct.seconds / both, most=1.5)
        print_row("its peak memory", f"{direct.peak_bytes / 1e6:.0f} MB | {plain.peak_bytes / 1e6:.0f} MB",
                  direct.peak_bytes / plain.peak_bytes, most=1.5)


def extraction(bench: Bench, scale: float) -> None:
    archive = bench.folder / "large.img"
    write_archive(archive, list(assets(ARCHIVE_BYTES * scale)))
    loose, copy = bench.costs([bench.gtamap, "convert", archive, "--loose", "-o", bench.out],
                              ["sh", "-c", 'cat < "$0" | cat > "$1"', archive, bench.folder / "copy"], runs=3)
    print_header(f"An archive of {archive.stat().st_size / 1e6:.0f} MB", "gtamap", "`cat`", "Ratio", "Target")
    print_row("`--loose`", f"{loose.seconds:.3f} s | {copy.seconds:.3f} s", loose.seconds / copy.seconds, most=2)


def run(bench: Bench) -> None:
    scale = min(bench.rows / FULL_ROWS, 1)
    zips(bench, scale)
    extraction(bench, scale)
