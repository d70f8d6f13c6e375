"""The board of a draft in a widget: rough at first, and painted once the renderer has got to it."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from boardgames.ui.render.picture import Group, paint_layers
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.utopia.board_art import FRAME, UNDER_THE_TRACK, PaintedBoard, photo_played_on
from boardgames.ui.utopia.map_editor.sketch import rough_islands
from boardgames.ui.utopia.places import BOARD, BOARD_WITH_EDGE
from boardgames.ui.utopia.widget_image import WidgetImage
from boardgames.utopia.map import MapDraft


class BoardImage:
    def __init__(self, renderer: Renderer, widget: QWidget) -> None:
        self._painted, self._frame, self._photo = (WidgetImage(renderer, widget) for _n in range(3))

    def is_painted(self, draft: MapDraft) -> bool:
        return self._painted.shows(_what_is_painted(draft))

    def request_painting(self, draft: MapDraft, area: QRectF) -> None:
        art = PaintedBoard(draft, photo=photo_played_on(draft))
        self._painted.request(art, area, _what_is_painted(draft))

    def paint(
        self, painter: QPainter, area: QRectF, draft: MapDraft, photo: str | None, opacity: float
    ) -> None:
        """Paint the board, and over its sea and islands a photo."""
        scale = area.width() / BOARD_WITH_EDGE.width()
        self._frame.request(FRAME, area)
        if self.is_painted(draft):
            self._painted.paint(painter, area)
            if photo is None or photo_played_on(draft):
                return
        else:
            paint_layers(painter, Group(tuple(rough_islands(draft)), area.x(), area.y(), scale))
        if photo is not None:
            whole, rim = QRectF(area.topLeft(), BOARD.size() * scale), UNDER_THE_TRACK * scale
            self._photo.request(photo, whole)
            painter.save()
            painter.setClipRect(whole.adjusted(rim, rim, -rim, -rim))
            painter.setOpacity(opacity if self._photo.shows(photo) else 0)
            self._photo.paint(painter, whole)
            painter.restore()
        self._frame.paint(painter, area)


def _what_is_painted(draft: MapDraft) -> Hashable:
    """Names and values are not part of the painted board."""
    districts = tuple((d.id, d.island, d.place, d.port) for d in draft.districts)
    return districts, draft.streets, draft.bridges, draft.sea_neighbours, photo_played_on(draft)
