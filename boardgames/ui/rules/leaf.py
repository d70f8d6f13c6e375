"""The page of the book on which a chapter is read."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextCursor,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from boardgames.core.rule_book import Chapter
from boardgames.ui.printed.mats import draw
from boardgames.ui.printed.printer import Printer, put
from boardgames.ui.render import palette
from boardgames.ui.render.picture import Box, Ink, Layer, Picture, Shape, picture
from boardgames.ui.rules.search import Span
from boardgames.ui.rules.typesetting import Type, blocks, figure_in, is_example, markdown, typeset
from boardgames.ui.table.figures import WIDTH, centred
from boardgames.ui.table.folio import ornament
from boardgames.ui.table.presenter import Illustrations
from boardgames.ui.widgets.style import scale_of

_TYPE_SIZE, _MEASURE, _LEAST_MARGIN = 20, 630, 14
_EXAMPLE = Ink(palette.faint(palette.TEAL[0], 0.11), palette.faint(palette.TEAL[0], 0.5))
_POINTED_OUT = Ink(palette.RED_INK, palette.GOLD)
_ARROWS = Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down


class Leaf(QTextBrowser):
    """The document keeps room for each figure, and the printer fills it in when it has it."""

    section_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.printer = Printer(self.viewport())
        self.figures: dict[str, Picture] = {}
        self._headings: dict[str, int] = {}
        self._pointed_out: str | None = None
        self._type = Type(_TYPE_SIZE, _MEASURE, _LEAST_MARGIN)
        self.setOpenLinks(False)
        self.setUndoRedoEnabled(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        flags = Qt.TextInteractionFlag  # a screen reader follows the caret
        self.setTextInteractionFlags(flags.TextBrowserInteraction | flags.TextSelectableByKeyboard)
        self.anchorClicked.connect(self._follow)

    @property
    def section(self) -> str:
        """The one that the caret is in."""
        caret = self.textCursor().position()
        return [name for name, start in self._headings.items() if start <= caret][-1]

    def open(self, chapter: Chapter, illustrations: Illustrations) -> None:
        shown = (p.figure for section in chapter for p in section.passages if p.figure)
        self.figures = {
            name: picture(centred(illustrations[name](*labels)), shadow=None)
            for name, labels in shown
        }
        self._pointed_out = None
        self.setCursorWidth(0)
        self.setMarkdown(markdown(chapter))
        starts = (b.position() for b in blocks(self.document()) if b.blockFormat().headingLevel())
        self._headings = dict(zip((section.id for section in chapter), starts, strict=True))
        self.setAccessibleName(chapter[0].title)
        self._typeset()
        self.verticalScrollBar().setValue(0)

    def point_out(self, section: str) -> None:
        self._pointed_out = section
        self._put_caret(self._headings[section])
        heading = self._area(self.textCursor().block())
        self.verticalScrollBar().setValue(round(heading.top() - self._type.size))
        self.viewport().update()

    def mark(self, spans: Sequence[Span], current: int = 0) -> None:
        """The current one is brought into view."""
        marks = []
        for n, (start, end) in enumerate(spans):
            mark = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(self.document())
            mark.cursor.setPosition(start)
            mark.cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            mark.format.setBackground(QColor(palette.RED_INK if n == current else palette.GLOW))
            mark.format.setForeground(QColor(palette.IVORY if n == current else palette.INK))
            marks.append(mark)
        self.setExtraSelections(marks)
        if spans:
            self._pointed_out = None
            self._put_caret(spans[current][0])
            bar, height = self.verticalScrollBar(), self.viewport().height()
            if not height / 6 < (y := self.cursorRect().center().y()) < height * 5 / 6:
                bar.setValue(bar.value() + y - height // 3)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Nothing is ever fetched."""
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(Qt.GlobalColor.transparent)
        return blank

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Until it is moved, a caret would only suggest that the page can be written on."""
        if event.key() in _ARROWS:
            self.setCursorWidth(2)
        super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._headings and self._fitting_type() != self._type:
            self._typeset()
            self.ensureCursorVisible()
        if self._pointed_out is not None and self._pointed_out == self.section:
            self.point_out(self.section)

    def paintEvent(self, event: QPaintEvent) -> None:
        scrolled, scale = self.verticalScrollBar().value(), self._type.measure / WIDTH
        with QPainter(self.viewport()) as painter:
            for block in blocks(self.document()):
                area = self._area(block).translated(0, -scrolled)
                if area.adjusted(0, -50, 0, 50).intersects(self.viewport().rect()):
                    if ground := self._ground(block, area):
                        draw(painter, ground, QPointF(), 1)
                    if figure := self.figures.get(figure_in(block)):
                        self._print(painter, figure, area, scale)
        self.printer.drop_the_rest()
        super().paintEvent(event)

    def _print(self, painter: QPainter, figure: Picture, area: QRectF, scale: float) -> None:
        if raster := self.printer.fetch(figure, lambda: figure, scale):
            y = area.top() + figure.bounds.height() * scale / 2
            put(painter, raster, QPointF(area.center().x(), y))

    def _ground(self, block: QTextBlock, area: QRectF) -> Layer | None:
        """What is printed under a block."""
        size = self._type.size
        if block.position() == 0:
            return ornament(area.center().x(), area.bottom() + size * 0.5, size * 16)
        if is_example(block):
            y, height = area.y() - size * 0.45, area.height() + size * 0.9
            return Box(area.x(), y, area.width(), height, size / 4, _EXAMPLE)
        if self._pointed_out and block.position() == self._headings[self._pointed_out]:
            tip, y = area.x() - size * 0.25, area.y() + size * 0.68
            back, half = max(1, tip - size * 0.6), size * 0.38
            return Shape(((back, y - half), (tip, y), (back, y + half)), _POINTED_OUT)
        return None

    def _area(self, block: QTextBlock) -> QRectF:
        """Across the whole column."""
        lines = self.document().documentLayout().blockBoundingRect(block)
        return QRectF(self._type.margin, lines.y(), self._type.measure, lines.height())

    def _fitting_type(self) -> Type:
        scale, width = scale_of(self), self.viewport().width()
        margin = max(_LEAST_MARGIN, round(width - _MEASURE * scale) // 2)
        return Type(round(_TYPE_SIZE * scale), max(1, width - 2 * margin), margin)

    def _typeset(self) -> None:
        self._type = self._fitting_type()
        scale = (self._type.measure - 1) / WIDTH
        sizes = {name: figure.bounds.size() * scale for name, figure in self.figures.items()}
        typeset(self.document(), self._type, sizes)
        self.document().size()  # lays it all out, so that the scroll bar reaches any section

    def _put_caret(self, position: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(position)
        self.setTextCursor(cursor)

    def _follow(self, link: QUrl) -> None:
        """Only within the book."""
        if link.isRelative() and not link.path() and link.fragment():
            self.section_wanted.emit(link.fragment())
