"""Moves and positions as lists in words, for those who do not see the table."""

from dataclasses import dataclass

from boardgames.core.state import Event, Played, State


@dataclass(frozen=True, slots=True)
class MoveDescription:
    group: str
    """The heading under which it stands with others of its kind."""
    text: str
    """Unlike that of any other legal move."""
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Fact:
    text: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class FactGroup:
    """One part of a position."""

    title: str
    facts: tuple[Fact, ...]


def one_line(*sentences: str) -> str:
    """As one line.

    >>> one_line("Pay 1 wood.\\nGain 1 VP.", "", "A choice follows.")
    'Pay 1 wood. Gain 1 VP. A choice follows.'
    """
    return " ".join(line for text in sentences for line in text.splitlines() if line)


@dataclass(frozen=True, slots=True)
class Instruction:
    """One numbered line of a hint."""

    text: str
    steps: tuple[Played, ...]
    reason: str = ""
    """What this line alone brings."""
    later: bool = False
    """It belongs to a later turn, and the rivals may spoil it before then."""


@dataclass(frozen=True, slots=True)
class Advice:
    instructions: tuple[Instruction, ...]
    reason: str = ""
    """What they bring together."""


def foreseeable(step: Played) -> tuple[list[Event], State]:
    """What the mover knows that a step will do, and the position then.

    It stops where the turn or the phase ends, and at the first thing that comes to light: that,
    and all that follows from it, is a guess.
    """
    after, events = step.before.copy(), []
    for event in after.unfold(step.move):
        if event.ends_turn or event.is_heading or event.reveals(step.seat):
            break
        events.append(event)
    return events, after
