"""What can be said of a game without loading its rules, which takes a while."""

from collections.abc import Callable
from typing import NamedTuple

from boardgames.core.data import RESOURCES
from boardgames.core.game import Game
from boardgames.core.i18n import SOURCE_LANGUAGE, _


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

    @property
    def has_lesson(self) -> bool:
        return (RESOURCES / "lessons" / f"{self.id}.toml").exists()

    @property
    def has_rule_book(self) -> bool:
        return (RESOURCES / "rules" / SOURCE_LANGUAGE / f"{self.id}.md").exists()
