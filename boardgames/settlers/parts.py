"""The parts that abilities are made of, as packs write them. `abilities/` says what they do."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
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

from boardgames.core.i18n import N_, _
from boardgames.settlers.goods import (
    HELD,
    PRINTED,
    RESOURCES,
    Good,
    Goods,
    parse_goods,
    write_goods,
)
from boardgames.settlers.labels import Label


class Colour(StrEnum):
    BROWN = "brown"
    GREY = "grey"
    RED = "red"
    PINK = "pink"
    GOLD = "gold"
    BLACK = "black"
    BLUE = "blue"
    PURPLE = "purple"


@dataclass(frozen=True)
class GoodsReader:
    allowed: tuple[Good, ...]
    most: int

    def __call__(self, value: object) -> Goods:
        if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
            value = ", ".join(value)
        if not isinstance(value, str):
            raise ValueError(_('write goods as text, such as "2 wood, stone"'))
        return _read_text(self.allowed, self.most, value)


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
    return PlainValidator(GoodsReader(allowed, most))


def _some(goods: Goods) -> Goods:
    if not goods:
        raise ValueError(_("name at least one good"))
    return goods


DEAREST_COST = 8

_NOT_EMPTY = AfterValidator(_some)  # A plain validator would override `min_length`.
_Written = Annotated[Goods, PlainSerializer(write_goods)]
Gains = Annotated[_Written, _only(*(good for good in Good if good is not Good.HOUSE), most=20)]
Price = Annotated[_Written, _only(*HELD, Good.RESOURCE, most=6)]
Cost = Annotated[_Written, _only(*RESOURCES, Good.HOUSE, most=DEAREST_COST)]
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

    label: ClassVar[str] = ""
    """What the card editor calls this part, marked with `N_`."""


class EffectPart(Part):
    """A part that happens when a card produces, is built, is activated or fires."""

    costs_extra: ClassVar[bool] = False
    """True if the part spends goods of its own, which the card's price might have used up."""
    needs_action: ClassVar[bool] = False
    """True if only the effect of an action can have the part."""


# Gaining


_COUNTED = {
    None: N_("a fixed amount"),
    Colour.BROWN: N_("per brown location"),
    Colour.GREY: N_("per grey location"),
    Colour.RED: N_("per red location"),
    Colour.PINK: N_("per pink location"),
    Colour.GOLD: N_("per gold location"),
    Colour.BLACK: N_("per black location"),
    Colour.BLUE: N_("per blue location"),
    Colour.PURPLE: N_("per purple location"),
    "common": N_("per common location"),
    "samurai": N_("per samurai"),
}


class Gain(EffectPart):
    """Gain goods: once, or for each of your locations of a colour, common locations or samurai."""

    label = N_("Gain goods")
    do: Literal["gain"]
    goods: Annotated[Gains, _NOT_EMPTY, Label(N_("Goods"), is_shown=False)]
    per: Annotated[
        Colour | Literal["common", "samurai"] | None,
        Label(N_("How often"), _COUNTED, is_shown=False),
    ] = None
    cap: Annotated[
        Few | None,
        Label(N_("Count at most"), {None: N_("No limit")}, applies=lambda gain: gain.get("per")),
    ] = None
    """The most that `per` counts."""


class Choose(EffectPart):
    """Do one of several sequences of effects."""

    label = N_("Choose one of several")
    do: Literal["choose"]
    options: Annotated[
        tuple["Effects", ...], Label(N_("Options"), item=N_("Option {n}"), add=N_("Add an option"))
    ] = Field(min_length=2, max_length=4)


class PricedOption(Part):
    """One of the exchanges that an action offers."""

    pay: Annotated[Price, Label(N_("Pay"))] = ()
    effect: Annotated["Effects", Label(N_("Effect"))] = Field(min_length=1)


class PricedOptions(EffectPart):
    """Pay for one of several options, each at its own price. Only an action can have this part."""

    label = N_("Choose, at different prices")
    do: Literal["priced_options"]
    options: Annotated[
        tuple[PricedOption, ...],
        Label(N_("Options"), item=N_("Option {n}"), add=N_("Add an option")),
    ] = Field(min_length=2, max_length=4)
    needs_action: ClassVar[bool] = True
    costs_extra: ClassVar[bool] = True


class Sift(EffectPart):
    """Draw several cards and keep one."""

    label = N_("Draw cards and keep one")
    do: Literal["sift"]
    draw: Annotated[int, Label(N_("Cards drawn"))] = Field(ge=2, le=6)
    deck: Annotated[
        Literal["any", "common", "faction", "each"],
        Label(
            N_("From"),
            {
                "any": N_("one deck of your choice"),
                "common": N_("the common deck"),
                "faction": N_("your faction deck"),
                "each": N_("either deck, card by card"),
            },
        ),
    ] = "any"
    """With "any" you choose one deck for all the cards, and with "each" a deck for each card."""
    rest: Annotated[
        Literal["discard", "shuffle"],
        Label(
            N_("The others"), {"discard": N_("are discarded"), "shuffle": N_("are shuffled back")}
        ),
    ] = "discard"


class CopyProduction(EffectPart):
    """Gain the output of another of your production locations that does not itself copy."""

    label = N_("Copy a production")
    do: Literal["copy_production"]


class GainDealGood(EffectPart):
    """Gain the good of one of your deals."""

    label = N_("Gain the good of a deal")
    do: Literal["gain_deal_good"]


# The own empire


class BuildWithoutHouse(EffectPart):
    """Build a hand card or a deal without paying its houses."""

    label = N_("Build without a house")
    do: Literal["build_without_house"]
    source: Annotated[
        Literal["hand", "deal"],
        Label(
            N_("What to build"),
            {"hand": N_("a hand card"), "deal": N_("one of your deals")},
            is_shown=False,
        ),
    ] = "hand"
    faction_only: Annotated[bool, Label(N_("Faction cards only"))] = False
    """True if it cannot build a common card."""
    costs_extra: ClassVar[bool] = True


class Refresh(EffectPart):
    """Make another used action location usable again."""

    label = N_("Use an action again")
    do: Literal["refresh"]


class LayFoundation(EffectPart):
    """Lay a common card from your hand as a foundation."""

    label = N_("Lay a foundation")
    do: Literal["lay_foundation"]


class RazeOwn(EffectPart):
    """Raze one of your common locations, for the reward and for what a razed owner gets."""

    label = N_("Raze your own location")
    do: Literal["raze_own"]


# Opponents


class Steal(EffectPart):
    """Take resources from opponents' supplies."""

    label = N_("Steal resources")
    do: Literal["steal"]
    count: Annotated[int, Label(N_("How many"))] = Field(default=1, ge=1, le=3)


class Loot(EffectPart):
    """Gain one good shown in the raze field of an opponent's location."""

    label = N_("Loot a raze field")
    do: Literal["loot"]


class RazeOpponent(EffectPart):
    """Raze an opponent's location without paying swords, whatever protects it."""

    label = N_("Raze without swords")
    do: Literal["raze_opponent"]


class RazeForVp(EffectPart):
    """Raze at the usual price. You may take `vp` in place of each good of the reward."""

    label = N_("Raze for VP")
    do: Literal["raze_for_vp"]
    vp: Annotated[Few, Label(N_("VP for each good"))]
    costs_extra: ClassVar[bool] = True


class Remove(EffectPart):
    """Discard an opponent's location. That does not count as razing."""

    label = N_("Remove an opponent’s location")
    do: Literal["remove"]
    target: Annotated[
        Literal["common", "any"],
        Label(
            N_("Which"),
            {"common": N_("a common location"), "any": N_("any location")},
            is_shown=False,
        ),
    ] = "common"


class BreakDeal(EffectPart):
    """Discard an opponent's deal."""

    label = N_("Break an opponent’s deal")
    do: Literal["break_deal"]
    gain: Annotated[bool, Label(N_("Gain its good once"))] = False
    """True if you gain the deal's good once."""


class TakeDeal(EffectPart):
    """Take over an opponent's deal."""

    label = N_("Take over an opponent’s deal")
    do: Literal["take_deal"]


class DealWithLocation(EffectPart):
    """Make a deal with an opponent's built faction location."""

    label = N_("Deal with an opponent’s location")
    do: Literal["deal_with_location"]


class ForceDiscard(EffectPart):
    """An opponent discards a hand card of their choice."""

    label = N_("Make an opponent discard")
    do: Literal["force_discard"]


class Block(EffectPart):
    """Block an opponent's action location for the round."""

    label = N_("Block an opponent’s action")
    do: Literal["block"]


class Borrow(EffectPart):
    """Borrow an opponent's location for the round."""

    label = N_("Borrow an opponent’s location")
    do: Literal["borrow"]
    target: Annotated[
        Literal["common", "any"],
        Label(
            N_("Which"),
            {"common": N_("a common location"), "any": N_("any location")},
            is_shown=False,
        ),
    ] = "common"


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


_BUILT = {
    Colour.BROWN: N_("a brown location"),
    Colour.GREY: N_("a grey location"),
    Colour.RED: N_("a red location"),
    Colour.PINK: N_("a pink location"),
    Colour.GOLD: N_("a gold location"),
    Colour.BLACK: N_("a black location"),
    Colour.BLUE: N_("a blue location"),
    Colour.PURPLE: N_("a purple location"),
}


class Trigger(Part):
    """When a feature's effect happens."""

    on: Annotated[
        Occasion,
        Label(
            N_("When"),
            {
                "build": N_("You build"),
                "raze": N_("You raze"),
                "deal": N_("You make a deal"),
                "vp": N_("You gain VP"),
                "opponent_exchange": N_("An opponent exchanges workers"),
                "set": N_("You build a set of colours"),
            },
        ),
    ]
    of: Annotated[
        Colour | Literal["faction"] | None,
        Label(
            N_("Which"),
            {None: N_("any location"), **_BUILT, "faction": N_("a faction location")},
            is_shown=False,
            applies=lambda when: when.get("on") == "build",
        ),
    ] = None
    """The kind of location that fires a "build" trigger, or None for any."""
    at_least: Annotated[Few, Label(N_("At least"), applies=lambda when: when.get("on") == "vp")] = 1
    """How many VP must be gained at once to fire a "vp" trigger."""
    limit: Annotated[Few | None, Label(N_("Times a round"), {None: N_("No limit")})] = None
    """The most times that it fires in a round."""
    colours: Annotated[
        tuple[Colour, ...],
        Label(N_("Colours"), applies=lambda when: when.get("on") == "set", is_needed=True),
    ] = Field(default=(), max_length=3)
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

    label = N_("Store goods")
    do: Literal["store"]
    goods: Annotated[Stock, _NOT_EMPTY, Label(N_("Goods"), is_shown=False, is_set=True)]


class DealsForVp(Part):
    """In production, take `vp` in place of each of up to `limit` goods from deals."""

    label = N_("Take VP from deals")
    do: Literal["deals_for_vp"]
    vp: Annotated[Few, Label(N_("VP for each good"))] = 1
    limit: Annotated[Few | None, Label(N_("Goods at most"), {None: N_("No limit")})] = None


class Tuck(Part):
    """Tuck hand cards under this for `vp` each. With `enough` of them, score `bonus` at the end."""

    label = N_("Tuck cards under it")
    do: Literal["tuck"]
    vp: Annotated[Few, Label(N_("VP for each card"))] = 1
    enough: Annotated[Few, Label(N_("Cards for the bonus"))]
    bonus: Annotated[int, Label(N_("Bonus VP"))] = Field(ge=1, le=30)


HoardStep = tuple[Annotated[Many, Label(N_("Resources"))], Annotated[Many, Label(N_("VP"))]]


class Hoard(Part):
    """Put resources away on this for good. At the end, the highest step reached scores."""

    label = N_("Hoard resources")
    do: Literal["hoard"]
    goods: Annotated[Resources, _NOT_EMPTY, Label(N_("Goods"), is_shown=False, is_set=True)] = (
        RESOURCES
    )
    steps: Annotated[
        tuple[HoardStep, ...], Label(N_("Steps"), item=N_("Step {n}"), add=N_("Add a step"))
    ] = Field(min_length=1, max_length=5)
    """Pairs of a number of resources and the VP that it scores."""


AnyStanding = Store | DealsForVp | Tuck | Hoard
Standing = Annotated[AnyStanding, Field(discriminator="do")]
