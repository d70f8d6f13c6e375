"""The campaign's provinces, advances and events, as the files in `resources/campaign` give them."""

import tomllib
from enum import StrEnum
from functools import cache
from typing import Annotated, Any

from pydantic import Field, model_validator

from boardgames.core.package import RESOURCES
from boardgames.settlers.card_changes import CardChange
from boardgames.settlers.cards import Design, Id, Names
from boardgames.settlers.conditions import Lasting, Rival, StartingGoods
from boardgames.settlers.packs.spelling import normalise_entry
from boardgames.settlers.parts import Part, Stock

FINALE = 8
"""The number of a run's last game. A finale that is lost is played again."""
USUAL_ROUNDS = 3

Place = tuple[int, int]
"""The column of a hexagon on the map, in half widths, and its row."""
STRONGHOLD: Place = 6, 2
_SHORE = 3
"""The distance from the stronghold of the provinces at the island's ends."""

Story = Annotated[dict[str, Annotated[str, Field(max_length=300)]], Field(min_length=1)]
"""A sentence or two, by language."""
Points = Annotated[int, Field(ge=0, le=999)]


def distance(one: Place, other: Place) -> int:
    """Return the number of steps between two places.

    >>> distance((0, 2), (1, 1)), distance((0, 2), STRONGHOLD)
    (1, 3)
    """
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return down + max(across - down, 0) // 2


class Terrain(StrEnum):
    FOREST = "forest"
    MOUNTAINS = "mountains"
    HILLS = "hills"
    FIELDS = "fields"
    MARSH = "marsh"
    STEPPE = "steppe"
    COAST = "coast"


class Upkeep(Part):
    """What a province costs for as long as the campaign lasts."""

    goods: Stock = ()
    """What is paid after each production."""
    rival: int = Field(default=0, ge=0, le=3)
    """The cards that it adds to the rival's head start."""
    points: Points = 0
    """What is taken from the points of each game."""


class Province(Part):
    id: Id
    name: Names
    story: Story
    terrain: Terrain
    place: Place
    gift: Lasting
    upkeep: Upkeep

    @property
    def effect(self) -> Lasting:
        """The gift as it lies on the table, with its upkeep in goods."""
        return self.gift.model_copy(update={"upkeep": self.upkeep.goods})

    @property
    def is_by_the_sea(self) -> bool:
        return distance(self.place, STRONGHOLD) == _SHORE or abs(self.place[1] - STRONGHOLD[1]) == 2


class Advance(Part):
    id: Id
    name: Names
    story: Story
    price: Points
    gift: Lasting


class DeckCard(Part):
    """A design whose copies join the faction deck. One of them begins each game in the hand."""

    price: Points
    design: Design

    @property
    def id(self) -> str:
        return self.design.id

    @property
    def name(self) -> Names:
        return self.design.name


class CampaignEvent(Part):
    """What is different about one game."""

    id: Id
    name: Names
    story: Story
    picture: Id
    games: tuple[int, int] = 1, FINALE - 1
    """The numbers of the first and the last game in which it can happen."""
    rounds: int = Field(default=USUAL_ROUNDS, ge=1, le=5)
    goods: StartingGoods = ()
    """What the player has at the start, on top of the faction's supplies."""
    changes: tuple[CardChange, ...] = ()
    gift: Lasting | None = None
    rival: int = 0
    """The cards that it adds to the rival's head start. They may be fewer than none."""
    attacks: int = 0
    """The attacks that it adds to each round."""

    @property
    def is_finale(self) -> bool:
        return self.games[0] == FINALE


class CampaignContent(Part):
    provinces: tuple[Province, ...]
    advances: tuple[Advance, ...]
    events: tuple[CampaignEvent, ...]
    rivals: tuple[Rival, ...] = Field(min_length=FINALE, max_length=FINALE)
    card_price: Points
    surcharge: Points
    """What each purchase adds to all later prices."""
    supplies: dict[Id, StartingGoods]
    """What each faction has at the start of every game."""

    @model_validator(mode="before")
    @classmethod
    def _complete_the_gifts(cls, tables: dict[str, Any]) -> dict[str, Any]:
        """A gift is written in the shorthand of packs, and is named after what gives it."""
        for origin in ("province", "advance", "event"):
            for entry in tables[f"{origin}s"]:
                if "gift" in entry:
                    named = {
                        field: entry[field] for field in entry.keys() & {"id", "name", "picture"}
                    }
                    gift = named | {"origin": origin} | entry["gift"]
                    entry["gift"] = normalise_entry(Design, gift)
        return tables


@cache
def campaign_content() -> CampaignContent:
    tables: dict[str, Any] = {}
    for file in (RESOURCES / "campaign").glob("*.toml"):
        tables |= tomllib.loads(file.read_text(encoding="utf-8"))
    return CampaignContent.model_validate(tables)
