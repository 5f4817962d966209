"""Checks that each folder includes only the folders below it, that crafts stay apart, and that no header is slow."""

import re
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

# A folder may include itself, these, and whatever these may.
USES: dict[str, list[str]] = {
    "support": [],
    "tasks": ["support"],
    "conditions": ["tasks"],
    "logging": ["support"],
    "analysis": ["support"],
    "reports": ["analysis"],
    "harness/study": ["conditions"],
    "harness/protocol": ["harness/study"],
    "harness/results": ["harness/study", "logging", "reports"],
    "harness/archive": ["harness/protocol", "harness/results"],
    "harness/server": ["harness/archive"],
    "harness/client": ["harness/protocol"],
    "harness/editors/*/model": ["harness/client"],  # Each of these three is before the folder that it is in.
    "harness/ui/widgets": ["tasks"],
    "harness/ui/platform/desktop": ["harness/ui", "harness/archive"],
    "harness/editors": ["harness/editors/*/model", "harness/ui/widgets"],
    "harness/ui": ["harness/editors"],
    "harness/pilot": ["harness/client", "harness/server"],
    "harness/cli": ["harness/pilot"],
    "tests": ["bench"],
    "bench": ["harness/cli", "harness/ui"],
}
# Only the server knows the state of the whole study, and decides what follows from it.
DECIDING = ("harness/study/flow/", "harness/study/rules/")
CLIENTS = ("harness/protocol", "harness/client", "harness/editors", "harness/ui")
# Within tasks/, each of these may include only those before it. Every other folder there is a craft, and comes after.
TASK_LAYERS = ["document", "craft", "arena"]
# A craft's headers are for its two folders, for tests and benchmarks, and for these.
CRAFT_LISTS = ["tasks/crafts.cpp", "harness/editors/editors.cpp"]
SLOW = re.compile(r"boost/(asio|beast|math)|(unsupported/)?Eigen/|nlohmann/json\.hpp|CLI/")
# These headers speak in matrices, and may include Eigen.
ALGEBRA = "analysis/models/"
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')


def folder_of(path: str) -> str | None:
    return next((folder for folder in USES if fnmatch(path, folder + "/*")), None)


def reachable(folder: str) -> set[str]:
    return {folder}.union(*map(reachable, USES[folder]))


def craft_of(path: str) -> str | None:
    match = re.match(r"(?:tasks|harness/editors)/(\w+)/", path)
    return match[1] if match and match[1] not in [*TASK_LAYERS, "common"] else None


def may_know_crafts(path: str) -> bool:
    return path in CRAFT_LISTS or folder_of(path) in ("tests", "bench")


def task_layer(path: str) -> int:
    name = Path(Path(path).parts[1]).stem
    return TASK_LAYERS.index(name) if name in TASK_LAYERS else len(TASK_LAYERS)


def findings(path: str) -> Iterator[str]:
    folder = folder_of(path)
    if folder is None:
        yield f"{path}: its folder is not in scripts/lib/includes.py. Add it there."
        return
    for number, line in enumerate(Path(path).read_text(encoding="utf-8").splitlines(), 1):
        if not (match := INCLUDE.match(line)):
            continue
        bracket, included = match.groups()
        target = folder_of(included)
        if ".." in included or (bracket == '"' and target is None):
            yield f"{path}:{number}: name {included} by its path from the root of the checkout."
        elif target and target not in reachable(folder):
            yield f"{path}:{number}: {folder}/ may not include {target}/."
        elif folder.startswith(CLIENTS) and included.startswith(DECIDING):
            yield f"{path}:{number}: {folder}/ may not include {included}, which is the server's."
        elif (craft := craft_of(included)) not in (None, craft_of(path)) and not may_know_crafts(path):
            yield f"{path}:{number}: only the craft {craft} may include {included}. Go through tasks/craft.hpp."
        elif included.startswith(ALGEBRA) and not path.startswith((ALGEBRA, "analysis/tests/")):
            yield f"{path}:{number}: {included} brings in Eigen, so only a statistical test may include it."
        elif folder == target == "tasks" and task_layer(included) > task_layer(path):
            yield f"{path}:{number}: {included} is in a later layer of tasks/."
        elif path.endswith(".hpp") and SLOW.match(included) and not path.startswith(ALGEBRA):
            yield f"{path}:{number}: {included} is slow to compile. Include it in a source, not a header."


if __name__ == "__main__":
    sys.exit("\n".join(finding for path in sys.argv[1:] for finding in findings(path)) or None)
