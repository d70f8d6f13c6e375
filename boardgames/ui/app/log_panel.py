"""The panel in which the log is read."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from boardgames.core.i18n import _
from boardgames.ui.app.log import LogModel
from boardgames.ui.widgets.lists import WrappingList
from boardgames.ui.widgets.parts import Panel, button, label, rule


class LogPanel(Panel):
    """Follows the newest line, unless the player has scrolled back."""

    def __init__(self, model: LogModel, on_close: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        self._following = True
        self.list = WrappingList("log", _("Log"), padding=0.2)
        self.list.setModel(model)
        self.list.setSelectionMode(WrappingList.SelectionMode.NoSelection)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        bar = self.list.verticalScrollBar()
        bar.rangeChanged.connect(self._follow)
        bar.actionTriggered.connect(self._note_scrolling)

        close = button("", on_close)  # the word would leave the heading no room
        close.setObjectName("close")
        close.setAccessibleName(_("Close"))
        close.setToolTip(_("Close"))
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        top = QHBoxLayout()
        top.addWidget(label(_("Log"), "heading"), 1)
        top.addWidget(close)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addWidget(rule())
        self.empty = label(_("Nothing has happened yet. Each move will be noted here."), "note")
        self.empty.setWordWrap(True)
        column.addWidget(self.empty)
        column.addWidget(self.list, 1)
        model.modelReset.connect(self._show_if_empty)
        model.rowsInserted.connect(self._show_if_empty)
        self._show_if_empty()

    def _show_if_empty(self) -> None:
        self.empty.setVisible(not self.list.model().rowCount())

    def _follow(self) -> None:
        if self._following:
            bar = self.list.verticalScrollBar()
            bar.setValue(bar.maximum())

    def _note_scrolling(self) -> None:
        bar = self.list.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum()
