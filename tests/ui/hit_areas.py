"""Checks that pieces and targets offer a square of 24 pixels to the table's own hit test."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygon, QRegion

from boardgames.ui.render.geometry import corners
from boardgames.ui.table.drag_and_drop import TOUCHABLE
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import Depth

SMALLEST_TARGET = 24

_INSIDE = 1.5  # Points lie this many pixels inside a region, whose edge is rounded.


def unreachable_pieces(view):
    """Return the pieces that are too small to hit, even in a fan that opens over them."""
    scene, faults = view.scene, set()
    sprites = scene.sprites(*TOUCHABLE)
    regions = _regions(view)
    for key in view.drag_and_drop.sources() & sprites.keys():
        sprite = sprites[key]
        if _can_be_taken(view, sprite, regions):
            continue
        if sprite.fan is not None and _can_be_taken(view, sprite, regions, side=4):
            scene.show(SceneLayer.FAN, fan := sprite.fan())
            copies = [copy for copy in fan if copy.stands_for == key]
            is_spread = any(_can_be_taken(view, copy, _regions(view)) for copy in copies)
            scene.show(SceneLayer.FAN, [])
            if is_spread:
                continue
        faults.add(f"too little of {key} can be hit")
    return faults


def unreachable_targets(view, tried):
    """Return the held piece's targets that are too small to hit, skipping those in `tried`."""
    drag_and_drop, faults = view.drag_and_drop, set()
    panels = QRegion()
    for sprite in view.scene.sprites(*TOUCHABLE).values():
        if sprite.z >= Depth.PANEL:
            panels += _region_of(view, sprite)
    drops = sorted(drag_and_drop.drops(), key=lambda drop: not drop.target.inner)
    for drop in drops:
        whole = _region(view, drop.target.outline)
        exposed, panels = whole - panels, panels + whole
        if (known := (drop.target, exposed.boundingRect().getRect())) in tried:
            continue
        tried.add(known)
        squares = _squares(exposed, SMALLEST_TARGET)
        if not any(_aims_at(drag_and_drop, drop, square[0]) for square in squares):
            faults.add(f"too little of the target {drop.target.key} can be hit")
    return faults


def _aims_at(drag_and_drop, drop, pixel):
    drag_and_drop.move(pixel)
    return drag_and_drop.aimed is drop


def _regions(view):
    """Return each sprite that stops a press, with its region."""
    sources = view.drag_and_drop.sources()
    sprites = view.scene.sprites(*TOUCHABLE).values()
    return [(s, _region_of(view, s)) for s in sprites if s.piece in sources or s.z >= Depth.FAN]


def _can_be_taken(view, sprite, regions, side=SMALLEST_TARGET):
    exposed = _region_of(view, sprite)
    for other, region in regions:
        if other.z > sprite.z and other.piece != sprite.piece:
            exposed -= region
    return any(
        all(
            (taken := view.drag_and_drop.source_at(p)) and taken.piece == sprite.piece
            for p in square
        )
        for square in _squares(exposed, side)
    )


def _squares(region, side):
    """Yield the middle and corners of some squares that lie in a region."""
    size = 1
    while size < side:  # This leaves the squares' top left pixels.
        step = min(size, side - size)
        region &= region.translated(-step, 0)
        region &= region.translated(0, -step)
        size += step
    far = side / 2 - _INSIDE
    bands = list(region)
    starts = [band.center() for band in bands[len(bands) // 2 :: max(1, len(bands) // 4)]]
    for start in starts + [c for band in bands[:1] for c in (band.topLeft(), band.bottomRight())]:
        middle = QPointF(start) + QPointF(side, side) / 2
        yield [middle, *(middle + QPointF(x, y) for x in (-far, far) for y in (-far, far))]


def _region_of(view, sprite):
    if sprite.area is None:
        return _region(view, corners(sprite.bounds))
    return _region(view, [(x + sprite.at[0], y + sprite.at[1]) for x, y in sprite.area])


def _region(view, outline):
    return QRegion(QPolygon([view.scene.camera.to_window(point).toPoint() for point in outline]))
