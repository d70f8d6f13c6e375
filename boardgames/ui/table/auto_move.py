"""Moves that decide nothing. The table says so, waits a moment, and makes them for the player."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames.core.state import Move

TIME_TO_UNDO_MS = 2000
"""The wait after a whole action. It gives time to undo before a rival reveals a card."""
TIME_TO_READ_MS = 900
"""The wait within an action."""


@dataclass(frozen=True, slots=True)
class AutoMove:
    move: Move
    reason: str
    """What the prompt bar says during the countdown."""
    tells_hand: bool = False
    """True if making the move behind a closed curtain would tell the others what the hand holds."""


class Countdown(QObject):
    """The wait before an automatic move."""

    ran_out = Signal(object)
    """This move is now to be made."""

    def __init__(self, must_wait: Callable[[], bool], parent: QObject) -> None:
        """While `must_wait` returns True, the countdown starts again whenever it runs out."""
        super().__init__(parent)
        self.pending: AutoMove | None = None
        self._must_wait = must_wait
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.finish)

    def start(self, auto_move: AutoMove, *, mid_action: bool) -> None:
        self.pending = auto_move
        self._timer.start(TIME_TO_READ_MS if mid_action else TIME_TO_UNDO_MS)

    def stop(self) -> None:
        self.pending = None
        self._timer.stop()

    def finish(self) -> None:
        if (auto_move := self.pending) is None:
            return
        if self._must_wait():
            self._timer.start()
        else:
            self.stop()
            self.ran_out.emit(auto_move.move)
