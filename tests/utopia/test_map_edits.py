"""The changes that the map editor makes to a draft."""

import re
from pathlib import Path
from random import Random

import pytest

from boardgames.utopia import map_edits as edits
from boardgames.utopia.geometry.shapes import PLACE_AREA
from boardgames.utopia.map import MapDraft, problems, shipped_map, shipped_map_ids, standard_map
from boardgames.utopia.map_choice import is_own
from boardgames.utopia.map_files import encode_map, read_draft, read_map
from boardgames.utopia.material import Island
from boardgames.utopia.playability import all_problems
from boardgames.utopia.set_up_text import map_size

MANUAL = Path(__file__).parents[2] / "docs" / "maps.md"
NAMES = "Reeds", "  Old   Town ", "Cafe\u0301", "東京", "random", "x" * 39 + " y", '"//#', "7"


def pairs(links):
    return set(map(frozenset, links))


@pytest.fixture
def copy():
    return edits.copy_of(standard_map(), "Mine")


@pytest.mark.parametrize("map_id", shipped_map_ids())
def test_a_copy_of_a_shipped_map_plays_like_it_and_counts_as_the_players_own(map_id, each_language):
    def facts(draft):
        return [(d.id, d.title, d.island, d.value, d.port) for d in draft.districts]

    original = shipped_map(map_id)
    copy = edits.copy_of(original, map_id)
    assert all_problems(copy) == []
    assert facts(copy) == facts(original)
    assert (copy.streets, copy.bridges) == (original.streets, original.bridges)
    assert is_own(copy)


def test_new_districts_get_free_names_mixed_values_and_a_place_on_the_land():
    draft = edits.with_new_district(edits.empty_map("Mine"), Island.FIRE, (-50, 5000))
    first = draft.districts[0]
    assert first.place == (PLACE_AREA[0], PLACE_AREA[3])
    draft = edits.with_district_renamed(draft, first.id, first.name.upper())
    for n in range(35):
        draft = edits.with_new_district(draft, Island.FIRE, (200 + 20 * n, 400))
    assert len({d.id for d in draft.districts}) == 36
    assert len({d.name.lower() for d in draft.districts}) == 36
    assert sorted(d.value for d in draft.districts[:3]) == [2, 3, 4]


def test_a_link_is_a_street_or_a_bridge_as_the_islands_say(copy):
    linked = edits.with_link_toggled(copy, "kilns", "lagoon")
    assert pairs(linked.bridges) - pairs(copy.bridges) == pairs([("kilns", "lagoon")])
    assert edits.with_link_toggled(linked, "lagoon", "kilns") == copy
    moved = edits.with_district_changed(linked, "lagoon", island=Island.FIRE)
    assert ("kilns", "lagoon") in moved.streets
    assert frozenset(("lagoon", "reeds")) in pairs(moved.bridges)


def test_linking_all_neighbours_finds_nearly_all_streets_of_the_standard_map(copy):
    linked = edits.with_neighbours_linked(edits.changed(copy, streets=()))
    assert len(pairs(linked.streets) ^ pairs(copy.streets)) <= 2
    assert linked.bridges == copy.bridges


def test_what_only_a_typed_file_can_have_wrong_is_mended():
    districts = [{"id": "a", "name": name, "island": "fire", "value": 2} for name in "AB"]
    districts.append({"id": "c", "name": "C", "island": "wind", "value": 2, "place": (600, 400)})
    streets = ("a", "c"), ("c", "a"), ("a", "a"), ("a", "nowhere")
    typed = MapDraft(id="m", districts=districts, streets=streets, bridges=(), sea_neighbours=())
    mended = edits.editable(typed)
    assert [d.id for d in mended.districts] == ["a", "a_2", "c"]
    assert len({d.place for d in mended.districts} - {None}) == 3
    assert (mended.streets, mended.bridges) == ((), (("a", "c"),))


def random_edit(draft, chance):
    point, islands = (chance.uniform(-99, 1600), chance.uniform(-99, 1100)), list(Island)
    if len(draft.districts) < 2 or chance.random() < 0.2:
        return edits.with_new_district(draft, chance.choice(islands), point)
    a, b = (district.id for district in chance.sample(draft.districts, 2))
    return chance.choice(
        [
            lambda: edits.with_district_moved(draft, a, point),
            lambda: edits.with_district_renamed(draft, a, chance.choice(NAMES)),
            lambda: edits.with_district_changed(draft, a, island=chance.choice(islands), port=True),
            lambda: edits.without_district(draft, a),
            lambda: edits.with_link_toggled(draft, a, b),
            lambda: edits.with_neighbours_linked(draft),
            lambda: edits.with_name(draft, chance.choice(NAMES)),
            lambda: edits.with_sea_neighbours(
                draft, *chance.sample(islands, 2), joined=chance.random() < 0.7
            ),
        ]
    )()


def test_whatever_is_edited_can_be_checked_and_reads_back_from_its_file(tmp_path):
    chance, draft, file = Random(1), edits.empty_map("Mine"), tmp_path / "mine.map.json"
    for step in range(300):
        draft = random_edit(draft, chance)
        file.write_bytes(encode_map(draft))
        assert read_draft(file).draft == draft == edits.editable(draft)
        ids = {district.id for district in draft.districts}
        found = problems(draft) if step % 15 else all_problems(draft)
        assert all(ids.issuperset(problem.districts) for problem in found)


def test_the_manual_shows_a_playable_file_and_the_shipped_maps_as_they_are(tmp_path):
    manual = MANUAL.read_text(encoding="utf-8")
    (file := tmp_path / "rocks.map.json").write_text(re.search(r"(?s)```text(.*?)```", manual)[1])
    assert read_map(file)[0].title == "Four Rocks"
    for game_map in map(shipped_map, shipped_map_ids()):
        figures = " | ".join(re.findall(r"\d+", map_size(game_map)))
        row = rf"\| {game_map.title} \| `{game_map.id}` \|[^|]*\| {re.escape(figures)} \|"
        assert re.search(row, manual)
