"""What appears where the pointer rests: a tooltip, a move's preview, or a crowd spread out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from PySide6.QtCore import QMarginsF, QObject, QPointF, QRectF, QSizeF, QTimer

from boardgames.core.i18n import _
from boardgames.ui.render import palette
from boardgames.ui.render.materials import paragraph
from boardgames.ui.render.picture import (
    LEFT,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shadow,
    Text,
    picture,
)
from boardgames.ui.render.text import Face, text_width, wrap
from boardgames.ui.table.camera import enlarged
from boardgames.ui.table.choice import Target
from boardgames.ui.table.drag_and_drop import TOUCHABLE, DragAndDrop
from boardgames.ui.table.scene import CARRIED, SceneLayer, TableScene
from boardgames.ui.table.sprite import TABLE, Depth, Key, Sprite, Tip

SHADOW = Shadow(4, 6, 5, 0.55)
_GROUND = Ink(("#223a58", "#16263c"), palette.GOLD, 1.5)
_TIP = "tip"
_PADDING = 14
_WIDEST_TEXT = 380
TEXT_SIZE = 20
_MARGIN = 8
_MARGINS = QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
_NEARBY = 260
_COST_OF_DISTANCE = 12  # One unit further away is as bad as covering this many square units.
_DELAY_MS = 450
_BROWSING_DELAY_MS = 120  # This shorter delay applies while another tooltip is open.
_LEEWAY = 24  # A preview keeps this far from a carried piece, so that it rarely has to move.


class Tooltips(QObject):
    def __init__(self, scene: TableScene, drag_and_drop: DragAndDrop, bar_top: float) -> None:
        """Tooltips stay above `bar_top`, where the prompt bar begins."""
        super().__init__(scene)
        self._scene, self._drag_and_drop, self._bar_top = scene, drag_and_drop, bar_top
        self._key: Key | None = None
        self._by_keys = False
        self._has_spotlight = False
        self.is_pinned = False
        """True while a tip that was opened by a click stays, wherever the pointer goes."""
        self._previewed: Tip | None = None
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._show_for_sprite)
        drag_and_drop.changed.connect(self._preview_aimed_drop)
        drag_and_drop.opened.connect(self._pin)
        scene.layer_changed.connect(self._follow_layer)
        scene.camera_changed.connect(self.hide)

    def point_at(self, pixel: QPointF) -> None:
        if self.is_pinned:
            return
        if self._drag_and_drop.carried is not None or self._drag_and_drop.aimed is not None:
            return
        if not self._scene.under(pixel, SceneLayer.FAN):
            self._scene.show(SceneLayer.FAN, [])
        sprite = self._drag_and_drop.source_at(pixel) or self._drag_and_drop.touched_at(pixel)
        self.show_later(None if sprite is None else sprite.key)

    def takes_click(self, pixel: QPointF) -> bool:
        """Return True if a click here is on a pinned tip or its sprite, and so only closes it."""
        under = self._scene.under(pixel, SceneLayer.TIP, *TOUCHABLE) if self.is_pinned else []
        return any(sprite.key in (_TIP, self._key) for sprite in under)

    def avoid_carried_piece(self) -> None:
        """Move the preview if the carried piece has reached it."""
        notes = self._scene.sprites(SceneLayer.TIP).values()
        if any(note.bounds.intersects(area) for note in notes for area in self._carried_area()):
            self._show_preview()

    def show_later(self, key: Key | None, *, by_keys: bool = False) -> None:
        """Explain a sprite after a delay. `by_keys` opens no fan, and leaves the ring in view."""
        self._by_keys = by_keys
        if key != self._key:
            is_browsing = bool(self._scene.sprites(SceneLayer.TIP))
            self.hide_tip()
            self._key = key
            self._delay.start(_BROWSING_DELAY_MS if is_browsing else _DELAY_MS)

    def show_now(self) -> None:
        """Show at once what `show_later` is waiting to show."""
        self._delay.stop()
        self._show_for_sprite()

    def hide_tip(self) -> None:
        self._key = self._previewed = None
        self.is_pinned = False
        self._delay.stop()
        self._scene.show(SceneLayer.TIP, [])
        if self._has_spotlight:
            self._has_spotlight = False
            self._scene.spotlight(None)

    def hide(self) -> None:
        self.hide_tip()
        self._scene.show(SceneLayer.FAN, [])

    def _pin(self, sprite: Sprite, tip: Tip) -> None:
        self.hide()
        self._key, self.is_pinned = sprite.key, True
        area = sprite.bounds
        self._show(tip, area if sprite.fixed else self._scene.camera.as_fixed(area))

    def _follow_layer(self, layer: SceneLayer) -> None:
        if layer is SceneLayer.TABLE and self.is_pinned:
            self.hide_tip()  # What it tells may be out of date, or another person's secret.

    def _show_for_sprite(self) -> None:
        sprite = self._scene.sprites(*TOUCHABLE).get(self._key)
        if sprite is None or self._drag_and_drop.aimed is not None:
            return
        if sprite.fan is not None and not self._by_keys and self._drag_and_drop.held is None:
            self._scene.show(SceneLayer.FAN, sprite.fan())
        elif sprite.tip is not None:
            if sprite.lights is not None and self._drag_and_drop.held is None:
                self._has_spotlight = True
                self._scene.spotlight(sprite.lights())
            area = sprite.bounds
            if self._by_keys:
                rings = self._scene.sprites(SceneLayer.FOCUS).values()
                area = next((ring.bounds for ring in rings), area)
            tip = sprite.tip()
            if self._drag_and_drop.is_plaque(sprite.key):
                tip = replace(tip, text=f"{tip.text}\n{plaque_note()}")
            self._show(tip, area if sprite.fixed else self._scene.camera.as_fixed(area))

    def _preview_aimed_drop(self) -> None:
        self.hide()
        gesture = self._drag_and_drop.aimed
        if gesture is not None and gesture.preview is not None:
            self._previewed = gesture.preview()
            self._show_preview()

    def _show_preview(self) -> None:
        gesture = self._drag_and_drop.aimed
        if self._previewed is not None and gesture is not None and gesture.target is not None:
            self._show(self._previewed, self._lit_area(gesture.target))

    def _carried_area(self, margin: float = 0) -> list[QRectF]:
        piece = self._scene.sprites(SceneLayer.CARRIED).get(CARRIED)
        if piece is None:
            return []
        area = piece.picture.bounds.translated(*self._scene.posed_at(SceneLayer.CARRIED, CARRIED))
        return [self._scene.camera.as_fixed(area).adjusted(-margin, -margin, margin, margin)]

    def _lit_area(self, target: Target) -> QRectF:
        return self._scene.camera.as_fixed(target.lit_area)

    def _show(self, tip: Tip, beside: QRectF) -> None:
        lit = [self._lit_area(drop.target) for drop in self._drag_and_drop.drops() if drop.target]
        spotlit = self._scene.sprites(SceneLayer.SPOTLIGHT).values()
        lit += [self._scene.camera.as_fixed(s.bounds) for s in spotlit if s.z > Depth.SPOTLIGHT]
        left = self._scene.camera.beside_panel.left()
        note = tooltip(tip, beside, self._bar_top, self._carried_area(_LEEWAY), lit, left)
        self._scene.show(SceneLayer.TIP, [note])


def plaque_note() -> str:
    return _("Choose this plaque to change who plays the seat.")


def tooltip(
    tip: Tip,
    beside: QRectF,
    bar_top: float,
    clear_of: Sequence[QRectF] = (),
    sparing: Sequence[QRectF] = (),
    left: float = 0,
) -> Sprite:
    """Return a tooltip above `bar_top` and right of `left`, in the units of fixed sprites.

    It covers neither `beside` nor `clear_of`, and as little of `sparing` as it can nearby.
    """
    if tip.picture and tip.is_picture_only:
        note = tip.picture
    else:
        note = captioned(tip.picture, tip.text) if tip.picture and not tip.title else _framed(tip)
    room = QRectF(left, 0, TABLE.width() - left, bar_top).marginsRemoved(_MARGINS)
    note = enlarged(note, room.marginsRemoved(_MARGINS).size())
    size = QSizeF(note.bounds.right(), note.bounds.bottom())
    place = _place(size, [beside, *clear_of], sparing, room)
    return Sprite(_TIP, note, (place.x(), place.y()), Depth.TIP, fixed=True)


def captioned(subject: Picture, text: str) -> Picture:
    """Return a picture with any text on a plate below it."""
    art = subject.bounds
    layers: list[Layer] = [Group((subject.group,), -art.left(), -art.top())]
    if text:
        top = art.height() + 4
        body, end = paragraph(
            text, _PADDING, top + 8, art.width() - 2 * _PADDING, TEXT_SIZE, palette.IVORY
        )
        layers += [Box(0, top, art.width(), end - top + 8, 7, _GROUND), *body]
    return picture(*layers, shadow=SHADOW)


def _framed(tip: Tip) -> Picture:
    rows = wrap(tip.text, Face.BODY, TEXT_SIZE, _WIDEST_TEXT)
    widths = [text_width(row, Face.BODY, TEXT_SIZE) + 1 for row in rows]
    width = min(_WIDEST_TEXT, max([text_width(tip.title, Face.BOLD, 22), *widths]))
    layers: list[Layer] = []
    x, bottom = float(_PADDING), 0.0
    if tip.picture is not None:
        art = tip.picture.bounds
        layers.append(Group((tip.picture.group,), x - art.left(), _PADDING - art.top()))
        x, bottom = x + art.width() + _PADDING, _PADDING + art.height() + 4
    layers.append(Text(tip.title, x, 29, 22, palette.GLOW, Face.BOLD, LEFT, width))
    body, end = paragraph(tip.text, x, 37, width, TEXT_SIZE, palette.IVORY)
    ground = Box(0, 0, x + width + _PADDING, max(bottom, end) + 9, 7, _GROUND)
    return picture(ground, *layers, *body, shadow=SHADOW)


def _place(
    size: QSizeF, subjects: Sequence[QRectF], sparing: Sequence[QRectF], room: QRectF
) -> QRectF:
    both = reduce(QRectF.united, subjects)
    anchors = [*subjects, both]
    nearby = both.adjusted(-_NEARBY, -_NEARBY, _NEARBY, _NEARBY)
    if near := list(filter(nearby.intersects, sparing)):
        anchors.append(reduce(QRectF.united, near, both))
    places = [_within(room, place) for anchor in anchors for place in _around(anchor, size)]
    least = min(hidden := [_covered(place, subjects) for place in places])
    clear = [place for place, area in zip(places, hidden, strict=True) if area == least]

    def remoteness(place: QRectF) -> float:
        return max(0, _gap(place, subjects[0]) - _MARGIN) * _COST_OF_DISTANCE

    best, lowest = clear[0], math.inf
    for place in sorted(clear, key=remoteness):
        if remoteness(place) >= lowest:
            break
        if (cost := remoteness(place) + _covered(place, sparing)) < lowest:
            best, lowest = place, cost
    return best


def _around(anchor: QRectF, size: QSizeF) -> Iterator[QRectF]:
    """Yield places on each side of the anchor: first centred, then aligned with either end."""
    area, width, height = anchor.marginsAdded(_MARGINS), size.width(), size.height()
    for share in (0.5, 0, 1):
        x = area.x() + (area.width() - width) * share
        y = area.y() + (area.height() - height) * share
        yield QRectF(x, area.top() - height, width, height)
        yield QRectF(x, area.bottom(), width, height)
        yield QRectF(area.left() - width, y, width, height)
        yield QRectF(area.right(), y, width, height)


def _within(room: QRectF, place: QRectF) -> QRectF:
    x = min(max(place.x(), room.left()), room.right() - place.width())
    y = min(max(place.y(), room.top()), room.bottom() - place.height())
    return QRectF(x, y, place.width(), place.height())


def _gap(one: QRectF, other: QRectF) -> int:
    across = max(0, one.left() - other.right(), other.left() - one.right())
    down = max(0, one.top() - other.bottom(), other.top() - one.bottom())
    return round(math.hypot(across, down))


def _covered(place: QRectF, areas: Sequence[QRectF]) -> int:
    shared = map(place.intersected, filter(place.intersects, areas))
    return round(sum(part.width() * part.height() for part in shared))
