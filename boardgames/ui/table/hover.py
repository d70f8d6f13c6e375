"""What appears where the pointer rests: a tooltip, a crowd fanned out, or a move's preview."""

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer

from boardgames.ui.paint.geometry import polygon
from boardgames.ui.table.callout import tooltip
from boardgames.ui.table.handling import TOUCHABLE, Handling
from boardgames.ui.table.sprite import Depth, Key, Tip
from boardgames.ui.table.stage import Sheet, Stage

_DELAY_MS = 450


class Hover(QObject):
    def __init__(self, stage: Stage, handling: Handling, floor: float) -> None:
        """Notes stay above `floor`, where the prompt bar begins."""
        super().__init__(stage)
        self._stage, self._handling, self._floor = stage, handling, floor
        self._key: Key | None = None
        self._resting = QTimer(self, singleShot=True, interval=_DELAY_MS)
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

    def rest_on(self, key: Key | None) -> None:
        if key != self._key:
            self.hide_tip()
            self._key = key
            self._resting.start()

    def hide_tip(self) -> None:
        self._key = None
        self._resting.stop()
        self._stage.show(Sheet.TIP, [])

    def hide(self) -> None:
        self.hide_tip()
        self._stage.show(Sheet.FAN, [])

    def _explain(self) -> None:
        sprite = self._stage.sprites(*TOUCHABLE).get(self._key)
        if sprite is None or self._handling.hot is not None:
            return
        if sprite.fan is not None and self._handling.held is None:
            self._stage.show(Sheet.FAN, sprite.fan())
        elif sprite.tip is not None:
            self._show(
                sprite.tip(), sprite.bounds if sprite.fixed else self._unzoomed(sprite.bounds)
            )

    def _preview(self) -> None:
        self.hide()
        gesture = self._handling.hot
        if gesture is not None and gesture.preview is not None and gesture.target is not None:
            target = polygon(gesture.target.glow or gesture.target.outline).boundingRect()
            self._show(gesture.preview(), self._unzoomed(target))

    def _unzoomed(self, area: QRectF) -> QRectF:
        camera = self._stage.camera
        corners = (area.left(), area.top()), (area.right(), area.bottom())
        return QRectF(*(QPointF(*camera.fitted().to_table(camera.to_window(c))) for c in corners))

    def _show(self, tip: Tip, beside: QRectF) -> None:
        self._stage.show(Sheet.TIP, [tooltip(tip, beside, self._floor)])
