"""The values in which a game describes moves, positions and hints in words."""

from dataclasses import dataclass

from boardgames.core.state import Event, Played, State


@dataclass(frozen=True, slots=True)
class MoveDescription:
    group: str
    """The heading under which the move is listed with others of its kind."""
    text: str
    """The move in words. No other legal move has the same text."""
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Fact:
    text: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class FactGroup:
    """The facts about one part of a position."""

    title: str
    facts: tuple[Fact, ...]


def one_line(*sentences: str) -> str:
    """Join sentences into a single line.

    >>> one_line("Pay 1 wood.\\nGain 1 VP.", "", "A choice follows.")
    'Pay 1 wood. Gain 1 VP. A choice follows.'
    """
    return " ".join(line for text in sentences for line in text.splitlines() if line)


@dataclass(frozen=True, slots=True)
class Instruction:
    """One numbered line of a hint."""

    text: str
    steps: tuple[Played, ...]
    """The moves that are still to be made. There are none once the player has followed it."""
    reason: str = ""
    """What this instruction achieves by itself."""
    later: bool = False
    """True if the instruction is for a later turn, so that the rivals may spoil it first."""


@dataclass(frozen=True, slots=True)
class Difference:
    """One way in which the position after a plan is better or worse than that after another."""

    text: str
    """What is gained or given up, as the object of a sentence."""
    is_gain: bool
    is_sentence: bool = False
    """True if the text is a whole sentence about the plan instead."""


@dataclass(frozen=True, slots=True)
class Contrast:
    """How a plan compares with another way to play."""

    other: str
    """What is done differently there."""
    gains: str
    losses: str
    heading: str = ""
    """What the other way is called, if it is not the next best."""


@dataclass(frozen=True, slots=True)
class Advice:
    """A plan in words. A nudge has no instructions."""

    instructions: tuple[Instruction, ...]
    reason: str = ""
    """What the instructions achieve together."""
    warning: str = ""
    """What a rival is about to do."""
    contrast: Contrast | None = None
    more: str = ""
    """What asking again brings after a nudge, if that is not the plan."""
    is_whole: bool = False
    """True if the note must list every instruction, as its other sentences refer to them."""


@dataclass(frozen=True, slots=True)
class Idea:
    """Something that a line of play makes use of, such as a privilege or the order of two moves."""

    name: str
    """The kind of idea. It is an id, and is never shown."""
    step: Played
    """The move that shows the idea."""
    nudge: str
    """A sentence that points to the idea without naming a move."""
    reason: str
    """A sentence that says what the step achieves."""


def foreseeable(step: Played) -> tuple[list[Event], State]:
    """Return the events that the mover can foresee of a step, and the position after them.

    The events stop where the turn or the phase ends, and where something hidden comes to light,
    because everything from there on is a guess.
    """
    after, events = step.before.copy(), []
    for event in after.unfold(step.move):
        if event.ends_turn or event.is_heading or event.reveals(step.seat):
            break
        events.append(event)
    return events, after
