"""What the player does with files, and the notices that tell how it went."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.storage.files import explained
from boardgames.ui.app.keeper import Keeper
from boardgames.ui.app.notices import Notice


class Filing(QObject):
    def __init__(self, keeper: Keeper, notice: Notice) -> None:
        super().__init__(keeper)
        self._keeper = keeper
        self._notice = notice
        keeper.troubled.connect(notice.warn)
        keeper.failing.connect(notice.stand)
        keeper.relieved.connect(notice.lift)

    def ask_to_open(self, on_chosen: Callable[[Path], None]) -> None:
        from boardgames.ui.app import file_dialogs

        file_dialogs.ask_to_open(self._notice.window(), self._keeper.last_file, on_chosen)

    def ask_to_save(self) -> None:
        from boardgames.ui.app import file_dialogs

        window, keeper = self._notice.window(), self._keeper
        file_dialogs.ask_to_save(window, keeper.file, keeper.suggested_name(), self.save_to)

    def save(self) -> None:
        if self._keeper.file is None:
            self.ask_to_save()
        else:
            self.save_to(self._keeper.file)

    def save_to(self, path: Path) -> None:
        try:
            self._keeper.save_to(path)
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
