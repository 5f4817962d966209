"""Timing whole processes, and finding an R to compare with.

RSCRIPT names an Rscript that has the packages. Otherwise the one on the PATH is tried, and then micromamba installs one
in the user's cache.
"""
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "tandem")
R_PACKAGES = ["afex", "BayesFactor", "emmeans", "irr", "jsonlite", "ordinal", "PMCMRplus", "psych"]

Command = list[str | Path]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    outputs: list[str]


def cost_of(commands: list[Command]) -> Cost:
    """Runs them one after another."""
    start, cpu, kilobytes, outputs = time.perf_counter(), 0.0, 0, []
    for command in commands:
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
            assert process.stdout
            outputs.append(process.stdout.read())
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit("This failed: " + " ".join(map(str, command)))
        cpu += usage.ru_utime + usage.ru_stime
        kilobytes = max(kilobytes, usage.ru_maxrss)
    return Cost(time.perf_counter() - start, cpu, kilobytes * 1024 / 1e6, outputs)


def analyze(tandem: str, file: Path, options: str) -> Command:
    return [tandem, "analyze", file, *options.split(), "--json"]


def find_rscript() -> str | None:
    installed = str(CACHE / "r/bin/Rscript")
    libraries = "; ".join(f"library({name})" for name in R_PACKAGES)
    for rscript in filter(None, [shutil.which(name) for name in (os.environ.get("RSCRIPT", ""), "Rscript", installed)]):
        if subprocess.run([rscript, "-e", libraries], capture_output=True).returncode == 0:
            return rscript
    if not shutil.which("micromamba"):
        return None
    subprocess.run(["micromamba", "create", "-y", "-p", CACHE / "r", "-c", "conda-forge", "r-base=4.4",
                    *(f"r-{name.lower()}" for name in R_PACKAGES)], stdout=sys.stderr, check=True)
    return installed
