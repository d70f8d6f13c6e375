"""The places where something can be put."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from boardgames.settlers.goods import Good
from boardgames.settlers.table import Table
from boardgames.ui.render.geometry import centre_of, corners, rounded
from boardgames.ui.settlers import keys, places
from boardgames.ui.settlers.empires import BOARD_WIDTH, own_arrangement
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.table.choice import Target
from boardgames.ui.table.sprite import Depth, Key, Sprite

_OVER_CARDS = Depth.TAGS - 1
_DEAL_REACH = 64  # round the strips: the rest of the board is for building
_CLEAR_OF_BOARD = 4
_PUT_BACK_MARGIN = 50  # a card that is barely lifted from the hand is not built


def source_of(good: Good) -> Key:
    """Where a good is taken from."""
    decks = {Good.COMMON_CARD: Spot.COMMON_DECK, Good.FACTION_CARD: Spot.FACTION_DECK}
    return decks.get(good, keys.Pile(good))


def _row_beside(board: QRectF, place: QRectF, *, on_left: bool) -> QRectF:
    """Where the board has left no room on that side, its other side stands for the row."""
    row = QRectF(places.EMPIRE.x(), place.y(), places.EMPIRE.width(), place.height())
    left, right = QRectF(row), QRectF(row)
    left.setRight(board.left() - _CLEAR_OF_BOARD)
    right.setLeft(board.right() + _CLEAR_OF_BOARD)
    own, other = (left, right) if on_left else (right, left)
    return own if own.width() >= place.width() / 2 else other


class Targets:
    def __init__(self, table: Table, layout: Sequence[Sprite]) -> None:
        self._table, self._seat = table, table.to_move
        self.sprites = {sprite.key: sprite for sprite in layout}

    def on(self, key: Key, *, inner: bool = False) -> Target:
        area = self.sprites[key].bounds
        spot = area.center().x(), area.top() + 42  # between the raze field and the name
        glow, on_wood = rounded(area, 7), key is Spot.DISCARDS
        return Target(key, corners(area), spot, _OVER_CARDS, glow, inner, gilded=on_wood)

    def tab(self, tab: Sprite) -> Target:
        """Something small that lies on a card, and wins over it."""
        area = tab.bounds
        return Target(tab.key, corners(area), tab.at, tab.z + 1, rounded(area, 14), inner=True)

    def locations(self, *, theirs: bool) -> tuple[Key, ...]:
        """The player's own, or else those of all the opponents."""
        empires = enumerate(self._table.empires)
        chosen = (empire for seat, empire in empires if (seat != self._seat) == theirs)
        return tuple(keys.Card(card) for empire in chosen for card in empire.locations)

    def hand(self) -> Target:
        cloth = corners(places.CLOTH)
        return Target(
            Spot.HAND, cloth, centre_of(places.HAND), _OVER_CARDS, rounded(places.HAND, 10)
        )

    def empire(self, card: str) -> Target:
        """Anywhere will do; the card's place lights up, or its row if that is taken now."""
        slot = own_arrangement(self._table, self._seat, [card]).slot(card)
        whole = corners(places.EMPIRE.adjusted(0, 0, 0, -_PUT_BACK_MARGIN))
        lit, spot = slot.bounds, slot.centre
        board = self.sprites[keys.Board(self._seat)]
        if any(self.sprites[key].covers(spot) for key in self.locations(theirs=False)) or (
            lit.intersects(board.bounds)
        ):
            lit = _row_beside(
                board.bounds, lit, on_left=not self._table.set_up.cards[card].is_common
            )
        return Target(Spot.EMPIRE, whole, spot, _OVER_CARDS, rounded(lit, 8), gilded=True)

    def deals(self) -> Target:
        x, top = self.sprites[keys.Deals(self._seat)].at[0], places.EMPIRE.top()
        reach = QRectF(x - BOARD_WIDTH / 2, top - _DEAL_REACH, BOARD_WIDTH, 3 * _DEAL_REACH)
        glow = QRectF(x - BOARD_WIDTH / 2 - 1, top - 2, BOARD_WIDTH + 2, 75)  # above the title
        return Target(
            keys.Deals(self._seat),
            corners(reach),
            centre_of(glow),
            _OVER_CARDS,
            rounded(glow, 8),
            inner=True,
            gilded=True,
        )
