"""`python -m tools.benchmark [PART...]` prints the figures as a table for the manual."""

import argparse
import importlib
import os
import platform
import sys
import tempfile
from collections.abc import Iterable

from tools.benchmark.harness import Figure

PARTS = ("engine", "start", "frames", "memory", "loading", "kills")
"""Each is a module with `measure(brief: bool) -> Iterable[Figure]`."""
_VERDICTS = {True: "yes", False: "**missed**", None: ""}


def main() -> int:
    parser = argparse.ArgumentParser(prog="benchmark", description="Measure the app.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of: {', '.join(PARTS)}")
    parser.add_argument("--brief", action="store_true", help="a trial run, too short to quote")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)!r}")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Measure | Result | Target | Holds |\n|---|---|---|---|")
    os.environ["LANGUAGE"] = "en"  # for the app's own processes, whatever the machine speaks
    missed = False
    for part in arguments.parts or PARTS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["BOARDGAMES_HOME"] = home
            for figure in _measure(part, arguments.brief):
                cells = figure.measure, figure.result, figure.target, _VERDICTS[figure.holds]
                print(f"| {' | '.join(cells)} |", flush=True)
                missed |= figure.holds is False
    return int(missed)


def _measure(part: str, brief: bool) -> Iterable[Figure]:
    figures: Iterable[Figure] = importlib.import_module(f"tools.benchmark.{part}").measure(brief)
    return figures


if __name__ == "__main__":
    sys.exit(main())
