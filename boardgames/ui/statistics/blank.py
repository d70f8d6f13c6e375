"""The two leaves of a game that has no result yet."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from boardgames.core.i18n import _
from boardgames.ui.games import PRESENTERS
from boardgames.ui.render import palette
from boardgames.ui.statistics.ledger import small_sign
from boardgames.ui.widgets.parts import button, label
from boardgames.ui.widgets.style import scale_of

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
