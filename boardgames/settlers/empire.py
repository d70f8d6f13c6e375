"""What one player has on the table."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from boardgames.settlers.goods import HELD, Good, Goods, Supply


class Location(NamedTuple):
    """What lies on a built card and what has happened to it this round."""

    used: int = 0
    """Activations, or for a feature how often it has fired."""
    refreshed: int = 0
    blocked: bool = False
    shield: bool = False
    samurai: bool = False
    paid: Goods = ()
    tucked: tuple[str, ...] = ()
    hoard: Goods = ()
    lender: int | None = None
    """The real owner, while it is borrowed."""

    @property
    def is_protected(self) -> bool:
        return self.shield or self.samurai

    def cleaned_up(self) -> "Location":
        if self.samurai or self.tucked or self.hoard:
            return Location(samurai=self.samurai, tucked=self.tucked, hoard=self.hoard)
        return BARE


BARE = Location()


class DealKind(StrEnum):
    CARD = "card"
    LOCATION = "location"  # made with an opponent's location, and marked by an unseen card
    ATTACK = "attack"  # a card of the solo rival's attack line


class Deal(NamedTuple):
    card: str
    good: Good
    kind: DealKind = DealKind.CARD


@dataclass(slots=True)
class Empire:
    faction: str | None
    """None for the solo rival, whose deals are its attack line, from the front."""
    score: int = 0
    supply: Supply = field(default_factory=lambda: dict.fromkeys(HELD, 0))
    locations: dict[str, Location] = field(default_factory=dict)
    """By card, in the order in which they came."""
    foundations: tuple[str, ...] = ()
    deals: tuple[Deal, ...] = ()
    has_shield: bool = False
    """In the supply, not yet on a location."""
    passed: bool = False
    actions: int = 0
    """In this round."""

    def copy(self) -> "Empire":
        return Empire(
            self.faction,
            self.score,
            self.supply.copy(),
            self.locations.copy(),
            self.foundations,
            self.deals,
            self.has_shield,
            self.passed,
            self.actions,
        )

    def owned(self) -> list[str]:
        """The locations that are not borrowed."""
        return [card for card, location in self.locations.items() if location.lender is None]

    def has_houses(self, count: int) -> bool:
        """Whether it could give up so many foundations and locations of its own."""
        count -= len(self.foundations)
        for location in self.locations.values():
            if count <= 0:
                break
            count -= location.lender is None
        return count <= 0

    def drop_deal(self, card: str) -> Deal:
        deal = next(deal for deal in self.deals if deal.card == card)
        self.deals = tuple(other for other in self.deals if other is not deal)
        return deal
