"""Nothing on the table hides what a player has to read."""

from itertools import combinations_with_replacement

import pytest
from PySide6.QtGui import QTransform

from boardgames.core.seats import Colour, seat_players
from boardgames.ui.render.picture import Art, Group, Text
from boardgames.ui.table.sprite import TABLE, Depth, Sprite
from boardgames.ui.utopia import art, keys
from boardgames.ui.utopia.keys import Spot
from boardgames.ui.utopia.places import BOARD, places_for
from boardgames.ui.utopia.presenter import UtopiaPresenter
from boardgames.utopia.map import standard_map
from boardgames.utopia.material import Island, People
from tests.ui.legibility import touched
from tests.ui.positions import welcoming
from tests.utopia.positions import ALL_FIVE, position
from tools.gallery.positions import positions

pytestmark = pytest.mark.usefixtures("qapp")

PEOPLES = ALL_FIVE.split()


def lay_out(state, kind=object):
    presenter = UtopiaPresenter(seat_players(["human"] * state.players))
    sprites = presenter.lay_out(state.view(state.to_move), state.to_move)
    return [sprite for sprite in sprites if isinstance(sprite.key, kind)]


def texts_with_middles(layer, outer):
    """Yield each text, with its middle on the table."""
    if isinstance(layer, Text):
        yield layer.text, outer.map(layer.bounds().center()).toTuple()
    elif isinstance(layer, Group):
        placing = QTransform(outer).translate(layer.x, layer.y).rotate(layer.rotation)
        for part in layer.layers:
            yield from texts_with_middles(part, QTransform(placing).scale(layer.scale, layer.scale))


def covered(sprites, by):
    return [
        (sprite.key, text, other.key)
        for sprite in sprites
        for text, middle in texts_with_middles(
            sprite.picture.group, QTransform.fromTranslate(*sprite.at)
        )
        for other in by
        if other.z > sprite.z and other.covers(middle)
    ]


def art_of(picture):
    return {layer.name for layer in picture.layers if isinstance(layer, Art)}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("kind", ["district", "board"])
def test_a_crowd_hides_no_label_of_a_district(players, kind):
    state = positions()[f"utopia-{players}-{kind}"].match().state
    assert covered(lay_out(state, keys.District), by=lay_out(state, keys.Princes)) == []


@pytest.mark.parametrize("size", [5, 7, 10])
def test_a_hand_shows_every_name_and_count_and_keeps_off_the_edge(size):
    for held in list(combinations_with_replacement(PEOPLES, size))[:: size * 4 - 15]:
        cards = lay_out(position(hands={0: " ".join(held)}), keys.Cards)
        assert covered(cards, by=cards) == []
        for card in cards:
            assert TABLE.adjusted(0, 0, -14, -14).contains(card.picture.bounds.translated(*card.at))


@pytest.mark.parametrize("island", Island)
def test_a_full_ship_shows_the_count_of_each_guest(island):
    waiting = " ".join(f"{people}@{island}" for people in PEOPLES * 2)
    guests = lay_out(welcoming(players=5, waiting=waiting), keys.Waiting)
    assert len(guests) == 5
    assert covered(guests, by=guests) == []


@pytest.mark.parametrize("score", [0, 1, 23, 24, 25, 39, 40, 41, 63, 64, 65, 79])
def test_markers_on_one_space_all_show_their_mark(score):
    markers = lay_out(position(players=5, scores=[score] * 5), keys.Marker)
    for marker in markers:
        assert BOARD.contains(marker.bounds)
        assert [other.key for other in markers if other.covers(marker.at)] == [marker.key]


@pytest.mark.parametrize(("island", "district"), [("water", "reeds"), ("wind", "kites")])
def test_the_wonder_lifted_from_the_tray_is_the_one_that_can_be_built(island, district):
    state = position(princes={0: {district: ALL_FIVE}}, wonders={"fire": 1})
    table = {sprite.key: sprite for sprite in lay_out(state)}
    tray, wonder = table[Spot.WONDERS], f"utopia/wonder-{island}"
    assert art_of(tray.carried) == {wonder}
    assert art_of(tray.remainder) == art_of(tray.picture) - {wonder}
    assert "utopia/wonder-fire" in art_of(table[keys.Site(Island.FIRE)].picture)
    assert "utopia/wonder-fire" not in art_of(tray.picture)


def test_an_empty_place_in_the_court_still_shows_its_people():
    state = position(princes={0: {"reeds": " ".join(["maya"] * 8)}})
    table = {sprite.key: sprite for sprite in lay_out(state)}
    assert art_of(table[keys.InCourt(PEOPLES[0])].picture) == {"utopia/head-maya"}


@pytest.mark.usefixtures("each_language")
def test_no_building_touches_a_districts_name():
    game_map = standard_map()
    places = places_for(game_map)
    buildings = [
        *(
            (district, art.monument_on_base(Colour.RED, people), at.monument)
            for district, at in places.districts.items()
            for people in People
        ),
        *(
            (island, art.wonder_on_base(Colour.RED, island), (x, y + 6))
            for island, at in places.islands.items()
            for x, y in [at.wonder_site]
        ),
    ]
    covers = [Sprite(key, figure, foot, Depth.PIECES) for key, figure, foot in buildings]
    labels = lay_out(position(players=3), keys.District)
    assert len(labels) == len(game_map.districts)
    assert not touched(labels, covers)
