"""Files that are dropped on the window."""

from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

import boardgames
from boardgames.storage.folders import packs_folder
from boardgames.ui.app.new_game import NewGameForm
from boardgames.ui.opening import Opening
from tests.ui.app.test_game_options import PACK
from tests.ui.positions import prince_to_move

COPY, MOVE = Qt.DropAction.CopyAction, Qt.DropAction.MoveAction


def drop(window, *things, onto=None):
    """Drag files or addresses in as a desktop does. Return what the window tells their source."""
    QApplication.processEvents()  # This lays the page out.
    data, onto = QMimeData(), onto or window
    data.setUrls([QUrl(x) if isinstance(x, str) else QUrl.fromLocalFile(x) for x in things])
    point = QPointF(onto.mapTo(window, onto.rect().center()))
    how = COPY | MOVE, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    events = QDragEnterEvent(point, *how), QDragMoveEvent(point, *how)
    for event in (*events, QDropEvent(point, *how)):
        QApplication.sendEvent(window.windowHandle(), event)
        if not event.isAccepted():
            return None
    return event.dropAction()


@pytest.fixture
def save(tmp_path):
    match = boardgames.Match(boardgames.new_game("settlers", seed=1))
    boardgames.save(match, file := tmp_path / "evening.boardgame")
    return file


@pytest.fixture
def pack(tmp_path):
    (file := tmp_path / "sea.toml").write_text(PACK)
    return file


@pytest.mark.parametrize("keys", ["", "Ctrl+T", "Ctrl+R", "F1", "Ctrl+B", "Ctrl+I", "Ctrl+,"])
def test_a_save_opens_over_the_table_and_every_page(player, window, save, keys):
    player.sit_down(prince_to_move()).shortcut(keys)
    assert drop(window, save) == COPY
    assert (window.page, window.session.file) == (window.table, save)


def test_a_text_field_does_not_take_the_name_of_the_file(window, save):
    window.show_form("utopia")
    drop(window, save, onto=window.page.rows[0].name)
    assert window.session.file == save


def test_a_pack_is_ticked_in_the_form_and_stays_for_the_next_game(player, window, pack):
    drop(window, pack)
    for _game in range(2):
        player.push_button("Start")
        assert "Net Loft" in player.match.state.table.set_up.card_set.text
        player.shortcut("Ctrl+N")
    assert (pack.exists(), packs_folder().exists()) == (True, False)


def test_an_open_form_keeps_its_entries_and_takes_a_pack_once(window, pack):
    window.show_form("settlers")
    window.page.rows[0].name.setText("Ada")
    drop(window, pack, pack)
    window.rebuild()
    assert window.page.rows[0].name.text() == "Ada"
    assert window.page.options.for_game(2)["packs"] == [pack]


def test_a_pack_from_the_folder_is_not_listed_twice(window, pack):
    packs_folder().mkdir(parents=True)
    drop(window, installed := pack.rename(packs_folder() / pack.name))
    assert isinstance(window.page, NewGameForm)
    _expansion, (path, entry) = window.page.options.packs.items()
    assert (path, entry.isChecked()) == (installed, True)


@pytest.mark.parametrize("keys", ["", "Ctrl+N"])
@pytest.mark.parametrize("name", ["torn.toml", "torn.boardgame", "photo.png", "folder"])
def test_a_bad_file_is_named_in_a_warning_and_the_page_stays(player, window, tmp_path, name, keys):
    file = tmp_path / name
    file.mkdir() if name == "folder" else file.write_text("[[")
    player.sit_down(boardgames.new_game("settlers", seed=1)).shortcut(keys)
    page = window.page
    drop(window, file)
    assert (window.page, name in window.notice.text) == (page, True)


def test_a_link_is_refused(window):
    assert drop(window, "mailto:ada") is None


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("at_the_start", [False, True])
def test_a_spreadsheet_is_ticked_in_the_form(player, window, kind, at_the_start):
    file = Path(__file__).parents[2] / "saves" / f"settlers-format-2.{kind}"
    if at_the_start:
        window.start_on(Opening(form_file=file))
    else:
        drop(window, file)
    player.push_button("Start")
    assert "Net Loft" in player.match.state.table.set_up.card_set.text


def test_the_columns_of_a_dropped_sheet_that_are_not_read_are_named(window, tmp_path):
    (file := tmp_path / "huts.csv").write_text("name,kind,notes\nHut,feature,small\n")
    drop(window, file)
    assert "column C (notes)" in window.notice.text


def test_the_app_starts_on_a_deck(window):
    file = Path(__file__).parents[2] / "saves" / "format-1.deck.json"
    window.start_on(Opening(form_file=file))
    assert window.page.options.decks[0].choice == file
