"""A list whose entries wrap and are never cut."""

from functools import lru_cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from boardgames.ui.widgets.parts import Index, Role

_HEIGHTS_KEPT = 2048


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
        self._height = lru_cache(_HEIGHTS_KEPT)(self._measure)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Qt asks again whenever the scroll bar comes or goes, so room is always left for that."""
        face = own.resolve(option.font) if (own := index.data(Role.FontRole)) else option.font
        icon = 0 if index.data(Role.DecorationRole) is None else option.decorationSize.width()
        return QSize(0, self._height(index.data(), QFont(face), icon, self._view.width()))

    def _measure(self, text: str, face: QFont, icon: int, width: int) -> int:
        metrics = QFontMetrics(face)
        line = metrics.height()
        padding = round(self._padding * line)
        taken = 2 * padding + line + (icon + line // 3 if icon else 0)
        room = QRect(0, 0, max(line, width - taken), 0)
        return metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height() + 2 * padding
