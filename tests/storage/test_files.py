"""A file is replaced whole or not at all."""

import errno
import os
import stat
import subprocess
import sys
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from boardgames import load, save
from boardgames.core.errors import FileError
from boardgames.storage import files
from boardgames.storage.files import keep_copy, write_atomically

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and modes")


@pytest.mark.parametrize("step", [(os, "fsync"), (Path, "replace")], ids=["sync", "rename"])
def test_a_failed_write_leaves_the_old_file_and_nothing_else(
    match, file, folder, monkeypatch, step
):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = file.read_bytes()
    match.undo()
    monkeypatch.setattr(*step, fail)
    with pytest.raises(FileError, match=r"Cannot write .*: No space left on device\."):
        save(match, file)
    assert file.read_bytes() == before
    assert list(folder.iterdir()) == [file]


def test_the_new_bytes_are_synced_beside_the_old_file_before_they_replace_it(folder, monkeypatch):
    def look(descriptor):
        is_folder = stat.S_ISDIR(os.fstat(descriptor).st_mode)
        at_sync.append((is_folder, sorted(path.read_bytes() for path in folder.iterdir())))

    at_sync = []
    (folder / "file").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", look)
    write_atomically(folder / "file", b"new")
    assert at_sync[0] == (False, [b"new", b"old"])
    assert at_sync[1:] == ([] if sys.platform == "win32" else [(True, [b"new"])])
    assert (folder / "file").read_bytes() == b"new"


def test_saving_into_a_missing_folder_says_so(match, folder):
    with pytest.raises(FileError, match="Cannot write"):
        save(match, folder / "missing" / "evening.boardgame")


@posix_only
def test_a_link_stays_a_link(match, file, folder):
    link = folder / "link.boardgame"
    link.symlink_to(file)
    match.undo()
    save(match, link)
    assert link.is_symlink()
    assert load(file).moves == match.moves


@posix_only
def test_a_private_file_stays_private(match, file):
    file.chmod(0o600)
    save(match, file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_what_a_crash_left_is_cleared_but_not_a_write_in_progress(folder):
    old, fresh, foreign = (folder / n for n in (".boardgames-1.tmp", ".boardgames-2.tmp", ".1.tmp"))
    for path in (old, fresh, foreign):
        path.write_bytes(b"half")
    for path in (old, foreign):
        os.utime(path, (1_000_000, 1_000_000))
    write_atomically(folder / "file", b"new")
    assert set(folder.iterdir()) == {fresh, foreign, folder / "file"}


@pytest.mark.parametrize(("refusals", "content"), [(2, b"new"), (3, b"old")])
def test_a_rename_that_a_scanner_blocks_is_tried_again(folder, monkeypatch, refusals, content):
    def replace(path, target):
        if next(attempts) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        os.replace(path, target)  # noqa: PTH105

    attempts = count()
    (folder / "file").write_bytes(b"old")
    monkeypatch.setattr(files, "_RENAME_PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", replace)
    with suppress(FileError):
        write_atomically(folder / "file", b"new")
    assert [path.read_bytes() for path in folder.iterdir()] == [content]


def test_a_protected_file_is_not_replaced(match, file, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # No mode keeps root out.
    with pytest.raises(FileError, match="it is read-only"):
        save(match, file)


@posix_only
@pytest.mark.parametrize("make", [getattr(os, "mkfifo", None), os.mkdir])
def test_a_pipe_or_a_folder_is_neither_waited_for_nor_replaced(match, folder, make):
    make(path := folder / "evening.boardgame")
    uses = (load, partial(save, match), partial(write_atomically, data=b""))
    for use in (*uses, partial(keep_copy, mark="damaged")):
        with pytest.raises(FileError, match=r"it is a (pipe|folder)|will not be overwritten"):
            use(path)
    assert (list(folder.iterdir()), path.is_file()) == ([path], False)


@posix_only
def test_a_link_to_a_device_is_not_read(folder):
    (folder / "endless").symlink_to("/dev/zero")
    with pytest.raises(FileError, match="a pipe or a device"):
        load(folder / "endless")


@posix_only
def test_a_save_may_come_down_a_pipe_of_the_shell(match, file):
    with subprocess.Popen(["cat", file], stdout=subprocess.PIPE) as cat:
        assert load(f"/dev/fd/{cat.stdout.fileno()}").state == match.state


def test_on_macos_the_drive_is_told_to_empty_its_cache(folder, monkeypatch):
    calls = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _descriptor, call: calls.append(call))
    monkeypatch.setattr(files, "fcntl", fcntl, raising=False)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    write_atomically(folder / "file", b"new")
    assert calls == [51] * (1 if sys.platform == "win32" else 2)  # Windows cannot sync a folder.
