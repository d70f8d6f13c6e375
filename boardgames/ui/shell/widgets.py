"""Small parts that the pages share. The object names pick their look from the style sheet."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from boardgames.ui.paint.large_art import large_art
from boardgames.ui.paint.wood import paint_wood

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class WoodenPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        large_art().arrived.connect(self._repaint)

    def _repaint(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_wood(painter, self)


def panel() -> QFrame:
    frame = QFrame()
    frame.setObjectName("panel")
    return frame


def label(text: str, look: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel(text)
    made.setObjectName(look)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    return made


def button(text: str, on_click: Callable[[], object], *, primary: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setObjectName("primary" if primary else "")
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: on_click())
    return made


def plain_icon(pixmap: QPixmap) -> QIcon:
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
    return icon
