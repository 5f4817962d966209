#!/usr/bin/env python3
"""Times `tandem export` and `tandem report` on a simulated log of five million events: bench/log/large_log.py TANDEM

The log is a pilot of 100 teams who all work at once. Simulated people have no pointer, so after each of their edits it
gains what a real person leaves between two: mostly pointer samples, then views, selections, intents and moves.
"""
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Iterator

EVENTS = 5_000_000
TEAMS = 100
COLUMNS = "time_ms, participant, team, writer, number, client_ms, offset_ms, kind, details"
IS_EDIT = "kind = 'transaction' AND participant NOT NULL AND team NOT NULL AND details LIKE '%\"n:%'"
Row = tuple[Any, ...]


def compact(details: object) -> str:
    return json.dumps(details, separators=(",", ":"))


def fillers(edit: Row, count: int) -> Iterator[Row]:
    """In every 25: 20 pointer samples, 2 views, a selection, an intent and a transaction."""
    transaction = json.loads(edit[-1])
    node = next((write[0] for write in transaction["writes"] if write[0].startswith("n:")), "n:0.1")
    for index in range(count):
        at = [index * 7 % 900, index * 13 % 500]
        if index % 25 < 20:
            yield (*edit[:3], None, None, *edit[5:7], "pointer", f'{{"at":[{at[0]}.0,{at[1]}.0]}}')
            continue
        view = ("view", {"centre": at, "zoom": 0.75, "branch": transaction["branch"], "version": None})
        kind, details = [view, view, ("selection", {"ids": [node]}), ("intent", {"name": "move", "subject": ""}),
                         ("transaction", {**transaction, "cause": "edit", "writes": [[node, "at", at]]})][index % 5]
        yield (*edit[:3], None, None, *edit[5:7], kind, compact(details))


def inflate(database: Path) -> int:
    with sqlite3.connect(database) as log:
        rows = log.execute(f"SELECT {IS_EDIT}, {COLUMNS} FROM events ORDER BY sequence").fetchall()
        each = -(-(EVENTS - len(rows)) // sum(row[0] for row in rows))
        log.execute("DELETE FROM events")
        log.executemany(f"INSERT INTO events ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        (one for row in rows for one in [row[1:], *(fillers(row[1:], each) if row[0] else [])]))
        count: int = log.execute("SELECT count(*) FROM events").fetchone()[0]
    log.close()
    return count


def measure(command: list[str]) -> str:
    """In a fresh process, because a child's peak memory starts from its parent's."""
    started = time.monotonic()
    usage = subprocess.run(["/usr/bin/time", "--format", "%M", *command], check=True, capture_output=True, text=True)
    return f"{time.monotonic() - started:.1f} s | {int(usage.stderr.split()[-1]) / 1000:.0f} MB"


def main() -> None:
    tandem = os.path.abspath(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        study = Path(folder, "study")
        for step in (["init", str(study)], ["pilot", str(study), "--teams", str(TEAMS)]):
            subprocess.run([tandem, *step], check=True, capture_output=True)
        print(f"| {inflate(study / 'data/pilot.db'):,} events | Time | Peak memory |\n| --- | --- | --- |")
        for name in ("export", "export --anonymous", "report"):
            command = [tandem, *name.split(), str(study), "--pilot", "--out", f"{folder}/{name.split()[0]}"]
            print(f"| `{name}` | {measure(command)} |", flush=True)


main()
