"""A message that never blocks play. The page makes room for a warning, above itself."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from boardgames.core.i18n import _
from boardgames.ui.announcing import announce
from boardgames.ui.widgets.parts import button, label

_CONFIRMATION_MS = 3000
_MS_A_LETTER = 80


class Notice(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("notice")
        self._passing = self._standing = ""
        self._text = label("", wrap=True)
        self._fading = QTimer(self, singleShot=True)
        self._fading.timeout.connect(self.dismiss)
        self._close = button(_("Close"), self.dismiss)
        self._close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        QShortcut(QKeySequence("Esc"), self._close).activated.connect(self.dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._text, 1)
        row.addWidget(self._close)
        self.hide()

    @property
    def text(self) -> str:
        return self._text.text() if self.isVisible() else ""

    @property
    def is_warning(self) -> bool:
        return bool(self.text) and not self._fading.isActive()

    def warn(self, text: str) -> None:
        """It stays until it is closed or replaced."""
        self._fading.stop()
        self._passing = text
        self._show()

    def add(self, text: str) -> None:
        """A warning that does not replace the one before."""
        self.warn(_lines(self._passing, text))

    def confirm(self, text: str) -> None:
        self._fading.start(max(_CONFIRMATION_MS, _MS_A_LETTER * len(text)))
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

    def reword(self) -> None:
        """What was said in passing goes. A standing warning is better stale than missing."""
        self._close.setText(_("Close"))
        self.warn("")

    def place(self) -> None:
        """Good news passes too soon to move the page for, and lies far from the prompt bar."""
        window, room = self.window(), 0
        if self._is_brief():
            words = self._text.fontMetrics().horizontalAdvance(self._text.text())
            width = min(window.width() * 3 // 5, words + 4 * self._text.fontMetrics().height())
            self.setGeometry((window.width() - width) // 2, 4, width, self.heightForWidth(width))
        elif not self.isHidden():
            room = min(self.heightForWidth(window.width()), window.height() // 3)
            self.setGeometry(0, 0, window.width(), room)
        window.setContentsMargins(0, room, 0, 0)

    def _is_brief(self) -> bool:
        return self._fading.isActive() and not self._standing

    def _show(self) -> None:
        calm = self._fading.isActive()
        text = self._passing if calm else _lines(self._passing, self._standing)
        if text:
            if text != self.text:
                announce(text, urgent=not calm)
            self._text.setText(text)
            self._close.setVisible(not self._is_brief())
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, self._is_brief())
            self.setProperty("calm", calm)
            self.style().polish(self)
            self.raise_()
        self.setVisible(bool(text))
        self.place()


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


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
