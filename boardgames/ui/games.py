"""The registry of presenters, through which the shared parts of the interface reach a game."""

from typing import Any

from boardgames.ui.settlers.presenter import SettlersPresenter
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.utopia.presenter import UtopiaPresenter

PRESENTERS: dict[str, type[Presenter[Any]]] = {
    "utopia": UtopiaPresenter,
    "settlers": SettlersPresenter,
}
