"""The short lines in Utopia's log, and the pieces that they are about."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.core.state import Event, PlayerEvent
from boardgames.ui.table.log import NO_BREAK, Span, fill
from boardgames.ui.table.sprite import Key
from boardgames.ui.utopia import art, keys
from boardgames.ui.utopia.keys import Spot
from boardgames.utopia import events as e
from boardgames.utopia import words
from boardgames.utopia.events import Reason
from boardgames.utopia.map import Board
from boardgames.utopia.material import Guest, Island, People
from boardgames.utopia.table import Table


def short_line(
    event: Event, board: Board, seats: Sequence[Seat], names: Sequence[str]
) -> list[Span]:
    if not isinstance(event, PlayerEvent):
        return []
    template, things = _template(event, seats[event.seat])

    def spans_for(placeholder: str) -> list[Span]:
        match placeholder:
            case "name":
                return [Span(names[event.seat], is_player=True)]
            case "district" | "destination":
                return [Span(words.district(board, getattr(event, placeholder)))]
            case "value":
                return [Span(str(getattr(event, placeholder)))]
        return things

    return list(fill(template, spans_for))


def _template(event: PlayerEvent, seat: Seat) -> tuple[str, list[Span]]:
    """Return the words of a line, and the spans for its {things}. Some events have none."""

    def princes(people: People, count: int = 1) -> list[Span]:
        return [Span(icon=f"utopia/prince-{seat.colour}-{people}")] * count

    match event:
        case e.SurpriseDrawn():
            return _("{name} draws {things} from the bag"), [_guest(event.guest)]
        case e.GuestWelcomed():
            return _("{name} welcomes {things} to {district}"), princes(event.guest.people)
        case e.GuestDismissed():
            return _("{name} has no prince for {things}"), [_guest(event.guest)]
        case e.CardsDealt():
            backs = [Span(f"{event.count}{NO_BREAK}", "utopia/card-back")]
            return _("{name} is dealt {things}"), _cards(event.cards) or backs
        case e.CardDiscarded():
            return _("{name} discards {things}"), _cards(event.cards)
        case e.PrivilegeUsed():
            sum_of = [*_cards(event.cards), Span(" + "), Span(icon="utopia/privilege")]
            return "{name} {things}", [*sum_of, Span(" = "), *_cards([event.people])]
        case e.CardsPlayed():
            return _("{name} plays {things}"), _cards([event.people] * len(event.cards))
        case e.PrincesMoved():
            return _("{name} moves {things} to {destination}"), princes(event.people, event.count)
        case e.PrinceAdded():
            return _("{name} adds {things} to {district}"), princes(event.people)
        case e.PrinceRecalled():
            return _("{name} recalls {things} from {district}"), princes(event.people)
        case e.PrincesReturned():
            figures = [span for people, _district in event.princes for span in princes(people)]
            return _("{name} takes back {things}"), figures
        case e.PeopleRaised():
            return _("{name} raises {things} to {value}"), _people(event.people)
        case e.PeopleDisgraced():
            return _("{name} disgraces {things}"), _people(event.people)
        case e.MonumentBuilt():
            monument = Span(icon=f"utopia/monument-{event.people}")
            return _("{name} builds {things} in {district}"), [monument]
        case e.WonderBuilt():
            wonder = Span(icon=f"utopia/wonder-{event.island}")
            return _("{name} builds the wonder {things}"), [wonder]
        case e.Scored():
            return _scoring(event.reason), [Span(f"+{event.points}", "table/laurel")]
    return "", []


def _scoring(reason: Reason) -> str:
    return {
        Reason.MONUMENTS: _("{name} gets {things} for monuments"),
        Reason.WONDER: _("{name} gets {things} for the wonder"),
        Reason.WONDER_TOLL: _("{name} gets {things} as a toll"),
        Reason.RECALL: _("{name} gets {things} for the recall"),
        Reason.HOSTING: _("{name} gets {things} as the monument’s owner"),
    }[reason]


def _guest(guest: Guest) -> Span:
    return Span(icon=f"utopia/guest-{guest.people}-{guest.island}")


def _people(people: People) -> list[Span]:
    return [Span(icon=f"utopia/head-{people}"), Span(NO_BREAK + words.people(people))]


def _cards(cards: Iterable[People]) -> list[Span]:
    spans = []
    for people, n in Counter(cards).items():
        icon = Span(f"{n}{NO_BREAK}" if n > 1 else "", f"utopia/card-{people}")
        name = Span(words.people(people), card=partial(art.cards, people))
        spans += [Span(" "), icon, Span(NO_BREAK), name]
    return spans[1:]


def pieces_of(event: Event, later: Sequence[Event], table: Table, host: int) -> Iterator[Key]:
    """Yield the keys of the pieces that an event is about. Princes are followed as they move on."""
    match event:
        case e.GuestsArrived():
            yield from map(keys.Waiting, event.guests)
        case e.DeckReshuffled():
            yield Spot.DECK
        case e.SurpriseDrawn() | e.GuestDismissed():
            yield from (Spot.BAG, Spot.SURPRISE)
        case e.RivalNamed():
            yield keys.Plaque(event.rival)
        case e.CardsDealt() if event.seat == host:
            yield from map(keys.Cards, event.cards)
        case e.CardsShown():
            yield Spot.DISCARDS
        case e.GuestWelcomed() | e.PrinceAdded() | e.PrincesMoved():
            for n, arrived in enumerate(_arrivals(event)):
                now = _follow(arrived, n, later)
                yield from (
                    _at_court(now, host) if now.district == _COURT else (now, keys.Count(now))
                )
                yield from (keys.District(arrived.district), keys.District(now.district))
        case e.PrinceRecalled() | e.PrincesReturned():
            for prince, _destination in _departures(event):
                yield from (keys.District(prince.district), *_at_court(prince, host))
        case e.PeopleRaised() | e.PeopleDisgraced():
            yield keys.OnScale(event.people)
        case e.MonumentBuilt():
            yield from (keys.Monument(event.district), keys.District(event.district))
        case e.WonderBuilt():
            yield keys.Site(event.island)
        case e.Scored():
            yield keys.Marker(event.seat)
            if event.place is not None:
                yield from _causes(event.reason, event.place, table)
            else:
                owned = (d for d, built in table.monuments.items() if built.owner == event.seat)
                yield from map(keys.Monument, owned)
        case e.SentToBack() | e.GameWon():
            yield keys.Marker(event.seat)
    if isinstance(event, PlayerEvent):
        yield keys.Plaque(event.seat)


_COURT = ""
"""This stands for the district of a prince who has left the board."""


def _causes(reason: Reason, place: str, table: Table) -> Iterator[Key]:
    if reason is Reason.WONDER:
        yield keys.Site(Island(place))
        return
    yield keys.District(place) if reason is Reason.RECALL else keys.Monument(place)
    if reason is Reason.WONDER_TOLL:
        yield keys.Site(next(d.island for d in table.board.map.districts if d.id == place))


def _at_court(prince: keys.Princes, host: int) -> list[Key]:
    return [keys.InCourt(prince.people)] if prince.seat == host else []


def _follow(prince: keys.Princes, newer: int, later: Iterable[Event]) -> keys.Princes:
    """Return where a prince is now. `newer` equal ones came after him, and those leave first."""
    for event in later:
        if event.actor != prince.seat:
            continue
        leaving = [destination for group, destination in _departures(event) if group == prince]
        if len(leaving) <= newer:
            newer += _arrivals(event).count(prince) - len(leaving)
            continue
        prince = keys.Princes(prince.seat, prince.people, leaving[0])
        if prince.district == _COURT:
            break
    return prince


def _arrivals(event: Event) -> list[keys.Princes]:
    """Return an entry for each prince who comes to a district."""
    match event:
        case e.GuestWelcomed():
            return [keys.Princes(event.seat, event.guest.people, event.district)]
        case e.PrinceAdded():
            return [keys.Princes(event.seat, event.people, event.district)]
        case e.PrincesMoved():
            return [keys.Princes(event.seat, event.people, event.destination)] * event.count
    return []


def _departures(event: Event) -> list[tuple[keys.Princes, str]]:
    """Return each prince who leaves a district, with his destination."""
    match event:
        case e.PrincesMoved():
            prince = keys.Princes(event.seat, event.people, event.origin)
            return [(prince, event.destination)] * event.count
        case e.PrinceRecalled():
            return [(keys.Princes(event.seat, event.people, event.district), _COURT)]
        case e.PrincesReturned():
            return [(keys.Princes(event.seat, *prince), _COURT) for prince in event.princes]
    return []
