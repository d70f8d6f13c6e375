"""The chosen card at full size, over all that there is to say of it."""

from functools import partial
from html import escape

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTextEdit, QVBoxLayout, QWidget

from boardgames.core.i18n import _
from boardgames.ui.cards import pictures
from boardgames.ui.cards.entry import Entry
from boardgames.ui.printed.mats import Mat, card_stock, draw, unit
from boardgames.ui.printed.printer import Printer, put
from boardgames.ui.render import palette
from boardgames.ui.render.raster import Raster
from boardgames.ui.settlers.faces import Size

_PLACE = Size.FULL.area.adjusted(-4, -2, 10, 12)
"""The card with its shadow."""


class CloseUp(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.card, self.words = _LargeCard(), QTextEdit(readOnly=True, tabChangesFocus=True)
        self.words.setAccessibleName(_("About the chosen card"))
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.words.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.words.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._sheet = QVBoxLayout(sheet := Mat(card_stock))
        self._sheet.addWidget(self.words)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.card, 14)
        column.addWidget(sheet, 10)

    def hold_up(self, entry: Entry | None) -> None:
        self.card.entry = entry
        self.card.setAccessibleName(entry.name if entry else "")
        self.card.update()
        self.words.setHtml(_described(entry) if entry else _nothing())

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = unit(self)
        self._sheet.setContentsMargins(*(round(n * scale) for n in (14, 10, 14, 14)))
        self.words.setStyleSheet(
            f"QTextEdit {{ background: transparent; border: 2px solid transparent;"
            f" border-radius: 4px; font-size: {round(22 * scale)}px;"
            f" selection-background-color: {palette.TEAL[0]}; selection-color: {palette.IVORY}; }}"
            f"QTextEdit:focus {{ border-color: {palette.TARGET_BLUE}; }}"
        )


class _LargeCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entry: Entry | None = None
        self.printer = Printer(self)
        self._shown: Raster | None = None
        """It stays until the next card is drawn, so that nothing flickers."""

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / _PLACE.width(), self.height() / _PLACE.height())
        middle = QRectF(self.rect()).center() - _PLACE.center() * scale
        if self.entry is None:
            self._shown = None
        else:
            make = partial(self.entry.face, Size.FULL)
            self._shown = self.printer.fetch(self.entry, make, scale) or self._shown
        self.printer.drop_the_rest()
        with QPainter(self) as painter:
            if self._shown is None:
                draw(painter, pictures.empty_place(Size.FULL.area), middle, scale)
            else:
                put(painter, self._shown, middle)


def _described(entry: Entry) -> str:
    facts = "".join(
        f'<tr><td style="color: {palette.FADED_INK}; padding-right: 12px"><i>{escape(name)}</i>'
        f"</td><td>{_lines(value)}</td></tr>"
        for name, value in entry.facts
    )
    title = f"font-family: Cinzel; font-weight: 700; color: {palette.RED_INK}"
    return (
        f'<div style="{title}">{escape(entry.name)}</div>'
        f'<div style="font-weight: 700; margin-bottom: 5px">{_lines(entry.text)}</div>'
        f'<table cellspacing="0" cellpadding="0">{facts}</table>'
    )


def _nothing() -> str:
    words = escape(_("The card that you choose is described here."))
    return f'<p align="center" style="color: {palette.FADED_INK}"><br><i>{words}</i></p>'


def _lines(text: str) -> str:
    return escape(text).replace("\n", "<br>")
