"""Searching, typesetting and showing one chapter of a rule book."""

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

from boardgames.core.i18n import _, folded
from boardgames.core.rule_book import DAGGER, Chapter, Passage
from boardgames.ui.render import palette
from boardgames.ui.render.figures import WIDTH, centred
from boardgames.ui.render.picture import Box, Ink, Layer, Picture, Shape, picture
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.render.text import Face, font
from boardgames.ui.table.backgrounds import draw_layer
from boardgames.ui.table.common_art import ornament
from boardgames.ui.table.presenter import Illustrations
from boardgames.ui.widgets.style import scale_of

Span = tuple[int, int]

_NO_BREAK = "\u00a0"
_AFTER_A_NUMBER = re.compile(r"(?<=\d) (?=\w)")
_LEADING = 96  # This is in per cent of Garamond's own line height, which is generous.
_BULLET_GAP = 260  # Qt leaves only a space after a bullet. It is stretched to this per cent.

_FONT_SIZE, _LINE_WIDTH, _MIN_MARGIN = 20, 630, 14
_EXAMPLE = Ink(palette.faint(palette.TEAL[0], 0.11), palette.faint(palette.TEAL[0], 0.5))
_SECTION_MARKER = Ink(palette.RED_INK, palette.GOLD)
_ARROWS = Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down


def find_words(text: str, query: str) -> list[Span]:
    """Return the spans of the query's words in the text, or none if any word is missing.

    Case and accents are ignored.

    >>> find_words("Größe und GRÜN", "grosse grun")
    [(0, 5), (10, 14)]
    >>> find_words("Größe und GRÜN", "grosse blau")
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


class PageMetrics(NamedTuple):
    """The measures of a page, in pixels."""

    font_size: int
    line_width: int
    margin: int


def _markdown(chapter: Chapter) -> str:
    """Return the chapter as Markdown. A figure becomes an image above its caption."""
    blocks = []
    for section in chapter:
        blocks.append(f"{'##' if section.opens_chapter else '###'} {section.title}")
        blocks += map(_passage_markdown, section.passages)
    return "\n\n".join(blocks)


def plain_text(chapter: Chapter) -> str:
    document = QTextDocument()
    document.setMarkdown(_markdown(chapter))
    return document.toPlainText()


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _figure_in(block: QTextBlock) -> str:
    """Return the name of the figure that the block holds, or an empty string."""
    first = block.begin()
    return "" if first.atEnd() else first.fragment().charFormat().toImageFormat().name()


def _is_example(block: QTextBlock) -> bool:
    return block.blockFormat().hasProperty(QTextFormat.Property.BlockQuoteLevel)


def _typeset(document: QTextDocument, metrics: PageMetrics, figures: dict[str, QSizeF]) -> None:
    """Format each block by hand, because Qt's Markdown takes no style sheet."""
    editing = QTextCursor(document)
    editing.beginEditBlock()
    document.setDefaultFont(font(Face.BODY, metrics.font_size))
    document.setIndentWidth(metrics.font_size * 1.2)
    page = document.rootFrame().frameFormat()
    page.setLeftMargin(metrics.margin)
    page.setRightMargin(metrics.margin)
    page.setBottomMargin(metrics.font_size)
    document.rootFrame().setFrameFormat(page)
    for block in _blocks(document):
        _format_block(block, metrics.font_size, figures)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _format_table(frame, metrics.font_size)
    editing.endEditBlock()


def _passage_markdown(passage: Passage) -> str:
    text = _AFTER_A_NUMBER.sub(_NO_BREAK, passage.text)
    if passage.figure is not None:
        return f"![{text}]({passage.figure.name})\n\n{text}"
    if passage.is_ruling:
        text = f"{text.removesuffix(DAGGER).rstrip()}{_NO_BREAK}{_ruling_mark()}"
    return f"- {text}" if passage.is_item else text


def _ruling_mark() -> str:
    return f"{DAGGER}{_NO_BREAK}{_('Ruling')}"


def _format_block(block: QTextBlock, size: int, figures: dict[str, QSizeF]) -> None:
    cursor, form = QTextCursor(block), block.blockFormat()
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    above, below, leading = 0.0, 0.3 if block.textList() else 0.55, _LEADING
    if form.headingLevel() == 2:
        _set_font(cursor, font(Face.TITLE, round(size * 1.6)), palette.NAVY)
        form.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        below = 1.5
    elif form.headingLevel():
        _set_font(cursor, font(Face.TITLE, round(size * 1.05)), palette.RED_INK)
        above, below = 1.65 if _is_example(block.previous()) else 1.2, 0.3
    elif name := _figure_in(block):
        image = cursor.charFormat().toImageFormat()
        image.setWidth(figures[name].width())
        image.setHeight(figures[name].height())
        cursor.setCharFormat(image)
        form.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        above, below, leading = 0.7, 0.2, 100
    elif block.previous().isValid() and _figure_in(block.previous()):
        _set_font(cursor, font(Face.ITALIC, round(size * 0.85)), palette.FADED_INK)
        form.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        below = 0.8
    elif _is_example(block):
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
    _format_links_and_rulings(block, size)


def _format_links_and_rulings(block: QTextBlock, size: int) -> None:
    link = QTextCharFormat()
    link.setForeground(QColor(palette.TEAL[1]))
    link.setFontUnderline(True)
    for run in block.textFormats():
        if run.format.isAnchor():
            _selection(block, run.start, run.length).mergeCharFormat(link)
    if block.text().endswith(mark := _ruling_mark()):
        cursor = _selection(block, block.length() - 1 - len(mark), len(mark))
        _set_font(cursor, font(Face.ITALIC, round(size * 0.8)), palette.RED_INK)


def _selection(block: QTextBlock, start: int, length: int) -> QTextCursor:
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + start)
    cursor.setPosition(block.position() + start + length, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _set_font(cursor: QTextCursor, face: QFont, colour: str) -> None:
    letters = QTextCharFormat()
    letters.setFont(face)
    letters.setForeground(QColor(colour))
    letters.setAnchor(cursor.charFormat().isAnchor())
    if letters.isAnchor():
        letters.setAnchorHref(cursor.charFormat().anchorHref())
    cursor.setCharFormat(letters)


def _format_table(table: QTextTable, size: int) -> None:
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
            cell_format = cell.format()
            stripe = palette.faint(palette.RULE, 0.08 if row % 2 else 0.2)
            cell_format.setBackground(QColor(stripe if row else palette.NAVY))
            cell.setFormat(cell_format)
            if row == 0:
                block = cell.firstCursorPosition().block()
                head = _selection(block, 0, block.length() - 1)
                _set_font(head, font(Face.TITLE, round(size * 0.75)), palette.CREAM)


class ChapterView(QTextBrowser):
    """A chapter, whose document leaves room for figures that the renderer fills in."""

    link_followed = Signal(str)

    def __init__(self, renderer: Renderer) -> None:
        super().__init__()
        self.renderer = renderer
        self.figures: dict[str, Picture] = {}
        self._headings: dict[str, int] = {}
        self.marked_section = ""
        """The id of the section that was looked up, or an empty string."""
        self._metrics = PageMetrics(_FONT_SIZE, _LINE_WIDTH, _MIN_MARGIN)
        self.setOpenLinks(False)
        self.setUndoRedoEnabled(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        flags = Qt.TextInteractionFlag  # A screen reader follows the caret.
        self.setTextInteractionFlags(flags.TextBrowserInteraction | flags.TextSelectableByKeyboard)
        self.anchorClicked.connect(self._follow_link)

    @property
    def section(self) -> str:
        """The id of the section that the caret is in."""
        caret = self.textCursor().position()
        return [name for name, start in self._headings.items() if start <= caret][-1]

    def open(self, chapter: Chapter, illustrations: Illustrations) -> None:
        shown = (p.figure for section in chapter for p in section.passages if p.figure)
        self.figures = {
            name: picture(centred(illustrations[name](*labels)), shadow=None)
            for name, labels in shown
        }
        self.marked_section = ""
        self.setCursorWidth(0)
        self.setMarkdown(_markdown(chapter))
        starts = (b.position() for b in _blocks(self.document()) if b.blockFormat().headingLevel())
        self._headings = dict(zip((section.id for section in chapter), starts, strict=True))
        self.setAccessibleName(chapter[0].title)
        self._typeset()
        self.verticalScrollBar().setValue(0)

    def go_to_section(self, section: str) -> None:
        """Scroll to the section and put a marker beside its heading."""
        self.marked_section = section
        self._move_caret(self._headings[section])
        heading = self._block_area(self.textCursor().block())
        self.verticalScrollBar().setValue(round(heading.top() - self._metrics.font_size))
        self.viewport().update()

    def highlight(self, spans: Sequence[Span], current: int = 0) -> None:
        """Highlight the spans, and scroll to the current one."""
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
            self.marked_section = ""
            self._move_caret(spans[current][0])
            bar, height = self.verticalScrollBar(), self.viewport().height()
            if not height / 6 < (y := self.cursorRect().center().y()) < height * 5 / 6:
                bar.setValue(bar.value() + y - height // 3)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Return a blank image, so that Qt never fetches a file."""
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(Qt.GlobalColor.transparent)
        return blank

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Show the caret only after an arrow key, or the page would look editable."""
        if event.key() in _ARROWS:
            self.setCursorWidth(2)
        super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._headings and self._fitting_metrics() != self._metrics:
            self._typeset()
            self.ensureCursorVisible()
        if self.marked_section and self.marked_section == self.section:
            self.go_to_section(self.section)

    def paintEvent(self, event: QPaintEvent) -> None:
        scrolled, scale = self.verticalScrollBar().value(), self._metrics.line_width / WIDTH
        self.renderer.cancel_all(self.viewport())  # The figures in view are fetched again.
        with QPainter(self.viewport()) as painter:
            for block in _blocks(self.document()):
                area = self._block_area(block).translated(0, -scrolled)
                if area.adjusted(0, -50, 0, 50).intersects(self.viewport().rect()):
                    if background := self._background(block, area):
                        draw_layer(painter, background, QPointF(), 1)
                    if figure := self.figures.get(_figure_in(block)):
                        self._paint_figure(painter, figure, area, scale)
        super().paintEvent(event)

    def _paint_figure(self, painter: QPainter, figure: Picture, area: QRectF, scale: float) -> None:
        if raster := self.renderer.fetch(self.viewport(), figure, scale):
            y = area.top() + figure.bounds.height() * scale / 2
            raster.paint(painter, QPointF(area.center().x(), y))

    def _background(self, block: QTextBlock, area: QRectF) -> Layer | None:
        """Return what is painted under the block, if anything."""
        size = self._metrics.font_size
        if block.position() == 0:
            return ornament(area.center().x(), area.bottom() + size * 0.5, size * 16)
        if _is_example(block):
            y, height = area.y() - size * 0.45, area.height() + size * 0.9
            return Box(area.x(), y, area.width(), height, size / 4, _EXAMPLE)
        if self.marked_section and block.position() == self._headings[self.marked_section]:
            tip, y = area.x() - size * 0.25, area.y() + size * 0.68
            back, half = max(1, tip - size * 0.6), size * 0.38
            return Shape(((back, y - half), (tip, y), (back, y + half)), _SECTION_MARKER)
        return None

    def _block_area(self, block: QTextBlock) -> QRectF:
        """Return the block's area, as wide as the column of text."""
        lines = self.document().documentLayout().blockBoundingRect(block)
        return QRectF(self._metrics.margin, lines.y(), self._metrics.line_width, lines.height())

    def _fitting_metrics(self) -> PageMetrics:
        scale, width = scale_of(self), self.viewport().width()
        margin = max(_MIN_MARGIN, round(width - _LINE_WIDTH * scale) // 2)
        return PageMetrics(round(_FONT_SIZE * scale), max(1, width - 2 * margin), margin)

    def _typeset(self) -> None:
        self._metrics = self._fitting_metrics()
        scale = (self._metrics.line_width - 1) / WIDTH
        sizes = {name: figure.bounds.size() * scale for name, figure in self.figures.items()}
        _typeset(self.document(), self._metrics, sizes)
        self.document().size()  # This forces a layout, so that the scroll bar reaches any section.

    def _move_caret(self, position: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(position)
        self.setTextCursor(cursor)

    def _follow_link(self, link: QUrl) -> None:
        """Follow a link to a section of the book, and ignore any other link."""
        if link.isRelative() and not link.path() and link.fragment():
            self.link_followed.emit(link.fragment())
