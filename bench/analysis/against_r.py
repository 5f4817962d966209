#!/usr/bin/env python3
"""Times `tandem analyze` as whole processes on simulated data: bench/analysis/against_r.py TANDEM

It runs R beside Tandem if ../shared/peers has the script to compare with.
"""
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from processes import analyze, cost_of, find_rscript

PEERS = Path(__file__).resolve().parents[3] / "shared/peers"
MODES = ["None", "Async", "Sync"]

# What the peer's script computes.
PEER_ANALYSES = [
    "--id participant --dv csi --within mode --between order --test anova",
    "--id participant --dv csi --within mode --test t --adjust bonferroni",
    "--id participant --dv confidence --within mode --test friedman --adjust bonferroni",
]

# The file, and the options.
LARGE_ANALYSES = {
    "`describe`, one column": ("plain", "--dv csi"),
    "`anova`": ("plain", PEER_ANALYSES[0]),
    "`anova`, semicolons and UTF-16": ("european", PEER_ANALYSES[0]),
    "`anova`, team means": ("plain", PEER_ANALYSES[0] + " --team pair"),
    "`anova`, `--aggregate mean`": ("plain", PEER_ANALYSES[0] + " --aggregate mean"),
    "`art`": ("plain", "--id participant --dv csi --within mode --between order --test art"),
    "`t`": ("plain", PEER_ANALYSES[1]),
    "`friedman`": ("plain", PEER_ANALYSES[2]),
    "`wilcoxon`": ("plain", "--id participant --dv csi --within mode --test wilcoxon"),
    "`kruskal`, a participant a row": ("wide", "--id participant --dv None --between order --test kruskal"),
    "`anova`, `--wide` with three columns": ("wide", "--wide None,Async,Sync --test anova"),
    "`mixed`": ("plain", "--id participant --dv csi --within mode --team pair --test mixed"),
}


def require_agreement(r_output: str, tandem_outputs: list[str]) -> None:
    rows = [row for output in tandem_outputs for row in json.loads(output)["results"]]
    ours = [next(row["f"] for row in rows if row.get("effect") == "mode"),
            next(row["chi2"] for row in rows if row["test"] == "friedman")]
    theirs = [re.findall(pattern, r_output, re.MULTILINE)[0]
              for pattern in (r"^mode +\S+ +\S+ +\S+ +(\S+)", r"chi-squared = ([^,]+)")]
    if any(abs(one / float(other) - 1) > 1e-3 for one, other in zip(ours, theirs)):
        sys.exit(f"F and chi-squared differ: {ours} here, {theirs} in R.")


def compare_with_r(tandem: str, rscript: str, folder: Path) -> None:
    print("| Participants | R, s | Tandem, s | Ratio | R, CPU s | Tandem, CPU s | Ratio |\n" + "| --- " * 7 + "|")
    for participants in (12, 10_000):
        file = folder / "peer.csv"
        file.write_bytes(subprocess.check_output([sys.executable, PEERS / "make-data.py", str(participants)]))
        theirs, ours = [], []
        for _ in range(5):
            theirs.append(cost_of([[rscript, PEERS / "analysis.R", file, "0"]]))
            ours.append(cost_of([analyze(tandem, file, options) for options in PEER_ANALYSES]))
        require_agreement(theirs[0].outputs[0], ours[0].outputs)
        print(f"| {participants:,} |", end="")
        for clock in ("seconds", "cpu_seconds"):
            r, own = (statistics.median(getattr(cost, clock) for cost in costs) for costs in (theirs, ours))
            print(f" {r:.2f} | {own:.4f} | {r / own:.0f} |", end="")
        print(flush=True)


def write_tables(folder: Path, rows: int) -> None:
    """Each has at least this many rows. They are streamed, since a child's peak memory starts at its parent's."""
    draw = random.Random(1).gauss
    with (open(folder / f"plain{rows}.csv", "w") as plain, open(folder / f"wide{rows}.csv", "w") as wide,
          open(folder / f"european{rows}.csv", "w", encoding="utf-16") as european):
        def write_long(line: str) -> None:
            plain.write(line)
            european.write(line.replace(",", ";").replace(".", ","))

        write_long("participant,pair,order,mode,csi,confidence\n")
        wide.write("participant,order,None,Async,Sync\n")
        for pair in range(rows // 2):
            shared = [draw(60 + effect, 3) for effect in range(3)]
            for person in (2 * pair, 2 * pair + 1):
                skill = draw(0, 6)
                scores = [f"{draw(mean + skill, 6):.2f}" for mean in shared]
                wide.write(f"P{person},O{pair % 6},{','.join(scores)}\n")
                for mode, score in zip(MODES, scores if pair * 6 < rows else []):
                    write_long(f"P{person},T{pair},O{pair % 6},{mode},{score},{round(float(score) / 15)}\n")


def time_large_tables(tandem: str, folder: Path) -> None:
    sizes = (100_000, 1_000_000)
    for rows in sizes:
        write_tables(folder, rows)
    print("| A million rows | s | CPU s | MB | CPU over that of 100,000 rows |\n" + "| --- " * 5 + "|")
    for name, (kind, options) in LARGE_ANALYSES.items():
        small, large = (sorted(cost_of([analyze(tandem, folder / f"{kind}{rows}.csv", options)]) for _ in range(3))[1]
                        for rows in sizes)
        print(f"| {name} | {large.seconds:.2f} | {large.cpu_seconds:.2f} | {large.megabytes:.0f} | "
              f"{large.cpu_seconds / small.cpu_seconds:.1f} |", flush=True)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        if not PEERS.is_dir():
            print(f"R is skipped: there is no {PEERS}.")
        elif rscript := find_rscript():
            compare_with_r(sys.argv[1], rscript, Path(folder))
        else:
            print("R is skipped: there is no Rscript with the packages, and no micromamba to install one.")
        print()
        time_large_tables(sys.argv[1], Path(folder))


main()
