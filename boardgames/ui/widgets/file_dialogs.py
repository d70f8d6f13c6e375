"""The dialogs that ask for a file's name. They do not block the event loop."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

from PySide6.QtCore import QFileInfo, QSize, QStandardPaths, Qt
from PySide6.QtGui import QAbstractFileIconProvider, QIcon
from PySide6.QtWidgets import QFileDialog, QHeaderView, QLineEdit, QWidget

from boardgames.core.game import MAP_SUFFIX, PACK_SUFFIXES
from boardgames.core.i18n import _
from boardgames.storage.folders import SUFFIX
from boardgames.ui.render.art import art_pixmap
from boardgames.ui.widgets.parts import plain_icon
from boardgames.ui.widgets.style import magnification, style_sheet

Kinds = Mapping[str, Sequence[str]]
"""The suffixes of each kind of file, by its name for the player."""


def ask_to_open(window: QWidget, beside: Path | None, on_chosen: Callable[[Path], None]) -> None:
    kinds = {
        _("Saved games"): [SUFFIX],
        _("Card packs"): PACK_SUFFIXES,
        _("Puzzles and challenges"): [".toml"],
        _("Maps"): [MAP_SUFFIX, ".zip"],
    }
    ask_for_file(window, _("Open a saved game"), kinds, on_chosen, beside)


def ask_for_file(
    parent: QWidget,
    title: str,
    kinds: Kinds,
    on_chosen: Callable[[Path], None],
    beside: Path | None = None,
) -> None:
    dialog = _dialog(parent.window(), title, kinds, beside)
    dialog.fileSelected.connect(lambda name: on_chosen(Path(name)))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_save(
    window: QWidget, beside: Path | None, name: str, on_chosen: Callable[[Path], None]
) -> None:
    ask_for_name(
        window, _("Save the game as"), {_("Saved games"): [SUFFIX]}, name, on_chosen, beside
    )


def ask_for_name(
    parent: QWidget,
    title: str,
    kinds: Kinds,
    name: str,
    on_chosen: Callable[[Path], None],
    beside: Path | None = None,
) -> None:
    """Ask where to write a file. A name without a known suffix gets that of the chosen kind."""
    dialog = _dialog(parent.window(), title, kinds, beside)
    suffixes = [each[0] for each in kinds.values()]

    def chosen_suffix() -> str:
        return suffixes[dialog.nameFilters().index(dialog.selectedNameFilter()) % len(suffixes)]

    def add_suffix(chosen: str) -> None:
        """Qt adds none to a name with a dot, such as "Spiel 30.12.2026", which Open then hides."""
        path = Path(chosen)
        is_whole = path.name.lower().endswith(tuple(suffixes))
        whole = path if is_whole else path.with_name(path.name + chosen_suffix())
        if whole != path and os.path.lexists(whole):
            # The dialog asks before it replaces a file, but it has not seen this name.
            ask_for_name(parent, title, kinds, whole.name, on_chosen, whole)
        else:
            on_chosen(whole)

    dialog.fileSelected.connect(add_suffix)
    dialog.filterSelected.connect(lambda: dialog.setDefaultSuffix(chosen_suffix().lstrip(".")))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffixes[0].lstrip("."))
    dialog.selectFile(name)
    dialog.open()


def _dialog(window: QWidget, title: str, kinds: Kinds, beside: Path | None) -> QFileDialog:
    filters = [
        f"{name} ({' '.join(f'*{s}' for s in suffixes)})" for name, suffixes in kinds.items()
    ]
    folder = beside.parent if beside else _documents()
    dialog = QFileDialog(window, title, str(folder), ";;".join([*filters, f"{_('All files')} (*)"]))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if (name_field := dialog.findChild(QLineEdit, "fileNameEdit")) is not None:
        _style(dialog, name_field, window)
    return dialog


def _style(dialog: QFileDialog, name_field: QLineEdit, window: QWidget) -> None:
    """Give Qt's own dialog the app's look. Qt shows it on a desktop that has no dialog."""
    scale = magnification(window.size())
    own = style_sheet(scale, "dialog")
    dialog.setStyleSheet(own)
    dialog.setIconProvider(_icons())
    for header in dialog.findChildren(QHeaderView):
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    dialog.resize(QSize(820, 500) * scale)
    if (completer := name_field.completer()) and (popup := completer.popup()):
        popup.setStyleSheet(style_sheet(scale) + own)  # It has no parent to inherit from.


class _Icons(QAbstractFileIconProvider):
    def __init__(self) -> None:
        super().__init__()
        self._folder, self._file = (
            plain_icon(art_pixmap(f"table/{n}", 48)) for n in ("folder", "file")
        )

    def icon(self, of: QAbstractFileIconProvider.IconType | QFileInfo) -> QIcon:
        return self._file if isinstance(of, QFileInfo) and not of.isDir() else self._folder


@cache
def _icons() -> _Icons:
    """Return the one icon provider, which must outlive the dialogs as they do not own it."""
    return _Icons()


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()
