"""Shows the changed conditions: a plaque for each of the host's lasting effects, and a seal."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF

from boardgames.core.i18n import cached_by_language
from boardgames.settlers import words
from boardgames.settlers.cards import Card, Kind
from boardgames.settlers.conditions import Lasting
from boardgames.settlers.table import Table
from boardgames.ui.render import palette
from boardgames.ui.render.picture import FLAT, Box, Ink, Layer, Picture, Text, box, picture
from boardgames.ui.render.text import SMALLEST, Face
from boardgames.ui.settlers import colours, keys, places
from boardgames.ui.settlers.icons import ability_formula, formula_row, origin_sign
from boardgames.ui.settlers.tooltips import TooltipTexts
from boardgames.ui.table.sprite import Depth, Sprite

_WIDTH, _GAP = 168, 3
_HIGHEST, _LOWEST_WITH_NAME, _LOWEST = 62, 52, 36
_NAME_HEIGHT, _SIGN_WIDTH = 22, 28


def _columns(effects: int) -> int:
    return ceil(effects / (places.EMPIRE.height() // _LOWEST))


def beside_lasting_effects(table: Table, host: int) -> QRectF:
    """Return the part of the host's empire that is left for the board and the locations."""
    effects = len(table.set_up.conditions.of_seat(host).lasting)
    return places.EMPIRE.adjusted(_columns(effects) * (_WIDTH + _GAP), 0, 0, 0)


def condition_sprites(table: Table, host: int, tips: TooltipTexts) -> Iterator[Sprite]:
    if tips.changes():
        at = places.SCORE.left() + 4, places.SCORE.top() + 21
        yield Sprite("conditions", _seal(), at, tip=tips.conditions)
    effects, area = table.set_up.conditions.of_seat(host).lasting, places.EMPIRE
    for n, effect in enumerate(effects):
        rows = ceil(len(effects) / _columns(len(effects)))
        pitch, (column, row) = min(_HIGHEST, area.height() / rows), divmod(n, rows)
        used = table.empires[host].locations[effect.key].used
        is_spent = effect.kind is Kind.ACTION and used >= effect.uses
        yield Sprite(
            keys.Card(effect.key),
            _plaque(table.set_up.cards[effect.key], round(pitch) - 1, is_spent),
            (area.left() + _WIDTH / 2 + column * (_WIDTH + _GAP), area.top() + (row + 0.5) * pitch),
            Depth.PIECES,
            partial(tips.card, effect.key),
        )


def _seal() -> Picture:
    return picture(*origin_sign("event", 0, 0, 18), shadow=FLAT)


@cached_by_language(maxsize=64)
def _plaque(card: Card, height: int, is_spent: bool) -> Picture:
    """Draw an effect's sign and formula, under its name if there is room for that."""
    effect = card.design
    assert isinstance(effect, Lasting)
    left, top, has_name = -_WIDTH / 2, -height / 2, height >= _LOWEST_WITH_NAME - 1
    panel = QRectF(left, top, _WIDTH, height).adjusted(3, 3, -3, -3)
    layers: list[Layer] = [
        Box(left, top, _WIDTH, height, 6, Ink(colours.gradient("lasting"), colours.BRASS))
    ]
    if has_name:
        panel.setTop(top + _NAME_HEIGHT + 1)
        name = Text(words.card_name(card), 10, top + 17.5, SMALLEST + 1, colours.TEXT, Face.BOLD)
        layers.append(name._replace(max_width=_WIDTH - _SIGN_WIDTH))
        layers += origin_sign(effect.origin, left + 13, top + 12.5, 10)
    else:
        panel.setLeft(left + _SIGN_WIDTH)
        layers += origin_sign(effect.origin, left + _SIGN_WIDTH / 2 + 1, 0, 12)
    paper = box(panel, 4, Ink(colours.PANEL[effect.kind]))
    size, centre = min(28, panel.height() - 3), panel.center()
    formula = formula_row(ability_formula(effect), centre.x(), centre.y(), size, panel.width() - 6)
    layers += (paper, formula)
    if is_spent:
        layers.append(paper._replace(ink=Ink(palette.faint("#1c1024", 0.55))))
    return picture(*layers, shadow=FLAT)
