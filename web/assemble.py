"""Puts the page's parts into one file.

usage: assemble.py BUILD EXAMPLE > gtamap.html

BUILD holds libide.wasm, worker.js, page.js and LICENSES.txt.
"""

import base64
import gzip
import hashlib
import json
import re
import sys
from pathlib import Path

WEB = Path(__file__).parent


def base64_of(data: bytes) -> str:
    return base64.b64encode(data).decode()


def packed(data: bytes) -> str:
    return base64_of(gzip.compress(data, mtime=0))


def script(path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    if re.search(r"</script|<!--", text, re.IGNORECASE):
        sys.exit(f"{path} would end its script element")
    return text


def source_hash(text: str) -> str:
    return f"'sha256-{base64_of(hashlib.sha256(text.encode()).digest())}'"


def main(build: Path, example: Path) -> None:
    files = sorted(path for path in example.rglob("*") if path.is_file())
    contents = {path.relative_to(example).as_posix(): base64_of(path.read_bytes()) for path in files}
    parts = {
        "STYLE": (WEB / "style.css").read_text(encoding="utf-8"),
        "SCRIPT": script(build / "page.js"),
        "WORKER": script(build / "worker.js"),
        "LIBRARY": packed((build / "libide.wasm").read_bytes()),
        "LICENCES": packed((build / "LICENSES.txt").read_bytes()),
        "EXAMPLE": packed(json.dumps(contents).encode()),
    }
    # The browser itself then keeps the page from sending or loading anything.
    parts["POLICY"] = (f"default-src 'none'; script-src {source_hash(parts['SCRIPT'])} 'wasm-unsafe-eval'; "
                       f"style-src {source_hash(parts['STYLE'])}; worker-src blob:; img-src data:; "
                       "base-uri 'none'; form-action 'none'")
    page = re.sub(r"@([A-Z]+)@", lambda name: parts[name[1]], (WEB / "index.html").read_text(encoding="utf-8"))
    sys.stdout.buffer.write(page.encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
