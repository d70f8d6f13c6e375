"""Undo, and saving that never destroys what the editor did not write."""

import pytest

from boardgames.ui.editing.document import Document
from tools.rig import clock


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def open_document(qapp, tmp_path, warnings):
    def opened(value="", source=None):
        new_file = tmp_path / "own" / "new.a.txt"
        document = Document(value, str.encode, lambda _value: new_file, source, suffix=".a.txt")
        document.warning.connect(warnings.append)
        return document

    return opened


def test_edits_with_one_key_are_one_step_until_it_is_ended(open_document):
    document = open_document()
    for text in ("a", "ab"):
        document.edit(text, merge="name")
    document.end_step()
    document.edit("abc", merge="name")
    seen = []
    for step in (document.undo, document.undo, document.undo, document.redo):
        step()
        seen.append(document.value)
    assert seen == ["ab", "", "", "ab"]
    document.edit("x")
    assert not document.can_redo


def test_it_saves_by_itself_and_only_after_a_change(open_document, tmp_path, warnings):
    document = open_document()
    assert (document.flush(), document.file) == (True, None)
    for text in ("one", "two"):
        document.edit(text)
        clock.ring_timers(document, 1000)
        assert (tmp_path / "own" / "new.a.txt").read_text() == text
    assert not warnings


@pytest.mark.parametrize(("held", "is_replaced"), [("mine", True), ("mine # typed", False)])
def test_only_a_file_as_the_editor_writes_it_is_replaced(
    open_document, tmp_path, held, is_replaced
):
    (file := tmp_path / "old.a.txt").write_text(held)
    document = open_document("mine", file)
    document.edit("changed")
    document.flush()
    assert document.file.read_text() == "changed"
    assert file.read_text() == ("changed" if is_replaced else held)


def test_a_file_that_has_changed_since_is_kept(open_document, warnings):
    document = open_document()
    document.save()
    (first := document.file).write_text("another window")
    document.edit("mine")
    document.flush()
    assert (first.read_text(), document.file.name) == ("another window", "new 2.a.txt")
    assert "new 2.a.txt" in warnings[0]


def test_work_that_cannot_be_saved_holds_up_closing_once(open_document, tmp_path, warnings):
    (obstacle := tmp_path / "own").write_text("not a folder")
    document = open_document()
    document.edit("mine")
    assert (document.may_close(), document.may_close()) == (False, True)
    assert "not saved" in warnings[0]
    obstacle.unlink()
    assert document.flush()
    assert document.file.read_text() == "mine"
