"""Events as the sentences of the log."""

from collections.abc import Sequence

from boardgames.core.game import Event
from boardgames.settlers.table import SetUp


def tell(event: Event, set_up: SetUp, names: Sequence[str]) -> str | None:
    return type(event).__name__
