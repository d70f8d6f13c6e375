"""The two buttons beside a game's box."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from boardgames.core.errors import BadInput
from boardgames.core.game import Game
from boardgames.core.i18n import _
from boardgames.lessons import Due, lesson_for, progress
from boardgames.storage.save_index import SavedGame
from boardgames.storage.saves import open_save
from boardgames.ui.widgets.parts import button


class BoxButtons(QWidget):
    """The two buttons beside a game's box. A new player is offered the lesson first."""

    game_wanted = Signal(str)
    lesson_wanted = Signal(str)
    save_wanted = Signal(Path)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._has_lesson = game.id, game.has_lesson
        self._commands: list[Callable[[], None]] = []
        self.first = button("", lambda: self._commands[0](), primary=True)
        self.second = button("", lambda: self._commands[1]())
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
        """Label the buttons to suit these saves, of which the newest comes first."""
        own = [save for save in saves if save.summary and save.summary.game == self._game]
        lessons = [save for save in own if save.summary and save.summary.marks.lesson]
        lesson = _("Lesson"), partial(self.lesson_wanted.emit, self._game)
        if lessons and _is_in_lesson(lessons[0]):
            lesson = _("Continue lesson"), partial(self.save_wanted.emit, lessons[0].path)
        offers = [lesson, (_("New game"), partial(self.game_wanted.emit, self._game))]
        has_played = len(own) > len(lessons) or not all(map(_is_in_lesson, lessons))
        if has_played or not self._has_lesson:
            offers.reverse()
        self._commands = [command for _text, command in offers]
        self.first.setText(offers[0][0])
        self.second.setText(offers[1][0])


@lru_cache(maxsize=64)
def _is_in_lesson(save: SavedGame) -> bool:
    """Return whether a lesson has steps left. Only its moves show that it was played to the end."""
    if save.summary is None or save.summary.marks.left_lesson:
        return False
    try:
        reached = progress(lesson_for(save.summary.game), open_save(save.path).match)
    except BadInput:
        return False
    return reached is not None and reached.due is not Due.NOTHING
