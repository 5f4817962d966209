"""Starts Tandem or a peer on loopback, and drives it with the load generator."""
import json
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlparse

BUILD = Path(sys.argv[1]).resolve()
Figures = dict[str, float]

# Each person takes a descriptor in the generator and one in the server, which both inherit this.
resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)


@dataclass
class Server:
    protocol: str
    port: int
    pid: int

    def drive(self, pairs: int = 500, nodes: int = 50, rate: float = 2, ramp: float = 10,
              window: float = 20, edits: str = "text") -> Figures:
        arguments = [self.protocol, self.port, self.pid, pairs, nodes, rate, ramp, window, edits]
        figures: Figures = json.loads(subprocess.check_output([BUILD / "load_generator", *map(str, arguments)]))
        return figures


def lost(figures: Figures) -> int:
    return int(max(figures["undelivered"], figures["unacknowledged"]))


@contextmanager
def first_line_of(*command: str | Path) -> Iterator[tuple[str, int]]:
    """Gives the program's first line and its process id, and kills it afterwards."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout and process.stderr
            yield process.stdout.readline() or sys.exit(process.stderr.read()), process.pid
        finally:
            process.kill()


@contextmanager
def new_study() -> Iterator[Path]:
    """The bundled study, cut down to pairing and one trial in its Sync condition."""
    with tempfile.TemporaryDirectory() as folder:
        study = Path(folder, "study")
        subprocess.run([BUILD / "tandem", "init", study], check=True, capture_output=True)
        bundled = json.loads((study / "study.json").read_text())
        (study / "study.json").write_text(json.dumps({
            "format": 1, "title": "Simulated load", "contact": "Nobody: this is a benchmark.",
            "team_size": 2, "tasks": ["warm_up"], "orders": "all",
            "conditions": [one for one in bundled["conditions"] if one["mode"] == "sync"],
            "steps": [bundled["steps"][0], {"type": "pairing"}, {"type": "trials", "steps": [{"type": "task"}]},
                      bundled["steps"][-1]]}))
        yield study


@contextmanager
def tandem(study: Path) -> Iterator[Server]:
    with first_line_of(BUILD / "tandem", "serve", study, "--port", "0", "--max-connections", "100000") as (line, pid):
        yield Server("tandem", urlparse(line.split()[-1]).port or 0, pid)


@contextmanager
def fresh_tandem() -> Iterator[Server]:
    with new_study() as study, tandem(study) as server:
        yield server
