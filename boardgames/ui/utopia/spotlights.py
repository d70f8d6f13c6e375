"""The pieces that light up on the board when a player, a people or a wonder site is pointed at."""

from collections.abc import Callable, Iterator

from boardgames.ui.table.sprite import Key, Spotlight
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.places import BOARD
from boardgames.utopia.material import Island, People
from boardgames.utopia.table import Table


def of_player(table: Table, seat: int) -> Spotlight:
    return _on_board(
        keys.Marker(seat),
        *_princes(table, lambda group: group.seat == seat),
        *(keys.Monument(d) for d, monument in table.monuments.items() if monument.owner == seat),
        *(keys.Site(island) for island, owner in table.wonders.items() if owner == seat),
    )


def of_people(table: Table, people: People) -> Spotlight:
    return _on_board(
        keys.OnScale(people),
        *_princes(table, lambda group: group.people is people),
        *map(keys.Monument, table.monuments_of(people)),
        *(keys.Waiting(guest) for guest in table.waiting if guest.people is people),
    )


def on_island(table: Table, island: Island) -> Spotlight:
    districts = table.board.districts_on[island]
    princes = _princes(table, lambda group: group.district in districts)
    return _on_board(keys.Chart(island), keys.IslandName(island), *princes)


def _on_board(*lit: Key) -> Spotlight:
    return Spotlight(frozenset(lit), BOARD)


def _princes(table: Table, is_lit: Callable[[keys.Princes], bool]) -> Iterator[Key]:
    for seat, court in enumerate(table.princes):
        for people, districts in court.items():
            for group in filter(is_lit, (keys.Princes(seat, people, d) for d in districts)):
                yield from (group, keys.Count(group))
