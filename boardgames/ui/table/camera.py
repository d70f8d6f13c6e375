"""From table units to the window's pixels."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames.ui.paint.geometry import Point
from boardgames.ui.table.enlarging import bar_headroom
from boardgames.ui.table.sprite import TABLE

CLOSEST = 3.0


@dataclass(frozen=True)
class Camera:
    window: QSizeF
    zoom: float = 1
    centre: Point = (TABLE.width() / 2, TABLE.height() / 2)
    """The point of the table in the middle of the window."""
    covered: float = 0
    """How many pixels at the window's left lie under a panel."""
    headroom: float = field(default_factory=bar_headroom)
    """How many times as high as the table the view is, for an enlarged prompt bar below it."""

    @cached_property
    def scale(self) -> float:
        fitting = min(self.window.width() / TABLE.width(), self.window.height() / TABLE.height())
        return max(fitting, 0.01) * self.zoom / self.headroom

    @cached_property
    def _middle(self) -> Point:
        """The pixel of `centre`, which an enlarged prompt bar pushes up."""
        bar = TABLE.height() * (self.headroom - 1) * self.scale / self.zoom
        return self.window.width() / 2, (self.window.height() - bar) / 2

    @property
    def in_view(self) -> QRectF:
        """The part of the table that the window shows."""
        return QRectF(QPointF(*self.to_table(QPointF())), self.window / self.scale)

    @property
    def uncovered(self) -> QRectF:
        """In pixels."""
        return QRectF(self.covered, 0, self.window.width() - self.covered, 2 * self._middle[1])

    @property
    def aside(self) -> float:
        """How far the table is pushed out from under the panel, from 0 to 1."""
        shift = (TABLE.center().x() - self.centre[0]) * self.scale
        return shift / self.covered if self.covered else 0

    @property
    def can_pan(self) -> bool:
        return self.zoom > 1 or self.covered > 0

    @property
    def under_panel(self) -> QRectF:
        """Where a sprite that is fixed to the window would be hidden."""
        right = self.fitted().to_table(QPointF(self.covered, 0))[0]
        return QRectF(0, 0, max(0, right), TABLE.height())

    def clear_of_panel(self, area: QRectF) -> QRectF:
        """The place for a fixed sprite, moved right if the panel would hide it."""
        return area.translated(max(0, self.under_panel.right() - area.left()), 0)

    def as_fixed(self, area: QRectF) -> QRectF:
        """Where a part of the table shows, which may be zoomed or slid, among fixed sprites."""
        if not self.can_pan:
            return area
        corners = (area.left(), area.top()), (area.right(), area.bottom())
        return QRectF(*(QPointF(*self.fitted().to_table(self.to_window(c))) for c in corners))

    def to_window(self, point: Point) -> QPointF:
        scale, (x, y) = self.scale, self._middle
        return QPointF(
            (point[0] - self.centre[0]) * scale + x, (point[1] - self.centre[1]) * scale + y
        )

    def to_table(self, pixel: QPointF) -> Point:
        scale, (x, y) = self.scale, self._middle
        return (pixel.x() - x) / scale + self.centre[0], (pixel.y() - y) / scale + self.centre[1]

    def fitted(self) -> "Camera":
        return Camera(self.window, covered=self.covered, headroom=self.headroom)

    def beside(self, covered: float, aside: float) -> "Camera":
        """With a panel over the window's left. Zoomed in, it keeps its aim."""
        if self.zoom > 1:
            return replace(self, covered=covered).panned(QPointF())
        return replace(self.fitted(), covered=covered).panned(QPointF(covered * aside, 0))

    def resized(self, window: QSizeF) -> "Camera":
        return replace(self, window=window).panned(QPointF())

    def zoomed(self, factor: float, pivot: QPointF) -> "Camera":
        """Closer or farther, with the table staying put under `pivot`."""
        zoomed = replace(self, zoom=min(max(self.zoom * factor, 1), CLOSEST))
        return zoomed.panned(pivot - zoomed.to_window(self.to_table(pivot)))

    def panned(self, by: QPointF) -> "Camera":
        """Shifted by some pixels, but no farther than shows all of the table."""

        def limit(value: float, extent: float, hidden: float = 0) -> float:
            # Zoomed in, the table's edge can be pulled clear of the fixed prompt bar.
            slack = extent / 2 * (1 - 1 / self.zoom) * 1.2
            return min(max(value, extent / 2 - slack - hidden), extent / 2 + slack)

        x = limit(self.centre[0] - by.x() / self.scale, TABLE.width(), self.covered / self.scale)
        y = limit(self.centre[1] - by.y() / self.scale, TABLE.height())
        return replace(self, centre=(x, y))
