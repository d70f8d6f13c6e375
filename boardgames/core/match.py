"""A game with its players and history, and the new games that can branch from it."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core.errors import BadInput, IllegalMove
from boardgames.core.i18n import _
from boardgames.core.rng import Rng
from boardgames.core.seats import HUMAN, Seat, seat_players
from boardgames.core.state import Event, Move, Played, State

LONGEST_TITLE = 60


class Marks(NamedTuple):
    """What a save records about how a game came about. Undo clears none of it."""

    hinted: bool = False
    """A hint was shown, or the game was reviewed before its end."""
    known_deal: bool = False
    """The game was played on from a position of another one, or repeats another one's deal."""
    lesson: str | None = None
    """The id of the lesson that the game follows, or came from."""
    left_lesson: bool = False
    """The game goes on without the lesson's guidance."""


class Match:
    """A game in progress. Every move is checked and recorded by `play`.

    It starts from a copy of any position. Every seat is human unless `seats` says otherwise.
    """

    def __init__(
        self,
        state: State,
        seats: Sequence[Seat] | None = None,
        *,
        free_undo: bool = False,
        hinted: bool = False,
        known_deal: bool = False,
        lesson: str | None = None,
        left_lesson: bool = False,
    ) -> None:
        self.state = state.copy()
        self.seats = seat_players([HUMAN] * state.players) if seats is None else tuple(seats)
        if len(self.seats) != state.players:
            raise BadInput(_("The number of seats is not the number of players."))
        self.free_undo = free_undo
        self.hinted, self.known_deal = hinted, known_deal
        self.lesson, self.left_lesson = lesson, left_lesson
        self.identity: str | None = None
        """An id that all saved copies of one game share. The window assigns it to a new game."""
        self.title = ""
        """The name that the players have given this game. It is their text, and may be empty."""
        self.history: list[Played] = []

    @property
    def marks(self) -> Marks:
        return Marks(self.hinted, self.known_deal, self.lesson, self.left_lesson)

    @property
    def start(self) -> State:
        return self.position(0)

    @property
    def moves(self) -> list[Move]:
        return [played.move for played in self.history]

    @property
    def names(self) -> list[str]:
        return [seat.label for seat in self.seats]

    def position(self, moves: int) -> State:
        """Return the position after so many moves. Copy it before you change it."""
        return self.history[moves].before if moves < len(self.history) else self.state

    def play(self, move: Move | str) -> list[Event]:
        """Make a move, given as a `Move` or in notation, or raise `IllegalMove` with the reason."""
        legal = self._admit(move)
        before = self.state.copy()
        events = self.state.apply(legal)
        self.history.append(Played(before, legal, tuple(events)))
        return events

    def undo(self) -> Move:
        """Take back one move, whoever made it, and return it."""
        if not self.history:
            raise IllegalMove(_("There is no move to take back."))
        last = self.history.pop()
        self.state.restore(last.before)
        return last.move

    def _admit(self, move: Move | str) -> Move:
        if self.state.is_over:
            raise IllegalMove(_("The game is over."))
        in_notation = isinstance(move, str)
        for legal in self.state.legal_moves():
            if move == (str(legal) if in_notation else legal):
                return legal
        if isinstance(move, Move):
            raise IllegalMove(self.state.why_not(move))
        raise IllegalMove(_("{move!r} is not a legal move here.").format(move=move))


def first_moves(match: Match, moves: int) -> Match:
    """Return a copy of the game as it stood after so many moves, without its lesson."""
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
    """Return a new game that goes on from the position after so many moves.

    The true cards would give away those of a game that is not over. For such a game, whatever the
    seat `seen_by` cannot see is dealt anew from `seed`, and the earlier moves are dropped.
    """
    branch = first_moves(match, moves)
    branch.known_deal = True
    if not match.state.is_over:
        branch.state.reshuffle_hidden(seen_by, Rng.seeded(seed))
        branch.history = []
    return branch


def same_deal(match: Match) -> Match:
    """Return a rematch from the first recorded position, which fixes all cards and draws."""
    return Match(match.start, match.seats, free_undo=_chose_free_undo(match), known_deal=True)


def _chose_free_undo(match: Match) -> bool:
    """Return whether the players chose free undo. A lesson has it without being asked."""
    return match.free_undo and match.lesson is None
