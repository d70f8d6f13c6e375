"""Imperial Settlers on the shelf."""

from boardgames.core.i18n import N_
from boardgames.settlers.box import SETTLERS
from boardgames.ui.table.lid import Lid, PresenterType


def _lift() -> PresenterType:
    from boardgames.ui.settlers.presenter import SettlersPresenter

    return SettlersPresenter


SETTLERS_LID = Lid(
    SETTLERS,
    "settlers/box",
    "#46280f",
    tuple(f"settlers/tokens/{good}" for good in ("worker", "wood", "food", "gold")),
    N_("Build an empire from cards, strike deals, and raze your rivals’ land."),
    _lift,
)
