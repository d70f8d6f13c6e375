"""Finds the move that is made for a player of Utopia who has nothing to decide."""

from boardgames.core.i18n import _
from boardgames.core.state import Move
from boardgames.ui.table.auto_move import AutoMove
from boardgames.ui.table.presenter import LastMove
from boardgames.utopia import moves as m
from boardgames.utopia import words
from boardgames.utopia.legal import legal_moves
from boardgames.utopia.state import UtopiaView


def auto_move(view: UtopiaView, last: LastMove | None) -> AutoMove | None:
    move, *others = legal_moves(view.table, view.hand)
    if others or amendment(last) is not None:
        return None
    match move:
        case m.EndTurn():
            reason = _("You have nothing left to play, so your turn ends.")
        case m.Discard():
            reason = _("Your cards are all alike, so you discard {card}.").format(
                card=words.cards(move.people)
            )
        case _:
            reason = _("Only one move is possible, so it is made for you.")
    return AutoMove(move, reason, tells_hand=view.table.phase == 2 and any(view.hand.values()))


def amendment(last: LastMove | None) -> Move | None:
    """Return the rarer move with the same gesture as the last move, if it was legal too."""
    if last is None:
        return None
    rarer: Move
    match move := last.move:
        case m.MovePrinces(count=1):
            rarer = m.MovePrinces(move.people, 2, move.origin, move.destination)
        case m.AddAtMonument():
            rarer = m.AddAnywhere(move.people, move.district)
        case _:
            return None
    return rarer if rarer in last.alternatives else None
