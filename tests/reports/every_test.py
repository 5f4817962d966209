#!/usr/bin/env python3
"""Pilots studies whose plans use every test, and checks their reports: every_test.py TANDEM [RSCRIPT]

Each analysis must be what `tandem analyze` gives for the report's own table. With RSCRIPT, reproduce.R must agree too.
"""
import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

TANDEM = sys.argv.pop(1)
RSCRIPT = sys.argv.pop(1) if len(sys.argv) > 1 else None
STUDIES = Path(__file__).resolve().parents[2] / "studies"
PEOPLE = "(1 | team/participant)"

Keys = dict[str, Any]

WITHIN: list[Keys] = [
    {"id": "csi", "test": "model", "model": f"condition * position + age + {PEOPLE}", "numeric": ["position"],
     "compare": "condition", "adjust": "tukey", "primary": True},
    {"id": "confidence", "test": "model", "family": "ordinal", "model": f"condition + {PEOPLE}"},
    {"id": "efficiency", "test": "model", "family": "poisson", "model": f"condition + {PEOPLE}"},
    {"id": "finished", "test": "model", "family": "binomial", "model": "condition + (1 | team)"},
    {"id": "seconds", "test": "anova", "compare": "condition", "adjust": "tukey", "primary": True},
    {"id": "csi_enjoyment_weighted", "test": "t", "equivalence": 5, "bayes": True},
    {"id": "overall", "test": "t", "against": 4, "bayes": True},
    {"id": "future_use", "test": "wilcoxon", "against": 4},
    {"id": "csi_results_weighted", "test": "correlation", "with": "seconds"},
    {"id": "age", "test": "correlation", "with": "computer_years", "method": "kendall"},
    {"id": "programming", "test": "correlation", "with": "unity_years", "method": "spearman"},
    {"id": "preferred_mode", "test": "chi2"},
    {"id": "quality", "test": "t"},
]
FACTORIAL: list[Keys] = [
    {"id": "csi", "test": "mixed", "primary": True},
    {"id": "seconds", "test": "anova", "compare": ["talk|mode", "mode:talk"]},
    {"id": "csi_exploration_weighted", "test": "int", "compare": "mode|talk"},
    {"id": "csi_results_weighted", "test": "art", "compare": "mode:talk"},
    {"id": "finished", "test": "cochran"},
    {"id": "preferred_mode", "test": "chi2"},
]


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        raise AssertionError(f"{command}\n{done.stdout[-3000:]}{done.stderr}")
    return done.stdout


def numbers_in(text: str) -> Any:
    """To ten digits, since a sum's last ones depend on the order of the rows."""
    return json.loads(text, parse_float=lambda digits: float(f"{float(digits):.10g}"))


class EveryTest(unittest.TestCase):
    def report(self, measures: list[Keys], change: Callable[[Keys], None]) -> Any:
        """The results.json of a pilot of nccollab, with judges, these measures and this change."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        study, report = folder / "study", folder / "report"
        shutil.copytree(STUDIES / "nccollab", study)
        shutil.copy(STUDIES / "level-design/questionnaires/judges.json", study / "questionnaires")
        files = json.loads((study / "study.json").read_text())
        files["judging"] = {"questionnaire": "judges"}
        files["plan"] = {"measures": measures}
        files["pilot"]["timeouts"] = 0.4
        change(files)
        (study / "study.json").write_text(json.dumps(files))
        run(TANDEM, "pilot", study, "--teams", "12")
        run(TANDEM, "report", study, "--pilot", "--out", report)

        results = numbers_in((report / "results.json").read_text())
        for one in results["analyses"] + results["reliability"]:
            table = report / one.get("table", "tables/scores.csv")
            self.assertEqual(numbers_in(run(TANDEM, "analyze", table, *one["args"]))["results"],
                             one["results"], one["args"])
        self.assertLessEqual({one["id"] for one in measures}, {one["measure"] for one in results["findings"]})
        if RSCRIPT:
            print(run(RSCRIPT, report / "reproduce.R").splitlines()[-1])
        return results

    def test_one_factor(self) -> None:
        results = self.report(WITHIN, lambda files: None)
        rows = [row for one in results["analyses"] + results["reliability"] for row in one["results"]]
        self.assertLessEqual({"model", "slope", "marginal_mean", "contrast", "one_sample_t", "one_sample_wilcoxon",
                              "correlation", "rm_correlation", "chi2_fit", "krippendorff", "icc"},
                             {row["test"] for row in rows})
        self.assertLessEqual({"bf10", "p_equivalence"}, {name for row in rows for name in row})

    def test_two_factors(self) -> None:
        def factorial(files: Keys) -> None:
            del files["pilot"]["seconds"], files["pilot"]["answers"]
            files["factors"] = [
                {"id": "mode", "label": "Mode", "between": True, "levels": [{"id": "async"}, {"id": "sync"}]},
                {"id": "talk", "label": "Talk", "levels": [{"id": "quiet"}, {"id": "free"}]}]
            files["conditions"] = [{**one, "id": f"{one['id']}_{talk}", "label": f"{one['label']}, {talk}",
                                    "levels": {"mode": one["id"], "talk": talk}}
                                   for one in files["conditions"][1:] for talk in ("quiet", "free")]
            files["orders"] = "all"
            files["tasks"]["counterbalanced"].pop()

        results = self.report(FACTORIAL, factorial)
        self.assertEqual([one["effect"] for one in results["findings"] if one["measure"] == "csi"],
                         ["Mode", "Talk", "Mode × Talk"])


unittest.main()
