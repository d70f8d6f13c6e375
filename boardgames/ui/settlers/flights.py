"""How a good or a card travels, and where each player keeps theirs."""

from dataclasses import replace

from boardgames.settlers.designs import COMMON
from boardgames.settlers.goods import Good
from boardgames.settlers.table import ATTACK, SetUp
from boardgames.ui.render.picture import Picture
from boardgames.ui.settlers import faces, keys, pictures
from boardgames.ui.settlers.faces import Size
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.sound.cues import Cue
from boardgames.ui.table import staples
from boardgames.ui.table.sprite import Flight, Gait, Key

_SOUNDS: dict[str, Cue] = {Good.GOLD: Cue.COIN, Good.STONE: Cue.STONE}


class Flights:
    """The host's things lie open at the near edge; an opponent's are behind their plaque."""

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
        return of_host if seat == self._host else keys.Header(seat)

    def deck(self, deck: str) -> Key:
        if deck in (COMMON, ATTACK):
            return Spot.COMMON_DECK if deck == COMMON else Spot.ATTACK_DECK
        seat = self._set_up.factions.index(deck)
        if seat == self._host:
            return Spot.FACTION_DECK
        return keys.Deck(seat) if self._is_duel else keys.Board(seat)

    def good(self, good: Good | str, origin: Key, destination: Key) -> Flight:
        shrinks = _hides(destination)
        grows = _hides(origin) or isinstance(origin, keys.Card)
        sound = _SOUNDS.get(good, Cue.WOOD)
        return Flight(pictures.piece(good), origin, destination, shrinks, grows, sound=sound)

    def points(self, amount: int, cause: Key, seat: int) -> Flight:
        return staples.points_flight(pictures.points(amount), cause, keys.Marker(seat))

    def card(self, card: str, origin: Key, destination: Key, size: Size = Size.TABLE) -> Flight:
        """One that comes out of a hidden hand is turned up on the way."""
        flight = _card(pictures.face(self._set_up, card, size), origin, destination)
        return replace(flight, starts_as=self._back(card, size)) if flight.grows else flight

    def face_down(self, deck: str, origin: Key, destination: Key) -> Flight:
        return _card(pictures.back(self._set_up, deck, Size.TABLE), origin, destination)

    def drawn(self, card: str, origin: Key, size: Size = Size.HAND) -> Flight:
        flight = self.card(card, origin, keys.Card(card), size)
        return replace(flight, starts_as=self._back(card, size), sound=Cue.FLIP, length=1.15)

    def discarded(self, card: str, origin: Key) -> Flight:
        """Only the common discards lie open; other cards vanish under their deck."""
        deck = self._set_up.deck_of(card)
        if deck == COMMON:
            return self.card(card, origin, Spot.DISCARDS)
        return replace(self.card(card, origin, self.deck(deck)), shrinks=True)

    def turned_over(self, card: str, origin: Key, seat: int) -> Flight:
        """Into a foundation."""
        flight = _card(faces.foundation(Size.TABLE), origin, keys.Foundations(seat))
        face = pictures.face(self._set_up, card, Size.TABLE)
        if flight.grows:
            return replace(flight, starts_as=face)
        return replace(flight, starts_as=face, gait=Gait.TURN_OVER, length=2)

    def tucked(self, card: str, origin: Key, under: str) -> Flight:
        return replace(self.card(card, origin, keys.Card(under)), gait=Gait.TUCK, length=1.6)

    def deal(self, card: str, seat: int, or_from: Key) -> Flight:
        """Upside down, and under the board. An opponent's deals are only a list on their spine."""
        face = pictures.face(self._set_up, card, Size.HAND).turned(180)
        flight = replace(
            _card(face, keys.Card(card), keys.Deals(seat)), or_from=or_from, length=1.6
        )
        if seat == self._host:
            return replace(flight, gait=Gait.TUCK, under=keys.Board(seat))
        return replace(flight, shrinks=True)

    def _back(self, card: str, size: Size) -> Picture:
        deck = self._set_up.deck_of(card)
        return (
            faces.attack_card(None, size)
            if deck == ATTACK
            else pictures.back(self._set_up, deck, size)
        )


def _card(look: Picture, origin: Key, destination: Key) -> Flight:
    flight = staples.card_flight(look, origin, destination)
    return replace(flight, shrinks=_hides(destination), grows=_hides(origin))


def _hides(place: Key) -> bool:
    """Whether a piece that is there cannot be seen."""
    return place is Spot.HAND or isinstance(place, keys.Header | keys.Hand | keys.Board)
