"""Saving, opening and the autosave."""

import json
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog, QLineEdit

import boardgames
from boardgames import Match
from boardgames.core.seats import seat_players
from boardgames.storage.folders import games_folder
from boardgames.storage.save_index import saved_games
from boardgames.ui.opening import Opening
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.keys import Spot
from boardgames.utopia.material import Island
from boardgames.utopia.moves import EndTurn, UsePrivilege
from tests.ui.positions import GREEK, KILNS, MAYA, PRINCE, STEP_TO_KILNS, prince_to_move, welcoming

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")  # Offscreen dialogs say so.

SEATS = seat_players(["human", "normal", "normal"])


@pytest.fixture(autouse=True)
def _documents(tmp_path, monkeypatch):
    """The dialogs start in a folder of the test's own."""
    where = "boardgames.ui.widgets.file_dialogs.QStandardPaths.writableLocation"
    monkeypatch.setattr(where, lambda _kind: str(tmp_path))


@pytest.fixture
def file(tmp_path):
    boardgames.save(Match(prince_to_move(), SEATS), path := tmp_path / "mine.boardgame")
    return path


def moves_in(path):
    return [str(move) for move in boardgames.load(path).moves]


def autosaved(window):
    window.session.flush()
    [saved] = saved_games()
    return moves_in(saved.path)


def choose_file(player, shortcut, name):
    player.shortcut(shortcut)
    [dialog] = [d for d in player.window.findChildren(QFileDialog) if d.isVisible()]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(name)
    dialog.accept()
    player.window.activateWindow()
    player.qtbot.waitUntil(player.window.isActiveWindow, timeout=30_000)


def test_every_move_and_every_undo_is_autosaved(player, window, bots):
    player.sit_down(prince_to_move())
    assert autosaved(window) == []
    player.drag(PRINCE, KILNS)
    assert autosaved(window) == [STEP_TO_KILNS]
    player.shortcut("Ctrl+Z")
    assert autosaved(window) == []
    player.click("End turn")
    bots.answer(EndTurn())
    assert autosaved(window) == ["end turn", "end turn"]


def test_closing_in_mid_flight_keeps_the_move(player, window):
    player.sit_down(prince_to_move()).animate()
    player.drag(PRINCE, KILNS)
    window.close()
    [saved] = saved_games()
    assert moves_in(saved.path) == [STEP_TO_KILNS]


def test_a_failing_autosave_is_told_once_each_time_a_game_is_taken_up(qtbot, player, window):
    player.sit_down(prince_to_move())
    player.shortcut("Ctrl+W")
    [saved] = saved_games()
    intact = saved.path.read_bytes()
    for _ in range(2):
        saved.path.write_bytes(intact)
        window.open(saved.path)
        saved.path.unlink()
        saved.path.mkdir()
        player.drag(PRINCE, KILNS)
        qtbot.waitUntil(lambda: "not being saved" in window.notice.text, timeout=30_000)
        window.notice.dismiss()
        player.shortcut("Ctrl+Z")
        window.session.flush()
        QCoreApplication.processEvents()
        assert window.notice.text == ""
        saved.path.rmdir()
        player.shortcut("Ctrl+W")  # This warns, so opening the game again goes ahead.


def test_the_first_save_asks_for_a_name_and_the_next_does_not(player, window, tmp_path):
    player.sit_down(prince_to_move())
    choose_file(player, "Ctrl+S", "first")
    assert window.notice.text == "Saved as first.boardgame."
    player.drag(PRINCE, KILNS)
    player.shortcut("Ctrl+S")
    assert moves_in(tmp_path / "first.boardgame") == [STEP_TO_KILNS]


def test_save_as_leaves_the_opened_file_alone(player, window, file):
    window.open(file)
    player.drag(PRINCE, KILNS)
    choose_file(player, "Ctrl+Shift+S", "copy")
    assert (moves_in(file), moves_in(file.with_stem("copy"))) == ([], [STEP_TO_KILNS])


def test_a_save_that_fails_says_so(player, window, tmp_path):
    player.sit_down(prince_to_move())
    window.save_to(tmp_path / "missing" / "game.boardgame")
    assert window.notice.text.startswith("Cannot write")


def test_an_opened_file_changes_only_on_save(player, window, file):
    before = file.read_bytes()
    choose_file(player, "Ctrl+O", file.name)
    player.drag(PRINCE, KILNS)
    assert autosaved(window) == [STEP_TO_KILNS]
    assert file.read_bytes() == before
    player.shortcut("Ctrl+S")
    assert moves_in(file) == [STEP_TO_KILNS]


def test_a_damaged_file_is_explained_and_the_game_goes_on(player, window, file):
    file.write_bytes(torn := file.read_bytes()[:200])
    match = player.sit_down(prince_to_move()).match
    window.open(file)
    assert file.name in window.notice.text
    player.drag(PRINCE, KILNS)
    assert (player.match, len(match.moves), file.read_bytes()) == (match, 1, torn)


@pytest.mark.parametrize("on_the_shelf", [False, True])
def test_a_lost_history_is_told_and_the_original_kept(player, window, file, on_the_shelf):
    if on_the_shelf:
        games_folder().mkdir(parents=True)
        file = file.rename(games_folder() / file.name)
    file.write_text(original := json.dumps({**json.loads(file.read_text()), "moves": ["fly"]}))
    window.open(file)
    assert "do not lead to its position" in window.notice.text
    player.drag(PRINCE, KILNS)
    if not on_the_shelf:
        player.shortcut("Ctrl+S")
    window.close()
    assert original in [kept.read_text() for kept in file.parent.glob(f"{file.name}*")]


def lay_a_privilege(player):
    player.sit_down(prince_to_move(hands={0: "maya"}, privileges={0: 1}))
    player.drag(Spot.PRIVILEGES, keys.Cards(MAYA))
    player.click(UsePrivilege(MAYA, GREEK))
    return PRINCE, KILNS


def begin_a_wonder(player):
    court = {"amber": "maya persian chinese greek", "forge": "greek egyptian"}
    player.sit_down(prince_to_move(princes={0: court}))
    player.drag(Spot.WONDERS, keys.Site(Island.FIRE))
    return PRINCE, Spot.COURT


def draw_a_surprise(player):
    player.sit_down(welcoming(next_guests="greek@fire")).click("Surprise guest")
    return Spot.SURPRISE, KILNS


@pytest.mark.parametrize("begin", [lay_a_privilege, begin_a_wonder, draw_a_surprise])
def test_a_save_made_half_way_through_a_choice_reopens_there(player, window, file, begin):
    rest = begin(player)
    before = player.prompt, player.buttons(), player.lit()
    window.save_to(file)
    window.open(file)
    assert (player.prompt, player.buttons(), player.lit()) == before
    player.drag(*rest)
    assert len(player.played) == 2


@pytest.mark.parametrize("name", ["Spiel 30.12.2026", "v1.2", "notes.txt"])
def test_a_name_with_a_dot_gets_the_suffix_too(player, tmp_path, name):
    player.sit_down(prince_to_move())
    choose_file(player, "Ctrl+Shift+S", name)
    assert [path.name for path in tmp_path.glob(f"{name}*")] == [f"{name}.boardgame"]


def test_the_suffix_does_not_replace_a_save_unasked(player, window, file):
    before = (file := file.rename(file.with_name("30.12.boardgame"))).read_bytes()
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    player.shortcut("Ctrl+Shift+S")
    first = window.findChild(QFileDialog)
    first.findChild(QLineEdit, "fileNameEdit").setText("30.12")
    first.accept()
    [again] = [dialog for dialog in window.findChildren(QFileDialog) if dialog.isVisible()]
    assert ([*map(Path, again.selectedFiles())], file.read_bytes()) == ([file], before)
    again.reject()


def test_a_rebuilt_position_is_reported_and_its_timeline_is_whole(player, window, file):
    match = boardgames.load(file)
    match.play(STEP_TO_KILNS)
    boardgames.save(match, file)
    file.write_text(original := json.dumps({**json.loads(file.read_text()), "position": {}}))
    window.open(file)
    assert "rebuilt from the moves" in window.notice.text
    assert (player.played, Opening.of_file(file).history_lost) == ([STEP_TO_KILNS], False)
    player.shortcut("Ctrl+S")
    assert file.with_suffix(".boardgame.original").read_text() == original
