"""The game's nouns. Whole phrases are translated, as articles and endings vary with the noun.

Amounts serve as subject and as object, so no sentence may need them in another case.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Literal

from boardgames.core.i18n import SOURCE_LANGUAGE, _, as_text, language, listing, ngettext, pgettext
from boardgames.settlers.cards import Card, Kind
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.parts import Colour
from boardgames.settlers.steps import Phase

SOFT_HYPHEN = "\u00ad"


def good(which: Good) -> str:
    """Return the name of a good, as a label."""
    return {
        Good.WOOD: _("Wood"),
        Good.STONE: _("Stone"),
        Good.FOOD: _("Food"),
        Good.GOLD: _("Gold"),
        Good.WORKER: _("Worker"),
        Good.SWORD: _("Sword"),
        Good.VP: _("Victory point"),
        Good.CARD: _("Card"),
        Good.COMMON_CARD: _("Common card"),
        Good.FACTION_CARD: _("Faction card"),
        Good.RESOURCE: _("Any resource"),
        Good.SAMURAI: _("Samurai"),
        Good.HOUSE: _("Location"),
    }[which]


def amount(which: Good, n: int) -> str:
    return {
        Good.WOOD: ngettext("{n} wood", "{n} wood", n),
        Good.STONE: ngettext("{n} stone", "{n} stone", n),
        Good.FOOD: ngettext("{n} food", "{n} food", n),
        Good.GOLD: ngettext("{n} gold", "{n} gold", n),
        Good.WORKER: ngettext("{n} worker", "{n} workers", n),
        Good.SWORD: ngettext("{n} sword", "{n} swords", n),
        Good.VP: ngettext("{n} VP", "{n} VP", n),
        Good.CARD: ngettext("{n} card", "{n} cards", n),
        Good.COMMON_CARD: ngettext("{n} common card", "{n} common cards", n),
        Good.FACTION_CARD: ngettext("{n} faction card", "{n} faction cards", n),
        Good.RESOURCE: ngettext("any {n} resource", "any {n} resources", n),
        Good.SAMURAI: ngettext("{n} samurai", "{n} samurai", n),
        Good.HOUSE: ngettext("{n} location", "{n} locations", n),
    }[which].format(n=n)


def vp(n: int) -> str:
    return amount(Good.VP, n)


def goods(pieces: Goods) -> str:
    """Return the goods in words, counting the pieces of each kind.

    >>> goods((Good.WOOD, Good.WOOD, Good.WORKER))
    '2 wood and 1 worker'
    """
    return listing([amount(which, n) for which, n in Counter(pieces).items()]) or _("nothing")


def any_amount(held: Good) -> str:
    """Return the word for a good without a number, as in "keep your workers"."""
    return {
        Good.WOOD: _("wood"),
        Good.STONE: _("stone"),
        Good.FOOD: _("food"),
        Good.GOLD: _("gold"),
        Good.WORKER: _("workers"),
        Good.SWORD: _("swords"),
    }[held]


def colour(which: Colour) -> str:
    return {
        Colour.BROWN: _("brown"),
        Colour.GREY: _("grey"),
        Colour.RED: _("red"),
        Colour.PINK: _("pink"),
        Colour.GOLD: pgettext("colour", "gold"),
        Colour.BLACK: _("black"),
        Colour.BLUE: _("blue"),
        Colour.PURPLE: _("purple"),
    }[which]


def location(which: Colour) -> str:
    return {
        Colour.BROWN: _("a brown location"),
        Colour.GREY: _("a grey location"),
        Colour.RED: _("a red location"),
        Colour.PINK: _("a pink location"),
        Colour.GOLD: _("a gold location"),
        Colour.BLACK: _("a black location"),
        Colour.BLUE: _("a blue location"),
        Colour.PURPLE: _("a purple location"),
    }[which]


def per_location(which: Colour | Literal["common"]) -> str:
    return {
        "common": _("per common location"),
        Colour.BROWN: _("per brown location"),
        Colour.GREY: _("per grey location"),
        Colour.RED: _("per red location"),
        Colour.PINK: _("per pink location"),
        Colour.GOLD: _("per gold location"),
        Colour.BLACK: _("per black location"),
        Colour.BLUE: _("per blue location"),
        Colour.PURPLE: _("per purple location"),
    }[which]


def kind(which: Kind) -> str:
    return {
        Kind.PRODUCTION: _("Production"),
        Kind.FEATURE: _("Feature"),
        Kind.ACTION: _("Action"),
    }[which]


def phase(which: Phase) -> str:
    return {
        Phase.CARDS: _("New cards"),
        Phase.PRODUCTION: pgettext("phase", "Production"),
        Phase.ACTIONS: _("Actions"),
        Phase.CLEAN_UP: _("Clean-up"),
        Phase.ATTACK: _("The rival attacks"),
        Phase.OVER: _("The end"),
    }[which]


def name(names: Mapping[str, str]) -> str:
    """Return the name in the present language, else in English, else the first."""
    return name_with_soft_hyphens(names).replace(SOFT_HYPHEN, "")


def name_with_soft_hyphens(names: Mapping[str, str]) -> str:
    """Return the name with the soft hyphens that its pack gave it, for printing on a card."""
    spoken = names.get(language()) or names.get(SOURCE_LANGUAGE)
    return as_text(spoken or next(iter(names.values())))


def card_name(card: Card) -> str:
    return name(card.design.name)


def mention(card: Card) -> str:
    """Return a card's name for use in a sentence. German quotes it instead of declining it."""
    return pgettext("a card’s name in a sentence", "{card}").format(card=card_name(card))


def solo_goal() -> str:
    return _("Goal: end with more faction locations than the rival has collected cards.")
