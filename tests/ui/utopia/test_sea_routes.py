"""The routes that are drawn are those that the rules in play allow."""

from collections import defaultdict
from itertools import combinations, permutations
from math import dist

import pytest

from boardgames.ui.utopia.places import BOARD, places_for
from boardgames.ui.utopia.sea_routes import route_sprites, routes
from boardgames.utopia.map import STANDARD_MAP, board_for
from boardgames.utopia.map_choice import chosen_map, map_choices


@pytest.mark.parametrize("rules", ["quick", "full"])
@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("choice", map_choices())
def test_two_ports_are_joined_exactly_if_a_prince_can_sail_between_them(
    qapp, choice, players, rules
):
    board = board_for(chosen_map(choice, players, 1), players, rules)
    port_at = {at.pier: district for district, at in places_for(board.map).districts.items()}
    coasts, crossings = defaultdict(set), defaultdict(set)
    for route in routes(board):
        start, port = route.points[0], port_at[route.points[-1]]
        if start in port_at:
            coasts[board.island_of[port]] |= {port_at[start], port}
        else:
            crossings[start].add(port)
    drawn = {pair for ports in coasts.values() for pair in combinations(sorted(ports), 2)}
    for ports in crossings.values():
        pairs = combinations(sorted(ports), 2)
        drawn |= {(a, b) for a, b in pairs if board.island_of[a] is not board.island_of[b]}
    pairs = combinations(sorted(board.districts.items()), 2)
    assert drawn == {(a, b) for (a, one), (b, other) in pairs if board.can_sail(one, other)}
    assert all(BOARD.contains(sprite.bounds) for sprite in route_sprites(board))


@pytest.mark.parametrize("choice", [name for name in map_choices() if name != STANDARD_MAP])
def test_a_ship_keeps_off_the_land_and_the_reefs_of_a_painted_map(qapp, choice):
    board = board_for(chosen_map(choice, 5, 1), 5, "full")
    places = places_for(board.map)
    for a, b in permutations(board.districts, 2):
        if board.can_sail(board.districts[a], board.districts[b]):
            voyage = places.voyage(a, b)
            assert dist(voyage[0], places.districts[a].pier) < 50
            assert dist(voyage[-1], places.districts[b].pier) < 50
            assert not any(places.district_at(point) for point in voyage[::3])
            assert not set(places.reefs) & set(voyage)
