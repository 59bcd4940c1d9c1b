"""How reading and writing IV's WPL grow with the map."""

import maps
from timing import Bench, print_header


def run(bench: Bench) -> None:
    sizes = [bench.rows // 30, bench.rows // 30 * 10]
    texts = [bench.folder / f"town{size}.opl" for size in sizes]
    binaries = [path.with_suffix(".wpl") for path in texts]
    for size, text, binary in zip(sizes, texts, binaries):
        rows = (f"{row % 997}.5, {row // 997}.25, 8, 0, 0, 0, 1, model{row % maps.MODELS}, 384, -1, -1, -1"
                for row in range(size))
        bench.run(bench.gtamap, "convert", maps.write_section(text, "inst", rows), "-o", binary)

    print_header("WPL, 10 times the rows", *(f"{size:,} rows" for size in sizes), "Times the time", "Target")
    bench.print_growth("OPL to WPL", texts, "convert", "--to", "wpl", "-o", bench.out)
    for to in ("wpl", "text", "json"):
        bench.print_growth(f"WPL to `{to}`", binaries, "convert", "--to", to, "-o", bench.out)
