"""Runs clang-tidy on sources in parallel, skipping each that has passed with the same contents in any checkout."""

import argparse
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-22"
COMPILER = "clang++-22"
ROOT = Path.cwd()


def flags_by_source(build: Path, extra: list[str]) -> dict[Path, list[str]]:
    """CMake writes each command as: COMPILER FLAGS... -o OBJECT -c SOURCE."""
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    return {
        Path(entry["file"]).resolve(): [*shlex.split(entry["command"])[1:-4], *extra, "-Wno-unknown-warning-option"]
        for entry in entries
    }


@cache
def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def fingerprint(source: str, flags: list[str]) -> str:
    """Covers all that the verdict depends on: the tool, its settings, the flags and every file that is read."""
    rule = output_of(COMPILER, *flags, "-M", source).replace("\\\n", " ")
    read = [source, *shlex.split(rule.replace("'", "\\'"))[1:]]
    parts = [output_of(TIDY, "--version").partition("Host CPU")[0], output_of(TIDY, "--dump-config", source, "--")]
    parts += [*flags, *(name + digest(Path(name)) for name in read)]
    return hashlib.sha256("\0".join(parts).replace(str(ROOT), "").encode()).hexdigest()


def passes(source: str, flags: list[str] | None, passed: Path) -> bool:
    if flags is None:
        print(f"{source}: no target builds this file. Add it to one, or delete it.", flush=True)
        return False
    mark = passed / fingerprint(source, flags)
    if mark.exists():
        return True
    result = subprocess.run([TIDY, "--quiet", source, "--", *flags], capture_output=True, text=True, check=False)
    if result.returncode == 0:
        mark.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, required=True, help="where passes are remembered")
    parser.add_argument("--web-flags", type=shlex.split, default=[], help="what `em++ --cflags` prints")
    parser.add_argument("sources", nargs="+")
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)

    flags = flags_by_source(ROOT / "build", [])
    if options.web_flags:
        flags = flags_by_source(ROOT / "build/web-build", options.web_flags) | flags
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        verdicts = list(pool.map(lambda name: passes(name, flags.get(ROOT / name), options.cache), options.sources))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
