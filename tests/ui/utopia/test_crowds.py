"""More princes in a district than it has room for."""

from itertools import product

import pytest
from PySide6.QtCore import QPoint

from boardgames.core.seats import seat_players
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.places import places_for
from boardgames.ui.utopia.presenter import UtopiaPresenter
from boardgames.utopia.map import standard_map
from tests.ui.scenes import GREEK, KILNS, PRINCE, STEP_TO_KILNS
from tests.utopia.positions import ALL_FIVE, position

pytestmark = pytest.mark.parametrize("size", [14, 24])


def crowd(size, district="amber"):
    """No two of them are equal, so none share a figure. Seat 0 has five."""
    courts = {}
    for seat, people in list(product(range(5), ALL_FIVE.split()))[:size]:
        courts.setdefault(seat, {district: ""})[district] += f" {people}"
    return position(
        players=5, hands={0: ALL_FIVE}, princes=courts, monuments={district: (1, "maya")}
    )


def test_own_princes_stay_large_and_can_be_hit(player, size):
    player.sit_down(crowd(size))
    own = [key for key in player.sprites() if isinstance(key, keys.Princes) and key.seat == 0]
    assert len(own) == 5
    for key in own:
        assert player.sprites()[key].bounds.width() * player.view.scene.camera.scale >= 24
        assert player.view.drag_and_drop.source_at(player.pixel_on(key).toPointF()).key == key


def test_all_over_the_map_own_princes_stand_at_home_and_the_fan_on_the_table(qapp, size):
    presenter, places = UtopiaPresenter(seat_players(["human"] * 5)), places_for(standard_map())
    for district in ("amber", "kilns", "cinders", "chalk"):
        sprites = presenter.lay_out(crowd(size, district).view(0), 0)
        princes = [sprite for sprite in sprites if isinstance(sprite.key, keys.Princes)]
        assert len(princes) == size
        assert {places.district_at(s.at) for s in princes if s.key.seat == 0} == {district}
        assert all(TABLE.contains(sprite.bounds) for sprite in princes[0].fan())


def test_the_fan_opens_on_hover_and_closes_when_the_pointer_leaves(player, size):
    player.sit_down(crowd(size))
    player.rest_on(PRINCE, until=SceneLayer.FAN)
    assert sum(s.stands_for is not None for s in player.sprites(SceneLayer.FAN).values()) == size
    player.hover(player.pixel_on(("fan", keys.Princes(1, GREEK, "amber"))))
    assert player.sprites(SceneLayer.FAN)
    player.hover(QPoint(1200, 700))
    assert not player.sprites(SceneLayer.FAN)


def test_a_prince_can_be_dragged_from_the_fan(player, size):
    player.sit_down(crowd(size))
    player.rest_on(PRINCE, until=SceneLayer.FAN)
    player.drag_to(("fan", PRINCE), player.point_in(player.gesture(PRINCE, KILNS)))
    assert player.played == [STEP_TO_KILNS]
    assert not player.sprites(SceneLayer.FAN)
    assert player.leftovers() == []


def test_a_slip_of_the_mouse_in_the_fan_moves_nobody(player, size):
    player.sit_down(crowd(size))
    player.rest_on(PRINCE, until=SceneLayer.FAN)
    player.lift(("fan", PRINCE))
    player.let_go()
    assert player.played == []
