"""The strip above the table that shows how a scenario's goals stand."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QWidget

from boardgames.core.i18n import _
from boardgames.scenarios import wording
from boardgames.scenarios.judging import GoalStatus, Status, status_of
from boardgames.ui.render import palette
from boardgames.ui.render.materials import two_tone
from boardgames.ui.render.picture import LEFT, Box, Group, Ink, Layer, Shape, Text, paint_layers
from boardgames.ui.render.text import Face, elide
from boardgames.ui.table.scenario_art import star, status_sign
from boardgames.ui.table.scenario_table import ScenarioTable
from boardgames.ui.widgets.style import scale_of

HEIGHT = 24
"""A lower strip's buttons would be too small to touch. All lengths here are at a scale of 1."""
_OVERLAP = 3
"""The strip covers so much of the table's margin, or the table's text would shrink below 11 px."""
_MIDDLE, _BASELINE, _SIZE, _GAP = 11.5, 16.5, 15, 18
_CLOTH = Ink(("#27405c", "#16263c"))
_BRASS, _GREYED = "#f6dd98", "#a9b4c2"
_FIGURE_INKS = {Status.OPEN: palette.GLOW, Status.FAILED: "#ffa397"}
_SHORTEST_TITLE, _ROOM_FOR_TITLE = 90, 240


class GoalStrip(QWidget):
    """A click on it opens the briefing. The keys reach its buttons in the list of moves."""

    def __init__(self, table: ScenarioTable, parent: QWidget) -> None:
        super().__init__(parent)
        self._table = table
        self.buttons: list[QPushButton] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 4, 0)
        self._row.setSpacing(4)
        self._row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        self._row.addStretch()
        self.setObjectName("goals")
        self.setAccessibleName(_("Goals"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        table.changed.connect(self.refresh)

    def refresh(self) -> None:
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        self.buttons = []
        for offered in self._table.buttons():
            made = QPushButton(offered.label)
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            made.clicked.connect(partial(self._press, offered.label))
            made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
            self._row.addWidget(made)
            self.buttons.append(made)
            made.show()
        self._row.activate()  # The goals take the room that the buttons leave.
        rows = [f"{label}: {text}" for label, text in wording.goals_in_words(self._table.verdict)]
        rows += [" ".join(self._table.race())] if self._table.race else []
        rows += filter(None, [self._table.caveat()])
        self.setAccessibleDescription(" ".join(rows))
        self.setToolTip("\n".join(rows))
        self.update()

    def _press(self, label: str) -> None:
        for offered in self._table.buttons():
            if offered.label == label:
                self._table.controller.perform(offered.outcome)

    def sizeHint(self) -> QSize:
        return QSize(0, round(HEIGHT * scale_of(self)))

    def room_needed(self) -> int:
        """Return the height that the table has to give up."""
        return round((HEIGHT - _OVERLAP) * scale_of(self))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._table.show_briefing()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = scale_of(self)
        width = self.width() / scale
        # New buttons may not have been laid out yet, so their places cannot be asked.
        taken = sum(button.sizeHint().width() + self._row.spacing() for button in self.buttons)
        room = width - taken / scale - _GAP
        with QPainter(self) as painter:
            painter.scale(scale, scale)
            paint_layers(
                painter,
                Box(-1, -1, width + 2, HEIGHT + 2, 0, _CLOTH),
                two_tone(0, 0, width, HEIGHT, 12),
                Box(-1, HEIGHT - 1, width + 2, 2, 0, Ink(palette.GOLD)),
                *self._contents(room),
            )

    def _contents(self, room: float) -> Iterator[Layer]:
        """Yield the title and the goals. The title gives way first, and then the stars' words."""
        for worded in (3, 2, 1, 0):
            items = list(self._items(worded))
            length = sum(item.bounds().right() + _GAP for item in items)
            if length + _ROOM_FOR_TITLE * (worded == 3) <= room:
                break
        x = 0.0
        if (spare := room - length - 2 * _GAP) >= _SHORTEST_TITLE:
            text = elide(str(self._table.scenario.title), Face.BOLD, _SIZE, spare)
            title = Text(text, 10, _BASELINE, _SIZE, palette.CREAM, Face.BOLD, LEFT)
            x = title.bounds().right() + _GAP
            arrow = (-1, -1), (x - 8, -1), (x, _MIDDLE), (x - 8, HEIGHT - 1), (-1, HEIGHT - 1)
            yield from (Shape(arrow, Ink(palette.RED_INK, palette.GOLD, 1)), title)
        x += _GAP / 2 + 2
        for item in items:
            yield Group((item,), x)
            x += item.bounds().right() + _GAP

    def _items(self, worded: int) -> Iterator[Group]:
        """Yield each goal and star, with more words the higher `worded` is.

        From 1 the goals have words, from 2 the stars, and at 3 a note says how points are counted.
        """
        verdict = self._table.verdict
        stars = [(goals, worded > 1) for goals in verdict.stars]
        if verdict.goals_are_first_star:
            stars[0] = verdict.goals, worded > 0
        for goal in () if verdict.goals_are_first_star else verdict.goals:
            yield _item(status_sign(goal.status, 8, _MIDDLE, 8), [goal], has_words=worded > 0)
        if self._table.race:
            figures, sentence = self._table.race()
            bold = Text(figures, 0, _BASELINE, _SIZE + 2, palette.GLOW, Face.BOLD, LEFT)
            x, sentence = bold.bounds().right() + 6, sentence if worded > 1 else ""
            yield Group((bold, Text(sentence, x, _BASELINE, _SIZE, palette.CREAM, align=LEFT)))
        for goals, has_words in stars:
            status = status_of((*verdict.goals, *goals))
            sign = star(9, _MIDDLE + 0.5, 9.5, is_lit=status is Status.MET)
            if goals and (own := status_of(goals)) is not Status.OPEN:
                sign = Group((sign, status_sign(own, 16, _MIDDLE + 4, 5.5)))
            yield _item(sign, goals, has_words=has_words)
        if reason := self._table.caveat():
            text = reason if worded > 1 else _("For practice")
            yield Group((Text(text, 0, _BASELINE, _SIZE, _BRASS, Face.ITALIC, LEFT),))
        if worded > 2 and not verdict.stars:
            for note in wording.counting_notes(self._table.scenario):
                yield Group((Text(note, 0, _BASELINE, _SIZE, _GREYED, Face.ITALIC, LEFT),))


def _item(sign: Group, goals: Sequence[GoalStatus], *, has_words: bool) -> Group:
    layers: list[Layer] = [sign]
    for goal in goals:
        ink = _GREYED if goal.status is Status.FAILED else palette.CREAM
        for text, colour, face in (
            (goal.sentence if has_words else "", ink, Face.BODY),
            (wording.progress_of(goal), _FIGURE_INKS.get(goal.status, "#a6f0b4"), Face.BOLD),
        ):
            if text:
                x = layers[-1].bounds().right() + 6
                layers.append(Text(text, x, _BASELINE, _SIZE, colour, face, LEFT))
        if goal is not goals[-1]:
            x = layers[-1].bounds().right() + 6
            layers.append(Text("·", x, _BASELINE, _SIZE, palette.GOLD, Face.BOLD, LEFT))
    return Group(tuple(layers))
