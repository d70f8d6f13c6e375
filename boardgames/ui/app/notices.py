"""Warnings, confirmations and the progress sign, none of which ever blocks play."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from boardgames.core.i18n import _
from boardgames.ui.table.screen_reader import announce
from boardgames.ui.widgets.parts import button, label

_CONFIRMATION_MS = 3000
_MS_PER_LETTER = 80


class Offer(NamedTuple):
    """A button beside a message."""

    label: str
    accept: Callable[[], object]


class Notice(QFrame):
    """A message at the top of the window. The page moves down to make room for a warning."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("notice")
        self._latest = self._unresolved = ""
        self._text = label("", wrap=True)
        self._fading = QTimer(self, singleShot=True)
        self._fading.timeout.connect(self.dismiss)
        self._offer: Offer | None = None
        self.offer_button = button("", self._accept_offer, primary=True)
        self._close = button(_("Close"), self.dismiss)
        self._close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        escape = QShortcut(QKeySequence("Esc"), self._close)
        escape.setAutoRepeat(False)
        escape.activated.connect(self.dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._text, 1)
        row.addWidget(self.offer_button)
        row.addWidget(self._close)
        self.hide()

    @property
    def text(self) -> str:
        return self._text.text() if self.isVisible() else ""

    @property
    def is_warning(self) -> bool:
        return bool(self.text) and not self._fading.isActive()

    def warn(self, text: str, offer: Offer | None = None) -> None:
        """Show a warning until it is closed or replaced."""
        self._fading.stop()
        self._latest, self._offer = text, offer
        self._show()

    def inform(self, text: str, offer: Offer) -> None:
        """Show a message that is no bad news until it is closed or replaced."""
        self._fading.stop()
        self._latest, self._offer = text, offer
        self._show(calm=True)

    def add(self, text: str) -> None:
        """Show a warning below the one before, unless it is already there."""
        if text not in self._latest:
            self.warn(_lines(self._latest, text), self._offer)

    def confirm(self, text: str) -> None:
        """Show good news for as long as it takes to read."""
        self._fading.start(max(_CONFIRMATION_MS, _MS_PER_LETTER * len(text)))
        self._latest, self._offer = text, None
        self._show()

    def warn_until_resolved(self, text: str) -> None:
        """Show a warning of a lasting problem, which later notices do not replace."""
        self._unresolved = text
        self._show()

    def resolve(self, news: str) -> None:
        """Replace the warning of a lasting problem with the news that it is over."""
        self._unresolved = ""
        self.confirm(news)

    def dismiss(self) -> None:
        """Close the latest message, or the lasting warning if nothing else is shown."""
        if not self._latest:
            self._unresolved = ""
        self.warn("")

    def clear(self) -> None:
        self._unresolved = ""
        self.warn("")

    def translate(self) -> None:
        """Follow a change of language. A lasting warning stays, though in the old language."""
        self._close.setText(_("Close"))
        self.warn("")

    def place(self) -> None:
        """Lay a warning above the page, and good news over its top, far from the prompt bar."""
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
        return self._fading.isActive() and not self._unresolved

    def _accept_offer(self) -> None:
        if (offer := self._offer) is not None:
            self.dismiss()
            offer.accept()

    def _show(self, *, calm: bool = False) -> None:
        fades = self._fading.isActive()
        text = self._latest if fades else _lines(self._latest, self._unresolved)
        calm = fades or (calm and not self._unresolved)
        if text:
            if text != self.text:
                announce(text, urgent=not calm)
            self._text.setText(text)
            self.offer_button.setText(self._offer.label if self._offer else "")
            self.offer_button.setVisible(self._offer is not None)
            self._close.setVisible(not self._is_brief())
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, self._is_brief())
            self.setProperty("calm", calm)
            self.style().polish(self)
            self.raise_()
        self.setVisible(bool(text))
        self.place()


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


_FIRST_CHECK_MS = 250  # Art from the cache arrives before the sign appears.
_NEXT_CHECK_MS = 30
_MARGIN = 12


class ProgressSign(QFrame):
    """A sign that is shown while art is being drawn for the first time."""

    def __init__(self, window: QWidget, is_busy: Callable[[], bool]) -> None:
        super().__init__(window)
        self.setObjectName("progress")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._is_busy = is_busy
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._check)
        column = QVBoxLayout(self)
        self._text = label("", "label")
        column.addWidget(self._text)
        column.addWidget(QProgressBar(minimum=0, maximum=0, textVisible=False))
        self.hide()

    def watch(self) -> None:
        """Show the sign after a moment, if the window is busy then."""
        if not self._timer.isActive():
            self._timer.start(_FIRST_CHECK_MS)

    def hide_if_done(self) -> None:
        if not self._is_busy():
            self.hide()

    def place(self) -> None:
        self.adjustSize()
        top = self.window().contentsMargins().top() + _MARGIN  # This is below any warning.
        self.move((self.window().width() - self.width()) // 2, top)

    def _check(self) -> None:
        if self._is_busy():
            self._text.setText(_("Preparing the table…"))
            self.show()
            self.place()
            self._timer.setInterval(_NEXT_CHECK_MS)
        else:
            self._timer.stop()
            self.hide()
