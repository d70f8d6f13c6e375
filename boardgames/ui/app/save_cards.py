"""The saved games as a row of cards: a picture of the table, the players, the round, the date."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from boardgames.core.i18n import _, as_text
from boardgames.core.seats import Seat, player_label
from boardgames.games import GAMES
from boardgames.storage.save_index import SavedGame, Summary
from boardgames.ui.app import photos
from boardgames.ui.app.prints import CENTRE, RIGHT, slab, smoothen, stamp, write
from boardgames.ui.app.saved_games import (
    SavedGamesModel,
    date_of,
    marks_of,
    progress,
    unread_title,
)
from boardgames.ui.render import palette
from boardgames.ui.render.large_art import large_art
from boardgames.ui.render.text import Face
from boardgames.ui.widgets.parts import Index

_CELL = QSize(400, 214)
_CARD = QRectF(5, 5, 386, 200)
_TITLE = QRectF(16, 11, 364, 26)
_PHOTO = QRectF(16, 41, 208, 117)
_PROGRESS = QRectF(16, 161, 208, 21)
_DATE = QRectF(16, 181, 208, 19)
_SEATS = QRectF(233, 39, 148, 160)
_SEAT_HEIGHT = 32
_CAPTION = 15
_LID_SCENE = QRectF(0.15, 0.26, 0.7, 0.39)  # of a lid: between its title and its figures
_FACES_KEPT = 8


class SaveCards(QListView):
    def __init__(self, saved: SavedGamesModel, lid_art: Callable[[str], QPixmap | None]) -> None:
        super().__init__()
        self.setObjectName("games")
        self.setAccessibleName(_("Your games"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._printer = _Printer(self, saved, lid_art)
        self.setItemDelegate(self._printer)
        self.setModel(saved)
        saved.rowsAboutToBeMoved.connect(self._keep_choice_in_view)

    def magnify(self, scale: float) -> None:
        self._printer.scale = scale
        self.setFixedHeight(round((_CELL.height() + 12) * scale))  # with the scroll bar
        self.scheduleDelayedItemsLayout()

    def _keep_choice_in_view(self, _parent: Index, row: int) -> None:
        """When the chosen card goes to the back of the shelf, the next takes its place."""
        if self.currentIndex().row() == row:
            self.setCurrentIndex(self.model().index(row + 1, 0))


class _Printer(QStyledItemDelegate):
    def __init__(
        self, view: QListView, saved: SavedGamesModel, lid_art: Callable[[str], QPixmap | None]
    ) -> None:
        super().__init__(view)
        self.scale = 1.0
        self._view, self._saved, self._lid_art = view, saved, lid_art
        self._face = lru_cache(_FACES_KEPT)(self._print_face)
        saved.modelReset.connect(self._forget_faces)
        large_art().arrived.connect(self._forget_faces)  # it may be a lid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return _CELL * self.scale

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        game = self._saved.games[index.row()]
        painter.save()
        smoothen(painter)
        painter.translate(option.rect.topLeft())
        painter.scale(self.scale, self.scale)
        # Not from `option.state`, whose type takes a twentieth of the whole start to load.
        is_chosen = index.row() == self._view.currentIndex().row()
        _paint_card(painter, is_chosen=is_chosen, has_keys=self._view.hasFocus())
        painter.restore()
        painter.drawPixmap(
            option.rect.topLeft(), self._face(game, self.scale, self._view.devicePixelRatioF())
        )

    def _forget_faces(self) -> None:
        self._face.cache_clear()

    def _print_face(self, game: SavedGame, scale: float, pixel_ratio: float) -> QPixmap:
        """Once, since scrolling paints every card again."""
        face = QPixmap(_CELL * (scale * pixel_ratio))
        face.setDevicePixelRatio(pixel_ratio)
        face.fill(Qt.GlobalColor.transparent)
        with QPainter(face) as painter:
            smoothen(painter)
            painter.scale(scale, scale)
            self._paint_face(painter, game)
        return face

    def _paint_face(self, painter: QPainter, game: SavedGame) -> None:
        if game.summary is None:
            write(painter, unread_title(game), _TITLE, Face.TITLE, 17, palette.INK)
            slab(painter, _PHOTO, 3, palette.AGED_PAPER)
            write(
                painter, "?" if game.is_read else "…", _PHOTO, Face.TITLE, 56, palette.RULE, CENTRE
            )
            name = _PROGRESS.adjusted(0, 0, _SEATS.width(), 0)
            write(painter, as_text(game.path.name), name, Face.BOLD, 16, palette.INK)
        else:
            self._paint_summary(painter, game.summary)
        write(painter, date_of(game), _DATE, Face.ITALIC, 14, palette.FADED_INK)

    def _paint_summary(self, painter: QPainter, summary: Summary) -> None:
        write(painter, GAMES[summary.game].title, _TITLE, Face.TITLE, 19, palette.INK)
        slab(painter, _PHOTO, 0, palette.DARK_WOOD, 1)
        if (photo := photos.find(summary.position)) is not None:
            width = round(_PHOTO.width() * painter.deviceTransform().m11())
            smoothly = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(_PHOTO, photo.scaledToWidth(width, smoothly))
        elif (lid := self._lid_art(summary.game)) is not None:
            scene = QRectF(_LID_SCENE.topLeft() * lid.width(), _LID_SCENE.size() * lid.width())
            painter.drawPixmap(_PHOTO, lid, scene)
        _paint_marks(painter, list(marks_of(summary)))
        if summary.is_over:
            write(painter, _("Finished"), _TITLE, Face.TITLE, 14, palette.GREEN_INK, RIGHT)
        ink = palette.RED_INK if summary.winners is None else palette.GREEN_INK
        write(painter, progress(summary), _PROGRESS, Face.BOLD, 16, ink)
        for number, (seat, score) in enumerate(zip(summary.seats, summary.scores, strict=True)):
            top = _SEATS.y() + number * _SEAT_HEIGHT
            _paint_seat(painter, QRectF(_SEATS.x(), top, _SEATS.width(), _SEAT_HEIGHT), seat, score)


def _paint_card(painter: QPainter, *, is_chosen: bool, has_keys: bool) -> None:
    whole = _CARD.adjusted(0, 0, 0, 3)
    slab(painter, whole.translated(4, 3), 7, palette.faint("#0c0603", 0.4), 1)
    if is_chosen:
        slab(painter, whole, 7, palette.GLOW, 5 if has_keys else 3)
    slab(painter, whole, 7, palette.CARDBOARD)
    slab(painter, _CARD, 7, palette.PAPER if is_chosen else "#eee0bc")
    painter.setPen(QColor(palette.RULE))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(_CARD.adjusted(3.5, 3.5, -3.5, -3.5), 4, 4)


def _paint_marks(painter: QPainter, marks: list[str]) -> None:
    """As a caption along the photo's foot, two to a row."""
    rows = [" · ".join(marks[first : first + 2]) for first in range(0, len(marks), 2)]
    for number, row in enumerate(reversed(rows), 1):
        strip = QRectF(_PHOTO.x(), _PHOTO.bottom() - _CAPTION * number, _PHOTO.width(), _CAPTION)
        slab(painter, strip, 0, palette.faint(palette.DARK_WOOD, 0.85))
        write(painter, row, strip, Face.BODY, 13, palette.IVORY, CENTRE)


def _paint_seat(painter: QPainter, row: QRectF, seat: Seat, score: int) -> None:
    stamp(painter, f"table/marker-{seat.colour}", QPointF(row.x() + 12, row.center().y()), 27)
    name, level = row.adjusted(28, 0, -28, -14), row.adjusted(28, 16, 0, -1)
    write(painter, seat.label, name, Face.BOLD, 16, palette.INK)
    write(painter, player_label(seat.player), level, Face.ITALIC, 14, palette.FADED_INK)
    write(painter, str(score), row.adjusted(0, 0, 0, -14), Face.BOLD, 16, palette.INK, RIGHT)
