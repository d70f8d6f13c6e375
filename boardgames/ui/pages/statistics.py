"""The page: which game and whose results, above the open book."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from boardgames.core.i18n import _
from boardgames.games import GAMES
from boardgames.storage.results import Result
from boardgames.ui.games import PRESENTERS
from boardgames.ui.pages.results_table import small_sign
from boardgames.ui.pages.statistics_counts import (
    Factions,
    Person,
    by_seat,
    outings,
    person,
    seat_name,
)
from boardgames.ui.pages.statistics_panels import GamesLeaf, RecordLeaf
from boardgames.ui.render import palette
from boardgames.ui.render.palette import faint
from boardgames.ui.widgets.parts import Overlay, button, label
from boardgames.ui.widgets.style import scale_of, style_sheet


class StatisticsPage(Overlay):
    new_game_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__(_("Statistics"))
        self.game = next(iter(GAMES))
        self._results: Mapping[str, Result] = {}
        self._files: Mapping[str, Path] = {}
        self._factions = Factions(self.game, ())
        self._people: list[Person | None] = [None]
        self._scale = 0.0
        self.tabs = {game: self._tab(game) for game in GAMES}
        self.whose = QComboBox()
        self.whose.setAccessibleName(_("Whose results"))
        self.whose.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._reading = label(_("Reading…"), "onWood")
        self.record, self.games = RecordLeaf(), GamesLeaf()
        self._frontispiece, self._invitation = Frontispiece(), Invitation()
        self._leaves = QStackedWidget(), QStackedWidget()
        self._lay_out()
        self.whose.currentIndexChanged.connect(self._count)
        self.record.unmarked_only.toggled.connect(self._count)
        self._invitation.accepted.connect(self._ask_for_game)

    def fill(
        self, results: Mapping[str, Result], files: Mapping[str, Path], *, is_whole: bool
    ) -> None:
        """It opens at the game that was finished last. Until it `is_whole`, more may come."""
        if results and not self._results:
            self.game = max(results.values(), key=lambda result: result.ended).game
        self._results, self._files = results, files
        self._reading.setVisible(not is_whole)
        self.turn_to(self.game)

    def turn_to(self, game: str) -> None:
        self.game = game
        for tab in self.tabs.values():  # Tab stops at the open one, and the arrows turn
            tab.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.tabs[game].setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.tabs[game].setChecked(True)
        played = outings(self._results, game)
        wanted = (seat.faction for each in played for seat in each.seats if seat.faction)
        self._factions = Factions(game, wanted)
        chosen, people = self._person(), by_seat(played, person)
        self._people = [None, *people]
        names = (seat_name(group[-1].seats[0]) for group in people.values())
        with QSignalBlocker(self.whose):
            self.whose.clear()
            self.whose.addItems([_("Everyone"), *names])
            is_offered = len(people) > 1 and chosen in people
            self.whose.setCurrentIndex(self._people.index(chosen) if is_offered else 0)
        self.whose.setVisible(len(people) > 1)
        self._frontispiece.show_game(game)
        for leaf in self._leaves:
            leaf.setCurrentIndex(0 if played else 1)
        self._count()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A focus proxy would cut the top row out of the order of Tab."""
        (self.games.list if self.games.isVisible() else self._invitation.start).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (scale := scale_of(self)) != self._scale:
            self._scale = scale
            self.setStyleSheet(style_sheet(scale, "statistics"))
            self._column.setContentsMargins(*(round(n * scale) for n in (16, 6, 16, 8)))
            self.whose.setMaximumWidth(round(220 * scale))
            for ledger in (self.record.table, self.games.list):
                ledger.magnify(scale)

    def _tab(self, game: str) -> QPushButton:
        tab = button(GAMES[game].title, lambda: self.turn_to(game))
        tab.setCheckable(True)
        tab.setAutoExclusive(True)
        return tab

    def _lay_out(self) -> None:
        """Widgets are added in the order in which Tab visits them."""
        self._column, top = QVBoxLayout(self), QHBoxLayout()
        self._column.addLayout(top)
        top.setContentsMargins(10, 0, 10, 0)
        top.setSpacing(8)
        top.addWidget(label(_("Statistics"), "banner"))
        top.addSpacing(16)
        for part in (*self.tabs.values(), self.whose, self._reading):
            top.addWidget(part)
        top.addStretch()
        faces = (self.record, self._frontispiece), (self.games, self._invitation)
        for leaf, (written, blank) in zip(self._leaves, faces, strict=True):
            leaf.addWidget(written)
            leaf.addWidget(blank)
        self._column.addWidget(OpenBook(*self._leaves), 1)
        top.addWidget(self.back_button())

    def _person(self) -> Person | None:
        return self._people[max(0, self.whose.currentIndex())]

    def _count(self) -> None:
        listed = outings(self._results, self.game, self._person())
        if self.record.unmarked_only.isChecked():
            listed = [outing for outing in listed if not outing.result.is_marked]
        counted = [outing for outing in listed if not outing.result.struck]
        self.record.fill(self.game, counted, self._factions)
        self.games.fill(listed, counted, self._factions, self._files)

    def _ask_for_game(self) -> None:
        self.new_game_wanted.emit(self.game)


_COVER, _SHADE = "#5e1a17", "#2a1604"
_RIM, _LEAVES = 9, 3
_GUTTER = 24


class OpenBook(QWidget):
    def __init__(self, left: QWidget, right: QWidget) -> None:
        super().__init__()
        self._spread = QHBoxLayout(self)
        for leaf in (left, right):
            leaf.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._spread.addWidget(leaf, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_of(self)
        self._spread.setContentsMargins(*(round(n * scale) for n in (28, 19, 28, 24)))
        self._spread.setSpacing(round(1.5 * _GUTTER * scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = scale_of(self)
        cover = QRectF(0, 0, self.width() / scale, self.height() / scale - 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            _paint_cover(painter, cover)
            _paint_leaves(painter, cover.adjusted(_RIM, _RIM - 1, -_RIM, -_RIM + 1))


def _paint_cover(painter: QPainter, cover: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for drop, colour in ((4, faint(_SHADE, 0.6)), (0, _COVER)):
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(cover.translated(0, drop), 9, 9)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(faint(palette.GOLD, 0.75)), 1))
    painter.drawRoundedRect(cover.adjusted(3.5, 3.5, -3.5, -3.5), 6, 6)


def _paint_leaves(painter: QPainter, block: QRectF) -> None:
    """Those beneath show at the sides and the foot, and the top two darken towards the fold."""
    painter.setPen(QPen(QColor(palette.RULE), 0.8))
    painter.setBrush(QColor(palette.AGED_PAPER))
    for leaf in range(_LEAVES):
        painter.drawRect(block.adjusted(2.5 * leaf, _LEAVES - leaf, -2.5 * leaf, -1.5 * leaf))
    top = block.adjusted(2.5 * _LEAVES, 0, -2.5 * _LEAVES, -1.5 * _LEAVES)
    paper = QLinearGradient(top.topLeft(), top.topRight())
    for stop, colour in (
        (0, "#f3e6c4"),
        (0.06, palette.PAPER),
        (0.4, palette.PAPER),
        (0.5, "#efe0ba"),
    ):
        paper.setColorAt(stop, QColor(colour))
        paper.setColorAt(1 - stop, QColor(colour))
    painter.setBrush(paper)
    painter.drawRect(top)
    fold = QRectF(block.center().x() - _GUTTER, block.y(), 2 * _GUTTER, block.height())
    shade = QLinearGradient(QPointF(fold.left(), 0), QPointF(fold.right(), 0))
    for stop, depth in ((0, 0), (0.3, 0.08), (0.46, 0.26), (0.5, 0.6)):
        shade.setColorAt(stop, QColor(faint(_SHADE, depth)))
        shade.setColorAt(1 - stop, QColor(faint(_SHADE, depth)))
    painter.fillRect(fold, shade)


_WREATH, _PIECE = 300, 120


class Frontispiece(QWidget):
    """A piece from the box, in a wreath that is still to be won."""

    def __init__(self) -> None:
        super().__init__()
        self._piece = ""

    def show_game(self, game: str) -> None:
        self._piece = PRESENTERS[game].box_art.pieces[0]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = scale_of(self)
        with QPainter(self) as painter:
            for art, side, lift in (("table/laurel", _WREATH, 0), (self._piece, _PIECE, 12)):
                sign = small_sign(art, round(side * scale), self.devicePixelRatioF())
                spare = (self.size().toSizeF() - sign.deviceIndependentSize()) / 2
                corner = QPointF(spare.width(), spare.height() - lift * scale)
                painter.drawPixmap(corner.toPoint(), sign)


class Invitation(QWidget):
    accepted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.start = button(_("New game"), self.accepted.emit, primary=True)
        words = _(
            "Play a game to its end, and it is entered here: your wins, your best scores, "
            "and how you get better. Lessons do not count."
        )
        self._lines = label(_("A fresh page"), "heading", wrap=True), label(words, wrap=True)
        self.start.setAccessibleDescription(words)
        column = QVBoxLayout(self)
        column.setContentsMargins(40, 0, 40, 0)
        column.setSpacing(16)
        column.addStretch()
        for line in self._lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(line)
        column.addWidget(self.start, alignment=Qt.AlignmentFlag.AlignCenter)
        column.addStretch()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Ruled, above and below the words."""
        pitch = round(32 * scale_of(self))
        written = range(
            self._lines[0].y() - pitch // 2, self.start.geometry().bottom() + pitch // 2
        )
        with QPainter(self) as painter:
            painter.setPen(QColor(palette.faint(palette.RULE, 0.45)))
            for y in range(pitch, self.height(), pitch):
                if y not in written:
                    painter.drawLine(0, y, self.width(), y)
