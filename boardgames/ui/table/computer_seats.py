"""The seats that the computer plays. It thinks while the last move is still being shown."""

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames.core.rng import Rng
from boardgames.core.state import Move
from boardgames.ui.table.bot_runner import BotRunner
from boardgames.ui.table.session import GameSession


class ComputerSeats(QObject):
    decided = Signal()

    def __init__(
        self, controller: GameSession, computer: BotRunner | None, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.move: Move | None = None
        """What the computer will play in the present position, once it knows."""
        self._controller, self._computer = controller, computer
        self._scripted: Move | None = None
        # A scripted move comes between events too, or a row of them would hold up the window.
        self._cue = QTimer(self, singleShot=True, interval=0)
        self._cue.timeout.connect(self._take_cue)

    def consult(self) -> None:
        self.move = None
        self.forget()
        controller, match = self._controller, self._controller.match
        state = match.state
        if self._computer is None or state.is_over or controller.person_to_move:
            return
        self._scripted = controller.script.computer_move()
        if self._scripted is not None:
            self._cue.start()
        else:
            level = match.seats[state.to_move].player
            key = Rng.seeded(state.seed, len(match.history)).bits()
            self._computer.ask(level, state.view(state.to_move), key, self._hear)

    def forget(self) -> None:
        self._cue.stop()
        if self._computer is not None:
            self._computer.forget()

    def _take_cue(self) -> None:
        assert self._scripted is not None
        self._hear(self._scripted)

    def _hear(self, move: Move) -> None:
        self.move = move
        self.decided.emit()
