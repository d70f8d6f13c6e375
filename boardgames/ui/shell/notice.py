"""A message at the top of the window. It never blocks play."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from boardgames.core.i18n import _
from boardgames.ui.shell.widgets import button, label

_CONFIRMATION_MS = 3000


class Notice(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("notice")
        self._text = label("", wrap=True)
        self._fading = QTimer(self, singleShot=True, interval=_CONFIRMATION_MS)
        self._fading.timeout.connect(self.hide)
        self._close = button(_("Close"), self.hide)
        self._close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        row = QHBoxLayout(self)
        row.addWidget(self._text, 1)
        row.addWidget(self._close)
        self.hide()

    @property
    def text(self) -> str:
        return self._text.text() if self.isVisible() else ""

    def warn(self, text: str) -> None:
        """It stays until it is closed."""
        self._fading.stop()
        self._show(text, calm=False)

    def add(self, text: str) -> None:
        """A warning that does not replace the one before."""
        self.warn(text if self.isHidden() else f"{self._text.text()}\n{text}")

    def confirm(self, text: str) -> None:
        self._fading.start()
        self._show(text, calm=True)

    def place(self) -> None:
        window = self.window()
        words = max(map(self._text.fontMetrics().horizontalAdvance, self._text.text().split("\n")))
        width = min(window.width() * 3 // 5, words + 2 * self._close.sizeHint().width())
        self.setGeometry((window.width() - width) // 2, 12, width, self.heightForWidth(width))

    def _show(self, text: str, *, calm: bool) -> None:
        self._text.setText(text)
        self.setProperty("calm", calm)
        self.style().polish(self)
        self.show()
        self.place()
        self.raise_()
