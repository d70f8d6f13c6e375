"""Paces the announcements of a table: a turn at a time, and no prompt twice."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer

from boardgames.core.descriptions import one_line
from boardgames.ui.announcing import announce
from boardgames.ui.table.log import LogLine

GATHERING_MS = 150


class Herald(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.place = ""
        """Where the focus has come to rest by itself, which is said last."""
        self._turn: list[LogLine] = []
        self._due: list[str] = []
        self._prompt = ""
        self._gathering = QTimer(self, singleShot=True, interval=GATHERING_MS)
        self._gathering.timeout.connect(self._speak)

    def hear(self, lines: Sequence[LogLine]) -> None:
        """They are held back until somebody else does something, or a prompt comes."""
        for line in lines:
            if self._turn and line.colour != self._turn[0].colour:
                self.say("")
            self._turn.append(line)

    def prompt(self, text: str) -> None:
        is_new, self._prompt = text != self._prompt, text
        if is_new or self._turn:
            self.say(text if is_new else "")

    def forget_prompt(self) -> None:
        self._prompt = ""

    def say(self, text: str) -> None:
        self._due += [*(line.text for line in self._turn), text]
        self._turn.clear()
        if not self._gathering.isActive():
            self._gathering.start()

    def _speak(self) -> None:
        announce(one_line(*self._due, self.place))
        self._due, self.place = [], ""
