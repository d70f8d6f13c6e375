"""A list whose entries wrap and are never cut."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class WrappingList(QListView):
    def __init__(self, look: str, title: str, padding: float) -> None:
        """`padding` is what the style sheet leaves round an entry, in lines of text."""
        super().__init__()
        self.setObjectName(look)
        self.setAccessibleName(title)
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Measurer(self, padding))


class _Measurer(QStyledItemDelegate):
    """Qt measures wrapped text without the style sheet's padding, and so loses the last word."""

    def __init__(self, view: QListView, padding: float) -> None:
        super().__init__(view)
        self._view, self._padding = view, padding

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        entry = QStyleOptionViewItem(option)
        self.initStyleOption(entry, index)
        metrics, width = QFontMetrics(entry.font), self._view.viewport().width()
        line = metrics.height()
        icon = 0 if entry.icon.isNull() else entry.decorationSize.width() + line // 3
        padding = round(self._padding * line)
        room = QRect(0, 0, max(line, width - icon - 2 * padding - line // 2), 0)
        text = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(width, text.height() + 2 * padding)
