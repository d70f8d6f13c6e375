"""The review's overview: a chart of scores, a chart of chances, and the costliest decisions.

All lengths are in table units.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, starmap, zip_longest
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.bots.review import MISTAKES_SHOWN, Mistake, Review
from boardgames.core.descriptions import Advice
from boardgames.core.i18n import _, ngettext, percent
from boardgames.core.seats import Colour, Seat
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Outline, Point, corners
from boardgames.ui.render.materials import cardboard, knob, marker, ribbon
from boardgames.ui.render.picture import (
    FLAT,
    LEFT,
    RIGHT,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    Trace,
    picture,
)
from boardgames.ui.render.text import SMALLEST, Face, text_width, wrap
from boardgames.ui.table.hint_marks import LATER, NOW, PLAYED, badge
from boardgames.ui.table.prompt_bar import button_face
from boardgames.ui.table.sprite import Depth, Sprite, Tip

_SCORES = QRectF(20, 34, 1190, 486)
_CHANCES = QRectF(20, 556, 1190, 434)
DECISIONS = QRectF(1232, 34, 668, 956)
BAR = QRectF(20, 1010, 1880, 58)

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

_LEFT, _RIGHT, _BELOW = 84, 126, 46
_QUARTERS = (0, 0.25, 0.5, 0.75, 1)
_MAX_TICKS = 6
_PIN = 44

_MARGIN, _TOP, _GAP = 22, 40, 16
_WIDTH = DECISIONS.width() - 2 * _MARGIN
_TAB_HEIGHT = 44
_HEAD, _FOOT = 62, 52
_LARGEST_FONT, _LEADING = 23, 1.17


def _titled_panel(title: str, area: QRectF, layers: Iterable[Layer]) -> Sprite:
    """Return a cardboard panel. The layers are placed from its top left corner."""
    banner = Group((ribbon(title, palette.NAVY, 24),), area.width() / 2, 0)
    face = picture(cardboard(area.width(), area.height()), *layers, banner)
    return Sprite(("sheet", title), face, (area.x(), area.y()), Depth.BOARD, fixed=True)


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

    def axes(self, label_of: Callable[[float], str]) -> Iterator[Layer]:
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
                label_of(tick), area.x() - 10, y + 7, 21, palette.FADED_INK, Face.BODY, RIGHT
            )
        frame = Ink(None, palette.CARDBOARD, 1.6)
        yield Box(area.x(), area.y(), area.width(), area.height(), 0, frame)

    def lines(
        self,
        seats: Sequence[Seat],
        values: Sequence[Sequence[float]],
        label_of: Callable[[float], str],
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
            yield Text(label_of(values[-1][seat]), x + 46, y + 8, 24, palette.INK, Face.BOLD, LEFT)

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


class Charts:
    def __init__(self, review: Review) -> None:
        self._review, self._seats = review, review.match.seats
        self._standings = review.standings if review.has_standings else []
        rounds = [standing.round for standing in self._standings]
        best = max((max(standing.scores) for standing in self._standings), default=0)
        self._scores = LineChart(_plot_area(_SCORES, top=84), rounds, _ticks(best))
        self._chances = LineChart(_plot_area(_CHANCES, top=42), rounds, _QUARTERS)

    def sprites(self) -> Iterator[Sprite]:
        """Yield both charts. They stay blank until every turn has been worked out."""
        scores, chances = list(self._legend()), list[Layer]()
        if standings := self._standings:
            scores += self._scores.axes(_number)
            scores += self._scores.lines(self._seats, [s.scores for s in standings], _number)
            chances += self._chance_lines()
            yield from self._round_tips()
        yield _titled_panel(self._score_title(), _SCORES, scores)
        yield _titled_panel(_("Chances of winning"), _CHANCES, chances)

    def pins(self, mistakes: Sequence[Mistake]) -> list[Sprite]:
        """Return a numbered pin for each decision, on its player's line of chances."""
        pins: list[Sprite] = []
        heads: list[Point] = []
        for n, mistake in enumerate(mistakes if self._review.has_chances else ()):
            turn = self._review.standing_before(mistake)
            chance = self._standings[turn].chances[mistake.played[0].seat]
            x, y = self._chances.point(turn, chance)
            reach = step = _PIN if chance > 0.6 else -_PIN
            while any(math.dist((x, y + reach), head) < _PIN - 6 for head in heads):
                reach += step
            heads.append((x, y + reach))
            needle = Trace(((0, -reach), (0, 0)), palette.INK, 2)
            face = picture(needle, badge(str(n + 1), PLAYED), shadow=FLAT)
            title = _("Round {n}").format(n=mistake.played[0].before.round)
            tip = partial(Tip, title, cost_sentence(mistake))
            at, head = (
                (_CHANCES.x() + x, _CHANCES.y() + y + reach),
                corners(QRectF(-20, -20, 40, 40)),
            )
            pins.append(Sprite(("pin", n), face, at, Depth.TAGS - n, tip, head, fixed=True))
        return pins

    def _chance_lines(self) -> Iterator[Layer]:
        if self._review.has_chances:
            chances = [standing.chances for standing in self._standings]
            yield from self._chances.axes(percent)
            yield from self._chances.lines(self._seats, chances, percent)
        else:
            remark = _("Because of an error, the chances of winning could not be worked out.")
            x, y, room = _CHANCES.width() / 2, _CHANCES.height() / 2, _CHANCES.width() - 80
            yield Text(remark, x, y, 28, palette.FADED_INK, Face.ITALIC, max_width=room)

    def _score_title(self) -> str:
        """Return a title that says whether the scores include points still to come."""
        match, game = self._review.match, self._review.game
        states = (played.before for played in match.history)
        on_track = all(game.projected_scores(state) == state.scores for state in states)
        return _("Scores") if on_track else _("Scores if the game had ended there")

    def _legend(self) -> Iterator[Layer]:
        room = (_SCORES.width() - 60) / len(self._seats)
        entries = []
        for player in self._seats:
            label = player.long_label if len(self._seats) <= 3 else player.label
            name = Text(label, 96, 8, 23, palette.INK, Face.BOLD, LEFT, room - 116)
            sample = player_line(player.colour, ((0, 0), (54, 0)))
            entries.append(Group((*sample, marker(player.colour, 76, 0, 0.7), name)))
        widths = [entry.bounds().width() + 28 for entry in entries]
        x = (_SCORES.width() - sum(widths)) / 2 + 14
        for entry, width in zip(entries, widths, strict=True):
            yield Group(entry.layers, x, 52)
            x += width

    def _round_tips(self) -> Iterator[Sprite]:
        plots = [(_SCORES, self._scores), (_CHANCES, self._chances)]
        for area, plot in plots if self._review.has_chances else plots[:1]:
            for turn, band in plot.bands():
                at, tip = (area.x(), area.y()), partial(self._round_tip, turn)
                key = "band", area.y(), turn
                yield Sprite(key, Picture(), at, Depth.PRINT, tip, corners(band), fixed=True)

    def _round_tip(self, turn: int) -> Tip:
        standing, names = self._standings[turn], self._review.match.names
        rows = starmap(_tip_row, zip_longest(names, standing.scores, standing.chances))
        if standing is self._standings[-1]:
            title = _("At the end") if self._review.match.is_over else _("Now")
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


class _Paragraph(NamedTuple):
    label: str
    rows: list[str]
    face: Face
    ink: str


def decisions_panel(remark: str) -> Sprite:
    """Return the empty panel, with a remark that is shown in place of decisions."""
    middle = DECISIONS.width() / 2
    rows = wrap(remark, Face.ITALIC, 28, _WIDTH - 80)
    layers: list[Layer] = [
        Text(row, middle, 430 + 36 * n, 28, palette.FADED_INK, Face.ITALIC, max_width=_WIDTH)
        for n, row in enumerate(rows)
    ]
    return _titled_panel(_("Biggest mistakes"), DECISIONS, layers)


def progress_bar(share: float) -> Sprite:
    width, percent = 460, int(share * 100)
    filled = Box(3, 3, 18 + (width - 24) * percent / 100, 20, 10, Ink(palette.TEAL))
    face = picture(
        Text(_("Reviewing the game…"), width / 2, -22, 28, palette.INK, Face.ITALIC),
        Box(0, 0, width, 26, 13, Ink((palette.AGED_PAPER, palette.IVORY), palette.CARDBOARD, 1.6)),
        filled,
        Text(_("{n}%").format(n=percent), width / 2, 60, 24, palette.FADED_INK, Face.BOLD),
        shadow=None,
    )
    corner = DECISIONS.center().x() - width / 2, DECISIONS.y() + 430
    return Sprite("progress", face, corner, Depth.PIECES, fixed=True)


def person_tabs(review: Review, chosen: int) -> dict[int, Sprite]:
    """Return a tab for each person by seat, or no tabs if there is only one person."""
    people = review.people if len(review.people) > 1 else []
    tabs = {}
    for n, seat in enumerate(people):
        player, pitch = review.person_at(seat), (_WIDTH + 6) / len(people)
        face = picture(
            knob(pitch - 6, _TAB_HEIGHT, palette.TEAL if seat == chosen else palette.WALNUT),
            marker(player.colour, 22, _TAB_HEIGHT / 2, 0.7),
            Text(player.label, 40, 29, 20, palette.CREAM, Face.TITLE, LEFT, pitch - 52),
            shadow=None,
        )
        corner = DECISIONS.x() + _MARGIN + n * pitch, DECISIONS.y() + _TOP - 6
        tabs[seat] = Sprite(("person", seat), face, corner, fixed=True)
    return tabs


def decision_cards(
    review: Review, mistakes: Sequence[Mistake], *, below_tabs: bool
) -> list[Sprite]:
    """Return a card for each decision, in the largest font in which all cards fit the panel."""
    top = DECISIONS.y() + _TOP + below_tabs * (_TAB_HEIGHT + _GAP - 6)
    room = DECISIONS.bottom() - _MARGIN + _GAP - top
    texts = [_paragraphs(review, mistake) for mistake in mistakes]
    for size in range(_LARGEST_FONT, SMALLEST, -1):
        cards = [[_wrapped(paragraph, size) for paragraph in each] for each in texts]
        if sum(_height(card, size) for card in cards) <= room:
            break
    while (spare := room - sum(_height(card, size) for card in cards)) < 0:
        rows = max((paragraph.rows for card in cards for paragraph in card), key=len)
        rows[-2:] = [f"{rows[-2]} …"]  # The whole text is shown on the table.
    sprites = []
    for n, (mistake, card) in enumerate(zip(mistakes, cards, strict=True)):
        needed = _height(card, size)
        pitch = max(needed, min(needed + spare / len(cards), room / MISTAKES_SHOWN))
        face = _card(mistake, n + 1, card, size, pitch - _GAP)
        sprites.append(Sprite(("lapse", n), face, (DECISIONS.x() + _MARGIN, top), fixed=True))
        top += pitch
    return sprites


def _paragraphs(review: Review, mistake: Mistake) -> list[_Paragraph]:
    better, played = advice_on(review, mistake)
    now = [line for line in better.instructions if not line.later]
    later = [line.text for line in better.instructions if line.later]
    was, instead, then = _labels()
    made = _Paragraph(was, [line.text for line in played.instructions], Face.BOLD, palette.RED_INK)
    if review.gives_missed_win_away(mistake):
        secret = _("You could have won in this round. Try it as a puzzle before you look.")
        return [made, _Paragraph(instead, [secret], Face.BOLD, NOW.badge)]
    return [
        made,
        _Paragraph(instead, [line.text for line in now], Face.BOLD, NOW.badge),
        _Paragraph("", [now[0].reason or better.reason], Face.BODY, palette.FADED_INK),
        # What a pass gave up is often mostly in the turns after it.
        _Paragraph(then, later, Face.BOLD, LATER.badge),
    ]


def _labels() -> tuple[str, str, str]:
    return _("Played"), _("Better"), _("Then")


def _indent() -> float:
    return 34 + max(text_width(label, Face.TITLE, 18) for label in _labels())


def _wrapped(paragraph: _Paragraph, size: float) -> _Paragraph:
    rows = wrap(" ".join(paragraph.rows), paragraph.face, size, _WIDTH - _indent() - 20)
    return paragraph._replace(rows=rows)


def _height(card: Sequence[_Paragraph], size: float) -> float:
    """Return the height of a card, including the gap below it."""
    text = sum(len(paragraph.rows) * size * _LEADING + 3 for paragraph in card)
    return _HEAD + text + _FOOT + _GAP


def _card(
    mistake: Mistake, number: int, paragraphs: Sequence[_Paragraph], size: float, height: float
) -> Picture:
    title = _("Round {n}").format(n=mistake.played[0].before.round)
    button = button_face(_("Show on the table"), primary=True)
    layers: list[Layer] = [
        Box(0, 0, _WIDTH, height, 9, Ink(palette.IVORY, palette.CARDBOARD, 1.4)),
        badge(str(number), PLAYED, 34, 30),
        Text(title, 62, 39, 25, palette.INK, Face.TITLE, LEFT),
        Text(_cost_label(mistake), _WIDTH - 20, 39, 26, palette.RED_INK, Face.BOLD, RIGHT),
        Shape(((18, 56), (_WIDTH - 18, 56)), Ink(None, palette.RULE, 1.2)),
        Group(button.layers, _WIDTH - 16 - button.bounds.width(), height - _FOOT),
    ]
    x, y = _indent(), _HEAD + size
    for label, rows, face, ink in paragraphs:
        if rows:
            layers.append(Text(label, 20, y - 1, 18, palette.FADED_INK, Face.TITLE, LEFT))
        for row in rows:
            layers.append(Text(row, x, y, size, ink, face, LEFT, _WIDTH - x - 12))
            y += size * _LEADING
        y += 3
    return picture(*layers, shadow=FLAT)


def _cost_label(mistake: Mistake) -> str:
    if mistake.is_decisive:
        return _("put the win at risk")
    points = round(mistake.cost)
    return ngettext("cost about {n} point", "cost about {n} points", points).format(n=points)


def cost_sentence(mistake: Mistake) -> str:
    if mistake.is_decisive:
        return _("It put the win at risk.")  # This is true even if the game was won after all.
    points = round(mistake.cost)
    sentence = ngettext("It cost about {n} point.", "It cost about {n} points.", points)
    return sentence.format(n=points)


def advice_on(review: Review, mistake: Mistake) -> tuple[Advice, Advice]:
    """Return the better plan and the moves that were played, both in words."""
    advise, names = review.game.advise, review.match.names
    return advise(mistake.better.steps, names), advise(mistake.played, names)
