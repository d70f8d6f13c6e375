"""The story of the game, as a list."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject
from PySide6.QtGui import QColor, QFont

from boardgames.ui.app.new_game import disc
from boardgames.ui.render import palette
from boardgames.ui.table.lines import LogLine
from boardgames.ui.widgets.parts import Index, Role


class LogModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.lines: list[LogLine] = []
        self._earlier: Callable[[], list[LogLine]] | None = None

    def restart(self, earlier: Callable[[], list[LogLine]]) -> None:
        """A whole game takes long to put into words, so that waits for `catch_up`."""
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
            return disc(line.colour)
        if role == Role.ForegroundRole and line.is_heading:
            return QColor(palette.RED_INK)
        if role == Role.FontRole and line.is_heading:
            bold = QFont()
            bold.setBold(True)
            return bold
        return None
