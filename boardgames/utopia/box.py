"""Utopia from the outside."""

from boardgames.core.box import Box
from boardgames.core.game import Game
from boardgames.core.i18n import N_
from boardgames.utopia.material import PLAYER_COUNTS


def _open() -> Game:
    from boardgames.utopia.game import Utopia

    return Utopia()


UTOPIA = Box("utopia", N_("Utopia"), PLAYER_COUNTS, _open)
