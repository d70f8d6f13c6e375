"""Draws every screen and the crowded positions: `python -m tools.gallery OUT`."""

import re
from argparse import ArgumentParser
from pathlib import Path

from boardgames.core.i18n import SOURCE_LANGUAGE, languages
from boardgames.core.processes import SPAWN
from tools.gallery.drawing import SIZES, draw_at, shots
from tools.gallery.vision import VISIONS


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.gallery", description=__doc__)
    parser.add_argument("out", type=Path, help="gets a folder for each size")
    parser.add_argument("--only", type=re.compile, default="", help="a pattern for the names")
    parser.add_argument("--size", choices=SIZES, action="append", help="by default, all")
    parser.add_argument("--vision", choices=VISIONS, action="append", help="add such a copy")
    parser.add_argument("--lang", choices=languages(), default=SOURCE_LANGUAGE)
    asked = parser.parse_args()
    if not any(shots(asked.only.pattern)):
        parser.error(f"no picture is called so; there are {', '.join(s[0] for s in shots())}")
    for size in asked.size or SIZES:  # A process keeps the pixel ratio that it starts with.
        job = asked.out / size, size, asked.only.pattern, asked.vision or (), asked.lang
        process = SPAWN.Process(target=draw_at, args=job)
        process.start()
        process.join()
        if process.exitcode:
            raise SystemExit(1)


if __name__ == "__main__":
    main()
