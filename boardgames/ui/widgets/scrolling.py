"""Scrolling lists and texts with a finger or a trackpad, which Qt's widgets do badly."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QComboBox, QGraphicsView, QScroller, QWidget

NOTCH = 120
"""The angle that Qt reports for one notch of a mouse wheel."""


def adapt_scrolling(page: QWidget) -> None:
    """Make everything on this page scroll with the fingers. A table pans by its own means."""
    swipes = _SwipeFilter(page)
    for area in page.findChildren(QAbstractScrollArea):
        if not isinstance(area, QGraphicsView) and area.window() is page.window():
            QScroller.grabGesture(area.viewport())
            area.viewport().installEventFilter(swipes)
    for box in page.findChildren(QComboBox):
        box.installEventFilter(swipes)


class _SwipeFilter(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QWheelEvent):
            return False
        is_swipe = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if isinstance(watched, QComboBox):
            # Qt would choose the next entry at each of the many small steps of a swipe.
            return is_swipe or abs(event.angleDelta().y()) < NOTCH
        area, pixels = watched.parent(), event.pixelDelta()
        if not is_swipe or pixels.isNull() or not isinstance(area, QAbstractScrollArea):
            return False
        # Qt would scroll by whole entries, and a saved game's card is hundreds of pixels wide.
        across, down = area.horizontalScrollBar(), area.verticalScrollBar()
        across.setValue(across.value() - pixels.x() - (0 if down.maximum() else pixels.y()))
        down.setValue(down.value() - pixels.y())
        return True
