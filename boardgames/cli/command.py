"""What a command must provide."""

import traceback
from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.storage.error_log import write_to_log


class Command(ABC):
    summary: ClassVar[str]
    """One sentence for the help, marked with `N_`."""

    @abstractmethod
    def add_arguments(self, parser: ArgumentParser) -> None: ...

    @abstractmethod
    def run(self, arguments: Namespace) -> int:
        """Return the exit status, or raise `BadInput`."""


@contextmanager
def loading_qt() -> Iterator[None]:
    """Around an import of the interface: a system library that Qt lacks is no bug of ours."""
    try:
        yield
    except ImportError as error:
        if (error.name or "").startswith("boardgames"):
            raise
        raise BadInput(_("Cannot load Qt: {cause}.").format(cause=error)) from error


def log_unexpected(error: Exception) -> str:
    """Log an exception that nobody foresaw, and give the one line that tells of it."""
    if log := write_to_log("".join(traceback.format_exception(error))):
        message = _("Something went wrong in the app: {error!r}. The details are in {file}")
        return message.format(error=error, file=log)
    return _("Something went wrong in the app: {error!r}.").format(error=error)
