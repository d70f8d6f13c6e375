"""Shipped, traced and odd maps are drawn as their data says, or get a problem in plain words."""

import json
from itertools import combinations
from math import dist
from random import Random

import pytest

from boardgames.core.package import RESOURCES
from boardgames.utopia.geometry.layout import geometry_of, problems
from boardgames.utopia.map import Map, MapDraft, shipped_map, shipped_map_ids, standard_map
from boardgames.utopia.material import Island
from boardgames.utopia.playability import all_problems
from boardgames.utopia.set_up_text import map_description
from tests.utopia.drawn_maps import DrawnMap

PLACES = json.loads((RESOURCES / "utopia" / "four_isles.places.json").read_bytes())["districts"]


def centroid(outline):
    sides = list(zip(outline, outline[1:] + outline[:1], strict=True))
    weights = [x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides]
    return [
        sum((a[n] + b[n]) * w for (a, b), w in zip(sides, weights, strict=True)) / 3 / sum(weights)
        for n in (0, 1)
    ]


def draft(*districts, streets="", bridges=""):
    """Make a draft of districts such as "a fire 300 400 port", and links such as "ab bc"."""
    fields = [
        {"id": name, "name": name.upper(), "island": island, "value": 2, "place": (x, y)}
        | {"port": bool(port)}
        for name, island, x, y, *port in map(str.split, districts)
    ]
    links = {"streets": streets, "bridges": bridges}
    links = {kind: list(map(tuple, text.split())) for kind, text in links.items()}
    return MapDraft(id="test", districts=fields, sea_neighbours=(), **links)


@pytest.mark.parametrize("map_id", shipped_map_ids()[1:])
def test_a_shipped_map_is_drawn_as_its_data_says_and_is_named_in_both_languages(map_id):
    game_map = shipped_map(map_id)
    DrawnMap(game_map).check()
    assert map_description(game_map)
    assert all("de" in dict(named.translations) for named in (game_map, *game_map.districts))


@pytest.mark.parametrize("seed", range(8))
def test_a_tracing_of_the_standard_board_is_playable_with_the_same_links(seed):
    data, rng, slip = standard_map().dump(), Random(seed), 25 if seed else 0
    for district in data["districts"]:
        middle = centroid(PLACES[district["id"]]["outline"])
        district["place"] = [round(n) + rng.randint(-slip, slip) for n in middle]
    traced = Map.model_validate(data | {"id": "traced"})
    assert all_problems(traced) == []
    drawn = DrawnMap(traced)
    drawn.check()
    assert [drawn.geometry.islands[island].ship for island in Island] == [
        (134, 176),
        (132, 898),
        (1320, 164),
        (1316, 902),
    ]
    closed = [set(b.between) for b in drawn.geometry.sector_borders if not b.is_open]
    assert (len(drawn.geometry.sector_borders), closed) == (4, [{"fire", "wind"}])


ROW = "a fire 300 480", "b fire 520 480", "c fire 740 480"
RING = "a fire 650 280", "b fire 850 480", "c fire 650 680", "d fire 450 480"
ODD = {
    "one district": draft("a fire 600 500 port"),
    "neighbours without a street": draft(*ROW, streets="ab"),
    "a street round another district": draft(*ROW, streets="ab bc ac"),
    "both diagonals of a square": draft(*RING, streets="ab bc cd da ac bd"),
    "a long street": draft("a fire 300 300", "b fire 1050 700", streets="ab"),
    "a long bridge": draft("a fire 300 300", "b wind 1050 700", bridges="ab"),
    "a link listed twice": draft(*ROW, streets="ab ba bc"),
    "a port up a channel": draft(
        "a wind 650 230",
        "c wind 650 730",
        "b earth 920 480",
        "d water 380 480",
        "e fire 650 480 port",
        bridges="ab bc cd da ea",
    ),
}


@pytest.mark.parametrize("odd", ODD.values(), ids=ODD)
def test_an_odd_map_is_drawn_rather_than_refused(odd):
    DrawnMap(odd).check()


HEXAGON = [
    f"{name} fire {650 + x} {480 + y}"
    for name, (x, y) in zip(
        "abcdef",
        ((200, 0), (100, 180), (-100, 180), (-200, 0), (-100, -180), (100, -180)),
        strict=True,
    )
]
WHEEL = "ab bc cd de ef fa ag bg cg dg eg fg"
IMPOSSIBLE = {
    "under the track": (draft("a fire 20 500"), "A lies too near the edge of the board", "a"),
    "under a ship": (draft("a fire 140 150"), "A lies too near the edge of the board", "a"),
    "too close": (draft("a fire 600 500", "b fire 640 500"), "A and B lie too close", "ab"),
    "an inland port": (
        draft(*HEXAGON, "g fire 650 480 port", streets=WHEEL),
        "G is a port, but has no free coast",
        "g",
    ),
    "a street across other land": (
        draft(*HEXAGON, "g fire 650 480", "h fire 1080 480", streets=WHEEL + " ah gh"),
        "in the way of the street between G and H",
        "gh",
    ),
    "a bridge across other land": (
        draft(*HEXAGON, "g fire 650 480", "h wind 1080 480", streets=WHEEL, bridges="gh"),
        "in the way of the bridge between G and H",
        "gh",
    ),
    "no room": (
        draft(
            "a fire 600 500", "b wind 700 500", "c wind 500 500", "d wind 600 400", "e wind 600 600"
        ),
        "A has too little room for its pieces",
        "a",
    ),
}


@pytest.mark.parametrize(("wrong", "text", "districts"), IMPOSSIBLE.values(), ids=IMPOSSIBLE)
def test_what_cannot_be_drawn_is_named_with_its_districts(wrong, text, districts):
    assert [p.districts for p in all_problems(wrong) if text in p.text] == [tuple(districts)]


def test_the_standard_map_and_an_empty_draft_have_nothing_to_draw():
    assert problems(standard_map()) == problems(draft()) == []
    assert geometry_of(draft()).districts == {}


def test_any_draft_is_drawn_as_its_data_says_or_has_a_problem():
    drawn = 0
    for rng in map(Random, range(40)):
        gap, places = rng.choice((30, 150, 190, 190)), []
        for _try in range(rng.choice((6, 15, 26))):
            place = rng.randint(220, 1150), rng.randint(150, 800)
            if all(dist(place, other) > gap for other in places):
                places.append(place)
        on = {chr(97 + n): list(Island)[x // 650 + y // 480 * 2] for n, (x, y) in enumerate(places)}
        at = dict(zip(on, places, strict=True))
        near = [a + b for a, b in combinations(on, 2) if dist(at[a], at[b]) < rng.randint(150, 330)]
        anything = draft(
            *(f"{d} {on[d]} {at[d][0]} {at[d][1]} {'port' * (rng.random() < 0.2)}" for d in on),
            streets=" ".join(link for link in near if on[link[0]] is on[link[1]]),
            bridges=" ".join(link for link in near if on[link[0]] is not on[link[1]]),
        )
        if found := problems(anything):
            assert all(problem.districts and set(problem.districts) <= set(on) for problem in found)
        else:
            DrawnMap(anything).check()
            drawn += 1
    assert 10 <= drawn <= 35
