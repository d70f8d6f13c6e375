"""What the browser knows of a card, and what is asked of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from boardgames.core.folding import folded
from boardgames.settlers.designs import Kind
from boardgames.settlers.goods import Good
from boardgames.settlers.parts import Colour
from boardgames.ui.render.picture import Picture
from boardgames.ui.settlers.faces import DeckStyle, Size


class Source(NamedTuple):
    """A deck, or a pack of the player's own."""

    id: str
    name: str
    crest: DeckStyle | None = None


@dataclass(frozen=True, eq=False)
class Entry:
    """A design with all its copies, or a pack that cannot be read."""

    id: str
    name: str
    text: str
    face: Callable[[Size], Picture]
    sources: tuple[Source, ...]
    facts: tuple[tuple[str, str], ...] = ()
    copies: int = 0
    kind: Kind | None = None
    colours: frozenset[Colour] = frozenset()
    costs: frozenset[Good] = frozenset()
    gives: frozenset[Good] = frozenset()

    @cached_property
    def searched(self) -> str:
        return folded(f"{self.name} {self.text}")


@dataclass(frozen=True)
class Query:
    """A card needs all the words, and any one thing of each set that is not empty."""

    text: str = ""
    source: Source | None = None
    kinds: frozenset[str] = frozenset()
    colours: frozenset[str] = frozenset()
    costs: frozenset[str] = frozenset()
    gives: frozenset[str] = frozenset()

    @cached_property
    def _words(self) -> list[str]:
        return folded(self.text).split()

    def finds(self, entry: Entry) -> bool:
        return (
            (self.source is None or self.source in entry.sources)
            and (not self.kinds or entry.kind in self.kinds)
            and not (self.colours and self.colours.isdisjoint(entry.colours))
            and not (self.costs and self.costs.isdisjoint(entry.costs))
            and not (self.gives and self.gives.isdisjoint(entry.gives))
            and all(word in entry.searched for word in self._words)
        )
