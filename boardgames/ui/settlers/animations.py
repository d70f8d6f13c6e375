"""The animation for each event of Imperial Settlers.

A card that stays on the table needs no flight, because the scene glides it to its new place.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from boardgames.core.state import Event, PlayerEvent
from boardgames.settlers import events as e
from boardgames.settlers.cards import COMMON
from boardgames.settlers.goods import Good
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ATTACK, SetUp
from boardgames.ui.render.picture import Picture
from boardgames.ui.settlers import art, card_art, keys
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.empire_layout import being_built
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.layout import marker_walk
from boardgames.ui.settlers.places import EMPIRE
from boardgames.ui.sound.cues import Cue
from boardgames.ui.table import common_art
from boardgames.ui.table.sprite import Depth, EventAnimation, Flight, Key, Sprite, TravelStyle

_MOST_PIECES = 5  # No more pieces of one good fly for one event.
_BULK_PHASES = (Phase.PRODUCTION, Phase.CLEAN_UP)


_SOUNDS: dict[str, Cue] = {Good.GOLD: Cue.COIN, Good.STONE: Cue.STONE}


class Animations:
    def __init__(self, view: SettlersView, host: int) -> None:
        self._view, self._table = view, view.table
        self._set_up, self._fly = view.table.set_up, _Flights(view.table.set_up, host)

    def animation(self, event: Event) -> EventAnimation:
        """Animate an event. A production or a clean-up plays as one, and so does a purchase."""
        if isinstance(event, e.TurnEnded) and not isinstance(event, e.Passed):
            return EventAnimation(length=0)
        animation = replace(self._effects(event), flights=tuple(self._flights(event)))
        if self._table.phase in _BULK_PHASES and animation.flights:
            return replace(animation, joins_next=True)
        if isinstance(event, e.AttackRevealed | e.AttackHit | e.AttackMissed):
            # The player needs time to compare the pairs with the raze fields.
            return replace(animation, length=3)
        leads_on = e.Paid | e.Activated | e.Triggered | e.Exchanged | e.CardPlayed | e.GivenUp
        leads_on |= e.WorkerSent
        dealing = isinstance(event, e.CardDrawn) and self._table.phase is Phase.CARDS
        exhibit = self._exhibit(event)
        length, joins_next = 1 if exhibit is None else 2, dealing or isinstance(event, leads_on)
        return replace(animation, length=length, joins_next=joins_next, exhibit=exhibit)

    def _effects(self, event: Event) -> EventAnimation:
        """Return an event's sounds, shakes and walks, without its flights and its timing."""
        match event:
            case e.Scored():
                score = self._table.empires[event.seat].score
                return EventAnimation(walks=(marker_walk(event.seat, score, event.points),))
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
        """Show an opponent's card at full size, as their tiles are too small to read."""
        shown = e.Built | e.Activated | e.HandCardRazed | e.Intrusion
        if not isinstance(event, shown) or event.seat == self._view.seat:
            return None
        return partial(self._enlarged_card, event.card)

    def _enlarged_card(self, card: str) -> Sprite:
        face = art.face(self._set_up, card, Size.FULL)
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
                back = fly.face_down(event.deck, fly.hand(event.seat), fly.deck(event.deck))
                return [back] * event.count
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
                return [
                    fly.good(g, source or keys.Pile(g), supply(g))
                    for g in _goods_shown(event.goods)
                ]
            case e.Paid():
                onto = event.onto and keys.Card(event.onto)
                return [
                    fly.good(g, supply(g), onto or keys.Pile(g)) for g in _goods_shown(event.goods)
                ]
            case e.Exchanged():
                worker = Good.WORKER
                return [fly.good(worker, supply(worker), keys.Pile(worker))] * WORKERS_PER_EXCHANGE
            case e.Stolen():
                victim = fly.supply(event.victim, event.good)
                return [fly.good(event.good, victim, supply(event.good))]
            case e.CleanedUp():
                return [fly.good(g, supply(g), keys.Pile(g)) for g in _goods_shown(event.returned)]
            case e.Scored() if event.points:
                cause = self._source(seat, event.source) or keys.Board(seat)
                return [fly.points(event.points, cause, seat)]
        return ()

    def _card_flights(self, event: e.CardEvent) -> Iterable[Flight]:
        fly, seat, key, card = self._fly, event.seat, event.card, keys.Card(event.card)
        in_view = seat == self._view.seat
        held = card if in_view else fly.hand(seat)
        match event:
            case e.Drafted() if not in_view:
                return [fly.card(key, card, fly.hand(seat), Size.WORDED)]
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
                return [replace(flight, starts_as=card_art.foundation(Size.TABLE))]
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
        """Return where a gain flies from: its card if that is built, or else the board."""
        if card is not None and self._table.holder(card) is not None:
            return keys.Card(card)
        return keys.Board(seat) if self._table.phase is Phase.PRODUCTION else None


def _goods_shown(goods: Iterable[Good]) -> list[Good]:
    pieces = list(goods)
    return [
        good
        for good in dict.fromkeys(pieces)
        for _n in range(min(pieces.count(good), _MOST_PIECES))
    ]


class _Flights:
    """Makes flights. An opponent's goods and cards fly from and to their plaque."""

    def __init__(self, set_up: SetUp, host: int) -> None:
        self._set_up, self._host = set_up, host
        self._is_duel = len(set_up.factions) == 2 and not set_up.is_solo

    def supply(self, seat: int, good: Good) -> Key:
        return self.place(seat, keys.Held(good))

    def hand(self, seat: int) -> Key:
        if self._is_duel and seat != self._host:
            return keys.Hand(seat)
        return self.place(seat, Spot.HAND)

    def place(self, seat: int, of_host: Key) -> Key:
        return of_host if seat == self._host else keys.Plaque(seat)

    def deck(self, deck: str) -> Key:
        if deck in (COMMON, ATTACK):
            return Spot.COMMON_DECK if deck == COMMON else Spot.ATTACK_DECK
        seat = self._set_up.factions.index(deck)
        if seat == self._host:
            return Spot.FACTION_DECK
        return keys.Deck(seat) if self._is_duel else keys.Board(seat)

    def good(self, good: Good | str, origin: Key, destination: Key) -> Flight:
        shrinks = _is_out_of_sight(destination)
        grows = _is_out_of_sight(origin) or isinstance(origin, keys.Card)
        sound = _SOUNDS.get(good, Cue.WOOD)
        return Flight(art.piece(good), origin, destination, shrinks, grows, sound=sound)

    def points(self, amount: int, cause: Key, seat: int) -> Flight:
        return common_art.points_flight(art.points(amount), cause, keys.Marker(seat))

    def card(self, card: str, origin: Key, destination: Key, size: Size = Size.TABLE) -> Flight:
        """Fly a card face up. One that leaves a hidden hand is turned over on the way."""
        flight = _card_flight(art.face(self._set_up, card, size), origin, destination)
        return replace(flight, starts_as=self._back(card, size)) if flight.grows else flight

    def face_down(self, deck: str, origin: Key, destination: Key) -> Flight:
        return _card_flight(art.back(self._set_up, deck, Size.TABLE), origin, destination)

    def drawn(self, card: str, origin: Key, size: Size = Size.WORDED) -> Flight:
        flight = self.card(card, origin, keys.Card(card), size)
        return replace(flight, starts_as=self._back(card, size), sound=Cue.FLIP, length=1.15)

    def discarded(self, card: str, origin: Key) -> Flight:
        """Fly a card to the common discards, or let a faction card vanish under its deck."""
        deck = self._set_up.deck_of(card)
        if deck == COMMON:
            return self.card(card, origin, Spot.DISCARDS)
        return replace(self.card(card, origin, self.deck(deck)), shrinks=True)

    def turned_over(self, card: str, origin: Key, seat: int) -> Flight:
        """Fly a card that becomes a foundation."""
        flight = _card_flight(card_art.foundation(Size.TABLE), origin, keys.Foundations(seat))
        face = art.face(self._set_up, card, Size.TABLE)
        if flight.grows:
            return replace(flight, starts_as=face)
        return replace(flight, starts_as=face, style=TravelStyle.TURN_OVER, length=2)

    def tucked(self, card: str, origin: Key, under: str) -> Flight:
        return replace(
            self.card(card, origin, keys.Card(under)), style=TravelStyle.TUCK, length=1.6
        )

    def deal(self, card: str, seat: int, or_from: Key) -> Flight:
        """Fly a card upside down under the host's board, or into an opponent's list of deals."""
        face = art.face(self._set_up, card, Size.HAND).turned(180)
        flight = replace(
            _card_flight(face, keys.Card(card), keys.Deals(seat)), or_from=or_from, length=1.6
        )
        if seat == self._host:
            return replace(flight, style=TravelStyle.TUCK, under=keys.Board(seat))
        return replace(flight, shrinks=True)

    def _back(self, card: str, size: Size) -> Picture:
        deck = self._set_up.deck_of(card)
        if deck == ATTACK:
            return card_art.attack_card(None, size)
        return art.back(self._set_up, deck, size)


def _card_flight(look: Picture, origin: Key, destination: Key) -> Flight:
    flight = common_art.card_flight(look, origin, destination)
    return replace(flight, shrinks=_is_out_of_sight(destination), grows=_is_out_of_sight(origin))


def _is_out_of_sight(place: Key) -> bool:
    """Return whether a piece that is at this place cannot be seen."""
    return place is Spot.HAND or isinstance(place, keys.Plaque | keys.Hand | keys.Board)
