"""The map as validated data. Where things lie on the picture is the interface's business."""

import json
from collections import Counter
from functools import cache
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from boardgames.core.i18n import _
from boardgames.core.package import RESOURCES
from boardgames.utopia.material import Island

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
                    raise ValueError(_("{a} and {b} cannot be joined so").format(a=a, b=b))
        for closed in (None, Island.WATER):
            if not self._is_connected({d for d, island in islands.items() if island != closed}):
                raise ValueError(_("some districts cannot be reached"))
        if not islands.keys() <= _pictured_districts(self.id):
            message = _("this version of the app has no picture of the map {name!r}")
            raise ValueError(message.format(name=self.id))
        return self

    def neighbours(self, district: str) -> set[str]:
        """The districts across a street or a bridge."""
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
    """A map that the window could not show is refused everywhere alike."""
    file = RESOURCES / "utopia" / f"{map_id}.places.json"
    return frozenset(json.loads(file.read_bytes())["districts"] if file.exists() else ())


@cache
def standard_map() -> Map:
    return Map.model_validate_json((RESOURCES / "utopia" / "four_isles.map.json").read_bytes())
