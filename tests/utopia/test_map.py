"""The standard map is the one that the rules describe, and broken maps are refused."""

from collections import Counter
from itertools import product
from statistics import mean

import pytest

from boardgames.utopia.map import Map, board_for, standard_map
from tests.utopia.drawn_maps import steps_from

MAP = standard_map()
ISLAND_OF = {district.id: district.island for district in MAP.districts}


def pairs(*texts):
    return {frozenset(text.split("-")) for text in texts}


def test_four_islands_have_24_districts():
    assert Counter(ISLAND_OF.values()) == {"water": 5, "earth": 6, "fire": 8, "wind": 5}
    assert len({district.name for district in MAP.districts}) == 24


def test_eight_districts_each_are_worth_2_3_and_4():
    assert Counter(district.value for district in MAP.districts) == {2: 8, 3: 8, 4: 8}


def test_districts_that_are_harder_to_reach_are_worth_more():
    routes = board_for(MAP, 4, "quick").routes
    remoteness = {d.id: mean(steps_from(d.id, routes.get).values()) for d in MAP.districts}
    for cheap, dear in product(MAP.districts, repeat=2):
        assert cheap.value >= dear.value or remoteness[cheap.id] <= remoteness[dear.id]


def test_five_or_six_bridges_join_the_islands_in_a_ring():
    joined = {frozenset(map(ISLAND_OF.get, bridge)) for bridge in MAP.bridges}
    assert len(MAP.bridges) in (5, 6)
    assert joined >= pairs("water-fire", "water-earth", "earth-wind", "fire-wind")


def test_the_sea_sectors_form_a_chain():
    chain = pairs("fire-water", "water-earth", "earth-wind")
    assert set(map(frozenset, MAP.sea_neighbours)) == chain


def test_each_island_has_two_or_three_ports():
    ports = Counter(district.island for district in MAP.districts if district.port)
    assert len(ports) == 4
    assert set(ports.values()) <= {2, 3}


@pytest.mark.parametrize(("players", "open_districts"), [(2, 19), (3, 24)])
@pytest.mark.parametrize("rules", ["quick", "full"])
def test_every_open_district_can_be_reached_from_every_other(players, open_districts, rules):
    routes = board_for(MAP, players, rules).routes
    assert {len(steps_from(origin, routes.get)) for origin in routes} == {open_districts}
    assert all(a in routes[b] for a in routes for b in routes[a])


DATA = MAP.dump()
REEDS, *OTHERS = DATA["districts"]
BROKEN = {
    "a district twice": ({"districts": [REEDS, REEDS, *OTHERS]}, "reeds is listed twice"),
    "a missing island": ({"districts": DATA["districts"][5:]}, "The Water island needs a district"),
    "a fifth island": ({"districts": [REEDS | {"island": "ice"}, *OTHERS]}, "island"),
    "a worthless district": ({"districts": [REEDS | {"value": 0}, *OTHERS]}, "value"),
    "an id with a space": ({"districts": [REEDS | {"id": "tall reeds"}, *OTHERS]}, "pattern"),
    "a street to nowhere": ({"streets": [["reeds", "atlantis"]]}, "atlantis, which is not a"),
    "a street to itself": ({"streets": [["reeds", "reeds"]]}, "Reeds is joined to itself"),
    "a street over the channel": ({"streets": [["reeds", "amber"]]}, "only a bridge"),
    "a bridge on one island": ({"bridges": [["reeds", "lagoon"]]}, "only a street"),
    "no bridges or sea routes": ({"bridges": [], "sea_neighbours": []}, "No street, bridge or sea"),
    "Fire cut off when Water is closed": (
        {"bridges": [["amber", "willows"], ["olives", "pearls"], ["mills", "vines"]]},
        "closed, and then nothing leads to Embers, Forge, Kilns, Saffron and 4 more districts",
    ),
    "no picture": ({"id": "atlantis"}, "no place on the board"),
    "a district that is not in the picture": (
        {
            "districts": [REEDS, *OTHERS, REEDS | {"id": "dunes", "name": "Dunes"}],
            "streets": [*DATA["streets"], ["reeds", "dunes"]],
        },
        "no place on the board: Dunes",
    ),
    "a misspelt field": ({"brigdes": []}, "brigdes"),
}


@pytest.mark.parametrize(("changes", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_broken_map_is_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        Map.model_validate(DATA | changes)
