"""The routes that are drawn are those that the rules in play allow."""

from collections import defaultdict
from itertools import combinations

import pytest

from boardgames.ui.utopia.places import BOARD, places_for
from boardgames.ui.utopia.sea_routes import route_sprites, routes
from boardgames.utopia.map import board_for, standard_map


@pytest.mark.parametrize("rules", ["quick", "full"])
@pytest.mark.parametrize("players", [2, 3])
def test_two_ports_are_joined_exactly_if_a_prince_can_sail_between_them(qapp, players, rules):
    board = board_for(standard_map(), players, rules)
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
