"""Which pieces travel for each event. A card that stays on the table glides by itself."""

from collections.abc import Callable, Iterable
from functools import partial

from boardgames.core.game import Event, PlayerEvent
from boardgames.settlers import events as e
from boardgames.settlers.designs import COMMON
from boardgames.settlers.empire import Deal
from boardgames.settlers.goods import Good
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase, Place
from boardgames.settlers.table import ATTACK
from boardgames.ui.settlers import keys, pictures
from boardgames.ui.settlers.faces import Size
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.places import EMPIRE
from boardgames.ui.table.sprite import Beat, Depth, Flight, Key, Sprite

_MOST_PIECES = 5  # of one kind in one flight
_IN_BULK = (Phase.PRODUCTION, Phase.CLEAN_UP)


class Beats:
    def __init__(self, view: SettlersView, host: int) -> None:
        self._view, self._table, self._host = view, view.table, host
        self._set_up = view.table.set_up

    def beat(self, event: Event) -> Beat:
        """A production or a clean-up is one flurry, and a price flies with what it buys."""
        if isinstance(event, e.TurnEnded) and not isinstance(event, e.Passed):
            return Beat(length=0)
        flights = tuple(self._flights(event))
        if self._table.phase in _IN_BULK and flights:
            return Beat(flights, length=2.4, joins_next=True)
        if isinstance(event, e.AttackRevealed | e.AttackHit | e.AttackMissed):
            return Beat(flights, length=3)  # time to compare the pairs with the raze fields
        leads_on = e.Paid | e.Activated | e.Triggered | e.Exchanged | e.CardPlayed | e.GivenUp
        dealing = isinstance(event, e.CardDrawn) and self._table.phase is Phase.CARDS
        exhibit = self._exhibit(event)
        joins_next = dealing or isinstance(event, leads_on)
        return Beat(flights, 1 if exhibit is None else 2, joins_next, exhibit)

    def _exhibit(self, event: Event) -> Callable[[], Sprite] | None:
        """An opponent's tiles are too small to read in passing."""
        shown = e.Built | e.Activated | e.HandCardRazed | e.Intrusion
        if not isinstance(event, shown) or event.seat == self._view.seat:
            return None
        return partial(self._held_up, event.card)

    def _held_up(self, card: str) -> Sprite:
        face = pictures.face(self._set_up, card, Size.FULL)
        at = EMPIRE.right() - Size.FULL.width / 2, EMPIRE.center().y()
        return Sprite("exhibit", face, at, Depth.PANEL, fixed=True)

    def _flights(self, event: Event) -> Iterable[Flight]:
        match event:
            case e.CardsRevealed():
                return [
                    self._card(c, Spot.COMMON_DECK, keys.Card(c), Size.HAND) for c in event.cards
                ]
            case e.AttackRevealed():
                return [self._card(event.card, Spot.ATTACK_DECK, keys.Card(event.card))]
            case e.OfferCleared():
                return [self._discarding(card, keys.Card(card)) for card in event.cards]
            case e.RivalCollected():
                return [self._card(card, keys.Card(card), Spot.COLLECTION) for card in event.cards]
            case e.AttackHit():
                return [self._card(event.card, keys.Card(event.card), Spot.COLLECTION)]
            case e.DeckReshuffled():
                back = pictures.back(self._set_up, COMMON, Size.TABLE)
                return [Flight(back, Spot.DISCARDS, Spot.COMMON_DECK)] * 3
            case e.SecretCards():
                return self._drawing(event)
            case e.CardEvent():
                return self._card_flights(event)
            case PlayerEvent():
                return self._goods_flights(event)
        return ()

    def _goods_flights(self, event: PlayerEvent) -> Iterable[Flight]:
        seat = event.seat
        match event:
            case e.Gained():
                source = self._source(seat, event.source)
                return [
                    self._good(g, source or keys.Pile(g), self._supply(seat, g))
                    for g in _some(event.goods)
                ]
            case e.Paid():
                onto = event.onto and keys.Card(event.onto)
                return [
                    self._good(g, self._supply(seat, g), onto or keys.Pile(g))
                    for g in _some(event.goods)
                ]
            case e.Exchanged():
                worker = Good.WORKER
                return [
                    self._good(worker, self._supply(seat, worker), keys.Pile(worker))
                ] * WORKERS_PER_EXCHANGE
            case e.Stolen():
                good = event.good
                return [
                    self._good(good, self._supply(event.victim, good), self._supply(seat, good))
                ]
            case e.CleanedUp():
                return [
                    self._good(g, self._supply(seat, g), keys.Pile(g))
                    for g in _some(event.returned)
                ]
            case e.Scored():
                source = self._source(seat, event.source) or keys.Board(seat)
                return [
                    Flight(pictures.points(event.points), source, keys.Marker(seat), shrinks=True)
                ]
            case e.DealMade():
                return [
                    self._deal(
                        event.deal, keys.Card(event.deal.card), keys.Deals(seat), self._hand(seat)
                    )
                ]
            case e.DealTaken():
                return [
                    self._deal(
                        event.deal,
                        keys.Card(event.deal.card),
                        keys.Deals(seat),
                        keys.Deals(event.holder),
                    )
                ]
            case e.DealDiscarded():
                return [
                    self._deal(event.deal, keys.Deals(event.holder), self._pile(event.deal.card))
                ]
        return ()

    def _card_flights(self, event: e.CardEvent) -> Iterable[Flight]:
        seat, key, card = event.seat, event.card, keys.Card(event.card)
        in_view = seat == self._view.seat
        held = card if in_view else self._hand(seat)
        match event:
            case e.Drafted() if not in_view:
                return [self._card(key, card, self._hand(seat), Size.HAND, shrinks=True)]
            case e.CardPlayed() if not in_view and key in self._being_built():
                return [self._card(key, held, card)]
            case e.CardDiscarded() | e.HandCardRazed():
                return [self._discarding(key, held)]
            case e.FoundationLaid():
                return [self._card(key, held, keys.Foundations(seat))]
            case e.CardTucked():
                return [self._card(key, held, keys.Card(event.under), shrinks=True)]
            case e.GivenUp():
                return [
                    self._discarding(key, keys.Foundations(seat) if event.was_foundation else card)
                ]
            case e.LocationRazed() if event.leaves_foundation:
                return [self._card(key, card, keys.Foundations(event.holder), Size.TILE)]
            case e.LocationRazed() | e.Removed():
                return [self._discarding(key, card)]
            case e.Shielded():
                return [
                    self._good(
                        "shield", Spot.SHIELD if seat == self._host else keys.Header(seat), card
                    )
                ]
            case e.SamuraiPlaced():
                return [
                    self._good(
                        "samurai", Spot.SAMURAI if seat == self._host else keys.Header(seat), card
                    )
                ]
            case e.Hoarded():
                return [self._good(event.good, self._supply(seat, event.good), card)]
        return ()

    def _drawing(self, event: e.SecretCards) -> Iterable[Flight]:
        if isinstance(event, e.CardKept):
            return ()
        own_deck = Spot.FACTION_DECK if event.seat == self._host else keys.Board(event.seat)
        deck: Key = Spot.COMMON_DECK if event.deck == COMMON else own_deck
        if isinstance(event, e.CardsReceived):
            deck = self._hand(self._table.clockwise(event.seat)[-1])
        if event.cards:
            return [self._card(card, deck, keys.Card(card), Size.HAND) for card in event.cards]
        back = pictures.back(self._set_up, event.deck, Size.TABLE)
        return [Flight(back, deck, self._hand(event.seat), shrinks=True)] * event.count

    def _being_built(self) -> list[str | None]:
        return [task.source for task in self._table.pending_cards() if isinstance(task.part, Place)]

    def _source(self, seat: int, card: str | None) -> Key | None:
        """What yields come from: the card if it is on the table, else in production the board."""
        if card is not None and self._table.holder(card) is not None:
            return keys.Card(card)
        return keys.Board(seat) if self._table.phase is Phase.PRODUCTION else None

    def _supply(self, seat: int, good: Good) -> Key:
        return keys.Held(good) if seat == self._host else keys.Header(seat)

    def _hand(self, seat: int) -> Key:
        return Spot.HAND if seat == self._host else keys.Header(seat)

    def _good(self, good: Good | str, origin: Key, destination: Key) -> Flight:
        return Flight(
            pictures.piece(good), origin, destination, isinstance(destination, keys.Header)
        )

    def _card(
        self,
        card: str,
        origin: Key,
        destination: Key,
        size: Size = Size.TABLE,
        *,
        shrinks: bool = False,
    ) -> Flight:
        return Flight(pictures.face(self._set_up, card, size), origin, destination, shrinks)

    def _discarding(self, card: str, origin: Key) -> Flight:
        pile = self._pile(card)
        return self._card(card, origin, pile, shrinks=pile is not Spot.DISCARDS)

    def _pile(self, card: str) -> Key:
        """Only the common discards lie open; other cards vanish under their deck."""
        deck = self._set_up.deck_of(card)
        if deck in (COMMON, ATTACK):
            return Spot.DISCARDS if deck == COMMON else Spot.ATTACK_DECK
        seat = self._set_up.factions.index(deck)
        return Spot.FACTION_DECK if seat == self._host else keys.Board(seat)

    def _deal(
        self, deal: Deal, origin: Key, destination: Key, or_else: Key | None = None
    ) -> Flight:
        face = pictures.face(self._set_up, deal.card, Size.TABLE).turned(180)
        return Flight(face, origin, destination, shrinks=True, or_from=or_else)


def _some(goods: Iterable[Good]) -> list[Good]:
    pieces = list(goods)
    return [
        good
        for good in dict.fromkeys(pieces)
        for _n in range(min(pieces.count(good), _MOST_PIECES))
    ]
