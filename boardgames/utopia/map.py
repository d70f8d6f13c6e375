"""The map as validated data, and the board that one game makes of it.

Where things lie on the picture is left to the interface.
"""

import json
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from boardgames.core.i18n import _
from boardgames.core.package import RESOURCES
from boardgames.utopia.material import GUESTS_PER_KIND, PEOPLES, Guest, Island
from boardgames.utopia.moves import PrebuiltMoves

Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,29}$")]


class District(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: Id
    name: str = Field(min_length=1, max_length=40)
    island: Island
    value: int = Field(ge=1, le=9)
    port: bool = False


class Map(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: Id
    districts: tuple[District, ...] = Field(max_length=100)
    streets: tuple[tuple[Id, Id], ...] = Field(max_length=1000)
    bridges: tuple[tuple[Id, Id], ...] = Field(max_length=1000)
    sea_neighbours: tuple[tuple[Island, Island], ...] = Field(max_length=6)

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        for name, count in Counter(district.id for district in self.districts).items():
            if count > 1:
                raise ValueError(_("the district {name} is listed twice").format(name=name))
        islands = {district.id: district.island for district in self.districts}
        if set(islands.values()) != set(Island):
            raise ValueError(_("each of the four islands needs a district"))
        for links, on_one_island in ((self.streets, True), (self.bridges, False)):
            for a, b in links:
                known = a != b and a in islands and b in islands
                if not known or (islands[a] == islands[b]) != on_one_island:
                    raise ValueError(_("{a} and {b} cannot be joined in this way").format(a=a, b=b))
        for closed in (None, Island.WATER):
            if not self._is_connected({d for d, island in islands.items() if island != closed}):
                raise ValueError(_("some districts cannot be reached"))
        if not islands.keys() <= _pictured_districts(self.id):
            message = _("this version of the app has no picture of the map {name!r}")
            raise ValueError(message.format(name=self.id))
        return self

    def neighbours(self, district: str) -> set[str]:
        """Return the districts across a street or a bridge."""
        links = self.streets + self.bridges
        return {b if a == district else a for a, b in links if district in (a, b)}

    def _is_connected(self, districts: set[str]) -> bool:
        unreached = set(districts)
        frontier = [unreached.pop()]
        while frontier:
            found = self.neighbours(frontier.pop()) & unreached
            unreached -= found
            frontier += found
        return not unreached


@cache
def _pictured_districts(map_id: str) -> frozenset[str]:
    """Return the districts that the window can show. A map with others is refused everywhere."""
    file = RESOURCES / "utopia" / f"{map_id}.places.json"
    return frozenset(json.loads(file.read_bytes())["districts"] if file.exists() else ())


@cache
def standard_map() -> Map:
    return Map.model_validate_json((RESOURCES / "utopia" / "four_isles.map.json").read_bytes())


@dataclass(frozen=True)
class Board:
    """The map as one game uses it: which islands are open, and where a prince can go.

    A board never changes, so all copies of a game share it. Get one from `board_for`.
    """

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
        """The islands that are open with this many players."""
        return tuple(i for i in Island if self.players > 2 or i is not Island.WATER)

    @cached_property
    def districts(self) -> dict[str, District]:
        """The districts of the open islands, by id."""
        return {d.id: d for d in self.map.districts if d.island in self.islands}

    @cached_property
    def island_of(self) -> dict[str, Island]:
        return {d.id: d.island for d in self.districts.values()}

    @cached_property
    def districts_on(self) -> dict[Island, frozenset[str]]:
        """The ids of the districts on each open island."""
        places = self.island_of.items()
        return {island: frozenset(d for d, on in places if on is island) for island in self.islands}

    @cached_property
    def guests(self) -> tuple[Guest, ...]:
        """All guests that take part in this game."""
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
                if other.id in by_land or self.can_sail(origin, other)
            )
        return routes

    @cached_property
    def moves(self) -> PrebuiltMoves:
        return PrebuiltMoves(self.island_of, self.routes, self.players)

    def can_sail(self, a: District, b: District) -> bool:
        if a is b or not (a.port and b.port):
            return False
        if a.island is b.island:
            return self.sails_within_sector
        return any({a.island, b.island} == set(pair) for pair in self.map.sea_neighbours)


@lru_cache(maxsize=16)
def board_for(game_map: Map, players: int, rules: str) -> Board:
    return Board(game_map, players, rules)
