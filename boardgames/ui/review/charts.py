"""The two charts of a review: the scores, and the chances of winning."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import starmap, zip_longest

from PySide6.QtCore import QRectF

from boardgames.bots.review import Lapse, Review
from boardgames.core.i18n import _, ngettext
from boardgames.core.numbers import percent
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.geometry import Point, corners
from boardgames.ui.render.materials import marker
from boardgames.ui.render.picture import FLAT, LEFT, Group, Layer, Picture, Text, Trace, picture
from boardgames.ui.review import remarks
from boardgames.ui.review.places import CHANCES, SCORES
from boardgames.ui.review.plot import Plot, line
from boardgames.ui.review.sheets import titled
from boardgames.ui.table.advice import arrows
from boardgames.ui.table.sprite import Depth, Sprite, Tip

_LEFT, _RIGHT, _BELOW = 84, 126, 46
_QUARTERS = (0, 0.25, 0.5, 0.75, 1)
_MOST_TICKS = 6
_PIN = 44


class Charts:
    def __init__(self, review: Review) -> None:
        self._review, self._seats = review, review.match.seats
        self._standings = review.standings if review.has_course else []
        rounds = [standing.round for standing in self._standings]
        best = max((max(standing.scores) for standing in self._standings), default=0)
        self._scores = Plot(_inside(SCORES, top=84), rounds, _ticks(best))
        self._chances = Plot(_inside(CHANCES, top=42), rounds, _QUARTERS)

    def sprites(self) -> Iterator[Sprite]:
        """The sheets are blank until the whole course of the game is known."""
        scores, chances = list(self._legend()), list[Layer]()
        if standings := self._standings:
            scores += self._scores.ground(_number)
            scores += self._scores.lines(self._seats, [s.scores for s in standings], _number)
            chances += self._curves()
            yield from self._readouts()
        yield titled(self._score_title(), SCORES, scores)
        yield titled(_("Chances of winning"), CHANCES, chances)

    def pins(self, lapses: Sequence[Lapse]) -> list[Sprite]:
        """Each decision's number, stuck into its player's chances."""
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
            tip = partial(Tip, title, remarks.cost_sentence(lapse))
            at, head = (CHANCES.x() + x, CHANCES.y() + y + reach), corners(QRectF(-20, -20, 40, 40))
            pins.append(Sprite(("pin", n), face, at, Depth.TAGS - n, tip, head, fixed=True))
        return pins

    def _curves(self) -> Iterator[Layer]:
        if self._review.has_chances:
            chances = [standing.chances for standing in self._standings]
            yield from self._chances.ground(percent)
            yield from self._chances.lines(self._seats, chances, percent)
        else:
            remark = _("The computer ran into a fault, and could not work out the chances.")
            x, y, room = CHANCES.width() / 2, CHANCES.height() / 2, CHANCES.width() - 80
            yield Text(remark, x, y, 28, palette.FADED_INK, Face.ITALIC, max_width=room)

    def _score_title(self) -> str:
        """Not all games keep every point on the track."""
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
            sample = line(player.colour, ((0, 0), (54, 0)))
            entries.append(Group((*sample, marker(player.colour, 76, 0, 0.7), name)))
        widths = [entry.bounds().width() + 28 for entry in entries]
        x = (SCORES.width() - sum(widths)) / 2 + 14
        for entry, width in zip(entries, widths, strict=True):
            yield Group(entry.layers, x, 52)
            x += width

    def _readouts(self) -> Iterator[Sprite]:
        plots = [(SCORES, self._scores), (CHANCES, self._chances)]
        for area, plot in plots if self._review.has_chances else plots[:1]:
            for turn, band in plot.bands():
                at, tip = (area.x(), area.y()), partial(self._readout, turn)
                key = "band", area.y(), turn
                yield Sprite(key, Picture(), at, Depth.PRINT, tip, corners(band), fixed=True)

    def _readout(self, turn: int) -> Tip:
        standing, names = self._standings[turn], self._review.match.names
        rows = starmap(_row, zip_longest(names, standing.scores, standing.chances))
        if standing is self._standings[-1]:
            title = _("At the end") if self._review.match.state.is_over else _("Now")
        else:
            title = _("After round {n}").format(n=self._standings[turn - 1].round)
        return Tip(title, "\n".join(rows))


def _row(name: str, score: int, chance: float | None) -> str:
    if chance is None:
        return ngettext("{name}: {n} point", "{name}: {n} points", score).format(name=name, n=score)
    row = ngettext("{name}: {n} point, {chance}", "{name}: {n} points, {chance}", score)
    return row.format(name=name, n=score, chance=percent(chance))


def _inside(sheet: QRectF, top: float) -> QRectF:
    return QRectF(_LEFT, top, sheet.width() - _LEFT - _RIGHT, sheet.height() - top - _BELOW)


def _ticks(best: int) -> range:
    """Round numbers, up to the first that no score exceeds."""
    step = 5
    while step * _MOST_TICKS < best:
        step *= 2
    return range(0, max(best, step) + step, step)


def _number(value: float) -> str:
    return str(round(value))
