#!/usr/bin/env python3
"""Checks that tables from other people's tools give their published figures: sample_tables.py TANDEM FOLDER"""
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

SUS = ["--score", ",".join(f"SUS{item}" for item in range(1, 11)), "--reverse", "SUS2,SUS4,SUS6,SUS8,SUS10",
       "--range", "1:5", "--percent", "--id", "UserID", "--within", "ConditionID", "--aggregate", "mean",
       "--recode", "ConditionID=1,4,7,10:A", "--recode", "ConditionID=2,5,8,11:B", "--recode", "ConditionID=3,6,9,12:C"]
DRINKS = ("beerpos=beer:pos,beerneg=beer:neg,beerneut=beer:neut,winepos=wine:pos,wineneg=wine:neg,wineneut=wine:neut,"
          "waterpos=water:pos,waterneg=water:neg,waterneu=water:neut")

# The file, the options, and the fields of some result rows by their effect, level or test.
CASES: list[tuple[str, list[str], dict[str, dict[str, float]]]] = [
    ("walk_this_beam_tlx.csv",
     "--id user_id --dv tlx --within method,tide --aggregate mean --exclude 12,14,20,22 --test anova".split(),
     {"method": {"f": 9.341, "df2": 28}, "tide": {"f": 4.677, "df2": 14}, "method:tide": {"f": 0.485}}),
    ("walk_this_beam_tlx.csv", ["--dv", "tlx"], {"All": {"n": 684}}),
    ("roads_tlx_sus.xlsx", SUS, {"A": {"mean": 58.478, "n": 23}, "B": {"mean": 82.473}, "C": {"mean": 65.163}}),
    ("roads_tlx_sus.xlsx", SUS + ["--test", "anova"], {"ConditionID": {"f": 20.688, "df2": 44}}),
    ("roads_log_decimal_comma.csv", ["--dv", "vehicleSpeed"], {"All": {"n": 556, "mean": 34.006}}),
    ("jasp_alcohol_attitudes.csv", ["--wide", DRINKS, "--within", "drink,imagery", "--test", "anova"],
     {"drink": {"f": 5.106, "df2": 38}, "imagery": {"f": 122.565}, "drink:imagery": {"f": 17.155, "df2": 76}}),
    ("jamovi_bugs.csv", ["--wide", "LDLF,LDHF,HDLF,HDHF", "--test", "friedman"],
     {"friedman": {"n": 88, "chi2": 55.834}}),
    ("qualtrics_3_headers.csv", ["--dv", "Q1"], {"All": {"n": 1, "mean": 2}}),
    ("qualtrics_legacy_2_headers.csv", ["--dv", "Q1"], {"All": {"n": 15, "mean": 1.867}}),
    ("qualtrics_legacy_2_headers.csv", ["--dv", "Q3_2", "--count"], {"-1": {"n": 4}}),
    ("surveyxact_utf16_tabs.csv", ["--dv", "s_6"], {"All": {"n": 51, "mean": 2.706}}),
    ("google_forms.csv", ["--dv", "How often is this course taught?", "--count"], {"Every year": {"n": 69}}),
    ("limesurvey.csv", ["--dv", "Total time"], {"All": {"n": 7, "mean": 158.177}}),
]


def faults(tandem: str, folder: str) -> Iterator[str]:
    for file, options, expected in CASES:
        output = subprocess.check_output([tandem, "analyze", Path(folder, file), *options, "--json"])
        rows = {row.get("effect") or row.get("level") or row["test"]: row for row in json.loads(output)["results"]}
        for name, fields in expected.items():
            for field, value in fields.items():
                if round(rows[name][field], 3) != value:
                    yield f"{file}: {field} of {name} is {rows[name][field]}, not {value}"


sys.exit("\n".join(faults(*sys.argv[1:])) or 0)
