"""The parts that abilities are made of, as packs write them. `abilities/` says what they do."""

from enum import StrEnum
from functools import lru_cache, partial
from typing import Annotated, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    model_validator,
)

from boardgames.core.i18n import _
from boardgames.settlers.goods import (
    HELD,
    PRINTED,
    RESOURCES,
    Good,
    Goods,
    parse_goods,
    write_goods,
)


class Colour(StrEnum):
    BROWN = "brown"
    GREY = "grey"
    RED = "red"
    PINK = "pink"
    GOLD = "gold"
    BLACK = "black"
    BLUE = "blue"
    PURPLE = "purple"


def _read_goods(allowed: tuple[Good, ...], most: int, value: object) -> Goods:
    if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
        value = ", ".join(value)
    if not isinstance(value, str):
        raise ValueError(_('write goods as text, such as "2 wood, stone"'))
    return _read_text(allowed, most, value)


@lru_cache(maxsize=512)  # Cards repeat the same few costs and gains.
def _read_text(allowed: tuple[Good, ...], most: int, text: str) -> Goods:
    goods = parse_goods(text, allowed)
    if stray := [good for good in goods if good not in allowed]:
        message = _("{good} is not allowed here; choose from {choices}")
        raise ValueError(message.format(good=stray[0], choices=", ".join(allowed)))
    if len(goods) > most:
        raise ValueError(_("the amount here can be at most {n}").format(n=most))
    return goods


def _only(*allowed: Good, most: int) -> PlainValidator:
    return PlainValidator(partial(_read_goods, allowed, most))


def _some(goods: Goods) -> Goods:
    if not goods:
        raise ValueError(_("name at least one good"))
    return goods


_NOT_EMPTY = AfterValidator(_some)  # A plain validator would override `min_length`.
_Written = Annotated[Goods, PlainSerializer(write_goods)]
Gains = Annotated[_Written, _only(*(good for good in Good if good is not Good.HOUSE), most=20)]
Price = Annotated[_Written, _only(*HELD, Good.RESOURCE, most=6)]
Cost = Annotated[_Written, _only(*RESOURCES, Good.HOUSE, most=8)]
RazeField = Annotated[_Written, _only(*PRINTED, most=2)]
DealField = Annotated[_Written, _only(*PRINTED, most=1)]
Stock = Annotated[_Written, _only(*HELD, most=6)]
Resources = Annotated[_Written, _only(*RESOURCES, most=3)]

Few = Annotated[int, Field(ge=1, le=10)]
Many = Annotated[int, Field(ge=1, le=50)]


class Part(BaseModel):
    """A read-only table of a pack, in which an unknown field is a mistake."""

    # With `defer_build`, pydantic builds one validator for a whole pack, not one for each part.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class EffectPart(Part):
    """A part that happens when a card produces, is built, is activated or fires."""

    costs_extra: ClassVar[bool] = False
    """True if the part spends goods of its own, which the card's price might have used up."""


# Gaining


class Gain(EffectPart):
    """Gain goods: once, or for each of your locations of a colour, common locations or samurai."""

    do: Literal["gain"]
    goods: Annotated[Gains, _NOT_EMPTY]
    per: Colour | Literal["common", "samurai"] | None = None
    cap: Few | None = None
    """The most that `per` counts."""


class Choose(EffectPart):
    """Do one of several sequences of effects."""

    do: Literal["choose"]
    options: tuple["Effects", ...] = Field(min_length=2, max_length=4)


class PricedOption(Part):
    """One of the exchanges that an action offers."""

    pay: Price = ()
    effect: "Effects" = Field(min_length=1)


class PricedOptions(EffectPart):
    """Pay for one of several options, each at its own price. Only an action can have this part."""

    do: Literal["priced_options"]
    options: tuple[PricedOption, ...] = Field(min_length=2, max_length=4)
    costs_extra: ClassVar[bool] = True


class Sift(EffectPart):
    """Draw several cards and keep one."""

    do: Literal["sift"]
    draw: int = Field(ge=2, le=6)
    deck: Literal["any", "common", "faction", "each"] = "any"
    """With "any" you choose one deck for all the cards, and with "each" a deck for each card."""
    rest: Literal["discard", "shuffle"] = "discard"


class CopyProduction(EffectPart):
    """Gain the output of another of your production locations that does not itself copy."""

    do: Literal["copy_production"]


class GainDealGood(EffectPart):
    """Gain the good of one of your deals."""

    do: Literal["gain_deal_good"]


# The own empire


class BuildWithoutHouse(EffectPart):
    """Build a hand card or a deal without paying its houses."""

    do: Literal["build_without_house"]
    source: Literal["hand", "deal"] = "hand"
    faction_only: bool = False
    """True if it cannot build a common card."""
    costs_extra: ClassVar[bool] = True


class Refresh(EffectPart):
    """Make another used action location usable again."""

    do: Literal["refresh"]


class LayFoundation(EffectPart):
    """Lay a common card from your hand as a foundation."""

    do: Literal["lay_foundation"]


class RazeOwn(EffectPart):
    """Raze one of your common locations, for the reward and for what a razed owner gets."""

    do: Literal["raze_own"]


# Opponents


class Steal(EffectPart):
    """Take resources from opponents' supplies."""

    do: Literal["steal"]
    count: int = Field(default=1, ge=1, le=3)


class Loot(EffectPart):
    """Gain one good shown in the raze field of an opponent's location."""

    do: Literal["loot"]


class RazeOpponent(EffectPart):
    """Raze an opponent's location without paying swords, whatever protects it."""

    do: Literal["raze_opponent"]


class RazeForVp(EffectPart):
    """Raze at the usual price. You may take `vp` in place of each good of the reward."""

    do: Literal["raze_for_vp"]
    vp: Few
    costs_extra: ClassVar[bool] = True


class Remove(EffectPart):
    """Discard an opponent's location. That does not count as razing."""

    do: Literal["remove"]
    target: Literal["common", "any"] = "common"


class BreakDeal(EffectPart):
    """Discard an opponent's deal."""

    do: Literal["break_deal"]
    gain: bool = False
    """True if you gain the deal's good once."""


class TakeDeal(EffectPart):
    """Take over an opponent's deal."""

    do: Literal["take_deal"]


class DealWithLocation(EffectPart):
    """Make a deal with an opponent's built faction location."""

    do: Literal["deal_with_location"]


class ForceDiscard(EffectPart):
    """An opponent discards a hand card of their choice."""

    do: Literal["force_discard"]


class Block(EffectPart):
    """Block an opponent's action location for the round."""

    do: Literal["block"]


class Borrow(EffectPart):
    """Borrow an opponent's location for the round."""

    do: Literal["borrow"]
    target: Literal["common", "any"] = "common"


AnyEffect = (
    Gain
    | Choose
    | PricedOptions
    | Sift
    | CopyProduction
    | GainDealGood
    | BuildWithoutHouse
    | Refresh
    | LayFoundation
    | RazeOwn
    | Steal
    | Loot
    | RazeOpponent
    | RazeForVp
    | Remove
    | BreakDeal
    | TakeDeal
    | DealWithLocation
    | ForceDiscard
    | Block
    | Borrow
)
Effect = Annotated[AnyEffect, Field(discriminator="do")]
Effects = Annotated[tuple[Effect, ...], Field(max_length=4)]
"""Parts that happen one after the other."""


def every_part(effects: tuple[AnyEffect, ...]) -> list[AnyEffect]:
    """Return the parts of an effect, including those inside its choices."""
    parts = list(effects)
    for part in parts:
        if type(part) is Choose:
            parts += [inner for option in part.options for inner in option]
        elif type(part) is PricedOptions:
            parts += [inner for option in part.options for inner in option.effect]
    return parts


# Features

Occasion = Literal["build", "raze", "deal", "vp", "opponent_exchange", "set"]


class Trigger(Part):
    """When a feature's effect happens."""

    on: Occasion
    of: Colour | Literal["faction"] | None = None
    """The kind of location that fires a "build" trigger, or None for any."""
    at_least: Few = 1
    """How many VP must be gained at once to fire a "vp" trigger."""
    limit: Few | None = None
    """The most times that it fires in a round."""
    colours: tuple[Colour, ...] = Field(default=(), max_length=3)
    """The colours that fire a "set" trigger when all are built in one round. They may repeat."""

    @model_validator(mode="after")
    def _only_a_set_has_colours(self) -> Self:
        if self.on == "set" and not self.colours:
            raise ValueError(_("colours: a set needs one to three colours"))
        if self.colours and self.on != "set":
            raise ValueError(_("colours: only a trigger on a set has colours"))
        return self


class Store(Part):
    """Keep these kinds of goods at clean-up."""

    do: Literal["store"]
    goods: Annotated[Stock, _NOT_EMPTY]


class DealsForVp(Part):
    """In production, take `vp` in place of each of up to `limit` goods from deals."""

    do: Literal["deals_for_vp"]
    vp: Few = 1
    limit: Few | None = None


class Tuck(Part):
    """Tuck hand cards under this for `vp` each. With `enough` of them, score `bonus` at the end."""

    do: Literal["tuck"]
    vp: Few = 1
    enough: Few
    bonus: int = Field(ge=1, le=30)


class Hoard(Part):
    """Put resources away on this for good. At the end, the highest step reached scores."""

    do: Literal["hoard"]
    goods: Annotated[Resources, _NOT_EMPTY] = RESOURCES
    steps: tuple[tuple[Many, Many], ...] = Field(min_length=1, max_length=5)
    """Pairs of a number of resources and the VP that it scores."""


AnyStanding = Store | DealsForVp | Tuck | Hoard
Standing = Annotated[AnyStanding, Field(discriminator="do")]
