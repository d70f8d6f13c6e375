"""The `boardgames` command. The commands that draw nothing also work without a display."""

import io
import sys
from collections.abc import Sequence

from boardgames.cli.command import loading_qt, log_unexpected, warn
from boardgames.cli.parser import parse
from boardgames.core import i18n
from boardgames.core.errors import BAD_INPUT, FAULT, INTERRUPTED, PIPE_CLOSED, BadInput
from boardgames.core.game import BadFile


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        i18n.desktop_languages = _desktop_languages()
        command, arguments = parse(sys.argv[1:] if argv is None else argv)
        return command.run(arguments)
    except SystemExit as stop:  # argparse has answered --help or --version
        return BAD_INPUT if stop.code else 0
    except BadInput as error:
        warn(_error_line(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except Exception as error:
        warn(log_unexpected(error))
        return FAULT


def _error_line(error: BadInput) -> str:
    if not isinstance(error, BadFile) or len(error.mistakes) == 1:
        return str(error)
    first, *others = error.mistakes
    message = i18n.ngettext(
        "{first} (And {n} more mistake; 'boardgames check' lists all.)",
        "{first} (And {n} more mistakes; 'boardgames check' lists all.)",
        len(others),
    )
    return message.format(first=first, n=len(others))


def _desktop_languages() -> list[str]:
    """Return the user's languages on Windows and macOS, which set no variables for them."""
    if sys.platform not in ("win32", "darwin"):
        return []
    with loading_qt():
        from PySide6.QtCore import QLocale  # Other systems run the text commands without Qt.
    return QLocale.system().uiLanguages()
