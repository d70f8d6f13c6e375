"""A pack, and the box of factions and cards that packs are put into."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import Field

from boardgames.settlers.designs import (
    COMMON,
    MOST_FACTIONS,
    Content,
    Design,
    Faction,
    Id,
    Names,
    deck_sizes,
)
from boardgames.settlers.parts import Part

FORMAT = 1


class Pack(Part):
    """The fields are named as in the file."""

    format: int
    name: Names
    deck: Id | None = None
    """For the cards that name none."""
    replace: tuple[Id, ...] = Field(default=(), max_length=2 * MOST_FACTIONS)
    """Decks to empty first."""
    faction: tuple[Faction, ...] = ()
    card: tuple[Design, ...] = ()


@dataclass(frozen=True)
class Box:
    """By id. What is replaced keeps its place, so a seed still deals as it did."""

    factions: Mapping[str, Faction] = field(default_factory=dict)
    designs: Mapping[str, Design] = field(default_factory=dict)

    @property
    def decks(self) -> list[str]:
        return [COMMON, *self.factions]

    def deck_sizes(self) -> Counter[str]:
        return deck_sizes(self.designs.values())

    def with_pack(self, pack: Pack) -> "Box":
        kept = {d.id: d for d in self.designs.values() if d.deck not in pack.replace}
        return Box(
            {**self.factions, **{faction.id: faction for faction in pack.faction}},
            kept | {design.id: design for design in pack.card},
        )

    def content(self) -> Content:
        return Content(factions=tuple(self.factions.values()), cards=tuple(self.designs.values()))
