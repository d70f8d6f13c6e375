"""Who sits at the table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple
from unicodedata import category

from boardgames.core.i18n import N_, _, as_text, listing, ngettext

HUMAN = "human"
LEVELS = ("random", "easy", "normal", "hard", "master")
"""The levels of the computer players."""
LONGEST_NAME = 40


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    WHITE = "white"
    BLACK = "black"
    PINK = "pink"

    @property
    def label(self) -> str:
        return _(_COLOUR_NAMES[self])


_COLOUR_NAMES = {
    Colour.RED: N_("Red"),
    Colour.BLUE: N_("Blue"),
    Colour.WHITE: N_("White"),
    Colour.BLACK: N_("Black"),
    Colour.PINK: N_("Pink"),
}

_CHARACTERS = {
    Colour.RED: "Bruno",
    Colour.BLUE: "Nora",
    Colour.WHITE: "Otto",
    Colour.BLACK: "Mira",
    Colour.PINK: "Ida",
}
"""The character as whom the computer plays each colour. The names are never translated."""
_SPARE_NAMES = ("Kim", "Robin", "Toni", "Alex")


@dataclass(frozen=True, slots=True)
class Seat:
    colour: Colour
    player: str = HUMAN
    """Who plays the seat: `HUMAN`, or one of `LEVELS`."""
    name: str = ""

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN

    @property
    def label(self) -> str:
        """The player's name, or else their colour in the current language."""
        return as_text(self.name) or self.colour.label

    @property
    def long_label(self) -> str:
        """The label, followed by the level if the computer plays the seat."""
        if self.is_human:
            return self.label
        return _("{name} ({player})").format(name=self.label, player=player_label(self.player))


class Seating(NamedTuple):
    """Who sat at the table before a change of seats."""

    seats: tuple[Seat, ...]
    until: int
    """The number of moves that had been made when the seats changed."""


def describe_change(before: Seat, after: Seat) -> str:
    """Say in one sentence how a seat has changed."""
    if before.player == after.player:
        return _("{old} is now called {new}.").format(old=before.label, new=after.label)
    if after.is_human:
        sentence = _("{new}, a person, takes over from {old}.")
    else:
        sentence = _("{new} takes over from {old}.")
    return sentence.format(old=before.long_label, new=after.long_label)


def player_label(player: str) -> str:
    """Return the name of `HUMAN` or of one of `LEVELS` in the current language."""
    return {
        HUMAN: _("Person"),
        "random": _("Random computer"),
        "easy": _("Easy computer"),
        "normal": _("Normal computer"),
        "hard": _("Hard computer"),
        "master": _("Master computer"),
    }[player]


def seat_players(players: Sequence[str]) -> tuple[Seat, ...]:
    """Return nameless seats in the usual order of colours."""
    return tuple(Seat(colour, player) for colour, player in zip(Colour, players, strict=False))


def computer_name(colour: Colour, taken: Iterable[str] = ()) -> str:
    """Return the name of a colour's character, or a spare one if another seat has taken it."""
    used = {name.casefold() for name in taken}
    return next(n for n in (_CHARACTERS[colour], *_SPARE_NAMES) if n.casefold() not in used)


def with_computer_names(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Return the seats of one game, with a free name for each computer that has none."""
    named = list(seats)
    for number, seat in enumerate(seats):
        if not (seat.is_human or seat.name):
            name = computer_name(seat.colour, (other.name for other in named))
            named[number] = replace(seat, name=name)
    return tuple(named)


def tidied(typed: str) -> str:
    """Tidy the spaces of a name or a title. Pasting can bring control characters with no shape."""
    return " ".join("".join(" " if category(c) == "Cc" else c for c in typed).split())


def verdict(seats: Sequence[Seat], winners: Sequence[int], resigned: int | None = None) -> str:
    if resigned is not None:
        return _("{name} has resigned").format(name=seats[resigned].label)
    if not winners:
        return _("The game is lost")
    names = listing([seats[seat].label for seat in winners])
    return ngettext("{names} wins", "{names} win", len(winners)).format(names=names)
