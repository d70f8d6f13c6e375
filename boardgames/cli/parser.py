"""Turns the words on the command line into a command and its arguments."""

import argparse
import os
from argparse import Action, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NoReturn

from boardgames.cli.check import Check
from boardgames.cli.command import PROGRAM, Command, show, table
from boardgames.cli.convert import Convert
from boardgames.cli.picture import Picture
from boardgames.cli.simulate import Simulate
from boardgames.cli.window import New, Open
from boardgames.core.errors import BadInput
from boardgames.core.i18n import N_, _, languages, set_language
from boardgames.core.package import version
from boardgames.storage.settings import load_settings

COMMANDS: dict[str, Command] = {
    "new": New(),
    "simulate": Simulate(),
    "check": Check(),
    "convert": Convert(),
    "picture": Picture(),
}


ARGPARSE_MESSAGES = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("ignored explicit argument %r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
)
"""The messages of argparse that the app's arguments can cause, marked for the catalogue."""


@contextmanager
def argparse_translated() -> Iterator[None]:
    """Make argparse use our catalogue. By itself it asks for one that no system has."""
    names = vars(argparse)
    own, names["_"] = names["_"], _
    try:
        yield
    finally:
        names["_"] = own


class Parser(ArgumentParser):
    """A parser that takes `--lang` and reports a mistake in one line, without its usage."""

    def __init__(self, name: str, description: str = "", *, add_help: bool = True) -> None:
        super().__init__(
            name,
            description=description,
            formatter_class=RawDescriptionHelpFormatter,
            add_help=add_help,
            allow_abbrev=False,  # a new option must not break a script that shortened an old one
        )
        purpose = _("the language for this run (default: that of the settings, or the system's)")
        self.add_argument("--lang", choices=languages(), help=purpose)

    def print_help(self, file: object = None) -> None:
        show(self.format_help().rstrip())  # argparse would leave a closed pipe to fail at exit

    def error(self, message: str) -> NoReturn:
        hint = _("{problem} (see '{command} --help')")
        raise BadInput(hint.format(problem=message, command=self.prog))


class ShowVersion(Action):
    """Prints the version through `show`, which reports a closed pipe as argparse does not."""

    def __call__(self, parser: ArgumentParser, *unused: object, **also_unused: object) -> NoReturn:
        release = version() or _("(not installed)")
        show(f"{PROGRAM} {release}")
        parser.exit()


class TopParser(Parser):
    """The parser for `boardgames` without a command."""

    def __init__(self, description: str) -> None:
        super().__init__(PROGRAM, description)
        self.add_argument("--version", action=ShowVersion, nargs=0, help=_("show the version"))

    def format_help(self) -> str:
        rows = [("", name, _(command.summary)) for name, command in COMMANDS.items()]
        self.epilog = "\n".join([_("commands, each with its own --help:"), *table(rows, "<<<")])
        return super().format_help()


@argparse_translated()
def parse(words: Sequence[str]) -> tuple[Command, Namespace]:
    """Set the language first, so that help and errors use it, and then parse the words."""
    set_language(
        load_settings().language
    )  # a mistake in --lang itself must be told in some language
    common, rest = Parser(PROGRAM, add_help=False).parse_known_args(words)
    if common.lang:
        set_language(common.lang)
    # The first word is a command or a file, which argparse's sub-parsers cannot express.
    if rest and rest[0] in COMMANDS:
        name = rest.pop(0)
        command = COMMANDS[name]
        parser = Parser(f"{PROGRAM} {name}", _(command.summary))
    else:
        if rest:
            _refuse_unknown_command(rest[0])
        command = Open()
        parser = TopParser(_(command.summary))
    command.add_arguments(parser)
    return command, parser.parse_args(rest)


def _refuse_unknown_command(word: str) -> None:
    """Refuse a bare word that names no file, because it was most likely meant as a command."""
    if not word.isalpha() or os.path.lexists(word):
        return
    if close := get_close_matches(word.lower(), COMMANDS, n=1):
        message = _("There is no command or file called {name!r}. Did you mean {command!r}?")
        raise BadInput(message.format(name=word, command=close[0]))
    message = _("There is no command or file called {name!r}. The commands are: {commands}.")
    raise BadInput(message.format(name=word, commands=", ".join(COMMANDS)))
