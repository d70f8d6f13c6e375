"""Finding words in the rules, whatever their case and accents."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from boardgames.core.i18n import _
from boardgames.core.rule_book import DAGGER, Chapter, Passage
from boardgames.core.search_text import folded
from boardgames.ui.pages.mat import draw
from boardgames.ui.pages.printer import Printer, put
from boardgames.ui.render import palette
from boardgames.ui.render.figures import WIDTH, centred
from boardgames.ui.render.picture import Box, Ink, Layer, Picture, Shape, picture
from boardgames.ui.render.text import Face, font
from boardgames.ui.table.common_art import ornament
from boardgames.ui.table.presenter import Illustrations
from boardgames.ui.widgets.style import scale_of

Span = tuple[int, int]


def hits(text: str, query: str) -> list[Span]:
    """Where the query's words stand in the text, if every one of them does.

    >>> hits("Größe und GRÜN", "grosse grun")
    [(0, 5), (10, 14)]
    >>> hits("Größe und GRÜN", "grosse blau")
    []
    """
    words = sorted(set(folded(query).split()), key=len, reverse=True)
    letters = [folded(letter) for letter in text]
    searched = "".join(letters)
    if not words or not all(word in searched for word in words):
        return []
    origins = [place for place, letter in enumerate(letters) for _part in letter]
    found = re.finditer("|".join(map(re.escape, words)), searched)
    return [(origins[each.start()], origins[each.end() - 1] + 1) for each in found]


_NO_BREAK = "\u00a0"
_AFTER_A_NUMBER = re.compile(r"(?<=\d) (?=\w)")
_LEADING = 96  # per cent of Garamond's own, which is generous
_BULLET_GAP = 260  # per cent of a space, which is all that Qt leaves after a bullet


class Type(NamedTuple):
    """In pixels."""

    size: int
    measure: int
    """The length of a line."""
    margin: int


def markdown(chapter: Chapter) -> str:
    """A figure is an image with its caption below it."""
    blocks = []
    for section in chapter:
        blocks.append(f"{'##' if section.opens_chapter else '###'} {section.title}")
        blocks += map(_block, section.passages)
    return "\n\n".join(blocks)


def plain_text(chapter: Chapter) -> str:
    document = QTextDocument()
    document.setMarkdown(markdown(chapter))
    return document.toPlainText()


def blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def figure_in(block: QTextBlock) -> str:
    """Its name, if the block is a figure."""
    first = block.begin()
    return "" if first.atEnd() else first.fragment().charFormat().toImageFormat().name()


def is_example(block: QTextBlock) -> bool:
    return block.blockFormat().hasProperty(QTextFormat.Property.BlockQuoteLevel)


def typeset(document: QTextDocument, type_: Type, figures: dict[str, QSizeF]) -> None:
    """Qt's Markdown takes no style sheet, so each block is given its look."""
    editing = QTextCursor(document)
    editing.beginEditBlock()
    document.setDefaultFont(font(Face.BODY, type_.size))
    document.setIndentWidth(type_.size * 1.2)
    page = document.rootFrame().frameFormat()
    page.setLeftMargin(type_.margin)
    page.setRightMargin(type_.margin)
    page.setBottomMargin(type_.size)
    document.rootFrame().setFrameFormat(page)
    for block in blocks(document):
        _set_block(block, type_.size, figures)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _set_table(frame, type_.size)
    editing.endEditBlock()


def _block(passage: Passage) -> str:
    text = _AFTER_A_NUMBER.sub(_NO_BREAK, passage.text)
    if passage.figure is not None:
        return f"![{text}]({passage.figure.name})\n\n{text}"
    if passage.is_ruling:
        text = f"{text.removesuffix(DAGGER).rstrip()}{_NO_BREAK}{_ruling_mark()}"
    return f"- {text}" if passage.is_item else text


def _ruling_mark() -> str:
    return f"{DAGGER}{_NO_BREAK}{_('Ruling')}"


def _set_block(block: QTextBlock, size: int, figures: dict[str, QSizeF]) -> None:
    cursor, form = QTextCursor(block), block.blockFormat()
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    above, below, leading = 0.0, 0.3 if block.textList() else 0.55, _LEADING
    if form.headingLevel() == 2:
        _letter(cursor, font(Face.TITLE, round(size * 1.6)), palette.NAVY)
        form.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        below = 1.5
    elif form.headingLevel():
        _letter(cursor, font(Face.TITLE, round(size * 1.05)), palette.RED_INK)
        above, below = 1.65 if is_example(block.previous()) else 1.2, 0.3
    elif name := figure_in(block):
        image = cursor.charFormat().toImageFormat()
        image.setWidth(figures[name].width())
        image.setHeight(figures[name].height())
        cursor.setCharFormat(image)
        form.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        above, below, leading = 0.7, 0.2, 100
    elif block.previous().isValid() and figure_in(block.previous()):
        _letter(cursor, font(Face.ITALIC, round(size * 0.85)), palette.FADED_INK)
        form.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        below = 0.8
    elif is_example(block):
        form.setLeftMargin(size)
        form.setRightMargin(size * 0.8)
        above = below = 1.1
    elif block.textList():
        bullet = QTextCharFormat()
        bullet.setFontStretch(_BULLET_GAP)
        cursor.mergeBlockCharFormat(bullet)
    elif cursor.currentTable():
        below = 0
    form.setTopMargin(size * above)
    form.setBottomMargin(size * below)
    form.setLineHeight(leading, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    cursor.setBlockFormat(form)
    _set_words(block, size)


def _set_words(block: QTextBlock, size: int) -> None:
    """Links, and the mark of a ruling."""
    link = QTextCharFormat()
    link.setForeground(QColor(palette.TEAL[1]))
    link.setFontUnderline(True)
    for run in block.textFormats():
        if run.format.isAnchor():
            _selection(block, run.start, run.length).mergeCharFormat(link)
    if block.text().endswith(mark := _ruling_mark()):
        cursor = _selection(block, block.length() - 1 - len(mark), len(mark))
        _letter(cursor, font(Face.ITALIC, round(size * 0.8)), palette.RED_INK)


def _selection(block: QTextBlock, start: int, length: int) -> QTextCursor:
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + start)
    cursor.setPosition(block.position() + start + length, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _letter(cursor: QTextCursor, face: QFont, colour: str) -> None:
    letters = QTextCharFormat()
    letters.setFont(face)
    letters.setForeground(QColor(colour))
    letters.setAnchor(cursor.charFormat().isAnchor())
    if letters.isAnchor():
        letters.setAnchorHref(cursor.charFormat().anchorHref())
    cursor.setCharFormat(letters)


def _set_table(table: QTextTable, size: int) -> None:
    form = table.format()
    form.setWidth(QTextLength(QTextLength.Type.PercentageLength, 99.7))
    form.setBorder(0)
    form.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_None)
    form.setCellSpacing(0)
    form.setCellPadding(size * 0.25)
    form.setTopMargin(size * 0.6)
    form.setBottomMargin(size * 0.3)
    table.setFormat(form)
    for row in range(table.rows()):
        for column in range(table.columns()):
            cell = table.cellAt(row, column)
            look = cell.format()
            stripe = palette.faint(palette.RULE, 0.08 if row % 2 else 0.2)
            look.setBackground(QColor(stripe if row else palette.NAVY))
            cell.setFormat(look)
            if row == 0:
                block = cell.firstCursorPosition().block()
                head = _selection(block, 0, block.length() - 1)
                _letter(head, font(Face.TITLE, round(size * 0.75)), palette.CREAM)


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
