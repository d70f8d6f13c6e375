"""`boardgames check`: validate a save and say what is in it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from boardgames.cli import options
from boardgames.cli.command import Command
from boardgames.cli.output import printable, show, table
from boardgames.core.i18n import N_, _, listing
from boardgames.core.match import Match
from boardgames.games import find_game
from boardgames.storage.saves import history_lost_notice, open_save


class Check(Command):
    summary = N_("Validate a saved game and print a summary.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=options.path, metavar="FILE", help=_("a saved game"))

    def run(self, arguments: Namespace) -> int:
        loaded = open_save(arguments.file)
        moves = _("cannot be replayed") if loaded.history_lost else str(len(loaded.match.history))
        show(*table(list(_facts(loaded.match, moves)), "<<"), "", *_seats(loaded.match))
        if loaded.history_lost:
            show("", printable(history_lost_notice(arguments.file)))
        return 0


def _facts(match: Match, moves: str) -> Iterator[tuple[str, str]]:
    state = match.state
    names = [printable(name) for name in match.names]
    yield _("Game"), find_game(state.game).title
    yield _("Rules"), state.rules
    yield _("Seed"), str(state.seed)
    yield _("Round"), str(state.round)
    yield _("Moves"), moves
    if state.is_over:
        yield _("Won by"), listing([names[seat] for seat in state.winners])
    else:
        yield _("To move"), names[state.to_move]


def _seats(match: Match) -> list[str]:
    rows = [
        (str(number), printable(seat.label), seat.player, str(match.state.scores[number]))
        for number, seat in enumerate(match.seats)
    ]
    return table([(_("Seat"), _("Name"), _("Player"), _("Score")), *rows], "<<<>")
