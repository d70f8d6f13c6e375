"""`python -m tools.benchmark [PART...]` prints its measurements as a table for the manual."""

import argparse
import os
import platform
import sys
import tempfile

from tools.benchmark import bots, engine, frames, kills, loading, maps, memory, start

PARTS = {
    "engine": engine.measure,
    "bots": bots.measure,
    "start": start.measure,
    "frames": frames.measure,
    "maps": maps.measure,
    "memory": memory.measure,
    "loading": loading.measure,
    "kills": kills.measure,
}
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
    os.environ["LANGUAGE"] = "en"  # The app's processes inherit it.
    missed = False
    for part in arguments.parts or PARTS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["BOARDGAMES_HOME"] = home
            for row in PARTS[part](arguments.brief):
                cells = row.name, row.result, row.target, _VERDICTS[row.holds]
                print(f"| {' | '.join(cells)} |", flush=True)
                missed |= row.holds is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
