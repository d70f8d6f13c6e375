"""The map as one game uses it: which islands are open, and where a prince can go."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from boardgames.utopia.map import District, Map
from boardgames.utopia.material import GUESTS_PER_KIND, PEOPLES, Guest, Island
from boardgames.utopia.moves import Catalogue


@dataclass(frozen=True)
class Board:
    """Never changes, so all copies of a game share it. Get one from `board_for`."""

    map: Map
    players: int
    rules: str

    def __reduce__(self) -> tuple[object, ...]:
        # A worker process reuses its own board instead of receiving every prebuilt move.
        return board_for, (self.map, self.players, self.rules)

    @property
    def sails_within_sector(self) -> bool:
        return self.rules == "full"

    @property
    def adding_anywhere_pays_owner(self) -> bool:
        return self.rules == "quick"

    @cached_property
    def islands(self) -> tuple[Island, ...]:
        """The open ones."""
        return tuple(i for i in Island if self.players > 2 or i is not Island.WATER)

    @cached_property
    def districts(self) -> dict[str, District]:
        """The open ones, by id."""
        return {d.id: d for d in self.map.districts if d.island in self.islands}

    @cached_property
    def island_of(self) -> dict[str, Island]:
        return {d.id: d.island for d in self.districts.values()}

    @cached_property
    def districts_on(self) -> dict[Island, frozenset[str]]:
        """For each open island."""
        places = self.island_of.items()
        return {island: frozenset(d for d, on in places if on is island) for island in self.islands}

    @cached_property
    def guests(self) -> tuple[Guest, ...]:
        """All that take part."""
        kinds = tuple(Guest(people, island) for people in PEOPLES for island in self.islands)
        return kinds * GUESTS_PER_KIND

    @cached_property
    def routes(self) -> dict[str, tuple[str, ...]]:
        """Where one card takes a prince from each district, by land or by sea."""
        routes = {}
        for origin in self.districts.values():
            by_land = self.map.neighbours(origin.id)
            routes[origin.id] = tuple(
                other.id
                for other in self.districts.values()
                if other.id in by_land or self._can_sail(origin, other)
            )
        return routes

    @cached_property
    def moves(self) -> Catalogue:
        return Catalogue(self.island_of, self.routes, self.players)

    def _can_sail(self, a: District, b: District) -> bool:
        if a is b or not (a.port and b.port):
            return False
        if a.island is b.island:
            return self.sails_within_sector
        return any({a.island, b.island} == set(pair) for pair in self.map.sea_neighbours)


@lru_cache(maxsize=16)
def board_for(game_map: Map, players: int, rules: str) -> Board:
    return Board(game_map, players, rules)
