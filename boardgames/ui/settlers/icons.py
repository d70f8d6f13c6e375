"""Draws icons and wooden pieces, and formulas: the rows of icons that say what a card does.

To fit a formula into its room, the icons shrink first, then numbers stand for repeated icons, then
details are left out, and last of all the end is cut off. Numbers never shrink below the smallest
type.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, assert_never, cast

from boardgames.settlers import parts
from boardgames.settlers.cards import Design, Kind
from boardgames.settlers.conditions import Lasting
from boardgames.settlers.goods import RESOURCES, Good, Goods
from boardgames.settlers.parts import AnyEffect
from boardgames.ui.render.palette import INK
from boardgames.ui.render.picture import Art, Group, Ink, Layer, Text, disc
from boardgames.ui.render.text import SMALLEST, Face, text_width
from boardgames.ui.settlers.colours import BRASS, KIND, PARCHMENT, DeckStyle

ICON_SIZE = 40
_CREST_RADIUS = 19.5


def icon(name: Good | str, x: float, y: float, size: float) -> Layer:
    """Draw a flat, printed icon centred on (x, y)."""
    return Art(icon_art(name), x, y, size / ICON_SIZE)


def icon_art(name: Good | str) -> str:
    return f"settlers/icons/{name.replace('_', '-')}"


def token(name: Good | str, x: float, y: float, size: float) -> Layer:
    """Draw a wooden piece centred on (x, y). Its thickness shows below and to the right."""
    return Art(f"settlers/tokens/{name}", x, y, size / ICON_SIZE)


def crest(style: DeckStyle, radius: float, x: float = 0, y: float = 0) -> Layer:
    return Art(f"settlers/crests/{style}", x, y, radius / _CREST_RADIUS)


def origin_sign(origin: str, x: float, y: float, radius: float) -> list[Layer]:
    """Draw the medal that tells a province, an advance and an event apart."""
    return [disc(x, y, radius, Ink(PARCHMENT, BRASS, radius / 9)), icon(origin, x, y, radius * 1.5)]


# What a card does, as a formula


class Term(NamedTuple):
    icon: str = ""
    pieces: int = 1
    label: str = ""
    """A number, which is drawn on the icon or in place of one."""
    detail: bool = False
    """True if a cramped formula may leave the term out."""


Formula = tuple[Term, ...]

GIVES, OR, TIMES, PLUS, COLON, SWAP, MORE, END = map(
    Term, ("gives", "or", "times", "plus", "colon", "swap", "more", "end")
)
_RIVAL_LOCATION, _RIVAL_DEAL = Term("rival-location"), Term("rival-deal")
_WHOSE = Term("rival-location", detail=True)
_COUNTED: dict[str | None, str] = {"common": "common-location", "samurai": Good.SAMURAI}
_DECKS = {"any": Good.CARD, "common": Good.COMMON_CARD, "faction": Good.FACTION_CARD}


def ability_formula(design: Design) -> Formula:
    if isinstance(design, Lasting):
        return (*gift_formula(design), *upkeep_formula(design.upkeep))
    door = (Term("open"), COLON) if design.open else ()
    own_vp = () if design.vp is None else (END, _vp(design.vp))
    return door + _main_formula(design) + own_vp


def gift_formula(effect: Lasting) -> Formula:
    once = (Term("bonus"), *effects_formula(effect.bonus)) if effect.bonus else ()
    return _main_formula(effect) + once


def upkeep_formula(upkeep: Goods) -> Formula:
    return (Term("upkeep"), *goods_formula(upkeep)) if upkeep else ()


def _main_formula(design: Design) -> Formula:
    if design.standing:
        return _standing_formula(design.standing)
    price = goods_formula(design.pay) + (
        (Term(f"discard-{design.discard}"),) if design.discard else ()
    )
    if when := design.when:
        cause = _trigger_formula(when) + ((COLON, *price) if price else ())
        return (*cause, GIVES, *effects_formula(design.effect), *_each_round(when.limit))
    cause = (*price, GIVES) if price else ()
    return (
        cause
        + effects_formula(design.effect)
        + (_each_round(design.uses) if design.uses > 1 else ())
    )


def bonus_formula(design: Design) -> Formula:
    if not design.bonus or isinstance(design, Lasting):
        return ()
    return Term("bonus"), *effects_formula(design.bonus)


@lru_cache(maxsize=128)
def goods_formula(pieces: Goods) -> Formula:
    return tuple(
        _vp(n) if good is Good.VP else Term(good, n) for good, n in Counter(pieces).items()
    )


def effects_formula(sequence: tuple[parts.AnyEffect, ...]) -> Formula:
    return joined(PLUS, [_effect_formula(part) for part in sequence])


def option_formula(option: tuple[parts.AnyEffect, ...] | parts.PricedOption) -> Formula:
    if isinstance(option, parts.PricedOption):
        price = (*goods_formula(option.pay), GIVES) if option.pay else ()
        return price + effects_formula(option.effect)
    return effects_formula(option) or (Term(label="–"),)


def without_details(formula: Formula) -> Formula:
    return tuple(term for term in formula if not term.detail)


def joined(sign: Term, formulas: list[Formula]) -> Formula:
    return tuple(term for formula in formulas for term in (sign, *formula))[1:]


def store_formula(pieces: Goods) -> Formula:
    return (Term("store"), *map(Term, dict.fromkeys(pieces)))


def part_icon(part: parts.Part) -> str:
    """Return the one icon that best stands for a part or a trigger in a list."""
    if isinstance(part, parts.Trigger):
        formula = _trigger_formula(part)
    elif isinstance(part, parts.AnyStanding):
        formula = _standing_formula(part)
    else:
        formula = _effect_formula(cast(AnyEffect, part))
    # The goods are only an example, whereas the other signs say what the part does.
    signs = (term.icon for term in formula if not term.detail and term.icon not in ("", *Good))
    return next(signs, Good.VP if isinstance(part, parts.Trigger) else GIVES.icon)


def _effect_formula(part: parts.AnyEffect) -> Formula:
    match part:
        case parts.Gain(per=None):
            return goods_formula(part.goods)
        case parts.Gain():
            counted = Term(_COUNTED.get(part.per, f"colour-{part.per}"))
            return (*goods_formula(part.goods), TIMES, counted, *_at_most(part.cap))
        case parts.Choose() | parts.PricedOptions():
            return joined(OR, [option_formula(option) for option in part.options])
        case parts.Sift(deck="each"):
            decks = Term(Good.COMMON_CARD), OR._replace(detail=True), Term(Good.FACTION_CARD)
            return Term(label=str(part.draw)), *decks, Term("sift")
        case parts.Sift():
            return Term(_DECKS[part.deck], part.draw), Term("sift")
        case parts.CopyProduction():
            return Term("copy"), Term("production")
        case parts.GainDealGood():
            return Term("copy"), Term("deal")
        case parts.BuildWithoutHouse():
            card = Term(Good.FACTION_CARD) if part.faction_only else Term(Good.CARD, detail=True)
            source = Term("deal") if part.source == "deal" else card
            return Term("build"), source, Term("no-house")
        case parts.Refresh():
            return Term("refresh"), Term("action", detail=True)
        case parts.LayFoundation():
            return Term(Good.COMMON_CARD, detail=True), Term("foundation")
        case parts.RazeOwn():
            return Term("raze"), Term(Good.HOUSE)
        case parts.Steal():
            return Term("steal"), Term(Good.RESOURCE, part.count)
        case parts.Loot():
            return Term("loot"), _WHOSE
        case parts.RazeOpponent():
            return Term("raze"), _RIVAL_LOCATION
        case parts.RazeForVp():
            return Term("raze"), SWAP, _vp(part.vp)
        case parts.Remove():
            return Term("remove"), _RIVAL_LOCATION
        case parts.BreakDeal():
            spoils = (Term("loot", detail=True),) if part.gain else ()
            return Term("remove"), _RIVAL_DEAL, *spoils
        case parts.TakeDeal():
            return Term("steal"), _RIVAL_DEAL
        case parts.DealWithLocation():
            return Term("deal"), _RIVAL_LOCATION
        case parts.ForceDiscard():
            return Term("opponent"), Term("discard-card")
        case parts.Block():
            return Term("block"), _WHOSE
        case parts.Borrow():
            return Term("borrow"), _WHOSE
        case _:
            assert_never(part)


def _trigger_formula(when: parts.Trigger) -> Formula:
    match when:
        case parts.Trigger(on="build", of=parts.Colour() as colour):
            return Term("build"), Term(f"colour-{colour}")
        case parts.Trigger(on="build", of="faction"):
            return Term("build"), Term("faction-location")
        case parts.Trigger(on="set"):
            colours = Counter(when.colours).items()
            return Term("build", detail=True), *(Term(f"colour-{c}", n) for c, n in colours)
        case parts.Trigger(on="vp"):
            return Term(label="≥"), _vp(when.at_least)
        case parts.Trigger(on="opponent_exchange"):
            return Term("opponent"), Term(Good.WORKER, 2)
    return (Term(when.on),)


def _standing_formula(part: parts.AnyStanding) -> Formula:
    match part:
        case parts.Store():
            return store_formula(part.goods)
        case parts.DealsForVp():
            return Term("deal"), SWAP, _vp(part.vp), *_at_most(part.limit)
        case parts.Tuck():
            prize = (Term(label=f"{part.enough}:"), _vp(part.bonus))
            return Term("tuck"), GIVES, _vp(part.vp), *(t._replace(detail=True) for t in prize)
        case parts.Hoard():
            count, vp = max(part.steps)
            kinds = (Good.RESOURCE,) if part.goods == RESOURCES else dict.fromkeys(part.goods)
            wanted = joined(OR._replace(detail=True), [(Term(kind),) for kind in kinds])
            return Term("hoard"), Term(label=str(count), detail=True), *wanted, GIVES, _vp(vp)
        case _:
            assert_never(part)


def _vp(n: int) -> Term:
    return Term(Good.VP, label=str(n))


def _each_round(times: int | None) -> Formula:
    return (Term("each-round", label=str(times), detail=True),) if times else ()


def _at_most(n: int | None) -> Formula:
    return (Term(label=f"≤{n}", detail=True),) if n else ()


# Drawing a formula in the room that there is

_SMALLEST_ICON = 14
_SIGN_WIDTHS = {
    "gives": 0.58,
    "or": 0.32,
    "times": 0.52,
    "plus": 0.52,
    "colon": 0.3,
    "swap": 0.72,
    "more": 0.56,
    "end": 0.72,
}
_OVERLAP_STEP = 0.52
_ROOMY = 0.8  # Below this share of the wanted size, three equal icons give way to a number.


class _RowFit(NamedTuple):
    formula: Formula
    size: float
    repeats: int = 2
    """The largest number of equal icons that are drawn one by one."""
    gap: float = 0

    @property
    def width(self) -> float:
        widths = (_term_width(term, self.size, self.repeats) + self.gap for term in self.formula)
        return sum(widths) - self.gap


def formula_row(formula: Formula, x: float, y: float, size: float, max_width: float) -> Layer:
    """Draw a formula centred on (x, y), with icons no larger than `size`."""
    return Group(_row_layers(formula, size, max_width), x, y)


@lru_cache(maxsize=256)
def _row_layers(formula: Formula, size: float, max_width: float) -> tuple[Layer, ...]:
    setting = next(s for s in _row_fits(formula, size) if s.width <= max_width or not s.formula)
    layers: list[Layer] = []
    left = -setting.width / 2
    for term in setting.formula:
        width = _term_width(term, setting.size, setting.repeats)
        layers += _term_layers(term, left, width, setting)
        left += width + setting.gap
    return tuple(layers)


def goods_row(goods: Goods, x: float, y: float, size: float, max_width: float) -> Layer:
    return formula_row(goods_formula(goods), x, y, size, max_width)


def effects_row(
    effects: tuple[AnyEffect, ...], x: float, y: float, size: float, max_width: float
) -> Layer:
    return formula_row(effects_formula(effects), x, y, size, max_width)


def least_width(formula: Formula, size: float) -> float:
    """Return the width that a whole formula needs with icons of this size."""
    return _RowFit(formula, size).width


def good_icon(good: Good, x: float, y: float, size: float) -> Layer:
    """Draw the icon of one good. That of a VP bears the number 1."""
    return goods_row((good,), x, y, size, float("inf"))


def _row_fits(formula: Formula, size: float) -> Iterator[_RowFit]:
    """Yield the ways to set a formula, from the best to the most cramped."""
    sizes = [size - step / 2 for step in range(max(0, int(2 * (size - _SMALLEST_ICON))) + 1)]
    brief = without_details(formula)
    yield from (_RowFit(formula, s, repeats=3, gap=s / 12) for s in sizes if s >= size * _ROOMY)
    yield from (_RowFit(formula, s) for s in sizes if s >= SMALLEST)
    yield from (_RowFit(brief, s) for s in sizes)
    for kept in reversed(range(len(brief))):
        if not kept or brief[kept - 1] not in (OR, PLUS, TIMES, END):
            yield from (_RowFit((*brief[:kept], MORE), s) for s in sizes)
    yield _RowFit((), size)


def _type_size(size: float) -> float:
    return max(SMALLEST, size * 0.72)


def _badge_size(term: Term, size: float) -> float:
    """Return the size of an icon that is large enough to hold its number."""
    return max(size * 1.08, 13 + text_width(term.label, Face.BOLD, SMALLEST) * 0.62)


@lru_cache(maxsize=1024)
def _term_width(term: Term, size: float, repeats: int) -> float:
    if not term.icon:
        return text_width(term.label, Face.BOLD, _type_size(size)) + size * 0.12
    if term.label:
        return _badge_size(term, size)
    if term.pieces > repeats:
        return _term_width(Term(label=str(term.pieces)), size, repeats) + size
    return size * (_SIGN_WIDTHS.get(term.icon, 1) + _OVERLAP_STEP * (term.pieces - 1))


def _term_layers(term: Term, left: float, width: float, setting: _RowFit) -> list[Layer]:
    size, middle = setting.size, left + width / 2
    if not term.icon:
        return [_number(term.label, middle, _type_size(size), INK)]
    if term.label:
        colour = "#ffffff" if term.icon == Good.VP else KIND[Kind.ACTION]
        figures = _number(
            term.label, middle, _type_size(size * (0.9 if term.icon == Good.VP else 0.8)), colour
        )
        return [icon(term.icon, middle, 0, width), figures]
    if term.pieces > setting.repeats:
        figures = _number(str(term.pieces), middle - size * 0.46, _type_size(size), INK)
        return [figures, icon(term.icon, left + width - size / 2, 0, size)]
    offsets = (n - (term.pieces - 1) / 2 for n in range(term.pieces))
    return [icon(term.icon, middle + n * size * _OVERLAP_STEP, 0, size) for n in offsets]


def _number(text: str, x: float, size: float, colour: str) -> Text:
    return Text(text, x, size * 0.31, size, colour, Face.BOLD)
