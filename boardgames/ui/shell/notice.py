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
        self._passing = self._standing = ""
        self._text = label("", wrap=True)
        self._fading = QTimer(self, singleShot=True, interval=_CONFIRMATION_MS)
        self._fading.timeout.connect(self.dismiss)
        self._close = button(_("Close"), self.dismiss)
        self._close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        row = QHBoxLayout(self)
        row.addWidget(self._text, 1)
        row.addWidget(self._close)
        self.hide()

    @property
    def text(self) -> str:
        return self._text.text() if self.isVisible() else ""

    def warn(self, text: str) -> None:
        """It stays until it is closed or replaced."""
        self._fading.stop()
        self._passing = text
        self._show()

    def add(self, text: str) -> None:
        """A warning that does not replace the one before."""
        self.warn(_lines(self._passing, text))

    def confirm(self, text: str) -> None:
        self._fading.start()
        self._passing = text
        self._show()

    def stand(self, text: str) -> None:
        """A warning of a trouble that lasts: it outlives the notices that come after it."""
        self._standing = text
        self._show()

    def lift(self, news: str) -> None:
        """That trouble is over."""
        self._standing = ""
        self.confirm(news)

    def dismiss(self) -> None:
        """The standing warning goes only when it is all that is left."""
        if not self._passing:
            self._standing = ""
        self.warn("")

    def clear(self) -> None:
        self._standing = ""
        self.warn("")

    def place(self) -> None:
        window = self.window()
        words = max(map(self._text.fontMetrics().horizontalAdvance, self._text.text().split("\n")))
        width = min(window.width() * 3 // 5, words + 2 * self._close.sizeHint().width())
        self.setGeometry((window.width() - width) // 2, 12, width, self.heightForWidth(width))

    def _show(self) -> None:
        calm = self._fading.isActive()
        text = self._passing if calm else _lines(self._passing, self._standing)
        if not text:
            self.hide()
            return
        self._text.setText(text)
        self.setProperty("calm", calm)
        self.style().polish(self)
        self.show()
        self.place()
        self.raise_()


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))
