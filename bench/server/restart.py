#!/usr/bin/env python3
"""Times a restart with 500 pairs mid-task and a million simulated events: bench/server/restart.py BUILD

The pairs work for a moment, and the server is killed. Its log is then padded with more of their edits, and with pointer
samples. Once it listens again, all 1,000 people reconnect at once. A server keeps snapshots of its busy rooms, which
padding does not, so for those it is started once more before the log's last part is added.
"""
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from servers import lost, new_study, tandem

EVENTS = 1_000_000
# Each room is half of the 200 edits past its snapshot that it may be.
SINCE_SNAPSHOTS = 50_000
PAD = """
WITH RECURSIVE counter(n) AS (SELECT count(*) FROM events UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < :events)
INSERT INTO events (time_ms, participant, team, client_ms, offset_ms, kind, details)
SELECT time_ms, participant, team, client_ms, offset_ms, iif(n % :every = 0, kind, 'pointer'),
  iif(n % :every = 0, json_set(details, '$.writes[0][2]', printf('%058d', n)),
      json_object('at', json_array(n % 900 + 0.5, n % 500 + 0.5)))
FROM counter CROSS JOIN edits ON edits.rowid = 1 + n / :every % (SELECT count(*) FROM edits)"""


def pad(database: Path, edit_every: int, events: int) -> int:
    """Returns how many transactions the log then holds."""
    with closing(sqlite3.connect(database)) as log, log:
        log.execute("""CREATE TEMP TABLE edits AS SELECT * FROM events WHERE kind = 'transaction'
                       AND participant NOT NULL AND json_array_length(details, '$.writes') = 1 LIMIT 3000""")
        log.execute(PAD, {"events": events, "every": edit_every})
        return int(log.execute("SELECT count(*) FROM events WHERE kind = 'transaction'").fetchone()[0])


def measure(edit_every: int, snapshots: bool) -> None:
    with new_study() as study:
        with tandem(study) as server:
            server.drive(ramp=2, window=1)
        if snapshots:
            pad(study / "data/study.db", edit_every, EVENTS - SINCE_SNAPSHOTS)
            with tandem(study):
                pass
        transactions = pad(study / "data/study.db", edit_every, EVENTS)
        started = time.monotonic()
        with tandem(study) as server:
            listening = time.monotonic() - started
            figures = server.drive(ramp=0, window=1)
    assert not lost(figures), figures
    print(f"| {transactions:,} | {'Yes' if snapshots else 'No'} | {listening:.2f} "
          f"| {listening + figures['joining_s']:.2f} | {figures['peak_rss_mib']:.0f} |", flush=True)


print("| Transactions | Snapshots | Serving, s | Everyone has their tree, s | Peak memory, MiB |\n"
      + "| --- " * 5 + "|")
measure(edit_every=20, snapshots=False)
measure(edit_every=1, snapshots=True)
measure(edit_every=1, snapshots=False)
