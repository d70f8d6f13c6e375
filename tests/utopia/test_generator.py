"""Generated maps are connected, fair and varied, and their shapes agree with their data."""

import hashlib
from collections import Counter
from itertools import product
from statistics import mean

import pytest

from boardgames.utopia.district_names import names_for, unused_name
from boardgames.utopia.generator import generate_map
from boardgames.utopia.map import board_for
from boardgames.utopia.map_files import encode_map
from boardgames.utopia.material import PLAYER_COUNTS, Island
from tests.utopia.drawn_maps import DrawnMap, steps_from

DISTRICTS = {2: range(16, 18), 3: range(18, 21), 4: range(21, 23), 5: range(23, 25)}


def check_fairness(game_map):
    island_of = {district.id: district.island for district in game_map.districts}
    bridge_ends = Counter(island_of[end] for bridge in game_map.bridges for end in bridge)
    sizes = Counter(island_of.values())
    assert min(sizes.values()) >= 4
    assert max(sizes.values()) - min(sizes.values()) <= 3
    routes = board_for(game_map, game_map.players[0], "quick").routes
    for island in Island:
        districts = [district for district in game_map.districts if district.island is island]
        assert mean(district.value for district in districts) == 3
        assert sum(district.port for district in districts) in (2, 3)
        assert bridge_ends[island] in (2, 3, 4)
        remoteness = {d.id: sum(steps_from(d.id, routes.get).values()) for d in districts}
        for cheap, dear in product(districts, repeat=2):
            assert cheap.value >= dear.value or remoteness[cheap.id] <= remoteness[dear.id]


@pytest.mark.parametrize("first_seed", range(0, 125, 25))
@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_500_maps_are_connected_fair_and_drawn_as_their_data_says(players, first_seed):
    structures = set()
    for seed in range(first_seed, first_seed + 25):
        game_map = generate_map(players, seed)
        ids = {district.id for district in game_map.districts}
        assert len(ids) in DISTRICTS[players]
        assert game_map.open_islands(players) == tuple(Island)
        assert steps_from(min(ids), game_map.neighbours).keys() == ids
        check_fairness(game_map)
        DrawnMap(game_map).check()
        links = ((d.island, d.port, len(game_map.neighbours(d.id))) for d in game_map.districts)
        structures.add(tuple(sorted(links)))
    assert len(structures) == 25


def test_a_seed_gives_the_same_map_on_every_machine():
    files = b"".join(encode_map(generate_map(players, 2024)) for players in PLAYER_COUNTS)
    assert hashlib.sha256(files).hexdigest()[:16] == "e62f1f81aee7c1df"


def test_every_name_belongs_to_one_island_and_is_short_in_both_languages():
    for names in zip(*(name for island in Island for name in names_for(island)), strict=True):
        assert len(set(names)) == len(names) == 120
        assert max(map(len, names)) <= 10


def test_a_new_district_gets_a_number_once_all_names_are_taken():
    taken = []
    for _district in range(36):
        taken.append(unused_name(Island.FIRE, taken).german)
    assert len(set(taken)) == 36
    assert (taken[0], taken[-1]) == ("Kratereck", "Kratereck 7")
