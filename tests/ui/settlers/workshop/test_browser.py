"""Tests of the card browser: the ways to open it, its search and its filters."""

from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from boardgames.settlers.expansions import EXPANSIONS
from boardgames.settlers.packs import checking, content_with, standard_content
from boardgames.settlers.table import ATTACK_CARDS
from boardgames.storage.folders import packs_folder
from boardgames.ui.render.picture import Ink, disc, picture
from boardgames.ui.settlers.workshop.browser import CardBrowser
from boardgames.ui.settlers.workshop.catalogue import CardQuery, catalogue
from tests.ui.positions import prince_to_move

SEA_FOLK = """
format = 1
name = "Sea <b>Folk"
deck = "sea"
faction = [{ id = "sea", name = "Islanders", style = "roman", produces = "food" }]

[[card]]
name = "Große Mühle"
kind = "action"
colours = "pink"
cost = "wood"
copies = [{}, {}, { cost = "stone, house" }]
pay = "sword"
effect = { do = "choose", options = ["resource", "faction card"] }
"""
ON_TOP = """
format = 1
name = "More"
card = [{ name = "Quay", deck = "sea", kind = "production", effect = "gold" }]
"""


def install(**packs):
    packs_folder().mkdir(parents=True)
    for name, text in packs.items():
        (packs_folder() / f"{name}.toml").write_text(text, encoding="utf-8")


def browse(player):
    player.shortcut("Ctrl+B")
    return player.window.page


def press(player, *keys):
    for key in keys:
        player.qtbot.keyClick(QApplication.focusWidget(), getattr(Qt.Key, f"Key_{key}"))


def test_every_copy_of_every_pack_is_listed():
    install(a=SEA_FOLK, b=ON_TOP)
    shipped = sum(design.count for design in content_with([Path("deep-roots")]).cards)
    assert sum(entry.copies for entry in catalogue()) == shipped + len(ATTACK_CARDS) + 3 + 1


def test_a_pack_is_read_once(monkeypatch):
    install(a=SEA_FOLK)
    standard_content()
    monkeypatch.setattr(checking, "read_pack", read := Mock(wraps=checking.read_pack))
    catalogue()
    assert read.call_count == len(EXPANSIONS) + 1


def test_a_letter_that_is_a_shortcut_elsewhere_goes_to_the_search(player):
    browser = browse(player)
    press(player, "Down", "M")
    assert (browser.search.text(), player.window.preferences.settings.muted) == ("m", False)


@pytest.mark.parametrize(
    ("asked", "is_found"),
    [
        ({"text": "MUHLE grosse"}, True),
        ({"text": "mühle sword"}, True),
        ({"text": "mühle dragon"}, False),
        ({"kinds": {"action", "feature"}, "colours": {"pink"}}, True),
        ({"kinds": {"production"}}, False),
        ({"colours": {"red"}}, False),
        ({"costs": {"house"}, "gives": {"stone"}}, True),
        ({"costs": {"sword"}, "gives": {"card"}}, True),
        ({"costs": {"food"}}, False),
        ({"gives": {"gold"}}, False),
    ],
)
def test_a_card_is_found_by_what_it_says_and_is(asked, is_found):
    install(a=SEA_FOLK)
    assert CardQuery(**asked).matches(catalogue()[-1]) == is_found


def test_typing_filters_the_cards_and_selects_the_first(player):
    install(a=SEA_FOLK)
    player.push_button("Cards")
    browser = player.window.page
    total = len(browser.cards.entries)
    player.qtbot.keyClicks(QApplication.focusWidget(), "muhle")
    assert browser.count.text() == f"1 of {total} cards"
    told = browser.details.text.toPlainText()
    for fact in ("Große Mühle", "Sea <b>Folk", "Islanders", "Copies\n3", "1 wood (×2)", "1 sword"):
        assert fact in told
    press(player, "X")
    assert (browser.count.text(), browser.selected) == (f"0 of {total} cards", None)
    player.push_button("Show all")
    assert browser.count.text() == f"{total} cards"


def test_the_expansion_can_be_browsed_by_itself(player):
    browser = browse(player)
    browser.filters.source.setCurrentText("Deep Roots")
    assert sum(entry.copies for entry in browser.cards.entries) == 12 + 4 * 10
    assert "Pack\nDeep Roots" in browser.details.text.toPlainText()


def test_a_broken_pack_says_why_and_the_rest_still_show(player):
    install(a=SEA_FOLK, b=ON_TOP.replace("gold", "2 glod"))
    browser = browse(player)
    assert "b.toml: card 1 'Quay'" in browser.details.text.toPlainText()
    browser.filters.source.setCurrentText("Sea <b>Folk")
    assert [entry.name for entry in browser.cards.entries] == ["Große Mühle"]


def test_the_keys_alone_reach_everything_and_it_all_has_a_name(player):
    browser = browse(player)
    press(player, "Tab", "Tab", "Down", "Down", "Space")
    assert {entry.kind for entry in browser.cards.entries} == {"action"}
    player.shortcut("Ctrl+F")
    stops = []
    while not stops or QApplication.focusWidget() is not browser.search:
        press(player, "Tab")
        stop = QApplication.focusWidget()
        stops.append(stop.accessibleName() or stop.text())
    assert stops[:-1] == [
        *("Deck or pack", "Kind: Action", "Colour: brown", "Costs: Wood", "Gives: Wood"),
        *(
            "Cards found",
            "Card editor",
            "Deck builder",
            "Edit a copy",
            "About the chosen card",
            "Show all",
            "Back",
        ),
    ]
    press(player, "Down", "Right")
    assert browser.selected is browser.cards.entries[1]
    press(player, "H")
    assert browser.search.text() == "h"
    press(player, "Escape")
    assert player.window.page is player.window.shelf


def test_the_deck_stays_chosen_when_its_name_is_translated(player, speak):
    browser = browse(player)
    browser.filters.source.setCurrentText("Romans")
    before = {entry.id for entry in browser.cards.entries}
    speak("de")
    player.window.rebuild()
    browser = player.window.page
    assert browser.filters.source.currentText() == "Römer"
    assert {entry.id for entry in browser.cards.entries} == before


def test_a_game_pauses_while_the_browser_is_open(player, bots):
    player.sit_down(prince_to_move(), ["normal", "human", "human"])
    browser = browse(player)
    assert (browse(player), bots.answer()) == (browser, False)
    press(player, "Escape")
    assert player.window.page is player.window.table
    assert bots.answer()


def test_closing_the_browser_returns_to_the_review(player):
    player.sit_down(prince_to_move()).shortcut("Ctrl+R")
    review = player.window.page
    assert isinstance(browse(player), CardBrowser)
    press(player, "Escape")
    assert player.window.page is review


def test_of_a_thousand_cards_only_those_in_view_are_drawn(player, monkeypatch):
    decks = ("barbarians", "romans", "egyptians", "japanese")
    card = '[[card]]\nname = "Hut {}"\ndeck = "{}"\nkind = "production"\neffect = "wood"\n'
    install(big='format = 1\nname = "Big"\n' + "".join(map(card.format, range(1000), decks * 250)))
    drawn = set()

    def card_face(card, _style, _size):
        drawn.add(card.key)
        return picture(disc(0, 0, 9, Ink("#000000")))

    monkeypatch.setattr("boardgames.ui.settlers.workshop.catalogue.card_face", card_face)
    browser = browse(player)
    press(player, "Down", "End")
    player.window.resize(1400, 720)
    browser.grab()
    player.qtbot.waitUntil(lambda: browser.is_sharp)
    grid = browser.grid
    assert grid.viewport().rect().contains(grid.visualRect(grid.currentIndex()))
    assert {"hut-993.1", "hut-997.1"} <= drawn
    assert len(drawn) < 60
    first = browser.grid.indexAt(QPoint(50, 50))
    player.qtbot.mouseClick(browser.grid.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(50, 50))
    assert browser.details.card.accessibleName() == first.data()
