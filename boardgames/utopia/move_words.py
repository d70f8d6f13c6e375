"""The legal moves as a list in words."""

from collections.abc import Sequence

from boardgames.core.descriptions import MoveDescription, one_line
from boardgames.core.i18n import _
from boardgames.core.state import Move
from boardgames.utopia import moves as m
from boardgames.utopia import words
from boardgames.utopia.advice.instructions import instruction
from boardgames.utopia.board import Board
from boardgames.utopia.legal import legal_moves
from boardgames.utopia.material import Guest
from boardgames.utopia.state import UtopiaView


def describe_moves(view: UtopiaView, names: Sequence[str]) -> dict[Move, MoveDescription]:
    board, groups = view.table.board, _groups()
    order = list(groups)
    worded = {}
    for move in sorted(legal_moves(view.table, view.hand), key=lambda x: order.index(type(x))):
        text = instruction(move, 1, board, names)
        if isinstance(move, m.Dismiss):
            waiting = _("The guest waits for {island}.")
            text = one_line(text, waiting.format(island=words.island(move.guest.island)))
        worded[move] = MoveDescription(groups[type(move)] or _subject(move, board), text)
    return worded


def _groups() -> dict[type, str]:
    """In their order. The kinds of which there are dozens go by their subject."""
    build, prestige, ending = _("Buildings"), _("Prestige"), _("End of the turn")
    return {
        m.BuildWonder: build,
        m.BuildMonument: build,
        m.ReturnPrince: build,
        m.Welcome: "",
        m.Dismiss: _("Guests"),
        m.DrawSurprise: _("Guests"),
        m.Discard: _("Cards to discard"),
        m.Recall: _("Princes at monuments"),
        m.AddAtMonument: _("Princes at monuments"),
        m.Raise: prestige,
        m.Disgrace: prestige,
        m.MovePrinces: "",
        m.AddAnywhere: "",
        m.UsePrivilege: _("Privileges"),
        m.NameRival: ending,
        m.EndTurn: ending,
    }


def _subject(move: Move, board: Board) -> str:
    if isinstance(move, m.Welcome):
        return words.guest_for_island(Guest(move.people, board.island_of[move.district]))
    if isinstance(move, m.MovePrinces):
        return _("Princes in {district}").format(district=words.district(board, move.origin))
    assert isinstance(move, m.AddAnywhere)
    return _("{people}: a prince anywhere").format(people=words.people(move.people))
