"""Making and using the app as it is shipped, away from the checkout."""

import json
import os
import shutil
import struct
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtGui import QImage

from tests.end_to_end.programs import ROOT, environment

AWKWARD = "Spiele für Jörg"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
SAVES = {
    "utopia": ROOT / "tests/saves/utopia-mid-wonder.boardgame",
    "settlers": ROOT / "tests/saves/settlers-mid-choice.boardgame",
}
LANGUAGE, ORIGINAL, TRANSLATED = "eo", "show the version", "montri la version"
_SOURCES = ("assets", "boardgames", "packaging", "resources")
_BUILD_TIME = 220


def succeed(*command, **options):
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, timeout=_BUILD_TIME, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_sources(folder):
    """Copy the sources and add a translation, to show that one is shipped and found."""
    for name in _SOURCES:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (".gitignore", "LICENSE", "README.md", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    catalogue = folder / f"resources/locale/{LANGUAGE}/LC_MESSAGES/boardgames.mo"
    catalogue.parent.mkdir(parents=True, exist_ok=True)
    catalogue.write_bytes(_catalogue(ORIGINAL.encode(), TRANSLATED.encode()))


def _catalogue(original, translated):
    """Gettext's format: a header, the length and place of each text, and the texts."""
    header = struct.pack("<7I", 0x950412DE, 0, 1, 28, 36, 0, 0)
    places = struct.pack("<4I", len(original), 44, len(translated), 45 + len(original))
    return header + places + original + b"\0" + translated + b"\0"


def unpack(archive, folder):
    folder.mkdir()
    if sys.platform == "win32":
        shutil.unpack_archive(archive, folder)
    else:  # on macOS it reads a zip too, and keeps its links
        succeed("tar", "-xf", archive, "-C", folder)


def without_python(**more):
    """The environment of a player who has no Python, nor any other program on the path."""
    variables = environment(PATH=os.devnull, **more)
    traces = ("PYTHON", "VIRTUAL_ENV", "LD_LIBRARY_PATH")
    return {name: value for name, value in variables.items() if not name.startswith(traces)}


@dataclass
class Copy:
    """One installation of the `boardgames` command, run in a folder of the player's."""

    command: list
    variables: dict
    folder: Path

    def run(self, *arguments):
        return succeed(*self.command, *arguments, env=self.variables, cwd=self.folder)

    def simulate(self, game, *options):
        fixed = ["--seats", "random,random", "--games", 2, "--seed", 7, "--json"]
        return json.loads(self.run("simulate", game, *fixed, *options))

    def picture(self, save):
        self.run("picture", save, "table.png", "--size", "480x270")
        return QImage(str(self.folder / "table.png"))
