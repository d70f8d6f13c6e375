"""Which pieces travel for each event. A card that stays on the table glides by itself."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from boardgames.core.state import Event, PlayerEvent
from boardgames.settlers import events as e
from boardgames.settlers.designs import COMMON
from boardgames.settlers.goods import Good
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.ui.settlers import faces, keys, pictures
from boardgames.ui.settlers.empires import being_built
from boardgames.ui.settlers.faces import Size
from boardgames.ui.settlers.flights import Flights
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.places import EMPIRE
from boardgames.ui.settlers.score_board import marker_walking
from boardgames.ui.sound.cues import Cue
from boardgames.ui.table.sprite import Depth, EventAnimation, Flight, Key, Sprite

_MOST_PIECES = 5  # of one kind in one flight
_IN_BULK = (Phase.PRODUCTION, Phase.CLEAN_UP)


class Beats:
    def __init__(self, view: SettlersView, host: int) -> None:
        self._view, self._table = view, view.table
        self._set_up, self._fly = view.table.set_up, Flights(view.table.set_up, host)

    def animation(self, event: Event) -> EventAnimation:
        """A production or a clean-up is one flurry, and a price flies with what it buys."""
        if isinstance(event, e.TurnEnded) and not isinstance(event, e.Passed):
            return EventAnimation(length=0)
        animation = replace(self._flourish(event), flights=tuple(self._flights(event)))
        if self._table.phase in _IN_BULK and animation.flights:
            return replace(animation, joins_next=True)
        if isinstance(event, e.AttackRevealed | e.AttackHit | e.AttackMissed):
            return replace(animation, length=3)  # time to compare the pairs with the raze fields
        leads_on = e.Paid | e.Activated | e.Triggered | e.Exchanged | e.CardPlayed | e.GivenUp
        dealing = isinstance(event, e.CardDrawn) and self._table.phase is Phase.CARDS
        exhibit = self._exhibit(event)
        length, joins_next = 1 if exhibit is None else 2, dealing or isinstance(event, leads_on)
        return replace(animation, length=length, joins_next=joins_next, exhibit=exhibit)

    def _flourish(self, event: Event) -> EventAnimation:
        """All but the flights and the timing."""
        match event:
            case e.Scored():
                score = self._table.empires[event.seat].score
                return EventAnimation(walks=(marker_walking(event.seat, score, event.points),))
            case e.DeckReshuffled():
                return EventAnimation(shakes=Spot.DISCARDS, sound=Cue.SHUFFLE)
            case e.Looted() | e.Blocked() | e.Refreshed():
                return EventAnimation(shakes=keys.Card(event.card), set_down=Cue.WOOD)
            case (
                e.Built()
                | e.Drafted()
                | e.RivalDrafted()
                | e.CardKept()
                | e.Borrowed()
                | e.Returned()
            ):
                return EventAnimation(set_down=Cue.SLIDE)
        return EventAnimation()

    def _exhibit(self, event: Event) -> Callable[[], Sprite] | None:
        """An opponent's tiles are too small to read in passing."""
        shown = e.Built | e.Activated | e.HandCardRazed | e.Intrusion
        if not isinstance(event, shown) or event.seat == self._view.seat:
            return None
        return partial(self._held_up, event.card)

    def _held_up(self, card: str) -> Sprite:
        face = pictures.face(self._set_up, card, Size.FULL)
        at = EMPIRE.right() - Size.FULL.width / 2, EMPIRE.center().y()
        return Sprite("exhibit", face, at, Depth.PANEL + 1, fixed=True)

    def _flights(self, event: Event) -> Iterable[Flight]:
        fly = self._fly
        match event:
            case e.CardsRevealed():
                return [fly.drawn(card, Spot.COMMON_DECK) for card in event.cards]
            case e.AttackRevealed():
                return [fly.drawn(event.card, Spot.ATTACK_DECK, Size.TABLE)]
            case e.OfferCleared():
                return [fly.discarded(card, keys.Card(card)) for card in event.cards]
            case e.RivalCollected():
                return [fly.card(card, keys.Card(card), Spot.COLLECTION) for card in event.cards]
            case e.AttackHit():
                hit = fly.card(event.card, keys.Card(event.card), Spot.COLLECTION)
                return [replace(hit, sound=Cue.RAZE)]
            case e.DeckReshuffled():
                back = fly.face_down(COMMON, Spot.DISCARDS, Spot.COMMON_DECK)
                return [replace(back, sound=None)] * 3
            case e.CardsShuffledBack():
                return [
                    fly.face_down(event.deck, fly.hand(event.seat), fly.deck(event.deck))
                ] * event.count
            case e.SecretCards():
                return self._drawing(event)
            case e.CardEvent():
                return self._card_flights(event)
            case e.DealMade():
                return [fly.deal(event.deal.card, event.seat, fly.hand(event.seat))]
            case e.DealTaken():
                return [fly.deal(event.deal.card, event.seat, keys.Deals(event.holder))]
            case e.DealDiscarded():
                flight = fly.discarded(event.deal.card, keys.Deals(event.holder))
                return [replace(flight, grows=True)]
            case PlayerEvent():
                return self._goods_flights(event)
        return ()

    def _goods_flights(self, event: PlayerEvent) -> Iterable[Flight]:
        fly, seat = self._fly, event.seat
        supply = partial(fly.supply, seat)
        match event:
            case e.Gained():
                source = self._source(seat, event.source)
                return [fly.good(g, source or keys.Pile(g), supply(g)) for g in _some(event.goods)]
            case e.Paid():
                onto = event.onto and keys.Card(event.onto)
                return [fly.good(g, supply(g), onto or keys.Pile(g)) for g in _some(event.goods)]
            case e.Exchanged():
                worker = Good.WORKER
                return [fly.good(worker, supply(worker), keys.Pile(worker))] * WORKERS_PER_EXCHANGE
            case e.Stolen():
                return [
                    fly.good(event.good, fly.supply(event.victim, event.good), supply(event.good))
                ]
            case e.CleanedUp():
                return [fly.good(g, supply(g), keys.Pile(g)) for g in _some(event.returned)]
            case e.Scored() if event.points:
                return [
                    fly.points(
                        event.points, self._source(seat, event.source) or keys.Board(seat), seat
                    )
                ]
        return ()

    def _card_flights(self, event: e.CardEvent) -> Iterable[Flight]:
        fly, seat, key, card = self._fly, event.seat, event.card, keys.Card(event.card)
        in_view = seat == self._view.seat
        held = card if in_view else fly.hand(seat)
        match event:
            case e.Drafted() if not in_view:
                return [fly.card(key, card, fly.hand(seat), Size.HAND)]
            case e.CardPlayed() if not in_view and key in being_built(self._table, seat):
                return [fly.card(key, held, card)]
            case e.CardDiscarded():
                return [fly.discarded(key, held)]
            case e.HandCardRazed():
                return [replace(fly.discarded(key, held), sound=Cue.RAZE)]
            case e.FoundationLaid():
                return [fly.turned_over(key, held, seat)]
            case e.CardTucked():
                return [fly.tucked(key, held, event.under)]
            case e.GivenUp() if event.was_foundation:
                flight = fly.discarded(key, keys.Foundations(seat))
                return [replace(flight, starts_as=faces.foundation(Size.TABLE))]
            case e.LocationRazed() if event.leaves_foundation:
                return [replace(fly.turned_over(key, card, event.holder), sound=Cue.RAZE)]
            case e.LocationRazed():
                return [replace(fly.discarded(key, card), sound=Cue.RAZE)]
            case e.GivenUp() | e.Removed():
                return [fly.discarded(key, card)]
            case e.Shielded():
                return [fly.good("shield", fly.place(seat, Spot.SHIELD), card)]
            case e.SamuraiPlaced():
                return [fly.good("samurai", fly.place(seat, Spot.SAMURAI), card)]
            case e.Hoarded():
                return [fly.good(event.good, fly.supply(seat, event.good), card)]
        return ()

    def _drawing(self, event: e.SecretCards) -> Iterable[Flight]:
        if isinstance(event, e.CardKept):
            return ()
        fly = self._fly
        if isinstance(event, e.CardsReceived):
            origin = fly.hand(self._table.clockwise(event.seat)[-1])
        else:
            origin = fly.deck(event.deck)
        if event.cards:
            return [fly.drawn(card, origin) for card in event.cards]
        return [fly.face_down(event.deck, origin, fly.hand(event.seat))] * event.count

    def _source(self, seat: int, card: str | None) -> Key | None:
        """What yields come from: the card if it is on the table, else in production the board."""
        if card is not None and self._table.holder(card) is not None:
            return keys.Card(card)
        return keys.Board(seat) if self._table.phase is Phase.PRODUCTION else None


def _some(goods: Iterable[Good]) -> list[Good]:
    pieces = list(goods)
    return [
        good
        for good in dict.fromkeys(pieces)
        for _n in range(min(pieces.count(good), _MOST_PIECES))
    ]
