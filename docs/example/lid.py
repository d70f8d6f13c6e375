"""Last Stone on the shelf. Like the box, it imports the rest only when that is wanted."""

from boardgames.core.i18n import N_
from boardgames.ui.table.lid import Lid, PresenterType

from .box import STONES

STONE = "settlers/tokens/stone"
"""An SVG file under `assets/`."""


def _lift() -> PresenterType:
    from .presenter import StonesPresenter

    return StonesPresenter


STONES_LID = Lid(STONES, STONE, "#1f6454", (STONE,), N_("Take the last stone."), _lift)
