"""An opponent's name, faction, supply and score: a plaque beside their empire, or a strip above."""

from collections.abc import Iterator

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.settlers import scoring, words
from boardgames.settlers.goods import Good
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.materials import cogs, marker
from boardgames.ui.render.palette import CREAM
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
    picture,
)
from boardgames.ui.settlers import faces, pictures
from boardgames.ui.table.player_names import player_name

STRIP_WIDTH, STRIP_HEIGHT = 628, 36
PLAQUE_WIDTH, PLAQUE_HEIGHT = 166, 286

_STRIP_GAP = 5
_BESIDE_MARKER, _FLAG_WIDTH, _LEAST_NAME = 22, 30, 40


class Plaque:
    """Both shapes are drawn round the origin."""

    def __init__(self, view: SettlersView, player: Seat, seat: int) -> None:
        self._table, self._player, self._seat = view.table, player, seat
        self._empire, self._cards = view.table.empires[seat], len(view.hand_backs[seat])
        self._faction = words.name(view.table.set_up.boards[seat].name)

    def upright(self) -> Picture:
        left, top, score = -PLAQUE_WIDTH / 2, -PLAQUE_HEIGHT / 2, self._score(0, 0)
        layers: list[Layer] = [
            self._ground(PLAQUE_WIDTH, PLAQUE_HEIGHT, 12),
            self._name(left + 22, top + 26, 118),
            Text(self._faction, left + 44, top + 66, 22, CREAM, Face.ITALIC, LEFT, 118),
            Group((score,), -score.bounds().center().x(), top + 96),
        ]
        if self._is_first():
            layers.append(faces.token("first-player", left + 21, top + 63, 27))
        for n, (good, count) in enumerate((*self._empire.supply.items(), (Good.CARD, self._cards))):
            row, column = divmod(n, 2)
            ink = CREAM if count else palette.faint(CREAM, 0.7)
            layers += pictures.tally(good, count, -58 + 74 * column, top + 142 + 38 * row, 29, ink)
        if self._has_passed():
            layers.append(Group((pictures.passed_label(),), 41, top + 256))
        return picture(*layers, shadow=FLAT)

    def strip(self) -> Picture:
        score = self._score(STRIP_WIDTH / 2 - 10, 0)
        layers: list[Layer] = [self._ground(STRIP_WIDTH, STRIP_HEIGHT, 18), score]
        right = score.bounds().left()
        for item in reversed(list(self._holdings())):
            layers.append(placed := Group(item, right - _STRIP_GAP - Group(item).bounds().right()))
            right = placed.bounds().left()
        x = 20 - STRIP_WIDTH / 2
        room = right - _STRIP_GAP - x - _BESIDE_MARKER - _FLAG_WIDTH * self._is_first()
        name = self._name(x, 0, room if room > _LEAST_NAME else 0)  # the marker says whose it is
        if self._is_first():
            name = Group((name, faces.token("first-player", name.bounds().right() + 15, 0, 27)))
        faction = Text(self._faction, name.bounds().right() + 8, 6.5, 20, CREAM, Face.ITALIC, LEFT)
        if faction.bounds().right() + _STRIP_GAP <= right:
            layers.append(faction)
        return picture(*layers, name, shadow=FLAT)

    def _holdings(self) -> Iterator[tuple[Layer, ...]]:
        if self._has_passed():
            yield (pictures.passed_label(),)
        for good, count in self._empire.supply.items():
            if count:
                yield tuple(pictures.tally(good, count, 0, 0, 21, CREAM))
        yield tuple(pictures.tally(Good.CARD, self._cards, 0, 0, 21, CREAM))

    def _has_passed(self) -> bool:
        return self._empire.passed and self._table.phase is not Phase.OVER

    def _is_first(self) -> bool:
        return self._seat == self._table.first

    def _ground(self, width: float, height: float, radius: float) -> Box:
        playing = self._seat == self._table.to_move and self._table.phase is not Phase.OVER
        ink = Ink(palette.faint("#000000", 0.3), palette.GLOW if playing else None, 2.5)
        return Box(-width / 2, -height / 2, width, height, radius, ink)

    def _name(self, x: float, y: float, room: float) -> Group:
        name = [player_name(self._player, _BESIDE_MARKER, 7.5, 21, CREAM, room)] if room else []
        disc = marker(self._player.colour, 0, 0, 0.85), *cogs(self._player, 0, 12, 0.7)
        return Group((*disc, *name), x, y)

    def _score(self, right: float, y: float) -> Group:
        if self._table.phase is Phase.OVER:
            return pictures.score(self._empire.score, right - 14, y)
        text = _("{n} at end").format(n=scoring.projected_score(self._table, self._seat))
        at_end = Text(text, 0, 6.5, 19, CREAM, Face.BODY, RIGHT, 108)
        now = pictures.score(self._empire.score, at_end.bounds().left() - 22, 0)
        return Group((now, at_end), right, y)
