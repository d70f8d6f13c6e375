"""The changes that the map editor makes. Each returns a new draft, and leaves the old one as it is.

A district keeps its id when it is renamed, because the shape of its coast follows from the id.
"""

import math
from collections.abc import Iterable, Iterator
from itertools import combinations, product
from statistics import fmean
from typing import Any
from unicodedata import normalize

from boardgames.core.i18n import folded, translations_of
from boardgames.core.numbering import first_free, numbered
from boardgames.utopia.district_names import unused_name
from boardgames.utopia.geometry.shapes import PLACE_AREA, Point
from boardgames.utopia.map import (
    LONGEST_MAP_NAME,
    STANDARD_MAP,
    District,
    MapDraft,
    Place,
    own_id,
    standard_map,
    standard_places,
)
from boardgames.utopia.map_files import id_for
from boardgames.utopia.material import PLAYER_COUNTS, Island

Link = tuple[str, str]

_LONGEST_ID = 30
_USUAL_VALUES = 3, 2, 4
_LONGEST_USUAL_STREET = 300
_SPARE_PLACES = tuple(product(range(200, 1150, 100), range(200, 850, 100)))


def empty_map(name: str) -> MapDraft:
    chain = standard_map().sea_neighbours
    draft = MapDraft(id="map", districts=(), streets=(), bridges=(), sea_neighbours=chain)
    return with_name(draft, name)


def copy_of(original: MapDraft, name: str) -> MapDraft:
    """Return a map of the player's own that starts out like another."""
    return changed(with_name(editable(original), name), players=tuple(PLAYER_COUNTS))


def editable(draft: MapDraft) -> MapDraft:
    """Mend what only a typed file can have wrong, and what the editor could therefore not show.

    Every district gets an id of its own and a place, and every link gets two ends and its kind.
    """
    is_standard = draft.id == STANDARD_MAP and not draft.has_places
    middles = _middles_of_standard_districts() if is_standard else {}
    taken = [district.place for district in draft.districts if district.place]
    districts: list[District] = []
    for district in draft.districts:
        update: dict[str, Any] = {"id": _free_id(district.id, districts)}
        if district.place is None:
            update["place"] = middles.get(district.id) or _emptiest_place(taken)
            taken.append(update["place"])
        if is_standard:
            update["translations"] = translations_of(district.name)
        districts.append(district.model_copy(update=update))
    return _with_links(changed(draft, districts=tuple(districts)), links_of(draft))


def changed(draft: MapDraft, **fields: Any) -> MapDraft:
    return MapDraft(**(dict(draft) | fields))


def tidy_name(name: str) -> str:
    """Return a name as reading it from a file would."""
    return " ".join(normalize("NFC", name).split())[:LONGEST_MAP_NAME].strip()


def with_name(draft: MapDraft, name: str) -> MapDraft:
    """Rename the map. Its id follows, but is never that of one of the app's maps."""
    map_id = own_id(id_for(name) or "map")
    return changed(draft, id=map_id, name=tidy_name(name), translations=())


def district_in(draft: MapDraft, district_id: str | None) -> District | None:
    return next((district for district in draft.districts if district.id == district_id), None)


def place_of(district: District) -> Place:
    assert district.place is not None, "the editor works only on what `editable` returns"
    return district.place


def nearest_district(draft: MapDraft, point: Point, reach: float) -> District | None:
    near = [d for d in draft.districts if math.dist(place_of(d), point) < reach]
    return min(near, key=lambda district: math.dist(place_of(district), point), default=None)


def with_new_district(draft: MapDraft, island: Island, point: Point) -> MapDraft:
    """Add a last district, with a free name and the usual value that is rarest on its island."""
    taken = [name for d in draft.districts for name in (d.name, *dict(d.translations).values())]
    name = unused_name(island, [*taken, *(folded(name).title() for name in taken)])
    values = [district.value for district in draft.districts if district.island is island]
    district = District(
        id=_free_id(id_for(name.english), draft.districts),
        name=name.english,
        translations=(("de", name.german),),
        island=island,
        value=min(_USUAL_VALUES, key=values.count),
        place=_allowed_place(point),
    )
    return changed(draft, districts=(*draft.districts, district))


def with_district_changed(draft: MapDraft, district_id: str, **fields: Any) -> MapDraft:
    """Set a district's island, value or port. Its streets and bridges follow its island."""
    districts = tuple(
        District(**(dict(district) | fields)) if district.id == district_id else district
        for district in draft.districts
    )
    return _with_links(changed(draft, districts=districts), links_of(draft))


def with_district_moved(draft: MapDraft, district_id: str, point: Point) -> MapDraft:
    return with_district_changed(draft, district_id, place=_allowed_place(point))


def with_district_renamed(draft: MapDraft, district_id: str, name: str) -> MapDraft:
    """A name that the player gives is the same in every language."""
    return with_district_changed(draft, district_id, name=tidy_name(name), translations=())


def without_district(draft: MapDraft, district_id: str) -> MapDraft:
    districts = tuple(district for district in draft.districts if district.id != district_id)
    return _with_links(changed(draft, districts=districts), links_of(draft))


def links_of(draft: MapDraft) -> tuple[Link, ...]:
    return draft.streets + draft.bridges


def with_link_toggled(draft: MapDraft, a: str, b: str) -> MapDraft:
    others = [link for link in links_of(draft) if set(link) != {a, b}]
    return _with_links(draft, others if b in draft.neighbours(a) else [*others, (a, b)])


def with_neighbours_linked(draft: MapDraft) -> MapDraft:
    """Add a street wherever two districts of an island have no third one between them."""
    return _with_links(draft, [*links_of(draft), *_neighbouring_pairs(draft)])


def with_sea_neighbours(draft: MapDraft, a: Island, b: Island, *, joined: bool) -> MapDraft:
    pairs = {frozenset(pair): pair for pair in draft.sea_neighbours}
    pairs.pop(frozenset((a, b)), None)
    return changed(draft, sea_neighbours=(*pairs.values(), *[(a, b)] * joined))


def _neighbouring_pairs(draft: MapDraft) -> Iterator[Link]:
    places = [place_of(district) for district in draft.districts]
    for a, b in combinations(draft.districts, 2):
        (ax, ay), (bx, by) = ends = place_of(a), place_of(b)
        middle, length = ((ax + bx) / 2, (ay + by) / 2), math.dist(*ends)
        between = (p for p in places if p not in ends and math.dist(p, middle) < length * 0.55)
        if a.island is b.island and length <= _LONGEST_USUAL_STREET and not any(between):
            yield a.id, b.id


def _with_links(draft: MapDraft, links: Iterable[Link]) -> MapDraft:
    """Make each link a street or a bridge. Repeats, and links that lead nowhere, are dropped."""
    on = {district.id: district.island for district in draft.districts}
    once: dict[frozenset[str], Link] = {}
    for a, b in links:
        if a != b and a in on and b in on:
            once.setdefault(frozenset((a, b)), (a, b))
    streets = tuple((a, b) for a, b in once.values() if on[a] is on[b])
    bridges = tuple((a, b) for a, b in once.values() if on[a] is not on[b])
    return changed(draft, streets=streets, bridges=bridges)


def _free_id(wanted: str, districts: Iterable[District]) -> str:
    taken = {district.id for district in districts}
    return first_free(lambda n: numbered(wanted, n, _LONGEST_ID, "_"), taken.__contains__)


def _allowed_place(point: Point) -> Place:
    (x, y), (left, top, right, bottom) = point, PLACE_AREA
    return round(min(max(x, left), right)), round(min(max(y, top), bottom))


def _emptiest_place(taken: list[Place]) -> Place:
    return max(_SPARE_PLACES, key=lambda at: min((math.dist(at, t) for t in taken), default=0))


def _middles_of_standard_districts() -> dict[str, Place]:
    districts = standard_places()["districts"]
    return {name: _centroid(places["outline"]) for name, places in districts.items()}


def _centroid(outline: list[Point]) -> Place:
    edges = list(zip(outline, outline[1:] + outline[:1], strict=True))
    areas = [x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges]
    x, y = (fmean([(a[axis] + b[axis]) / 3 for a, b in edges], areas) for axis in (0, 1))
    return round(x), round(y)
