"""Telling of a fault when there is no window to do it in."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from boardgames.core.i18n import _
from boardgames.ui.render.text import Face, font
from boardgames.ui.widgets.style import style_sheet


def tell_and_wait(text: str) -> None:
    box = QMessageBox(QMessageBox.Icon.NoIcon, _("Boardgames"), text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    with suppress(Exception):  # the fault may lie in the style
        box.setFont(font(Face.BODY, 18))
        box.setStyleSheet(style_sheet(1))
    box.exec()
