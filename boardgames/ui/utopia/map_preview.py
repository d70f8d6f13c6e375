"""A small picture of a map, for choosing one."""

from typing import cast

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from boardgames.core.i18n import _
from boardgames.ui.render.picture import SMOOTH, Art, Box, Group, Ink, Layer, paint_layers
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.utopia import art
from boardgames.ui.utopia.board_art import board_art
from boardgames.ui.utopia.places import BOARD, BOARD_WITH_EDGE, places_for
from boardgames.ui.utopia.widget_image import WidgetImage, fitted_board
from boardgames.utopia.map import Map
from boardgames.utopia.material import PLAYER_COUNTS, Island

_STALE_OPACITY = 0.35
_RESIZE_DELAY_MS = 120
_LEAST_SCALE_FOR_NAMES = 0.65
_LEAST_SCALE_FOR_VALUES = 0.2
_LEAST_VALUE_SCALE = 0.56  # A value is then 12 pixels high.


class MapPreview(QWidget):
    """Shows a board as large as fits. The last picture stays, faded, until the next is there."""

    def __init__(self, renderer: Renderer, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._wanted: tuple[Map, int] | None = None
        self._image = WidgetImage(renderer, self)
        self._resizing = QTimer(self, singleShot=True, interval=_RESIZE_DELAY_MS)
        self._resizing.timeout.connect(self._request)

    @property
    def is_painted(self) -> bool:
        """True once the latest map is shown in the present size."""
        return self._image.shows(self._wanted) and self._image.fills(self._area())

    def show_map(self, game_map: Map, players: int = PLAYER_COUNTS[-1]) -> None:
        if self._wanted != (game_map, players):
            self._wanted = game_map, players
            self.setAccessibleName(_("Picture of the map {name}").format(name=game_map.title))
            self._request()
            self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._request()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._image.key is None:
            self._request()
        else:
            self._resizing.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, shown = self._area(), cast("tuple[Map, int] | None", self._image.key)
        scale = area.width() / BOARD_WITH_EDGE.width()
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            if shown != self._wanted or not self.isEnabled():
                painter.setOpacity(_STALE_OPACITY)
            self._image.paint(painter, area)
            layers = _labels(*shown, scale) if shown else _EMPTY_SEA
            paint_layers(painter, Group(layers, area.x(), area.y(), scale))

    def _area(self) -> QRectF:
        return fitted_board(QRectF(self.rect()))

    def _request(self) -> None:
        if self._wanted is not None and self.isVisible():
            self._image.request(board_art(*self._wanted), self._area(), self._wanted)


_EMPTY_SEA: tuple[Layer, ...] = (Box(0, 0, BOARD.width(), BOARD.height(), 9, Ink("#23809c")),)


def _labels(game_map: Map, players: int, scale: float) -> tuple[Layer, ...]:
    """Return the districts' names and values, or only what can be read at that scale."""
    places, islands = places_for(game_map), game_map.open_islands(players)
    layers: list[Layer] = []
    if Island.WATER not in islands and not game_map.has_places:
        layers.append(Art("utopia/mist", *places.islands[Island.WATER].wonder_site))
    for district in game_map.districts:
        if district.island in islands and scale >= _LEAST_SCALE_FOR_VALUES:
            x, y = places.districts[district.id].label
            if scale >= _LEAST_SCALE_FOR_NAMES:
                label = art.district_label(district.title, district.value, district.island)
                layers.append(Group(label.layers, x, y))
            else:
                value = art.district_value(district.value, district.island)
                layers.append(Group(value, x + 14, y - 6, _LEAST_VALUE_SCALE / min(scale, 0.5)))
    return (Group(tuple(layers), -BOARD.x(), -BOARD.y()),)
