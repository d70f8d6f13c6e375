"""The two buttons beside a box. A new player is offered its lesson first."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from boardgames.core.game import Game
from boardgames.core.i18n import _
from boardgames.storage.save_index import SavedGame
from boardgames.ui.widgets.parts import button


class BoxButtons(QWidget):
    game_wanted = Signal(str)
    lesson_wanted = Signal(str)
    save_wanted = Signal(Path)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._has_lesson = game.id, game.has_lesson
        self._deeds: list[Callable[[], None]] = []
        self.first = button("", lambda: self._deeds[0](), primary=True)
        self.second = button("", lambda: self._deeds[1]())
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        column.setAlignment(Qt.AlignmentFlag.AlignLeft)
        for each in (self.first, self.second):
            each.setAccessibleDescription(game.title)
            column.addWidget(each)
        if not self._has_lesson:
            self.second.hide()
        self.follow(())

    def follow(self, saves: Sequence[SavedGame]) -> None:
        """The newest first. A lesson that was finished or left counts as a game played."""
        known = [(save.path, save.summary) for save in saves if save.summary]
        own = [(path, summary.marks) for path, summary in known if summary.game == self._game]
        lessons = [(path, marks) for path, marks in own if marks.lesson]
        lesson = _("Lesson"), partial(self.lesson_wanted.emit, self._game)
        if lessons and not lessons[0][1].left_lesson:
            lesson = _("Continue lesson"), partial(self.save_wanted.emit, lessons[0][0])
        offers = [lesson, (_("New game"), partial(self.game_wanted.emit, self._game))]
        is_known = any(marks.left_lesson or not marks.lesson for _path, marks in own)
        if is_known or not self._has_lesson:
            offers.reverse()
        self._deeds = [deed for _text, deed in offers]
        self.first.setText(offers[0][0])
        self.second.setText(offers[1][0])
