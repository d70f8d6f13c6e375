"""The settings that are in force. A change applies at once, and is written down."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from boardgames.core.errors import BadInput
from boardgames.core.i18n import language, resolved, set_language
from boardgames.storage.settings import change_settings, load_settings
from boardgames.ui.app.qt_words import have_qt_follow_the_language
from boardgames.ui.render.scale import interface_scale, set_interface_scale
from boardgames.ui.sound.speaker import speaker


class Preferences(QObject):
    changed = Signal()
    mute_changed = Signal(bool)
    outdated = Signal()
    """What is on the screen is in another language or scale than the one now in force."""
    troubled = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.news: list[str] = []
        """What went wrong in reading them, before there was a window to say so in."""
        self.settings = load_settings(self.news.append)
        if resolved(self.settings.language) != language():  # by --lang, which is not stored
            self.settings = self.settings._replace(language=language())
        self._apply()
        have_qt_follow_the_language()

    def change(self, **changes: Any) -> None:
        """By the names of `Settings`. It holds for this window even if it cannot be written."""
        before = language(), interface_scale()
        self.settings = self.settings._replace(**changes)
        self._apply()
        if "language" in changes:
            set_language(self.settings.language)
            have_qt_follow_the_language()
        self.changed.emit()
        self.mute_changed.emit(self.settings.muted)
        if (language(), interface_scale()) != before:
            self.outdated.emit()
        try:
            change_settings(self.troubled.emit, **changes)
        except BadInput as error:
            self.troubled.emit(str(error))

    def _apply(self) -> None:
        speaker().set_volume(0 if self.settings.muted else self.settings.volume)
        set_interface_scale(self.settings.scale / 100)
