"""Small tiles that are pressed in to filter by what they show."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from boardgames.ui.printed.mats import draw, unit
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.picture import LEFT, Box, Group, Ink, Layer, Text, Trace, disc
from boardgames.ui.settlers.faces import icon


class Chip(QAbstractButton):
    focused = Signal()

    def __init__(self, value: str, name: str, art: str, *, shows_name: bool = False) -> None:
        super().__init__()
        self.value, self._art, self._shows_name = value, art, shows_name
        self.setText(name)
        self.setToolTip("" if shows_name else name)
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(24, 24)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            event.ignore()  # the arrows are its group's

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = unit(self)
        with QPainter(self) as painter:
            draw(painter, self._face(self.width() / scale, self.height() / scale), QPointF(), scale)

    def _face(self, width: float, height: float) -> Group:
        is_on = self.isChecked()
        top, tall = 5 if is_on else 3, height - 9
        fill = palette.TEAL if is_on else (palette.IVORY, palette.PAPER)
        edge = palette.DARK_WOOD if is_on or self.underMouse() else palette.RULE
        middle, size = top + tall / 2, min(38, tall - 6)
        layers: list[Layer] = [
            Box(3, 6, width - 6, tall, 7, Ink(palette.CARDBOARD)),
            Box(3, top, width - 6, tall, 7, Ink(fill, edge, 1.3)),
        ]
        x = 30 if self._shows_name else width / 2
        if is_on:  # dark icons would sink into the teal
            layers.append(disc(x, middle, size * 0.56, Ink(palette.PAPER)))
        layers.append(icon(self._art, x, middle, size * (0.85 if is_on else 1)))
        if self._shows_name:
            ink = palette.CREAM if is_on else palette.INK
            layers.append(Text(self.text(), 60, middle + 8, 22, ink, Face.TITLE, LEFT, width - 90))
        if is_on:
            layers.append(disc(width - 11, 11, 10, Ink(palette.GLOW, palette.DARK_WOOD, 1.2)))
            layers.append(_tick(width - 11, 11))
        if self.hasFocus():
            ring = Ink(None, palette.TARGET_BLUE, 3)
            layers.insert(2, Box(1.5, 1.5, width - 3, height - 3, 9, ring))
        return Group(tuple(layers))


def _tick(x: float, y: float) -> Layer:
    return Trace(((x - 5, y), (x - 1.5, y + 4), (x + 5, y - 4)), palette.INK, 2.4)


class Chips(QWidget):
    """One stop for Tab, within which the arrows move."""

    changed = Signal()

    def __init__(self, title: str, chips: Sequence[Chip], columns: int) -> None:
        super().__init__()
        self.title, self.chips, self._columns = title, chips, columns
        self.rows = -(-len(chips) // columns)
        self.setAccessibleName(title)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for n, chip in enumerate(chips):
            grid.addWidget(chip, *divmod(n, columns))
            chip.setAccessibleName(f"{title}: {chip.text()}")
            chip.clicked.connect(self.changed)
            chip.focused.connect(self._move_the_stop)
        self._move_the_stop()

    @property
    def chosen(self) -> frozenset[str]:
        return frozenset(chip.value for chip in self.chips if chip.isChecked())

    def clear(self) -> None:
        for chip in self.chips:
            chip.setChecked(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {
            Qt.Key.Key_Left: -1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Up: -self._columns,
            Qt.Key.Key_Down: self._columns,
        }
        if event.key() in steps:
            self.chips[(self._place() + steps[event.key()]) % len(self.chips)].setFocus()
        else:
            event.ignore()

    def _place(self) -> int:
        return next((n for n, chip in enumerate(self.chips) if chip.hasFocus()), 0)

    def _move_the_stop(self) -> None:
        stop, policy = self.chips[self._place()], Qt.FocusPolicy
        for chip in self.chips:
            chip.setFocusPolicy(policy.TabFocus if chip is stop else policy.NoFocus)
