"""Choosing a faction from its board and a few words on how it plays."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from boardgames.core.i18n import _, as_text
from boardgames.ui.keys import keeps_letter
from boardgames.ui.render.picture import Picture
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.table.presenter import FactionPreview
from boardgames.ui.widgets.parts import Overlay, Panel, add_parts, button, label, without_shortcut
from boardgames.ui.widgets.scrolling import adapt_scrolling
from boardgames.ui.widgets.style import scale_of

_NARROWEST_CARD, _PADDING = 215, 34
_MARGIN, _GAP = 20, 10
_LONGEST_TAP = 20


class FactionBox(QComboBox):
    """A seat's faction. It asks for the picker where another combo box would drop its list down."""

    picker_wanted = Signal()

    def showPopup(self) -> None:
        self.picker_wanted.emit()

    def event(self, event: QEvent) -> bool:
        return keeps_letter(event) or super().event(event)


class FactionPicker(Overlay):
    """The factions side by side. The row scrolls if packs have added many."""

    chosen = Signal(object)
    """The id of a faction, or None to have one drawn by lot."""

    def __init__(
        self,
        player: str,
        previews: Mapping[str, FactionPreview],
        present: str | None,
        renderer: Renderer,
    ) -> None:
        super().__init__(_("A faction for {name}").format(name=player))
        self.cards = {faction: _Card(preview, renderer) for faction, preview in previews.items()}
        self.by_lot = button(_("Random"), partial(self.chosen.emit, None))
        row = QHBoxLayout(cards := QWidget())
        row.setContentsMargins(0, 0, 0, 4)
        row.setSpacing(_GAP)
        for faction, card in self.cards.items():
            card.choose.clicked.connect(lambda _checked, faction=faction: self.chosen.emit(faction))
            row.addWidget(card, 1)
        self._present = self.cards[present].choose if present in self.cards else self.by_lot
        self._present.setObjectName("primary")
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setObjectName("factions")
        self._scroll.setWidget(cards)
        banner = label(self.accessibleName(), "banner")
        banner.setMinimumWidth(1)  # A very long name must not push the buttons out.
        top = add_parts(QHBoxLayout(), (banner, 1), self.by_lot, button(_("Back"), self.left.emit))
        add_parts(QVBoxLayout(self), top, (self._scroll, 1)).setContentsMargins(
            _MARGIN, 6, _MARGIN, 8
        )
        adapt_scrolling(self)

    def event(self, event: QEvent) -> bool:
        return keeps_letter(event) or super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._present.setFocus()
        if self._present is not self.by_lot:
            self._scroll.ensureWidgetVisible(self._present)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Give every text the room that the longest needs, so that all boards have one size."""
        scale, cards = scale_of(self), self.cards.values()
        width = max(_NARROWEST_CARD * scale, (self.width() - 2 * _MARGIN) / len(cards) - 2 * _GAP)
        for card in cards:
            card.text.setMinimumHeight(0)
        height = max(card.text.heightForWidth(round(width - _PADDING * scale)) for card in cards)
        for card in cards:
            card.setMinimumWidth(round(_NARROWEST_CARD * scale))
            card.text.setMinimumHeight(height)


class _Card(Panel):
    """One faction. A click anywhere on it presses its button."""

    def __init__(self, preview: FactionPreview, renderer: Renderer) -> None:
        super().__init__()
        self._pressed_at = QPointF()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.choose = button(without_shortcut(as_text(preview.name)), lambda: None)
        self.choose.setAccessibleDescription(preview.text)
        self.text = label(preview.text, wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        board = _Board(preview.board, renderer)
        column = add_parts(QVBoxLayout(self), (board, 1), self.text, self.choose)
        column.setContentsMargins(0, 0, 0, 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.globalPosition()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A finger that has scrolled the row chooses nothing."""
        travelled = (event.globalPosition() - self._pressed_at).manhattanLength()
        if travelled < _LONGEST_TAP and event.button() == Qt.MouseButton.LeftButton:
            self.choose.click()


class _Board(QWidget):
    def __init__(self, board: Picture, renderer: Renderer) -> None:
        super().__init__()
        self._board, self._renderer = board, renderer

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._board.bounds.adjusted(-6, -6, 6, 6).size()  # This leaves room for its shadow.
        scale = min(self.width() / size.width(), self.height() / size.height())
        if (raster := self._renderer.fetch(self, self._board, scale)) is not None:
            with QPainter(self) as painter:
                raster.paint(painter, QRectF(self.rect()).center())
