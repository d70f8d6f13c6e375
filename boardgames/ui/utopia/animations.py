"""The animation for each event of Utopia, and the routes that pieces take."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from boardgames.core.seats import Colour, Seat
from boardgames.core.state import Event, PlayerEvent
from boardgames.ui.render.picture import Art, Picture, picture
from boardgames.ui.sound.cues import Cue
from boardgames.ui.table import common_art
from boardgames.ui.table.sprite import EventAnimation, Flight, Key, TravelStyle, Walk
from boardgames.ui.utopia import art, keys
from boardgames.ui.utopia.keys import Spot
from boardgames.ui.utopia.places import places_for
from boardgames.utopia import events as e
from boardgames.utopia.map import Map
from boardgames.utopia.material import Guest, Island, People
from boardgames.utopia.state import UtopiaView

_BOAT = picture(Art("utopia/boat"))


def animation(event: Event, view: UtopiaView, seats: Sequence[Seat], host: int) -> EventAnimation:
    match event:
        case e.GuestsArrived():
            return _guests_from_bag([(guest, keys.Waiting(guest)) for guest in event.guests])
        case e.DeckReshuffled():
            back = Flight(art.cards(None), Spot.DISCARDS, Spot.DECK, fits=True, sound=None)
            return EventAnimation((back,) * 5, shakes=Spot.DISCARDS, sound=Cue.SHUFFLE)
        case e.TurnEnded():
            return EventAnimation(length=0)
        case PlayerEvent():
            return _PlayerAnimations(view, seats, host, event.seat).animation(event)
    return EventAnimation()


def _guests_from_bag(guests: Sequence[tuple[Guest, Key]]) -> EventAnimation:
    back = art.FACE_DOWN_GUEST
    flights = (
        Flight(
            art.guests(guest),
            Spot.BAG,
            to,
            grows=True,
            fits=True,
            starts_as=back,
            length=1.15,
            gap=0.25,
        )
        for guest, to in guests
    )
    return EventAnimation(tuple(flights), shakes=Spot.BAG, sound=Cue.BAG)


class _PlayerAnimations:
    """The host's pieces fly from the court and the hand, and a rival's fly from their plaque."""

    def __init__(self, view: UtopiaView, seats: Sequence[Seat], host: int, seat: int) -> None:
        self._table, self._seat, self._colour = view.table, seat, seats[seat].colour
        self._is_host, self._shows_hand = seat == host, seat == host == view.seat
        self._plaque = keys.PlaqueCentre(seat)

    def animation(self, event: PlayerEvent) -> EventAnimation:
        match event:
            case e.SurpriseDrawn():
                return _guests_from_bag([(event.guest, Spot.SURPRISE)])
            case e.GuestWelcomed():
                prince = self._placing(event.guest.people, event.district)
                return EventAnimation((_guest_leaving(event, prince.destination), prince))
            case e.GuestDismissed():
                back = _guest_leaving(event, Spot.BAG)
                return EventAnimation((replace(back, sound=Cue.BAG),))
            case e.RivalNamed():
                flight = Flight(art.INVITATION, Spot.INVITATION, keys.PlaqueCentre(event.rival))
                return EventAnimation((replace(flight, shrinks=True, sound=Cue.SLIDE),))
            case e.CardsDealt():
                return EventAnimation(self._dealing(event))
            case e.CardDiscarded():
                return EventAnimation(self._discarding(event.cards[0], event.cards))
            case e.CardsPlayed():
                return EventAnimation(self._discarding(event.people, event.cards), joins_next=True)
            case e.PrivilegeUsed():
                origin = Spot.PRIVILEGES if self._is_host else self._plaque
                card = keys.Cards(event.people) if self._shows_hand else Spot.DISCARDS
                token = Flight(art.PRIVILEGE, origin, card, sound=Cue.COIN)
                token = replace(token, shrinks=not self._shows_hand, grows=not self._is_host)
                return EventAnimation((token,))
            case e.PrincesMoved():
                start = keys.Princes(self._seat, event.people, event.origin)
                end = keys.Princes(self._seat, event.people, event.destination)
                step = prince_flight(self._table.board.map, self._colour, start, end)
                return EventAnimation((step,) * event.count)
            case e.PrinceAdded():
                return EventAnimation((self._placing(event.people, event.district),))
            case e.PrinceRecalled():
                return EventAnimation((self._returning(event.people, event.district),))
            case e.PrincesReturned():
                for_monument = max(Counter(event.princes).values()) > 1
                flights = tuple(self._returning(*prince) for prince in event.princes)
                return EventAnimation(flights, joins_next=for_monument)
            case e.PeopleRaised() | e.PeopleDisgraced():
                return EventAnimation(set_down=Cue.STONE)
            case e.MonumentBuilt():
                built = art.monument_on_base(self._colour, event.people)
                return self._building(
                    built, keys.InTray(event.people), keys.Monument(event.district)
                )
            case e.WonderBuilt():
                built = art.wonder_on_base(self._colour, event.island)
                return self._building(built, Spot.WONDERS, keys.Site(event.island))
            case e.Scored():
                score = self._table.scores[self._seat]
                walk = marker_walk(self._table.board.map, self._seat, score, event.points)
                return EventAnimation(self._scoring(event), walks=(walk,))
        return EventAnimation()

    def _supply(self, people: People) -> Key:
        return keys.InCourt(people) if self._is_host else self._plaque

    def _placing(self, people: People, district: str) -> Flight:
        figure = art.princes(self._colour, people)
        place = keys.Princes(self._seat, people, district)
        return Flight(figure, self._supply(people), place, grows=not self._is_host, fits=True)

    def _returning(self, people: People, district: str) -> Flight:
        figure = art.princes(self._colour, people)
        place = keys.Princes(self._seat, people, district)
        return Flight(figure, place, self._supply(people), shrinks=not self._is_host, fits=True)

    def _building(self, built: Picture, origin: Key, site: Key) -> EventAnimation:
        """Fly in the base, which is the picture's lowest layer, and then lower the figure."""
        base = replace(built, layers=built.layers[:1])
        figure = replace(built, layers=built.layers[1:])
        bases = Spot.BASES if self._is_host else self._plaque
        lowered = Flight(figure, origin, site, style=TravelStyle.LOWER, sound=Cue.THUD, length=1.7)
        lowered = replace(lowered, grows=origin is Spot.WONDERS)
        return EventAnimation((Flight(base, bases, site, grows=True), lowered))

    def _discarding(self, held_as: People, printed: Sequence[People]) -> tuple[Flight, ...]:
        hidden = Spot.HAND if self._is_host else self._plaque
        cards = (_card_flight(people, keys.Cards(held_as), Spot.DISCARDS) for people in printed)
        if self._shows_hand:
            return tuple(cards)
        back = art.cards(None)
        return tuple(replace(card, origin=hidden, grows=True, starts_as=back) for card in cards)

    def _dealing(self, event: e.CardsDealt) -> tuple[Flight, ...]:
        if self._shows_hand:
            back = art.cards(None)
            cards = (_card_flight(people, Spot.DECK, keys.Cards(people)) for people in event.cards)
            return tuple(replace(card, starts_as=back, sound=Cue.FLIP) for card in cards)
        card = _card_flight(None, Spot.DECK, Spot.HAND if self._is_host else self._plaque)
        return (replace(card, shrinks=True, gap=common_art.CARD_GAP / 2),) * event.count

    def _scoring(self, event: e.Scored) -> tuple[Flight, ...]:
        table = self._table
        causes: dict[Key, int]
        if event.place is None:
            owned = {d: m.people for d, m in table.monuments.items() if m.owner == self._seat}
            causes = {keys.Monument(d): table.prestige(people) for d, people in owned.items()}
        elif event.reason is e.Reason.WONDER:
            causes = {keys.Site(Island(event.place)): event.points}
        else:
            causes = {keys.Monument(event.place): event.points}
        marker = keys.Marker(self._seat)
        flights = (
            common_art.points_flight(art.points(n, self._colour), cause, marker)
            for cause, n in causes.items()
        )
        return tuple(replace(flight, length=1.15) for flight in flights)


def _card_flight(people: People | None, origin: Key, destination: Key) -> Flight:
    return common_art.card_flight(art.cards(people), origin, destination)


def _guest_leaving(event: e.GuestWelcomed | e.GuestDismissed, destination: Key) -> Flight:
    origin = Spot.SURPRISE if event.surprise else keys.Waiting(event.guest)
    token = art.guests(event.guest)
    return Flight(token, origin, destination, shrinks=True, fits=True, sound=None)


def prince_flight(game_map: Map, colour: Colour, start: keys.Princes, end: keys.Princes) -> Flight:
    """Return a prince's hop over a street or a bridge, or else his voyage from pier to pier."""
    places = places_for(game_map)
    figure = art.princes(colour, start.people)
    hop = Flight(figure, start, end, fits=True, style=TravelStyle.HOP, gap=0.3)
    if bridge := places.bridges.get("-".join(sorted((start.district, end.district)))):
        return replace(hop, via=(bridge,), length=1.15)
    are_ports = all(places.districts[key.district].pier for key in (start, end))
    if end.district in game_map.neighbours(start.district) or not are_ports:
        return hop
    route = places.voyage(start.district, end.district)
    return replace(hop, style=TravelStyle.SAIL, via=route, vessel=_BOAT, length=2.4)


def marker_walk(game_map: Map, seat: int, score: int, gain: int) -> Walk:
    track = places_for(game_map).track
    spaces = range(score - gain + 1, score + 1)
    return Walk(keys.Marker(seat), tuple(track[space % len(track)] for space in spaces))
