"""`boardgames [FILE]` and `boardgames new`: the commands that open the window."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from boardgames.cli import options
from boardgames.cli.command import Command, loading_qt
from boardgames.core.errors import BadInput
from boardgames.core.i18n import N_, _
from boardgames.core.match import Match
from boardgames.core.seats import HUMAN, LEVELS, seat_players
from boardgames.games import new_game
from boardgames.storage.packs import is_pack
from boardgames.storage.saves import open_save


class Open(Command):
    summary = N_("Open the window, on the shelf or on a saved game.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", nargs="?", type=options.path, metavar="FILE", help=_("a saved game")
        )

    def run(self, arguments: Namespace) -> int:
        if arguments.file is not None:
            if is_pack(arguments.file):
                message = _("{file} is a card pack. Play with it by 'boardgames new' and --pack.")
                raise BadInput(message.format(file=arguments.file))
            open_save(arguments.file)  # a bad file is refused here, before there is a window
        return _open_window(arguments.file)


class New(Command):
    summary = N_("Open the window on a new game.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        options.add_set_up(parser, (HUMAN, *LEVELS))

    def run(self, arguments: Namespace) -> int:
        players, chosen = len(arguments.seats), options.game_options(arguments)
        state = new_game(arguments.game, players, arguments.seed, arguments.rules, **chosen)
        return _open_window(Match(state, seat_players(arguments.seats)))


def _open_window(opening: Match | Path | None) -> int:
    with loading_qt():
        from boardgames.ui.app import run
    return run(opening)
