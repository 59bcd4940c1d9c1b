"""Prints gtamap's speed and memory as ratios measured in one run. docs/performance.md has the method.

usage: bench.py GTAMAP SSCANF_READER MEASURE ROWS
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import maps

RUNS = 5
SHORT_RUNS = 25  # on a shared machine, one short run can take twice as long as the next
FIELDS = ["id", "model", "interior", "x", "y", "z", "rot_x", "rot_y", "rot_z", "rot_w", "lod"]
AWK_MEMBERS = ", ".join(rf'\"{name}\": ' + (r'\"%s\"' if name == "model" else "%s") for name in FIELDS)
AWK_JSON = rf'NF == 11 {{ printf "{{{AWK_MEMBERS}}},\n", $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11 }}'
AWK_PORT = "NF == 11 { print $1, $2, $3 % 256, $4, $5, $6, 1, 1, 1, $7, $8, $9, $10; next } 1"

Command = Sequence[object]


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_bytes: int


def print_header(*titles: str) -> None:
    print(f"\n| {' | '.join(titles)} |\n|{'---|' * len(titles)}", flush=True)


def print_row(job: str, figures: str, ratio: float, least: float | None = None, most: float | None = None) -> None:
    target = f"at least {least:g}" if least else f"at most {most:g}" if most else "none"
    missed = (least and ratio < least) or (most and ratio > most)
    print(f"| {job} | {figures} | {ratio:.1f} | {target}{', MISSED' if missed else ''} |", flush=True)


@dataclass(frozen=True)
class Bench:
    gtamap: str
    sscanf_reader: str
    measure: str
    rows: int
    folder: Path

    @property
    def out(self) -> str:
        """An output folder that is empty at the start of each run."""
        return f"{self.folder}/out/"

    def run(self, *command: object) -> Cost:
        shutil.rmtree(self.out, ignore_errors=True)
        code, seconds, peak = subprocess.check_output([self.measure, *map(str, command)]).split()
        # Maps of this size exceed the games' limits, which a check reports with exit code 1.
        if int(code) != 0 and not (int(code) == 1 and command[1] == "check"):
            sys.exit(f"exit code {int(code)} from: {' '.join(map(str, command))}")
        return Cost(max(float(seconds), 1e-6), int(peak))

    def costs(self, *commands: Command, runs: int = RUNS) -> list[Cost]:
        """The commands take turns, so that a busy moment slows them alike."""
        rounds = [[self.run(*command) for command in commands] for _ in range(runs)]
        return [Cost(statistics.median(cost.seconds for cost in column), max(cost.peak_bytes for cost in column))
                for column in zip(*rounds)]

    def against_other_tools(self) -> None:
        text = maps.placements(self.folder / "big.ipl", self.rows)
        json = self.folder / "big.json"
        convert = [self.gtamap, "convert", text, "--from", "sa"]
        self.run(*convert, "-o", json)
        export, awk_export, sscanf = self.costs(
            [*convert, "--to", "json", "--no-source"], ["mawk", "-F", ", ", AWK_JSON, text], [self.sscanf_reader, text],
            runs=SHORT_RUNS)
        port, awk_port = self.costs([*convert, "--to", "vc"], ["mawk", "-F", ", ", "-v", "OFS=, ", AWK_PORT, text],
                                    runs=SHORT_RUNS)
        back, jq = self.costs([self.gtamap, "convert", json], ["jq", "-c", ".", json])

        print_header(f"{self.rows:,} rows", "gtamap", "The other", "Times as fast", "Target")
        for job, ours, other, least in [("text to JSON, beside mawk", export, awk_export, 2),
                                        ("text to JSON, beside `sscanf`", export, sscanf, None),
                                        ("SA to VC, beside mawk", port, awk_port, 1.5),
                                        ("JSON to text, beside `jq -c .`", back, jq, 1)]:
            print_row(job, f"{ours.seconds:.3f} s | {other.seconds:.3f} s", other.seconds / ours.seconds, least=least)

        print_header("Peak memory", "gtamap", "The input", "Times the input", "Target")
        for job, ours, path, most in [("text to JSON", export, text, 4), ("SA to VC", port, text, 4),
                                      ("JSON to text", back, json, 3)]:
            size = path.stat().st_size
            print_row(job, f"{ours.peak_bytes / 1e6:.0f} MB | {size / 1e6:.0f} MB", ours.peak_bytes / size, most=most)

    def print_growth(self, job: str, inputs: Sequence[Path], verb: str, *options: str) -> None:
        small, large = self.costs(*([self.gtamap, verb, path, *options] for path in inputs))
        print_row(job, f"{small.seconds:.3f} s | {large.seconds:.3f} s", large.seconds / small.seconds, most=14)

    def growth_of_every_verb(self, inputs: Sequence[Path]) -> None:
        for to in ("json", "svg"):
            self.print_growth(f"`convert --to {to}`", inputs, "convert", "--from", "sa", "--to", to)
        for to in ("csv", "vc"):
            self.print_growth(f"`convert --to {to}`", inputs, "convert", "--from", "sa", "--to", to, "-o", self.out)
        for form in ("json", "csv"):
            exports = [Path(f"{path}.json" if form == "json" else f"{path}-sheets") for path in inputs]
            for path, export in zip(inputs, exports):
                self.run(self.gtamap, "convert", path, "--from", "sa", "--to", form, "-o", export)
            self.print_growth(f"`convert` from {form.upper()}", exports, "convert", "-o", self.out)
        for verb in ("check", "info"):
            self.print_growth(f"`{verb}`", inputs, verb, "--from", "sa")

    def growth(self) -> None:
        for unit, generate, most in [("rows", maps.one_file, self.rows), ("files", maps.many_files, self.rows // 60)]:
            sizes = [most // 100 * 10 or 1, most // 100 * 100 or 10]
            print_header(f"10 times the {unit}", *(f"{size:,} {unit}" for size in sizes), "Times the time", "Target")
            self.growth_of_every_verb([generate(self.folder / f"{unit}{size}", size) for size in sizes])

        sizes = [self.rows // 30, self.rows // 30 * 10]
        print_header("LOD pairing of one model", *(f"{size:,} pairs" for size in sizes), "Times the time", "Target")
        for job, reach in [("spread over the world", 2000), ("crowded within 40 units", 20)]:
            inputs = [maps.lod_pairs(self.folder / f"pairs{size}-{reach}", size, reach) for size in sizes]
            self.print_growth(job, inputs, "convert", "--from", "vc", "--to", "sa", "-o", self.out)


def main(gtamap: str, sscanf_reader: str, measure: str, rows: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(gtamap, sscanf_reader, measure, int(rows), Path(folder))
        bench.against_other_tools()
        bench.growth()


if __name__ == "__main__":
    main(*sys.argv[1:])
