"""The card editor in the window: the ways in and out, files, pictures and the trial game."""

import shutil

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

import boardgames
from boardgames.core.pictures import is_picture_id
from boardgames.core.seats import seat_players
from boardgames.settlers.decks import Deck
from boardgames.settlers.expansions import EXPANSIONS
from boardgames.settlers.packs import checking, content_with, open_pack, standard_content
from boardgames.settlers.packs.editing import PACK, Entry
from boardgames.settlers.save import check_position
from boardgames.settlers.trial import trial_state
from boardgames.storage.folders import (
    decks_folder,
    games_folder,
    packs_folder,
    pictures_folder,
    results_file,
)
from boardgames.storage.pictures import find_picture
from boardgames.storage.save_index import removed_games, saved_games, with_summary
from boardgames.ui.app.new_game import NewGameForm
from boardgames.ui.settlers.workshop.editor import CardEditor
from boardgames.ui.widgets.cropping import CropSheet
from tests.ui.app.test_dropping import drop
from tests.ui.settlers.workshop.filling import chip, fill
from tests.ui.settlers.workshop.test_browser import ON_TOP, SEA_FOLK, browse, install, press
from tools.rig import clock

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")  # Dialogs warn offscreen.
TYPED = """format = 2
name = "Hand"  # My notes
[[card]]
name = "Hut"
deck = "romans"
kind = "feature"
"""


def open_editor(player):
    player.shortcut("Ctrl+E")
    return player.window.page


def type_text(player, text):
    player.qtbot.keyClicks(QApplication.focusWidget(), text)


def menu_entry(button, text):
    button.menu().aboutToShow.emit()
    return next(action for action in button.menu().actions() if action.text() == text)


def accept_offer(window):
    window.notice.offer_button.click()


def open_typed(window, text=TYPED):
    packs_folder().mkdir(parents=True, exist_ok=True)
    (file := packs_folder() / "hand.toml").write_text(text)
    window.workshops.by_game["settlers"].edit(file)
    return file, window.page.pack


def gain_picker(editor):
    return editor.form.rows["effect"].control.items[0].row.control.rows["goods"].control


def names_in(path):
    return [card.name["en"] for card in open_pack(path)[0].card]


def answer_dialog(player, path):
    [dialog] = [each for each in player.window.findChildren(QFileDialog) if each.isVisible()]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


@pytest.fixture
def photo(tmp_path):
    Image.new("RGB", (300, 200), "teal").save(file := tmp_path / "harbour.png")
    return file


def test_a_card_is_drawn_and_saved_as_it_is_typed_and_undone_in_one_step(player, window):
    editor = open_editor(player)
    assert not packs_folder().exists()
    type_text(player, "Hay Barn")
    chip(gain_picker(editor), "food").click()
    assert editor.card.accessibleName() == "Hay Barn"
    assert "Gain 1 food." in editor.text.text.toPlainText()
    clock.ring_timers(window, 1000)
    assert names_in(file := packs_folder() / "my-cards.toml") == ["Hay Barn"]
    player.shortcut("Ctrl+Z")
    assert editor.card.accessibleName() == "Hay Barn"
    player.shortcut("Ctrl+Z")
    window.close()
    assert (names_in(file), editor.pack.can_undo) == (["New card"], False)


def test_clicks_on_one_spot_count_up_although_the_suggested_good_goes(player, window):
    editor = open_editor(player)
    clock.deliver_events(window)
    points = chip(gain_picker(editor), "vp")
    spot = points.mapTo(window, points.rect().center())
    for _click in range(3):
        under = window.childAt(spot)
        player.qtbot.mouseClick(under, Qt.MouseButton.LeftButton, pos=under.mapFrom(window, spot))
        clock.deliver_events(window)
    assert editor.pack.fields["effect"] == [{"do": "gain", "goods": "3 vp"}]


def test_no_control_moves_while_goods_are_clicked(player, window):
    editor = open_editor(player)

    def places():
        clock.deliver_events(window)
        buttons = editor.form.findChildren(QAbstractButton)
        return [each.mapTo(window, each.rect().center()) for each in buttons if each.isVisible()]

    before = places()
    for good in ("food", "stone", "gold", "vp", "vp"):
        chip(gain_picker(editor), good).click()
        assert places() == before


def test_a_card_beyond_a_full_deck_is_no_mistake_and_the_file_is_explained(player, window):
    editor = open_editor(player)
    fill(editor.form.rows["deck"].control, "romans")
    player.shortcut("Ctrl+S")
    assert "All of them are shuffled in" in editor.deck_note.text()
    assert editor.status.text() == "Saved as you go in my-cards.toml"


def test_a_trial_replaces_the_last_one_and_no_other_game(player, window):
    window.begin(boardgames.Match(boardgames.new_game("settlers", 1, 0), seat_players(["human"])))
    for name in ("Barn", "Mill"):
        open_editor(player).form.type_name()
        type_text(player, name)
        player.push_button("Try it")
        window.save_to(games_folder() / f"{name}.boardgame")
    window.session.flush()
    titles = sorted(with_summary(game).summary.title for game in saved_games())
    assert titles == ["", "Trial of Barn", "Trial of Mill", "Trial of Mill"]
    assert [with_summary(game).summary.title for game in removed_games()] == ["Trial of Barn"]


def test_the_next_start_goes_on_in_the_same_file(player, window):
    open_editor(player)
    type_text(player, "Hay Barn ")
    press(player, "Escape")
    window.workshops.by_game["settlers"].document = None
    open_editor(player)
    player.push_button("New card")
    player.shortcut("Ctrl+S")
    assert [names_in(file) for file in packs_folder().iterdir()] == [["Hay Barn", "New card"]]


def test_a_pack_that_was_typed_by_hand_stays_as_it_is(player, window):
    install(sea=SEA_FOLK)
    browse(player).filters.source.setCurrentText("Sea <b>Folk")
    player.push_button("Edit")
    type_text(player, "Kelp Bed")
    press(player, "Escape")
    assert (packs_folder() / "sea.toml").read_text(encoding="utf-8") == SEA_FOLK
    assert "sea.toml was written outside this editor" in window.notice.text
    assert {"Große Mühle", "Kelp Bed"} <= {entry.name for entry in window.page.cards.all}


def test_a_pack_that_builds_on_another_has_no_mistake(window):
    install(a=SEA_FOLK, b=ON_TOP)
    window.workshops.by_game["settlers"].edit(packs_folder() / "b.toml")
    assert not window.page.pack.report.mistakes


def test_a_copy_of_a_standard_card_replaces_nothing(player, window):
    original = browse(player).selected.design
    player.push_button("Edit a copy")
    menu_entry(window.page.copy_button, "Any other card…").trigger()
    type_text(player, "laurel arch")
    press(player, "Return")
    first, second = window.page.pack.report.designs.values()
    assert (first.name["en"], second.name["en"]) == ("Barley Acre 2", "Laurel Arch 2")
    assert first.model_copy(update={"id": original.id, "name": original.name}) == original


def test_undo_shows_the_card_that_it_brings_back_even_in_another_language(player, window, speak):
    editor = open_editor(player)
    player.push_button("New card")
    editor.list.setFocus()
    press(player, "Up", "Delete")
    speak("de")
    window.rebuild()
    player.shortcut("Ctrl+Z")
    assert window.page.card.accessibleName() == "New card"
    assert len(window.page.pack.value["card"]) == 2


@pytest.mark.parametrize("how", ["dropped", "from the form"])
def test_a_pack_with_a_mistake_offers_the_editor_which_shows_it(window, how):
    install(b=ON_TOP.replace('"sea"', '"romans"').replace("gold", "2 glod"))
    if how == "dropped":
        drop(window, packs_folder() / "b.toml")
    else:
        window.show_form("settlers")
        menu_entry(window.page.options.pack_button, "b (has a mistake)").trigger()
    window.notice.offer_button.click()
    assert "glod" in window.page.form.first_mistake().text.text()


def test_work_with_a_mistake_is_saved_but_cannot_be_tried(player, window):
    editor = open_editor(player)
    press(player, "Backspace")
    player.push_button("Try it")
    assert (window.page, "First mend" in window.notice.text) == (editor, True)
    press(player, "Escape", "Escape")
    assert 'kind = "production"' in (packs_folder() / "my-cards.toml").read_text()


def test_the_form_leads_to_the_editor_and_gets_its_pack(player, window):
    window.show_form("settlers")
    form = window.page
    menu_entry(form.options.pack_button, "Card editor…").trigger()
    menu_entry(window.page.pack_button, "Play with it").trigger()
    assert isinstance(window.page, NewGameForm)
    assert form.options.for_game(2)["packs"] == [packs_folder() / "my-cards.toml"]


def test_a_trial_is_saved_counts_for_nothing_and_leads_back(player, window, tmp_path):
    editor = open_editor(player)
    type_text(player, "Hay Barn")
    fill(editor.form.rows["cost"].control, "3 stone, house")
    player.push_button("Try it")
    player.match.play("build hay-barn.1")
    boardgames.save(player.match, file := tmp_path / "trial.boardgame")
    (match := boardgames.load(file)).resign()
    window.results.record(match)
    window.results.flush()
    assert not results_file().exists()
    window.notice.offer_button.click()
    assert isinstance(window.page, CardEditor)
    assert window.page.pack.can_undo


def test_any_card_can_be_built_at_once_in_its_trial():
    packs = [each.file for each in EXPANSIONS.values()]
    for seed, design in enumerate(content_with(packs).cards[::13]):
        check_position(state := trial_state(packs, design, seed))
        assert f"build {design.id}.1" in map(str, state.legal_moves())


def test_a_photo_is_dropped_on_a_card_and_cropped(player, window, photo):
    editor = open_editor(player)
    drop(window, photo, onto=editor.card)
    editor.findChild(CropSheet).use.click()
    assert is_picture_id(editor.pack.report.designs[Entry("card")].picture)


def test_a_photo_that_is_dropped_in_the_browser_goes_on_a_copy(player, window, photo):
    drop(window, photo, onto=browse(player).details)
    QApplication.processEvents()
    window.page.findChild(CropSheet).use.click()
    assert window.page.pack.fields["name"]["en"] == "Barley Acre 2"
    assert is_picture_id(window.page.pack.fields["picture"])


def test_a_damaged_photo_is_named_and_changes_nothing(player, window, photo):
    photo.write_bytes(b"no picture")
    editor = open_editor(player)
    drop(window, photo)
    assert ("harbour.png" in window.notice.text, editor.pack.can_undo) == (True, False)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_cards_are_exported_and_imported_again(player, window, tmp_path, suffix):
    pack = open_editor(player).pack
    for design in standard_content().cards[:40:16]:
        pack.show_design(design, as_copy=True)
    player.shortcut("Ctrl+Shift+S")
    answer_dialog(player, file := tmp_path / f"three{suffix}")
    menu_entry(window.page.pack_button, "New pack").trigger()
    menu_entry(window.page.pack_button, "Import cards…").trigger()
    answer_dialog(player, file)
    assert window.page.pack is not pack
    assert window.page.pack.report.designs == pack.report.designs


def test_a_pack_and_its_photo_are_passed_on_as_one_file(player, window, photo, tmp_path):
    editor = open_editor(player)
    editor.crop(photo)
    editor.findChild(CropSheet).use.click()
    editor.export_to(file := tmp_path / "passed on.zip")
    shutil.rmtree(pictures_folder())
    drop(window, file)
    assert window.page.pack.file == file
    assert find_picture(window.page.pack.fields["picture"])


def test_a_csv_is_refused_for_a_pack_with_a_faction(player, window, tmp_path):
    editor = open_editor(player)
    menu_entry(editor.pack_button, "New faction").trigger()
    editor.export_to(file := tmp_path / "cards.csv")
    assert ("has factions" in window.notice.text, file.exists()) == (True, False)


def test_a_deck_of_the_wrong_shape_gets_a_warning_until_it_is_right(player):
    editor = open_editor(player)
    menu_entry(editor.pack_button, "New faction").trigger()
    for copies in [3] * 3 + [2] * 6 + [1] * 9:
        assert "A built deck has" in editor.deck_note.text()
        editor.pack.add_card()
        fill(editor.form.rows["copies"].control, copies)
    assert editor.deck_note.text().endswith("New faction: 30 cards</div>")


def test_tab_follows_the_order_of_reading_after_controls_were_added(player, window):
    editor = open_editor(player)
    fill(editor.form.rows["effect"].control, [{"do": "steal"}])
    editor.form.rows["effect"].control.items[0].row.control.choice.box.setFocus()
    stops = []
    for _stop in range(3):
        player.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        stops.append(QApplication.focusWidget().accessibleName())
    assert stops == [
        "Effect, Part 1, How many",
        "Effect: Add an effect",
        "Open to opponents’ workers",
    ]


def test_a_card_that_a_deck_holds_keeps_its_id_and_no_other_takes_it(window):
    decks_folder().mkdir(parents=True)
    deck = Deck(format=1, name="Mine", faction="romans", cards=("hut",))
    (decks_folder() / "mine.deck.json").write_bytes(deck.encoded())
    _file, pack = open_typed(window)
    pack.set_fields(pack.fields | {"name": {"en": "Cabin"}})
    pack.add_card()
    for name in ("Hut", "Huts"):
        pack.set_fields(pack.fields | {"name": {"en": name}})
    assert [design.id for design in pack.report.designs.values()] == ["hut", "huts"]


def test_an_export_spares_the_typed_file_and_opening_that_again_offers_the_copy(window):
    file, pack = open_typed(window)
    pack.add_card()
    pack.flush()
    window.page.export_to(file)
    assert (file.read_text(), "is open in the editor" in window.notice.text) == (TYPED, True)
    open_typed(window)
    assert "are in hand 2.toml" in window.notice.text
    accept_offer(window)
    assert window.page.pack.file.name == "hand 2.toml"


def test_an_export_names_the_cards_whose_picture_is_gone(window, tmp_path):
    open_typed(window, TYPED + f'picture = "own-{"0" * 24}"')
    window.page.export_to(tmp_path / "out.zip")
    assert "are gone, and were left out: 'Hut'" in window.notice.text


def test_an_import_brings_the_decks_that_it_replaces(window, tmp_path):
    _file, pack = open_typed(window, 'replace = "romans"\n' + TYPED)
    (other := tmp_path / "other.toml").write_text('replace = "common, romans"\n' + TYPED)
    pack.add_from(other)
    assert pack.value["replace"] == ["romans", "common"]


def test_a_deck_that_is_too_large_is_a_mistake_of_the_pack(window):
    card = TYPED[TYPED.index("[[card]]") :] + "copies = 9\n"
    _file, pack = open_typed(
        window, TYPED + "".join(card.replace("Hut", f"H{n}") for n in range(60))
    )
    assert "can have at most 500" in pack.report.mistakes[PACK][0].text


def test_a_pack_is_deleted_and_brought_back(window):
    file, _pack = open_typed(window)
    menu_entry(window.page.pack_button, "Delete this pack").trigger()
    assert not list(packs_folder().iterdir())
    accept_offer(window)
    assert (file.read_text(), window.page.pack.file) == (TYPED, file)


def test_the_form_reads_a_pack_once_for_a_tick_and_not_for_its_menu(window, monkeypatch):
    file, _pack = open_typed(window)
    window.show_form("settlers")
    options, read, reads = window.page.options, checking.read_pack, []
    monkeypatch.setattr(checking, "read_pack", lambda path: reads.append(path) or read(path))
    options.pack_button.menu().aboutToShow.emit()
    options.packs[file].trigger()
    assert reads == [file]
