"""What appears where the pointer rests: a tooltip, a crowd fanned out, or a move's preview."""

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer

from boardgames.ui.table.callout import tooltip
from boardgames.ui.table.choice import Target
from boardgames.ui.table.handling import TOUCHABLE, Handling
from boardgames.ui.table.lifting import CARRIED
from boardgames.ui.table.sprite import Depth, Key, Tip
from boardgames.ui.table.stage import Sheet, Stage

_DELAY_MS = 450
_BROWSING_DELAY_MS = 120  # from one open note to the next
_LEEWAY = 24  # so that a preview need not give way at every step


class Hover(QObject):
    def __init__(self, stage: Stage, handling: Handling, floor: float) -> None:
        """Notes stay above `floor`, where the prompt bar begins."""
        super().__init__(stage)
        self._stage, self._handling, self._floor = stage, handling, floor
        self._key: Key | None = None
        self._by_keys = False
        self._previewed: Tip | None = None
        self._resting = QTimer(self, singleShot=True)
        self._resting.timeout.connect(self._explain)
        handling.changed.connect(self._preview)

    def point(self, pixel: QPointF) -> None:
        if self._handling.carried is not None or self._handling.hot is not None:
            return
        if not self._stage.under(pixel, Sheet.FAN):
            self._stage.show(Sheet.FAN, [])
        touched = (s for s in self._stage.under(pixel, *TOUCHABLE) if s.tip or s.z >= Depth.FAN)
        sprite = self._handling.source_at(pixel) or next(touched, None)
        self.rest_on(None if sprite is None else sprite.key)

    def dodge(self) -> None:
        """A preview stays where it is until the carried piece reaches it."""
        notes = self._stage.sprites(Sheet.TIP).values()
        if any(note.bounds.intersects(area) for note in notes for area in self._carried_area()):
            self._show_preview()

    def rest_on(self, key: Key | None, *, by_keys: bool = False) -> None:
        """The keys reach into a crowd as it lies, and their tip leaves the ring in view."""
        self._by_keys = by_keys
        if key != self._key:
            is_browsing = bool(self._stage.sprites(Sheet.TIP))
            self.hide_tip()
            self._key = key
            self._resting.start(_BROWSING_DELAY_MS if is_browsing else _DELAY_MS)

    def hide_tip(self) -> None:
        self._key = self._previewed = None
        self._resting.stop()
        self._stage.show(Sheet.TIP, [])

    def hide(self) -> None:
        self.hide_tip()
        self._stage.show(Sheet.FAN, [])

    def _explain(self) -> None:
        sprite = self._stage.sprites(*TOUCHABLE).get(self._key)
        if sprite is None or self._handling.hot is not None:
            return
        if sprite.fan is not None and not self._by_keys and self._handling.held is None:
            self._stage.show(Sheet.FAN, sprite.fan())
        elif sprite.tip is not None:
            area = sprite.bounds
            if self._by_keys:
                rings = self._stage.sprites(Sheet.FOCUS).values()
                area = next((ring.bounds for ring in rings), area)
            self._show(sprite.tip(), area if sprite.fixed else self._stage.camera.as_fixed(area))

    def _preview(self) -> None:
        self.hide()
        gesture = self._handling.hot
        if gesture is not None and gesture.preview is not None:
            self._previewed = gesture.preview()
            self._show_preview()

    def _show_preview(self) -> None:
        gesture = self._handling.hot
        if self._previewed is not None and gesture is not None and gesture.target is not None:
            self._show(self._previewed, self._lit_area(gesture.target))

    def _carried_area(self, margin: float = 0) -> list[QRectF]:
        piece = self._stage.sprites(Sheet.CARRIED).get(CARRIED)
        if piece is None:
            return []
        area = piece.picture.bounds.translated(*self._stage.posed_at(Sheet.CARRIED, CARRIED))
        return [self._stage.camera.as_fixed(area).adjusted(-margin, -margin, margin, margin)]

    def _lit_area(self, target: Target) -> QRectF:
        return self._stage.camera.as_fixed(target.lit_area)

    def _show(self, tip: Tip, beside: QRectF) -> None:
        lit = [self._lit_area(drop.target) for drop in self._handling.drops() if drop.target]
        left = self._stage.camera.beside_panel.left()
        note = tooltip(tip, beside, self._floor, self._carried_area(_LEEWAY), lit, left)
        self._stage.show(Sheet.TIP, [note])
