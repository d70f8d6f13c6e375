"""Checks the size and place of the sprites' text at 1280 by 720, in any language."""

from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF, QTransform

from boardgames.ui.render.picture import Box, Clipped, Group, Shape, Text
from boardgames.ui.render.renderer import rasterise
from boardgames.ui.table.sprite import TABLE

PIXELS_PER_UNIT = 1280 / TABLE.width()
SMALLEST_TEXT = 11

_PIXEL = 1 / PIXELS_PER_UNIT
_CAPITALS = 0.65  # Capitals are this share of the font size high.
_OPAQUE = 200


@dataclass
class Print:
    """A single layer, with the transform that places it in its picture."""

    layer: object
    placing: QTransform
    window: QRectF | None

    @property
    def scale(self):
        return self.placing.determinant() ** 0.5

    @cached_property
    def area(self):
        return self.placing.mapRect(self.layer.bounds())

    def letters(self):
        """Return a text's box from its baseline to the top of its capitals, less a pixel."""
        text, margin = self.layer, _PIXEL / self.scale
        height, line = text.fitted()[1] * _CAPITALS, text.bounds()
        box = QRectF(line.left(), text.y - height, line.width(), height)
        return self.placing.map(QPolygonF(box.adjusted(margin, margin, -margin, -margin)))


def prints(layer, placing=None, window=None):
    """Yield the single layers of a group, from the bottom up."""
    placing = placing or QTransform()
    if isinstance(layer, Group):
        own = QTransform().translate(layer.x, layer.y).rotate(layer.rotation)
        placing = own.scale(layer.scale, layer.scale) * placing
        for part in layer.layers:
            yield from prints(part, placing, window)
    elif isinstance(layer, Clipped):
        yield from prints(layer.layer, placing, placing.mapRect(layer.bounds()))
    else:
        yield Print(layer, placing, window)


def illegible(sprites):
    """Return the texts that are too small, cut short, or off their plate."""
    return {fault for sprite in sprites for fault in _lettering(sprite.picture)[1]}


def outside(sprites):
    table = TABLE.adjusted(-_PIXEL, -_PIXEL, _PIXEL, _PIXEL)
    drawn = [sprite for sprite in sprites if sprite.picture.layers]
    return {
        f"off the table: {sprite.key}"
        for sprite in drawn
        if not table.contains(sprite.picture.bounds.translated(*sprite.at))
    }


def hidden(sprites, covers=None):
    """Return the texts that another sprite hides, unless resting the pointer spreads them out."""
    drawn = [s for s in (sprites if covers is None else covers) if s.picture.layers]
    areas = [(s, s.picture.bounds.translated(*s.at)) for s in drawn]
    faults = set()
    for sprite in sprites:
        for text, letters in _lettering(sprite.picture)[0]:
            line = letters.translated(*sprite.at)
            box = line.boundingRect()
            above = (s for s, area in areas if s.z > sprite.z and area.intersects(box))
            cover = next((s for s in above if _is_painted_over(line, s)), None)
            if cover is not None and not _spreads_out(sprite, text):
                faults.add(f"hidden: {text!r} of {sprite.key} under {cover.key}")
    return faults


def touched(sprites, covers):
    """Return the texts that end less than two pixels before another sprite's paint."""
    faults = set()
    for sprite in sprites:
        for text, letters in _lettering(sprite.picture)[0]:
            box = letters.boundingRect().translated(*sprite.at).adjusted(0, 0, 3 * _PIXEL, 0)
            near = (s for s in covers if s.bounds.intersects(box))
            faults |= {(text, s.key) for s in near if _is_painted_over(QPolygonF(box), s)}
    return faults


@cache
def _lettering(picture):
    """Return each text of a picture with its corners, and a list of faults."""
    lines, faults, grounds = [], [], []
    for piece in prints(picture.group):
        if not isinstance(piece.layer, Text):
            grounds.append(piece)
        elif piece.layer.text.strip():
            text, (shown, size) = piece.layer.text, piece.layer.fitted()
            lines.append((text, letters := piece.letters()))
            if size * piece.scale * PIXELS_PER_UNIT < SMALLEST_TEXT:
                faults.append(f"{size * piece.scale * PIXELS_PER_UNIT:.1f} px: {text!r}")
            if shown != text:
                faults.append(f"cut short: {text!r}")
            rooms = filter(None, [piece.window, _plate(letters.boundingRect(), grounds)])
            if not all(room.contains(letters.boundingRect()) for room in rooms):
                faults.append(f"off its plate: {text!r}")
    return lines, faults


def _plate(letters, grounds):
    """Return the area of the topmost filled shape under a text, or else of the art under it."""
    middle = letters.center()
    under = [g for g in reversed(grounds) if g.area.contains(middle)]
    under = [g for g in under if g.area.height() >= letters.height()]
    filled = (g.area for g in under if isinstance(g.layer, Box | Shape) and g.layer.ink.fill)
    return next(filled, None) or max((g.area for g in under), key=QRectF.width, default=None)


def _is_painted_over(line, cover):
    image, corner = _paint_of(cover.picture)
    start = QPointF(*cover.at) + corner * _PIXEL
    top_left, top_right, _, bottom_left = line.toList()[:4]
    along, down = top_right - top_left, bottom_left - top_left
    steps = max(1, round(along.manhattanLength() * PIXELS_PER_UNIT / 2))
    for n in range(steps + 1):
        for row in (0, 0.5, 1):
            point = ((top_left + along * (n / steps) + down * row - start) / _PIXEL).toPoint()
            if image.valid(point) and image.pixelColor(point).alpha() > _OPAQUE:
                return True
    return False


@lru_cache(maxsize=512)
def _paint_of(picture):
    raster = rasterise(replace(picture, shadow=None, density=None), PIXELS_PER_UNIT)
    return raster.pixmap.toImage(), raster.corner


def _spreads_out(sprite, text):
    fan = sprite.fan() if sprite.fan else ()
    return any(text == shown for s in fan for shown, _letters in _lettering(s.picture)[0])
