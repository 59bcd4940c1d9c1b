"""First inputs for the readers of water, nodes and text files."""

import sys
from collections.abc import Iterator
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "examples"))
import make_world  # noqa: E402

RIVER = "0 0 9 1 0 0 0  90 0 4 1 0 0 0  0 20 9 1 0 0 0  90 20 4 1 0 0 0  3\n"
WEDGE = "-200 0 0 0 0 0 0  0 0 0 0 0 0 0  0 200 0 0 0 0 0  1\n"


def seeds_of_world() -> Iterator[tuple[str, bytes]]:
    yield "water", (make_world.sea_around((-200, -200, 200, 200)) + RIVER + WEDGE).encode()
    yield "water", make_world.water_cells("vc", lambda x, y: 6 + (x > 0))[:196] + b"\0\0\1\x80\0\1\1"
    yield "nodes", make_world.nodes_file(21, make_world.COAST_ROAD)
    yield "nodes", make_world.nodes_file(21, [(800 + 9 * step, -1000, 5) for step in range(30)])
    yield "texts", b"# names\r\nHARBOUR Old Harbour\r\n"
    for game in make_world.RADAR_SIDES:
        yield "texts", make_world.gxt(game, {"HARBOUR": "Old Harbour", "COAST": "The Coast"})
