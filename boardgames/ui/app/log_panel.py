"""The game's log as a list model, and the panel in which it is read."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from boardgames.core.i18n import _
from boardgames.ui.app.new_game import colour_icon
from boardgames.ui.render import palette
from boardgames.ui.table.log import LogLine
from boardgames.ui.widgets.parts import Index, Panel, Role, WrappingList, button, label, separator


class LogModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.lines: list[LogLine] = []
        self._earlier: Callable[[], list[LogLine]] | None = None

    def restart(self, earlier: Callable[[], list[LogLine]]) -> None:
        """Start a new log. Its `earlier` lines take long to word, so they wait for `catch_up`."""
        self.replace([])
        self._earlier = earlier

    def catch_up(self) -> None:
        if self._earlier is not None:
            self.replace([*self._earlier(), *self.lines])

    def replace(self, lines: Sequence[LogLine]) -> None:
        self.beginResetModel()
        self.lines, self._earlier = list(lines), None
        self.endResetModel()

    def extend(self, lines: Sequence[LogLine]) -> None:
        if not lines:
            return
        self.beginInsertRows(QModelIndex(), len(self.lines), len(self.lines) + len(lines) - 1)
        self.lines += lines
        self.endInsertRows()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        line = self.lines[index.row()]
        if role == Role.DisplayRole:
            return line.text
        if role == Role.DecorationRole and line.colour is not None:
            return colour_icon(line.colour)
        if role == Role.ForegroundRole and line.is_heading:
            return QColor(palette.RED_INK)
        if role == Role.FontRole and line.is_heading:
            bold = QFont()
            bold.setBold(True)
            return bold
        return None


class LogPanel(Panel):
    """A panel that follows the newest line, unless the player has scrolled back."""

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

        close = button("", on_close)  # The word Close would leave the heading no room.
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
        column.addWidget(separator())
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
