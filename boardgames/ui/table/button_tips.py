"""What a button of the prompt bar would do, in the words of the list of moves."""

from dataclasses import replace
from functools import partial
from typing import Any

from boardgames.core.descriptions import one_line
from boardgames.core.state import Move
from boardgames.games import find_game
from boardgames.ui.table.choice import Amend, Button, move_behind
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.session import GameSession
from boardgames.ui.table.sprite import Tip


def with_tip(button: Button, controller: GameSession, presenter: Presenter[Any]) -> Button:
    """If it stands for one move. The words are found when the tip is wanted."""
    deed = move_behind(button.outcome)
    if not isinstance(deed, Move | Amend):
        return button
    return replace(button, tip=partial(_tip, button.label, deed, controller, presenter))


def _tip(label: str, deed: Move | Amend, controller: GameSession, presenter: Presenter[Any]) -> Tip:
    match = controller.match
    move, state = (
        (deed.move, match.history[-1].before) if isinstance(deed, Amend) else (deed, match.state)
    )
    view = state.view(controller.viewer)
    words = find_game(state.game).describe_moves(view, match.names)[move]
    return Tip(label, one_line(words.text, presenter.reading(view).result_of(move), words.detail))
