"""A plan in the game's words."""

from dataclasses import dataclass

from boardgames.core.game import Event, State
from boardgames.core.match import Played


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
