"""Tells which kind of file a player has opened, dropped or named in a command."""

import re
from enum import Enum, auto
from pathlib import Path

from boardgames.core.game import DECK_SUFFIX
from boardgames.core.text_files import start_of
from boardgames.storage.maps import is_map
from boardgames.storage.packs import is_pack

_SCENARIO_LINE = re.compile(rb"""(?im)^(kind=\W?(puzzle|challenge)|(game|seats|goals)=|\[\[star)""")
"""No pack has such a line."""


class FileKind(Enum):
    SAVE = auto()
    PACK = auto()
    DECK = auto()
    MAP = auto()
    SCENARIO = auto()


def kind_of(path: Path) -> FileKind:
    """A file of no known kind counts as a save, as opening one says best what is wrong."""
    if is_map(path):
        return FileKind.MAP
    if path.name.lower().endswith(DECK_SUFFIX):
        return FileKind.DECK
    if _SCENARIO_LINE.search(start_of(path).replace(b"\t", b"")):
        return FileKind.SCENARIO
    return FileKind.PACK if is_pack(path) else FileKind.SAVE
