"""Setting a formula in the room that there is.

Icons shrink first, then figures stand for repeated icons, then details go, and last of all the end.
Figures never shrink below the smallest type.
"""

from collections.abc import Iterator
from typing import NamedTuple

from boardgames.core.garbage import cached_for_one_game
from boardgames.settlers.designs import Kind
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.parts import AnyEffect
from boardgames.ui.render.fonts import SMALLEST, Face, text_width
from boardgames.ui.render.palette import INK
from boardgames.ui.render.picture import Group, Layer, Text
from boardgames.ui.settlers.faces import formulas
from boardgames.ui.settlers.faces.formulas import Formula, Term
from boardgames.ui.settlers.faces.inks import KIND_INK
from boardgames.ui.settlers.faces.marks import icon

_SMALLEST_ICON = 14
_SIGN_WIDTHS = {
    "gives": 0.58,
    "or": 0.32,
    "times": 0.52,
    "plus": 0.52,
    "colon": 0.3,
    "swap": 0.72,
    "more": 0.56,
}
_OVERLAP_STEP = 0.52
_ROOMY = 0.8  # of the wanted size: below this, three equal icons give way to a figure


class _Setting(NamedTuple):
    formula: Formula
    size: float
    repeats: int = 2
    """The most equal icons that are drawn one by one."""
    gap: float = 0

    @property
    def width(self) -> float:
        widths = (_width(term, self.size, self.repeats) + self.gap for term in self.formula)
        return sum(widths) - self.gap


def row(
    formula: Formula, x: float, y: float, size: float, max_width: float, ink: str = INK
) -> Layer:
    """Centred on (x, y), with icons of `size` at most."""
    return Group(_set_row(formula, size, max_width, ink), x, y)


@cached_for_one_game(maxsize=256)
def _set_row(formula: Formula, size: float, max_width: float, ink: str) -> tuple[Layer, ...]:
    setting = next(s for s in _settings(formula, size) if s.width <= max_width or not s.formula)
    layers: list[Layer] = []
    left = -setting.width / 2
    for term in setting.formula:
        width = _width(term, setting.size, setting.repeats)
        layers += _set(term, left, width, setting, ink)
        left += width + setting.gap
    return tuple(layers)


def goods_row(
    goods: Goods, x: float, y: float, size: float, max_width: float, ink: str = INK
) -> Layer:
    return row(formulas.goods(goods), x, y, size, max_width, ink)


def effects_row(
    effects: tuple[AnyEffect, ...],
    x: float,
    y: float,
    size: float,
    max_width: float,
    ink: str = INK,
) -> Layer:
    return row(formulas.effects(effects), x, y, size, max_width, ink)


def least_width(formula: Formula, size: float) -> float:
    """What it needs in order to be set whole, with icons of this size."""
    return _Setting(formula, size).width


def single(good: Good, x: float, y: float, size: float) -> Layer:
    """One piece; a VP bears its figure."""
    return goods_row((good,), x, y, size, float("inf"))


def _settings(formula: Formula, size: float) -> Iterator[_Setting]:
    """From the best to the most cramped."""
    sizes = [size - step / 2 for step in range(max(0, int(2 * (size - _SMALLEST_ICON))) + 1)]
    brief = formulas.brief(formula)
    yield from (_Setting(formula, s, repeats=3, gap=s / 12) for s in sizes if s >= size * _ROOMY)
    yield from (_Setting(formula, s) for s in sizes if s >= SMALLEST)
    yield from (_Setting(brief, s) for s in sizes)
    for kept in reversed(range(len(brief))):
        if not kept or brief[kept - 1] not in (formulas.OR, formulas.PLUS, formulas.TIMES):
            yield from (_Setting((*brief[:kept], formulas.MORE), s) for s in sizes)
    yield _Setting((), size)


def _type_size(size: float) -> float:
    return max(SMALLEST, size * 0.72)


def _badge_size(term: Term, size: float) -> float:
    """An icon grows to hold its figures."""
    return max(size * 1.08, 13 + text_width(term.label, Face.BOLD, SMALLEST) * 0.62)


@cached_for_one_game(maxsize=1024)
def _width(term: Term, size: float, repeats: int) -> float:
    if not term.icon:
        return text_width(term.label, Face.BOLD, _type_size(size)) + size * 0.12
    if term.label:
        return _badge_size(term, size)
    if term.pieces > repeats:
        return _width(Term(label=str(term.pieces)), size, repeats) + size
    return size * (_SIGN_WIDTHS.get(term.icon, 1) + _OVERLAP_STEP * (term.pieces - 1))


def _set(term: Term, left: float, width: float, setting: _Setting, ink: str) -> list[Layer]:
    size, middle = setting.size, left + width / 2
    if not term.icon:
        return [_figures(term.label, middle, _type_size(size), ink)]
    if term.label:
        colour = "#ffffff" if term.icon == Good.VP else KIND_INK[Kind.ACTION]
        figures = _figures(
            term.label, middle, _type_size(size * (0.9 if term.icon == Good.VP else 0.8)), colour
        )
        return [icon(term.icon, middle, 0, width), figures]
    if term.pieces > setting.repeats:
        figures = _figures(str(term.pieces), middle - size * 0.46, _type_size(size), ink)
        return [figures, icon(term.icon, left + width - size / 2, 0, size)]
    offsets = (n - (term.pieces - 1) / 2 for n in range(term.pieces))
    return [icon(term.icon, middle + n * size * _OVERLAP_STEP, 0, size) for n in offsets]


def _figures(text: str, x: float, size: float, colour: str) -> Text:
    return Text(text, x, size * 0.31, size, colour, Face.BOLD)
