"""Why a move is not legal, in words that a player can act on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.game import Move
from boardgames.core.i18n import _

if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState


def why_not(state: SettlersState, move: Move) -> str:
    return _("That move is not legal now.")
