"""Where to point, so that the view's own hit test finds a piece or a target."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint, QRectF

from boardgames.ui.render.geometry import Point, overlap, polygon
from boardgames.ui.table.choice import Gesture
from boardgames.ui.table.handling import TOUCHABLE
from boardgames.ui.table.sprite import Key
from boardgames.ui.table.stage_view import StageView

_STEPS = [n / 12 for n in range(-5, 6)]
_SHARES = sorted(((x, y) for x in _STEPS for y in _STEPS), key=lambda s: s[0] ** 2 + s[1] ** 2)


def around(area: QRectF) -> Iterator[Point]:
    """Points of a rectangle, from its middle outwards."""
    middle = area.center()
    return ((middle.x() + x * area.width(), middle.y() + y * area.height()) for x, y in _SHARES)


def pixel_on(view: StageView, key: Key) -> QPoint | None:
    """Where a press takes this sprite, as near to its middle as there is such a point."""
    stage = view.stage
    if (sprite := stage.sprites(*TOUCHABLE).get(key)) is None:
        return None
    camera = stage.camera_for(sprite)
    for point in around(sprite.bounds):
        pixel = camera.to_window(point).toPoint()
        taken = view.handling.source_at(pixel.toPointF())
        if taken is None:
            taken = next((s for s in stage.under(pixel.toPointF(), *TOUCHABLE) if s.tip), None)
        if taken == sprite:
            return pixel
    return None


def point_in(view: StageView, gesture: Gesture) -> Point | None:
    """A point of a target where even a card would cover no other target more."""
    assert gesture.target is not None
    outline, source = gesture.target.outline, view.stage.sprites(*TOUCHABLE)[gesture.source]
    drops = view.handling.choice.drops_of(gesture.source)
    others = [drop.target.outline for drop in drops if drop.target and drop is not gesture]
    for point in around(polygon(outline).boundingRect()):
        card = (source.carried or source.picture).bounds.translated(*point)
        best = not source.lands_by_overlap or all(
            overlap(outline, card) > 1.5 * overlap(other, card) for other in others
        )
        if best and not source.covers(point) and gesture.target.holds(point):
            return point
    return None
