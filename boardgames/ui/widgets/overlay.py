"""A page that lies over another until it is left."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton

from boardgames.core.i18n import _
from boardgames.ui.widgets.parts import WoodenPage, button


class Overlay(WoodenPage):
    left = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)

    def back_button(self) -> QPushButton:
        return button(_("Back"), self.left.emit, primary=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)
