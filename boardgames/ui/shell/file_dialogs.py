"""Asking for a save's name, without blocking the event loop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from boardgames.core.i18n import _
from boardgames.storage.folders import SUFFIX


def ask_to_open(window: QWidget, beside: Path | None, on_chosen: Callable[[Path], None]) -> None:
    dialog = _dialog(window, _("Open a saved game"), beside, on_chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_save(
    window: QWidget, beside: Path | None, name: str, on_chosen: Callable[[Path], None]
) -> None:
    dialog = _dialog(window, _("Save the game as"), beside, on_chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(SUFFIX.lstrip("."))
    dialog.selectFile(name)
    dialog.open()


def _dialog(
    window: QWidget, title: str, beside: Path | None, on_chosen: Callable[[Path], None]
) -> QFileDialog:
    kinds = f"{_('Saved games')} (*{SUFFIX});;{_('All files')} (*)"
    dialog = QFileDialog(window, title, str(beside.parent if beside else _documents()), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: on_chosen(Path(name)))
    return dialog


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()
