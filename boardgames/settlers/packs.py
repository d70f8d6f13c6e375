"""Packs: TOML files that replace or extend decks, or add factions."""

import tomllib
from functools import cache

from boardgames.core.data import RESOURCES
from boardgames.settlers.designs import Content


@cache
def standard_content() -> Content:
    files = sorted((RESOURCES / "settlers").glob("*.toml"))
    packs = [tomllib.loads(file.read_text(encoding="utf-8")) for file in files]
    return Content.model_validate(
        {
            "factions": [faction for pack in packs for faction in pack.get("faction", ())],
            "cards": [
                {"deck": pack["deck"], **card} for pack in packs for card in pack.get("card", ())
            ],
        }
    )
