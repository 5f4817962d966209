#!/usr/bin/env python3
"""Finds the most pairs whose edits all arrive, 99% of them within 50 ms: bench/server/most_pairs.py BUILD"""
from subprocess import CalledProcessError

from servers import fresh_tandem, lost

LIMIT_MS = 50
STEP = 500
ARRIVALS_A_SECOND = 50


def holds(pairs: int) -> bool:
    """A late generator sends less than it should, so its delay must be within the limit too."""
    try:
        with fresh_tandem() as server:
            figures = server.drive(pairs=pairs, ramp=max(10, pairs / ARRIVALS_A_SECOND), window=10)
    except CalledProcessError:
        print(f"| {pairs:,} | Did not finish |", flush=True)
        return False
    print(f"| {pairs:,} | {figures['p50_ms']:.1f} | {figures['p99_ms']:.1f} | {lost(figures)} "
          f"| {figures['cpu_percent']:.0f} | {1024 * figures['peak_rss_mib'] / pairs:.0f} "
          f"| {figures['generator_late_p99_ms']:.1f} |", flush=True)
    return not lost(figures) and max(figures["p99_ms"], figures["generator_late_p99_ms"]) < LIMIT_MS


def main() -> None:
    print("| Pairs | p50, ms | p99, ms | Lost | CPU, % of a core | Peak memory a pair, KiB "
          "| Generator late, p99, ms |\n" + "| --- " * 7 + "|")
    held, failed = 0, STEP
    while holds(failed):
        held, failed = failed, 2 * failed
    while failed - held > STEP:
        middle = (held + failed) // 2
        held, failed = (middle, failed) if holds(middle) else (held, middle)
    print(f"\nThe most, to the nearest {STEP} below: {held:,}")


main()
