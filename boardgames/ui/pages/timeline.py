"""The ways to step along the timeline, each with its key and its button."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.storage.settings import Speed
from boardgames.ui.announcing import announce
from boardgames.ui.pages.replay import Course, Replay, Stride
from boardgames.ui.pages.timeline_widgets import Disc, Scrubber, Sign, Words, plain_tip
from boardgames.ui.render.materials import marker
from boardgames.ui.render.picture import FLAT, Picture, picture
from boardgames.ui.table.camera import Camera
from boardgames.ui.table.prompt_bar import control_face, heading_face
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.table.view import TableView
from boardgames.ui.widgets.parts import Overlay, button, label
from boardgames.ui.widgets.style import scale_of


class Step(NamedTuple):
    stride: Stride
    is_forward: bool
    key: Qt.Key
    name: str

    @property
    def icon(self) -> str:
        return f"{self.stride.name.lower()}-{'on' if self.is_forward else 'back'}"


def steps() -> list[Step]:
    """From left to right."""
    return [
        Step(Stride.GAME, False, Qt.Key.Key_Home, _("To the start (Home)")),
        Step(Stride.ROUND, False, Qt.Key.Key_PageUp, _("A round back (Page Up)")),
        Step(Stride.TURN, False, Qt.Key.Key_Up, _("A turn back (Up)")),
        Step(Stride.MOVE, False, Qt.Key.Key_Left, _("A move back (Left)")),
        Step(Stride.MOVE, True, Qt.Key.Key_Right, _("A move forward (Right)")),
        Step(Stride.TURN, True, Qt.Key.Key_Down, _("A turn forward (Down)")),
        Step(Stride.ROUND, True, Qt.Key.Key_PageDown, _("A round forward (Page Down)")),
        Step(Stride.GAME, True, Qt.Key.Key_End, _("To the end (End)")),
    ]


HEIGHT = 54
"""In pixels of a window that is not magnified, like the other lengths here.

Any higher, and the table above it would have print under 11 pixels at 1280 by 720.
"""
_HEADING_SIZE, _HEADING_HEIGHT_IN_UNITS = QSize(136, 40), 54
_MARKER_SIZE = QSize(24, 24)
_ROOMY = 1100  # below this width, the words need the room of the heading and the caption


class TimelineBar(QFrame):
    play_on_wanted = Signal()

    def __init__(self, replay: Replay, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("timeline")
        self._replay, course = replay, replay.course
        self._heading, self._mover, self.words = Sign(), Sign(), Words()
        self.scrubber = Scrubber(course, lambda place: course.told(place, replay.viewer).text)
        self.scrubber.valueChanged.connect(self._scrub)
        self.scrubber.sliderPressed.connect(replay.skip)
        self._count = label("", "label")
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._steps = {step: Disc(partial(self.take, step)) for step in steps()}
        self._play = Disc(replay.play_or_pause)
        seats = course.open_seats if len(course.open_seats) > 1 else []
        self._seats = {seat: self._seat_disc(seat) for seat in seats}
        self._seen_by = label(_("Seen by"), "label")
        self._seen_by.setContentsMargins(0, 0, 2, 0)
        self._play_on = button(_("Play on from here"), self.play_on_wanted.emit, primary=True)
        self._play_on.setToolTip(plain_tip(self._what_playing_on_does()))
        self._arrange()
        replay.changed.connect(self._follow)
        self._dress_controls()

    def take(self, step: Step) -> None:
        (self._replay.forward if step.is_forward else self._replay.back)(step.stride)

    def magnify(self, scale: float) -> None:
        self._heading.setFixedSize(_HEADING_SIZE * scale)
        self._mover.setFixedSize(_MARKER_SIZE * scale)
        is_roomy = self.width() >= _ROOMY * scale
        self._heading.setVisible(is_roomy)
        self._seen_by.setVisible(is_roomy and bool(self._seats))
        widest = self._moves_made(int("8" * len(str(self._replay.course.end))))
        self._count.ensurePolished()
        self._count.setFixedWidth(self._count.fontMetrics().horizontalAdvance(widest) + 4)
        for part in (*self.findChildren(Disc), self.scrubber):
            part.updateGeometry()

    def _arrange(self) -> None:
        """The words have the bar's whole height. Beside them, the buttons lie over the strip."""
        upper, lower, controls, gap = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(), 6
        discs, back = list(self._steps.values()), button(_("Back"), self._replay.left.emit)
        discs.insert(len(discs) // 2, self._play)
        upper.setSpacing(0)
        for group in (discs, [self._seen_by, *self._seats.values()], [self._play_on]):
            for part in group:
                upper.addWidget(part)
            upper.addSpacing(gap)
        upper.addWidget(back)
        lower.addWidget(self.scrubber)
        lower.addWidget(self._count)
        controls.setSpacing(0)
        controls.addLayout(upper)
        controls.addLayout(lower)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(gap)
        row.addWidget(self._heading)
        row.addWidget(self._mover)
        row.addWidget(self.words, 1)
        row.addLayout(controls)
        order = [self.scrubber, *self._seats.values(), self._play_on, back, *discs]
        for first, second in pairwise(order):
            QWidget.setTabOrder(first, second)

    def _seat_disc(self, seat: int) -> Disc:
        player = self._replay.course.match.seats[seat]
        disc = Disc(partial(self._replay.look_from, seat))
        disc.setCheckable(True)
        name = _("Look from the seat of {name} ({key})").format(name=player.label, key=seat + 1)
        disc.dress(picture(marker(player.colour), shadow=FLAT), name, plain_tip(name))
        return disc

    def _what_playing_on_does(self) -> str:
        if self._replay.course.match.state.is_over:
            return _("Starts a new game here, which is marked as a known deal.")
        return _(
            "Starts a new game here, which is marked as a known deal. "
            "All cards that are hidden now are dealt anew."
        )

    def _moves_made(self, place: int) -> str:
        return f"{place} / {self._replay.course.end}"

    def _scrub(self, place: int) -> None:
        if place != self._replay.place:
            self._replay.jump(place)

    def _follow(self) -> None:
        replay, course, place = self._replay, self._replay.course, self._replay.place
        heading = replay.presenter.heading(replay.position.view(None))
        self._heading.show_face(heading_face(heading, _HEADING_HEIGHT_IN_UNITS))
        self._heading.setAccessibleName(f"{heading.title}: {heading.subtitle}")
        line = course.told(place, replay.viewer)
        mover = picture(marker(line.colour), shadow=None) if line.colour else Picture()
        self._mover.show_face(mover)
        self.words.say(line.text)
        self._count.setText(self._moves_made(place))
        self.scrubber.setValue(place)
        self._dress_controls()
        told = f"{course.where(place)}\n{line.text}"
        if told != self.scrubber.accessibleDescription():
            self.scrubber.setAccessibleDescription(told)
            # A slider tells a screen reader only its number.
            announce(line.text, urgent=not replay.is_playing)

    def _dress_controls(self) -> None:
        """A step that leads nowhere looks so, but keeps the focus."""
        replay = self._replay
        for step, disc in self._steps.items():
            leads_on = replay.place != (replay.course.end if step.is_forward else 0)
            disc.dress(control_face(step.icon, enabled=leads_on), step.name, step.name)
        name = _("Pause (Space)") if replay.is_playing else _("Play the moves (Space)")
        icon = "pause" if replay.is_playing else "play"
        face = control_face(icon, enabled=replay.course.end > 0, primary=True)
        self._play.dress(face, name, name)
        for seat, disc in self._seats.items():
            disc.setChecked(seat == replay.host)
        if replay.position.is_over and self._play_on.hasFocus():
            self.scrubber.setFocus()
        self._play_on.setEnabled(not replay.position.is_over)


_MARGIN = 4
_RIM = 10  # of the table, in its units: nothing lies there


class TimelinePage(Overlay):
    branched = Signal(Match)

    def __init__(self, course: Course, speed: Speed) -> None:
        super().__init__(_("Timeline"))
        self.view = TableView(self)
        self.view.scene.camera = Camera(TABLE.size(), headroom=1)  # it has no prompt bar
        self.replay = replay = Replay(course, self.view.scene)
        replay.animator.speed = speed
        self.view.serve(replay, replay.presenter.bar_area.top())
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setAccessibleName(_("The table"))
        self.bar = TimelineBar(replay, self)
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
        margin, height = round(_MARGIN * scale), round(HEIGHT * scale)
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
