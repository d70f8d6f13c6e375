"""Names that suit the districts of each island, in English and German."""

import tomllib
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from boardgames.core.package import RESOURCES
from boardgames.utopia.material import Island


class DistrictName(NamedTuple):
    english: str
    german: str


@cache
def names_for(island: Island) -> tuple[DistrictName, ...]:
    text = (RESOURCES / "utopia" / "district_names.toml").read_text(encoding="utf-8")
    return tuple(DistrictName(*name) for name in tomllib.loads(text)[island].items())


def unused_name(island: Island, taken: Collection[str]) -> DistrictName:
    """Return the island's first name that is free in both languages, numbered if need be."""
    names = names_for(island)
    numbered = (DistrictName(*(f"{n} {k + 2}" for n in names[0])) for k in range(len(taken)))
    return next(name for name in (*names, *numbered) if not any(n in taken for n in name))
