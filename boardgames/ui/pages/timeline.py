"""The timeline's page: a table, and a bar with the move in words and the controls."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QHideEvent, QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.storage.settings import Speed
from boardgames.ui.pages.replay import GameHistory, Replay, StepSize
from boardgames.ui.pages.timeline_widgets import (
    FittedLabel,
    PictureLabel,
    RoundButton,
    TimelineSlider,
    bar_scale,
    plain_tip,
)
from boardgames.ui.render.materials import marker
from boardgames.ui.render.picture import FLAT, Picture, picture
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.table.camera import Camera
from boardgames.ui.table.prompt_bar import control_face, heading_face
from boardgames.ui.table.scene import TableScene
from boardgames.ui.table.screen_reader import SceneReader, announce
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.table.view import TableView
from boardgames.ui.widgets.parts import Overlay, add_parts, button, label
from boardgames.ui.widgets.style import scale_of, style_sheet

_BAR_HEIGHT = 54
"""The bar's height in pixels at a scale of 1, the unit of all lengths here.

With a higher bar, the table's text would be smaller than 11 pixels at 1280 by 720.
"""
_HEADING_SIZE, _HEADING_HEIGHT_IN_UNITS = QSize(136, 40), 54
_MARKER_SIZE = QSize(24, 24)
_WIDE = 1100  # A narrower bar hides its heading and caption, to leave room for the text.

_MARGIN = 4
_RIM = 10  # No piece lies within so many table units of the edge.


class StepAction(NamedTuple):
    size: StepSize
    is_forward: bool
    key: Qt.Key
    name: str

    @property
    def icon(self) -> str:
        return f"{self.size.name.lower()}-{'on' if self.is_forward else 'back'}"


def step_actions() -> list[StepAction]:
    """Return the steps in the order of their buttons."""
    return [
        StepAction(StepSize.GAME, False, Qt.Key.Key_Home, _("To the start (Home)")),
        StepAction(StepSize.ROUND, False, Qt.Key.Key_PageUp, _("A round back (Page Up)")),
        StepAction(StepSize.TURN, False, Qt.Key.Key_Up, _("A turn back (Up)")),
        StepAction(StepSize.MOVE, False, Qt.Key.Key_Left, _("A move back (Left)")),
        StepAction(StepSize.MOVE, True, Qt.Key.Key_Right, _("A move forward (Right)")),
        StepAction(StepSize.TURN, True, Qt.Key.Key_Down, _("A turn forward (Down)")),
        StepAction(StepSize.ROUND, True, Qt.Key.Key_PageDown, _("A round forward (Page Down)")),
        StepAction(StepSize.GAME, True, Qt.Key.Key_End, _("To the end (End)")),
    ]


class TimelineBar(QFrame):
    play_on_wanted = Signal()
    asked = Signal(int)
    """The player wants the review's opinion of the move that followed so many moves."""

    def __init__(self, replay: Replay, reviewed: frozenset[int], parent: QWidget) -> None:
        super().__init__(parent)
        self._reviewed, self._ask = reviewed, RoundButton(self.ask) if reviewed else None
        self.setObjectName("timeline")
        self._replay, history = replay, replay.history
        self._heading, self._mover, self.move_text = PictureLabel(), PictureLabel(), FittedLabel()
        self.slider = TimelineSlider(
            history, lambda move_number: history.describe_move(move_number, replay.viewer).text
        )
        self.slider.valueChanged.connect(self._on_slider_moved)
        self.slider.sliderPressed.connect(replay.skip)
        self._count = label("", "label")
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._steps = {step: RoundButton(partial(self.take_step, step)) for step in step_actions()}
        self._play = RoundButton(replay.play_or_pause)
        seats = history.viewable_seats if len(history.viewable_seats) > 1 else []
        self._seats = {seat: self._seat_button(seat) for seat in seats}
        self._seen_by = label(_("Seen by"), "label")
        self._seen_by.setContentsMargins(0, 0, 2, 0)
        self._play_on = button(_("Play on from here"), self.play_on_wanted.emit, primary=True)
        self._play_on.setToolTip(plain_tip(self._play_on_tip()))
        self._lay_out()
        replay.changed.connect(self._update)
        self._update_buttons()

    def take_step(self, step: StepAction) -> None:
        (self._replay.forward if step.is_forward else self._replay.back)(step.size)

    def ask(self) -> None:
        if (moves := self._move_to_ask_about()) is not None:
            self.asked.emit(moves)

    def _move_to_ask_about(self) -> int | None:
        """Return the move that the bar describes, or else the next, if the review may judge it."""
        shown = self._replay.move_number
        return next((moves for moves in (shown - 1, shown) if moves in self._reviewed), None)

    def set_scale(self, scale: float) -> None:
        if (sheet := style_sheet(scale)) != self.styleSheet():
            self.setStyleSheet(sheet)
        self._heading.setFixedSize(_HEADING_SIZE * scale)
        self._mover.setFixedSize(_MARKER_SIZE * scale)
        is_wide = self.width() >= _WIDE * scale
        self._heading.setVisible(is_wide)
        self._seen_by.setVisible(is_wide and bool(self._seats))
        widest = self._counter_text(int("8" * len(str(self._replay.history.end))))
        self._count.ensurePolished()
        self._count.setFixedWidth(self._count.fontMetrics().horizontalAdvance(widest) + 4)
        for part in (*self.findChildren(RoundButton), self.slider):
            part.updateGeometry()

    def _lay_out(self) -> None:
        """Put the buttons above the slider, beside a text that takes the bar's whole height."""
        upper, lower, controls, gap = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(), 6
        buttons, back = list(self._steps.values()), button(_("Back"), self._replay.back_out)
        buttons.insert(len(buttons) // 2, self._play)
        buttons += [self._ask] if self._ask else []
        upper.setSpacing(0)
        for group in (buttons, [self._seen_by, *self._seats.values()], [self._play_on]):
            add_parts(upper, *group).addSpacing(gap)
        upper.addWidget(back)
        add_parts(controls, upper, add_parts(lower, self.slider, self._count)).setSpacing(0)
        row = QHBoxLayout(self)
        add_parts(row, self._heading, self._mover, (self.move_text, 1), controls)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(gap)
        order = [self.slider, *self._seats.values(), self._play_on, back, *buttons]
        for first, second in pairwise(order):
            QWidget.setTabOrder(first, second)

    def _seat_button(self, seat: int) -> RoundButton:
        player = self._replay.history.match.seats[seat]
        round_button = RoundButton(partial(self._replay.look_from, seat))
        round_button.setCheckable(True)
        name = _("See the table as {name} saw it ({key})").format(name=player.label, key=seat + 1)
        round_button.set_picture(picture(marker(player.colour), shadow=FLAT), name, plain_tip(name))
        return round_button

    def _play_on_tip(self) -> str:
        if self._replay.history.match.is_over:
            return _("Starts a new game from this position. It is marked “known deal”.")
        return _(
            "Starts a new game from this position. It is marked “known deal”, and all hidden "
            "cards are dealt again."
        )

    def _counter_text(self, move_number: int) -> str:
        return f"{move_number} / {self._replay.history.end}"

    def _on_slider_moved(self, move_number: int) -> None:
        if move_number != self._replay.move_number:
            self._replay.jump(move_number)

    def _update(self) -> None:
        replay, history, move_number = self._replay, self._replay.history, self._replay.move_number
        heading = replay.presenter.heading(replay.position.view(None))
        self._heading.set_picture(heading_face(heading, _HEADING_HEIGHT_IN_UNITS))
        self._heading.setAccessibleName(f"{heading.title}: {heading.subtitle}")
        line = history.describe_move(move_number, replay.viewer)
        mover = picture(marker(line.colour), shadow=None) if line.colour else Picture()
        self._mover.set_picture(mover)
        self.move_text.set_full_text(line.text)
        self._count.setText(self._counter_text(move_number))
        self.slider.setValue(move_number)
        self._update_buttons()
        description = f"{history.describe_position(move_number)}\n{line.text}"
        if description != self.slider.accessibleDescription():
            self.slider.setAccessibleDescription(description)
            # A screen reader gets only a number from a slider, so announce the move too.
            announce(line.text, urgent=not replay.is_playing)

    def _update_buttons(self) -> None:
        """Grey out steps that lead nowhere. They stay enabled, so that they keep the focus."""
        replay = self._replay
        for step, round_button in self._steps.items():
            leads_on = replay.move_number != (replay.history.end if step.is_forward else 0)
            face = control_face(step.icon, enabled=leads_on)
            round_button.set_picture(face, step.name, step.name)
        name = _("Pause (Space)") if replay.is_playing else _("Play the moves (Space)")
        icon = "pause" if replay.is_playing else "play"
        face = control_face(icon, enabled=replay.history.end > 0, primary=True)
        self._play.set_picture(face, name, name)
        if self._ask is not None:
            name, can_ask = _("Ask about this move (H)"), self._move_to_ask_about() is not None
            self._ask.set_picture(control_face("hint", enabled=can_ask), name, name)
        for seat, round_button in self._seats.items():
            round_button.setChecked(seat == replay.host)
        if replay.position.is_over and self._play_on.hasFocus():
            self.slider.setFocus()
        self._play_on.setEnabled(not replay.position.is_over)


@dataclass
class TimelineState:
    """What the timeline shows. It is updated when the page closes."""

    match: Match
    history_lost: bool = False
    move_number: int | None = None
    seat: int | None = None
    reviewed: frozenset[int] = frozenset()
    """The moves that the review beneath the timeline can be asked about."""


class TimelinePage(Overlay):
    branched = Signal(Match)

    def __init__(self, state: TimelineState, speed: Speed, renderer: Renderer) -> None:
        super().__init__(_("Timeline"))
        self._state, history = state, GameHistory(state.match, history_lost=state.history_lost)
        scene = TableScene(renderer)
        scene.camera = Camera(TABLE.size(), headroom=1)  # It has no prompt bar.
        self.replay = replay = Replay(history, scene)
        self.set_speed(speed)
        self.view = TableView(scene, replay, replay.presenter.bar_area.top(), self)
        SceneReader(self.view)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setAccessibleName(_("The table"))
        self.bar = TimelineBar(replay, state.reviewed, self)
        self.bar.play_on_wanted.connect(self._play_on)
        replay.left.connect(self.left)
        replay.changed.connect(self.view.tooltips.hide)
        self.setFocusProxy(self.bar.slider)
        # These are shortcuts, because the slider and the buttons would consume the arrow keys.
        keys = {QKeySequence(s.key): partial(self.bar.take_step, s) for s in step_actions()}
        keys[QKeySequence("H")] = partial(self.bar.ask)
        for seat in history.viewable_seats:
            keys[QKeySequence(str(seat + 1))] = partial(replay.look_from, seat)
        for key, act in keys.items():
            shortcut = QShortcut(key, self, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(act)
        replay.start(state.move_number, state.seat)

    def set_speed(self, speed: Speed) -> None:
        self.replay.animator.speed = speed

    def closeEvent(self, event: QCloseEvent) -> None:
        self._state.move_number, self._state.seat = self.replay.move_number, self.replay.host
        self.replay.stop()
        self.view.scene.close(keep_large_art=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the bar where the prompt bar would be, and shrink the table to clear it."""
        scale, area = bar_scale(self), self.replay.presenter.bar_area
        margin, height = round(_MARGIN * scale), round(_BAR_HEIGHT * scale)
        top, right = self.height() - height, self.width() - margin
        table_fits_above = self.width() * TABLE.height() / TABLE.width() <= top
        if table_fits_above or scale_of(self) < 1:  # In a low window the bar needs the whole width.
            self.view.setGeometry(0, 0, self.width(), top)
        else:
            table = min(self.height(), int(top * TABLE.height() / area.top()))
            self.view.setGeometry(0, 0, self.width(), table)
            if area.right() < TABLE.right() - _RIM:  # Pieces lie beside the bar.
                camera = Camera(self.view.size().toSizeF(), headroom=1)
                right = round(camera.to_window((area.right() + _RIM, 0)).x())
        self.bar.setGeometry(margin, top, right - margin, height)
        self.bar.set_scale(scale)

    def hideEvent(self, event: QHideEvent) -> None:
        """Pause playback while another page covers this one."""
        self.replay.skip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.replay.play_or_pause()

    def _play_on(self) -> None:
        self.replay.jump(self.replay.move_number)  # Stop at the move that the bar shows.
        self.branched.emit(self.replay.branch())
