"""Small parts that the pages share. The object names pick their look from the style sheet."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QIcon,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton, QFrame, QLabel, QPushButton, QWidget

from boardgames.core.i18n import _, pgettext
from boardgames.ui.keys import note_key_use, uses_keys
from boardgames.ui.render import palette
from boardgames.ui.widgets.style import scale_of

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class WoodenPage(QWidget):
    """A page without a background, so that the wood of the page stack shows through."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Someone who uses the keys must see where they are."""
        if uses_keys(self):
            self.focusNextChild()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Qt would skip all that comes before the control on which the page opens."""
        left = self.focusWidget()
        if left and left.isVisible() and left.isEnabled():  # or Qt moves the focus on by itself
            note_key_use(self)
        first = self.focusProxy()
        self.setFocusProxy(None)  # type: ignore[arg-type]
        moved = super().focusNextPrevChild(next)
        self.setFocusProxy(first)  # type: ignore[arg-type]
        return moved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Outside a dialog, Qt's buttons heed only Space."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()
        if is_enter and isinstance(focused := self.focusWidget(), QAbstractButton):
            note_key_use(self)
            focused.click()
        else:
            super().keyPressEvent(event)


class Panel(QFrame):
    """Cardboard with a printed rule, like the tiles on the table."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("panel")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _inlay(self, palette.RULE, inset=5)


class Knob(QPushButton):
    """A button like those in the prompt bar. Its inlay lights up while it has the keys."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            _inlay(self, palette.GLOW, inset=3, width=2.5)
        elif self.isEnabled():
            _inlay(self, palette.faint(palette.GLOW, 0.5), inset=3)


def _inlay(widget: QWidget, colour: str, inset: float, width: float = 1) -> None:
    scale = scale_of(widget)
    gap, thickness = round(inset * scale) + 0.5, round(inset * scale / 2)
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colour), width))
        area = QRectF(widget.rect()).adjusted(gap, gap, -gap, -gap - thickness)
        painter.drawRoundedRect(area, 4 * scale, 4 * scale)


def rule() -> QFrame:
    line = QFrame()
    line.setObjectName("rule")
    return line


def label(text: str, look: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel(text)
    made.setObjectName(look)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    return made


def button(text: str, on_click: Callable[[], object], *, primary: bool = False) -> QPushButton:
    made = Knob(text)
    made.setObjectName("primary" if primary else "")
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: on_click())
    return made


def keep_room_for(widget: QWidget) -> None:
    """Nothing else moves when it is hidden."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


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


def plain_icon(pixmap: QPixmap) -> QIcon:
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
    return icon


def mark_words(
    *, hinted: bool, free_undo: bool, known_deal: bool, lesson: bool = False
) -> dict[str, str]:
    """Each with what it means."""
    words = (
        (lesson, pgettext("mark on a game", "lesson"), _("The game began as a lesson.")),
        (hinted, pgettext("mark on a game", "hints"), _("A hint or an early review has helped.")),
        (free_undo, _("free undo"), _("Any move can be taken back, even after cards were shown.")),
        (
            known_deal,
            pgettext("mark on a game", "known deal"),
            _("It repeats or continues another game, whose cards were seen."),
        ),
    )
    return {word: meaning for applies, word, meaning in words if applies}
