"""Moves that decide nothing. The table says so, waits a moment, and makes them for the player."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames.core.state import Move

# Once a rival has shown a card, fair undo is barred, so a slip must be noticed before that.
TIME_TO_UNDO_MS = 2000
TIME_TO_READ_MS = 900


@dataclass(frozen=True, slots=True)
class AutoMove:
    move: Move
    reason: str
    """What the prompt bar says meanwhile."""
    tells_hand: bool = False
    """Making it behind a closed curtain would tell the others what the hand holds."""


class Countdown(QObject):
    ran_out = Signal(object)
    """The move that is now to be made."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pending: AutoMove | None = None
        self.must_wait: Callable[[], bool] = lambda: False
        """While this holds, the time starts again whenever it is up."""
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self.finish)

    def start(self, obvious: AutoMove, *, mid_action: bool) -> None:
        self.pending = obvious
        self._clock.start(TIME_TO_READ_MS if mid_action else TIME_TO_UNDO_MS)

    def stop(self) -> None:
        self.pending = None
        self._clock.stop()

    def finish(self) -> None:
        if (obvious := self.pending) is None:
            return
        if self.must_wait():
            self._clock.start()
        else:
            self.stop()
            self.ran_out.emit(obvious.move)
