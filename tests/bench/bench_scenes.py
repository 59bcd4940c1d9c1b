"""A map in 3D: a district beside Blender's own export of it, and a large map as it grows."""

import random
import re
import shutil
import statistics
import struct
import subprocess
import sys
from pathlib import Path

import maps
from timing import Bench, print_header, print_row

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "examples"))
import make_assets  # noqa: E402

FULL_ROWS = 300_000
LARGE_MODELS = 4000
PLACEMENTS_PER_MODEL = 5
BOXES_PER_MODEL = 14
TEXTURE_SIDE = 128
TEXTURES = ("walls", "roof", "windows", "ground")
BLOCKS = (TEXTURE_SIDE // 4) ** 2
RUNS = 3


def texture(name: str, pick: random.Random) -> bytes:
    """DXT1 that is like no other, and as hard to compress as a photograph: near colours, and texels by chance."""
    shade = pick.randrange(0x2000, 0xE000) & 0xC618
    noise = struct.unpack(f"<{BLOCKS}Q", pick.randbytes(8 * BLOCKS))
    data = struct.pack(f"<{BLOCKS}Q", *(word & 0xFFFFFFFF_18E318E3 | shade << 16 | shade | 0x2104 for word in noise))
    header = struct.pack("<2I32s32sI4s2H4BI", 9, make_assets.SMOOTH_AND_REPEATING, name.encode(), b"", 0x200, b"DXT1",
                         TEXTURE_SIDE, TEXTURE_SIDE, 16, 1, 4, 8, len(data))
    return make_assets.chunk("sa", 0x15, make_assets.chunk("sa", 1, header, data), make_assets.chunk("sa", 3))


def textured_map(folder: Path, models: int) -> Path:
    """A San Andreas map with 50 KB of assets for each model. Returns its level file."""
    pick = random.Random(models)
    boxes = [make_assets.block(20 - n, 9 + n, 2 * n, 2 * n + 2, TEXTURES[n % len(TEXTURES)])
             for n in range(BOXES_PER_MODEL)]
    model, files = make_assets.dff("sa", {"house": boxes}), {}
    for n in range(models):
        files[f"house{n}.dff"] = model
        files[f"house{n}.txd"] = make_assets.chunk(
            "sa", 0x16, make_assets.chunk("sa", 1, struct.pack("<2H", len(TEXTURES), 2)),
            *(texture(name, pick) for name in TEXTURES), make_assets.chunk("sa", 3))
    make_assets.write_img("sa", folder / "models/gta3.img", files)
    maps.write_section(folder / "data/a.ide", "objs",
                       (f"{1000 + n}, house{n}, house{n}, 150, 0" for n in range(models)))
    maps.write_section(folder / "data/a.ipl", "inst", (
        f"{1000 + n % models}, house{n % models}, 0, {maps.position(pick, 2900)}, 0, 0, 0.6, 0.8, -1"
        for n in range(models * PLACEMENTS_PER_MODEL)))
    (folder / "data/gta.dat").write_text("IDE data\\a.ide\nIPL data\\a.ipl\n")
    return folder / "data/gta.dat"


def blender_seconds(glb: Path) -> float:
    """Of the export alone, which copies the PNGs that it imported."""
    log = subprocess.check_output(["sh", ROOT / "tests/blender/blender.sh", glb, glb.with_name("blender.glb")])
    return float(re.findall(rb"export seconds: (.*)", log)[0])


def run(bench: Bench) -> None:
    sizes = [max(1, LARGE_MODELS * bench.rows // FULL_ROWS // share) for share in (10, 1)]
    levels = [textured_map(bench.folder / f"map{n}", size) for n, size in enumerate(sizes)]
    scenes = [bench.folder / name for name in ("district.glb", "large.glb")]
    district, large = bench.costs(*([bench.gtamap, "convert", level, "-o", glb] for level, glb in zip(levels, scenes)),
                                  runs=RUNS)
    back = bench.run(bench.gtamap, "convert", scenes[1], "--base", levels[1], "-o", bench.out)
    megabytes = (levels[1].parents[1] / "models/gta3.img").stat().st_size / 1e6

    print_header("To glb", "gtamap", "Beside", "Ratio", "Target")
    if shutil.which("blender"):
        blender = statistics.median(blender_seconds(scenes[0]) for _ in range(RUNS))
        print_row(f"{sizes[0]:,} models, beside Blender", f"{district.seconds:.3f} s | {blender:.3f} s",
                  district.seconds / blender, most=1)
    print_row(f"{sizes[1]:,} models and {megabytes:.0f} MB, beside a tenth",
              f"{large.seconds:.3f} s | {district.seconds:.3f} s", large.seconds / district.seconds, most=14)
    print_row("its peak memory", f"{large.peak_bytes / 1e6:.0f} MB | 200 MB", large.peak_bytes / 200e6, most=1)
    print_row(f"back from its {scenes[1].stat().st_size / 1e6:.0f} MB, beside the export",
              f"{back.seconds:.3f} s, {back.peak_bytes / 1e6:.0f} MB | {large.seconds:.3f} s",
              back.seconds / large.seconds)
