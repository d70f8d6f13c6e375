"""Which pieces travel for each event."""

from collections import Counter
from collections.abc import Sequence

from boardgames.core.game import Event, PlayerEvent
from boardgames.core.seats import Seat
from boardgames.ui.table.sprite import Beat, Flight, Key
from boardgames.ui.utopia import keys, pictures
from boardgames.ui.utopia.keys import Spot
from boardgames.utopia import events as e
from boardgames.utopia.material import Island, People
from boardgames.utopia.state import UtopiaView


def beat(event: Event, view: UtopiaView, seats: Sequence[Seat], host: int) -> Beat:
    match event:
        case e.GuestsArrived():
            arrivals = (Flight(pictures.guests(g), Spot.BAG, keys.Waiting(g)) for g in event.guests)
            return Beat(tuple(arrivals), length=2.2)
        case e.DeckReshuffled():
            back = pictures.cards(None).scaled(pictures.PILE_SCALE)
            return Beat((Flight(back, Spot.DISCARDS, Spot.DECK),) * 4)
        case e.TurnEnded():
            return Beat(length=0)
        case PlayerEvent():
            return _Player(view, seats, host, event.seat).beat(event)
    return Beat()


class _Player:
    """The host's pieces come from the court and the hand, a rival's from their plaque."""

    def __init__(self, view: UtopiaView, seats: Sequence[Seat], host: int, seat: int) -> None:
        self._table, self._seat, self._colour = view.table, seat, seats[seat].colour
        self._is_host, self._shows_hand = seat == host, seat == host == view.seat
        self._purse = keys.Purse(seat)

    def beat(self, event: PlayerEvent) -> Beat:
        origin: Key
        match event:
            case e.SurpriseDrawn():
                return Beat((Flight(pictures.guests(event.guest), Spot.BAG, Spot.SURPRISE),))
            case e.GuestWelcomed():
                prince = self._placing(event.guest.people, event.district)
                origin = Spot.SURPRISE if event.surprise else keys.Waiting(event.guest)
                guest = Flight(pictures.guests(event.guest), origin, prince.destination, True)
                return Beat((guest, prince))
            case e.GuestDismissed():
                origin = Spot.SURPRISE if event.surprise else keys.Waiting(event.guest)
                return Beat((Flight(pictures.guests(event.guest), origin, Spot.BAG, True),))
            case e.RivalNamed():
                rival = keys.Purse(event.rival)
                return Beat((Flight(pictures.INVITATION, Spot.INVITATION, rival, True),))
            case e.CardsDealt():
                return Beat(self._dealing(event), length=1.3)
            case e.CardDiscarded():
                return Beat(self._discarding(event.cards[0], event.cards))
            case e.CardsPlayed():
                return Beat(self._discarding(event.people, event.cards), joins_next=True)
            case e.PrivilegeUsed():
                origin = Spot.PRIVILEGES if self._is_host else self._purse
                card = keys.Cards(event.people) if self._shows_hand else Spot.DISCARDS
                return Beat((Flight(pictures.PRIVILEGE, origin, card),))
            case e.PrincesMoved():
                step = self._walking(event.people, event.origin, event.destination)
                return Beat((step,) * event.count)
            case e.PrinceAdded():
                return Beat((self._placing(event.people, event.district),))
            case e.PrinceRecalled():
                return Beat((self._returning(event.people, event.district),))
            case e.PrincesReturned():
                for_monument = max(Counter(event.princes).values()) > 1
                flights = tuple(self._returning(*prince) for prince in event.princes)
                return Beat(flights, joins_next=for_monument)
            case e.MonumentBuilt():
                figure, site = pictures.monument(event.people), keys.Monument(event.district)
                return Beat((Flight(figure, keys.InTray(event.people), site),), length=1.4)
            case e.WonderBuilt():
                flight = Flight(pictures.WONDER, Spot.WONDERS, keys.Site(event.island))
                return Beat((flight,), length=1.4)
            case e.Scored():
                return Beat(self._scoring(event), length=1.3)
        return Beat()

    def _supply(self, people: People) -> Key:
        return keys.InCourt(people) if self._is_host else self._purse

    def _placing(self, people: People, district: str) -> Flight:
        figure = pictures.princes(self._colour, people)
        return Flight(figure, self._supply(people), keys.Princes(self._seat, people, district))

    def _returning(self, people: People, district: str) -> Flight:
        figure, origin = (
            pictures.princes(self._colour, people),
            keys.Princes(self._seat, people, district),
        )
        return Flight(figure, origin, self._supply(people), shrinks=not self._is_host)

    def _walking(self, people: People, origin: str, destination: str) -> Flight:
        start, end = (
            keys.Princes(self._seat, people, district) for district in (origin, destination)
        )
        return Flight(pictures.princes(self._colour, people), start, end)

    def _discarding(self, held_as: People, printed: Sequence[People]) -> tuple[Flight, ...]:
        hidden = Spot.HAND if self._is_host else self._purse
        origin = keys.Cards(held_as) if self._shows_hand else hidden
        faces = (pictures.cards(people).scaled(pictures.PILE_SCALE) for people in printed)
        return tuple(Flight(face, origin, Spot.DISCARDS) for face in faces)

    def _dealing(self, event: e.CardsDealt) -> tuple[Flight, ...]:
        if self._shows_hand:
            return tuple(Flight(pictures.cards(p), Spot.DECK, keys.Cards(p)) for p in event.cards)
        back = pictures.cards(None).scaled(pictures.PILE_SCALE)
        hand = Spot.HAND if self._is_host else self._purse
        return (Flight(back, Spot.DECK, hand, shrinks=True),) * event.count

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
        return tuple(
            Flight(pictures.points(n, self._colour), cause, marker) for cause, n in causes.items()
        )
