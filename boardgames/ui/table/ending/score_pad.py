"""The score pad that ends a game.

The pad is drawn once. Whatever changes while it is filled in is a small sprite of its own.
"""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames.core.i18n import _
from boardgames.core.seats import Seat, verdict
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.materials import cogs, marker, ribbon
from boardgames.ui.render.picture import (
    FLAT,
    LEFT,
    Art,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    picture,
)
from boardgames.ui.render.text import Face, fit, wrap
from boardgames.ui.table.camera import enlargement_in
from boardgames.ui.table.common_art import FLOATING, HEAD, MARGIN, banner, folio, ornament, stripe
from boardgames.ui.table.presenter import Tally
from boardgames.ui.table.sprite import Depth, Key, Sprite

VERDICT = "verdict"

_LABELS = 390
_NARROWEST_COLUMN, _LEAST_COLUMNS = 190, 540
_MARKERS, _NAMES, _FIRST_ROW = HEAD + 108, HEAD + 196, HEAD + 232
_ROW, _TOTALS = 50, 112
_REMARK_SIZE, _REMARK_PITCH = 25, 30


class ScorePad:
    """Its columns are in the order of the seats, which gives nothing away."""

    def __init__(
        self, tally: Tally, seats: Sequence[Seat], winners: Sequence[int], area: QRectF, game: str
    ) -> None:
        self._tally, self._seats, self._winners = tally, seats, winners
        self._emblem = _emblem(game, (_LABELS + MARGIN) / 2, (HEAD + _FIRST_ROW) / 2 + 14)
        self._column = max(_NARROWEST_COLUMN, _LEAST_COLUMNS / len(seats))
        self._width = _LABELS + self._column * len(seats) + MARGIN
        self._totals_top = _FIRST_ROW + _ROW * len(tally.items) + 8
        self._remark = wrap(tally.remark, Face.ITALIC, _REMARK_SIZE, self._width - 2 * MARGIN)
        self._foot = self._totals_top + _TOTALS + 14
        height = self._foot + _REMARK_PITCH * len(self._remark) + MARGIN + 12 * bool(self._remark)
        self._factor = enlargement_in(area.size(), QSizeF(self._width, height))
        self._corner = area.center() - QPointF(self._width, height) * self._factor / 2
        self._best = max(
            1, *map(sum, zip(*(points for _label, points in tally.items), strict=True))
        )
        blank = picture(
            folio(self._width, height, _("Final score")), *self._print(), shadow=FLOATING
        )
        self._blank = self._sprite("score pad", blank, 0, 0, lift=0)

    def filled_in(self, counted: float) -> list[Sprite]:
        """Up to `counted` items. Within an item, the numbers run."""
        sprites = [self._blank]
        if counted < len(self._tally.items):
            inner = self._width - 2 * MARGIN
            light = Box(
                0, 0, inner, _ROW, 5, Ink(palette.faint(palette.GLOW, 0.2), palette.GOLD, 2)
            )
            top = _FIRST_ROW + int(counted) * _ROW
            sprites.append(self._sprite("row", _flat(light), MARGIN, top, lift=0.1))
        for seat in range(len(self._seats)):
            sprites += self._figures(seat, counted)
        return sprites

    def honours(self) -> list[Sprite]:
        """What is added once all is counted."""
        words = verdict(self._seats, self._winners)
        cloth = banner(words, self._width - 160, palette.RED_INK if self._winners else palette.NAVY)
        sprites = [self._sprite(VERDICT, picture(cloth), self._width / 2, HEAD / 2 + 4, lift=0.6)]
        for seat in self._winners:
            sprites += self._crown(seat)
        if self._remark:
            rows = (
                Text(row, 0, n * _REMARK_PITCH, _REMARK_SIZE, face=Face.ITALIC)
                for n, row in enumerate(self._remark)
            )
            sprites.append(self._sprite("remark", _flat(*rows), self._width / 2, self._foot + 38))
        return sprites

    def wreaths(self) -> list[Point]:
        """Where on the table the winners are crowned."""
        return [self._on_table(self._middle(seat), _MARKERS) for seat in self._winners]

    def _print(self) -> Iterator[Layer]:
        left, right, top = MARGIN, self._width - MARGIN, self._totals_top
        for row, (label, _points) in enumerate(self._tally.items):
            y = _FIRST_ROW + row * _ROW
            if row % 2 == 0:
                yield stripe(self._width, y, _ROW)
            yield Text(label, left + 14, y + 33, 26, align=LEFT, max_width=_LABELS - left - 24)
        for y, weight in ((_FIRST_ROW, 1.4), (top - 4, 2.4), (top + 1, 1)):
            yield Shape(((left, y), (right, y)), Ink(None, palette.INK, weight))
        yield Text(_("Total"), left + 14, top + 58, 36, palette.INK, Face.TITLE, LEFT)
        yield self._emblem
        for seat, player in enumerate(self._seats):
            x, edge = self._middle(seat), _LABELS + seat * self._column
            yield Shape(((edge, HEAD + 44), (edge, self._foot - 14)), Ink(None, palette.RULE, 1))
            yield marker(player.colour, x, _MARKERS, 1.75)
            yield from cogs(player, x, _MARKERS + 26, 1.1)
            yield from self._name(player, x)
            groove = Ink(palette.faint(palette.CARDBOARD, 0.25))
            yield Box(edge + 22, top + 76, self._column - 44, 14, 7, groove)

    def _name(self, player: Seat, x: float) -> list[Layer]:
        """On two lines, rather than tiny or cut."""
        room = self._column - 14
        if fit(player.label, Face.TITLE, 26, room)[1] >= 21:
            return [Text(player.label, x, _NAMES + 12, 26, face=Face.TITLE, max_width=room)]
        first, *rest = wrap(player.label, Face.BOLD, 21, room)
        return [
            Text(row, x, _NAMES + (24 * n if rest else 12), 21, face=Face.BOLD, max_width=room)
            for n, row in enumerate(filter(None, (first, " ".join(rest))))
        ]

    def _figures(self, seat: int, counted: float) -> Iterator[Sprite]:
        x, total = self._middle(seat), 0
        for row, (_label, points) in enumerate(self._tally.items):
            if counted > row:
                total += (n := round(points[seat] * min(1, counted - row)))
                figure = _flat(Text(str(n or "–"), 0, 0, 31))
                yield self._sprite(("item", row, seat), figure, x, _FIRST_ROW + row * _ROW + 35)
        figure = _flat(Text(str(total), 0, 0, 60, face=Face.BOLD))
        yield self._sprite(("total", seat), figure, x, self._totals_top + 62)
        if total > 0:
            room, paint = self._column - 44, palette.OWNER[self._seats[seat].colour]
            length = 14 + (room - 14) * min(1, total / self._best)
            bar = _flat(Box(0, 0, length, 14, 7, Ink(paint, palette.INK, 1.2)))
            yield self._sprite(("bar", seat), bar, x - room / 2, self._totals_top + 76)

    def _crown(self, seat: int) -> Iterator[Sprite]:
        x, width, top = self._middle(seat), self._column, HEAD + 36
        # The frame lies on the rules of its column, or they would show double.
        gilding = Ink(
            (palette.faint(palette.GLOW, 0.08), palette.faint(palette.GLOW, 0.35)), palette.GOLD, 3
        )
        half = (self._foot - 12 - top) / 2
        frame = _flat(Box(-width / 2, -half, width, 2 * half, 10, gilding))
        yield self._sprite(("gilding", seat), frame, x, top + half, lift=0.1)
        wreath = picture(Art("table/laurel", 0, -4, 1.55), shadow=FLAT)
        yield self._sprite(("laurel", seat), wreath, x, _MARKERS, lift=0.4)
        title, size = fit(self._tally.title or _("Winner"), Face.TITLE, 22, width - 64)
        sash = picture(ribbon(title, palette.RED_INK, size), shadow=FLAT)
        yield self._sprite(("ribbon", seat), sash, x, self._foot - 12, lift=0.4)

    def _middle(self, seat: int) -> float:
        return _LABELS + (seat + 0.5) * self._column

    def _on_table(self, x: float, y: float) -> Point:
        return self._corner.x() + x * self._factor, self._corner.y() + y * self._factor

    def _sprite(self, key: Key, face: Picture, x: float, y: float, lift: float = 0.2) -> Sprite:
        face = face if self._factor == 1 else face.scaled(self._factor)
        return Sprite(key, face, self._on_table(x, y), Depth.PANEL + lift, fixed=True)


def _emblem(game: str, x: float, y: float) -> Group:
    """The game's title between two ornaments, as on a printed pad."""
    width = _LABELS - MARGIN - 40
    title = Text(game, 0, 12, 38, palette.RED_INK, Face.TITLE, max_width=width)
    return Group((ornament(0, -38, width), title, ornament(0, 38, width)), x, y)


def _flat(*layers: Layer) -> Picture:
    return picture(*layers, shadow=None)
