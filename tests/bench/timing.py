"""Runs commands in turn, and prints what they cost."""

import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

MANY_FILES = 100
RUNS = 5
SHORT_RUNS = 25  # on a shared machine, one short run can take twice as long as the next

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

    def clear_output(self) -> None:
        """ext4 searches past every inode that was just freed, so many files are only moved aside."""
        if len(list(Path(self.out).rglob("*"))) > MANY_FILES:
            Path(self.out).rename(tempfile.mkdtemp(dir=self.folder))
        shutil.rmtree(self.out, ignore_errors=True)

    def run(self, *command: object) -> Cost:
        self.clear_output()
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

    def print_growth(self, job: str, inputs: Sequence[Path], verb: str, *options: str) -> None:
        small, large = self.costs(*([self.gtamap, verb, path, *options] for path in inputs))
        print_row(job, f"{small.seconds:.3f} s | {large.seconds:.3f} s", large.seconds / small.seconds, most=14)
