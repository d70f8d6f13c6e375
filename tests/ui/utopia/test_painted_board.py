"""A painted board shows its map's data and nothing else, and the table follows it."""

import re
from functools import cache
from math import dist
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QColor, QImage

from boardgames.core.match import Match
from boardgames.core.seats import seat_players
from boardgames.games import new_game
from boardgames.storage.pictures import keep_picture
from boardgames.ui.render.geometry import between, contains, polygon
from boardgames.ui.render.own_pictures import picture_of
from boardgames.ui.render.picture import Text
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.board_art import STANDARD_BOARD, PaintedBoard, board_art
from boardgames.ui.utopia.map_preview import MapPreview
from boardgames.ui.utopia.painting.board import painted_board
from boardgames.ui.utopia.places import BOARD, overhang, places_for, track_space
from boardgames.ui.utopia.presenter import UtopiaPresenter
from boardgames.utopia.geometry.layout import geometry_of
from boardgames.utopia.map import RANDOM, Map, MapDraft, Photo, standard_map
from boardgames.utopia.map_choice import chosen_map, map_choices
from tests.test_assets import banned_features

pytestmark = pytest.mark.usefixtures("qapp")

FULL_SIZE, SMALL = QSize(1454, 982), QSize(218, 147)
PAINTED = [choice for choice in map_choices() if choice != standard_map().id]


@cache
def painted(choice):
    game_map = chosen_map(choice, 5, 0)
    return game_map, geometry_of(game_map), painted_board(game_map, geometry_of(game_map))


def changed(game_map, **fields):
    return Map.model_validate(game_map.dump() | fields)


def table(players=3, **options):
    state = new_game("utopia", players, 0, **options)
    sprites = UtopiaPresenter(seat_players(["human"] * players)).lay_out(state.view(0), 0)
    return {sprite.key: sprite for sprite in sprites}


@pytest.mark.parametrize("choice", PAINTED)
def test_the_picture_has_the_parts_that_the_data_lists_and_no_others(choice):
    game_map, _geometry, svg = painted(choice)
    expected = {
        "district": [district.id for district in game_map.districts],
        "port": [district.id for district in game_map.districts if district.port],
        "street": ["-".join(sorted(street)) for street in game_map.streets],
        "bridge": ["-".join(sorted(bridge)) for bridge in game_map.bridges],
    }
    for kind, names in expected.items():
        assert sorted(re.findall(rf'id="{kind}-([^"]+)"', svg)) == sorted(names)
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)) <= set(re.findall(r'id="(.*?)"', svg))
    assert not banned_features(svg)


@pytest.mark.parametrize("choice", PAINTED)
def test_every_district_has_scenery_on_its_own_ground_and_clear_of_its_label(choice):
    _game_map, geometry, svg = painted(choice)
    groups = {element.get("id"): element for element in ElementTree.fromstring(svg).iter()}
    for name, shape in geometry.districts.items():
        placings = [part.get("transform", "") for part in groups[f"scenery-{name}"]]
        feet = [tuple(map(float, re.findall(r"[\d.]+", at)[:2])) for at in placings if at]
        assert len(feet) >= 4
        assert all(contains(polygon(shape.outline), foot) for foot in feet)
        left, middle = shape.label
        assert not [(x, y) for x, y in feet if -14 < x - left < 60 and abs(y - middle) < 14]


def test_streets_and_bridges_are_pale_paving_in_the_finished_picture():
    game_map, geometry, _svg = painted(RANDOM)
    image = board_art(game_map).render(FULL_SIZE)

    def has_paving(point, reach):
        around = range(-reach, reach + 1, 2)
        pixels = (QPoint(round(point[0]) + x, round(point[1]) + y) for x in around for y in around)
        return any(image.pixelColor(pixel).lightness() > 205 for pixel in pixels)

    assert all(has_paving(line[len(line) // 2], 2) for _between, line in geometry.streets)
    assert all(has_paving(between(*ends, 0.5), 10) for _between, ends in geometry.bridges)


def test_a_map_is_always_painted_alike_and_its_names_are_never_painted():
    game_map, geometry, svg = painted(RANDOM)
    assert painted_board(game_map, geometry) == svg
    districts = [d | {"name": f"<b>&{d['id']}"} for d in game_map.dump()["districts"]]
    assert "<b>" not in painted_board(changed(game_map, districts=districts), geometry)


def test_the_standard_map_keeps_its_picture_and_its_mist():
    assert table()[keys.Spot.BOARD].large_art == STANDARD_BOARD
    assert ("mist" in table(2), "mist" in table(3)) == (True, False)


@pytest.mark.parametrize(
    ("players", "stays_open", "is_closed"), [(2, False, True), (2, True, False), (3, False, False)]
)
def test_only_a_closed_island_lies_in_mist(players, stays_open, is_closed):
    game_map = changed(painted("great_realm")[0], water_stays_open=stays_open)
    sprites = table(players, map=game_map)
    art = sprites[keys.Spot.BOARD].large_art
    assert (keys.CLOSED in sprites, "mist" in sprites) == (is_closed, False)
    assert art.closed == ("water",) * is_closed
    if is_closed:
        assert 'id="mist-water"' in painted_board(game_map, geometry_of(game_map), art.closed)


def test_a_photo_takes_the_place_of_the_islands_until_it_is_gone():
    photo = QImage(290, 195, QImage.Format.Format_RGB888)
    photo.fill(QColor("#c020c0"))
    keep_picture(picture := picture_of(photo))
    game_map = painted(RANDOM)[0]

    def board(picture_id, played_on):
        on_photo = changed(game_map, photo=Photo(picture=picture_id, played_on=played_on))
        return board_art(on_photo).render(SMALL)

    image, plain = board(picture.id, True), board_art(game_map).render(SMALL)
    assert dist(image.pixelColor(100, 73).getRgb(), (0xC0, 0x20, 0xC0, 255)) < 12
    assert image.pixelColor(0, 146).alpha() < 128
    assert board(picture.id, False) == plain == board("own-" + "0" * 24, True)


@pytest.mark.parametrize(
    ("end", "numbers"),
    [(50, {}), (30, {50: "50", 30: "30"}), (100, {50: "50", 20: "100"}), (130, {50: "130"})],
)
def test_the_red_space_of_the_track_follows_the_house_rule(end, numbers):
    spaces = {k.number: s for k, s in table(end_score=end).items() if type(k) is keys.TrackSpace}
    texts = {n: [x.text for x in s.picture.layers if type(x) is Text] for n, s in spaces.items()}
    assert texts == {space: [number] for space, number in numbers.items()}
    red = [n for n, sprite in spaces.items() if sprite.picture.layers[0].ink.fill == "#9c2b24"]
    assert red == [end % 80] * (end != 50)


def test_each_space_of_the_track_lies_under_its_markers_and_under_no_others():
    track = places_for(standard_map()).track
    for number, at in enumerate(track):
        assert BOARD.contains(track_space(number))
        assert [point for point in track if track_space(number).contains(*point)] == [at]


def test_a_saved_map_that_cannot_be_drawn_properly_is_still_laid_out():
    game_map = painted("narrows")[0]
    districts = game_map.dump()["districts"]
    heap = [d | {"place": (0, 0) if d["island"] == "fire" else d["place"]} for d in districts]
    flawed = changed(game_map, districts=heap)
    assert geometry_of(flawed).flaws
    state = new_game("utopia", 3, 0, "full", map=game_map)
    state.table.board = type(state.table.board)(flawed, 3, "full", state.table.board.house_rules)
    match = Match(state, seat_players(["human"] * 3))
    for _move in range(30):
        match.play(match.state.legal_moves()[0])
    shown = {sprite.key for sprite in UtopiaPresenter(match.seats).lay_out(match.state.view(0), 0)}
    assert {keys.District(district["id"]) for district in districts} <= shown
    assert not board_art(flawed).render(SMALL).isNull()


@pytest.mark.parametrize("count", [0, 1, 2])
def test_a_draft_with_hardly_any_districts_can_be_painted(count):
    data = painted(RANDOM)[0].dump()
    draft = MapDraft.model_validate(data | {"districts": data["districts"][:count]})
    assert PaintedBoard(draft).render(SMALL).pixelColor(100, 73).alpha() == 255


def test_a_preview_skips_maps_that_a_later_one_has_replaced(qtbot, renderer, monkeypatch):
    asked, render = [], PaintedBoard.render
    monkeypatch.setattr(PaintedBoard, "render", lambda a, size: asked.append(a) or render(a, size))
    qtbot.addWidget(preview := MapPreview(renderer))
    preview.resize(SMALL)
    preview.show()
    maps = [painted(choice)[0] for choice in PAINTED]
    for game_map in maps:
        preview.show_map(game_map)
    assert not preview.is_painted
    renderer.finish()
    assert preview.is_painted
    assert asked[-1].draft == maps[-1]
    assert len(asked) < len(maps)


def test_a_photo_gets_only_the_names_of_its_districts():
    (photo := QImage(29, 19, QImage.Format.Format_RGB888)).fill(QColor("teal"))
    keep_picture(picture := picture_of(photo))
    game_map = painted(RANDOM)[0]
    sprites = table(map=changed(game_map, photo=Photo(picture=picture.id, played_on=True)))
    assert not any(type(key) is keys.IslandName for key in sprites)
    for district in game_map.districts:
        layers = sprites[keys.District(district.id)].picture.layers
        assert [layer.text for layer in layers if type(layer) is Text] == [district.name]


@pytest.mark.parametrize("choice", PAINTED)
def test_the_slots_in_which_a_whole_prince_is_over_its_district_come_first(choice):
    for at in places_for(painted(choice)[0]).districts.values():
        beyond = [overhang(at.outline, foot) for foot in at.slots]
        assert beyond == sorted(beyond)
        assert (beyond[0], beyond[-1] <= 6) == (0, True)
        assert contains(polygon(at.outline), (at.slots[0][0], at.slots[0][1] - 30))


def test_a_sea_route_explains_its_colour():
    routes = [s for key, s in table().items() if type(key) is tuple and key[0] == "routes"]
    assert {route.tip().title for route in routes} == {"Sea route"}
