"""Finds where the arrow for a move of Imperial Settlers goes, in hints, lessons and reviews."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers.goods import DECK_GOODS, Good
from boardgames.settlers.state import SettlersView
from boardgames.ui.settlers import keys, places, prompts
from boardgames.ui.settlers.empire_layout import own_arrangement
from boardgames.ui.settlers.keys import Spot, source_of
from boardgames.ui.table.prompt_bar import button_pointer
from boardgames.ui.table.sprite import Key, Pointer, Sprite

_SAME_ROW = 20


class HintArrows:
    def __init__(self, view: SettlersView, shown: Mapping[Key, Sprite]) -> None:
        self._table, self._shown = view.table, shown
        self._seat = view.table.to_move

    def of(self, move: Move) -> Pointer | None:
        return self._answer(move) if self._table.agenda else self._turn_move(move)

    def _turn_move(self, move: Move) -> Pointer | None:
        at, card = self._at, self._card
        match move:
            case m.Build():
                return _card_arrow(self._visible(move.card), self._slot(move.card))
            case m.MakeDeal():
                return _card_arrow(card(move.card), self._deals(self._seat))
            case m.Raze() if self._table.holder(move.card) is None:
                return _card_arrow(card(move.card), at(Spot.DISCARDS))
            case m.Raze():
                return _arrow(at(keys.Held(Good.SWORD)), card(move.card))
            case m.Activate():
                return _arrow(None, card(move.card))
            case m.Exchange():
                return _arrow(at(keys.Held(Good.WORKER)), at(source_of(move.good)))
            case m.SendWorker():
                return _arrow(at(keys.Held(Good.WORKER)), card(move.card))
            case m.PutShield():
                return _arrow(at(Spot.SHIELD), card(move.card))
            case m.PutSamurai():
                return _arrow(at(Spot.SAMURAI), card(move.card))
            case m.TuckCard():
                return _card_arrow(card(move.card), card(move.under))
            case m.HoardGood():
                return _arrow(at(keys.Held(move.good)), card(move.card))
        return button_pointer(_("Pass") if move == m.PASS else _("End turn"), self._shown)

    def _answer(self, move: Move) -> Pointer | None:
        """Point at an answer. A chip can be pointed at only once its question is asked."""
        question = self._table.agenda[-1].part
        match move:
            case _ if move in self._shown:
                return _arrow(None, self._at(move))
            case m.PickCard() if move.card in self._table.empires[self._seat].foundations:
                return _arrow(None, self._at(keys.Foundations(self._seat)))
            case m.PickCard():
                return _arrow(None, self._card(move.card))
            case m.PickGood() if move.good in DECK_GOODS:
                return _arrow(None, self._at(source_of(move.good)))
            case m.PickDeal():
                return _arrow(None, self._deals(self._table.deal_holder(move.card)))
            case m.PickPlayer() | m.StealGood():
                return _arrow(None, self._at(keys.Plaque(move.seat)))
            case m.Decline():
                return button_pointer(prompts.declining(question), self._shown)
        return None

    def _at(self, key: Key) -> QRectF | None:
        return self._shown[key].bounds if key in self._shown else None

    def _deals(self, seat: int) -> QRectF | None:
        """Return the area of a player's deals, enlarged if there are none."""
        area = self._at(keys.Deals(seat))
        return area.adjusted(-60, -20, 60, 20) if area is not None and area.isEmpty() else area

    def _card(self, card: str) -> QRectF | None:
        """Return a card's area, or its future slot if the plan has yet to build it."""
        area = self._visible(card)
        is_built = card in self._table.empires[self._seat].locations
        if is_built and (area is None or not places.EMPIRE.contains(area.center())):
            return self._slot(card)
        return area

    def _visible(self, card: str) -> QRectF | None:
        """Return the part of a card that its neighbours in a crowded row leave uncovered."""
        if (sprite := self._shown.get(keys.Card(card))) is None:
            return None
        area = sprite.bounds
        for other in self._shown.values():
            in_row = (
                isinstance(other.key, keys.Card) and abs(other.at[1] - sprite.at[1]) < _SAME_ROW
            )
            if in_row and other.z > sprite.z and other.bounds.intersects(area):
                if other.at[0] > sprite.at[0]:
                    area.setRight(other.bounds.left())
                else:
                    area.setLeft(other.bounds.right())
        return area

    def _slot(self, card: str) -> QRectF:
        coming = [] if card in self._table.empires[self._seat].locations else [card]
        return own_arrangement(self._table, self._seat, coming).slot(card).bounds


def _card_arrow(card: QRectF | None, target: QRectF | None) -> Pointer | None:
    return None if target is None else Pointer(target, card, about_origin=True)


def _arrow(origin: QRectF | None, target: QRectF | None) -> Pointer | None:
    return None if target is None else Pointer(target, origin)
