"""A large picture, such as a board, that is made in the background to fit a widget."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from boardgames.ui.render.art import LargeArt
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.utopia.places import BOARD_WITH_EDGE


def fitted_board(room: QRectF) -> QRectF:
    """Return where a board lies that is as large as fits."""
    size = BOARD_WITH_EDGE.size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    area = QRectF(QPointF(), size)
    area.moveCenter(room.center())
    return QRectF(area.toRect())


class WidgetImage(QObject):
    """One image that the renderer's thread makes for a widget, which is then repainted."""

    def __init__(self, renderer: Renderer, widget: QWidget) -> None:
        super().__init__(widget)
        self._renderer, self._widget = renderer, widget
        self._image = QImage()
        self.key: Hashable = None
        """The key of the image that is there."""
        self._wanted: tuple[Hashable, QSize] | None = None

    def shows(self, key: Hashable) -> bool:
        return key == self.key

    def fills(self, area: QRectF) -> bool:
        """Return True if the image that is there was made for an area of this size."""
        return self._image.size() == self._pixels(area)

    def request(self, art: LargeArt, area: QRectF, key: Hashable = None) -> None:
        """Ask for art in the size of an area. Art that has the same `key` looks the same."""
        size = self._pixels(area)
        if self._wanted != (key := key or art, size) and not size.isEmpty():
            self._wanted = key, size
            self._renderer.request_image(self, art, size, partial(self._receive, key))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        painter.drawImage(area, self._image)

    def _pixels(self, area: QRectF) -> QSize:
        return (area.size() * self._widget.devicePixelRatioF()).toSize()

    def _receive(self, key: Hashable, image: QImage) -> None:
        self.key, self._image = key, image
        self._widget.update()
