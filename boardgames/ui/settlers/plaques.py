"""An opponent's name, faction, supply and score: a plaque beside their empire, or a strip above."""

from collections.abc import Iterator

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.settlers import scoring, words
from boardgames.settlers.goods import Good
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face
from boardgames.ui.paint.materials import cogs, marker
from boardgames.ui.paint.palette import CREAM
from boardgames.ui.paint.picture import (
    FLAT,
    LEFT,
    RIGHT,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Text,
    picture,
)
from boardgames.ui.settlers import faces, pictures

STRIP_WIDTH, STRIP_HEIGHT = 628, 36
PLAQUE_WIDTH, PLAQUE_HEIGHT = 166, 286

_STRIP_GAP = 5


class Plaque:
    """Both shapes are drawn round the origin."""

    def __init__(self, view: SettlersView, player: Seat, seat: int) -> None:
        self._table, self._player, self._seat = view.table, player, seat
        self._empire, self._cards = view.table.empires[seat], len(view.hand_backs[seat])
        self._faction = words.name(view.table.set_up.boards[seat].name)

    def upright(self) -> Picture:
        left, top = -PLAQUE_WIDTH / 2, -PLAQUE_HEIGHT / 2
        layers: list[Layer] = [
            self._ground(PLAQUE_WIDTH, PLAQUE_HEIGHT, 12),
            self._name(left + 24, top + 26, 118 - 30 * self._is_first()),
            Text(self._faction, 0, top + 66, 22, CREAM, Face.ITALIC, max_width=PLAQUE_WIDTH - 16),
            self._score(66, top + 96),
        ]
        for n, (good, count) in enumerate((*self._empire.supply.items(), (Good.CARD, self._cards))):
            row, column = divmod(n, 2)
            ink = CREAM if count else palette.faint(CREAM, 0.7)
            layers += pictures.tally(good, count, -58 + 74 * column, top + 142 + 38 * row, 29, ink)
        if self._empire.passed:
            layers.append(Group((pictures.passed_label(),), 41, top + 256))
        return picture(*layers, shadow=FLAT)

    def strip(self) -> Picture:
        score = self._score(STRIP_WIDTH / 2 - 10, 0)
        layers: list[Layer] = [self._ground(STRIP_WIDTH, STRIP_HEIGHT, 18), score]
        right = score.bounds().left()
        for item in reversed(list(self._holdings())):
            layers.append(placed := Group(item, right - _STRIP_GAP - Group(item).bounds().right()))
            right = placed.bounds().left()
        name = self._name(20 - STRIP_WIDTH / 2, 0, 104)
        if name.bounds().right() > right:  # the marker still says whose it is
            name = self._name(20 - STRIP_WIDTH / 2, 0, 0)
        faction = Text(self._faction, name.bounds().right() + 8, 6.5, 20, CREAM, Face.ITALIC, LEFT)
        if faction.bounds().right() + _STRIP_GAP <= right:
            layers.append(faction)
        return picture(*layers, name, shadow=FLAT)

    def _holdings(self) -> Iterator[tuple[Layer, ...]]:
        if self._empire.passed:
            yield (pictures.passed_label(),)
        for good, count in self._empire.supply.items():
            if count:
                yield tuple(pictures.tally(good, count, 0, 0, 21, CREAM))
        yield tuple(pictures.tally(Good.CARD, self._cards, 0, 0, 21, CREAM))

    def _is_first(self) -> bool:
        return self._seat == self._table.first

    def _ground(self, width: float, height: float, radius: float) -> Box:
        playing = self._seat == self._table.to_move and self._table.phase is not Phase.OVER
        ink = Ink(palette.faint("#000000", 0.3), palette.GLOW if playing else None, 2.5)
        return Box(-width / 2, -height / 2, width, height, radius, ink)

    def _name(self, x: float, y: float, room: float) -> Group:
        name = Text(self._player.label if room else "", 22, 7.5, 21, CREAM, Face.TITLE, LEFT, room)
        flag = faces.token("first-player", name.bounds().right() + 15, 0, 27)
        disc = marker(self._player.colour, 0, 0, 0.85), *cogs(self._player, 0, 12, 0.7)
        return Group((*disc, name, *[flag] * self._is_first()), x, y)

    def _score(self, right: float, y: float) -> Group:
        text = _("{n} at end").format(n=scoring.projected_score(self._table, self._seat))
        at_end = Text(text, 0, 6.5, 19, CREAM, Face.BODY, RIGHT, 86)
        now = pictures.score(self._empire.score, at_end.bounds().left() - 22, 0)
        return Group((now, at_end), right, y)
