"""What is printed in the booklet: its pages, its contents, its pictures and its stars."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QLinearGradient, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames.core.i18n import _
from boardgames.core.scenario import DIFFICULTIES, STARS, Kind
from boardgames.scenarios.judging import Status
from boardgames.storage.booklet import Entry
from boardgames.ui.render import palette
from boardgames.ui.render.art import view_box
from boardgames.ui.render.palette import faint
from boardgames.ui.render.picture import (
    CENTRE,
    RIGHT,
    Box,
    Ink,
    Layer,
    Shape,
    Trace,
    box,
    centred_art,
    disc,
    plain_box,
    text_in,
)
from boardgames.ui.render.text import Face, text_width
from boardgames.ui.table.scenario_art import star, status_sign
from boardgames.ui.widgets.printed import Printed, PrintedButton, paint_scaled

_SHADE = "#0c0603"
_COVER, _LEAVES = 8, 3


class OpenBooklet(QWidget):
    """Two facing pages, in a cover of the colour of the game's box."""

    _colour = palette.NAVY

    def bind_in(self, colour: str) -> None:
        self._colour = colour
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_scaled(self, self._layers)
        with QPainter(self) as painter:
            middle, reach = self.width() / 2, self.width() * 0.035
            fold = QLinearGradient(middle - reach, 0, middle + reach, 0)
            for place, darkness in ((0, 0), (0.4, 0.14), (0.5, 0.5), (0.56, 0.12), (1, 0)):
                fold.setColorAt(place, QColor(faint("#3a2208", darkness)))
            painter.fillRect(QRectF(middle - reach, 0, 2 * reach, self.height() - 4), fold)

    def _layers(self, area: QRectF) -> Iterator[Layer]:
        cover = area.adjusted(1, 1, -5, -5)
        yield plain_box(cover.translated(4, 4), 9, faint(_SHADE, 0.45))
        yield box(cover, 9, Ink(self._colour, palette.GOLD))
        for leaf in range(_LEAVES):
            inset = _COVER + 2 * leaf
            paper = cover.adjusted(inset, _COVER, -inset, -inset)
            yield box(paper, 3, Ink((palette.PAPER, "#f1e3c0"), "#b9a273", 0.8))
        half = paper.adjusted(10, 8, -paper.width() / 2 - 14, -8)
        for page in (half, half.translated(paper.width() / 2 + 4, 0)):
            yield box(page, 2, Ink(None, faint(palette.RULE, 0.7)))


class Tab(PrintedButton):
    """The heading of one of the two lists, with how much of it is done."""

    def __init__(self, kind: Kind, on_click: Callable[[], None]) -> None:
        super().__init__(_("Puzzles") if kind is Kind.PUZZLE else _("Challenges"))
        self._kind, self._tally = kind, ""
        self.natural = QSize(round(text_width(self.text(), Face.TITLE, 17)) + 96, 40)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: on_click())

    def show_tally(self, done: int, most: int) -> None:
        self._tally = f"{done}/{most}"
        self.setAccessibleDescription(self._tally)
        self.setVisible(most > 0)
        self.update()

    def layers(self, area: QRectF) -> Iterator[Layer]:
        is_open = self.isChecked()
        ink = palette.IVORY if is_open else palette.INK
        fill = palette.RED_INK if is_open else faint(palette.RULE, 0.3 if self.is_lit else 0.14)
        yield box(area.adjusted(1, 1, -1, -1), 4, Ink(fill, palette.RULE))
        if self.hasFocus():
            yield box(area.adjusted(4, 4, -4, -4), 2, Ink(None, palette.GLOW, 2))
        inner = area.adjusted(10, 0, -10, 0)
        yield text_in(inner, self.text(), Face.TITLE, 17, ink)
        yield (tally := text_in(inner, self._tally, Face.BOLD, 18, ink, RIGHT))
        x, y = tally.bounds().left() - 14, area.center().y()
        is_puzzle = self._kind is Kind.PUZZLE
        yield status_sign(Status.MET, x, y, 9) if is_puzzle else star(x, y + 1, 11, is_lit=True)


class Difficulty(Printed):
    natural = QSize(96, 38)

    def __init__(self, difficulty: int, name: str) -> None:
        super().__init__()
        self._difficulty, self._name = difficulty, name

    def layers(self, area: QRectF) -> Iterator[Layer]:
        yield text_in(QRectF(2, 2, area.width(), 20), self._name, Face.TITLE, 15, palette.RED_INK)
        for level in DIFFICULTIES:
            x, y = level * 12 - 5, 29
            ink = Ink(palette.RED_INK if level <= self._difficulty else None, palette.RED_INK, 0.8)
            yield Shape(((x - 4, y), (x, y - 5), (x + 4, y), (x, y + 5)), ink)


class EntryButton(PrintedButton):
    """An entry in the contents. A click chooses it, and Enter or a double click starts it."""

    activated = Signal()

    def __init__(self, entry: Entry, title: str, note: str) -> None:
        super().__init__(f"{entry.number}. {title}")
        self._entry, self._title, self._note = entry, title, note
        self.setCheckable(True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.isChecked():
            self.activated.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.setChecked(True)
            self.activated.emit()
        else:
            super().keyPressEvent(event)

    def _highlight(self, area: QRectF, radius: float) -> Box:
        fill = faint(palette.GOLD, 0.45 if self.isChecked() else 0.2 * self.is_lit)
        line = palette.TEAL[1] if self.hasFocus() else None
        return box(area.adjusted(1, 1, -1, -1), radius, Ink(fill, line, 1.6))


class ChallengeLine(EntryButton):
    """A line of the contents, whose dots lead from the title to the stars."""

    natural = QSize(260, 34)

    def __init__(self, entry: Entry, title: str, note: str) -> None:
        super().__init__(entry, title, note)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def layers(self, area: QRectF) -> Iterator[Layer]:
        yield self._highlight(area, 5)
        y, number = area.center().y(), QRectF(0, 0, 26, area.height())
        yield text_in(number, str(self._entry.number), Face.TITLE, 15, palette.FADED_INK, RIGHT)
        room = area.adjusted(35, 0, -24 * STARS - 8, 0)
        yield (title := text_in(room, self._title, Face.BOLD, 19, palette.INK))
        room.setLeft(title.bounds().right() + 6)
        if self._note and text_width(self._note, Face.ITALIC, 16) < room.width():
            yield (note := text_in(room, self._note, Face.ITALIC, 16, palette.RED_INK, RIGHT))
            room.setRight(note.bounds().left() - 6)
        if room.width() > 0:
            dots = (room.left(), y + 6), (room.right(), y + 6)
            yield Trace(dots, palette.RULE, 1.4, (0.1, 5))
        for n in range(1, STARS + 1):
            x = area.right() - 24 * (STARS - n) - 16
            yield star(x, y + 1, 11.5, is_lit=n in self._entry.achieved.stars)


class PuzzleSeal(EntryButton):
    """A puzzle's number. It turns green once solved, but is only ticked if that took help."""

    natural = QSize(50, 50)

    def layers(self, area: QRectF) -> Iterator[Layer]:
        yield self._highlight(area, 8)
        achieved, x, y = self._entry.achieved, area.center().x(), area.center().y()
        is_green = achieved.solved and not achieved.helped
        rim = palette.RED_INK if self._note else palette.CARDBOARD
        face = ("#2f8a47", palette.GREEN_INK) if is_green else (palette.IVORY, palette.AGED_PAPER)
        yield disc(x + 1, y + 2, 19, Ink(faint(_SHADE, 0.22)))
        yield disc(x, y, 19, Ink(face, rim, 2.6 if self._note else 1.2))
        yield disc(x, y, 15.5, Ink(None, palette.GOLD, 0.9))
        ink = palette.IVORY if is_green else palette.INK
        yield text_in(area, str(self._entry.number), Face.BOLD, 19, ink, CENTRE)
        if achieved.solved:
            yield status_sign(Status.MET if is_green else Status.HOLDING, x + 14, y + 14, 8.5)


class Vignette(Printed):
    """A framed picture. A piece stands before the sky, and a card's picture fills the frame."""

    natural = QSize(146, 124)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    def layers(self, area: QRectF) -> Iterator[Layer]:
        inner, shape = QRectF(5, 5, 132, 110), view_box(self._name)
        yield plain_box(inner.translated(3, 3), 0, faint(_SHADE, 0.25), 4)
        yield box(inner.adjusted(-4, -4, 4, 4), 3, Ink(("#f3dc94", "#b98a35"), "#6b4310"))
        if abs(shape.width() / shape.height() - inner.width() / inner.height()) < 0.01:
            yield centred_art(self._name, inner.center(), inner.height())
        else:
            yield box(inner, 0, Ink(("#6fb4dc", "#fdf1cf")))
            yield box(inner.adjusted(0, 76, 0, 0), 0, Ink(("#57aab4", "#1f6684")))
            height = min(100, 120 * shape.height() / shape.width())
            yield centred_art(self._name, inner.center() + QPointF(0, 1), height)
        yield box(inner, 0, Ink(None, "#6b4310"))


class Tailpiece(Printed):
    """A row of the game's pieces, in whatever room a short text leaves."""

    natural = QSize(0, 0)

    def __init__(self, pieces: Sequence[str]) -> None:
        super().__init__()
        self._pieces = pieces
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def layers(self, area: QRectF) -> Iterator[Layer]:
        height = min(84, area.height() - 24)
        for n, piece in enumerate(self._pieces if height >= 56 else ()):
            offset = QPointF((n - (len(self._pieces) - 1) / 2) * height * 1.1, 0)
            yield centred_art(piece, area.center() + offset, height)


class Star(Printed):
    natural = QSize(32, 28)

    def __init__(self, *, is_lit: bool) -> None:
        super().__init__()
        self._is_lit = is_lit

    def layers(self, area: QRectF) -> Iterable[Layer]:
        return [star(15, 15, 14, is_lit=self._is_lit)]


class Tick(Printed):
    natural = QSize(32, 28)

    def __init__(self, *, is_met: bool) -> None:
        super().__init__()
        self._status = Status.MET if is_met else Status.OPEN

    def layers(self, area: QRectF) -> Iterable[Layer]:
        return [status_sign(self._status, 14, 14, 12)]
