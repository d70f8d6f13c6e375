"""Goods, how packs write them, and the ways to pay with them."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import TypeVar
from unicodedata import normalize

from boardgames.core.errors import LONGEST_QUOTE, quoted
from boardgames.core.i18n import _

T = TypeVar("T")


class Good(StrEnum):
    WOOD = "wood"
    STONE = "stone"
    FOOD = "food"
    GOLD = "gold"
    WORKER = "worker"
    SWORD = "sword"
    VP = "vp"
    CARD = "card"  # The player chooses the deck.
    COMMON_CARD = "common_card"
    FACTION_CARD = "faction_card"
    RESOURCE = "resource"  # The player chooses wood, stone or food.
    SAMURAI = "samurai"  # A free samurai is placed at once or lost.
    HOUSE = "house"  # In a cost, it means giving up a location or a foundation.


Goods = tuple[Good, ...]
"""Several goods, with one entry for each piece, in the order of `Good`."""

Supply = dict[Good, int]
"""How many of each good a player holds. Every good of `HELD` is listed, in that order."""

Amounts = Mapping[Good, float]
"""How many of each good something is expected to bring, or to cost."""


Rates = dict[Good, float]
"""What one piece of each good is worth, in points."""

# Under Python 3.11, looking up a member takes as long as a call, and these are needed all the time.
GOLD, WORKER, SWORD = Good.GOLD, Good.WORKER, Good.SWORD
VP, HOUSE = Good.VP, Good.HOUSE
CARD, COMMON_CARD, FACTION_CARD = Good.CARD, Good.COMMON_CARD, Good.FACTION_CARD

RESOURCES = (Good.WOOD, Good.STONE, Good.FOOD)
HELD = (*RESOURCES, Good.GOLD, Good.WORKER, Good.SWORD)
"""The goods that a player can hold."""
PRINTED = (*HELD, Good.VP, Good.CARD)
"""The goods that a raze field or a deal can show."""
DECK_GOODS = (COMMON_CARD, FACTION_CARD)
"""The goods that stand for the two decks that a player can draw from."""
CARDS = (Good.CARD, *DECK_GOODS)

MOST_OF_A_KIND = 20
_ORDER = {good: place for place, good in enumerate(Good)}
_ITEM = re.compile(r"(?:(\d{1,9})\s*[x×]?)?(.*)", re.DOTALL | re.IGNORECASE)
_SINGULARS = {good.value: good for good in Good} | {
    "victory_point": Good.VP,
    "location": Good.HOUSE,
}
_WORDS = _SINGULARS | {f"{word}s": good for word, good in _SINGULARS.items()}


def goods_of(pieces: Iterable[Good]) -> Goods:
    return tuple(sorted(pieces, key=_ORDER.__getitem__))


def without(pieces: tuple[T, ...], piece: T) -> tuple[T, ...]:
    """Return the goods or cards with one of them removed."""
    place = pieces.index(piece)
    return pieces[:place] + pieces[place + 1 :]


@lru_cache(maxsize=4096, typed=True)
def count_goods(goods: Goods, times: float = 1) -> Amounts:
    return {good: goods.count(good) * times for good in goods}


def sum_amounts(amounts: Iterable[Amounts]) -> Amounts:
    summed: dict[Good, float] = {}
    for gains in amounts:
        for good, count in gains.items():
            summed[good] = summed.get(good, 0) + count
    return summed


def worth(gains: Amounts, rates: Rates) -> float:
    """Return what the goods are worth in points."""
    points = 0.0
    for good, count in gains.items():
        points += rates[good] * count
    return points


class UnknownGood(ValueError):
    """A word names no good. The message is made when it is shown, as that takes a search."""

    def __init__(self, word: str, expected: Collection[Good]) -> None:
        super().__init__(word, expected)
        self.word, self.expected = word, expected

    def __str__(self) -> str:
        return unknown(self.word, self.expected, nearest(self.word, self.expected))


def parse_goods(text: str, expected: Collection[Good] = tuple(Good)) -> Goods:
    """Read goods as packs write them. For an unknown word, one of `expected` is suggested.

    >>> write_goods(parse_goods("2 Workers, wood"))
    'wood, 2 worker'
    """
    pieces: list[Good] = []
    for item in filter(None, map(str.strip, re.split(r"[,+]", normalize("NFKC", text)))):
        match = _ITEM.fullmatch(item)
        assert match is not None
        words = match[2].lower().replace("-", " ").split()
        if (good := _WORDS.get("_".join(words))) is None:
            raise UnknownGood(" ".join(words) or item, expected)
        count = int(match[1] or 1)
        if not 1 <= count <= MOST_OF_A_KIND - pieces.count(good):
            message = _("the amount of {good} must be from 1 to {most}")
            raise ValueError(message.format(good=good, most=MOST_OF_A_KIND))
        pieces += [good] * count
    return goods_of(pieces)


def write_goods(goods: Goods) -> str:
    return ", ".join(f"{n} {good}" if n > 1 else good for good, n in Counter(goods).items())


# Paying


@lru_cache(maxsize=4096)
def price_counts(price: Goods) -> tuple[int, ...]:
    """Return how many the price asks of each good of `HELD`, and then of any resource."""
    return tuple(price.count(good) for good in (*HELD, Good.RESOURCE))


def can_pay(supply: Supply, price: Goods) -> bool:
    """Return whether the supply covers the price, ignoring houses. Gold pays for any resource."""
    wood, stone, food, gold, workers, swords, any_resource = price_counts(price)
    has_wood, has_stone, has_food, has_gold, has_workers, has_swords = supply.values()
    if workers > has_workers or swords > has_swords:
        return False
    if wood > has_wood:
        gold += wood - has_wood
    if stone > has_stone:
        gold += stone - has_stone
    if food > has_food:
        gold += food - has_food
    if gold > has_gold or not any_resource:
        return gold <= has_gold
    needed = len(price) - workers - swords - price.count(HOUSE)
    return has_wood + has_stone + has_food + has_gold >= needed


def ways_to_pay(supply: Supply, price: Goods) -> tuple[Goods, ...]:
    """Return every different payment, starting with those that use the least gold."""
    return _ways_from(tuple(supply.values()), price)


@lru_cache(maxsize=4096)
def _ways_from(held: tuple[int, ...], price: Goods) -> tuple[Goods, ...]:
    """Supplies that differ only in what the price cannot take have the same ways to pay."""
    return _ways_to_pay(tuple(map(min, held, _most_of_each(price))), price)


@lru_cache(maxsize=4096)
def _most_of_each(price: Goods) -> tuple[int, ...]:
    """Return the most that a payment can take of each good of `HELD`."""
    *resources, gold, workers, swords, any_resource = price_counts(price)
    gold += sum(resources) + any_resource
    return *[needed + any_resource for needed in resources], gold, workers, swords


@lru_cache(maxsize=16384)
def _ways_to_pay(held: tuple[int, ...], price: Goods) -> tuple[Goods, ...]:
    fixed = [good for good in price if good in (Good.GOLD, Good.WORKER, Good.SWORD)]
    choices = [combinations_with_replacement((r, Good.GOLD), price.count(r)) for r in RESOURCES]
    choices.append(
        combinations_with_replacement((*RESOURCES, Good.GOLD), price.count(Good.RESOURCE))
    )
    ways = {goods_of([*fixed, *(g for part in parts for g in part)]) for parts in product(*choices)}
    payable = [w for w in ways if all(w.count(g) <= n for g, n in zip(HELD, held, strict=True))]
    return tuple(sorted(payable, key=lambda way: (way.count(Good.GOLD), [*map(_ORDER.get, way)])))


# Messages about a misspelt word, here and in the rest of a pack

MOST_LISTED = 25


def nearest(word: object, choices: Collection[str], cutoff: float = 0.6) -> str | None:
    close = get_close_matches(str(word)[:LONGEST_QUOTE], [*map(str, choices)], 1, cutoff)
    return close[0] if close else None


def unknown(word: object, choices: Collection[str], close: str | None) -> str:
    """Return a message that suggests a close word if there is one, or else lists the choices.

    >>> unknown("wod", ["wood", "stone"], "wood")
    "'wod' is unknown. Did you mean 'wood'?"
    """
    if close:
        message = _("{word} is unknown. Did you mean {close}?")
    elif len(choices) <= MOST_LISTED:
        message = _("{word} is unknown. Choose from: {choices}")
    else:
        message = _("{word} is unknown")
    return message.format(word=quoted(word), close=quoted(close), choices=", ".join(choices))
