"""The places where something can be put."""

from PySide6.QtCore import QRectF

from boardgames.ui.render.geometry import (
    Point,
    centre_of,
    corners,
    ellipse,
    inset,
    rounded,
)
from boardgames.ui.table.choice import Target
from boardgames.ui.table.sprite import Depth, Key
from boardgames.ui.utopia import keys, pictures, places
from boardgames.ui.utopia.hand import own_hand
from boardgames.ui.utopia.keys import Spot
from boardgames.ui.utopia.places import places_for
from boardgames.ui.utopia.plaques import plaque_area
from boardgames.ui.utopia.side_layout import pile_at
from boardgames.utopia import words
from boardgames.utopia.material import PEOPLES, Island, People
from boardgames.utopia.state import UtopiaView

_REACH = 14  # a target beside the board is a little larger than it looks


class Targets:
    def __init__(self, view: UtopiaView) -> None:
        self._view, self._table = view, view.table
        self._places = places_for(view.table.board.map)

    def district(self, district: str) -> Target:
        at = self._places.districts[district]
        name = words.district(self._table.board, district)
        spot = at.label[0] + pictures.label_width(name) + 8, at.label[1]
        anchor = ellipse(*at.pier, 22, 22) if at.pier else ()
        return Target(keys.District(district), at.outline, spot, glow=inset(at.outline, 8, anchor))

    def site(self, island: Island) -> Target:
        x, y = self._places.islands[island].wonder_site
        return Target(keys.Site(island), ellipse(x, y, 90, 76), (x, y), glow=ellipse(x, y, 60, 49))

    def board(self) -> Target:
        frame = rounded(places.BOARD.adjusted(48, 48, -48, -48), 4)
        whole = corners(places.BOARD)
        return Target(Spot.BOARD, whole, centre_of(places.BOARD), Depth.PRINT, frame)

    def above(self, people: People, *, from_hand: bool) -> Target:
        """The figure itself stands in its own niche; a card that lands there means "up" too."""
        value = self._table.prestige(people)
        area = self._places.niches(value if from_hand else value + 1, len(PEOPLES))
        return self._on_scale("up", area, value + 1)

    def below(self, people: People) -> Target:
        return self._on_scale("down", self._places.niches(1, self._table.prestige(people) - 1), 1)

    def court(self) -> Target:
        return _panel(Spot.COURT, places.COURT)

    def pile(self, spot: Spot) -> Target:
        width, height = (side * pictures.PILE_SCALE + 12 for side in pictures.CARD_SIZE)
        x, y = pile_at(spot, self._table.board.players)
        return _panel(spot, QRectF(x - width / 2, y - height / 2, width, height), reach=40)

    def plaque(self, seat: int) -> Target:
        return _panel(keys.Plaque(seat), plaque_area(self._table, seat), reach=3)

    def cards(self, people: People) -> Target:
        """The part of these cards that the next ones leave uncovered."""
        hand = own_hand(self._view)
        left, front = hand[people].left, hand[people].centre[0]
        edges = [held.left for held in hand.values() if held.left > left]
        right = min([*edges, front + pictures.CARD_SIZE[0] / 2])
        area = QRectF(left - 3, places.HAND[1] - 88, right - left, 184)
        return _panel(keys.Cards(people), area, reach=0)

    def _on_scale(self, key: Key, area: QRectF, landing: int) -> Target:
        niche = self._places.niches(landing, landing)
        spot = niche.right() - 20, niche.bottom() - 18
        reach = corners(area.adjusted(-_REACH, 0, 50, 0))
        with_its_value = rounded(niche.adjusted(-18, 0, 0, 0), 8)
        return Target(key, reach, spot, Depth.PRINT, with_its_value, shy=True)


def _panel(key: Key, area: QRectF, reach: float = _REACH) -> Target:
    outline = corners(area.adjusted(-reach, -reach, reach, reach))
    spot: Point = area.center().x(), area.top() + 16
    return Target(key, outline, spot, Depth.TAGS - 1, rounded(area, 8))
