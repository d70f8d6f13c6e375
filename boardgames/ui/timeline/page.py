"""The page of a timeline: the table, which makes room for the bar, and the keys."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QResizeEvent, QShortcut

from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.storage.settings import Speed
from boardgames.ui.table.camera import Camera
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.table.stage_view import StageView
from boardgames.ui.timeline import bar
from boardgames.ui.timeline.course import Course
from boardgames.ui.timeline.replay import Replay
from boardgames.ui.timeline.steps import steps
from boardgames.ui.widgets.overlay import Overlay
from boardgames.ui.widgets.style import scale_of

_MARGIN = 4
_RIM = 10  # of the table, in its units: nothing lies there


class TimelinePage(Overlay):
    branched = Signal(Match)

    def __init__(self, course: Course, speed: Speed) -> None:
        super().__init__(_("Timeline"))
        self.view = StageView(self)
        self.view.stage.camera = Camera(TABLE.size(), headroom=1)  # it has no prompt bar
        self.replay = replay = Replay(course, self.view.stage)
        replay.projector.speed = speed
        self.view.serve(replay, replay.presenter.bar_area.top())
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setAccessibleName(_("The table"))
        self.bar = bar.TimelineBar(replay, self)
        self.bar.play_on_wanted.connect(self._play_on)
        replay.left.connect(self.left)
        replay.changed.connect(self.view.hide_notes)
        self.setFocusProxy(self.bar.scrubber)
        # As shortcuts, or the slider and the buttons would take the arrows for themselves.
        keys = {QKeySequence(step.key): partial(self.bar.take, step) for step in steps()}
        keys |= {QKeySequence(str(n + 1)): partial(replay.look_from, n) for n in course.open_seats}
        for key, act in keys.items():
            shortcut = QShortcut(key, self, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(act)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The bar lies where the prompt bar would, and the table moves up for what it is higher."""
        scale, area = scale_of(self), self.replay.presenter.bar_area
        margin, height = round(_MARGIN * scale), round(bar.HEIGHT * scale)
        top, right = self.height() - height, self.width() - margin
        if self.width() * TABLE.height() / TABLE.width() <= top:  # all of the table fits above it
            self.view.setGeometry(0, 0, self.width(), top)
        else:
            table = min(self.height(), int(top * TABLE.height() / area.top()))
            self.view.setGeometry(0, 0, self.width(), table)
            if area.right() < TABLE.right() - _RIM:  # pieces lie beside it
                camera = Camera(self.view.size().toSizeF(), headroom=1)
                right = round(camera.to_window((area.right() + _RIM, 0)).x())
        self.bar.setGeometry(margin, top, right - margin, height)
        self.bar.magnify(scale)

    def hideEvent(self, event: QHideEvent) -> None:
        """It does not play on unseen."""
        self.replay.skip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.replay.play_or_pause()

    def _play_on(self) -> None:
        self.replay.jump(self.replay.place)  # it stops at the move that the bar tells
        self.branched.emit(self.replay.branch())
