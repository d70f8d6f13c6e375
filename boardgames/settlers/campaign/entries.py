"""What a run records. Each entry holds its province, purchase or event whole.

Changed data therefore alters a run in one way only: a bought card is played as its expansion has
it now, and is left out if the expansion no longer has it.
"""

from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from boardgames.settlers.campaign.content import Advance, CampaignEvent, DeckCard, Province
from boardgames.settlers.conditions import Rival, StartingGoods
from boardgames.settlers.parts import Part

_Figure = Annotated[int, Field(ge=0, le=10**6)]


class Stage(StrEnum):
    PROVINCE = "province"
    """The player is to choose a province."""
    CAMP = "camp"
    """The player may spend points, and then marches."""
    GAME = "game"
    OVER = "over"


class Annexed(Part):
    stages: ClassVar = (Stage.PROVINCE,)
    """The stages in which an entry of this kind can be made."""
    do: Literal["annex"]
    province: Province
    seized: Province | None = None
    """The province that the rival took in return."""


class Bought(Part):
    stages: ClassVar = (Stage.CAMP,)
    do: Literal["buy"]
    offer: Advance | DeckCard


class Marched(Part):
    """A game has begun."""

    stages: ClassVar = (Stage.CAMP,)
    do: Literal["march"]
    event: CampaignEvent
    rival: Rival
    supplies: StartingGoods


class Fought(Part):
    """A game has ended."""

    stages: ClassVar = (Stage.GAME,)
    do: Literal["result"]
    won: bool
    score: _Figure
    locations: _Figure
    """The player's faction locations."""
    collected: _Figure
    """The cards in the rival's collection."""
    resigned: bool = False
    hinted: bool = False
    seized: Province | None = None
    """The province that the rival took after a defeat."""


class GaveUp(Part):
    stages: ClassVar = (Stage.PROVINCE, Stage.CAMP, Stage.GAME)
    do: Literal["give_up"]


Entry = Annotated[Annexed | Bought | Marched | Fought | GaveUp, Field(discriminator="do")]
