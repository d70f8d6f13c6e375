"""Arguments that several commands share, and parsers that say what is wrong with a value."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from boardgames.core.errors import BadInput
from boardgames.core.game import RULE_SETS
from boardgames.core.i18n import _
from boardgames.games import GAMES, find_game

LARGEST_COUNT = 1_000_000
_FLAGS = {
    "factions": "--factions",
    "variants": "--variant",
    "rival": "--rival",
    "packs": "--pack",
    "decks": "--decks",
    "map": "--map",
    "end_score": "--end-score",
    "first": "--first",
    "head_start": "--head-start",
}
"""The flag for each option of `new_game`."""


def add_set_up(parser: ArgumentParser, players: Sequence[str]) -> None:
    """Add the game, its seats (out of `players`), the seed, the rules and the game's options."""
    parser.add_argument(
        "game", metavar=_("GAME"), help=_("one of: {choices}").format(choices=", ".join(GAMES))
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
        "--rules",
        choices=RULE_SETS,
        default="quick",
        help=_("quick: the summary sheet (default); full: the published rule book"),
    )
    parser.add_argument(
        "--factions",
        type=names,
        metavar="A,B",
        help=_("one for each seat (default: drawn from the seed)"),
    )
    parser.add_argument(
        "--decks",
        type=names,
        metavar="A,B",
        help=_("for each seat a deck’s file, all (default) or random; one random is for all seats"),
    )
    parser.add_argument(
        "--variant",
        dest="variants",
        action="extend",
        type=names,
        metavar="NAME",
        help=_("play with this variant; may be repeated"),
    )
    rivals = ", ".join(level for game in GAMES.values() for level in game.solo_levels)
    parser.add_argument(
        "--rival",
        metavar="NAME",
        help=_("the rival of a solo game, from the weakest up: {choices}").format(choices=rivals),
    )
    add_packs(parser, _("play with this card pack; may be repeated, and the order counts"))
    maps = ", ".join(name for game in GAMES.values() for name in game.map_choices())
    parser.add_argument(
        "--map",
        type=name_or_path,
        metavar=_("MAP"),
        help=_("a map file, or one of: {choices}").format(choices=maps),
    )
    end_score = next(game.usual_end_score for game in GAMES.values() if game.usual_end_score)
    parser.add_argument(
        "--end-score",
        type=whole_number,
        metavar="N",
        help=_("house rule: the score that ends the game (default: {score})").format(
            score=end_score
        ),
    )
    parser.add_argument(
        "--first",
        type=whole_number,
        metavar="N",
        help=_("house rule: the seat that begins, counted from 0 (default: drawn from the seed)"),
    )
    parser.add_argument(
        "--head-start",
        type=whole_numbers,
        metavar="A,B",
        help=_("house rule: the points with which each seat starts"),
    )


def add_packs(parser: ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--pack", dest="packs", action="append", type=path, metavar=_("FILE"), help=purpose
    )


def game_options(arguments: Namespace) -> dict[str, object]:
    """Return the game's options that were given, as `new_game` takes them."""
    game = find_game(arguments.game)
    given = {name: value for name in _FLAGS if (value := getattr(arguments, name)) is not None}
    if foreign := [name for name in given if name not in game.option_names]:
        message = _("{game} has no option called {name!r}.")
        raise BadInput(message.format(game=game.title, name=_FLAGS[foreign[0]]))
    return given


def names(text: str) -> list[str]:
    words = [word.strip() for word in text.split(",")]
    if not all(words):
        raise ArgumentTypeError(_("the name is empty"))
    return words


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


def whole_numbers(text: str) -> list[int]:
    return [whole_number(word) for word in text.split(",")]


def count(text: str) -> int:
    if not 1 <= (number := whole_number(text)) <= LARGEST_COUNT:
        message = _("must be from 1 to {largest}, not {number}")
        raise ArgumentTypeError(message.format(largest=LARGEST_COUNT, number=number))
    return number


def name_or_path(text: str) -> str:
    path(text)
    return text  # As a path, "./random" would become the name "random".


def path(text: str) -> Path:
    if not text:  # an unset shell variable; Path would make it the current folder
        raise ArgumentTypeError(_("the name is empty"))
    return Path(text)
