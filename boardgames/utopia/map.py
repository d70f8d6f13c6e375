"""The map as validated data, what makes one unplayable, and the board that one game makes of it."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, model_validator

from boardgames.core import pictures
from boardgames.core.game import MAP_SUFFIX, Json
from boardgames.core.i18n import _, as_text, folded, language, listing
from boardgames.core.package import RESOURCES
from boardgames.utopia.house_rules import PRINTED_RULES, HouseRules
from boardgames.utopia.material import GUESTS_PER_KIND, PEOPLES, PLAYER_COUNTS, Guest, Island
from boardgames.utopia.moves import PrebuiltMoves

STANDARD_MAP = "four_isles"
RANDOM = "random"
"""The choice of new islands, and the id of every such map."""
RANDOM_NAME = "New Islands"
BOARD_WIDTH, BOARD_HEIGHT = 1450, 976
MOST_DISTRICTS = 36
"""With more districts than this, the pieces have no room."""
LONGEST_MAP_NAME = 40


def _as_pairs(value: object) -> object:
    return sorted(value.items()) if isinstance(value, Mapping) else value


Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,29}$")]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_MAP_NAME)]
Place = tuple[
    Annotated[int, Field(ge=0, le=BOARD_WIDTH)], Annotated[int, Field(ge=0, le=BOARD_HEIGHT)]
]
PlayerCount = Annotated[int, Field(ge=PLAYER_COUNTS[0], le=PLAYER_COUNTS[-1])]
Translations = Annotated[
    tuple[tuple[Annotated[str, Field(pattern=r"^[a-z]{2,3}(_[A-Z]{2})?$")], Name], ...],
    Field(max_length=20),
    BeforeValidator(_as_pairs),
    PlainSerializer(dict),
]
"""A name in other languages. A file has `{"de": "Schilf"}`, and the model has hashable pairs."""


class _Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class District(_Model):
    id: Id
    name: Name
    island: Island
    value: int = Field(ge=1, le=9)
    port: bool = False
    place: Place | None = None
    """The district's middle on the board. The standard map has a picture instead."""
    translations: Translations = ()

    @property
    def title(self) -> str:
        """The name in the player's language."""
        if self.place is None:
            return as_text(_(self.name))
        return as_text(dict(self.translations).get(language(), self.name))


class Photo(_Model):
    """A photo of a printed board, which fills the whole board."""

    picture: str = Field(pattern=pictures.ID_PATTERN)
    """The id of one of the player's own pictures."""
    played_on: bool = False
    """True if the table shows the photo in place of the painted board."""


class MapDraft(_Model):
    """A map that need not be playable, such as one that is being drawn."""

    id: Id
    name: str = Field("", max_length=LONGEST_MAP_NAME)
    translations: Translations = ()
    players: tuple[PlayerCount, ...] = Field(tuple(PLAYER_COUNTS), min_length=1, max_length=4)
    """The player counts that the map suits. It can be played with the others, too."""
    water_stays_open: bool = False
    """True if two players play on all four islands."""
    photo: Photo | None = None
    districts: tuple[District, ...] = Field(max_length=100)
    streets: tuple[tuple[Id, Id], ...] = Field(max_length=1000)
    bridges: tuple[tuple[Id, Id], ...] = Field(max_length=1000)
    sea_neighbours: tuple[tuple[Island, Island], ...] = Field(max_length=6)

    @property
    def has_places(self) -> bool:
        """False for the standard map, whose picture is not painted from its data."""
        return any(district.place for district in self.districts)

    @property
    def title(self) -> str:
        """The name in the player's language."""
        if self.id == STANDARD_MAP and not self.has_places:
            return _("Four Isles")
        return as_text(dict(self.translations).get(language(), self.name) or self.id)

    def dump(self) -> Json:
        """Return the map as a file or a save holds it, without the options that it does not use."""
        data = self.model_dump(mode="json", exclude_defaults=True)
        data["districts"] = [
            district | {"port": district.get("port", False)} for district in data["districts"]
        ]
        return data

    def open_islands(self, players: int) -> tuple[Island, ...]:
        all_open = players > 2 or self.water_stays_open
        return tuple(island for island in Island if all_open or island is not Island.WATER)

    def neighbours(self, district: str) -> set[str]:
        """Return the districts across a street or a bridge."""
        links = self.streets + self.bridges
        return {b if a == district else a for a, b in links if district in (a, b)}

    def are_sea_neighbours(self, a: Island, b: Island) -> bool:
        return a is not b and ((a, b) in self.sea_neighbours or (b, a) in self.sea_neighbours)


class Map(MapDraft):
    """A map in which `problems` finds nothing."""

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if found := problems(self):
            raise ValueError(found[0].text)
        return self


class Problem(NamedTuple):
    text: str
    """A whole sentence in the player's language."""
    districts: tuple[str, ...] = ()
    """The ids of the districts that it concerns."""


def problems(draft: MapDraft) -> list[Problem]:
    """Return everything that keeps a map from being played by the rules.

    Nothing else can: a guest lands in any district of its island, and one monument scores in every
    round, so a game ends even on the smallest map.
    """
    found = [*_wrong_counts(draft), *_twins(draft), *_wrong_links(draft), *_missing_places(draft)]
    # Closing the Water island matters only once the whole map hangs together.
    return found + (list(_unreachable(draft, 3)) or list(_unreachable(draft, 2)))


def _wrong_counts(draft: MapDraft) -> Iterator[Problem]:
    empty = {
        Island.WATER: _("The Water island needs a district in which its guests can land."),
        Island.EARTH: _("The Earth island needs a district in which its guests can land."),
        Island.FIRE: _("The Fire island needs a district in which its guests can land."),
        Island.WIND: _("The Wind island needs a district in which its guests can land."),
    }
    settled = {district.island for district in draft.districts}
    yield from (Problem(text) for island, text in empty.items() if island not in settled)
    if (count := len(draft.districts)) > MOST_DISTRICTS:
        text = _("The map has {n} districts, but the pieces have room in at most {most}.")
        yield Problem(text.format(n=count, most=MOST_DISTRICTS))


def _twins(draft: MapDraft) -> Iterator[Problem]:
    for twin, count in Counter(district.id for district in draft.districts).items():
        if count > 1:
            yield Problem(_("The district {id} is listed twice.").format(id=twin), (twin,))
    namesakes: dict[str, dict[str, District]] = {}
    for district in draft.districts:
        namesakes.setdefault(folded(district.name.strip()), {})[district.id] = district
    for first, *others in (group.values() for group in namesakes.values()):
        if others:
            text = _("More than one district is called {name}.").format(name=as_text(first.name))
            yield Problem(text, tuple(district.id for district in (first, *others)))


def _wrong_links(draft: MapDraft) -> Iterator[Problem]:
    districts = {district.id: district for district in draft.districts}
    ends = dict.fromkeys(end for link in draft.streets + draft.bridges for end in link)
    for end in ends:
        if end not in districts:
            text = _("A street or a bridge leads to {id}, which is not a district of this map.")
            yield Problem(text.format(id=end))
    for links, on_one_island, text in (
        (draft.streets, True, _("{a} and {b} lie on two islands, so only a bridge can join them.")),
        (draft.bridges, False, _("{a} and {b} lie on one island, so only a street can join them.")),
    ):
        for link in dict.fromkeys(links):
            a, b = map(districts.get, link)
            if a and a is b:
                yield Problem(_("{name} is joined to itself.").format(name=a.title), (a.id,))
            elif a and b and (a.island is b.island) != on_one_island:
                yield Problem(text.format(a=a.title, b=b.title), link)


def _missing_places(draft: MapDraft) -> Iterator[Problem]:
    pictured = _pictured_districts() if draft.id == STANDARD_MAP and not draft.has_places else ()
    if lost := [d for d in draft.districts if d.place is None and d.id not in pictured]:
        yield _concerning(_("These districts have no place on the board: {names}."), lost)


def own_id(wanted: str) -> str:
    """Return an id for a player's map, which is never that of one of the app's maps."""
    return f"own_{wanted}" if wanted in (*shipped_map_ids(), RANDOM) else wanted


def standard_places() -> Json:
    """Return where all things lie on the standard map's picture."""
    places: Json = json.loads((RESOURCES / "utopia" / f"{STANDARD_MAP}.places.json").read_bytes())
    return places


@cache
def _pictured_districts() -> frozenset[str]:
    """Return the districts that the standard map's picture shows."""
    return frozenset(standard_places()["districts"])


def _unreachable(draft: MapDraft, players: int) -> Iterator[Problem]:
    """Yield the open districts that are cut off from the largest group, under either rule set."""
    islands = draft.open_islands(players)
    left = {district.id: district for district in draft.districts if district.island in islands}
    districts, groups = list(left.values()), []
    while left:
        group = [left.pop(next(iter(left)))]
        for here in group:
            by_land = draft.neighbours(here.id)
            for there in list(left.values()):
                by_sea = here.port and there.port
                if there.id in by_land or (
                    by_sea and draft.are_sea_neighbours(here.island, there.island)
                ):
                    group.append(left.pop(there.id))
        groups.append({district.id for district in group})
    if len(groups) > 1:
        text = _("No street, bridge or sea route leads from the rest of the map to {names}.")
        if players == 2:
            text = _(
                "With two players the Water island is closed, and then nothing leads to {names}. "
                "Add a bridge or a port, or keep the Water island open."
            )
        largest = max(groups, key=len)
        yield _concerning(text, (d for d in districts if d.id not in largest))


def _concerning(text: str, districts: Iterable[District]) -> Problem:
    titles = {district.id: district.title for district in districts}
    names = list(titles.values())
    if len(names) > 5:
        names[4:] = [_("{n} more districts").format(n=len(names) - 4)]
    return Problem(text.format(names=listing(names)), tuple(titles))


@cache
def shipped_map_ids() -> tuple[str, ...]:
    """Return the ids of the maps that come with the app, starting with the standard one."""
    files = (RESOURCES / "utopia").glob(f"*{MAP_SUFFIX}")
    ids = {file.name.removesuffix(MAP_SUFFIX) for file in files}
    return STANDARD_MAP, *sorted(ids - {STANDARD_MAP})


@cache
def shipped_map(map_id: str) -> Map:
    return Map.model_validate_json((RESOURCES / "utopia" / f"{map_id}{MAP_SUFFIX}").read_bytes())


def standard_map() -> Map:
    return shipped_map(STANDARD_MAP)


@dataclass(frozen=True)
class Board:
    """The map as one game uses it: which islands are open, and where a prince can go.

    A board never changes, so all copies of a game share it. Get one from `board_for`.
    """

    map: Map
    players: int
    rules: str
    house_rules: HouseRules

    def __hash__(self) -> int:
        # The computer players look boards up often, and hashing a whole map is slow.
        return hash((self.map.name, self.players, self.rules))

    def __reduce__(self) -> tuple[object, ...]:
        # A worker process reuses its own board instead of receiving every prebuilt move.
        return board_for, (self.map, self.players, self.rules, self.house_rules)

    @cached_property
    def end_score(self) -> int:
        return self.house_rules.end_score

    @property
    def sails_within_sector(self) -> bool:
        return self.rules == "full"

    @property
    def adding_anywhere_pays_owner(self) -> bool:
        return self.rules == "quick"

    @cached_property
    def islands(self) -> tuple[Island, ...]:
        """The islands that are open with this many players."""
        return self.map.open_islands(self.players)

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
        return self.map.are_sea_neighbours(a.island, b.island)


_shared_board = lru_cache(maxsize=16)(Board)


def board_for(
    game_map: Map, players: int, rules: str, house_rules: HouseRules = PRINTED_RULES
) -> Board:
    return _shared_board(game_map, players, rules, house_rules)
