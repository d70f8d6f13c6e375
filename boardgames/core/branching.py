"""New games that come of an old one, which stays as it is. None of them follows a lesson."""

from boardgames.core.chance import Chance
from boardgames.core.match import Match


def first_moves(match: Match, moves: int) -> Match:
    """The game as it stood after so many moves."""
    copy = Match(
        match.position(moves),
        match.seats,
        free_undo=_chose_free_undo(match),
        hinted=match.hinted,
        known_deal=match.known_deal,
    )
    copy.history = match.history[:moves]
    return copy


def play_on(match: Match, moves: int, seen_by: int | None, seed: int) -> Match:
    """A game of its own, from the position after so many moves.

    The true cards would give away those of a game that is not over. There, whatever is not
    `seen_by` that seat is dealt anew from `seed`, and the earlier moves are left behind.
    """
    branch = first_moves(match, moves)
    branch.known_deal = True
    if not match.state.is_over:
        branch.state.reshuffle_hidden(seen_by, Chance.seeded(seed))
        branch.history = []
    return branch


def same_deal(match: Match) -> Match:
    """From the first position on record, which holds the cards, the map and all chance to come."""
    return Match(match.start, match.seats, free_undo=_chose_free_undo(match), known_deal=True)


def _chose_free_undo(match: Match) -> bool:
    """A lesson has it unasked, and does not pass it on."""
    return match.free_undo and match.lesson is None
