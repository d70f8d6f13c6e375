"""Turns a match's events into the lines of its log, and of the prompt bar between decisions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from string import Formatter
from typing import NamedTuple

from boardgames.core.i18n import _
from boardgames.core.match import Match, first_moves
from boardgames.core.seats import Colour, describe_change, verdict
from boardgames.core.state import Event, Played
from boardgames.games import find_game
from boardgames.ui.render.picture import Picture

_MOST_LETTERS = 170  # This many fill two rows of the narrowest prompt bar.


@dataclass(frozen=True, slots=True)
class LogLine:
    text: str
    colour: Colour | None = None
    is_heading: bool = False
    event: Event | None = None
    """What the line tells of, without anything that is secret from its reader."""
    names: Sequence[str] = ()
    """The players' names at the time."""


def lines_of(match: Match, events: Iterable[Event], reader: int | None) -> list[LogLine]:
    game, view, names = find_game(match.state.game), match.state.view(None), match.names
    lines = []
    for event in events:
        if text := game.describe_event(seen := event.seen_by(reader), view, names):
            colour = None if event.actor is None else match.seats[event.actor].colour
            lines.append(LogLine(text, colour, event.is_heading, seen, names))
    return lines


def whole_log(match: Match, reader: int | None, first: int = 0) -> list[LogLine]:
    """Return the lines of all moves from number `first` on, under the names of their time."""
    lines: list[LogLine] = []
    end = len(match.history)
    for stop in sorted({end, *(until for _seats, until in match.earlier_seats if until >= first)}):
        if events := events_of(match.history[first:stop]):
            lines += lines_of(first_moves(match, stop - 1), events, reader)
        lines += seat_lines(match, stop)
        first = stop
    return lines


def seat_lines(match: Match, moves: int) -> list[LogLine]:
    """Return the lines about who came, left or resigned after so many moves."""
    changes = (change for change in match.seat_changes() if change.moves == moves)
    lines = [LogLine(describe_change(old, new), new.colour) for _moves, old, new in changes]
    if match.resigned is not None and moves == len(match.history):
        text = _("{verdict}.").format(verdict=verdict(match.seats, (), match.resigned))
        lines.append(LogLine(text, match.seats[match.resigned].colour))
    return lines


def events_of(history: Iterable[Played]) -> list[Event]:
    return [event for played in history for event in played.events]


def as_plain_text(lines: Iterable[LogLine]) -> str:
    """Return whole sentences, one to a line, with an empty line above each heading."""
    return "".join("\n" * line.is_heading + line.text + "\n" for line in lines).lstrip("\n")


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


NO_BREAK = "\u00a0"


class Span(NamedTuple):
    """Plain text, which may be followed by an icon."""

    text: str = ""
    icon: str = ""
    """The name of an SVG among the assets."""
    card: Callable[[], Picture] | None = None
    """Returns the card that is shown while the span is pointed at."""
    is_player: bool = False
    """True if the text is a player's name."""


def fill(template: str, spans_for: Callable[[str], Iterable[Span]]) -> Iterator[Span]:
    """Yield the spans of a format string. Whatever fills a placeholder is never parsed."""
    for text, placeholder, _format, _conversion in Formatter().parse(template):
        if text:
            yield Span(text)
        if placeholder:
            yield from spans_for(placeholder)


def joined(spans: Iterable[Span], between: str = " ") -> list[Span]:
    return [part for span in spans for part in (Span(between), span)][1:]
