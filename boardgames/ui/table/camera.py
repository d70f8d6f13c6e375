"""How table units become pixels: zoom, panning, a side panel and the text size.

Pieces have no room to grow with the text size, but the notes that explain them do. The prompt bar
then takes two rows below the table, which shrinks just enough to let it in.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames.ui.render.geometry import Point, centre_of
from boardgames.ui.render.picture import Picture
from boardgames.ui.render.text import interface_scale
from boardgames.ui.table.sprite import TABLE, Sprite

BAR_ROW = 50
"""The height of each of the enlarged prompt bar's two rows, before it is enlarged."""
_ROW_STEP = BAR_ROW + 2
_MARGIN = 8


def bar_headroom() -> float:
    """Return how many times as high as the table the view must be for the bar to fit too."""
    if (scale := interface_scale()) == 1:
        return 1
    return (TABLE.height() + _MARGIN / 2) / (TABLE.height() - 2 * _ROW_STEP * scale)


def enlargement() -> float:
    """Return the factor by which notes grow. It also makes up for the table having shrunk."""
    return interface_scale() * bar_headroom()


def bar_row() -> QRectF:
    """Return the area in which a row of the bar is laid out before `in_bar_row` enlarges it."""
    return QRectF(0, 0, (TABLE.width() - 2 * _MARGIN) / interface_scale(), BAR_ROW)


def in_bar_row(row: int, sprites: Sequence[Sprite]) -> list[Sprite]:
    """Enlarge a row of the bar. One that sticks out of `bar_row` at the left is enlarged less."""
    right = bar_row().right()
    factor = enlargement() * right / (right - min(0, *(sprite.at[0] for sprite in sprites)))
    end = TABLE.center().x() + right * enlargement() / 2
    top = TABLE.bottom() + row * _ROW_STEP * enlargement()
    return [
        replace(
            sprite,
            picture=sprite.picture.scaled(factor),
            at=(end + (sprite.at[0] - right) * factor, top + sprite.at[1] * factor),
        )
        for sprite in sprites
    ]


def enlargement_in(room: QSizeF, size: QSizeF) -> float:
    """Return the factor by which something of this size can be enlarged within the room."""
    return max(1, min(enlargement(), room.width() / size.width(), room.height() / size.height()))


def enlarged(note: Picture, room: QSizeF) -> Picture:
    return note if interface_scale() == 1 else note.scaled(enlargement_in(room, note.bounds.size()))


def enlarged_in(room: QRectF, note: Sprite, *on_it: Sprite) -> list[Sprite]:
    """Enlarge a note and the sprites on it about its middle, and keep it within the room."""
    if interface_scale() == 1:
        return [note, *on_it]
    old = note.bounds
    factor = enlargement_in(room.size(), old.size())
    new = QRectF(old.topLeft(), old.size() * factor)
    new.moveCenter(old.center())
    x = max(room.left(), min(new.left(), room.right() - new.width()))
    y = max(room.top(), min(new.top(), room.bottom() - new.height()))
    return [
        replace(
            sprite,
            picture=sprite.picture.scaled(factor),
            at=(x + (sprite.at[0] - old.x()) * factor, y + (sprite.at[1] - old.y()) * factor),
        )
        for sprite in (note, *on_it)
    ]


CLOSEST = 3.0
ZOOM_STEP = 1.2
"""The factor by which one key or one notch of the wheel zooms."""


@dataclass(frozen=True)
class Camera:
    window: QSizeF
    zoom: float = 1
    centre: Point = (TABLE.width() / 2, TABLE.height() / 2)
    """The point of the table that is shown in the middle of `room`."""
    panel: tuple[float, float] | None = None
    """The bottom right pixel of a side panel, which starts in the window's top left corner."""
    headroom: float = field(default_factory=bar_headroom)
    """How many times as high as the table the view is, for an enlarged prompt bar below it."""

    @cached_property
    def scale(self) -> float:
        scale = _fitting(self.window) / self.headroom
        return self.zoom * (min(scale, _fitting(self.room.size())) if self.panel else scale)

    @cached_property
    def room(self) -> QRectF:
        """The pixels that a panel or an enlarged prompt bar leaves to the table."""
        if self.panel:
            left, bottom = self.panel
            return QRectF(left, 0, self.window.width() - left, bottom)
        bar = TABLE.height() * (1 - 1 / self.headroom) * _fitting(self.window)
        return QRectF(0, 0, self.window.width(), self.window.height() - bar)

    @cached_property
    def _middle(self) -> Point:
        return centre_of(self.room)

    @cached_property
    def fixed(self) -> "Camera":
        """The camera for the bar and the notes, which do not zoom or pan with the table."""
        return Camera(self.window, headroom=self.headroom)

    @property
    def in_view(self) -> QRectF:
        """The part of the table that the window shows."""
        return QRectF(QPointF(*self.to_table(QPointF())), self.window / self.scale)

    @property
    def beside_panel(self) -> QRectF:
        """The area in which the side panel does not hide fixed sprites."""
        left = self.fixed.to_table(self.room.topLeft())[0]
        return TABLE.adjusted(max(0, left), 0, 0, 0)

    def as_fixed(self, area: QRectF) -> QRectF:
        """Convert an area of the zoomed or shrunk table to the coordinates of fixed sprites."""
        if self.zoom == 1 and not self.panel:
            return area
        corners = (area.left(), area.top()), (area.right(), area.bottom())
        return QRectF(*(QPointF(*self.fixed.to_table(self.to_window(c))) for c in corners))

    def over(self, area: QRectF) -> QRectF:
        """Return the place for a large note over this part of the table, clear of the panel."""
        if not self.panel:
            return area
        room = self.beside_panel
        width = min(area.width(), room.width())
        x = self.fitted().as_fixed(area).center().x() - width / 2
        return QRectF(
            min(max(x, room.left()), room.right() - width), area.y(), width, area.height()
        )

    def to_window(self, point: Point) -> QPointF:
        scale, (x, y) = self.scale, self._middle
        return QPointF(
            (point[0] - self.centre[0]) * scale + x, (point[1] - self.centre[1]) * scale + y
        )

    def to_table(self, pixel: QPointF) -> Point:
        scale, (x, y) = self.scale, self._middle
        return (pixel.x() - x) / scale + self.centre[0], (pixel.y() - y) / scale + self.centre[1]

    def fitted(self) -> "Camera":
        return Camera(self.window, panel=self.panel, headroom=self.headroom)

    def resized(self, window: QSizeF) -> "Camera":
        return replace(self, window=window).panned(QPointF())

    def zoomed(self, factor: float, pivot: QPointF) -> "Camera":
        """Return a camera that is closer or farther, with the same point under `pivot`."""
        zoomed = replace(self, zoom=min(max(self.zoom * factor, 1), CLOSEST))
        return zoomed.panned(pivot - zoomed.to_window(self.to_table(pivot)))

    def panned(self, by: QPointF) -> "Camera":
        """Return a camera that is shifted by some pixels, but not far past the table's edge."""

        def limit(value: float, extent: float) -> float:
            # When zoomed in, the table's edge can be pulled clear of the fixed prompt bar.
            slack = extent / 2 * (1 - 1 / self.zoom) * 1.2
            return min(max(value, extent / 2 - slack), extent / 2 + slack)

        x = limit(self.centre[0] - by.x() / self.scale, TABLE.width())
        y = limit(self.centre[1] - by.y() / self.scale, TABLE.height())
        return replace(self, centre=(x, y))


def _fitting(room: QSizeF) -> float:
    return max(min(room.width() / TABLE.width(), room.height() / TABLE.height()), 0.01)
