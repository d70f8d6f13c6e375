"""A position of the past on the table, to be looked at and not played."""

from typing import Any

from boardgames.core.game import State
from boardgames.ui.table.choice import Choice
from boardgames.ui.table.handling import Handling
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.stage import Sheet, Stage


def show_position(
    stage: Stage,
    handling: Handling,
    presenter: Presenter[Any],
    state: State,
    viewer: int | None,
    host: int,
) -> None:
    """As `viewer` saw it, with what a question had laid out for them."""
    view = state.view(viewer)
    stage.show(Sheet.TABLE, presenter.lay_out(view, host))
    is_asked = viewer == state.to_move and not state.is_over
    handling.offer(Choice("", props=presenter.choice(view, None).props if is_asked else ()))
