"""Turns a match's events into the lines of its log, and of the prompt bar between decisions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from boardgames.core.match import Match
from boardgames.core.seats import Colour
from boardgames.core.state import Event, Played
from boardgames.games import find_game

_MOST_LETTERS = 170  # This many fill two rows of the narrowest prompt bar.


@dataclass(frozen=True, slots=True)
class LogLine:
    text: str
    colour: Colour | None = None
    is_heading: bool = False


def lines_of(match: Match, events: Iterable[Event], reader: int | None) -> list[LogLine]:
    game, view, names = find_game(match.state.game), match.state.view(None), match.names
    lines = []
    for event in events:
        if text := game.describe_event(event.seen_by(reader), view, names):
            colour = None if event.actor is None else match.seats[event.actor].colour
            lines.append(LogLine(text, colour, event.is_heading))
    return lines


def events_of(history: Iterable[Played]) -> list[Event]:
    return [event for played in history for event in played.events]


class Narration:
    """The line that tells what has just happened, while the player has nothing to decide.

    It tells an action as a whole, because "Blue gains 1 wood" alone would not say why.
    """

    def __init__(self) -> None:
        self.line: LogLine | None = None
        self._action: list[LogLine] | None = None

    def clear(self) -> None:
        self.line = self._action = None

    def begin_action(self) -> None:
        """Start to gather a new action. The last line stays until there is a new one."""
        self._action = []

    def add(self, lines: Sequence[LogLine]) -> None:
        for line in lines:
            if line.colour is None:  # A line of no player's ends the action.
                self._action = None
            if self._action is None:
                self.line = line
            else:
                self._action.append(line)
                self.line = LogLine(_abridged(self._action), self._action[0].colour)


def _abridged(lines: Sequence[LogLine]) -> str:
    """Join the latest line to as many of the first ones as there is room for."""
    *earlier, latest = (line.text for line in lines)
    while earlier and len(" ".join((*earlier, latest))) > _MOST_LETTERS:
        earlier.pop()
    return " ".join((*earlier, latest))
