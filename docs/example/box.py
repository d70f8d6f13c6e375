"""Last Stone from the outside. The shelf imports this, so it must not import the rules."""

from boardgames.core.box import Box
from boardgames.core.game import Game
from boardgames.core.i18n import N_


def _open() -> Game:
    from .game import LastStone

    return LastStone()


STONES = Box("stones", N_("Last Stone"), range(2, 3), _open)
