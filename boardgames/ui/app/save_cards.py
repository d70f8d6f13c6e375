"""The saved games as a row of cards: a picture of the table, the players, the round, the date."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from boardgames.core.i18n import _, as_text
from boardgames.core.seats import Seat, player_label
from boardgames.games import GAMES
from boardgames.storage.save_index import SavedGame, Summary
from boardgames.ui.app import photos
from boardgames.ui.app.saved_games import SavedGamesModel, date_of, marks_of, status_of, unread_title
from boardgames.ui.render import palette
from boardgames.ui.render.picture import (
    CENTRE,
    RIGHT,
    SMOOTH,
    Layer,
    centred_art,
    paint_layers,
    plain_box,
    text_in,
)
from boardgames.ui.render.renderer import Renderer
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
    def __init__(
        self, saved: SavedGamesModel, lid_art: Callable[[str], QPixmap | None], renderer: Renderer
    ) -> None:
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
        # A card may show a part of a lid.
        renderer.large_art_ready.connect(self._printer.forget_faces)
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
        saved.modelReset.connect(self.forget_faces)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return _CELL * self.scale

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        game = self._saved.games[index.row()]
        painter.save()
        painter.setRenderHints(SMOOTH)
        painter.translate(option.rect.topLeft())
        painter.scale(self.scale, self.scale)
        # Not from `option.state`, whose type takes a twentieth of the whole start to load.
        is_chosen = index.row() == self._view.currentIndex().row()
        _paint_card(painter, is_chosen=is_chosen, has_keys=self._view.hasFocus())
        painter.restore()
        painter.drawPixmap(
            option.rect.topLeft(), self._face(game, self.scale, self._view.devicePixelRatioF())
        )

    def forget_faces(self) -> None:
        self._face.cache_clear()

    def _print_face(self, game: SavedGame, scale: float, pixel_ratio: float) -> QPixmap:
        """Once, since scrolling paints every card again."""
        face = QPixmap(_CELL * (scale * pixel_ratio))
        face.setDevicePixelRatio(pixel_ratio)
        face.fill(Qt.GlobalColor.transparent)
        with QPainter(face) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(scale, scale)
            self._paint_face(painter, game)
        return face

    def _paint_face(self, painter: QPainter, game: SavedGame) -> None:
        if game.summary is None:
            paint_layers(painter, *_unread_layers(game))
        else:
            self._paint_photo(painter, game.summary)
            paint_layers(painter, *_summary_layers(game.summary))
        paint_layers(painter, text_in(_DATE, date_of(game), Face.ITALIC, 14, palette.FADED_INK))

    def _paint_photo(self, painter: QPainter, summary: Summary) -> None:
        paint_layers(painter, plain_box(_PHOTO, 0, palette.DARK_WOOD, 1))
        if (photo := photos.find(summary.position)) is not None:
            width = round(_PHOTO.width() * painter.deviceTransform().m11())
            smoothly = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(_PHOTO, photo.scaledToWidth(width, smoothly))
        elif (lid := self._lid_art(summary.game)) is not None:
            scene = QRectF(_LID_SCENE.topLeft() * lid.width(), _LID_SCENE.size() * lid.width())
            painter.drawPixmap(_PHOTO, lid, scene)


def _paint_card(painter: QPainter, *, is_chosen: bool, has_keys: bool) -> None:
    whole = _CARD.adjusted(0, 0, 0, 3)
    paint_layers(
        painter,
        plain_box(whole.translated(4, 3), 7, palette.faint("#0c0603", 0.4), 1),
        *([plain_box(whole, 7, palette.GLOW, 5 if has_keys else 3)] if is_chosen else []),
        plain_box(whole, 7, palette.CARDBOARD),
        plain_box(_CARD, 7, palette.PAPER if is_chosen else "#eee0bc"),
    )
    painter.setPen(QColor(palette.RULE))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(_CARD.adjusted(3.5, 3.5, -3.5, -3.5), 4, 4)


def _unread_layers(game: SavedGame) -> Iterator[Layer]:
    yield text_in(_TITLE, unread_title(game), Face.TITLE, 17, palette.INK)
    yield plain_box(_PHOTO, 3, palette.AGED_PAPER)
    yield text_in(_PHOTO, "?" if game.is_read else "…", Face.TITLE, 56, palette.RULE, CENTRE)
    name = _PROGRESS.adjusted(0, 0, _SEATS.width(), 0)
    yield text_in(name, as_text(game.path.name), Face.BOLD, 16, palette.INK)


def _summary_layers(summary: Summary) -> Iterator[Layer]:
    yield text_in(_TITLE, GAMES[summary.game].title, Face.TITLE, 19, palette.INK)
    yield from _mark_layers(list(marks_of(summary)))
    if summary.is_over:
        yield text_in(_TITLE, _("Finished"), Face.TITLE, 14, palette.GREEN_INK, RIGHT)
    ink = palette.RED_INK if summary.winners is None else palette.GREEN_INK
    yield text_in(_PROGRESS, status_of(summary), Face.BOLD, 16, ink)
    for number, (seat, score) in enumerate(zip(summary.seats, summary.scores, strict=True)):
        top = _SEATS.y() + number * _SEAT_HEIGHT
        yield from _seat_layers(QRectF(_SEATS.x(), top, _SEATS.width(), _SEAT_HEIGHT), seat, score)


def _mark_layers(marks: list[str]) -> Iterator[Layer]:
    """Set the marks as a caption along the foot of the photo, two to a row."""
    rows = [" · ".join(marks[first : first + 2]) for first in range(0, len(marks), 2)]
    for number, row in enumerate(reversed(rows), 1):
        strip = QRectF(_PHOTO.x(), _PHOTO.bottom() - _CAPTION * number, _PHOTO.width(), _CAPTION)
        yield plain_box(strip, 0, palette.faint(palette.DARK_WOOD, 0.85))
        yield text_in(strip, row, Face.BODY, 13, palette.IVORY, CENTRE)


def _seat_layers(row: QRectF, seat: Seat, score: int) -> Iterator[Layer]:
    yield centred_art(f"table/marker-{seat.colour}", QPointF(row.x() + 12, row.center().y()), 27)
    name, level = row.adjusted(28, 0, -28, -14), row.adjusted(28, 16, 0, -1)
    yield text_in(name, seat.label, Face.BOLD, 16, palette.INK)
    yield text_in(level, player_label(seat.player), Face.ITALIC, 14, palette.FADED_INK)
    yield text_in(row.adjusted(0, 0, 0, -14), str(score), Face.BOLD, 16, palette.INK, RIGHT)
