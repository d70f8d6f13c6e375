"""A position of the past on the table, to be looked at and not played."""

from typing import Any

from boardgames.core.state import State
from boardgames.ui.table.choice import Choice
from boardgames.ui.table.drag_and_drop import DragAndDrop
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.scene import SceneLayer, TableScene


def show_position(
    scene: TableScene,
    drag_and_drop: DragAndDrop,
    presenter: Presenter[Any],
    state: State,
    viewer: int | None,
    host: int,
) -> None:
    """As `viewer` saw it, with what a question had laid out for them."""
    view = state.view(viewer)
    scene.show(SceneLayer.TABLE, presenter.lay_out(view, host))
    is_asked = viewer == state.to_move and not state.is_over
    drag_and_drop.offer(Choice("", props=presenter.choice(view, None).props if is_asked else ()))
