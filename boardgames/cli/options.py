"""Arguments that several commands share, and readers that say what is wrong with a value."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from boardgames.core.game import RULE_SETS
from boardgames.core.i18n import _
from boardgames.games import GAMES

LARGEST_COUNT = 1_000_000


def add_set_up(parser: ArgumentParser, players: Sequence[str]) -> None:
    """The game, who plays it (out of `players`), the seed and the rules."""
    parser.add_argument(
        "game", metavar="GAME", help=_("one of: {choices}").format(choices=", ".join(GAMES))
    )
    parser.add_argument(
        "--seats",
        required=True,
        type=partial(seats, players=players),
        metavar="A,B",
        help=_("who plays, each one of: {choices}").format(choices=", ".join(players)),
    )
    parser.add_argument(
        "--seed",
        type=whole_number,
        metavar="N",
        help=_("the same seed gives the same game (default: a fresh one)"),
    )
    parser.add_argument(
        "--rules", choices=RULE_SETS, default="quick", help=_("the rule set (default: %(default)s)")
    )


def seats(text: str, players: Sequence[str]) -> tuple[str, ...]:
    chosen = tuple(word.strip() for word in text.split(","))
    for word in chosen:
        if word not in players:
            message = _("{name!r} cannot take a seat here; choose from: {choices}")
            raise ArgumentTypeError(message.format(name=word, choices=", ".join(players)))
    return chosen


def whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(_("{text!r} is not a whole number").format(text=text)) from None


def count(text: str) -> int:
    if not 1 <= (number := whole_number(text)) <= LARGEST_COUNT:
        message = _("must be from 1 to {largest}, not {number}")
        raise ArgumentTypeError(message.format(largest=LARGEST_COUNT, number=number))
    return number


def path(text: str) -> Path:
    if not text:  # an unset shell variable; Path would make it the current folder
        raise ArgumentTypeError(_("the name is empty"))
    return Path(text)
