"""Utopia on the shelf."""

from boardgames.core.i18n import N_
from boardgames.ui.table.lid import Lid, PresenterType
from boardgames.utopia.box import UTOPIA


def _lift() -> PresenterType:
    from boardgames.ui.utopia.presenter import UtopiaPresenter

    return UtopiaPresenter


UTOPIA_LID = Lid(
    UTOPIA,
    "utopia/box",
    "#223448",
    ("utopia/monument-chinese", "utopia/prince-red-maya", "utopia/prince-blue-greek", "utopia/bag"),
    N_("Gather princes, raise monuments, and sway the king’s favour."),
    _lift,
)
