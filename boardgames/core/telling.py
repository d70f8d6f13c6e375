"""Moves and positions as lists in words, for those who do not see the table."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class MoveWords:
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
class Section:
    """One part of a position."""

    title: str
    facts: tuple[Fact, ...]


def in_a_row(*sentences: str) -> str:
    """As one line.

    >>> in_a_row("Pay 1 wood.\\nGain 1 VP.", "", "A choice follows.")
    'Pay 1 wood. Gain 1 VP. A choice follows.'
    """
    return " ".join(line for text in sentences for line in text.splitlines() if line)
