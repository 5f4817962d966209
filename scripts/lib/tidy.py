"""Runs clang-tidy on sources in parallel, skipping each that has passed with the same contents in any checkout.

With --alone it compiles each source by itself instead, which finds the includes that its unit's other sources hide.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import NamedTuple

TIDY = "clang-tidy-22"
COMPILER = "clang++-22"
ROOT = Path.cwd()
# libstdc++ 12 calls what it has itself deprecated, in stable_sort. The compiler still reports our own such calls.
QUIET = ["-Wno-unknown-warning-option", "-Wno-deprecated-declarations"]
# The slowest first.
HEAVY_HEADERS = [
    "harness/client/participant/client.hpp",
    "harness/client/console/console_client.hpp",
    "harness/client/editor/editor.hpp",
    "harness/study/flow/flow.hpp",
    "harness/study/events/events.hpp",
    "harness/study/definition/definition.hpp",
    "tasks/document/document.hpp",
    "analysis/results.hpp",
    "support/result.hpp",
]


class Unit(NamedTuple):
    """What the compiler is given at once: one source, or a file that includes all of a folder's."""

    file: str
    flags: tuple[str, ...]


def units_by_source(build: Path, extra: list[str]) -> dict[Path, Unit]:
    """CMake writes each command as: COMPILER FLAGS... -o OBJECT -c SOURCE."""
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        file = Path(entry["file"])
        included = re.findall(r'#include "(.*)"', file.read_text(encoding="utf-8")) if file.suffix == ".cxx" else [file]
        for source in included:
            units[Path(source).resolve()] = Unit(str(file), (*shlex.split(entry["command"])[1:-4], *extra, *QUIET))
    return units


@cache
def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes().replace(bytes(ROOT), b"")).hexdigest()


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


@cache
def tool_and_settings(folder: Path) -> str:
    version = output_of(TIDY, "--version").partition("Host CPU")[0]
    return version + output_of(TIDY, "--dump-config", str(folder / "any.cpp"), "--")


@cache
def files_read(unit: Unit) -> list[str]:
    rule = output_of(COMPILER, *unit.flags, "-M", unit.file).replace("\\\n", " ")
    return [unit.file, *shlex.split(rule.replace("'", "\\'"))[1:]]


def fingerprint(unit: Unit, command: list[str]) -> str:
    """Covers all that the verdict depends on: the tool, its settings, the command and every file that is read."""
    read = (name + digest(Path(name)) for name in files_read(unit))
    parts = [tool_and_settings(Path(unit.file).parent), *command, *read]
    return hashlib.sha256("\0".join(parts).replace(str(ROOT), "").encode()).hexdigest()


class Precompiled:
    """Nearly all of a source's time goes on a few headers. Each is compiled once for all that include it anyway."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = Lock()
        self.made: dict[Unit, list[str]] = {}

    def flags_for(self, unit: Unit) -> list[str]:
        header = next((str(ROOT / name) for name in HEAVY_HEADERS if str(ROOT / name) in files_read(unit)), None)
        if header is None:
            return []
        wanted = Unit(header, unit.flags)
        with self.lock:
            if wanted not in self.made:
                output = self.folder / f"{len(self.made)}.pch"
                output_of(COMPILER, *unit.flags, "-w", "-x", "c++-header", header, "-o", str(output))
                self.made[wanted] = ["-include-pch", str(output)] if output.exists() else []
            return self.made[wanted]


def passes(unit: Unit, passed: Path, alone: Precompiled | None) -> bool:
    compiling = [COMPILER, *unit.flags, "-fsyntax-only", "-w", unit.file]
    command = compiling if alone else [TIDY, "--quiet", unit.file, "--", *unit.flags]
    mark = passed / fingerprint(unit, command)
    if mark.exists():
        return True
    if alone:
        command = command + alone.flags_for(unit)
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        mark.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, required=True, help="where passes are remembered")
    parser.add_argument("--web-flags", type=shlex.split, default=[], help="what `em++ --cflags` prints")
    parser.add_argument("--alone", action="store_true", help="only compile each source by itself")
    parser.add_argument("sources", nargs="+")
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)

    units = units_by_source(ROOT / "build", [])
    if options.web_flags:
        units = units_by_source(ROOT / "build/web-build", options.web_flags) | units
    strays = [name for name in options.sources if ROOT / name not in units]
    for name in strays:
        print(f"{name}: no target builds this file. Add it to one, or delete it.", flush=True)
    built = [ROOT / name for name in options.sources if name not in strays]
    wanted = sorted({Unit(str(source), units[source].flags) if options.alone else units[source] for source in built})
    with TemporaryDirectory() as folder, ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        alone = Precompiled(Path(folder)) if options.alone else None
        verdicts = list(pool.map(lambda unit: passes(unit, options.cache, alone), wanted))
    return 0 if all(verdicts) and not strays else 1


if __name__ == "__main__":
    sys.exit(main())
