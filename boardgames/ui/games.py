"""The registry of presenters, which is the one place in the interface that names the games."""

from typing import Any

from boardgames.ui.settlers.presenter import SettlersPresenter
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.utopia.presenter import UtopiaPresenter

PRESENTERS: dict[str, type[Presenter[Any]]] = {
    "utopia": UtopiaPresenter,
    "settlers": SettlersPresenter,
}
