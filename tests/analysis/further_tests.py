#!/usr/bin/env python3
"""Checks models, contrasts and the further tests on a simulated table: further_tests.py TANDEM

The expected values are from R 4.5.3, with the calls that docs/statistics.md and docs/models.md name.
"""
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from shlex import split
from typing import Any

TANDEM = sys.argv.pop(1)
TRIALS = Path(__file__).parent / "tables/simulated_trials.csv"
SMALL = "--id id --where size=small"
PEN = "--where size=small --where tool=pen"


class Case(unittest.TestCase):
    table = TRIALS

    def use(self, text: str) -> None:
        self.table = Path(self.enterContext(tempfile.TemporaryDirectory()), "table.csv")
        self.table.write_text(text)

    def analyze(self, options: str) -> "subprocess.CompletedProcess[str]":
        return subprocess.run([TANDEM, "analyze", self.table, *split(options)], capture_output=True, text=True)

    def json(self, options: str) -> Any:
        done = self.analyze(options + " --json")
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def gives(self, options: str, test: str, **fields: list[float]) -> None:
        """Of the first rows of that test, to three digits."""
        rows = [row for row in self.json(options)["results"] if row["test"] == test]
        for name, values in fields.items():
            self.assertGreaterEqual(len(rows), len(values), test)
            for row, value in zip(rows, values):
                self.assertAlmostEqual(row[name] / value, 1, delta=2e-3, msg=f"{name} in {row}")

    def refuses(self, options: str, words: str) -> None:
        done = self.analyze(options)
        self.assertEqual((done.returncode > 0, done.stdout), (True, ""))
        self.assertIn(words, done.stderr)


class Models(Case):
    def test_slopes_a_covariate_and_tukeys_contrasts(self) -> None:
        model = "--model 'time ~ tool * size + age + (1 + size | id) + (1 | team)' --numeric age"
        self.gives(model, "model", f=[17.014, 3.579, 5.680, 0.535], df2=[58.42, 15.12, 13.99, 58.42])
        self.gives(model, "model_fit", reml=[306.562], singular=[1], n_obs=[94])
        self.gives(model + " --compare 'tool|size' --adjust tukey", "contrast",
                   mean_difference=[-0.775, -1.495, -0.720, -0.375], p_adjusted=[0.0406])

    def test_families(self) -> None:
        for column, family, likelihood, chi2 in (("won", "binomial", -59.43817, 3.10901),
                                                 ("errors", "poisson", -169.93498, 6.25567),
                                                 ("ease", "ordinal", -141.84011, 5.02949)):
            model = f"--model '{column} ~ tool + (1 | id)' --family {family}"
            self.gives(model, "model_fit", log_likelihood=[likelihood])
            self.gives(model, "model", chi2=[chi2])

    def test_an_effect_says_where_it_is_tested(self) -> None:
        words = " ".join(self.analyze("--model 'time ~ tool * age + (1 | id)' --numeric age").stdout.split())
        self.assertIn("The effect of tool where age is 0 was", words)

    def test_a_participants_rows_are_never_independent(self) -> None:
        for random in ("", "+ (1 | tool)"):
            self.refuses(f"--id id --model 'time ~ age {random}' --numeric age", "Add (1 | id)")
        self.gives("--id id --model 'time ~ tool + (1 | team)'", "model_fit", n_obs=[94])

    def test_a_separated_fit_has_no_p(self) -> None:
        self.use("id,c,y\n" + "".join(f"{id},a,1\n{id},b,{id % 2}\n" for id in range(12)))
        for formula in ("y ~ c", "y ~ c + (1 | id)"):
            self.refuses(f"--model '{formula}' --family binomial", "separated")


class Others(Case):
    def test_one_sample_equivalence_and_bayes(self) -> None:
        self.gives(f"{PEN} --dv time --test t --against 13", "one_sample_t", p=[0.72293])
        self.gives(f"{SMALL} --dv time --within tool --test t --equivalence 1.5 --bayes", "paired_t",
                   bf10=[2.13992], p_equivalence=[0.0213878])

    def test_correlations(self) -> None:
        for method, r, p in (("pearson", 0.149197, 0.581304), ("spearman", 0.0884306, 0.7446757),
                             ("kendall", 0.0759555, 0.6844191)):
            self.gives(f"{PEN} --dv time --test correlation --with age --method {method}", "correlation", r=[r], p=[p])
        self.gives("--id id --dv time --test correlation --with ease", "rm_correlation", r=[0.119295], p=[0.295024])

    def test_a_scatter_plot_has_everyone(self) -> None:
        out = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.json(f"{PEN} --dv time --test correlation --with age --out {out}")
        self.assertEqual((out / "figures/time-correlation.svg").read_text().count("<circle"), 16)

    def test_skew_does_not_hide_a_mean_that_is_far_from_the_value(self) -> None:
        self.use("y\n" + "\n".join(map(str, [2, 2.1, 2.2, 2.2, 2.3, 2.4, 2.4, 2.5, 2.6, 2.7, 3, 4.8])))
        near, far = (self.json(f"--dv y --test t --against {value}")["results"][0]["p_check"] for value in (5, 8))
        self.assertLess(near, 0.01)
        self.assertLess(far, near / 10)

    def test_counts(self) -> None:
        self.gives(f"{PEN} --dv ease --between group --test chi2", "chi2", chi2=[2.66667], fisher_p=[0.714685])
        self.gives(f"{SMALL} --dv won --within tool --test cochran", "cochran", q=[2.57143])

    def test_agreement(self) -> None:
        raters = f"{SMALL} --rater tool --test agreement"
        self.gives(f"{raters} --dv time --scale interval", "icc", icc=[0.520475, 0.765048])
        self.gives(f"{raters} --dv won --scale nominal", "fleiss_kappa", kappa=[0.377778])


class Shaping(Case):
    def test_aggregates_and_logarithms_of_a_split_code(self) -> None:
        for options, mean in (("median", 14.0019), ("sum", 41.6544), ("max", 14.7538), ("count", 3),
                              ("mean --transform log", 2.62522)):
            self.gives(f"--id id --dv time --split code=device,target --within target --aggregate {options}",
                       "describe", mean=[mean])

    def test_a_logarithm_is_named_as_one(self) -> None:
        self.assertIn("log time was analysed", self.analyze("--model 'time ~ tool + (1 | id)' --transform log").stdout)

    def test_several_measures_are_corrected_together(self) -> None:
        out = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.json(f"{SMALL} --dv time,errors,ease --within tool --test friedman --across bonferroni --out {out}")
        findings = json.loads((out / "results.json").read_text())["findings"]
        self.assertEqual([one["measure"] for one in findings], ["time", "errors", "ease"])
        for one in findings:
            self.assertAlmostEqual(one["p_across"], min(1, 3 * one["p"]))


unittest.main()
