"""What the buildings and the prestige scale mean for each seat."""

from dataclasses import dataclass
from functools import lru_cache

from boardgames.utopia.ai.distances import Distances, Placement, Places, distances_for
from boardgames.utopia.material import BASES, MONUMENTS_PER_PEOPLE, PEOPLES, People
from boardgames.utopia.table import Table

Tolls = tuple[tuple[int, int], ...]
"""Pairs of a toll and the mask of free sites that charge it. One below 0 goes to a rival."""
WonderSites = tuple[tuple[int, int], ...]
"""The index of each open island that has no wonder, with the tolls that one could bring."""


@dataclass(frozen=True, eq=False, slots=True)
class PeopleContext:
    """How things stand for one people of one seat. Equal values share one object, for speed."""

    distances: Distances
    homes: Places
    """The districts of the people's monuments."""
    free: int
    """The mask of sites on which the seat could build another monument of this people."""
    prestige: int
    owned: int
    tolls: Tolls

    def placement(self, places: Places) -> Placement:
        return self.distances.placement(places, self.homes, self.free)


_shared_context = lru_cache(maxsize=4096)(PeopleContext)


class City:
    """What follows from the buildings and the scale. `city_of` caches it, as it seldom changes."""

    def __init__(self, table: Table) -> None:
        board, seats = table.board, range(table.board.players)
        self._board = board  # so that no other takes over its id
        self.end_score = board.end_score
        self.distances = distances = distances_for(board)
        homes = {people: tuple(table.monuments_of(people)) for people in PEOPLES}
        owned = [dict.fromkeys(PEOPLES, 0) for _seat in seats]
        for owner, people in table.monuments.values():
            owned[owner][people] += 1
        free = 0
        self.island_tolls = dict.fromkeys(board.islands, 0)
        tolls: list[dict[int, int]] = [{} for _seat in seats]
        for district in board.districts.values():
            if district.id not in table.monuments:
                bit, wonder_owner = distances.bits[district.id], table.wonders.get(district.island)
                free |= bit
                self.island_tolls[district.island] += district.value
                for seat in seats if wonder_owner is not None else ():
                    toll = district.value if seat == wonder_owner else -district.value
                    tolls[seat][toll] = tolls[seat].get(toll, 0) | bit
        self.free_sites = free.bit_count()
        self.wonders = [[i for i, owner in table.wonders.items() if owner == s] for s in seats]
        self.without_wonder: WonderSites = tuple(
            (place, self.island_tolls[island])
            for place, island in enumerate(board.islands)
            if island not in table.wonders
        )
        self.monuments = [sum(own.values()) for own in owned]
        self.bases_left = [BASES - self.monuments[s] - len(self.wonders[s]) for s in seats]
        prestige = {people: value for value, people in enumerate(table.scale, start=1)}
        self.income = [sum([prestige[p] * count for p, count in own.items()]) for own in owned]
        self.contexts: list[dict[People, PeopleContext]] = []
        for seat in seats:
            best_first = tuple(sorted(tolls[seat].items(), reverse=True))
            self.contexts.append({})
            for people, built in homes.items():
                can_build = self.bases_left[seat] and len(built) < MONUMENTS_PER_PEOPLE
                sites, own = free if can_build else 0, owned[seat][people]
                context = _shared_context(
                    distances, built, sites, prestige[people], own, best_first
                )
                self.contexts[seat][people] = context
        self.contexts_in_order = [tuple(contexts.values()) for contexts in self.contexts]


_CITIES: dict[tuple[object, ...], City] = {}
_MOST_CITIES = 256


def city_of(table: Table) -> City:
    key = id(table.board), *table.scale, *table.monuments.items(), *table.wonders.items()
    if (city := _CITIES.get(key)) is None:
        if len(_CITIES) == _MOST_CITIES:
            _CITIES.clear()
        city = _CITIES[key] = City(table)
    return city
