"""Another language or scale applies at once, and nothing is lost."""

import gc
from functools import _lru_cache_wrapper
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QMenu

import boardgames
from boardgames.core.i18n import language
from boardgames.storage.settings import load_settings
from boardgames.ui.app.main_window import MainWindow
from boardgames.ui.pages.lesson_card import CardButton
from boardgames.ui.table.scene import SceneLayer
from tests.ui.player import LEFT
from tests.ui.positions import PRINCE, prince_to_move
from tools.gallery.positions import positions

PACK = Path(__file__).parents[2] / "saves" / "settlers-format-1.toml"


@pytest.fixture
def choose(qtbot, window):
    """Return a function that presses a button on the settings sheet and closes the sheet."""

    def choose(text):
        window.show_settings()
        press(qtbot, window.settings_sheet, text)
        window.settings_sheet.close()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    return choose


def press(qtbot, page, text):
    [button] = [button for button in page.findChildren(QAbstractButton) if button.text() == text]
    qtbot.mouseClick(button, LEFT)


def words(page):
    return [part.text() for kind in (QLabel, QAbstractButton) for part in page.findChildren(kind)]


def forget_every_cache():
    for cache in filter(lambda thing: type(thing) is _lru_cache_wrapper, gc.get_objects()):
        if cache.cache_parameters()["maxsize"] and cache.__module__.startswith("boardgames"):
            cache.cache_clear()


def contents(player):
    sprites = player.sprites(*SceneLayer)
    tips = {key: sprite.tip() for key, sprite in sprites.items() if sprite.tip}
    fans = {key: list(sprite.fan()) for key, sprite in sprites.items() if sprite.fan}
    return sprites, tips, fans, player.log


@pytest.mark.parametrize("name", ["utopia-5-board", "settlers-4-empires", "settlers-1-end"])
def test_the_table_is_then_what_it_would_have_been_in_that_language(player, window, choose, name):
    window.begin(match := positions()[name].match())
    english = contents(player)
    choose("Deutsch")
    switched = contents(player)
    forget_every_cache()
    window.begin(match)
    assert english != switched == contents(player)
    choose("English")
    assert contents(player) == english


def test_a_game_keeps_its_redo_curtain_log_zoom_and_file(player, window, choose, tmp_path):
    player.sit_down(prince_to_move(), ["human"] * 3).click("Show my cards")
    window.save_to(file := tmp_path / "mine.boardgame")
    player.make(move := next(m for m in player.match.state.legal_moves() if "move" in str(m)))
    for keys in ("Ctrl+Z", "Ctrl+L", "Ctrl+="):
        player.shortcut(keys)
    zoom = player.view.scene.camera.zoom
    choose("Deutsch")
    assert player.buttons() == ["Zug beenden"]
    assert window.table.log_panel.isVisible()
    assert player.view.scene.camera.zoom == zoom > 1
    player.shortcut("Ctrl+Y")
    player.shortcut("Ctrl+S")
    assert boardgames.load(file).moves == [move]


@pytest.mark.parametrize("key", ["F2", "F3"])
def test_a_list_in_words_stays_open_and_the_log_stays_shut(player, window, choose, key):
    player.sit_down(prince_to_move()).shortcut("Ctrl+L")
    player.shortcut(key)
    choose("Deutsch")
    panel = window.table.words_panel
    assert (panel.isVisible(), panel.lists_moves) == (True, key == "F2")
    assert not window.table.log_panel.isVisible()


def test_a_piece_in_the_hand_is_put_back_when_the_table_is_covered(player, window):
    player.sit_down(prince_to_move()).lift(PRINCE)
    window.table.controller.pause()
    player.let_go()
    assert (player.view.drag_and_drop.carried, player.leftovers(), player.played) == (None, [], [])


def test_a_closed_curtain_stays_closed(player, choose):
    player.sit_down(prince_to_move(), ["human"] * 3)
    choose("Deutsch")
    assert player.buttons() == ["Meine Karten zeigen"]


def test_the_computer_goes_on_thinking_and_moves_once(player, choose, bots):
    player.sit_down(prince_to_move(), ["normal", "human", "human"])
    choose("Deutsch")
    bots.answer()
    assert len(player.played) == 1


def test_the_sheet_stays_open_and_all_round_it_changes(qtbot, player, window):
    player.push_button("Settings")
    press(qtbot, window.settings_sheet, "Deutsch")
    sheet = window.settings_sheet
    assert (sheet.isVisible(), window.focusWidget().text()) == (True, "Deutsch")
    assert "Sprache" in words(sheet)
    assert (window.page, "Deine Partien" in words(window.page)) == (window.shelf, True)
    assert window.menu.actions()[-1].text() == "Beenden"
    assert load_settings().language == "de"
    player.shortcut("M")  # The key would be ambiguous if the old menu still had it.
    assert sheet.mute.isChecked()
    player.shortcut("Esc")
    assert (sheet.isVisible(), window.page.isEnabled()) == (False, True)


def test_the_old_pages_and_menu_are_gone(player, window, choose):
    player.sit_down(prince_to_move())
    choose("Deutsch")
    before = len(window.findChildren(QAbstractButton)), len(window.findChildren(QMenu))
    choose("English")
    assert (len(window.findChildren(QAbstractButton)), len(window.findChildren(QMenu))) == before
    window.show_shelf()
    assert "Your games" in words(window.page)


def test_a_half_filled_form_stays_as_it_was(player, window, choose, home):
    (home / "packs").mkdir()
    (home / "packs" / PACK.name).write_bytes(PACK.read_bytes())
    window.show_form("settlers")
    form = window.page
    player.push_button("4")
    form.rows[0].name.setText("Jörg")
    form.rows[0].colour.setCurrentIndex(2)
    form.rows[3].player.setCurrentIndex(0)
    for entry in form.options.packs.values():
        entry.trigger()
    form.options.factions[1].setCurrentIndex(form.options.factions[1].count() - 1)
    for box in (form.free_undo, form.rule_sets.button(1), *form.options.variants.values()):
        box.click()

    def entries(form):
        ticks = form.counts.checkedId(), form.rule_sets.checkedId(), form.free_undo.isChecked()
        return [row.seat() for row in form.rows], ticks, form.options.for_game(4)

    before = entries(form)
    choose("Deutsch")
    assert "Regelübersicht" in words(window.page)
    assert entries(window.page) == before
    assert window.page.rows[3].name.isVisible()


def test_an_overlay_stays_open_with_its_filters_and_the_game_waits_beneath(player, window, choose):
    player.sit_down(prince_to_move()).shortcut("Ctrl+B")
    player.push_button("Action")
    window.page.grid.setCurrentIndex(window.page.cards.index(5))
    before = len(window.page.cards.entries), window.page.selected.id
    choose("Deutsch")
    assert "Alle zeigen" in words(window.page)
    assert (len(window.page.cards.entries), window.page.selected.id) == before
    player.shortcut("Esc")
    assert (window.page, player.buttons()) == (window.table, ["Zug beenden"])


@pytest.mark.parametrize("opener", ["show_rules", "show_statistics", "show_timeline"])
def test_any_overlay_then_reads_as_if_opened_in_that_language(player, window, choose, opener):
    player.sit_down(prince_to_move())
    getattr(window, opener)()
    english = words(window.page)
    choose("Deutsch")
    switched = words(window.page)
    window.pages.pop()
    getattr(window, opener)()
    assert english != switched == words(window.page)


def test_a_lesson_goes_on_at_its_step(player, window, choose):
    window.begin_lesson("utopia")
    player.click(CardButton("Show me"))
    played, step = player.played, window.table.lesson.card_text.heading.split()[1]
    choose("Deutsch")
    assert player.played == played != []
    assert window.table.lesson.card_text.heading.startswith(f"Schritt {step} ")


def test_a_review_keeps_what_it_has_found(player, window, choose, bots):
    player.sit_down(prince_to_move()).click("End turn")
    player.shortcut("Ctrl+R")
    while bots.work():
        pass
    choose("Deutsch")
    assert not bots.work()
    assert "Siegchancen" in player.words(SceneLayer.TABLE)


def test_qt_follows_with_its_own_words(window, choose):
    choose("Deutsch")
    assert QCoreApplication.translate("QLineEdit", "&Copy") == "&Kopieren"
    choose("System")
    assert QCoreApplication.translate("QLineEdit", "&Copy") == "&Copy"


def test_the_option_shows_on_the_sheet_and_is_not_stored(qtbot, monkeypatch, german):
    monkeypatch.setenv("LANGUAGE", "en")
    qtbot.addWidget(window := MainWindow())
    window.show_settings()
    qtbot.keyClick(window.settings_sheet.volume, Qt.Key.Key_End)
    assert window.settings_sheet.languages.checkedButton().text() == "Deutsch"
    assert (language(), load_settings().language) == ("de", "system")
