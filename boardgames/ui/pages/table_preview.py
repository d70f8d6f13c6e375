"""A small picture of a match's table, for a page on which the match is chosen."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QImage, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames.core.match import Match
from boardgames.ui.games import PRESENTERS
from boardgames.ui.render import palette
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.table.camera import Camera
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.sprite import TABLE

_REST_MS = 150
"""The picture waits so long, so that going through a list draws no table on the way."""


class TablePreview(QWidget):
    """Shows the table as one seat sees it."""

    def __init__(self, renderer: Renderer, parent: QWidget) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.scene = TableScene(renderer, self)
        self._shown: tuple[Match, int] | None = None
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self.lay_out)
        self.scene.changed.connect(lambda _areas: self.update())

    def show_match(self, match: Match, seat: int) -> None:
        self._shown = match, seat
        self.scene.show(SceneLayer.TABLE, [])
        self.show()
        self._rest.start()

    def lay_out(self) -> None:
        if self._shown is not None and self.isVisible():
            match, seat = self._shown
            presenter = PRESENTERS[match.state.game](match.seats, is_read_only=True)
            # At the window's size, the pictures are those that the table will need.
            self.scene.set_camera(Camera(self.window().size().toSizeF()), self.devicePixelRatioF())
            self.scene.show(SceneLayer.TABLE, presenter.lay_out(match.state.view(seat), seat))

    def showEvent(self, event: QShowEvent) -> None:
        self._rest.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.scene.show(SceneLayer.TABLE, [])

    def paintEvent(self, event: QPaintEvent) -> None:
        camera, ratio = self.scene.camera, self.devicePixelRatioF()
        table = QRectF(camera.to_window((0, 0)), TABLE.size() * camera.scale)
        photo = QImage((table.size() * ratio).toSize(), QImage.Format.Format_RGB32)
        photo.fill(QColor(palette.WOOD))
        with QPainter(photo) as painter:
            self.scene.render(painter, QRectF(photo.rect()), table)
        modes = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        photo = photo.scaled(self.size() * ratio, *modes)
        place = QRectF(QPointF(), QSizeF(photo.size()) / ratio)
        place.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.drawImage(place.toRect(), photo)
