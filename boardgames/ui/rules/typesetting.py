"""A chapter as a Qt document that is set like a printed page."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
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

from boardgames.core.i18n import _
from boardgames.core.rule_book import DAGGER, Chapter, Passage
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face, font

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
