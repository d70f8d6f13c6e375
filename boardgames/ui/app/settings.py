"""The settings that are in force, and the sheet on which the player changes them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QLibraryInfo,
    QLocale,
    QObject,
    Qt,
    QTranslator,
    Signal,
)
from PySide6.QtGui import QCloseEvent, QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSlider,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from boardgames.core.errors import BadInput
from boardgames.core.i18n import (
    SOURCE_LANGUAGE,
    SYSTEM,
    _,
    language,
    languages,
    own_name,
    percent,
    resolved,
    set_language,
)
from boardgames.storage.settings import LOUDEST, SCALES, Speed, change_settings, load_settings
from boardgames.ui.render import palette
from boardgames.ui.render.text import interface_scale, set_interface_scale
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.widgets.parts import Panel, button, label, separator
from boardgames.ui.widgets.style import magnification, usual_magnification


class Preferences(QObject):
    """The settings that are in force. A change applies at once and is written to the disk."""

    changed = Signal()
    look_changed = Signal(str)
    """The setting of this name has changed the language or the text size of all pages."""
    warning = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.load_warnings: list[str] = []
        """What went wrong in reading the settings, before there was a place to say so."""
        self.settings = load_settings(self.load_warnings.append)
        if resolved(self.settings.language) != language():  # The option --lang is not stored.
            self.settings = self.settings._replace(language=language())
        self._qt_translator = QTranslator(self)
        self._apply()
        self._translate_qt()

    def change(self, **changes: Any) -> None:
        """Change fields of `Settings`. They hold for this window even if they cannot be written."""
        before = language(), interface_scale()
        self.settings = self.settings._replace(**changes)
        self._apply()
        if "language" in changes:
            set_language(self.settings.language)
            self._translate_qt()
        self.changed.emit()
        if (language(), interface_scale()) != before:
            self.look_changed.emit(next(iter(changes)))
        try:
            change_settings(self.warning.emit, **changes)
        except BadInput as error:
            self.warning.emit(str(error))

    def _apply(self) -> None:
        speaker().set_volume(0 if self.settings.muted else self.settings.volume)
        set_interface_scale(self.settings.scale / 100)

    def _translate_qt(self) -> None:
        """Translate Qt's own text: the file dialog, a text field's menu and the names of keys."""
        QLocale.setDefault(QLocale(language()))
        QCoreApplication.removeTranslator(self._qt_translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language() != SOURCE_LANGUAGE:
            self._qt_translator.load(f"qtbase_{language()}", folder)
            QCoreApplication.installTranslator(self._qt_translator)


class SettingsSheet(QWidget):
    """A sheet that lies over the open page. `_add_choice` adds a setting with a few values."""

    toggled = Signal()
    """The sheet has been opened or closed."""

    def __init__(self, preferences: Preferences, pages: QStackedWidget) -> None:
        super().__init__(pages.window())
        self._preferences, self._pages = preferences, pages
        self._rows = QGridLayout()
        self._rows.setHorizontalSpacing(28)
        self._choices: dict[str, tuple[QButtonGroup, list[object]]] = {}
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.mute = QCheckBox(_("Mute"))
        self._percent, self._about_scale = label("", "figure"), label("", "note")
        names = {SYSTEM: _("System"), **{language: own_name(language) for language in languages()}}
        self.languages = self._add_choice(_("Language"), "language", names, None)
        sizes = {scale: percent(scale / 100) for scale in SCALES}
        self.scales = self._add_choice(_("Text size"), "scale", sizes, self._about_scale)
        note = label(
            _("How fast the pieces move. Click the table or press Enter to skip an animation."),
            "note",
        )
        self.speeds = self._add_choice(_("Speed"), "speed", _speed_names(), note)
        self.confirm_turn = QCheckBox(_("Confirm my turn"))
        self.confirm_turn.clicked.connect(lambda on: preferences.change(confirm_turn=on))
        note = label(_("The computer waits until you confirm. Until then, you can undo."), "note")
        (row := QHBoxLayout()).addWidget(self.confirm_turn)
        self._add_row(_("Turns"), row, note)
        note = label(_("The M key turns the sound off and on."), "note")
        self._add_row(_("Sound"), self._sound_row(), note)
        self._done = button(_("Done"), self.close, primary=True)
        self._sheet = Panel()
        column = QVBoxLayout(self._sheet)
        column.setSpacing(14)
        column.addWidget(label(_("Settings"), "heading"))
        column.addWidget(separator())
        column.addLayout(self._rows)
        column.addWidget(self._done, alignment=Qt.AlignmentFlag.AlignRight)
        QGridLayout(self).addWidget(self._sheet, 0, 0, Qt.AlignmentFlag.AlignCenter)
        preferences.changed.connect(self._show_settings)
        pages.installEventFilter(self)
        self.hide()

    def open(self, at: str = "") -> None:
        """Show the sheet, with the focus `at` the setting of that name or else on Done."""
        self._show_settings()
        self._cover_pages()
        self.show()
        self.raise_()
        chosen = self._choices[at][0].checkedButton() if at in self._choices else None
        (chosen or self._done).setFocus()
        self._pages.setEnabled(False)  # Tab would otherwise lead under the sheet.
        self.toggled.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.isHidden():
            self._pages.setEnabled(True)
            if (page := self._pages.currentWidget()) is not None:
                page.setFocus()
            self.hide()
            self.toggled.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._cover_pages()
            self._explain_scale()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(palette.faint("#0c0603", 0.6)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._sheet.geometry().contains(event.position().toPoint()):
            self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focused = self.focusWidget()
            (focused if isinstance(focused, QPushButton) else self._done).click()
        elif event.key() == Qt.Key.Key_Escape:
            self.close()

    def _cover_pages(self) -> None:
        self.setGeometry(self._pages.geometry())
        is_low = magnification(self.window().size()) < 1
        self._rows.setVerticalSpacing(4 if is_low else 9)

    def _add_row(self, title: str, controls: QHBoxLayout, note: QLabel | None) -> None:
        row = self._rows.rowCount()
        self._rows.addWidget(label(title, "label"), row, 0)
        controls.setSpacing(10)
        self._rows.addLayout(controls, row, 1)
        if note is not None:
            self._rows.addWidget(note, row + 1, 1)
        self._rows.addWidget(separator(), row + 2, 0, 1, 2)

    def _add_choice(
        self, title: str, setting: str, names: Mapping[Any, str], note: QLabel | None
    ) -> QButtonGroup:
        group, row = QButtonGroup(self), QHBoxLayout()
        for number, name in enumerate(names.values()):
            choice = button(name, partial(self._choose, setting, number))
            choice.setCheckable(True)
            choice.setAccessibleDescription(title)
            group.addButton(choice, number)
            row.addWidget(choice)
        self._choices[setting] = group, list(names)
        self._add_row(title, row, note)
        return group

    def _choose(self, setting: str, number: int) -> None:
        group, values = self._choices[setting]
        group.button(number).setFocus()
        self._preferences.change(**{setting: values[number]})

    def _sound_row(self) -> QHBoxLayout:
        self.volume.setAccessibleName(_("Volume"))
        self.volume.setMaximum(LOUDEST)
        self.volume.setSingleStep(5)
        self.volume.setTracking(False)  # A whole drag then writes to the disk once.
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
        self._percent.setText(percent(volume / LOUDEST))

    def _show_settings(self) -> None:
        settings = self._preferences.settings
        for setting, (group, values) in self._choices.items():
            group.button(values.index(getattr(settings, setting))).setChecked(True)
        self._explain_scale()
        self.volume.setValue(settings.volume)
        self._show_percent(settings.volume)
        self.mute.setChecked(settings.muted)
        self.confirm_turn.setChecked(settings.confirm_turn)

    def _explain_scale(self) -> None:
        size = self.window().size()
        reached = magnification(size) / usual_magnification(size)
        lines = [_("For prompts, tips and notes. The mouse wheel zooms the table.")]
        if round(reached * 100) < self._preferences.settings.scale:
            line = _("This window is too small to show pages like this one at more than {percent}.")
            lines.append(line.format(percent=percent(reached)))
        self._about_scale.setText("\n".join(lines))


def _speed_names() -> dict[Speed, str]:
    return {
        Speed.SLOW: _("Slow"),
        Speed.NORMAL: _("Normal"),
        Speed.FAST: _("Fast"),
        Speed.INSTANT: _("No animation"),
    }
