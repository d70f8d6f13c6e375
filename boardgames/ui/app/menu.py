"""The menu and the order of its entries. There is no menu bar: it opens from a button or F10."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QWidget

from boardgames.core.i18n import _
from boardgames.ui.actions import Actions

_GAP_TO_POINTER = 20


class MainMenu(QMenu):
    """The entries are actions from `ui/actions.py`. Submenus keep the menu within a low window."""

    def __init__(self, actions: Actions, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.addAction(actions.new_game)
        self.addMenu(_("Begin a lesson")).addActions(list(actions.lessons.values()))
        self.addMenu(_("Play alone")).addActions(
            [*actions.booklets.values(), *actions.played_pages]
        )
        self.addActions([actions.open, actions.save, actions.save_as])
        self.addSeparator()
        self.addActions([actions.undo, actions.redo, actions.hint])
        self.addMenu(_("Players")).addActions([actions.seats, actions.resign])
        self.addSeparator()
        view = self.addMenu(_("View"))
        view.addActions(
            [actions.goals, actions.log, actions.moves_in_words, actions.position_in_words]
        )
        view.addActions([actions.zoom_in, actions.zoom_out, actions.fit_table, actions.full_screen])
        look_back = self.addMenu(_("Look back"))
        look_back.addAction(actions.replay)
        look_back.addActions([actions.review, actions.review_saved])
        look_back.addActions([actions.timeline, actions.timeline_saved])
        look_back.addAction(actions.statistics)
        self.addSeparator()
        self.addActions([actions.rules, actions.how_to_play, actions.keys])
        editors = [page for page in actions.game_pages.values() if page not in actions.played_pages]
        self.addMenu(_("Cards and maps")).addActions(editors)
        self.addSeparator()
        self.addActions([actions.mute, actions.settings, actions.shelf, actions.quit])

    def open(self) -> None:
        """Pop up inside the window, near the pointer but not under it."""
        window, size = self._window, self.sizeHint()
        pointer = window.mapFromGlobal(QCursor.pos())
        anchor = pointer if window.rect().contains(pointer) else window.rect().center()
        x = min(anchor.x(), window.width() - size.width())
        y = anchor.y() - size.height() - _GAP_TO_POINTER
        if y < 0:
            y = min(anchor.y() + _GAP_TO_POINTER, window.height() - size.height())
        self.popup(window.mapToGlobal(QPoint(x, y)))
