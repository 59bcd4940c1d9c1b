"""Starts the exe alone in a console, as Explorer does. It must wait for a key, unless it was given a verb."""

import os
import pty
import re
import select
import subprocess
import sys

PATIENCE_SECONDS = 60


def start(*words: str) -> tuple["subprocess.Popen[bytes]", int]:
    screen, terminal = pty.openpty()
    process = subprocess.Popen(["wine", sys.argv[1], *words], stdin=terminal, stdout=terminal, stderr=terminal)
    return process, screen


def read_until(screen: int, wanted: bytes) -> None:
    """The console moves its cursor in place of printing spaces, so only letters are compared."""
    shown = b""
    while wanted not in re.sub(rb"\x1b\[[0-9;?]*[a-zA-Z]|[^a-zA-Z]", b"", shown):
        if not select.select([screen], [], [], PATIENCE_SECONDS)[0]:
            sys.exit(f"it never said {wanted!r}, only {shown!r}")
        shown += os.read(screen, 4096)


def main() -> None:
    process, screen = start()
    read_until(screen, b"Pressanykey")
    try:
        process.wait(1)
        sys.exit("it did not wait for a key")
    except subprocess.TimeoutExpired:
        os.write(screen, b"x")
    process.wait(PATIENCE_SECONDS)

    process, screen = start("flags", "1", "--from", "vc")
    sys.exit(process.wait(PATIENCE_SECONDS))


if __name__ == "__main__":
    main()
