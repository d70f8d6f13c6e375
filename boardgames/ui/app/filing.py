"""What the player does with files, and the notices that tell how it went."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.storage.files import explained
from boardgames.ui.app.notices import Notice
from boardgames.ui.app.seating import Seating
from boardgames.ui.table.session import GameSession


class Filing(QObject):
    def __init__(self, seating: Seating, notice: Notice) -> None:
        super().__init__(notice)
        self._seating = seating
        self._notice = notice

    @property
    def _session(self) -> GameSession:
        assert self._seating.table is not None
        return self._seating.table.session

    def _last_file(self) -> Path | None:
        return (self._session.file if self._seating.table else None) or self._seating.last_file

    def ask_to_open(self, on_chosen: Callable[[Path], None]) -> None:
        from boardgames.ui.app import file_dialogs

        file_dialogs.ask_to_open(self._notice.window(), self._last_file(), on_chosen)

    def ask_to_save(self) -> None:
        from boardgames.ui.app import file_dialogs

        window, session = self._notice.window(), self._session
        file_dialogs.ask_to_save(window, session.file, session.suggested_name(), self.save_to)

    def save(self) -> None:
        if self._session.file is None:
            self.ask_to_save()
        else:
            self.save_to(self._session.file)

    def save_to(self, path: Path) -> None:
        try:
            self._session.save_to(path)
        except BadInput as error:
            self._notice.warn(str(error))
        else:
            self._notice.confirm(_("Saved as {file}.").format(file=path.name))

    def remove(self, path: Path) -> None:
        try:
            with explained(_("Cannot remove {file}: {cause}."), path):
                path.unlink(missing_ok=True)
        except BadInput as error:
            self._notice.warn(str(error))
