"""What the princes that a plan leaves on the board are good for."""

from collections.abc import Iterator, Sequence

from boardgames.core.i18n import _
from boardgames.core.state import Event
from boardgames.utopia import events as e
from boardgames.utopia import words
from boardgames.utopia.material import (
    PEOPLES,
    PRINCES_PER_MONUMENT,
    RECALL_POINTS,
    Island,
    People,
)
from boardgames.utopia.table import Table

_NEARLY_A_WONDER = 3  # peoples


def arrival(event: object) -> tuple[People, str] | None:
    """Whose prince an event puts where."""
    match event:
        case e.GuestWelcomed():
            return event.guest.people, event.district
        case e.PrincesMoved():
            return event.people, event.destination
        case e.PrinceAdded():
            return event.people, event.district
    return None


def prospects(before: Table, after: Table, events: Sequence[Event]) -> Iterator[str]:
    seat = before.to_move
    for people, district in dict.fromkeys(filter(None, map(arrival, events))):
        if district in after.princes[seat][people]:
            yield _group(after, seat, people, district).format(
                n=after.princes[seat][people].count(district),
                people=words.people(people),
                monument=words.monument(people),
                prince=words.princes(people),
                district=words.district(after.board, district),
                worth=after.prestige(people),
                points=words.points(RECALL_POINTS),
            )
    for island in after.board.islands:
        had, has = (_peoples_on(island, table, seat) for table in (before, after))
        if island not in after.wonders and had < has and has >= _NEARLY_A_WONDER:
            some = _("You then have {n} of the 5 peoples for the wonder of {island}.")
            every = _("You then have every people for the wonder of {island}.")
            yield (some if has < len(PEOPLES) else every).format(n=has, island=words.island(island))


def _group(table: Table, seat: int, people: People, district: str) -> str:
    places, monument = table.princes[seat][people], table.monuments.get(district)
    if monument is not None and monument.people is people:
        return _("At the monument in {district}, a card can recall {prince} for {points}.")
    if monument is None and places.count(district) >= PRINCES_PER_MONUMENT:
        return _("{n} {people} then stand in {district}, enough for a monument worth {worth}.")
    if monument is None and places.count(district) > 1:
        return _("Two {people} then stand in {district}: a third makes a monument worth {worth}.")
    if any(place in table.board.routes[district] for place in places):
        return _("In {district}, {prince} is one move from more of your {people}.")
    if monument is None and table.is_last_round:
        return _("{district} has room for {monument}, worth {worth} in the last scoring.")
    if monument is None:
        return _("{district} has room for {monument}, which is worth {worth} a round.")
    return _("That gives you {prince} in {district} to move on later.")


def _peoples_on(island: Island, table: Table, seat: int) -> int:
    return sum(bool(table.districts_with(seat, people, island)) for people in PEOPLES)
