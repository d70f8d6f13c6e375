"""Whose turns are still to come in this round.

A position is judged just as a turn ends, too, when the table has not yet named the next player.
"""

from boardgames.utopia.table import Step, Table

_WITH_A_SURPRISE = (Step.PLACE_SURPRISE, Step.NAME_RIVAL)


def still_to_play(table: Table) -> list[int]:
    """The seats whose cards are yet to be played, the next first."""
    if table.step is Step.DISCARD_DOWN:
        return [seat for seat in table.queue() if seat != table.to_move]
    return table.queue()


def extra_guests(table: Table) -> list[int]:
    """By seat, in twelfths: the guest that some rival is owed for a surprise guest."""
    seats = range(len(table.scores))
    if table.step in _WITH_A_SURPRISE:
        return [0 if seat == table.to_move else 12 // (len(seats) - 1) for seat in seats]
    is_named = table.named_by is not None and table.step is Step.WELCOME
    return [12 * (is_named and seat == table.to_move) for seat in seats]


def guests_to_come(table: Table, *, one_is_owed: bool) -> list[int]:
    """By seat, its ordinary turns left in phase 1. Each turn takes one guest off the ships."""
    players, queue = len(table.scores), table.queue()
    passes, in_this_pass = divmod(len(table.waiting) - one_is_owed, players)
    if len(queue) > in_this_pass:
        queue = [seat for seat in queue if seat != table.to_move] if in_this_pass else []
    return [passes + (seat in queue) for seat in range(players)]
