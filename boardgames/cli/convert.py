"""`boardgames convert`: write a pack as another kind of file."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from boardgames.cli import options
from boardgames.cli.check import listing_mistakes
from boardgames.cli.command import Command, warn
from boardgames.core.errors import BadInput
from boardgames.core.i18n import N_, _
from boardgames.games import game_with_packs
from boardgames.storage.files import is_one_of
from boardgames.storage.packs import write_pack
from boardgames.storage.pictures import find_picture


class Convert(Command):
    summary = N_("Convert a card pack between .toml, .csv, .xlsx and .zip.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=options.path, metavar=_("IN"), help=_("a card pack"))
        parser.add_argument(
            "out",
            type=options.path,
            metavar=_("OUT"),
            help=_("the file to write; the end of its name says of which kind"),
        )
        parser.add_argument("--force", action="store_true", help=_("replace OUT if it exists"))
        options.add_packs(parser, _("a pack that IN builds on; may be repeated"))

    def run(self, arguments: Namespace) -> int:
        after = arguments.packs or ()
        _check_target(arguments.out, [arguments.file, *after], may_replace=arguments.force)
        game = game_with_packs()
        with listing_mistakes():
            converted = game.convert_pack(arguments.file, arguments.out, after, find_picture)
        write_pack(arguments.out.parent, converted.files)
        if converted.left_out:
            message = _("These are no part of the pack, and were left out: {places}.")
            warn(message.format(places="; ".join(converted.left_out)))
        if converted.warning:
            warn(converted.warning)
        return 0


def _check_target(out: Path, sources: list[Path], *, may_replace: bool) -> None:
    if is_one_of(out, sources):
        raise BadInput(_("{file} is being read. Choose another name.").format(file=out))
    if os.path.lexists(out) and not may_replace:
        message = _("{file} exists already. Choose another name, or add --force to replace it.")
        raise BadInput(message.format(file=out))
