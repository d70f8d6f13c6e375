"""The levels of `core.seats.LEVELS`: each is a function from a view to a move."""

from collections.abc import Callable

from boardgames.bots.search import best_move
from boardgames.core.chance import Chance
from boardgames.core.errors import BadInput
from boardgames.core.game import Move, View
from boardgames.core.i18n import _

Bot = Callable[[View, Chance], Move]


def any_move(view: View, chance: Chance) -> Move:
    return chance.choice(view.sample(chance).legal_moves())


_BOTS: dict[str, Bot] = {"random": any_move, "normal": best_move}


def find_bot(level: str) -> Bot:
    if level not in _BOTS:
        message = _("There is no computer player called {name!r}. Choose from: {choices}.")
        raise BadInput(message.format(name=level, choices=", ".join(_BOTS)))
    return _BOTS[level]


def choose(level: str, view: View, chance: Chance) -> Move:
    """A move for the seat to move, whose view this is. The same view and chance give the same."""
    return find_bot(level)(view, chance)
