"""Pointing at a player, a people or a wonder site lights its pieces. So does a place to build."""

import pytest
from PySide6.QtCore import QPoint, Qt

from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.utopia import keys
from boardgames.utopia.material import Island, People
from tests.ui.touch_player import TouchPlayer
from tests.utopia.positions import ALL_FIVE, position
from tools.rig import clock

OWN_GREEK = keys.Princes(0, People.GREEK, "amber")
GREEKS, MAYA = keys.Princes(1, People.GREEK, "amber"), keys.Princes(1, People.MAYA, "reeds")
RIVALS = {
    *(GREEKS, keys.Count(GREEKS), MAYA),
    *(keys.Monument("kilns"), keys.Site(Island.WIND), keys.Marker(1)),
}
ALL_GREEK = {
    *(OWN_GREEK, GREEKS, keys.Count(GREEKS)),
    *(keys.Monument("forge"), keys.OnScale(People.GREEK)),
}
ON_FIRE = {
    *(OWN_GREEK, GREEKS, keys.Count(GREEKS)),
    *(keys.Chart(Island.FIRE), keys.IslandName(Island.FIRE)),
}


def late():
    return position(
        hands={0: "greek", 1: "maya"},
        scores=[3, 9, 6],
        princes={0: {"amber": "greek"}, 1: {"amber": "greek greek", "reeds": "maya"}},
        monuments={"kilns": (1, "maya"), "forge": (2, "greek")},
        wonders={"wind": 1},
    )


def spotlit(player):
    return {key[1] for key in player.sprites(SceneLayer.SPOTLIGHT) if key != "veil"}


@pytest.mark.parametrize(
    ("pointed", "lit"),
    [
        (keys.Plaque(1), RIVALS),
        (keys.Marker(1), RIVALS),
        (keys.OnScale(People.GREEK), ALL_GREEK),
        (keys.Cards(People.GREEK), ALL_GREEK),
        (keys.InCourt(People.GREEK), ALL_GREEK),
        (keys.InTray(People.GREEK), ALL_GREEK),
        (keys.Site(Island.FIRE), ON_FIRE),
    ],
)
def test_the_pieces_are_lit_until_the_pointer_leaves(player, pointed, lit):
    player.sit_down(late()).rest_on(pointed)
    assert spotlit(player) == lit
    assert player.leftovers() == []
    player.hover(QPoint(1, 1))
    assert not player.sprites(SceneLayer.SPOTLIGHT)


def test_the_keyboard_focus_lights_them(player):
    player.sit_down(late())
    for _stop in player.sprites():
        if player.view.keyboard.ringed != keys.Plaque(1):
            player.press(Qt.Key.Key_I)
    clock.ring_timers(player.view.tooltips, 1000)
    assert spotlit(player) == RIVALS


def test_a_long_press_lights_them(qtbot, window):
    player = TouchPlayer(qtbot, window)
    player.sit_down(late()).long_press(player.pixel_on(keys.Plaque(1)))
    player.let_go()
    assert spotlit(player) == RIVALS


def test_lifting_a_card_ends_the_spotlight(player):
    player.sit_down(late()).rest_on(keys.Cards(People.GREEK))
    player.lift(keys.Cards(People.GREEK))
    assert not player.sprites(SceneLayer.SPOTLIGHT)


def test_only_the_places_where_the_player_can_build_light_up(player):
    three = "greek greek greek"
    princes = {0: {"amber": three, "kilns": three, "reeds": ALL_FIVE}, 1: {"forge": three}}
    player.sit_down(position(princes=princes, monuments={"kilns": (1, "maya")}))
    ready = {key[1] for key in player.sprites(SceneLayer.PROPS)}
    assert ready == {keys.District("amber"), keys.Site(Island.WATER)}
    tip = player.sprites()[keys.District("amber")].tip()
    assert tip.text.startswith("Red has enough princes here to build a Greek monument.")
    player.drag(keys.InTray(People.GREEK), keys.District("amber"))
    player.settle()
    assert {key[1] for key in player.sprites(SceneLayer.PROPS)} == {keys.Site(Island.WATER)}
