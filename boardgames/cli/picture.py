"""`boardgames picture`: draw a saved game as the window shows it, with no display."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from boardgames.cli import options
from boardgames.cli.command import Command, loading_qt, warn
from boardgames.core.errors import BadInput
from boardgames.core.i18n import N_, _
from boardgames.core.match import Match, first_moves
from boardgames.storage.files import explained, write_atomically
from boardgames.storage.saves import Loaded, open_save

SMALLEST = (320, 180)
LARGEST = (7680, 4320)


class Picture(Command):
    summary = N_("Draw a saved game to a PNG file; needs no display.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=options.path, metavar=_("FILE"), help=_("a saved game"))
        parser.add_argument(
            "out", type=options.path, metavar=_("OUT.png"), help=_("the picture to write")
        )
        parser.add_argument(
            "--size",
            type=_size,
            default="1920x1080",
            metavar=_("WxH"),
            help=_("in pixels (default: %(default)s)"),
        )
        parser.add_argument(
            "--move",
            type=options.whole_number,
            metavar="N",
            help=_("draw the position after N moves (default: all)"),
        )
        parser.add_argument(
            "--seat",
            type=options.whole_number,
            metavar="N",
            help=_("draw what this seat sees, counting from 0"),
        )

    def run(self, arguments: Namespace) -> int:
        loaded = open_save(arguments.file)
        _check_target(arguments.out, arguments.file)
        if arguments.seat is not None:
            _check_seat(arguments.seat, loaded.match.state.players)
        match = loaded.match if arguments.move is None else _rewound(loaded, arguments.move)
        with loading_qt():
            from boardgames.ui.table_picture import draw_png  # The text commands work without Qt.
        if loaded.position_rebuilt:
            warn(loaded.notice(arguments.file))
        write_atomically(arguments.out, draw_png(match, arguments.size, arguments.seat))
        return 0


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text):
        width, height = map(int, found.groups())
        if SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]:
            return width, height
    smallest, largest = (f"{width}x{height}" for width, height in (SMALLEST, LARGEST))
    message = _("{text!r} is not a size from {smallest} to {largest}")
    raise ArgumentTypeError(message.format(text=text, smallest=smallest, largest=largest))


def _check_target(out: Path, source: Path) -> None:
    with explained(_("Cannot write {file}: {cause}."), out):
        out.parent.stat()  # a missing folder is found before the drawing, not after
        if out.exists() and out.samefile(source):
            message = _("{file} is the saved game itself. Choose another name for the picture.")
            raise BadInput(message.format(file=out))
    if out.suffix.lower() != ".png":  # so that a slip cannot replace another save
        raise BadInput(_("The picture's name must end in .png: {file}").format(file=out))


def _check_seat(seat: int, players: int) -> None:
    if seat not in range(players):
        message = _("--seat must be from 0 to {last} in this game, not {seat}.")
        raise BadInput(message.format(last=players - 1, seat=seat))


def _rewound(loaded: Loaded, moves: int) -> Match:
    match = loaded.match
    if loaded.history_lost and moves != 0:
        raise BadInput(_("The moves of this game cannot be replayed, so leave out --move."))
    if not 0 <= moves <= len(match.history):
        message = _("--move must be from 0 to {last} in this game, not {moves}.")
        raise BadInput(message.format(last=len(match.history), moves=moves))
    return first_moves(match, moves)
