"""Explains why a piece of Imperial Settlers cannot be lifted, or dropped where it was let go.

It guesses the move that was meant, and asks the rules why that move is illegal. The drops that do
work are listed in `gestures`.
"""

from boardgames.core.i18n import _
from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers.cards import Kind
from boardgames.settlers.goods import DECK_GOODS, HELD, Good
from boardgames.settlers.parts import Hoard
from boardgames.settlers.state import SettlersView
from boardgames.ui.render.geometry import Point
from boardgames.ui.settlers import keys, places
from boardgames.ui.settlers.answer_panel import CARD_PANEL
from boardgames.ui.settlers.gestures import Targets
from boardgames.ui.settlers.keys import Spot, source_of
from boardgames.ui.table import common_art
from boardgames.ui.table.presenter import is_legal, reason_against
from boardgames.ui.table.sprite import Key


class DropErrors:
    def __init__(self, view: SettlersView, targets: Targets) -> None:
        self._view, self._table, self._targets = view, view.table, targets
        self._own = view.table.empires[view.table.to_move].locations

    def reason(self, piece: Key, point: Point | None) -> str | None:
        meant: Move | str | None
        if self._table.agenda:
            meant = self._meant_as_answer(piece, point)
        else:
            meant = (
                self._meant_by_lifting(piece)
                if point is None
                else self._meant_by_drop(piece, point)
            )
        return reason_against(self._view, meant)

    def _meant_as_answer(self, piece: Key, point: Point | None) -> Move | str | None:
        if point is not None:
            return self._off_target(piece, point)
        # Trying any move of a turn makes the rules say what must come first.
        return m.PickCard(piece.key) if isinstance(piece, keys.Card) else m.Pass()

    def _off_target(self, piece: Key, point: Point) -> str | None:
        """Say that the piece cannot go there, unless it was put back about where it lay."""
        home = self._targets.sprites[piece].bounds
        bands = (
            band
            for band in (places.CLOTH, places.SUPPLY, CARD_PANEL)
            if band.contains(home.center())
        )
        if next(bands, home).contains(*point):
            return None
        return common_art.off_target()

    def _meant_by_lifting(self, piece: Key) -> Move | str | None:
        """Return the most ordinary move with a piece, or a sentence on how it is used."""
        match piece:
            case keys.Card(key) if key in self._view.hand:
                return self._playing(key)
            case keys.Card(key) if key in self._own:
                return m.Activate(key)
            case keys.Card(key) if self._is_open(key):
                return m.SendWorker(key)
            case keys.Card(key) if self._table.holder(key) is not None:
                legal = is_legal(self._view, m.Raze(key))
                return _("To raze this location, put a sword on it.") if legal else m.Raze(key)
            case keys.Held(Good.WORKER):
                return m.Exchange(Good.WOOD)
            case keys.Held(Good.SWORD):
                return _(
                    "Razing costs 1 sword for a hand card with a raze field, or 2 for a location."
                )
            case keys.Held():
                return _("Your goods are paid automatically when you build or use a card.")
            case keys.Pile() | Spot.COMMON_DECK | Spot.FACTION_DECK:
                return _("To buy a resource or a card, put workers from your supply on its pile.")
            case Spot.SHIELD | Spot.SAMURAI if self._own:
                return self._guarding(piece, next(iter(self._own)))
            case Spot.SHIELD | Spot.SAMURAI:
                return _("You have no location to protect.")
        return None

    def _playing(self, card: str) -> Move | str:
        """Explain a hand card. A faction card can be built or dealt, so both may need a reason."""
        building, dealing = (reason_against(self._view, x(card)) for x in (m.Build, m.MakeDeal))
        if not (self._table.set_up.cards[card].deal and building and dealing):
            return m.Build(card)
        if building == dealing:
            return building
        sentences = _("You cannot build it. {building} You cannot make a deal either. {dealing}")
        return sentences.format(building=building, dealing=dealing)

    def _meant_by_drop(self, piece: Key, point: Point) -> Move | str | None:
        sprites = self._targets.sprites
        under = [key for key, sprite in sprites.items() if sprite.tip and sprite.covers(point)]
        card = next((key.key for key in under if isinstance(key, keys.Card)), None)
        bought = next((good for good in (*HELD, *DECK_GOODS) if source_of(good) in under), None)
        match piece:
            case keys.Card(key) if self._targets.deals().holds(point):
                return m.MakeDeal(key)
            case keys.Card(key) if Spot.DISCARDS in under:
                return m.Raze(key)
            case keys.Card(key) if places.EMPIRE.contains(*point):
                return m.Build(key)
            case keys.Held(Good.WORKER) if card and self._is_open(card):
                return m.SendWorker(card)
            case keys.Held(good) if card and card in self._own:
                return self._paying(good, card)
            case keys.Held(Good.GOLD) if card and card in self._view.hand:
                if is_legal(self._view, m.Build(card)):
                    return _("Put the card in your empire. Its cost is paid automatically.")
                return m.Build(card)
            case keys.Held(Good.SWORD) if card and card in self._table.set_up.cards:
                return m.Raze(card)
            case keys.Held(Good.WORKER) if bought is not None:
                return m.Exchange(bought)
            case Spot.SHIELD | Spot.SAMURAI if card and card in self._table.set_up.cards:
                return self._guarding(piece, card)
        return self._off_target(piece, point)

    def _is_open(self, card: str) -> bool:
        is_built = self._table.holder(card) is not None
        return is_built and card in self._table.set_up.card_set.open_productions

    def _paying(self, good: Good, card: str) -> Move | str:
        design = self._table.set_up.cards[card].design
        if isinstance(design.standing, Hoard):
            return m.HoardGood(good, card)
        if good is Good.SWORD and good not in design.pay:
            return m.Raze(card)
        usable = is_legal(self._view, m.Activate(card))
        if design.kind is Kind.ACTION and usable:
            return _("You cannot pay with that good here. Choose the location itself to use it.")
        return m.Activate(card)

    def _guarding(self, piece: Key, card: str) -> Move:
        return m.PutShield(card) if piece is Spot.SHIELD else m.PutSamurai(card)
