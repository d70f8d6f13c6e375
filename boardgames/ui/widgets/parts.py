"""The widgets that the pages share. Their object names pick their looks from the style sheet."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFont,
    QFontMetrics,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QListView,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from boardgames.core.i18n import _, pgettext
from boardgames.ui.keys import note_key_use, uses_keys
from boardgames.ui.render import palette
from boardgames.ui.widgets.style import scale_of

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_LONGEST_SEARCH = 200
_CACHED_HEIGHTS = 2048


class Page(QWidget):
    """A page without a background, so that the wood of the page stack shows through."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the focus on to a control, so that someone who uses the keys can see it."""
        if uses_keys(self):
            self.focusNextChild()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Move the focus without the focus proxy, or Qt would skip all controls before that one."""
        left = self.focusWidget()
        # Qt also moves the focus by itself, off a widget that has been hidden or disabled.
        if left and left.isVisible() and left.isEnabled():
            note_key_use(self)
        first = self.focusProxy()
        self.setFocusProxy(None)  # type: ignore[arg-type]
        moved = super().focusNextPrevChild(next)
        self.setFocusProxy(first)  # type: ignore[arg-type]
        return moved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press a button. Outside a dialog, Qt allows only Space."""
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
        _paint_inlay(self, palette.RULE, inset=5)


class InlaidButton(QPushButton):
    """A button like those in the prompt bar. Its inlay lights up while it has the focus."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            _paint_inlay(self, palette.GLOW, inset=3, width=2.5)
        elif self.isEnabled():
            _paint_inlay(self, palette.faint(palette.GLOW, 0.5), inset=3)


def _paint_inlay(widget: QWidget, colour: str, inset: float, width: float = 1) -> None:
    scale = scale_of(widget)
    gap, thickness = round(inset * scale) + 0.5, round(inset * scale / 2)
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colour), width))
        area = QRectF(widget.rect()).adjusted(gap, gap, -gap, -gap - thickness)
        painter.drawRoundedRect(area, 4 * scale, 4 * scale)


def separator() -> QFrame:
    line = QFrame()
    line.setObjectName("separator")
    return line


def label(text: str, look: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel(text)
    made.setObjectName(look)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    return made


def button(text: str, on_click: Callable[[], object], *, primary: bool = False) -> QPushButton:
    made = InlaidButton(text)
    made.setObjectName("primary" if primary else "")
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: on_click())
    return made


def without_shortcut(text: str) -> str:
    """Return a player's text for a button or a menu, where a single & would mark a shortcut."""
    return text.replace("&", "&&")


def combo_box(name: str) -> QComboBox:
    """Return an empty combo box that is as wide as its entries. A screen reader says `name`."""
    box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setAccessibleName(name)
    return box


def add_parts(
    layout: QBoxLayout, *parts: QWidget | QLayout | tuple[QWidget | QLayout, int] | None
) -> QBoxLayout:
    """Fill a layout and return it. A part may come with a stretch factor, and None adds a gap."""
    for entry in parts:
        part, stretch = entry if isinstance(entry, tuple) else (entry, 0)
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)
    return layout


def keep_room_for(widget: QWidget) -> None:
    """Keep the other widgets from moving when this one is hidden."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


class Overlay(Page):
    """A page that covers another until the player leaves it with Back or Esc."""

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


class PanelPage(Overlay):
    """A page with one panel in its middle, which is `width` pixels wide at a scale of 1."""

    def __init__(self, title: str, width: int) -> None:
        super().__init__(title)
        self._panel, self._width = Panel(), width
        self.column = add_parts(QVBoxLayout(self._panel), label(title, "heading"), separator())
        row = add_parts(QHBoxLayout(), None, self._panel, None)
        add_parts(QVBoxLayout(self), None, row, None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._panel.setFixedWidth(min(round(self._width * scale_of(self)), self.width() - 24))
        self.column.setSpacing(round(10 * scale_of(self)))


def plain_icon(pixmap: QPixmap) -> QIcon:
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Qt would otherwise tint it.
    return icon


def mark_words(
    *,
    hinted: bool,
    free_undo: bool,
    known_deal: bool,
    seats_changed: bool,
    hands_opened: bool,
    lesson: bool = False,
) -> dict[str, str]:
    """Return the words with which a game is marked, each with what it means."""
    words = (
        (lesson, pgettext("mark on a game", "lesson"), _("The game began as a lesson.")),
        (
            hinted,
            pgettext("mark on a game", "hints"),
            _("A hint or a review was used before the game ended."),
        ),
        (free_undo, _("free undo"), _("Any move can be taken back, even after cards were shown.")),
        (
            known_deal,
            pgettext("mark on a game", "known deal"),
            _("This game repeats or continues another one, so its cards may be known."),
        ),
        (seats_changed, _("seats changed"), _("A seat changed its player or level in mid-game.")),
        (hands_opened, _("hands opened"), _("Open hands were switched on in mid-game.")),
    )
    return {word: meaning for applies, word, meaning in words if applies}


class SearchField(QLineEdit):
    """The field in which a page is searched. Ctrl+F moves the focus there."""

    stepped_down = Signal()
    entered = Signal(int)
    """The direction in which to search on: 1 for Enter, and -1 for Shift+Enter."""

    def __init__(self, placeholder: str) -> None:
        super().__init__(placeholderText=placeholder, maxLength=_LONGEST_SEARCH)
        self.setAccessibleName(placeholder)
        self.setAcceptDrops(False)  # A dropped file is for the window.
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self._focus_and_select)

    def catch_typing(self, page: QWidget) -> None:
        """Take the text that is typed anywhere on a finished page, even if it is a shortcut."""
        for widget in page.findChildren(QWidget):
            takes_keys = widget.focusPolicy() != Qt.FocusPolicy.NoFocus
            if takes_keys and widget is not self and widget.window() is page.window():
                widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and is_typing(event)):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self.setFocus()
            self.keyPressEvent(event)
        event.accept()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif event.key() == Qt.Key.Key_Down:
            self.stepped_down.emit()
        else:
            super().keyPressEvent(event)

    def _focus_and_select(self) -> None:
        self.setFocus()
        self.selectAll()


def is_typing(event: QKeyEvent) -> bool:
    """Return True for a key that edits text, which includes AltGr (Ctrl+Alt on Windows).

    Space does not count, as it must still press buttons.
    """
    held, keys, text = event.modifiers(), Qt.KeyboardModifier, event.text().strip()
    is_command = bool(held & keys.ControlModifier) != bool(held & keys.AltModifier)
    is_text = event.key() == Qt.Key.Key_Backspace or (bool(text) and text.isprintable())
    return is_text and not is_command


class WrappingList(QListView):
    """A list whose entries wrap and are never cut short."""

    def __init__(self, look: str, title: str, padding: float) -> None:
        """`padding` is what the style sheet leaves round an entry, in lines of text."""
        super().__init__()
        self.setObjectName(look)
        self.setAccessibleName(title)
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_WrappingDelegate(self, padding))


class _WrappingDelegate(QStyledItemDelegate):
    """Qt measures wrapped text without the style sheet's padding, and so loses the last word."""

    def __init__(self, view: QListView, padding: float) -> None:
        super().__init__(view)
        self._view, self._padding = view, padding
        self._height = lru_cache(_CACHED_HEIGHTS)(self._measure)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Always leave room for the scroll bar, or Qt would ask again each time that it appears."""
        face = own.resolve(option.font) if (own := index.data(Role.FontRole)) else option.font
        icon = 0 if index.data(Role.DecorationRole) is None else option.decorationSize.width()
        return QSize(0, self._height(index.data(), QFont(face), icon, self._view.width()))

    def _measure(self, text: str, face: QFont, icon: int, width: int) -> int:
        metrics = QFontMetrics(face)
        line = metrics.height()
        padding = round(self._padding * line)
        taken = 2 * padding + line + (icon + line // 3 if icon else 0)
        room = QRect(0, 0, max(line, width - taken), 0)
        return metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height() + 2 * padding
