"""Disks that fail, and files that two windows share."""

import errno
import json
import os
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from boardgames import Match, load, new_game, save
from boardgames.core.errors import FileError
from boardgames.storage.folders import games_folder
from boardgames.ui.app.keeper import Keeper

PATIENCE_MS = 30_000


class Sitting(QObject):
    """What a window does with its keeper."""

    def __init__(self, source=None):
        super().__init__()
        self.match = load(source) if source else Match(new_game("utopia", seed=1))
        self.told, self.writing = [], []
        self.keeper = Keeper(self)
        self.keeper.troubled.connect(self.told.append)
        self.keeper.failing.connect(self.told.append)
        self.keeper.relieved.connect(self.told.append)
        self.keeper.keep(self.match, source)
        self.keeper.writing.connect(self.writing.append)

    def move(self, times=1):
        for _ in range(times):
            self.match.play(self.match.state.legal_moves()[0])
            self.keeper.autosave()
        self.keeper.flush()

    def close(self):
        self.keeper.close()


@pytest.fixture
def sit(qapp, monkeypatch):
    monkeypatch.setattr("boardgames.ui.app.keeper._RETRY_MS", 20)
    with ExitStack() as sittings:
        yield lambda source=None: sittings.enter_context(closing(Sitting(source)))


@pytest.fixture
def file(tmp_path):
    save(Match(new_game("utopia", seed=1)), path := tmp_path / "evening.boardgame")
    return path


@contextmanager
def no_room():
    """The system itself lets no file grow past a kilobyte."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, before[1]))
    try:
        yield "File too large"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only():
    """No mode keeps root out of a folder, so there the system's answer is imitated."""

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
def test_a_failing_disk_is_told_once_and_so_is_its_recovery(qtbot, sit, failing):
    sitting = sit()
    sitting.move()
    [copy] = games_folder().iterdir()
    with failing() as cause:
        for _ in range(3):
            sitting.move()
            qtbot.waitUntil(lambda: sitting.writing[-1] is False, timeout=PATIENCE_MS)
        assert sitting.told == [f"The game is not being saved. Cannot write {copy}: {cause}."]
        assert len(load(copy).moves) == 1
    qtbot.waitUntil(lambda: len(sitting.told) == 2, timeout=PATIENCE_MS)  # with no further move
    assert sitting.told[1] == "The game is being saved again."
    assert (list(games_folder().iterdir()), load(copy).moves) == ([copy], sitting.match.moves)


def test_the_keeper_says_when_the_move_is_on_disk_and_then_rests(qtbot, sit):
    sitting = sit()
    sitting.move()
    qtbot.waitUntil(lambda: sitting.writing[-1] is False, timeout=PATIENCE_MS)
    assert sitting.writing[0] is True
    assert load(sitting.keeper.rescue()).moves == sitting.match.moves
    assert not sitting.keeper._watch.isActive()


def test_save_keeps_the_version_that_another_window_saved(qtbot, sit, file):
    first, second = sit(file), sit(file)
    for sitting, moves in ((first, 1), (second, 2), (second, 1), (first, 3)):
        sitting.move(moves)
        sitting.keeper.save_to(file)
    assert {path.name: len(load(path).moves) for path in file.parent.glob("evening*")} == {
        "evening.boardgame": 4,
        "evening.other.boardgame": 1,
        "evening.other2.boardgame": 3,
    }
    qtbot.waitUntil(lambda: bool(first.told and second.told), timeout=PATIENCE_MS)
    assert "kept as evening.other.boardgame" in second.told[0]


def test_a_file_that_was_only_reformatted_or_is_replaced_on_purpose_needs_no_copy(sit, file):
    opener, newcomer = sit(file), sit()
    file.write_text(json.dumps(json.loads(file.read_bytes())), encoding="utf-16")
    for sitting in (opener, newcomer):
        sitting.move()
        sitting.keeper.save_to(file)
    assert list(file.parent.glob("evening*")) == [file]


def test_save_leaves_alone_what_has_become_unreadable(sit, file):
    sitting = sit(file)
    file.write_text('{"format": 99}')
    with pytest.raises(FileError, match="left alone"):
        sitting.keeper.save_to(file)
    assert file.read_text() == '{"format": 99}'
