"""A file is replaced whole or not at all."""

import errno
import os
import stat
import sys
from pathlib import Path

import pytest

from boardgames import load, save
from boardgames.core.errors import FileTrouble
from boardgames.storage.files import write_atomically

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and modes")


@pytest.mark.parametrize("step", [(os, "fsync"), (Path, "replace")], ids=["sync", "rename"])
def test_a_failed_write_leaves_the_old_file_and_no_litter(match, file, folder, monkeypatch, step):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = file.read_bytes()
    match.undo()
    monkeypatch.setattr(*step, fail)
    with pytest.raises(FileTrouble, match=r"Cannot write .*: No space left on device\."):
        save(match, file)
    assert file.read_bytes() == before
    assert list(folder.iterdir()) == [file]


def test_the_new_bytes_are_synced_beside_the_old_file_before_they_replace_it(folder, monkeypatch):
    def look(_descriptor):
        at_sync.extend(sorted(path.read_bytes() for path in folder.iterdir()))

    at_sync = []
    (folder / "file").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", look)
    write_atomically(folder / "file", b"new")
    assert at_sync == [b"new", b"old"]
    assert (folder / "file").read_bytes() == b"new"


def test_saving_into_a_missing_folder_says_so(match, folder):
    with pytest.raises(FileTrouble, match="Cannot write"):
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
