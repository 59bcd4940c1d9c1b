"""Holds the sources to the layers in docs/architecture.md, and to asking for facts instead of naming games."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/architecture.md"
GAME = re.compile(r"\b(GAME_(III|VC|SA|LCS|IV)|III|VC|SA|LCS|IV|EARLY|WITH_IDS)\b")
TEXT = re.compile(r'/\*.*?\*/|"(\\.|[^"\\\n])*"', re.DOTALL)
TABLES = ("libide/dialects/", "libide/check/check.c")


def read_layers() -> dict[str, int]:
    """Each folder's row in the page's table."""
    rows = re.findall(r"^\| (`(?:libide|converters)/.*?) \|", PAGE.read_text(), re.MULTILINE)
    layers = {}
    for number, row in enumerate(rows):
        first, *others = re.findall(r"`(.*?)`", row)
        for folder in [first] + [f"{first.split('/')[0]}/{other}" for other in others]:
            layers[folder] = number
    return layers


def faults_of(path: Path, layers: dict[str, int]) -> list[str]:
    name, text = path.relative_to(ROOT).as_posix(), path.read_text()
    own = path.parent.relative_to(ROOT).as_posix()
    faults = []
    if own not in layers and not own.endswith("include") and own != "cli":
        return [f"{name}: its folder has no layer"]
    for header in re.findall(r'^#include "(\w+/.*)"', text, re.MULTILINE):
        top = "libide" if (ROOT / "libide" / header).exists() else "converters"
        folder = f"{top}/{header.split('/')[0]}"
        if folder != own and layers[folder] >= layers.get(own, 0):
            faults.append(f"{name}: includes {header}, which is not in a layer above it")
    if not name.startswith(TABLES):
        faults += [f"{name}: names the game {found[0]}; add a fact to a table"
                   for found in GAME.finditer(TEXT.sub("", text))]
    return faults


def main() -> int:
    layers = read_layers()
    paths = [path for top in ("libide", "converters", "cli") for path in (ROOT / top).rglob("*.[ch]")]
    faults = [fault for path in sorted(paths) for fault in faults_of(path, layers)]
    print("\n".join(faults) or f"layers: {len(paths)} files in {len(layers)} folders hold")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
