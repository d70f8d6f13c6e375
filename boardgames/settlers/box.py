"""Imperial Settlers from the outside."""

from boardgames.core.box import Box
from boardgames.core.game import Game
from boardgames.core.i18n import N_

PLAYER_COUNTS = range(1, 5)


def _open() -> Game:
    from boardgames.settlers.game import Settlers

    return Settlers()


SETTLERS = Box("settlers", N_("Imperial Settlers"), PLAYER_COUNTS, _open)
