"""One chart: a line for each seat, over the turns of a game."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Colour, Seat
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face, text_width
from boardgames.ui.render.geometry import Outline, Point
from boardgames.ui.render.materials import marker
from boardgames.ui.render.picture import LEFT, RIGHT, Box, Ink, Layer, Text, Trace

_DASHES = {
    Colour.RED: (),
    Colour.BLUE: (14, 11),
    Colour.WHITE: (),
    Colour.BLACK: (0.1, 8),
    Colour.PINK: (18, 11, 0.1, 11),
}
"""White is told by being hollow."""
_PALE = (Colour.WHITE, Colour.PINK)
_LABEL_PITCH = 31
_MARKS = 4
"""On each line."""


def line(colour: Colour, points: Outline) -> list[Layer]:
    """Each colour has a pattern of its own."""
    dashes = _DASHES[colour]
    if colour not in _PALE:
        return [Trace(points, palette.OWNER[colour], 4.5, dashes)]
    return [
        Trace(points, palette.INK, 6.5, dashes),
        Trace(points, palette.OWNER[colour], 3.8, dashes),
    ]


class Plot:
    def __init__(self, area: QRectF, rounds: Sequence[int], ticks: Sequence[float]) -> None:
        """`rounds` has the round of each turn. The ticks go from 0 to the top."""
        self._area, self._rounds, self._ticks = area, rounds, ticks

    def point(self, turn: float, value: float) -> Point:
        area, last = self._area, max(1, len(self._rounds) - 1)
        x = area.x() + area.width() * turn / last
        return round(x, 1), round(area.bottom() - area.height() * value / self._ticks[-1], 1)

    def bands(self) -> Iterator[tuple[int, QRectF]]:
        """For each round, the turn on which it ends and the strip that it takes."""
        last = len(self._rounds) - 1
        for _round, run in groupby(range(max(1, last)), key=self._rounds.__getitem__):
            turns = list(run)
            left, right = self.point(turns[0], 0)[0], self.point(turns[-1] + 1, 0)[0]
            yield (
                min(turns[-1] + 1, last),
                QRectF(left, self._area.y(), right - left, self._area.height()),
            )

    def ground(self, say: Callable[[float], str]) -> Iterator[Layer]:
        area = self._area
        yield Box(area.x(), area.y(), area.width(), area.height(), 0, Ink(palette.IVORY))
        for n, (end, band) in enumerate(self.bands()):
            if n % 2:
                shade = Ink(palette.faint(palette.RULE, 0.16))
                yield Box(band.x(), band.y(), band.width(), band.height(), 0, shade)
            number = self._rounds[max(0, end - 1)]
            for label in (_("Round {n}").format(n=number), str(number)):
                if text_width(label, Face.TITLE, 18) + 6 < band.width():
                    x = band.center().x()
                    yield Text(label, x, area.bottom() + 26, 18, palette.FADED_INK, Face.TITLE)
                    break
        for tick in self._ticks:
            y = self.point(0, tick)[1]
            yield Trace(((area.x(), y), (area.right(), y)), palette.faint(palette.RULE, 0.5), 1)
            yield Text(say(tick), area.x() - 10, y + 7, 21, palette.FADED_INK, Face.BODY, RIGHT)
        frame = Ink(None, palette.CARDBOARD, 1.6)
        yield Box(area.x(), area.y(), area.width(), area.height(), 0, frame)

    def lines(
        self, seats: Sequence[Seat], values: Sequence[Sequence[float]], say: Callable[[float], str]
    ) -> Iterator[Layer]:
        """`values` goes by turn, then by seat. A line ends in its marker and its last value."""
        for seat, player in reversed(list(enumerate(seats))):
            points = tuple(self.point(turn, by_seat[seat]) for turn, by_seat in enumerate(values))
            yield from line(player.colour, points)
        yield from self._marks(seats, values)
        x = self._area.right()
        for seat, y in self._label_heights(values[-1]).items():
            yield marker(seats[seat].colour, x + 26, y, 0.75)
            yield Text(say(values[-1][seat]), x + 46, y + 8, 24, palette.INK, Face.BOLD, LEFT)

    def _marks(self, seats: Sequence[Seat], values: Sequence[Sequence[float]]) -> Iterator[Layer]:
        """The seats take turns along the chart, so that no marker lies on another."""
        last, count = len(values) - 1, _MARKS * len(seats)
        for n in range(count if last else 0):
            seat, (turn, share) = n % len(seats), divmod(last * (n + 1) / (count + 1), 1)
            before, after = values[int(turn)][seat], values[int(turn) + 1][seat]
            x, y = self.point(turn + share, before + (after - before) * share)
            yield marker(seats[seat].colour, x, y, 0.62)

    def _label_heights(self, values: Sequence[float]) -> dict[int, float]:
        """As near to their lines as they can be without touching."""
        order = sorted(range(len(values)), key=lambda seat: -values[seat])
        heights, floor = {}, self._area.top()
        for place, seat in enumerate(order):
            lowest = self._area.bottom() - (len(order) - 1 - place) * _LABEL_PITCH
            heights[seat] = min(max(self.point(0, values[seat])[1], floor), lowest)
            floor = heights[seat] + _LABEL_PITCH
        return heights
