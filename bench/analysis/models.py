#!/usr/bin/env python3
"""Times models beside lme4 and ordinal, and a study's power curves: bench/analysis/models.py TANDEM

It also has R check reports that use every test. The small models are those of ../shared/reference, if that is there.
"""
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from processes import Cost, cost_of, find_rscript

PROJECT = Path(__file__).resolve().parents[2]
CASES = PROJECT.parent / "shared/reference/model-cases"


def race(tandem: str, rscript: str, file: Path, options: dict[str, str]) -> tuple[Cost, Cost]:
    """R's median cost and Tandem's, of three runs in turn. They must find the same optimum."""
    in_r = [options["--model"], options.get("--family", "gaussian"), options.get("--numeric", "none")]
    words = [word for option in options.items() for word in option]
    runs = [(cost_of([[rscript, Path(__file__).with_suffix(".R"), file, *in_r]]),
             cost_of([[tandem, "analyze", file, *words, "--json"]])) for _ in range(3)]
    theirs, ours = (sorted(costs)[1] for costs in zip(*runs))
    fit = next(row for row in json.loads(ours.outputs[0])["results"] if row["test"] == "model_fit")
    deviance = fit["reml"] if "reml" in fit else -2 * fit["log_likelihood"]
    if abs(deviance - float(theirs.outputs[0].split()[1])) > 0.1:
        sys.exit(f"The deviances of {file} differ: {deviance} here, and in R {theirs.outputs[0].split()[1]}.")
    return theirs, ours


def time_reference_models(tandem: str, rscript: str) -> None:
    print("| Model | R, s | Tandem, s | Ratio |\n" + "| --- " * 4 + "|")
    for path in sorted(CASES.glob("*/case.json")):
        case = json.loads(path.read_text())
        given = dict(zip(case["args"], case["args"][1:]))
        options = {name: given[name] for name in ("--model", "--family", "--numeric") if name in given}
        if "expected" in case and ("|" in options.get("--model", "") or options.get("--family") == "ordinal"):
            theirs, ours = race(tandem, rscript, path.with_name("data.csv"), options)
            print(f"| {path.parent.name} | {theirs.seconds:.2f} | {ours.seconds:.4f} | "
                  f"{theirs.seconds / ours.seconds:.0f} |", flush=True)


def time_crossed_model(tandem: str, rscript: str, folder: Path) -> None:
    draw = random.Random(1)
    people, items = ([draw.gauss(0, sd) for _ in range(count)] for count, sd in ((3000, 1), (1000, 0.6)))
    file = folder / "crossed.csv"
    with open(file, "w") as table:
        table.write("id,item,tool,y\n")
        for _ in range(70_000):
            person, item, tool = draw.randrange(3000), draw.randrange(1000), draw.randrange(3)
            table.write(f"P{person},I{item},T{tool},{draw.gauss(people[person] + items[item] + tool / 20, 1):.3f}\n")
    theirs, ours = race(tandem, rscript, file, {"--model": "y ~ tool + (1 | id) + (1 | item)"})
    fitting = float(theirs.outputs[0].split()[0])
    print(f"\nCrossed: lmer alone {fitting:.1f} s, Tandem {ours.seconds:.1f} s and {ours.megabytes:.0f} MB, "
          f"a ratio of {fitting / ours.seconds:.1f}.", flush=True)


def time_power(tandem: str, folder: Path) -> None:
    print("\n| Power curves | Points | s | CPU s |\n" + "| --- " * 4 + "|")
    for study in sorted((PROJECT / "studies").iterdir()):
        costs = [cost_of([[tandem, "power", study, "--out", folder, "--json"]]) for _ in range(3)]
        points = {row["teams"] for row in json.loads(costs[0].outputs[0])["table"]}
        middle = sorted(costs)[1]
        print(f"| `{study.name}` | {len(points)} | {middle.seconds:.1f} | {middle.cpu_seconds:.1f} |", flush=True)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    tandem = sys.argv[1]
    with tempfile.TemporaryDirectory() as folder:
        if rscript := find_rscript():
            time_reference_models(tandem, rscript)
            time_crossed_model(tandem, rscript, Path(folder))
            subprocess.run([PROJECT / "tests/reports/every_test.py", tandem, rscript], check=True)
        else:
            print("R is skipped: there is no Rscript with the packages, and no micromamba to install one.")
        time_power(tandem, Path(folder))


main()
