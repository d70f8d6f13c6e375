"""`boardgames [FILE]` and `boardgames new`: the commands that open the window."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from boardgames.cli import options
from boardgames.cli.command import Command, loading_qt, log_unexpected
from boardgames.core.errors import BadInput
from boardgames.core.i18n import N_, _
from boardgames.core.match import Match
from boardgames.core.seats import HUMAN, LEVELS, seat_players, with_computer_names
from boardgames.games import game_with_packs, new_game
from boardgames.scenarios.starting import begin
from boardgames.storage.file_kinds import FileKind, kind_of
from boardgames.storage.files import read_file
from boardgames.storage.maps import add_map, keep_photo_in
from boardgames.storage.packs import installed_packs
from boardgames.storage.pictures import keep_pictures
from boardgames.ui.opening import Opening


class Open(Command):
    summary = N_("Open the window, on the shelf or on a saved game.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            type=options.path,
            metavar=_("FILE"),
            help=_("a saved game, a card pack, a deck, a map, a puzzle or a challenge"),
        )
        parser.add_argument(
            "--desktop",
            action="store_true",
            help=_("report a bad FILE in the window; for menus and file managers"),
        )

    def run(self, arguments: Namespace) -> int:
        if arguments.file is None:
            return _open_window(Opening())
        nobody_reads_stderr = arguments.desktop or sys.stderr is None
        try:
            opening = _read(arguments.file)
        except Exception as error:
            if not nobody_reads_stderr:
                raise
            opening = Opening(
                warning=str(error) if isinstance(error, BadInput) else log_unexpected(error)
            )
        return _open_window(opening)


class New(Command):
    summary = N_("Open the window on a new game.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        options.add_set_up(parser, (HUMAN, *LEVELS))

    def run(self, arguments: Namespace) -> int:
        players, chosen = len(arguments.seats), options.game_options(arguments)
        state = new_game(arguments.game, players, arguments.seed, arguments.rules, **chosen)
        if isinstance(chosen.get("map"), str):
            keep_photo_in(Path(arguments.map))
        if arguments.packs:
            keep_pictures(game_with_packs().pack_pictures(arguments.packs))
        seats = with_computer_names(seat_players(arguments.seats))
        return _open_window(Opening(Match(state, seats)))


def _read(file: Path) -> Opening:
    match kind_of(file):
        case FileKind.MAP:
            return Opening(form_file=add_map(file))
        case FileKind.PACK:
            game, file = game_with_packs(), file.absolute()
            if problem := next(p.problem for p in installed_packs(game, [file]) if p.path == file):
                raise BadInput(problem)
            return Opening(form_file=file)
        case FileKind.DECK:
            read_file(file)  # The form says what is wrong with a deck, which may be unfinished.
            return Opening(form_file=file.absolute())
        case FileKind.SCENARIO:
            from boardgames.scenarios.checking import playable_scenario  # It would slow the start.

            return Opening(begin(playable_scenario(file)))
    return Opening.of_file(file)


def _open_window(opening: Opening) -> int:
    with loading_qt():
        from boardgames.ui.app.start import run  # The text commands work without Qt.
    return run(opening)
