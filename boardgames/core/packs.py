"""What the app knows of a pack, whichever game reads it."""

from collections.abc import Sequence
from dataclasses import dataclass

from boardgames.core.errors import BadInput
from boardgames.core.i18n import ngettext

PACK_SUFFIX = ".toml"


@dataclass(frozen=True, slots=True)
class PackSummary:
    name: str
    facts: tuple[tuple[str, str], ...]
    """What the pack changes, as labels and values in the player's language."""


class BadPack(BadInput):
    """A pack has `mistakes`, each of which names its file. The message gives the first."""

    def __init__(self, mistakes: Sequence[str]) -> None:
        super().__init__(mistakes)
        self.mistakes = tuple(mistakes)

    def __str__(self) -> str:
        first, *others = self.mistakes
        message = ngettext(
            "{first} (And {n} more mistake; 'boardgames check' lists all.)",
            "{first} (And {n} more mistakes; 'boardgames check' lists all.)",
            len(others),
        )
        return message.format(first=first, n=len(others)) if others else first
