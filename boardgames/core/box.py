"""What can be said of a game without loading its rules, which takes a while."""

from collections.abc import Callable
from typing import NamedTuple

from boardgames.core.game import Game
from boardgames.core.i18n import _


class Box(NamedTuple):
    id: str
    name: str
    """Marked with `N_`."""
    player_counts: range
    open: Callable[[], Game]
    """Imports the rules."""

    @property
    def title(self) -> str:
        return _(self.name)
