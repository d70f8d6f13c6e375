"""Each move as something to do."""

from collections.abc import Sequence

from boardgames.core.i18n import _, ngettext
from boardgames.core.state import Move
from boardgames.utopia import moves as m
from boardgames.utopia import words
from boardgames.utopia.board import Board


def instruction(move: Move, times: int, board: Board, names: Sequence[str]) -> str:
    """For a move that is made so many times in a row."""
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
        m.NameRival: _("Name {rival} for the extra guest."),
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
