"""A game with its players and history, and the new games that can branch from it."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from boardgames.core.errors import BadInput, IllegalMove
from boardgames.core.i18n import _
from boardgames.core.rng import Rng
from boardgames.core.scenario import Kind, Scenario
from boardgames.core.seats import HUMAN, Seat, Seating, seat_players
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
    seats_changed: bool = False
    """A seat has changed its player or its level since the game began."""
    hands_opened: bool = False
    """Open hands were switched on after the game began."""
    trial: bool = False
    """The game was set up to try something out in an editor, and counts in no statistics."""


class SeatChange(NamedTuple):
    moves: int
    """The number of moves that were made before the change."""
    before: Seat
    after: Seat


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
        open_hands: bool = False,
        hinted: bool = False,
        known_deal: bool = False,
        lesson: str | None = None,
        left_lesson: bool = False,
        seats_changed: bool = False,
        hands_opened: bool = False,
        trial: bool = False,
        title: str = "",
    ) -> None:
        self.state = state.copy()
        self.seats = seat_players([HUMAN] * state.players) if seats is None else tuple(seats)
        if len(self.seats) != state.players:
            raise BadInput(_("The number of seats is not the number of players."))
        self.earlier_seats: tuple[Seating, ...] = ()
        """The seats as they were before each change, the oldest first."""
        self.resigned: int | None = None
        """The seat that has given the game up."""
        self.free_undo = free_undo
        self.open_hands = open_hands
        """True if the people at a shared screen do without the curtain."""
        self.hinted, self.known_deal = hinted, known_deal
        self.lesson, self.left_lesson = lesson, left_lesson
        self.seats_changed, self.hands_opened = seats_changed, hands_opened
        self.trial = trial
        self.identity: str | None = None
        """An id that all saved copies of one game share. Its session assigns it to a new game."""
        self.title = title
        """The name that the players have given this game. It is their text, and may be empty."""
        self.scenario: Scenario | None = None
        """The puzzle, challenge or game of a campaign that this is an attempt at."""
        self.ends_early: Callable[[Match], bool] | None = None
        """The scenario's test of whether it has ended, although the game could go on."""
        self.history: list[Played] = []

    @property
    def marks(self) -> Marks:
        return Marks(*(getattr(self, mark) for mark in Marks._fields))

    @property
    def is_over(self) -> bool:
        """True if the rules have ended the game, a player has resigned, or a scenario has ended."""
        if self.state.is_over or self.resigned is not None:
            return True
        return self.ends_early is not None and self.ends_early(self)

    @property
    def bot_key(self) -> int:
        """The seed of the computer's next decision. The same moves always get the same answer."""
        return Rng.seeded(self.state.seed, len(self.history)).bits()

    @property
    def places(self) -> list[int]:
        """Each seat's place, from 1. Seats that tie share the better place. Resigning is last."""
        ranks = [(seat != self.resigned, rank) for seat, rank in enumerate(self.state.ranks)]
        return [1 + sum(other > own for other in ranks) for own in ranks]

    @property
    def follows_lesson(self) -> bool:
        return bool(self.lesson) and not self.left_lesson

    @property
    def people(self) -> list[int]:
        """The seats that people play now."""
        return [number for number, seat in enumerate(self.seats) if seat.is_human]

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

    @property
    def first_seats(self) -> tuple[Seat, ...]:
        return self.earlier_seats[0].seats if self.earlier_seats else self.seats

    def seats_at(self, moves: int) -> tuple[Seat, ...]:
        """Return who sat at the table for the move that followed so many moves."""
        return next((seats for seats, until in self.earlier_seats if moves < until), self.seats)

    def seat_changes(self) -> list[SeatChange]:
        seatings = pairwise((*self.earlier_seats, Seating(self.seats, len(self.history))))
        return [
            SeatChange(earlier.until, before, after)
            for earlier, later in seatings
            for before, after in zip(earlier.seats, later.seats, strict=True)
            if before != after
        ]

    def replaces_a_player(self, seats: Sequence[Seat]) -> bool:
        """Return whether a change to these seats would earn the mark `seats_changed`.

        The statistics know people by name. A new name for a named person who has already moved
        therefore counts as another person.
        """
        movers = {played.seat for played in self.history}
        for number, (old, new) in enumerate(zip(self.seats, seats, strict=True)):
            is_known = old.is_human and old.name and number in movers
            if old.player != new.player or (is_known and old.name.lower() != new.name.lower()):
                return True
        return False

    def change_seats(self, seats: Sequence[Seat]) -> None:
        """Give the seats other names or players from now on, and record who sat there so far."""
        if self.is_over:
            raise IllegalMove(_("The game is over."))
        if self.scenario is not None:
            raise IllegalMove(_("The seats of this game are fixed."))
        if tuple(seats) != self.seats:
            self.seats_changed |= self.replaces_a_player(seats)
            self.earlier_seats += (Seating(self.seats, len(self.history)),)
            self.seats = tuple(seats)

    def restore_earlier_seats(self, seatings: Sequence[Seating]) -> None:
        """Take these as the earlier seats. A change beyond the history comes at its end."""
        moves = len(self.history)
        self.earlier_seats = tuple(Seating(seats, min(until, moves)) for seats, until in seatings)

    def resign(self) -> None:
        """End the game as a loss for its only person, or raise `IllegalMove` with the reason."""
        if self.is_over:
            raise IllegalMove(_("The game is over."))
        if len(self.people) != 1:
            raise IllegalMove(_("Only a person who plays alone can resign."))
        (self.resigned,) = self.people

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
        if self.resigned is not None:
            raise IllegalMove(_("A resignation cannot be taken back."))
        last = self.history.pop()
        if self.earlier_seats:
            self.restore_earlier_seats(self.earlier_seats)
        self.state.restore(last.before)
        return last.move

    def _admit(self, move: Move | str) -> Move:
        if self.is_over:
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
        match.seats_at(moves),
        free_undo=_chose_free_undo(match),
        open_hands=match.open_hands,
        hinted=match.hinted,
        known_deal=match.known_deal,
        seats_changed=match.seats_changed,
        hands_opened=match.hands_opened,
        trial=match.trial,
    )
    copy.history = match.history[:moves]
    copy.scenario, copy.ends_early = match.scenario, match.ends_early
    copy.earlier_seats = tuple(earlier for earlier in match.earlier_seats if earlier.until <= moves)
    copy.resigned = match.resigned if moves == len(match.history) else None
    return copy


def play_on(match: Match, moves: int, seen_by: int | None, seed: int) -> Match:
    """Return a new game that goes on from the position after so many moves.

    The true cards would give away those of a game that is not over. For such a game, whatever the
    seat `seen_by` cannot see is dealt anew from `seed`, and the earlier moves are dropped. A
    scenario that can be tried again has no such secrets.
    """
    branch = first_moves(match, moves)
    branch.resigned = None
    # In a puzzle, free undo leads to the same position.
    branch.known_deal |= match.scenario is None or match.scenario.kind is not Kind.PUZZLE
    if not (match.is_over or (match.scenario and match.scenario.kind.can_be_retried)):
        branch.state.reshuffle_hidden(seen_by, Rng.seeded(seed))
        branch.history, branch.seats, branch.earlier_seats = [], match.seats, ()
    return branch


def same_deal(match: Match) -> Match:
    """Return a rematch from the first recorded position, which fixes all cards and draws."""
    return Match(
        match.start,
        match.seats if match.people else match.first_seats,
        free_undo=_chose_free_undo(match),
        open_hands=match.open_hands,
        known_deal=True,
        trial=match.trial,
    )


def _chose_free_undo(match: Match) -> bool:
    """Return whether the players chose free undo. A lesson has it without being asked."""
    return match.free_undo and match.lesson is None
