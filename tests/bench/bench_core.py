"""Exports, imports and ports beside other tools, and their growth."""

from collections.abc import Sequence
from pathlib import Path

import maps
from timing import SHORT_RUNS, Bench, print_header, print_row

FIELDS = ["id", "model", "interior", "x", "y", "z", "rot_x", "rot_y", "rot_z", "rot_w", "lod"]
AWK_MEMBERS = ", ".join(rf'\"{name}\": ' + (r'\"%s\"' if name == "model" else "%s") for name in FIELDS)
AWK_JSON = rf'NF == 11 {{ printf "{{{AWK_MEMBERS}}},\n", $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11 }}'
AWK_PORT = "NF == 11 { print $1, $2, $3 % 256, $4, $5, $6, 1, 1, 1, $7, $8, $9, $10; next } 1"


def against_other_tools(bench: Bench) -> None:
    text = maps.placements(bench.folder / "big.ipl", bench.rows)
    json = bench.folder / "big.json"
    convert = [bench.gtamap, "convert", text, "--from", "sa"]
    bench.run(*convert, "-o", json)
    export, awk_export, sscanf = bench.costs(
        [*convert, "--to", "json", "--no-source"], ["mawk", "-F", ", ", AWK_JSON, text], [bench.sscanf_reader, text],
        runs=SHORT_RUNS)
    port, awk_port = bench.costs([*convert, "--to", "vc"], ["mawk", "-F", ", ", "-v", "OFS=, ", AWK_PORT, text],
                                 runs=SHORT_RUNS)
    back, jq = bench.costs([bench.gtamap, "convert", json], ["jq", "-c", ".", json])

    print_header(f"{bench.rows:,} rows", "gtamap", "The other", "Times as fast", "Target")
    for job, ours, other, least in [("text to JSON, beside mawk", export, awk_export, 2),
                                    ("text to JSON, beside `sscanf`", export, sscanf, None),
                                    ("SA to VC, beside mawk", port, awk_port, 1.3),
                                    ("JSON to text, beside `jq -c .`", back, jq, 1.5)]:
        print_row(job, f"{ours.seconds:.3f} s | {other.seconds:.3f} s", other.seconds / ours.seconds, least=least)

    print_header("Peak memory", "gtamap", "The input", "Times the input", "Target")
    for job, ours, path, most in [("text to JSON", export, text, 4), ("SA to VC", port, text, 4),
                                  ("JSON to text", back, json, 3)]:
        size = path.stat().st_size
        print_row(job, f"{ours.peak_bytes / 1e6:.0f} MB | {size / 1e6:.0f} MB", ours.peak_bytes / size, most=most)


def growth_of_every_verb(bench: Bench, inputs: Sequence[Path]) -> None:
    for to in ("json", "svg"):
        bench.print_growth(f"`convert --to {to}`", inputs, "convert", "--from", "sa", "--to", to)
    for to in ("csv", "vc"):
        bench.print_growth(f"`convert --to {to}`", inputs, "convert", "--from", "sa", "--to", to, "-o", bench.out)
    for form in ("json", "csv"):
        exports = [Path(f"{path}.json" if form == "json" else f"{path}-sheets") for path in inputs]
        for path, export in zip(inputs, exports):
            bench.run(bench.gtamap, "convert", path, "--from", "sa", "--to", form, "-o", export)
        bench.print_growth(f"`convert` from {form.upper()}", exports, "convert", "-o", bench.out)
    for verb in ("check", "info"):
        bench.print_growth(f"`{verb}`", inputs, verb, "--from", "sa")


def growth(bench: Bench) -> None:
    for unit, generate, most in [("rows", maps.one_file, bench.rows), ("files", maps.many_files, bench.rows // 60)]:
        sizes = [most // 100 * 10 or 1, most // 100 * 100 or 10]
        print_header(f"10 times the {unit}", *(f"{size:,} {unit}" for size in sizes), "Times the time", "Target")
        growth_of_every_verb(bench, [generate(bench.folder / f"{unit}{size}", size) for size in sizes])

    sizes = [bench.rows // 30, bench.rows // 30 * 10]
    print_header("LOD pairing of one model", *(f"{size:,} pairs" for size in sizes), "Times the time", "Target")
    for job, reach in [("spread over the world", 2000), ("crowded within 40 units", 20)]:
        inputs = [maps.lod_pairs(bench.folder / f"pairs{size}-{reach}", size, reach) for size in sizes]
        bench.print_growth(job, inputs, "convert", "--from", "vc", "--to", "sa", "-o", bench.out)


def run(bench: Bench) -> None:
    against_other_tools(bench)
    growth(bench)
