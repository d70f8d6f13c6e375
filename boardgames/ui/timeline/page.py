"""The page of a timeline: the table, which makes room for the bar, and the keys."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton

from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.storage.settings import Speed
from boardgames.ui.table.camera import Camera
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.table.stage_view import StageView
from boardgames.ui.timeline import bar
from boardgames.ui.timeline.course import Course
from boardgames.ui.timeline.parts import scale_of
from boardgames.ui.timeline.replay import Replay
from boardgames.ui.timeline.steps import steps
from boardgames.ui.widgets.parts import WoodenPage

_MARGIN = 4
_RIM = 10  # of the table, in its units: nothing lies there


class TimelinePage(WoodenPage):
    branched = Signal(Match)

    def __init__(self, course: Course, speed: Speed) -> None:
        super().__init__()
        self.view = StageView(self)
        self.view.stage.camera = Camera(TABLE.size(), headroom=1)  # it has no prompt bar
        self.replay = replay = Replay(course, self.view.stage)
        replay.projector.speed = speed
        self.view.serve(replay, self._floor())
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setAccessibleName(_("The table"))
        self.bar = bar.TimelineBar(replay, self)
        self.bar.play_on_wanted.connect(self._play_on)
        replay.changed.connect(self.view.hide_notes)
        self.setFocusProxy(self.bar.scrubber)
        self.setAccessibleName(_("Timeline"))
        # As shortcuts, or the slider and the buttons would take the arrows for themselves.
        keys = {QKeySequence(step.key): partial(self.bar.take, step) for step in steps()}
        keys |= {QKeySequence(str(n + 1)): partial(replay.look_from, n) for n in course.open_seats}
        for key, act in keys.items():
            shortcut = QShortcut(key, self, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(act)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The bar covers the table's near edge, where nothing but the prompt bar would lie."""
        scale = scale_of(self)
        margin, height = round(_MARGIN * scale), round(bar.HEIGHT * scale)
        top = self.height() - height - margin
        self.view.setGeometry(0, 0, self.width(), self._table_height(top))
        self.bar.setGeometry(margin, top, self.width() - 2 * margin, height)
        self.bar.magnify(scale)

    def hideEvent(self, event: QHideEvent) -> None:
        """It does not play on unseen."""
        self.replay.skip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self.replay.back_out()
        elif event.isAutoRepeat():
            return
        elif event.key() == Qt.Key.Key_Space:
            self.replay.play_or_pause()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if isinstance(focused, QAbstractButton):
                focused.click()
        else:
            super().keyPressEvent(event)

    def _floor(self) -> float:
        """How far down the table is in use. Beside a short prompt bar, that is to its rim."""
        area = self.replay.presenter.bar_area
        return area.top() if area.right() > TABLE.right() - _RIM else TABLE.bottom() - _RIM

    def _table_height(self, room: int) -> int:
        return min(self.height(), round(room * TABLE.height() / self._floor()))

    def _play_on(self) -> None:
        self.replay.jump(self.replay.place)  # it stops at the move that the bar tells
        self.branched.emit(self.replay.branch())
