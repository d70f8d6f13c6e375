"""The seats that the computer plays. It thinks while the last move is still being shown."""

from PySide6.QtCore import QObject, Signal

from boardgames.core.chance import Chance
from boardgames.core.game import Move
from boardgames.ui.table.computer import Computer
from boardgames.ui.table.controller import Controller


class ComputerSeats(QObject):
    decided = Signal()

    def __init__(self, controller: Controller, computer: Computer | None, parent: QObject) -> None:
        super().__init__(parent)
        self.move: Move | None = None
        """What the computer will play in the present position, once it knows."""
        self._controller, self._computer = controller, computer

    def consult(self) -> None:
        self.move = None
        if self._computer is None:
            return
        self._computer.forget()
        match = self._controller.match
        state = match.state
        if not (state.is_over or self._controller.person_to_move):
            level = match.seats[state.to_move].player
            key = Chance.seeded(state.seed, len(match.history)).bits()
            self._computer.ask(level, state.view(state.to_move), key, self._hear)

    def forget(self) -> None:
        if self._computer is not None:
            self._computer.forget()

    def _hear(self, move: Move) -> None:
        self.move = move
        self.decided.emit()
