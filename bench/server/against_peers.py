#!/usr/bin/env python3
"""Runs 500 pairs on Tandem and on its peers in turn, and prints the ratios: bench/server/against_peers.py BUILD

The peers are Node programs in ../shared/peers. `relay` only forwards, `log` also appends each edit to SQLite before it
does, and `hocuspocus` keeps Yjs documents. Our generator drives all but the last, which needs the peers' own. That one
is slower, and its delays count as latency.
"""
import json
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from servers import Figures, Server, first_line_of, fresh_tandem, lost

PEERS = Path(__file__).resolve().parents[3] / "shared/peers"
ROUNDS = 5
WINDOW_S = 10
COMPARED = ["p99_ms", "cpu_percent", "peak_rss_mib"]
# A peer tells its port to the Node process that forked it, and exits with that.
LAUNCHER = "const peer = child_process.fork(process.argv[1], process.argv.slice(2), {execArgv: []});" \
           "peer.on('message', (port) => console.log(`${port} ${peer.pid}`))"


def run_tandem() -> Figures:
    with fresh_tandem() as server:
        figures = server.drive(window=WINDOW_S)
    assert not lost(figures), figures
    return figures


def run_peer(folder: Path, name: str) -> Figures:
    with tempfile.TemporaryDirectory() as data:
        with first_line_of("node", "-e", LAUNCHER, folder / "server.mjs", name, Path(data, "peer.db")) as (line, _):
            figures = Server("plain", *map(int, line.split())).drive(window=WINDOW_S)
    assert not figures["undelivered"], figures
    return figures


def run_peer_under_node(folder: Path, name: str) -> Figures:
    command = ["node", str(folder / "bench.mjs"), "--peer", name, "--seconds", str(WINDOW_S), "--json"]
    figures: Figures = json.loads(subprocess.check_output(command))
    return figures


def compare(contenders: dict[str, Callable[[], Figures]]) -> None:
    """Tandem and `log` take turns, and their figures are medians. The others run once."""
    runs = {}
    for name, contender in contenders.items():
        try:
            runs[name] = [contender()]
        except subprocess.CalledProcessError:
            if name == "Tandem":
                raise
            print(f"{name} did not finish its run.\n", flush=True)
    for name in [name for name in ("Tandem", "`log`") if name in runs] * (ROUNDS - 1):
        runs[name].append(contenders[name]())
    medians = {name: {key: median(run[key] for run in each) for key in each[0]} for name, each in runs.items()}
    print("| Server | p50, ms | p99, ms | CPU, % of a core | Peak memory, MiB | Generator late, p99, ms "
          "| Tandem's p99, CPU and memory over its |\n" + "| --- " * 7 + "|")
    for name, its in medians.items():
        ratios = ", ".join(f"{medians['Tandem'][key] / its[key]:.2f}" for key in COMPARED)
        print(f"| {name} | {its['p50_ms']:.2f} | {its['p99_ms']:.2f} | {its['cpu_percent']:.1f} "
              f"| {its['peak_rss_mib']:.1f} | {its['generator_late_p99_ms']:.2f} | {ratios} |")


def main() -> None:
    if not PEERS.is_dir():
        print(f"There are no peers in {PEERS}, so Tandem runs alone.\n")
        compare({"Tandem": run_tandem})
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for file in PEERS.iterdir():
            shutil.copyfile(file, folder / file.name)
        subprocess.run(["npm", "install", "--no-package-lock", "--silent"], cwd=folder, check=True)
        compare({"Tandem": run_tandem,
                 **{f"`{name}`": partial(run_peer, folder, name) for name in ("log", "relay")},
                 "`hocuspocus`": partial(run_peer_under_node, folder, "hocuspocus")})


main()
