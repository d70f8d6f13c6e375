"""How a session saves on disks that fail, and to files that two windows share."""

import errno
import json
import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from boardgames import Match, load, new_game, save
from boardgames.core.errors import FileError
from boardgames.storage.folders import games_folder
from boardgames.ui.table.bot_runner import BotRunner
from boardgames.ui.table.session import GameSession

PATIENCE_MS = 30_000


class RecordingBots(BotRunner):
    """A bot runner that notes each time that it is held back or let go."""

    def __init__(self, parent):
        super().__init__(parent)
        self.holds = []

    def hold(self, held):
        self.holds.append(held)


class OpenGame(QObject):
    """A session that is being saved, with the messages that a window would show."""

    def __init__(self, source=None):
        super().__init__()
        self.match = load(source) if source else Match(new_game("utopia", seed=1))
        self.told, self.bots = [], RecordingBots(self)
        self.session = GameSession(self.match, self, bots=self.bots)
        self.session.warning.connect(self.told.append)
        self.session.saving_failed.connect(self.told.append)
        self.session.saving_resumed.connect(self.told.append)
        self.session.start_saving(source)

    def move(self, times=1):
        for _ in range(times):
            self.session.play(self.match.state.legal_moves()[:1])
        self.session.flush()


@pytest.fixture
def open_game(qapp, monkeypatch):
    monkeypatch.setattr("boardgames.ui.table.session._RETRY_MS", 20)
    games = []

    def open_game(source=None):
        games.append(OpenGame(source))
        return games[-1]

    yield open_game
    for game in games:
        game.session.close()


@pytest.fixture
def file(tmp_path):
    save(Match(new_game("utopia", seed=1)), path := tmp_path / "evening.boardgame")
    return path


@contextmanager
def no_room():
    """Have the system itself refuse to let a file grow past a kilobyte."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, before[1]))
    try:
        yield "File too large"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only():
    """Make the games folder read-only. For root, whom no mode keeps out, imitate the refusal."""

    def refuse(path, mode="r", *more, **options):
        if "x" in mode:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        return really_open(path, mode, *more, **options)

    really_open = Path.open
    games_folder().chmod(0o555)
    with pytest.MonkeyPatch.context() as patch:
        if os.access(games_folder(), os.W_OK):
            patch.setattr(Path, "open", refuse)
        try:
            yield "Permission denied"
        finally:
            games_folder().chmod(0o755)


@pytest.mark.parametrize("failing", [no_room, read_only])
def test_a_failing_disk_is_told_once_and_so_is_its_recovery(qtbot, open_game, failing):
    game = open_game()
    game.move()
    [copy] = games_folder().iterdir()
    with failing() as cause:
        for _ in range(3):
            game.move()
            qtbot.waitUntil(lambda: game.bots.holds[-1] is False, timeout=PATIENCE_MS)
        assert game.told == [f"The game is not being saved. Cannot write {copy}: {cause}."]
        assert len(load(copy).moves) == 1
    qtbot.waitUntil(lambda: len(game.told) == 2, timeout=PATIENCE_MS)
    assert game.told[1] == "Saving works again."
    assert (list(games_folder().iterdir()), load(copy).moves) == ([copy], game.match.moves)


def test_the_computer_is_held_until_the_move_is_on_disk(qtbot, open_game):
    game = open_game()
    game.move()
    qtbot.waitUntil(lambda: game.bots.holds[-1] is False, timeout=PATIENCE_MS)
    assert game.bots.holds[0] is True
    assert load(game.session.rescue()).moves == game.match.moves
    assert not game.session._retry_timer.isActive()


def test_save_keeps_the_version_that_another_window_saved(qtbot, open_game, file):
    first, second = open_game(file), open_game(file)
    for game, moves in ((first, 1), (second, 2), (second, 1), (first, 3)):
        game.move(moves)
        game.session.save_to(file)
    assert {path.name: len(load(path).moves) for path in file.parent.glob("evening*")} == {
        "evening.boardgame": 4,
        "evening.other.boardgame": 1,
        "evening.other2.boardgame": 3,
    }
    qtbot.waitUntil(lambda: bool(first.told and second.told), timeout=PATIENCE_MS)
    assert "kept as evening.other.boardgame" in second.told[0]


def test_a_file_that_was_only_reformatted_or_is_replaced_on_purpose_needs_no_copy(open_game, file):
    opener, newcomer = open_game(file), open_game()
    file.write_text(json.dumps(json.loads(file.read_bytes())), encoding="utf-16")
    for game in (opener, newcomer):
        game.move()
        game.session.save_to(file)
    assert list(file.parent.glob("evening*")) == [file]


def test_save_leaves_alone_what_has_become_unreadable(open_game, file):
    game = open_game(file)
    file.write_text('{"format": 99}')
    with pytest.raises(FileError, match="not be overwritten"):
        game.session.save_to(file)
    assert file.read_text() == '{"format": 99}'
