"""Finds the points at which the table's own hit test reaches a piece or a target."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint, QRectF

from boardgames.ui.render.geometry import Point, overlap, polygon
from boardgames.ui.table.choice import Gesture
from boardgames.ui.table.drag_and_drop import TOUCHABLE
from boardgames.ui.table.sprite import Key
from boardgames.ui.table.view import TableView

_STEPS = [n / 12 for n in range(-5, 6)]
_SHARES = sorted(((x, y) for x in _STEPS for y in _STEPS), key=lambda s: s[0] ** 2 + s[1] ** 2)


def around(area: QRectF) -> Iterator[Point]:
    """Yield points of a rectangle, from its middle outwards."""
    middle = area.center()
    return ((middle.x() + x * area.width(), middle.y() + y * area.height()) for x, y in _SHARES)


def pixel_on(view: TableView, key: Key) -> QPoint | None:
    """Return a pixel near the sprite's middle at which a press takes it, or None."""
    scene = view.scene
    if (sprite := scene.sprites(*TOUCHABLE).get(key)) is None:
        return None
    camera = scene.camera_for(sprite)
    for point in around(sprite.bounds):
        pixel = camera.to_window(point).toPoint()
        taken = view.drag_and_drop.source_at(pixel.toPointF())
        if taken is None:
            taken = next((s for s in scene.under(pixel.toPointF(), *TOUCHABLE) if s.tip), None)
        if taken == sprite:
            return pixel
    return None


def point_in(view: TableView, gesture: Gesture) -> Point | None:
    """Return a point of a target at which even a card would cover no other target more."""
    assert gesture.target is not None
    outline, source = gesture.target.outline, view.scene.sprites(*TOUCHABLE)[gesture.source]
    drops = view.drag_and_drop.choice.drops_of(gesture.source)
    others = [drop.target.outline for drop in drops if drop.target and drop is not gesture]
    for point in around(polygon(outline).boundingRect()):
        card = (source.carried or source.picture).bounds.translated(*point)
        best = not source.lands_by_overlap or all(
            overlap(outline, card) > 1.5 * overlap(other, card) for other in others
        )
        if best and not source.covers(point) and gesture.target.holds(point):
            return point
    return None
