"""A sign that says so while art is being drawn for the first time."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QVBoxLayout, QWidget

from boardgames.core.i18n import _
from boardgames.ui.widgets.parts import label

_LOOK_MS = 250  # what comes from the cache is there before the sign
_LOOK_AGAIN_MS = 30
_MARGIN = 12


class ProgressSign(QFrame):
    def __init__(self, window: QWidget, is_busy: Callable[[], bool]) -> None:
        super().__init__(window)
        self.setObjectName("progress")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._is_busy = is_busy
        self._looking = QTimer(self)
        self._looking.timeout.connect(self._look)
        column = QVBoxLayout(self)
        self._words = label("", "label")
        column.addWidget(self._words)
        column.addWidget(QProgressBar(minimum=0, maximum=0, textVisible=False))
        self.hide()

    def watch(self) -> None:
        """Work may have begun."""
        if not self._looking.isActive():
            self._looking.start(_LOOK_MS)

    def hide_if_done(self) -> None:
        if not self._is_busy():
            self.hide()

    def place(self) -> None:
        self.adjustSize()
        top = self.window().contentsMargins().top() + _MARGIN  # below a warning
        self.move((self.window().width() - self.width()) // 2, top)

    def _look(self) -> None:
        if self._is_busy():
            self._words.setText(_("Painting the pieces…"))
            self.show()
            self.place()
            self._looking.setInterval(_LOOK_AGAIN_MS)
        else:
            self._looking.stop()
            self.hide()
