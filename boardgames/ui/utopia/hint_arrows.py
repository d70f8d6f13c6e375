"""Finds where the arrow for a move of Utopia begins and ends, in hints, lessons and reviews."""

import math
from collections.abc import Mapping
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF

from boardgames.core.i18n import _
from boardgames.core.state import Move
from boardgames.ui.render.geometry import between, centre_of, polygon
from boardgames.ui.table.prompt_bar import button_pointer
from boardgames.ui.table.sprite import Key, Pointer, Sprite
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.keys import Spot
from boardgames.ui.utopia.places import places_for
from boardgames.utopia import moves as m
from boardgames.utopia.material import Guest, People
from boardgames.utopia.state import UtopiaView

_TARGET_SIZE = 76
_ARROW_SHORTENINGS = range(8, 72, 8)
"""The distances by which an arrow may stop short of a district's middle."""
_CARD_HEAD = 30  # This is the height of the part of a card above its name.


def landmarks(shown: Mapping[Key, Sprite]) -> list[QRectF]:
    """Return the areas that a note should not cover: the scale, the plaques and the ribbons."""
    scale = [s.bounds for key, s in shown.items() if isinstance(key, keys.OnScale)]
    plaques = [s.bounds for key, s in shown.items() if isinstance(key, keys.Plaque)]
    ribbons = [shown[key].bounds for key in (keys.CLOSED, keys.LAST_ROUND) if key in shown]
    return [*(figure.adjusted(-30, -30, 30, 15) for figure in scale), *plaques, *ribbons]


class HintArrows:
    def __init__(self, view: UtopiaView, shown: Mapping[Key, Sprite]) -> None:
        self._table, self._shown = view.table, shown
        self._places = places_for(view.table.board.map)

    def of(self, move: Move) -> Pointer | None:
        table, at = self._table, self._at
        match move:
            case m.Welcome():
                guest = Guest(move.people, table.board.island_of[move.district])
                origin = at(Spot.SURPRISE if table.surprise else keys.Waiting(guest))
                return Pointer(self._arrow_end(move.district, origin), origin)
            case m.MovePrinces():
                origin = self._princes(move.people, move.origin)
                return Pointer(self._arrow_end(move.destination, origin), origin)
            case m.AddAtMonument() | m.AddAnywhere():
                origin = self._new_prince(move.people)
                return Pointer(self._arrow_end(move.district, origin), origin, far=True)
            case m.Recall():
                origin = self._princes(move.people, move.district)
                return Pointer(at(keys.InCourt(move.people)), origin, about_origin=True, far=True)
            case m.BuildMonument():
                return Pointer(self._district(move.district))
            case m.BuildWonder():
                x, y = self._places.islands[move.island].wonder_site
                return Pointer(QRectF(x - 56, y - 46, 112, 92))
            case m.ReturnPrince():
                return Pointer(self._princes(move.people, move.district))
            case m.Raise():
                value = table.prestige(move.people)
                return Pointer(self._niche(value + 1), self._niche(value))
            case m.Disgrace():
                return Pointer(self._niche(1), self._niche(table.prestige(move.people)))
            case m.Dismiss():
                return Pointer(at(Spot.BAG), at(keys.Waiting(move.guest)))
            case m.DrawSurprise():
                return Pointer(at(Spot.BAG))
            case m.NameRival():
                return Pointer(at(keys.Plaque(move.rival)))
            case m.Discard():
                return Pointer(at(Spot.DISCARDS), self._card(move.people))
            case m.UsePrivilege():
                return Pointer(self._card(move.printed), at(Spot.PRIVILEGES))
        return button_pointer(_("End turn"), self._shown)

    def _at(self, key: Key) -> QRectF:
        return self._shown[key].bounds

    def _card(self, people: People) -> QRectF:
        """Return the left edge of a card, which the next cards leave uncovered."""
        area = self._at(keys.Cards(people))
        return QRectF(area.x(), area.y(), _TARGET_SIZE, area.height())

    def _new_prince(self, people: People) -> QRectF:
        """Return the prince at court or, after a privilege, the card that must be played."""
        if self._table.turned_into is None or keys.Cards(people) not in self._shown:
            return self._at(keys.InCourt(people))
        card = self._card(people)
        card.setHeight(_CARD_HEAD)
        return card

    def _niche(self, value: int) -> QRectF:
        return self._places.niches(value, value)

    def _princes(self, people: People, district: str) -> QRectF:
        """Return where princes stand, or their district if the plan has yet to bring them."""
        key = keys.Princes(self._table.to_move, people, district)
        return self._at(key) if key in self._shown else self._district(district)

    def _arrow_end(self, district: str, origin: QRectF) -> QRectF:
        """Return the district's middle, or a point short of it if the arrow would hide a piece."""
        area = self._district(district)
        pieces = [
            sprite.bounds
            for key, sprite in self._shown.items()
            if isinstance(key, keys.Princes | keys.Monument) and key.district == district
        ]
        middle, start = centre_of(area), centre_of(origin)
        length = math.dist(middle, start)
        way = (
            between(middle, start, back / length)
            for back in _ARROW_SHORTENINGS
            if back < length / 2
        )
        inside = [point for point in way if self._places.district_at(point) == district]
        for beyond, point in pairwise([middle, *inside]):
            if any(piece.contains(*beyond) for piece in pieces):
                area.moveCenter(QPointF(*point))
        return area

    def _district(self, district: str) -> QRectF:
        at = self._places.districts[district]
        centre = polygon(at.outline).boundingRect().center()
        if self._places.district_at((centre.x(), centre.y())) != district:
            centre = QPointF(*at.slots[0])  # A bent district need not hold its own middle.
        return QRectF(
            centre.x() - _TARGET_SIZE / 2, centre.y() - _TARGET_SIZE / 2, _TARGET_SIZE, _TARGET_SIZE
        )
