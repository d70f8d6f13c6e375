"""The card editor's controls for single values: goods, colours, choices, numbers and names."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import (
    QIcon,
    QKeyEvent,
    QMouseEvent,
    QStandardItem,
    QStandardItemModel,
    QWheelEvent,
)
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QSizePolicy, QSpinBox, QWidget

from boardgames.core.i18n import _, language, languages, own_name
from boardgames.settlers.cards import LONGEST_NAME
from boardgames.settlers.packs.checking import Mistake
from boardgames.settlers.packs.editing import names_in
from boardgames.settlers.schema import Number, Several, Suggested
from boardgames.ui.editing.workshop import TextField, is_undo_or_redo
from boardgames.ui.render import palette
from boardgames.ui.render.art import art_pixmap
from boardgames.ui.render.picture import Group, Ink, Layer, Text, Trace, disc
from boardgames.ui.render.text import Face, font, text_width
from boardgames.ui.settlers.workshop.filters import Chip, ChipGroup
from boardgames.ui.table.backgrounds import pixels_per_unit
from boardgames.ui.widgets.parts import label, plain_icon
from boardgames.ui.widgets.style import scale_of

_CHIP_WIDTH, _CHIP_HEIGHT = 54, 57
_NAME_SIZE = 22
_LESS_KEYS = Qt.Key.Key_Minus, Qt.Key.Key_Backspace, Qt.Key.Key_Delete


class Option(NamedTuple):
    value: Any
    text: str
    art: str = ""


HEADING = object()
"""The value of an option that only names the group of options below it."""


class Control(QWidget):
    """Shows one value of a pack's tables, which may make no sense, and asks for another."""

    edited = Signal(object)
    """The player wants this value, or None to leave the field out."""

    def __init__(self, *, fills_line: bool = False) -> None:
        super().__init__()
        across = QSizePolicy.Policy.Expanding if fills_line else QSizePolicy.Policy.Preferred
        self.setSizePolicy(across, QSizePolicy.Policy.Preferred)

    def show_value(self, value: Any) -> None:
        pass

    def show_mistakes(self, mistakes: Sequence[Mistake]) -> list[str]:
        """Show the mistakes that belong to a control inside this one, and return the others."""
        return [mistake.text for mistake in mistakes]

    def _hold(self, *widgets: QWidget) -> None:
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            row.addWidget(widget)


class CountingChip(Chip):
    """A chip that can show a number. Its size never changes, so no click moves another control."""

    lessened = Signal()

    def __init__(self, option: Option, *, counts: bool = False, shows_name: bool = False) -> None:
        super().__init__(option.value, option.text, option.art, shows_name=shows_name)
        self.count, self._counts = 0, counts
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_count(self, count: int) -> None:
        self.setChecked(count > 0)
        if count != self.count:
            self.count = count
            self.setAccessibleDescription(str(count) if self._counts and count else "")
            self.update()

    def nextCheckState(self) -> None:
        """Only `show_count` checks the chip."""

    def sizeHint(self) -> QSize:
        width: float = _CHIP_WIDTH
        if self._shows_name:
            width = text_width(self.text(), Face.TITLE, _NAME_SIZE) + 92
        return QSize(round(width), _CHIP_HEIGHT) * pixels_per_unit(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.lessened.emit()
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LESS_KEYS:
            self.lessened.emit()
        elif event.key() == Qt.Key.Key_Plus:
            self.click()
        else:
            super().keyPressEvent(event)

    def _marks(self, width: float, middle: float) -> list[Layer]:
        if not self._counts:
            return super()._marks(width, middle)
        x = width - 14
        return [
            disc(x, 14, 13, Ink(palette.GLOW, palette.DARK_WOOD, 1.2)),
            Text(str(self.count), x, 22, 26, palette.INK, Face.BOLD, max_width=22),
        ]


class _MinusChip(CountingChip):
    def __init__(self) -> None:
        super().__init__(Option("", _("Take one away")))
        self.setCheckable(False)
        self.setToolTip(_("Take one away. For one kind, right-click it, or Tab to it and press −."))

    def _face(self, width: float, height: float) -> Group:
        x, y = width / 2, height / 2 - 1
        edge = palette.DARK_WOOD if self.underMouse() else palette.RULE
        rim = (palette.TARGET_BLUE, 3) if self.hasFocus() else (edge, 1.3)
        minus = Trace(((x - 8, y), (x + 8, y)), palette.INK, 3.5)
        return Group((disc(x, y, 18, Ink(palette.IVORY, *rim)), minus))


class _Chips(Control):
    def __init__(self, name: str, *, counts: bool = False, shows_names: bool = False) -> None:
        super().__init__(fills_line=True)
        self._name, self._make_chip = (
            name,
            partial(CountingChip, counts=counts, shows_name=shows_names),
        )
        self._options: Sequence[Option] = ()
        self.chips: list[CountingChip] = []
        self._group: ChipGroup | None = None
        self._hold()

    def offer(self, options: Sequence[Option]) -> None:
        if options == self._options:
            return
        if self._group is not None:
            discard(self._group)
        self._options, self.chips = options, list(map(self._make_chip, options))
        for chip in self.chips:
            chip.clicked.connect(partial(self._add, chip.value))
            chip.lessened.connect(partial(self._take, chip.value))
        self._group = ChipGroup(self._name, [*self.chips, *self._last_chips()])
        self.layout().addWidget(self._group)  # type: ignore[union-attr]

    def _last_chips(self) -> list[Chip]:
        return []

    def _add(self, value: Any) -> None:
        self.edited.emit(value)

    def _take(self, value: Any) -> None:
        pass


class ChoiceChips(_Chips):
    def __init__(self, name: str, options: Sequence[Option]) -> None:
        super().__init__(name, shows_names=True)
        self.offer(options)

    def show_value(self, value: Any) -> None:
        for chip in self.chips:
            chip.show_count(int(chip.value == value))


class PiecePicker(_Chips):
    """A row of goods or colours. A click adds one, and makes room for it if the field is full."""

    def __init__(
        self, name: str, shape: Several, *, is_set: bool, shows_names: bool = False
    ) -> None:
        self._counts = shape.most > 1 and not is_set
        super().__init__(name, counts=self._counts, shows_names=shows_names)
        self.shape = shape
        self._pieces: list[Any] = []
        self._is_suggested = False
        self._clicked: list[Any] = []
        """The values in the order in which they were last clicked."""

    def show_value(self, value: Any) -> None:
        self._pieces = self.shape.read(value)
        self._is_suggested = isinstance(value, Suggested)
        for chip in self.chips:
            chip.show_count(self._pieces.count(chip.value))

    def _last_chips(self) -> list[Chip]:
        if not self._counts:
            return []
        self.minus = _MinusChip()
        self.minus.clicked.connect(self._take_latest)
        return [self.minus]

    def _take_latest(self) -> None:
        if present := [each for each in (*self._pieces, *self._clicked) if each in self._pieces]:
            self._take(present[-1])

    def _add(self, value: Any) -> None:
        self._clicked = [*(each for each in self._clicked if each != value), value]
        if value in self._pieces and not self._counts:
            self._take(value)
            return
        pieces = [piece for piece in self._pieces if piece == value or not self._is_suggested]
        others = [piece for piece in pieces if piece != value]
        if len(pieces) >= self.shape.most and others:
            pieces.remove(others[-1])
        self.edited.emit(self.shape.write([*pieces, value][-self.shape.most :]))

    def _take(self, value: Any) -> None:
        if value in (pieces := list(self._pieces)):
            pieces.remove(value)
            self.edited.emit(self.shape.write(pieces))


class _Box(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The wheel scrolls the form.

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self.setIconSize(QSize(22, 22) * scale_of(self))


class ChoiceBox(Control):
    def __init__(self, name: str, options: Callable[[Any], Sequence[Option]]) -> None:
        """`options` returns what is on offer while the control has a certain value."""
        super().__init__()
        self._options_at = options
        self.options: Sequence[Option] = ()
        self.box = _Box(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._entries = QStandardItemModel(self.box)
        self.box.setModel(self._entries)
        self.box.setAccessibleName(name)
        self.box.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.box.setMaxVisibleItems(16)
        self.box.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.box.setIconSize(QSize(22, 22))
        self.box.activated.connect(lambda row: self.edited.emit(self.options[row].value))
        self._hold(self.box)

    def show_value(self, value: Any) -> None:
        if (options := self._options_at(value)) != self.options:
            self.options = options
            self.box.clear()
            for option in options:
                self._entries.appendRow(self._entry(option))
        rows = (row for row, option in enumerate(options) if option.value == value)
        self.box.setCurrentIndex(next(rows, -1))

    def _entry(self, option: Option) -> QStandardItem:
        entry = QStandardItem(art_icon(option.art), option.text)
        if option.value is HEADING:
            entry.setFlags(Qt.ItemFlag.NoItemFlags)
            entry.setFont(font(Face.TITLE, max(11, round(14 * scale_of(self)))))
        return entry


class _SpinBox(QSpinBox):
    def sizeHint(self) -> QSize:
        """Qt leaves room for only one of the two buttons."""
        return super().sizeHint() + QSize(22, 0) * scale_of(self)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The wheel scrolls the form.

    def event(self, event: QEvent) -> bool:
        return False if is_undo_or_redo(event) else super().event(event)


class Stepper(Control):
    def __init__(self, name: str, shape: Number, none: str = "") -> None:
        """With a text for `none`, the step below the least number stands for no number."""
        super().__init__()
        self._least = shape.least
        self.box = _SpinBox(minimum=shape.least - bool(none), maximum=shape.most)
        self.box.lineEdit().setAcceptDrops(False)  # A dropped file is for the window.
        self.box.setSpecialValueText(none)
        self.box.setAccessibleName(name)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.box.valueChanged.connect(lambda n: self.edited.emit(n if n >= self._least else None))
        self._hold(self.box)

    def show_value(self, value: Any) -> None:
        least, most = self.box.minimum(), self.box.maximum()
        number = min(max(value, least), most) if type(value) is int else least
        if number != self.box.value():
            self.box.blockSignals(True)
            self.box.setValue(number)
            self.box.blockSignals(False)


class UsualStepper(Control):
    """A number that has its usual value while the field is left out, and then bears a note."""

    def __init__(self, name: str, shape: Number, usual: Callable[[], int], note: str) -> None:
        super().__init__()
        self.usual = usual
        self.number, self.note = Stepper(name, shape), label(note, "note")
        self.number.edited.connect(lambda n: self.edited.emit(None if n == usual() else n))
        self._hold(self.number, self.note)

    def show_value(self, value: Any) -> None:
        self.number.show_value(self.usual() if value is None else value)
        self.note.setVisible(value in (None, self.usual()))


class Tick(Control):
    def __init__(self, name: str, text: str) -> None:
        super().__init__()
        self.box = QCheckBox(text)
        self.box.setAccessibleName(name)
        self.box.clicked.connect(lambda: self.edited.emit(self.box.isChecked()))
        self._hold(self.box)

    def show_value(self, value: Any) -> None:
        self.box.setChecked(value is True)


class NameFields(Control):
    """A field for each language of the app, with the player's own first. One name is enough."""

    def __init__(self, name: str) -> None:
        super().__init__(fills_line=True)
        self._names: dict[str, str] = {}
        self.fields: dict[str, TextField] = {}
        for spoken in sorted(languages(), key=lambda spoken: spoken != language()):
            title = _("{name} ({language})").format(name=name, language=own_name(spoken))
            field = self.fields[spoken] = TextField(title)
            field.setPlaceholderText(own_name(spoken))
            field.setToolTip(title)
            field.setMaxLength(LONGEST_NAME)
            field.textEdited.connect(partial(self._rename, spoken))
        self._hold(*self.fields.values())
        self.setFocusProxy(self.fields[language()])

    def show_value(self, value: Any) -> None:
        self._names = names_in(value)
        for spoken, field in self.fields.items():
            if (name := self._names.get(spoken, "")) or field.text().strip():
                field.show_text(name)

    def show_mistakes(self, mistakes: Sequence[Mistake]) -> list[str]:
        texts = super().show_mistakes(mistakes)
        return [_("type a name")] if texts and not self._names else texts

    def _rename(self, spoken: str, text: str) -> None:
        names = self._names | {spoken: text}
        self.edited.emit({each: name for each, name in names.items() if name.strip()} or "")


@cache
def art_icon(art: str) -> QIcon:
    if not art:
        return QIcon()
    icon = plain_icon(pixmap := art_pixmap(art, 66))
    icon.addPixmap(pixmap, QIcon.Mode.Disabled)  # A heading in a list cannot be chosen.
    return icon


def discard(widget: QWidget) -> None:
    """Take a widget off the screen now, and delete it when its own signal has been handled."""
    widget.hide()
    if (parent := widget.parentWidget()) and (layout := parent.layout()):
        layout.removeWidget(widget)
    widget.deleteLater()
