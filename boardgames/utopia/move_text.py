"""Moves in words, for hints and for the list of legal moves."""

from collections.abc import Sequence

from boardgames.core.descriptions import MoveDescription, one_line
from boardgames.core.i18n import _, ngettext
from boardgames.core.state import Move
from boardgames.utopia import moves as m
from boardgames.utopia import words
from boardgames.utopia.legal import legal_moves
from boardgames.utopia.map import Board
from boardgames.utopia.material import Guest
from boardgames.utopia.state import UtopiaView


def describe_moves(view: UtopiaView, names: Sequence[str]) -> dict[Move, MoveDescription]:
    board, groups = view.table.board, _groups()
    order = list(groups)
    worded = {}
    for move in sorted(legal_moves(view.table, view.hand), key=lambda x: order.index(type(x))):
        text = instruction(move, 1, board, names)
        if isinstance(move, m.Dismiss):
            waiting = _("This guest wants to go to {island}.")
            text = one_line(text, waiting.format(island=words.island(move.guest.island)))
        worded[move] = MoveDescription(groups[type(move)] or _subject(move, board), text)
    return worded


def _groups() -> dict[type, str]:
    """Return each kind of move's heading, in order. An empty one is taken from the subject."""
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
    return _("{people}: add a prince anywhere").format(people=words.people(move.people))


def instruction(move: Move, times: int, board: Board, names: Sequence[str]) -> str:
    """Word a move that is made so many times in a row as one instruction."""
    parts: dict[str, object] = {"n": times}
    if people := getattr(move, "people", None):
        parts |= {
            "people": words.people(people),
            "princes": words.princes(people, times * getattr(move, "count", 1)),
            "cards": words.cards(people, times),
            "price": words.cards(people, times * getattr(move, "cost", 1)),
            "monument": words.monument(people),
        }
    for place in ("district", "origin", "destination"):
        if district := getattr(move, place, None):
            parts[place] = words.district(board, district)
    match move:
        case m.Dismiss():
            parts["guest"] = words.guest(move.guest.people)
        case m.NameRival():
            parts["rival"] = names[move.rival]
        case m.BuildWonder():
            parts["island"] = words.island(move.island)
        case m.UsePrivilege():
            parts["printed"] = words.cards(move.printed, times)
    return _sentence(move, times, board).format(**parts)


def _sentence(move: Move, times: int, board: Board) -> str:
    if isinstance(move, m.MovePrinces) and move.destination not in board.map.neighbours(
        move.origin
    ):
        return _("Sail {princes} from {origin} to {destination}.")
    sentences: dict[type, str] = {
        m.Welcome: _("Welcome {princes} to {district}."),
        m.Dismiss: _("Put {guest} back in the bag."),
        m.DrawSurprise: _("Draw a surprise guest."),
        m.NameRival: _("Give {rival} the extra guest."),
        m.BuildMonument: _("Build {monument} in {district}."),
        m.BuildWonder: _("Build the wonder of {island}."),
        m.ReturnPrince: _("Give up {princes} from {district}."),
        m.Discard: _("Discard {cards}."),
        m.UsePrivilege: ngettext(
            "Use a privilege to play {printed} as {cards}.",
            "Use {n} privileges to play {printed} as {cards}.",
            times,
        ),
        m.MovePrinces: _("Move {princes} from {origin} to {destination}."),
        m.AddAtMonument: _("Add {princes} at the monument in {district}."),
        m.AddAnywhere: _("Pay {price} to add {princes} to {district}."),
        m.Recall: _("Recall {princes} from {district}."),
        m.Raise: ngettext("Raise the {people} a step.", "Raise the {people} {n} steps.", times),
        m.Disgrace: _("Disgrace the {people}."),
        m.EndTurn: _("End your turn."),
    }
    return sentences[type(move)]
