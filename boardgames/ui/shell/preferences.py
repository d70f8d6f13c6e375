"""The settings that are in force. A change applies at once, and is written down."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from boardgames.core.errors import BadInput
from boardgames.storage.settings import change_settings, load_settings
from boardgames.ui.shell.notice import Notice
from boardgames.ui.sound.speaker import speaker


class Preferences(QObject):
    changed = Signal()
    mute_changed = Signal(bool)

    def __init__(self, notice: Notice, parent: QObject) -> None:
        super().__init__(parent)
        self._warn = notice.warn
        self.settings = load_settings(notice.add)
        self._set_volume()

    def change(self, **changes: Any) -> None:
        """By the names of `Settings`. It holds for this window even if it cannot be written."""
        self.settings = self.settings._replace(**changes)
        self._set_volume()
        self.changed.emit()
        self.mute_changed.emit(self.settings.muted)
        try:
            change_settings(self._warn, **changes)
        except BadInput as error:
            self._warn(str(error))

    def _set_volume(self) -> None:
        speaker().set_volume(0 if self.settings.muted else self.settings.volume)
