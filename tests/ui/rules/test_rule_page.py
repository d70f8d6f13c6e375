"""The rule book in the window: the ways into it, its search and its keys."""

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QAccessible, QDesktopServices
from PySide6.QtWidgets import QApplication

import boardgames
from boardgames.settlers.moves import Build, PickCard
from boardgames.ui.rules.page import RulesPage
from boardgames.ui.table.choice import Command
from boardgames.ui.table.curtain import CURTAIN
from boardgames.ui.table.stage import Sheet
from boardgames.ui.utopia.keys import Spot
from tests.ui.scenes import KILNS, PRINCE, prince_to_move, welcoming


def look_up(player):
    player.shortcut("F1")
    assert isinstance(player.window.page, RulesPage)
    return player.window.page.booklet


@pytest.fixture
def booklet(player):
    return look_up(player)


def listed(booklet):
    items = map(booklet.contents.item, range(booklet.contents.count()))
    return [item.text() for item in items if not item.isHidden()]


def marks(booklet):
    return [mark.cursor.selectedText() for mark in booklet.leaf.extraSelections()]


def is_in_view(leaf):
    return leaf.viewport().rect().contains(leaf.cursorRect())


def test_on_the_shelf_one_chooses_the_game_and_the_rule_set(player):
    player.push_button("Rules")
    page = player.window.page
    page.games.setCurrentText("Imperial Settlers")
    page.booklet.look_up("deal")
    assert "A deal is free" in page.booklet.leaf.toPlainText()
    scrolled = page.booklet.leaf.verticalScrollBar().value()
    page.rule_sets.setCurrentText("Full rules")
    assert "A deal costs 1 food" in page.booklet.leaf.toPlainText()
    assert page.booklet.leaf.verticalScrollBar().value() == scrolled > 0
    assert {"The solo game", "Variants"} < set(listed(page.booklet))
    player.shortcut("F1")
    player.shortcut("Esc")
    assert player.window.page is player.window.shelf


def test_a_form_leads_to_the_book_of_its_game_and_waits(player):
    player.window.show_form("settlers")
    form = player.window.page
    assert look_up(player).title.text() == "Imperial Settlers"
    player.shortcut("Esc")
    assert player.window.page is form


def test_a_table_has_its_own_rules_and_says_so(player):
    player.sit_down(boardgames.new_game("settlers", 2, 1, "full", variants=["peaceful"]))
    booklet, page = look_up(player), player.window.page
    assert page.whose.text() == "For the game on the table: Full rules · 2 players · Peaceful"
    assert page.games.isHidden()
    assert page.rule_sets.isHidden()
    assert "The solo game" not in listed(booklet)


def test_f1_opens_the_present_rule_and_esc_returns_to_the_waiting_game(player):
    player.sit_down(prince_to_move())
    leaf = look_up(player).leaf
    assert (leaf.section, is_in_view(leaf), leaf.hasFocus()) == ("play", True, True)
    player.shortcut("Esc")
    assert player.window.page is player.window.table
    player.drag(PRINCE, KILNS)
    assert len(player.played) == 1


@pytest.mark.parametrize(
    ("scene", "piece", "section"),
    [(prince_to_move, PRINCE, "move"), (welcoming, Spot.BAG, "surprise")],
)
def test_f1_explains_the_piece_in_the_hand(player, scene, piece, section):
    player.sit_down(scene()).click(piece)
    leaf = look_up(player).leaf
    assert (leaf.section, is_in_view(leaf)) == (section, True)
    player.shortcut("Esc")
    assert player.played == []


def asked_for_a_house():
    """The first such question of a game in which everyone builds whatever they can."""
    state = boardgames.new_game("settlers", 2, 3)
    while not (state.mid_action and isinstance(state.legal_moves()[0], PickCard)):
        legal = state.legal_moves()
        state.apply(next((move for move in legal if isinstance(move, Build)), legal[-1]))
    return state


def test_behind_a_closed_curtain_it_tells_only_the_phase(player):
    player.sit_down(asked_for_a_house(), ["human", "human"])
    assert look_up(player).leaf.section == "actions"
    player.shortcut("Esc")
    assert player.director.controller.viewer is None
    player.click(CURTAIN)
    assert look_up(player).leaf.section == "build"


def test_the_summary_card_is_read_out_and_leads_to_the_book(player, heard):
    player.sit_down(prince_to_move()).shortcut("Shift+F1")
    assert "Quick rules" in player.words(Sheet.SUMMARY)
    assert "Recall: One card: take a prince back" in heard()[-1]
    player.click(Command.RULES)
    assert player.window.page.booklet.leaf.section == "play"
    player.shortcut("Esc")
    assert not player.sprites(Sheet.SUMMARY)
    player.click(Command.HELP)
    look_up(player)
    player.shortcut("Esc")
    assert not player.sprites(Sheet.SUMMARY)


def test_a_search_lists_its_chapters_and_steps_through_the_hits(player, qtbot, booklet, heard):
    everything = listed(booklet)
    qtbot.keyClicks(booklet.search, "ANCHOR")
    assert (listed(booklet), marks(booklet)) == (["The city (1)"], ["anchor"])
    assert heard()[-1].splitlines()[-1] == booklet.found.text() == "1 hit."
    booklet.search.setText("disgráce")
    assert listed(booklet) == ["Phase 2: Develop the city (3)", "Our rulings (1)"]
    assert marks(booklet) == ["Disgrace", "Disgrace", "disgrace"]
    visited = []
    for keys in ("Return", "F3", "Return", "Return", "Shift+Return"):
        player.shortcut(keys)
        assert is_in_view(booklet.leaf)
        visited.append(booklet.leaf.section)
    assert visited == ["prestige", "prestige", "rulings-prestige", "play", "rulings-prestige"]
    booklet.search.clear()
    assert (listed(booklet), marks(booklet)) == (everything, [])


def test_a_search_of_the_german_book_needs_no_umlauts(german, player):
    booklet = look_up(player)
    booklet.search.setText("BEGRUSST fursten")
    assert set(marks(booklet)) == {"begrüßt", "Fürsten"}


def test_a_search_in_vain_says_so_and_leaves_the_book_open(booklet):
    everything = listed(booklet)
    for query in ("prince dragon", "(.*", "<b>", "\\", "\u0301"):
        booklet.search.setText(query)
        booklet.next_hit(1)
        assert booklet.found.isVisible()
        assert booklet.found.text().startswith("Nothing found.")
        assert (listed(booklet), marks(booklet)) == (everything, [])


def test_keys_alone_turn_the_pages_and_follow_a_link(player, booklet):
    for keys, section in (("Down", "game"), ("Down", "material"), ("Return", "material")):
        player.shortcut(keys)
        assert booklet.leaf.section == section
    assert booklet.leaf.hasFocus()
    for keys, section in (("Ctrl+PgDown", "map"), ("Ctrl+PgUp", "material"), ("Ctrl+PgUp", "game")):
        player.shortcut(keys)
        assert booklet.leaf.section == section
    player.shortcut("Tab")
    player.shortcut("Return")
    assert booklet.leaf.section == "welcome"
    player.shortcut("Ctrl+F")
    assert booklet.search.hasFocus()


def test_tab_reaches_every_control(player, booklet):
    page, reached = player.window.page, set()
    for _ in range(14):
        player.shortcut("Tab")
        reached.add(QApplication.focusWidget())
    assert reached > {page.games, page.rule_sets, booklet.contents, booklet.leaf, booklet.later}


def test_it_follows_no_link_out_of_the_book(monkeypatch, booklet):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: pytest.fail(url.toString()))
    leaf, text = booklet.leaf, booklet.leaf.toPlainText()
    assert (leaf.openLinks(), leaf.openExternalLinks()) == (False, False)
    for link in ("https://example.invalid/#map", "settlers.md#map", "#nowhere"):
        leaf.anchorClicked.emit(QUrl(link))
        assert leaf.toPlainText() == text


def test_a_screen_reader_gets_the_chapter_with_its_captions_and_rulings(booklet):
    booklet.look_up("map")
    reader = QAccessible.queryAccessibleInterface(booklet.leaf)
    assert reader.text(QAccessible.Text.Name) == "The city"
    text = reader.text(QAccessible.Text.Value)
    assert "The four islands, with the value of each district" in text
    assert "reach no other island. † Ruling" in text
    assert booklet.leaf.textInteractionFlags() & Qt.TextInteractionFlag.TextSelectableByKeyboard


def test_a_figure_is_printed_for_the_pixels_of_the_screen(monkeypatch, qtbot, booklet):
    printed = []
    monkeypatch.setattr(
        "boardgames.ui.rules.leaf.put", lambda _p, raster, _at: printed.append(raster)
    )
    monkeypatch.setattr(booklet.leaf.viewport(), "devicePixelRatioF", lambda: 2.0)
    booklet.look_up("order")
    qtbot.waitUntil(lambda: booklet.leaf.grab() is not None and bool(printed))
    assert printed[0].pixmap.width() == pytest.approx(2 * 630, abs=12)


def test_the_book_stays_at_its_chapter_when_the_window_is_rebuilt(player, booklet):
    player.window.page.games.setCurrentText("Imperial Settlers")
    booklet.look_up("solo")
    player.window.rebuild()
    assert player.window.page.booklet.leaf.section == "solo"


@pytest.mark.parametrize("part", ["leaf", "contents", "later"])
def test_typing_anywhere_searches_and_fires_no_shortcut(player, window, part):
    booklet = look_up(player.sit_down(prince_to_move()))
    getattr(booklet, part).setFocus()
    for letter in "mon":
        player.qtbot.keyClick(window.focusWidget(), letter)
    assert (booklet.search.text(), window.preferences.settings.muted) == ("mon", False)


def test_the_caret_shows_only_once_an_arrow_key_has_moved_it(player):
    player.sit_down(prince_to_move()).shortcut("F1")
    leaf = player.window.page.booklet.leaf
    assert leaf.cursorWidth() == 0
    player.shortcut("Down")
    assert leaf.cursorWidth() > 0
