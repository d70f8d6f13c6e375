"""How a game went: where its turns and rounds begin, and what each move did.

A place on the timeline is the number of moves made, from 0 to `Course.end`.
"""

from bisect import bisect_left, bisect_right
from enum import Enum, auto
from itertools import pairwise

from boardgames.core.branching import first_moves
from boardgames.core.i18n import _
from boardgames.core.match import Match, Played
from boardgames.core.seats import Colour, verdict
from boardgames.ui.table.lines import LogLine, lines_of

_BETWEEN_PARTS = " · "


class Stride(Enum):
    MOVE = auto()
    TURN = auto()
    ROUND = auto()
    GAME = auto()


class Course:
    def __init__(self, match: Match, *, history_lost: bool = False) -> None:
        self.match = match = first_moves(match, len(match.history))
        self.end = len(match.history)
        self._history_lost = history_lost
        steps = [(n + 1, played, match.position(n + 1)) for n, played in enumerate(match.history)]
        rounds = {n for n, played, after in steps if after.round != played.before.round}
        turns = {
            n for n, played, after in steps if played.ends_turn or after.to_move != played.seat
        }
        places = {
            Stride.MOVE: set(range(self.end)),
            Stride.TURN: turns | rounds,
            Stride.ROUND: rounds,
            Stride.GAME: set[int](),
        }
        self._stops = {stride: sorted({0, *stops, self.end}) for stride, stops in places.items()}

    @property
    def open_seats(self) -> list[int]:
        """Those that it may be seen from. Before the end, only a person alone sees a hand."""
        if self.match.state.is_over:
            return list(range(len(self.match.seats)))
        return self._people if len(self._people) == 1 else []

    @property
    def usual_host(self) -> int:
        return next(iter(self._people), 0)

    @property
    def _people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.seats) if player.is_human]

    def after(self, place: int, stride: Stride) -> int:
        stops = self._stops[stride]
        return stops[min(bisect_right(stops, place), len(stops) - 1)]

    def before(self, place: int, stride: Stride) -> int:
        stops = self._stops[stride]
        return stops[max(bisect_left(stops, place) - 1, 0)]

    def rounds(self) -> list[tuple[int, int, int]]:
        """Where each begins and ends, and its number."""
        spans = pairwise(self._stops[Stride.ROUND])
        return [(first, last, self.match.position(first).round) for first, last in spans]

    def turns(self) -> list[tuple[int, int, Colour]]:
        """Where each begins and ends, and whose it was."""
        match, spans = self.match, pairwise(self._stops[Stride.TURN])
        return [
            (first, last, match.seats[match.history[first].seat].colour) for first, last in spans
        ]

    def where(self, place: int) -> str:
        return _("Round {round}, move {n} of {count}").format(
            round=self.match.position(place).round, n=place, count=self.end
        )

    def told(self, place: int, reader: int | None) -> LogLine:
        """The move that led to a place, as far as `reader` may know it."""
        match = self.match
        if place == 0:
            return LogLine(self._beginning())
        played = match.history[place - 1]
        text = _in_one_line(lines_of(match, played.events, reader)) or self._untold(played)
        if match.position(place).is_over:
            result = _("{verdict}.").format(verdict=verdict(match.seats, match.state.winners))
            text = _BETWEEN_PARTS.join((result, text))
        return LogLine(text, match.seats[played.seat].colour)

    def _beginning(self) -> str:
        if self._history_lost:
            return _("The moves of this game are lost. Only its last position can be shown.")
        if not self.end:
            return _("This game holds no moves to look back on.")
        if (first := self.match.start.round) > 1:
            return _("The record of this game begins here, in round {n}.").format(n=first)
        return _("The table before the first move.")

    def _untold(self, played: Played) -> str:
        """For a move that the log passes over."""
        sentence = _("{name} ends the turn.") if played.ends_turn else _("{name} makes a choice.")
        return sentence.format(name=self.match.seats[played.seat].label)


def _in_one_line(lines: list[LogLine]) -> str:
    """A heading is no sentence, and is set off from what stands round it."""
    text = lines[0].text if lines else ""
    for earlier, line in pairwise(lines):
        text += (_BETWEEN_PARTS if earlier.is_heading or line.is_heading else " ") + line.text
    return text
