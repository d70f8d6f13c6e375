"""The layout of the review's overview, in table units, and its charts of scores and chances."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, starmap, zip_longest

from PySide6.QtCore import QRectF

from boardgames.bots.review import Lapse, Review
from boardgames.core.i18n import _, ngettext, percent
from boardgames.core.seats import Colour, Seat
from boardgames.ui.pages import review_text
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Outline, Point, corners
from boardgames.ui.render.materials import cardboard, marker, ribbon
from boardgames.ui.render.picture import (
    FLAT,
    LEFT,
    RIGHT,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Text,
    Trace,
    picture,
)
from boardgames.ui.render.text import Face, text_width
from boardgames.ui.table import arrows
from boardgames.ui.table.sprite import Depth, Sprite, Tip

SCORES = QRectF(20, 34, 1190, 486)
CHANCES = QRectF(20, 556, 1190, 434)
DECISIONS = QRectF(1232, 34, 668, 956)
BAR = QRectF(20, 1010, 1880, 58)


def titled_panel(title: str, area: QRectF, layers: Iterable[Layer]) -> Sprite:
    """Return a cardboard panel. The layers are placed from its top left corner."""
    banner = Group((ribbon(title, palette.NAVY, 24),), area.width() / 2, 0)
    face = picture(cardboard(area.width(), area.height()), *layers, banner)
    return Sprite(("sheet", title), face, (area.x(), area.y()), Depth.BOARD, fixed=True)


_DASHES = {
    Colour.RED: (),
    Colour.BLUE: (14, 11),
    Colour.WHITE: (),
    Colour.BLACK: (0.1, 8),
    Colour.PINK: (18, 11, 0.1, 11),
}
"""The dash pattern of each colour's line. White differs from red by its dark outline."""
_PALE = (Colour.WHITE, Colour.PINK)
_LABEL_PITCH = 31
_MARKERS_PER_LINE = 4


def player_line(colour: Colour, points: Outline) -> list[Layer]:
    """Return a line whose pattern tells the player even without colour."""
    dashes = _DASHES[colour]
    if colour not in _PALE:
        return [Trace(points, palette.OWNER[colour], 4.5, dashes)]
    return [
        Trace(points, palette.INK, 6.5, dashes),
        Trace(points, palette.OWNER[colour], 3.8, dashes),
    ]


class LineChart:
    """A chart with a line for each seat, over the turns of a game."""

    def __init__(self, area: QRectF, rounds: Sequence[int], ticks: Sequence[float]) -> None:
        """`rounds` holds the round of each turn. The `ticks` run from 0 to the top."""
        self._area, self._rounds, self._ticks = area, rounds, ticks

    def point(self, turn: float, value: float) -> Point:
        area, last = self._area, max(1, len(self._rounds) - 1)
        x = area.x() + area.width() * turn / last
        return round(x, 1), round(area.bottom() - area.height() * value / self._ticks[-1], 1)

    def bands(self) -> Iterator[tuple[int, QRectF]]:
        """Yield for each round the turn on which it ends and its strip of the chart."""
        last = len(self._rounds) - 1
        for _round, run in groupby(range(max(1, last)), key=self._rounds.__getitem__):
            turns = list(run)
            left, right = self.point(turns[0], 0)[0], self.point(turns[-1] + 1, 0)[0]
            yield (
                min(turns[-1] + 1, last),
                QRectF(left, self._area.y(), right - left, self._area.height()),
            )

    def axes(self, format_value: Callable[[float], str]) -> Iterator[Layer]:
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
            yield Text(
                format_value(tick), area.x() - 10, y + 7, 21, palette.FADED_INK, Face.BODY, RIGHT
            )
        frame = Ink(None, palette.CARDBOARD, 1.6)
        yield Box(area.x(), area.y(), area.width(), area.height(), 0, frame)

    def lines(
        self,
        seats: Sequence[Seat],
        values: Sequence[Sequence[float]],
        format_value: Callable[[float], str],
    ) -> Iterator[Layer]:
        """Yield each seat's line, which ends in its marker and its last value.

        The `values` are indexed by turn and then by seat.
        """
        for seat, player in reversed(list(enumerate(seats))):
            points = tuple(self.point(turn, by_seat[seat]) for turn, by_seat in enumerate(values))
            yield from player_line(player.colour, points)
        yield from self._markers(seats, values)
        x = self._area.right()
        for seat, y in self._label_heights(values[-1]).items():
            yield marker(seats[seat].colour, x + 26, y, 0.75)
            yield Text(
                format_value(values[-1][seat]), x + 46, y + 8, 24, palette.INK, Face.BOLD, LEFT
            )

    def _markers(self, seats: Sequence[Seat], values: Sequence[Sequence[float]]) -> Iterator[Layer]:
        """Yield markers for the seats in turn along the chart, so that none covers another."""
        last, count = len(values) - 1, _MARKERS_PER_LINE * len(seats)
        for n in range(count if last else 0):
            seat, (turn, share) = n % len(seats), divmod(last * (n + 1) / (count + 1), 1)
            before, after = values[int(turn)][seat], values[int(turn) + 1][seat]
            x, y = self.point(turn + share, before + (after - before) * share)
            yield marker(seats[seat].colour, x, y, 0.62)

    def _label_heights(self, values: Sequence[float]) -> dict[int, float]:
        """Place the seats' labels as near to their lines as they can be without touching."""
        order = sorted(range(len(values)), key=lambda seat: -values[seat])
        heights, floor = {}, self._area.top()
        for place, seat in enumerate(order):
            lowest = self._area.bottom() - (len(order) - 1 - place) * _LABEL_PITCH
            heights[seat] = min(max(self.point(0, values[seat])[1], floor), lowest)
            floor = heights[seat] + _LABEL_PITCH
        return heights


_LEFT, _RIGHT, _BELOW = 84, 126, 46
_QUARTERS = (0, 0.25, 0.5, 0.75, 1)
_MAX_TICKS = 6
_PIN = 44


class Charts:
    def __init__(self, review: Review) -> None:
        self._review, self._seats = review, review.match.seats
        self._standings = review.standings if review.has_course else []
        rounds = [standing.round for standing in self._standings]
        best = max((max(standing.scores) for standing in self._standings), default=0)
        self._scores = LineChart(_plot_area(SCORES, top=84), rounds, _ticks(best))
        self._chances = LineChart(_plot_area(CHANCES, top=42), rounds, _QUARTERS)

    def sprites(self) -> Iterator[Sprite]:
        """Yield both charts. They stay blank until every turn has been worked out."""
        scores, chances = list(self._legend()), list[Layer]()
        if standings := self._standings:
            scores += self._scores.axes(_number)
            scores += self._scores.lines(self._seats, [s.scores for s in standings], _number)
            chances += self._chance_lines()
            yield from self._round_tips()
        yield titled_panel(self._score_title(), SCORES, scores)
        yield titled_panel(_("Chances of winning"), CHANCES, chances)

    def pins(self, lapses: Sequence[Lapse]) -> list[Sprite]:
        """Return a numbered pin for each decision, on its player's line of chances."""
        pins: list[Sprite] = []
        heads: list[Point] = []
        for n, lapse in enumerate(lapses if self._review.has_chances else ()):
            turn = self._review.standing_before(lapse)
            chance = self._standings[turn].chances[lapse.played[0].seat]
            x, y = self._chances.point(turn, chance)
            reach = step = _PIN if chance > 0.6 else -_PIN
            while any(math.dist((x, y + reach), head) < _PIN - 6 for head in heads):
                reach += step
            heads.append((x, y + reach))
            needle = Trace(((0, -reach), (0, 0)), palette.INK, 2)
            face = picture(needle, arrows.badge(str(n + 1), arrows.PLAYED), shadow=FLAT)
            title = _("Round {n}").format(n=lapse.played[0].before.round)
            tip = partial(Tip, title, review_text.cost_sentence(lapse))
            at, head = (CHANCES.x() + x, CHANCES.y() + y + reach), corners(QRectF(-20, -20, 40, 40))
            pins.append(Sprite(("pin", n), face, at, Depth.TAGS - n, tip, head, fixed=True))
        return pins

    def _chance_lines(self) -> Iterator[Layer]:
        if self._review.has_chances:
            chances = [standing.chances for standing in self._standings]
            yield from self._chances.axes(percent)
            yield from self._chances.lines(self._seats, chances, percent)
        else:
            remark = _("The computer ran into a fault, and could not work out the chances.")
            x, y, room = CHANCES.width() / 2, CHANCES.height() / 2, CHANCES.width() - 80
            yield Text(remark, x, y, 28, palette.FADED_INK, Face.ITALIC, max_width=room)

    def _score_title(self) -> str:
        """Return a title that says whether the scores include points still to come."""
        match, game = self._review.match, self._review.game
        states = (played.before for played in match.history)
        on_track = all(game.projected_scores(state) == state.scores for state in states)
        return _("Scores") if on_track else _("Scores, had the game ended then")

    def _legend(self) -> Iterator[Layer]:
        room = (SCORES.width() - 60) / len(self._seats)
        entries = []
        for player in self._seats:
            label = player.long_label if len(self._seats) <= 3 else player.label
            name = Text(label, 96, 8, 23, palette.INK, Face.BOLD, LEFT, room - 116)
            sample = player_line(player.colour, ((0, 0), (54, 0)))
            entries.append(Group((*sample, marker(player.colour, 76, 0, 0.7), name)))
        widths = [entry.bounds().width() + 28 for entry in entries]
        x = (SCORES.width() - sum(widths)) / 2 + 14
        for entry, width in zip(entries, widths, strict=True):
            yield Group(entry.layers, x, 52)
            x += width

    def _round_tips(self) -> Iterator[Sprite]:
        plots = [(SCORES, self._scores), (CHANCES, self._chances)]
        for area, plot in plots if self._review.has_chances else plots[:1]:
            for turn, band in plot.bands():
                at, tip = (area.x(), area.y()), partial(self._round_tip, turn)
                key = "band", area.y(), turn
                yield Sprite(key, Picture(), at, Depth.PRINT, tip, corners(band), fixed=True)

    def _round_tip(self, turn: int) -> Tip:
        standing, names = self._standings[turn], self._review.match.names
        rows = starmap(_tip_row, zip_longest(names, standing.scores, standing.chances))
        if standing is self._standings[-1]:
            title = _("At the end") if self._review.match.state.is_over else _("Now")
        else:
            title = _("After round {n}").format(n=self._standings[turn - 1].round)
        return Tip(title, "\n".join(rows))


def _tip_row(name: str, score: int, chance: float | None) -> str:
    if chance is None:
        return ngettext("{name}: {n} point", "{name}: {n} points", score).format(name=name, n=score)
    row = ngettext("{name}: {n} point, {chance}", "{name}: {n} points, {chance}", score)
    return row.format(name=name, n=score, chance=percent(chance))


def _plot_area(panel: QRectF, top: float) -> QRectF:
    return QRectF(_LEFT, top, panel.width() - _LEFT - _RIGHT, panel.height() - top - _BELOW)


def _ticks(best: int) -> range:
    """Return round numbers from 0 up to the first that no score exceeds."""
    step = 5
    while step * _MAX_TICKS < best:
        step *= 2
    return range(0, max(best, step) + step, step)


def _number(value: float) -> str:
    return str(round(value))
