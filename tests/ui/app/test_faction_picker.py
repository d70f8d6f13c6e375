"""Choosing a faction from its board."""

import pytest
from PySide6.QtCore import QPoint, Qt

from boardgames.storage.folders import packs_folder
from tests.ui.app.test_game_options import PACK
from tests.ui.player import LEFT
from tests.ui.touch_player import TouchPlayer


@pytest.fixture
def form(window):
    window.show_form("settlers")
    return window.page


def with_pack(form, text):
    packs_folder().mkdir(parents=True)
    (path := packs_folder() / "sea.toml").write_text(text)
    form.options.choose_file(path)
    form.options.factions[0].showPopup()
    return form.picker.cards


def test_a_click_on_a_board_chooses_it_and_takes_it_from_another_seat(qtbot, form):
    for box in form.options.factions[:2]:
        qtbot.mouseClick(box, LEFT)
        card = form.picker.cards["romans"]
        qtbot.mouseClick(card, LEFT, pos=QPoint(card.width() // 2, 60))
    assert [box.currentData() for box in form.options.factions[:2]] == [None, "romans"]
    assert form.picker is None
    assert form.start.isVisible()


def test_a_finger_chooses_too(qtbot, qapp, window, form):
    finger = TouchPlayer(qtbot, window)
    finger.tap_widget(form.options.factions[1])
    assert form.picker.accessibleName() == "A faction for Nora"
    qtbot.wait(qapp.doubleClickInterval())  # A sooner tap would count as a double one.
    finger.tap_widget(form.picker.cards["japanese"])
    qtbot.waitUntil(lambda: form.options.factions[1].currentData() == "japanese")


@pytest.mark.parametrize(("key", "chosen"), [("Return", "barbarians"), ("Esc", None)])
def test_the_keys_choose_or_go_back_to_the_same_place(qtbot, player, window, form, key, chosen):
    (box := form.options.factions[0]).setFocus()
    qtbot.keyClick(box, Qt.Key.Key_Space)
    while window.focusWidget().text() != "Barbarians":
        player.shortcut("Tab")
    assert "many workers" in window.focusWidget().accessibleDescription()
    player.shortcut(key)
    assert (window.page, window.focusWidget(), box.currentData()) == (form, box, chosen)


def test_a_faction_from_a_pack_is_described_from_its_data(form):
    assert with_pack(form, PACK)["sea-folk"].text.text() == (
        "Its board produces 1 food, 4 workers and 1 sword. "
        "Its cards by kind: Production 6, Feature 0, Action 0."
    )


def test_a_faction_that_a_pack_has_changed_loses_its_usual_description(form):
    cards = with_pack(form, PACK.replace("sea-folk", "romans"))
    assert cards["romans"].text.text().startswith("Its board produces")
    assert cards["barbarians"].text.text().startswith("Raiders")


def test_tab_scrolls_to_each_of_many_factions(qapp, player, window, form):
    head, faction = PACK.replace('deck = "sea-folk"\n', "").split("[[faction]]")
    faction = faction.replace("[[card]]", '[[card]]\ndeck = "sea-folk"')
    tribes = (
        faction.replace("sea-folk", f"tribe-{n}").replace("Net Loft", f"Loft {n}") for n in range(8)
    )
    last = with_pack(form, "[[faction]]".join([head, *tribes]))["tribe-7"].choose
    qapp.processEvents()
    while window.focusWidget() is not last:
        player.shortcut("Tab")
    assert last.visibleRegion().boundingRect() == last.rect()


def test_a_swipe_across_a_board_chooses_nothing(qtbot, form):
    form.options.factions[0].showPopup()
    card = form.picker.cards["romans"]
    qtbot.mousePress(card, LEFT, pos=QPoint(150, 60))
    qtbot.mouseRelease(card, LEFT, pos=QPoint(40, 60))
    assert form.picker is not None


def test_a_faction_keeps_its_description_with_one_added_card(form):
    card = '[[card]]\nname = "Toll Arch"\ndeck = "romans"\nkind = "production"\neffect = "gold"'
    text = with_pack(form, f'format = 2\nname = "Mine"\n{card}')["romans"].text.text()
    assert (text[:8], text[-22:]) == ("Builders", "1 card is from a pack.")
    assert form.options.pack_button.text() == "Pack: Mine"


def test_typing_a_name_leaves_the_sound_alone(player, window, form):
    (box := form.options.factions[0]).setFocus()
    for _place in ("box", "picker"):
        player.shortcut("M")
        assert not window.preferences.settings.muted
        box.showPopup()
