"""Runs tests/transcripts/*.t and the console blocks of the README and docs against the program in $GTAMAP.

A transcript is prose with indented commands: `$ command`, `> more of it`, the expected output (standard output and
error together, with `...` for any lines) and `[N]` for an exit code other than 0. Spaces and carriage returns at the
end of a line do not count. Each page runs in one bash, in a fresh folder with copies of those in COPIED.
"""

import argparse
import difflib
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COPIED = {"examples": ROOT / "examples", "schemas": ROOT / "schemas", "fixtures": ROOT / "tests" / "fixtures",
          "released": ROOT / "tests" / "released"}
ANY_LINES = "..."
HANG_SECONDS = 600


@dataclass
class Result:
    output: list[str] = field(default_factory=list)
    status: int = 0

    def lines(self) -> list[str]:
        return self.output + ([f"[{self.status}]"] if self.status else [])


@dataclass
class Command:
    line: int  # positions in the page, from 0; the expected result is lines[start:end]
    start: int
    end: int
    indent: str
    script: str
    expected: Result


def command_indents(path: Path, lines: list[str]) -> list[str | None]:
    """For each line, the indent that a transcript has there, or None for prose."""
    if path.suffix == ".md":
        indents: list[str | None] = []
        inside: str | None = None
        for line in lines:
            if line.strip().startswith("```"):
                indents.append(None)
                inside = line[: line.index("`")] if line.strip() == "```console" else None
            else:
                indents.append(inside)
        return indents
    return ["  " if line.startswith("  ") or not line else None for line in lines]


def parse(path: Path, lines: list[str]) -> list[Command]:
    indents = command_indents(path, lines)

    def starts(at: int, prefix: str) -> bool:
        return at < len(lines) and indents[at] is not None and f"{lines[at]} ".startswith(f"{indents[at]}{prefix}")

    commands = []
    for at, indent in enumerate(indents):
        if indent is None or not starts(at, "$ "):
            continue
        start = at + 1
        while starts(start, "> "):
            start += 1
        end = start
        while end < len(lines) and indents[end] is not None and not starts(end, "$ "):
            end += 1
        while end > start and not lines[end - 1].strip():
            end -= 1
        expected = Result([line[len(indent):].rstrip() for line in lines[start:end]])
        if expected.output and re.fullmatch(r"\[[1-9]\d*\]", expected.output[-1]):
            expected.status = int(expected.output.pop()[1:-1])
        script = "\n".join(line[len(indent) + 2:] for line in lines[at:start])
        commands.append(Command(at, start, end, indent, script, expected))
    return commands


def matches(expected: Result, actual: Result) -> bool:
    pattern = "".join(r"(?:.*\n)*?" if line == ANY_LINES else re.escape(line + "\n") for line in expected.output)
    text = "".join(line + "\n" for line in actual.output)
    return expected.status == actual.status and re.fullmatch(pattern, text) is not None


def prepare(scratch: Path, gtamap: Path) -> dict[str, str]:
    """Fills the scratch folder, and gives the commands' environment."""
    for name, source in COPIED.items():
        shutil.copytree(source, scratch / "work" / name)
    programs = scratch / "bin"
    programs.mkdir()
    (programs / "gtamap").symlink_to(gtamap)
    # This interpreter is the one known to have jsonschema.
    (programs / "python3").write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n')
    (programs / "python3").chmod(0o755)
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    return {**os.environ, "PATH": path, "GTAMAP": str(gtamap), "LC_ALL": "C"}


def run(commands: list[Command], gtamap: Path) -> list[Result]:
    """One result per command that ended; fewer than the commands if the shell exits or hangs."""
    marker = uuid.uuid4().hex
    with tempfile.TemporaryDirectory(prefix="gtamap-") as folder:
        scratch = Path(folder)
        environment = prepare(scratch, gtamap)
        script = "".join(f"{command.script}\nprintf '\\n{marker} %d\\n' $?\n" for command in commands)
        (scratch / "transcript").write_text(script, encoding="utf-8")
        with subprocess.Popen(
            ["bash", "../transcript"], cwd=scratch / "work", env=environment, start_new_session=True,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        ) as shell:
            try:
                output = shell.communicate(timeout=HANG_SECONDS)[0]
            except subprocess.TimeoutExpired:
                os.killpg(shell.pid, signal.SIGKILL)
                output = shell.communicate()[0]
    pieces = re.split(rf"\n{marker} (\d+)\n", output.decode("utf-8", "backslashreplace"))
    return [
        Result([line.rstrip() for line in text.rstrip().split("\n")] if text.strip() else [], int(status))
        for text, status in zip(pieces[::2], pieces[1::2])
    ]


def check_page(path: Path, gtamap: Path, update: bool) -> tuple[int, list[str]]:
    """The number of commands that passed, and a report on each of the others."""
    lines = path.read_text(encoding="utf-8").split("\n")
    commands = parse(path, lines)
    if not commands:
        return 0, [] if path.suffix == ".md" else [f"{path}: has no command"]
    results = run(commands, gtamap)
    wrong = [(command, result) for command, result in zip(commands, results) if not matches(command.expected, result)]
    failures = [f"{path}:{command.line + 1}: never ended: {command.script}" for command in commands[len(results):]]
    if update and wrong:
        for command, result in reversed(wrong):
            lines[command.start:command.end] = [(command.indent + line).rstrip() for line in result.lines()]
        path.write_text("\n".join(lines), encoding="utf-8")
        print(f"{path}: updated {len(wrong)}")
        return len(results), failures
    for command, result in wrong:
        difference = list(difflib.unified_diff(command.expected.lines(), result.lines(), lineterm=""))[2:]
        failures.append("\n".join([f"{path}:{command.line + 1}: $ {command.script}", *difference]))
    return len(results) - len(wrong), failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pages", nargs="*", type=Path, help="default: all")
    parser.add_argument("--update", action="store_true", help="replace expected output that differs")
    arguments = parser.parse_args()
    gtamap = Path(os.environ.get("GTAMAP", ROOT / "build" / "gtamap")).resolve()
    if not gtamap.is_file():
        parser.error(f"{gtamap} does not exist; run make, or set GTAMAP")
    patterns = ("tests/transcripts/*.t", "README.md", "docs/*.md")
    pages = arguments.pages or [page for pattern in patterns for page in sorted(ROOT.glob(pattern))]
    passed = failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for count, failures in pool.map(lambda page: check_page(page, gtamap, arguments.update), pages):
            passed += count
            failed += len(failures)
            for failure in failures:
                print(failure, end="\n\n")
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
