"""The empires: the host's in the middle of the table, the opponents' along the far edge."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from boardgames.core.seats import Seat
from boardgames.settlers import parts
from boardgames.settlers.empire import Location
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import DiscardDeal, Phase, Place
from boardgames.settlers.table import Table
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.materials import caption, counter, stack
from boardgames.ui.render.picture import Picture
from boardgames.ui.settlers import faces, keys, labels, pictures, places
from boardgames.ui.settlers.arrangement import (
    FOUNDATIONS,
    RAZE_FIELD,
    WHOLE_TILE,
    Arrangement,
    Slot,
    arrange,
)
from boardgames.ui.settlers.deal_panel import deal_area
from boardgames.ui.settlers.faces import Size
from boardgames.ui.settlers.fans import spread_row
from boardgames.ui.settlers.markings import far_markings, own_markings
from boardgames.ui.settlers.panel import CARD_PANEL
from boardgames.ui.settlers.plaques import PLAQUE_WIDTH, STRIP_HEIGHT, STRIP_WIDTH, Plaque
from boardgames.ui.settlers.tips import Tips
from boardgames.ui.table import staples
from boardgames.ui.table.sprite import Depth, Sprite

BOARD_WIDTH, BOARD_HEIGHT = 186, 444
_SPINE_WIDTH, _SPINE_HEIGHT = 42, 258
_HEM = 6
_FANS_BELOW = 0.85  # of a card's width showing
_HAND_WIDTH = 214
_HAND_SCALE = 0.8
_MOST_BACKS = 9
_BARE = Location()
_CARDS_Z = Depth.PIECES + 60


def own_arrangement(table: Table, host: int, coming: Sequence[str] = ()) -> Arrangement:
    """While cards are being drafted or many deals are offered, the empire makes room for them."""
    area = places.EMPIRE.adjusted(0, 26, 0, 0)
    if table.phase is Phase.CARDS:
        area.setRight(CARD_PANEL.left() - 8)
    elif deals := _deals_offered(table, host):
        area.setRight(min(area.right(), deal_area(deals).left() - 8))
    return arrange(table, host, area, BOARD_WIDTH, WHOLE_TILE, [*being_built(table, host), *coming])


def _deals_offered(table: Table, seat: int) -> list[int]:
    """At most, by holder. No other question has enough answers to reach beyond the score board."""
    if not table.agenda or table.agenda[-1].seat != seat:
        return []
    match table.agenda[-1].part:
        case parts.BreakDeal() | parts.TakeDeal():
            return [len(empire.deals) for n, empire in enumerate(table.empires) if n != seat]
        case parts.GainDealGood() | parts.BuildWithoutHouse(source="deal") | DiscardDeal():
            return [len(table.empires[seat].deals)]
    return []


def being_built(table: Table, seat: int) -> list[str]:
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
        yield from own_markings(arrangement, BOARD_WIDTH)

    def _opponent(self, seat: int, band: QRectF) -> Iterator[Sprite]:
        board = self._set_up.boards[seat]
        cloth = faces.cloth(board.style, band.width() - 2, band.height())
        yield Sprite(("cloth", seat), cloth, (band.x() + 1, 0), Depth.BOARD)
        plaque = Plaque(self._view, self._seats[seat], seat)
        # Where there is width to spare, the plaque stands aside and the tiles get all the height.
        if band.width() > STRIP_WIDTH + PLAQUE_WIDTH:
            face, at = plaque.upright(), (band.x() + 2 * _HEM + PLAQUE_WIDTH / 2, band.center().y())
            rows = band.adjusted(PLAQUE_WIDTH + 2 * _HEM, _HEM / 2, -_HEM, -_HEM / 2)
            if band == places.OPPONENTS:
                rows.adjust(0, 0, -_HAND_WIDTH, 0)
                yield from self._hand_and_deck(seat, rows.right() + _HAND_WIDTH / 2)
        else:
            face, at = plaque.strip(), (band.center().x(), _HEM + STRIP_HEIGHT / 2)
            rows = band.adjusted(_HEM, STRIP_HEIGHT + _HEM + 2, -_HEM, -_HEM / 2)
        yield Sprite(keys.Header(seat), face, at, tip=partial(self._tips.player, seat))
        coming = being_built(self._table, seat)
        arrangement = arrange(self._table, seat, rows, _SPINE_WIDTH, RAZE_FIELD, coming)
        x, y = arrangement.board_x, rows.center().y()
        tip = partial(self._tips.board, seat)
        yield Sprite(keys.Board(seat), faces.spine(board), (x, y), tip=tip)
        deals = pictures.spine_deals(self._table.empires[seat].deals)
        yield from self._deals(seat, deals, (x, y - _SPINE_HEIGHT / 2 + 3), Depth.PIECES + 1)
        yield from self._locations(seat, arrangement)
        yield from far_markings(arrangement, seat)

    def _hand_and_deck(self, seat: int, x: float) -> Iterator[Sprite]:
        """A lone opponent has room for them."""
        deck, held = self._set_up.boards[seat].id, self._view.hand_backs[seat][:_MOST_BACKS]
        back, *backs = (
            pictures.back(self._set_up, of, Size.TABLE).scaled(_HAND_SCALE) for of in (deck, *held)
        )
        fan, tip = pictures.held_fan(tuple(backs)), partial(self._tips.player, seat)
        yield Sprite(keys.Hand(seat), fan, (x, 80), tip=tip)
        size, tip = self._view.deck_sizes[deck], partial(self._tips.board, seat)
        yield Sprite(keys.Deck(seat), stack(back, size), (x - 48, 228), tip=tip)
        count = caption(staples.deck_caption(size), 92)
        yield Sprite(("deck size", seat), count, (x + 56, 236))

    def _deals(self, seat: int, face: Picture, at: Point, z: float) -> Iterator[Sprite]:
        yield Sprite(keys.Deals(seat), face, at, z, partial(self._tips.deals, seat))
        for task in self._table.pending_cards():
            if task.seat == seat and task.source and not isinstance(task.part, Place):
                card = pictures.face(self._set_up, task.source, Size.TABLE).turned(180)
                where, tip = (at[0], at[1] + 60), partial(self._tips.card, task.source)
                yield Sprite(keys.Card(task.source), card, where, _CARDS_Z + 30, tip)

    def _locations(self, seat: int, arrangement: Arrangement) -> Iterator[Sprite]:
        for row in arrangement.rows:
            crowded = any(s.showing < _FANS_BELOW * s.size.width * s.scale for s in row.values())
            fan = partial(self._fan, seat, row, arrangement.area) if crowded else None
            for key, slot in row.items():
                yield self._location(seat, key, slot, fan)

    def _fan(self, seat: int, row: dict[str, Slot], empire: QRectF) -> list[Sprite]:
        first, *_others, last = row.values()
        cards = [
            (self._location(seat, key, slot), self._face(seat, key, Size.TABLE))
            for key, slot in row.items()
        ]
        return spread_row(cards, first.bounds.united(last.bounds), empire)

    def _location(
        self, seat: int, key: str, slot: Slot, fan: Callable[[], list[Sprite]] | None = None
    ) -> Sprite:
        empire, z = self._table.empires[seat], _CARDS_Z - slot.order
        face = self._face(seat, key, slot.size).scaled(slot.scale)
        if key == FOUNDATIONS:
            return Sprite(
                keys.Foundations(seat),
                face,
                slot.centre,
                z,
                partial(self._tips.foundations, len(empire.foundations)),
                slot.area,
                carried=faces.foundation(slot.size),
                lands_by_overlap=True,
                fan=fan,
            )
        if slot.labelled:
            face = labels.named_tile(face, labels.name_of(self._set_up, key))
        if key not in empire.locations:  # it hovers over its place while it is being paid for
            face, z = face.turned(-6), z + 20
        elif not slot.size.is_brief:
            face = pictures.askew(face, key)
        tip = partial(self._tips.card, key)
        return Sprite(
            keys.Card(key), face, slot.centre, z, tip, slot.area, lands_by_overlap=True, fan=fan
        )

    def _face(self, seat: int, key: str, size: Size) -> Picture:
        empire = self._table.empires[seat]
        if key != FOUNDATIONS:
            return pictures.built(self._set_up, key, empire.locations.get(key, _BARE), size)
        count, one = len(empire.foundations), faces.foundation(size)
        number = counter(size.width / 2 - 16, 16 - size.height / 2, count)
        return replace(one, layers=(*one.layers, number)) if count > 1 else one
