"""Turns a match's events into the lines of its log."""

from collections.abc import Iterable
from dataclasses import dataclass

from boardgames.core.match import Match
from boardgames.core.seats import Colour
from boardgames.core.state import Event, Played
from boardgames.games import find_game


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
