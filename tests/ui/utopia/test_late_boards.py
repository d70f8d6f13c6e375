"""What must still show on the fullest boards, and under a lifted card."""

from dataclasses import replace
from math import dist

import pytest

from boardgames.ui.render.geometry import polygon
from boardgames.ui.table.scene import CARRIED, SceneLayer
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.places import places_for
from boardgames.ui.utopia.presenter import UtopiaPresenter
from tests.ui.legibility import hidden
from tests.ui.scenes import GREEK, prince_to_move
from tools.gallery.positions import positions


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
    assert player.view.drag_and_drop.hot is gesture
    card = player.sprites(SceneLayer.CARRIED)[CARRIED].picture.bounds
    card = card.translated(*player.view.scene.posed_at(SceneLayer.CARRIED, CARRIED))
    assert not card.intersects(polygon(gesture.target.glow).boundingRect())
