"""The registries through which the shared parts of the interface reach a game."""

from typing import Any

from boardgames.ui.editing.workshop import Workshop
from boardgames.ui.settlers.options import SettlersOptions
from boardgames.ui.settlers.presenter import SettlersPresenter
from boardgames.ui.settlers.workshop.workshop import SettlersWorkshop
from boardgames.ui.table.game_options import GameOptions
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.utopia.map_editor.workshop import UtopiaWorkshop
from boardgames.ui.utopia.options import UtopiaOptions
from boardgames.ui.utopia.presenter import UtopiaPresenter

PRESENTERS: dict[str, type[Presenter[Any]]] = {
    "utopia": UtopiaPresenter,
    "settlers": SettlersPresenter,
}

OPTIONS: dict[str, type[GameOptions]] = {
    "utopia": UtopiaOptions,
    "settlers": SettlersOptions,
}
"""The games that add choices of their own to the new-game form."""

WORKSHOPS: dict[str, type[Workshop]] = {
    "settlers": SettlersWorkshop,
    "utopia": UtopiaWorkshop,
}
"""The games that have pages of their own, such as editors."""
