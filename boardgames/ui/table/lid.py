"""How a game looks on the shelf. Drawing it loads neither the rules nor the table."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from boardgames.core.box import Box

if TYPE_CHECKING:
    from boardgames.ui.table.presenter import Presenter

PresenterType: TypeAlias = "type[Presenter[Any]]"


class Lid(NamedTuple):
    box: Box
    art: str
    """A square picture."""
    colour: str
    """Of the box's sides."""
    pieces: tuple[str, ...]
    """Small pictures of what is in the box, to stand on an empty shelf."""
    blurb: str
    """The game in one line, marked with `N_`."""
    lift: Callable[[], PresenterType]
    """Imports the table."""
