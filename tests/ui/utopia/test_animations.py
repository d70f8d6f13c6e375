"""Princes keep to streets, bridges and the sea, and markers to the track."""

from itertools import product
from math import dist

from boardgames.core.seats import Colour
from boardgames.ui.table.animation_plan import along
from boardgames.ui.table.sprite import TravelStyle
from boardgames.ui.utopia.animations import marker_walk, prince_flight
from boardgames.ui.utopia.keys import Princes
from boardgames.ui.utopia.places import places_for
from boardgames.utopia.map import standard_map
from boardgames.utopia.material import People

MAP = standard_map()
PLACES = places_for(MAP)


def moving(*districts):
    return prince_flight(MAP, Colour.RED, *(Princes(0, People.GREEK, d) for d in districts))


def test_a_prince_hops_straight_over_a_street():
    assert {(moving(*street).style, moving(*street).via) for street in MAP.streets} == {
        (TravelStyle.HOP, ())
    }


def test_a_prince_touches_down_on_the_bridge_between_two_islands():
    for a, b in MAP.bridges:
        [bridge] = moving(a, b).via
        assert moving(b, a).via == (bridge,)
        for district in (a, b):
            assert min(dist(bridge, point) for point in PLACES.districts[district].outline) < 50


def test_a_prince_sails_from_pier_to_pier_and_never_over_land():
    ports = [district.id for district in MAP.districts if district.port]
    for a, b in product(ports, ports):
        if a != b and b not in MAP.neighbours(a):
            voyage = moving(a, b).via
            assert dist(voyage[0], PLACES.districts[a].pier) < 70
            assert dist(voyage[-1], PLACES.districts[b].pier) < 70
    assert not any(PLACES.district_at(along(PLACES.sea_lane, n / 200)) for n in range(201))


def test_a_marker_steps_on_every_space_and_goes_round_again():
    track = PLACES.track
    assert marker_walk(MAP, 0, len(track) + 1, 3).spaces == (track[-1], track[0], track[1])
