"""The settings, on a sheet that lies over the open page."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QSlider,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from boardgames.core.i18n import N_, _
from boardgames.storage.settings import LOUDEST, Speed
from boardgames.ui.paint import palette
from boardgames.ui.shell.preferences import Preferences
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.widgets.parts import button, label, panel, rule

_SPEEDS = {
    Speed.SLOW: N_("Slow"),
    Speed.NORMAL: N_("Normal"),
    Speed.FAST: N_("Fast"),
    Speed.INSTANT: N_("No animation"),
}


class SettingsSheet(QWidget):
    """A further setting needs one `_add_row`, and a line in `_show_settings`."""

    def __init__(self, preferences: Preferences, pages: QStackedWidget) -> None:
        super().__init__(pages.window())
        self._preferences, self._pages = preferences, pages
        self._rows = QGridLayout()
        self._rows.setHorizontalSpacing(28)
        self._rows.setVerticalSpacing(12)
        self.speeds = QButtonGroup(self)
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.mute = QCheckBox(_("Mute"))
        self._percent = label("", "figure")
        note = _("How fast the pieces travel. A click on the table always skips ahead.")
        self._add_row(_("Speed"), self._speed_row(), note)
        self._add_row(_("Sound"), self._sound_row(), _("The M key turns the sound off and on."))
        self._done = button(_("Done"), self.put_away, primary=True)
        self._sheet = panel()
        column = QVBoxLayout(self._sheet)
        column.setSpacing(14)
        column.addWidget(label(_("Settings"), "heading"))
        column.addWidget(rule())
        column.addLayout(self._rows)
        column.addWidget(self._done, alignment=Qt.AlignmentFlag.AlignRight)
        QGridLayout(self).addWidget(self._sheet, 0, 0, Qt.AlignmentFlag.AlignCenter)
        preferences.changed.connect(self._show_settings)
        pages.currentChanged.connect(self.put_away)
        pages.installEventFilter(self)

    def open(self) -> None:
        self._show_settings()
        self.setGeometry(self._pages.geometry())
        self.show()
        self.raise_()
        self._done.setFocus()
        self._pages.setEnabled(False)  # or Tab would lead under the sheet

    def put_away(self) -> None:
        if not self.isHidden():
            self._pages.setEnabled(True)
            if (page := self._pages.currentWidget()) is not None:
                page.setFocus()
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._pages.geometry())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(palette.faint("#0c0603", 0.6)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._sheet.geometry().contains(event.position().toPoint()):
            self.put_away()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focused = self.focusWidget()
            (focused if isinstance(focused, QPushButton) else self._done).click()
        elif event.key() == Qt.Key.Key_Escape:
            self.put_away()

    def _add_row(self, title: str, controls: QHBoxLayout, note: str) -> None:
        row = self._rows.rowCount()
        self._rows.addWidget(label(title, "label"), row, 0)
        controls.setSpacing(10)
        self._rows.addLayout(controls, row, 1)
        self._rows.addWidget(label(note, "note"), row + 1, 1)
        self._rows.addWidget(rule(), row + 2, 0, 1, 2)

    def _speed_row(self) -> QHBoxLayout:
        row = QHBoxLayout()
        for number, speed in enumerate(_SPEEDS):
            choice = button(_(_SPEEDS[speed]), partial(self._preferences.change, speed=speed))
            choice.setCheckable(True)
            self.speeds.addButton(choice, number)
            row.addWidget(choice)
        return row

    def _sound_row(self) -> QHBoxLayout:
        self.volume.setAccessibleName(_("Volume"))
        self.volume.setMaximum(LOUDEST)
        self.volume.setSingleStep(5)
        self.volume.setTracking(False)  # one write to the disk for a whole drag
        self.volume.sliderMoved.connect(self._show_percent)
        self.volume.valueChanged.connect(self._set_volume)
        self.mute.clicked.connect(lambda muted: self._preferences.change(muted=muted))
        row = QHBoxLayout()
        row.addWidget(self.volume, 1)
        row.addWidget(self._percent)
        row.addWidget(self.mute)
        return row

    def _set_volume(self, volume: int) -> None:
        if volume != self._preferences.settings.volume:
            self._preferences.change(volume=volume, muted=False)
            speaker().play(Cue.WOOD)

    def _show_percent(self, volume: int) -> None:
        self._percent.setText(_("{n}%").format(n=volume))

    def _show_settings(self) -> None:
        settings = self._preferences.settings
        self.speeds.button(list(_SPEEDS).index(settings.speed)).setChecked(True)
        self.volume.setValue(settings.volume)
        self._show_percent(settings.volume)
        self.mute.setChecked(settings.muted)
