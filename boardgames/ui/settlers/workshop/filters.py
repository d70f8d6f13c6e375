"""The panel of filters in the card browser."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QIcon, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QGridLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from boardgames.core.i18n import _
from boardgames.settlers import words
from boardgames.settlers.cards import Kind
from boardgames.settlers.goods import HELD, PRINTED, Good
from boardgames.settlers.parts import Colour
from boardgames.settlers.table import ATTACK
from boardgames.ui.render import palette
from boardgames.ui.render.picture import (
    LEFT,
    Art,
    Box,
    Group,
    Ink,
    Layer,
    Text,
    Trace,
    disc,
    picture,
)
from boardgames.ui.render.renderer import rasterise
from boardgames.ui.render.text import Face
from boardgames.ui.settlers.icons import ICON_SIZE, crest, icon, icon_art
from boardgames.ui.settlers.workshop.catalogue import CardEntry, CardQuery, CardSource
from boardgames.ui.table.backgrounds import Backdrop, card_stock, draw_layer, pixels_per_unit
from boardgames.ui.widgets.flow import FlowLayout
from boardgames.ui.widgets.parts import label, plain_icon


class Chip(QAbstractButton):
    """A small toggle button with an icon."""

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
            event.ignore()  # The group handles the arrow keys.

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = pixels_per_unit(self)
        with QPainter(self) as painter:
            face = self._face(self.width() / scale, self.height() / scale)
            draw_layer(painter, face, QPointF(), scale)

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
        x = self._icon_x(width)
        if is_on:  # A dark icon would be hard to see on teal.
            layers.append(disc(x, middle, size * 0.56, Ink(palette.PAPER)))
        layers.append(Art(self._art, x, middle, size * (0.85 if is_on else 1) / ICON_SIZE))
        if self._shows_name:
            ink = palette.CREAM if is_on else palette.INK
            layers.append(Text(self.text(), 60, middle + 8, 22, ink, Face.TITLE, LEFT, width - 90))
        if is_on:
            layers += self._marks(width, middle)
        if self.hasFocus():
            ring = Ink(None, palette.TARGET_BLUE, 3)
            layers.insert(2, Box(1.5, 1.5, width - 3, height - 3, 9, ring))
        return Group(tuple(layers))

    def _icon_x(self, width: float) -> float:
        return 30 if self._shows_name else width / 2

    def _marks(self, width: float, middle: float) -> list[Layer]:
        """Return what shows that the chip is on."""
        seal = disc(width - 11, 11, 10, Ink(palette.GLOW, palette.DARK_WOOD, 1.2))
        return [seal, _tick(width - 11, 11)]


def _tick(x: float, y: float) -> Layer:
    return Trace(((x - 5, y), (x - 1.5, y + 4), (x + 5, y - 4)), palette.INK, 2.4)


class ChipGroup(QWidget):
    """A grid of chips. Tab stops at it once, and the arrow keys move within it."""

    changed = Signal()

    def __init__(self, title: str, chips: Sequence[Chip], columns: int = 0) -> None:
        """Without a number of `columns`, the chips keep their own sizes and wrap."""
        super().__init__()
        self.title, self.chips, self._columns = title, chips, columns or 1
        self.rows = -(-len(chips) // self._columns)
        self.setAccessibleName(title)
        layout = QGridLayout(self) if columns else FlowLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for n, chip in enumerate(chips):
            if isinstance(layout, QGridLayout):
                layout.addWidget(chip, *divmod(n, columns))
            else:
                layout.addWidget(chip)
            chip.setAccessibleName(f"{title}: {chip.text()}")
            chip.clicked.connect(self.changed)
            chip.focused.connect(self._move_tab_stop)
        self._move_tab_stop()

    @property
    def checked(self) -> frozenset[str]:
        return frozenset(chip.value for chip in self.chips if chip.isChecked())

    def check(self, values: frozenset[str]) -> None:
        """Check the chips with these values, and no others."""
        for chip in self.chips:
            chip.setChecked(chip.value in values)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {
            Qt.Key.Key_Left: -1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Up: -self._columns,
            Qt.Key.Key_Down: self._columns,
        }
        if event.key() in steps:
            self.chips[(self._focused_index() + steps[event.key()]) % len(self.chips)].setFocus()
        else:
            event.ignore()

    def _focused_index(self) -> int:
        return next((n for n, chip in enumerate(self.chips) if chip.hasFocus()), 0)

    def _move_tab_stop(self) -> None:
        stop, policy = self.chips[self._focused_index()], Qt.FocusPolicy
        for chip in self.chips:
            chip.setFocusPolicy(policy.TabFocus if chip is stop else policy.NoFocus)


class FilterPanel(Backdrop):
    changed = Signal()

    def __init__(self, entries: Sequence[CardEntry]) -> None:
        super().__init__(card_stock)
        self.source = QComboBox()
        self.source.setAccessibleName(_("Deck or pack"))
        self.source.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.source.setMaxVisibleItems(14)
        self.set_sources(entries)
        self.source.currentIndexChanged.connect(self.changed)

        kinds = [Chip(kind, words.kind(kind), icon_art(kind), shows_name=True) for kind in Kind]
        colours = [
            Chip(colour, words.colour(colour), icon_art(f"colour-{colour}")) for colour in Colour
        ]
        self._groups = (
            ChipGroup(_("Kind"), kinds, 1),
            ChipGroup(_("Colour"), colours, 4),
            ChipGroup(_("Costs"), _goods_chips((*HELD, Good.HOUSE)), 4),
            ChipGroup(_("Gives"), _goods_chips(PRINTED), 4),
        )
        self._column = QVBoxLayout(self)
        self._column.addWidget(label(self.source.accessibleName(), "label"))
        self._column.addWidget(self.source)
        for group in self._groups:
            self._column.addStretch(1)
            self._column.addWidget(label(group.title, "label"))
            self._column.addWidget(group, 5 * group.rows)
            group.changed.connect(self.changed)

    def set_sources(self, entries: Sequence[CardEntry]) -> None:
        found = dict.fromkeys(source for entry in entries for source in entry.sources)
        self._sources = [None, *sorted(found, key=lambda source: source.crest is None)]
        with QSignalBlocker(self.source):
            self.source.clear()
            for source in self._sources:
                self.source.addItem(_source_icon(source), source.name if source else _("All cards"))

    def query(self, text: str) -> CardQuery:
        """Return the query for the filters as they are set, and for the search text."""
        source = self._sources[self.source.currentIndex()]
        return CardQuery(text, source, *(group.checked for group in self._groups))

    def set_query(self, query: CardQuery) -> None:
        """Set the filters. The source is found by its id, because its name is translated."""
        values = query.kinds, query.colours, query.costs, query.gives
        for group, checked in zip(self._groups, values, strict=True):
            group.check(checked)
        ids, wanted = [s and s.id for s in self._sources], query.source and query.source.id
        self.source.setCurrentIndex(ids.index(wanted) if wanted in ids else 0)
        self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = pixels_per_unit(self)
        self._column.setContentsMargins(*(round(n * scale) for n in (20, 20, 22, 24)))
        self._column.setSpacing(round(4 * scale))
        self.source.setIconSize(QSize(26, 26) * scale)
        for group in self._groups:
            group.setMaximumHeight(round(70 * scale * group.rows))


def _goods_chips(goods: Iterable[Good]) -> list[Chip]:
    return [Chip(good, words.good(good), icon_art(good)) for good in goods]


def _source_icon(source: CardSource | None) -> QIcon:
    if source is not None and source.crest is not None:
        mark = crest(source.crest, 20)
    else:
        mark = icon("raze" if source and source.id == ATTACK else Good.CARD, 0, 0, 40)
    return plain_icon(rasterise(picture(mark, shadow=None), 2).pixmap)
