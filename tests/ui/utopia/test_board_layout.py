"""Crowded districts and full boards stay legible, and their princes can be picked up."""

from dataclasses import replace
from itertools import product
from math import dist

import pytest
from PySide6.QtCore import QPoint

from boardgames.core.seats import seat_players
from boardgames.ui.render.geometry import polygon
from boardgames.ui.table.scene import CARRIED, SceneLayer
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.places import places_for
from boardgames.ui.utopia.presenter import UtopiaPresenter
from boardgames.utopia.map import standard_map
from tests.ui.legibility import hidden
from tests.ui.positions import GREEK, KILNS, PRINCE, STEP_TO_KILNS, prince_to_move
from tests.utopia.positions import ALL_FIVE, position
from tools.gallery.positions import positions

every_size = pytest.mark.parametrize("size", [14, 24])


def crowd(size, district="amber"):
    """Return a position with so many different princes in a district. Seat 0 has five."""
    courts = {}
    for seat, people in list(product(range(5), ALL_FIVE.split()))[:size]:
        courts.setdefault(seat, {district: ""})[district] += f" {people}"
    return position(
        players=5, hands={0: ALL_FIVE}, princes=courts, monuments={district: (1, "maya")}
    )


@every_size
def test_own_princes_stay_large_and_can_be_hit(player, size):
    player.sit_down(crowd(size))
    own = [key for key in player.sprites() if isinstance(key, keys.Princes) and key.seat == 0]
    assert len(own) == 5
    for key in own:
        assert player.sprites()[key].bounds.width() * player.view.scene.camera.scale >= 24
        assert player.view.drag_and_drop.source_at(player.pixel_on(key).toPointF()).key == key


@every_size
def test_all_over_the_map_own_princes_stand_at_home_and_the_fan_on_the_table(qapp, size):
    presenter, places = UtopiaPresenter(seat_players(["human"] * 5)), places_for(standard_map())
    for district in ("amber", "kilns", "cinders", "chalk"):
        sprites = presenter.lay_out(crowd(size, district).view(0), 0)
        princes = [sprite for sprite in sprites if isinstance(sprite.key, keys.Princes)]
        assert len(princes) == size
        assert {places.district_at(s.at) for s in princes if s.key.seat == 0} == {district}
        assert all(TABLE.contains(sprite.bounds) for sprite in princes[0].fan())


@every_size
def test_the_fan_opens_on_hover_and_closes_when_the_pointer_leaves(player, size):
    player.sit_down(crowd(size))
    player.rest_on(PRINCE, until=SceneLayer.FAN)
    assert sum(s.stands_for is not None for s in player.sprites(SceneLayer.FAN).values()) == size
    player.hover(player.pixel_on(("fan", keys.Princes(1, GREEK, "amber"))))
    assert player.sprites(SceneLayer.FAN)
    player.hover(QPoint(1200, 700))
    assert not player.sprites(SceneLayer.FAN)


@every_size
def test_a_prince_can_be_dragged_from_the_fan(player, size):
    player.sit_down(crowd(size))
    player.rest_on(PRINCE, until=SceneLayer.FAN)
    player.drag_to(("fan", PRINCE), player.point_in(player.gesture(PRINCE, KILNS)))
    assert player.played == [STEP_TO_KILNS]
    assert not player.sprites(SceneLayer.FAN)
    assert player.leftovers() == []


@every_size
def test_a_slip_of_the_mouse_in_the_fan_moves_nobody(player, size):
    player.sit_down(crowd(size))
    player.rest_on(PRINCE, until=SceneLayer.FAN)
    player.lift(("fan", PRINCE))
    player.let_go()
    assert player.played == []


def is_land(places, point):
    sites = (island.wonder_site for island in places.islands.values())
    return places.district_at(point) or any(dist(point, site) < 56 for site in sites)


@pytest.mark.parametrize("kind", ["district", "board"])
@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.usefixtures("qapp", "each_language")
def test_no_prince_is_tiny_or_abroad_and_no_name_or_number_is_hidden(players, kind):
    match = positions()[f"utopia-{players}-{kind}"].match()
    host, places = match.state.to_move, places_for(match.state.table.board.map)
    sprites = UtopiaPresenter(match.seats).lay_out(match.state.view(host), host)
    princes = [sprite for sprite in sprites if isinstance(sprite.key, keys.Princes)]
    assert min(sprite.bounds.height() for sprite in princes) * 2 / 3 >= 30
    assert all(places.district_at(sprite.at) == sprite.key.district for sprite in princes)
    assert not [s.key for s in princes if not is_land(places, (s.at[0], s.at[1] - 20))]
    assert not [s.key for s in princes for middle in places.bridges.values() if s.covers(middle)]
    assert not hidden([replace(s, fan=None) for s in sprites if s.at[0] < 1450])


@pytest.mark.parametrize("target", ["up", "down"])
def test_a_card_is_held_beside_its_place_on_the_scale(player, target):
    player.sit_down(prince_to_move()).lift(keys.Cards(GREEK))
    gesture = player.gesture(keys.Cards(GREEK), target)
    player.carry_to(player.point_in(gesture))
    assert player.view.drag_and_drop.aimed is gesture
    card = player.sprites(SceneLayer.CARRIED)[CARRIED].picture.bounds
    card = card.translated(*player.view.scene.posed_at(SceneLayer.CARRIED, CARRIED))
    assert not card.intersects(polygon(gesture.target.glow).boundingRect())
