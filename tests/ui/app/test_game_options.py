"""Factions, variants and packs in the new-game form."""

import pytest

import boardgames
from boardgames.storage.folders import packs_folder
from boardgames.storage.save_index import Summary
from boardgames.ui.app.saved_games import map_and_expansions

PACK = """
format = 1
name = "Sea & Shore"
deck = "sea-folk"

[[faction]]
id = "sea-folk"
name = "Sea Folk"
style = "barbarian"
produces = "4 worker, food, sword"

[[card]]
name = "Net Loft"
kind = "production"
deal = "food"
copies = 6
effect = "2 food"
"""


@pytest.fixture
def form(window):
    packs_folder().mkdir(parents=True)
    (packs_folder() / "sea.toml").write_text(PACK)
    (packs_folder() / "torn.toml").write_text(PACK.replace("2 food", "2 fod"))
    window.show_form("settlers")
    return window.page


def choose(box, text):
    box.setCurrentIndex(box.findText(text))
    box.activated.emit(box.currentIndex())


def tick(form, title):
    next(box for box in form.options.variants.values() if box.text() == title).click()


def pack_entry(form, text):
    return next(
        action for action in form.options.pack_button.menu().actions() if text in action.text()
    )


def started(window):
    window.page.start.click()
    return window.table.match.state.table.set_up


def test_the_expansion_is_listed_first_and_is_off_until_it_is_ticked(window, form):
    button = form.options.pack_button
    first = button.menu().actions()[0]
    assert (first.text(), first.isChecked()) == ("Expansion: Deep Roots", False)
    first.trigger()
    assert button.text() == "With Deep Roots"
    form.options.factions[0].showPopup()
    assert "With Deep Roots, they" in form.picker.cards["romans"].text.text()
    form.picker.left.emit()
    assert len(started(window).decks["common"]) == 96
    assert map_and_expansions(Summary.of(window.table.match)) == ["Deep Roots"]


def test_chosen_factions_and_variants_are_played_and_the_rest_is_drawn(window, form):
    choose(form.options.factions[1], "Romans")
    tick(form, "Peaceful")
    set_up = started(window)
    assert (set_up.factions[1], len(set(set_up.factions)), set_up.variants) == (
        "romans",
        3,
        ("peaceful",),
    )


def test_a_faction_goes_to_the_seat_that_chose_it_last(form):
    first, second, *_others = form.options.factions
    choose(first, "Romans")
    choose(second, "Romans")
    assert (first.currentText(), second.currentText()) == ("Random", "Romans")


def test_one_kind_of_draft_replaces_the_other(window, form):
    tick(form, "Pass-along draft")
    tick(form, "Peaceful")
    tick(form, "Rolling draft")
    assert form.options.entries()["variants"] == ["peaceful", "rolling"]


def test_a_solo_game_has_no_variants(window, form):
    tick(form, "Peaceful")
    form.counts.button(1).click()
    assert started(window).variants == ()


def test_a_pack_brings_its_faction_and_playing_again_keeps_the_choices(player, window, form):
    pack_entry(form, "Shore").trigger()
    choose(form.options.factions[0], "Sea Folk")
    tick(form, "Pass-along draft")
    for _ in range(2):
        set_up = started(window)
        assert (set_up.factions[0], set_up.variants) == ("sea-folk", ("pass-along",))
        player.shortcut("Ctrl+N")


def test_a_pack_with_a_mistake_says_which(window, form):
    pack_entry(form, "has a mistake").trigger()
    assert "Did you mean 'food'?" in window.notice.text


def test_two_players_cannot_share_a_name(window, form):
    form.rows[0].name.setText("blue")
    form.rows[1].player.setCurrentText("Person")
    form.start.click()
    assert (window.table, window.notice.text) == (None, "Two players have the same name.")


def test_the_same_deal_outlives_its_pack(player, window, form):
    pack_entry(form, "Shore").trigger()
    player.push_button("1")
    player.push_button("Start")
    match = boardgames.Match(player.match.state)
    while not match.state.is_over:
        match.play(match.state.legal_moves()[-1])
    boardgames.save(match, file := packs_folder().parent / "shore.boardgame")
    (packs_folder() / "sea.toml").unlink()
    window.open(file)
    player.click("Play again")
    player.click("Same deal")
    assert player.match.state == match.start
    assert "Net Loft" in player.match.state.table.set_up.card_set.text
