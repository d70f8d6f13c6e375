"""The `boardgames` command. Qt is imported only once a command has something to draw."""

import io
import os
import sys
from collections.abc import Sequence

from boardgames.cli.command import log_unexpected, warn
from boardgames.cli.parser import parse
from boardgames.core.errors import BAD_INPUT, FAULT, INTERRUPTED, PIPE_CLOSED, BadInput


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it searches every package for them
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        command, arguments = parse(sys.argv[1:] if argv is None else argv)
        return command.run(arguments)
    except SystemExit as stop:  # argparse has answered --help or --version
        return BAD_INPUT if stop.code else 0
    except BadInput as error:
        warn(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except Exception as error:
        warn(log_unexpected(error))
        return FAULT
