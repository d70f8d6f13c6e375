"""The session is the only writer of its match, and outlives the widgets that show it."""

import ast
import sys
from pathlib import Path

import pytest

import boardgames.ui
from boardgames import Match
from boardgames.ui.table import session
from boardgames.utopia.moves import EndTurn
from tests.ui.positions import KILNS, PRINCE, prince_to_move

CHANGING_METHODS = {"play", "undo", "apply", "restore", "unfold", "append", "pop", "clear"}
CHANGING_METHODS |= {"change_seats", "restore_earlier_seats", "resign"}


def is_part_of_match(node):
    """True for `match`, `self._match.state`, `session.match.history` and the like."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        if getattr(node, "attr", "") in ("match", "_match"):
            return True
        node = node.value
    return getattr(node, "id", "") == "match"


def writes_in(source):
    """Return the lines on which a match is assigned to, or a method is called that changes it."""
    return [
        node.lineno
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute)
        and (isinstance(node.ctx, ast.Store) or node.attr in CHANGING_METHODS)
        and is_part_of_match(node.value)
    ]


@pytest.mark.parametrize(
    ("source", "is_write"),
    [
        ("self._match.hinted = True", True),
        ("table.session.match.play(move)", True),
        ("match.state.apply(move)", True),
        ("match.history.pop()", True),
        ("self.match = session.match", False),
        ("match.state.copy().apply(move)", False),
    ],
)
def test_the_search_tells_writes_from_reads(source, is_write):
    assert bool(writes_in(source)) is is_write


def test_no_other_module_of_the_interface_writes_a_match():
    modules = Path(boardgames.ui.__file__).parent.rglob("*.py")
    writers = [path for path in modules if writes_in(path.read_text(encoding="utf-8"))]
    assert writers == [Path(session.__file__)]


def test_moves_undo_hints_and_reviews_all_write_through_the_session(player, bots, monkeypatch):
    match, writers = player.sit_down(prince_to_move(), free_undo=True).match, set()

    def watch(name):
        def watched(self, *arguments):
            if self is match:
                writers.add((sys._getframe(1).f_globals["__name__"], name))
            return method(self, *arguments)

        method = getattr(Match, name)
        monkeypatch.setattr(Match, name, watched)

    for name in ("play", "undo", "__setattr__"):
        watch(name)
    player.drag(PRINCE, KILNS)
    for keys in ("Ctrl+Z", "Ctrl+Y", "Ctrl+R", "Esc", "H"):
        player.shortcut(keys)
    bots.work()
    player.click("End turn")
    assert bots.answer(EndTurn())
    assert writers == {(session.__name__, name) for name in ("play", "undo", "__setattr__")}


def test_a_rebuilt_table_shows_the_same_session_with_its_redo(player, window):
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    played, first_session, first_table = player.played, window.session, window.table
    player.shortcut("Ctrl+Z")
    window.rebuild()
    player.shortcut("Ctrl+Y")
    assert window.table is not first_table
    assert (window.table.session, player.played) == (first_session, played)
