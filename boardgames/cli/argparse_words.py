"""Has argparse speak the app's language. By itself it asks a catalogue that no system has."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from boardgames.core.i18n import N_, _

WORDS = (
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
"""All that the app's own kinds of argument can make it say."""


@contextmanager
def argparse_translated() -> Iterator[None]:
    names = vars(argparse)
    own, names["_"] = names["_"], _
    try:
        yield
    finally:
        names["_"] = own
