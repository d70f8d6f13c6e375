"""Packs: TOML files that replace or extend decks, or add factions.

A file passes through `reading` (bytes to tables), `spelling` (as typed to as meant) and `checking`
(tables to a `Pack`, or every mistake). The standard cards are packs too.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from boardgames.core.package import ASSETS, RESOURCES
from boardgames.core.packs import PACK_SUFFIX, PackSummary
from boardgames.settlers.designs import Content
from boardgames.settlers.packs.box import Box, Pack
from boardgames.settlers.packs.checking import load_pack
from boardgames.settlers.packs.summary import summarise


@cache
def standard_content() -> Content:
    return _standard_box().content()


def content_with(paths: Sequence[Path]) -> Content:
    """The standard cards with these packs applied in order. Raises `BadInput`."""
    return _filled(_standard_box(), paths).content() if paths else standard_content()


def check_pack(path: Path, after: Sequence[Path] = ()) -> PackSummary:
    return summarise(*open_pack(path, after))


def open_pack(path: Path, after: Sequence[Path] = ()) -> tuple[Pack, Box]:
    """With the box that it goes into. Raises `BadInput`."""
    box = _filled(_standard_box(), after)
    return load_pack(path, box, _pictures()), box


@cache
def _standard_box() -> Box:
    return _filled(Box(), sorted((RESOURCES / "settlers").glob(f"*{PACK_SUFFIX}")))


def _filled(box: Box, paths: Sequence[Path]) -> Box:
    for path in paths:
        box = box.with_pack(load_pack(path, box, _pictures()))
    return box


@cache
def _pictures() -> frozenset[str]:
    return frozenset(file.stem for file in (ASSETS / "settlers" / "pictures").glob("*.svg"))
