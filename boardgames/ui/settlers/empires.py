"""The empires: the host's in the middle of the table, the opponents' along the far edge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from zlib import crc32

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.settlers import scoring
from boardgames.settlers.empire import Location
from boardgames.settlers.goods import Good
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase, Place
from boardgames.settlers.table import Table
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face
from boardgames.ui.paint.geometry import rectangle
from boardgames.ui.paint.materials import counter, marker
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
from boardgames.ui.settlers import faces, keys, pictures, places
from boardgames.ui.settlers.arrangement import FOUNDATIONS, Arrangement, Slot, arrange
from boardgames.ui.settlers.faces import Size
from boardgames.ui.settlers.panel import CARD_PANEL
from boardgames.ui.settlers.tips import Tips
from boardgames.ui.table.sprite import Depth, Sprite

BOARD_WIDTH, BOARD_HEIGHT = 186, 444
_SPINE_WIDTH, _SPINE_HEIGHT = 42, 258
_HEADER = 44
_HEADER_WIDTH = 628


def own_arrangement(table: Table, host: int, coming: Sequence[str] = ()) -> Arrangement:
    """While cards are being drafted, the empire makes room for them."""
    area = places.EMPIRE.adjusted(0, 26, 0, 0)
    if table.phase is Phase.CARDS:
        area.setRight(CARD_PANEL.left() - 8)
    return arrange(table, host, area, BOARD_WIDTH, [*_being_built(table, host), *coming])


def _being_built(table: Table, seat: int) -> list[str]:
    pending = table.pending_cards()
    return [t.source for t in pending if t.source and t.seat == seat and isinstance(t.part, Place)]


class Empires:
    def __init__(self, view: SettlersView, seats: Sequence[Seat], host: int) -> None:
        self._view, self._table, self._seats, self._host = view, view.table, seats, host
        self._set_up, self._tips = view.table.set_up, Tips(view, seats)

    def sprites(self) -> Iterator[Sprite]:
        yield from self._own()
        opponents, whole = self._table.clockwise(self._host)[1:], places.OPPONENTS
        for n, seat in enumerate(opponents):
            width = whole.width() / len(opponents)
            yield from self._opponent(seat, QRectF(n * width, 0, width, whole.height()))

    def _own(self) -> Iterator[Sprite]:
        host, board = self._host, self._set_up.boards[self._host]
        arrangement = own_arrangement(self._table, host)
        x, top = arrangement.board_x, places.EMPIRE.bottom() - BOARD_HEIGHT - 2
        face = faces.faction_board(board, self._set_up.full_rules)
        tip = partial(self._tips.board, host)
        yield Sprite(keys.Board(host), face, (x, top + BOARD_HEIGHT / 2), Depth.PIECES + 1, tip)
        yield from self._deals(
            host,
            pictures.own_deals(self._table.empires[host].deals, board.style),
            (x, top + 2),
            Depth.PIECES,
        )
        yield from self._locations(host, arrangement)

    def _opponent(self, seat: int, band: QRectF) -> Iterator[Sprite]:
        board = self._set_up.boards[seat]
        cloth = faces.cloth(board.style, band.width() - 2, band.height())
        yield Sprite(("cloth", seat), cloth, (band.x() + 1, 0), Depth.BOARD)
        tip = partial(self._tips.player, seat)
        area = rectangle(-_HEADER_WIDTH / 2, -20, _HEADER_WIDTH, 40)
        yield Sprite(
            keys.Header(seat), self._header(seat), (band.center().x(), 23), tip=tip, area=area
        )
        rows = band.adjusted(6, _HEADER, -6, -3)
        arrangement = arrange(
            self._table, seat, rows, _SPINE_WIDTH, _being_built(self._table, seat)
        )
        x, y = arrangement.board_x, rows.center().y()
        yield Sprite(
            keys.Board(seat), faces.spine(board), (x, y), tip=partial(self._tips.board, seat)
        )
        deals = pictures.spine_deals(self._table.empires[seat].deals)
        yield from self._deals(seat, deals, (x, y - _SPINE_HEIGHT / 2 + 3), Depth.PIECES + 1)
        yield from self._locations(seat, arrangement)

    def _deals(
        self, seat: int, face: Picture, at: tuple[float, float], z: float
    ) -> Iterator[Sprite]:
        yield Sprite(keys.Deals(seat), face, at, z, partial(self._tips.deals, seat))
        for task in self._table.pending_cards():
            if task.seat == seat and task.source and not isinstance(task.part, Place):
                card = pictures.face(self._set_up, task.source, Size.TABLE).turned(180)
                where = at[0], at[1] + 60
                yield Sprite(
                    keys.Card(task.source),
                    card,
                    where,
                    Depth.PIECES + 90,
                    partial(self._tips.card, task.source),
                )

    def _locations(self, seat: int, arrangement: Arrangement) -> Iterator[Sprite]:
        empire = self._table.empires[seat]
        for key, slot in arrangement.slots.items():
            if key == FOUNDATIONS:
                yield self._foundations(seat, slot)
                continue
            face = pictures.built(
                self._set_up, key, empire.locations.get(key, Location()), slot.size
            )
            askew = 0 if slot.size is Size.TILE else (crc32(key.encode()) % 5 - 2) * 0.4
            # One that is still being paid for hovers over its place.
            face = face.scaled(slot.scale).turned(askew if key in empire.locations else -6)
            z = Depth.PIECES + 60 - slot.order + 20 * (key not in empire.locations)
            tip = partial(self._tips.card, key)
            yield Sprite(
                keys.Card(key), face, slot.centre, z, tip, slot.area, lands_by_overlap=True
            )

    def _foundations(self, seat: int, slot: Slot) -> Sprite:
        count, one = len(self._table.empires[seat].foundations), faces.foundation(slot.size)
        number = counter(slot.size.width / 2 - 16, 16 - slot.size.height / 2, count)
        pile = replace(one, layers=(*one.layers, number)) if count > 1 else one
        return Sprite(
            keys.Foundations(seat),
            pile.scaled(slot.scale),
            slot.centre,
            Depth.PIECES + 60 - slot.order,
            partial(self._tips.foundations, count),
            slot.area,
            carried=one,
            lands_by_overlap=True,
        )

    def _header(self, seat: int) -> Picture:
        table, player, empire = self._table, self._seats[seat], self._table.empires[seat]
        left, right, cream = -_HEADER_WIDTH / 2, _HEADER_WIDTH / 2, palette.CREAM
        playing = seat == table.to_move and table.phase is not Phase.OVER
        ground = Ink(palette.faint("#000000", 0.3), palette.GLOW if playing else None, 2.5)
        name = Text(player.label, left + 42, 7.5, 21, cream, Face.TITLE, LEFT, 104)
        layers: list[Layer] = [
            Box(left, -18, _HEADER_WIDTH, 36, 18, ground),
            marker(player.colour, left + 20, 0, 0.85),
            name,
        ]
        if seat == table.first:
            layers.append(faces.token("first-player", name.bounds().right() + 14, 0, 27))
        x = left + 188
        # Once a player has passed, what they still hold matters less than that they are safe.
        if empire.passed:
            layers.append(Group((pictures.passed_label(),), x + 120))
        else:
            for n, (good, count) in enumerate(empire.supply.items()):
                layers += pictures.tally(good, count, x + 44 * n, 0, 22, cream) if count else []
        layers += pictures.tally(Good.CARD, len(self._view.hand_backs[seat]), x + 266, 0, 22, cream)
        at_end = _("{n} at end").format(n=scoring.projected_score(table, seat))
        layers += [
            faces.icon(Good.VP, right - 110, 0, 36),
            Text(str(empire.score), right - 110, 6.5, 19, "#ffffff", Face.BOLD, max_width=28),
            Text(at_end, right - 10, 6.5, 19, cream, Face.BODY, RIGHT, 80),
        ]
        return picture(*layers, shadow=FLAT)
