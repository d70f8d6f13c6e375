"""The page of the new-game form on which the house rules are set."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSlider

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.ui.render.art import art_pixmap
from boardgames.ui.widgets.parts import (
    PanelPage,
    add_parts,
    button,
    combo_box,
    label,
    plain_icon,
    separator,
)
from boardgames.ui.widgets.scrolling import adapt_scrolling
from boardgames.ui.widgets.style import scale_of
from boardgames.utopia.house_rules import END_SCORES, PRINTED_RULES, HouseRules

_STEP = 5
_LARGEST_HEAD_START = 40


class HouseRulesPage(PanelPage):
    changed = Signal(object)
    """The `HouseRules` as they are set now."""

    def __init__(self, rules: HouseRules, seats: Sequence[Seat]) -> None:
        super().__init__(_("House rules"), 720)
        self._grid = QGridLayout()
        self._grid.setColumnStretch(1, 1)
        self._grid.setHorizontalSpacing(14)
        self._markers = [label("") for _seat in seats]

        self._grid.addWidget(label(end := _("Points to end the game"), "label"), 0, 0)
        self.end_score = self._add_slider(0, end, _STEP)
        self.end_score.setRange(END_SCORES[0], END_SCORES[-1])
        self.first = combo_box(first := _("Who begins"))
        self.first.addItem(plain_icon(art_pixmap("table/lot", 84)), _("Random"), None)
        self._grid.addWidget(label(first, "label"), 1, 0)
        self._grid.addWidget(self.first, 1, 1, 1, 2)
        self._grid.addWidget(label(_("Head start"), "label"), 2, 0)
        self._grid.addWidget(label(_("Points with which a player starts"), "note"), 2, 1, 1, 2)
        self.head_starts = [self._add_seat(number, seat) for number, seat in enumerate(seats)]

        reset = button(_("No house rules"), self._use_printed_rules)
        done = button(_("Done"), self.left.emit, primary=True)
        note = label(_("Games with house rules have their own statistics."), "note", wrap=True)
        buttons = add_parts(QHBoxLayout(), reset, None, done)
        add_parts(self.column, self._grid, separator(), note, buttons)
        self._show(rules)
        self.first.currentIndexChanged.connect(self._follow_controls)
        for slider in (self.end_score, *self.head_starts):
            slider.valueChanged.connect(self._follow_controls)
        self.setFocusProxy(self.end_score)
        adapt_scrolling(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        scale = scale_of(self)
        self._grid.setVerticalSpacing(round(10 * scale))
        self.first.setIconSize(size := QSize(26, 26) * scale)
        for number, marker in enumerate(self._markers, 1):
            marker.setPixmap(self.first.itemIcon(number).pixmap(size))

    def _add_seat(self, number: int, seat: Seat) -> QSlider:
        icon = plain_icon(art_pixmap(f"table/marker-{seat.colour}", 84))
        self.first.addItem(icon, seat.label, number)
        name = add_parts(QHBoxLayout(), self._markers[number], (label(seat.label), 1))
        name.setSpacing(8)
        self._grid.addLayout(name, row := number + 3, 0)
        return self._add_slider(row, _("Head start of seat {n}").format(n=number + 1), 1)

    def _add_slider(self, row: int, name: str, step: int) -> QSlider:
        """Add a slider with its figure. Dragging moves it by `step`, and the keys by one point."""
        slider, figure = QSlider(Qt.Orientation.Horizontal), label("0", "figure")
        slider.setPageStep(_STEP)
        slider.setAccessibleName(name)
        slider.valueChanged.connect(figure.setNum)
        slider.sliderMoved.connect(lambda at: slider.setSliderPosition(round(at / step) * step))
        figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._grid.addWidget(slider, row, 1)
        self._grid.addWidget(figure, row, 2)
        return slider

    def _show(self, rules: HouseRules) -> None:
        self.end_score.setValue(rules.end_score)
        self.first.setCurrentIndex(0 if rules.first is None else rules.first + 1)
        self._limit_head_starts()
        for seat, slider in enumerate(self.head_starts):
            slider.setValue(rules.head_start[seat] if rules.head_start else 0)

    def _limit_head_starts(self) -> None:
        for slider in self.head_starts:
            slider.setMaximum(min(self.end_score.value() - 1, _LARGEST_HEAD_START))

    def _use_printed_rules(self) -> None:
        self._show(PRINTED_RULES)

    def _follow_controls(self) -> None:
        self._limit_head_starts()
        head_start = tuple(slider.value() for slider in self.head_starts)
        self.changed.emit(HouseRules(self.end_score.value(), self.first.currentData(), head_start))
