"""Prints gtamap's speed and memory as ratios measured in one run. docs/performance.md has the method.

usage: bench.py GTAMAP SSCANF_READER MEASURE ROWS [PART...]

Each bench_PART.py beside this file has a function run(bench).
"""

import importlib
import sys
import tempfile
from pathlib import Path

from timing import Bench


def main(gtamap: str, sscanf_reader: str, measure: str, rows: str, *parts: str) -> None:
    known = sorted(path.stem for path in Path(__file__).parent.glob("bench_*.py"))
    for module in [f"bench_{part}" for part in parts] or known:
        with tempfile.TemporaryDirectory() as folder:
            importlib.import_module(module).run(Bench(gtamap, sscanf_reader, measure, int(rows), Path(folder)))


if __name__ == "__main__":
    main(*sys.argv[1:])
