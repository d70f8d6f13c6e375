"""The registries through which the shared parts of the interface reach a game."""

from typing import Any

from boardgames.ui.editing.workshop import Workshop
from boardgames.ui.settlers.presenter import SettlersPresenter
from boardgames.ui.settlers.workshop.workshop import SettlersWorkshop
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.utopia.presenter import UtopiaPresenter

PRESENTERS: dict[str, type[Presenter[Any]]] = {
    "utopia": UtopiaPresenter,
    "settlers": SettlersPresenter,
}

WORKSHOPS: dict[str, type[Workshop]] = {
    "settlers": SettlersWorkshop,
}
"""The games that have pages of their own, such as editors."""
