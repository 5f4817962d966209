#!/usr/bin/env python3
"""Compares the server's CPU time for an edit in a large tree and in a small one: bench/server/large_tree.py BUILD"""
from servers import fresh_tandem, lost

WINDOW_S = 10


def microseconds(nodes: int, edits: str) -> list[float]:
    """In all, and outside the kernel: the disk and the sockets cost the same whatever the tree."""
    with fresh_tandem() as server:
        figures = server.drive(pairs=10, nodes=nodes, rate=50, ramp=2, window=WINDOW_S, edits=edits)
    assert not lost(figures), figures
    return [figures[share] / 100 * WINDOW_S * 1e6 / figures["sent"] for share in ("cpu_percent", "user_percent")]


def main() -> None:
    print("| An edit | CPU time | 50 nodes, µs | 5,000 nodes, µs | Ratio |\n" + "| --- " * 5 + "|")
    for edits, name in {"text": "Sets a text", "shape": "Also moves, adds and deletes"}.items():
        rows = zip(["All", "Outside the kernel"], microseconds(50, edits), microseconds(5000, edits))
        for time, small, large in rows:
            print(f"| {name} | {time} | {small:.0f} | {large:.0f} | {large / small:.2f} |")


main()
