"""The saved games on the shelf: the list model, and the row of cards that shows it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import (
    QAbstractListModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPointF,
    QRectF,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import (
    QLineEdit,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from boardgames.core.i18n import _, as_text, in_language, language
from boardgames.core.match import LONGEST_TITLE
from boardgames.core.seats import Seat, player_label, tidied, verdict
from boardgames.games import GAMES
from boardgames.scenarios.wording import outcome
from boardgames.storage.save_index import (
    SavedGame,
    Summary,
    cache_summaries,
    removed_games,
    saved_games,
    with_summary,
)
from boardgames.ui.app import thumbnails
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
from boardgames.ui.render.text import Face, text_width
from boardgames.ui.widgets.parts import Index, Role, mark_words

_READ_AT_ONCE = 3


class SavedGamesModel(QAbstractListModel):
    """The running games, followed by the finished ones.

    New and changed files are listed at once, and read one by one between events.
    """

    all_read = Signal()
    title_typed = Signal(Path, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.games: list[SavedGame] = []
        self._read_timer = QTimer(self, singleShot=True, interval=0)
        self._read_timer.timeout.connect(lambda: self.read_more(1))

    def refresh(self) -> None:
        self.beginResetModel()
        self.games = self._list()
        self.endResetModel()
        self.read_more()

    def read_more(self, at_once: int = _READ_AT_ONCE) -> None:
        """Read the first few unread games now, and the others soon."""
        unread = [game for game in self.games if not game.is_read]
        for game in unread[:at_once]:
            self._read(self.games.index(game))
        if unread[at_once:]:
            self._read_timer.start()
        elif unread:
            self._cache()
            self.all_read.emit()

    def pause_reading(self) -> None:
        if self._read_timer.isActive():
            self._read_timer.stop()
            self._cache()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.games)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.DisplayRole and index.isValid():
            return _describe(self.games[index.row()])
        if role == Role.EditRole and index.isValid():
            return summary.title if (summary := self.games[index.row()].summary) else ""
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole) and index.isValid():
            summary = self.games[index.row()].summary
            marks = marks_of(summary) if summary else {}
            return "\n".join(f"{word}: {meaning}" for word, meaning in marks.items()) or None
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.isValid() else flags

    def setData(self, index: Index, value: str, role: int = Role.EditRole) -> bool:
        """Have a new title written, and show what the file then holds."""
        if (title := tidied(value)) != self.data(index, role):
            self.title_typed.emit(self.games[index.row()].path, title)
            self._read(index.row())
        return True

    def _list(self) -> list[SavedGame]:
        return sorted(saved_games(self.games), key=_sort_key)

    def _cache(self) -> None:
        cache_summaries(self.games)

    def _row_behind(self, game: SavedGame, row: int) -> int:
        """Return the row that belongs behind a game which has just been read."""
        return bisect_left(self.games, _sort_key(game), lo=row + 1, key=_sort_key)

    def _read(self, row: int) -> None:
        """Read one game. If it turns out to be finished, it moves behind the running ones."""
        game = with_summary(self.games[row])
        behind = self._row_behind(game, row)
        self.games[row] = game
        self.dataChanged.emit(self.index(row), self.index(row))
        if behind > row + 1:
            self.beginMoveRows(QModelIndex(), row, row, QModelIndex(), behind)
            self.games.insert(behind - 1, self.games.pop(row))
            self.endMoveRows()


class RemovedGamesModel(SavedGamesModel):
    """The removed games, starting with the one that was removed last."""

    def _list(self) -> list[SavedGame]:
        return removed_games()

    def _cache(self) -> None:
        """Leave the cache to the games on the shelf."""

    def _row_behind(self, game: SavedGame, row: int) -> int:
        return row + 1


def _sort_key(game: SavedGame) -> tuple[bool, bool, float]:
    return game.is_over, *game.age


def marks_of(summary: Summary) -> dict[str, str]:
    marks = summary.marks
    is_chosen = marks.lesson is None and summary.scenario is None  # These fix their own rules.
    words = mark_words(
        lesson=marks.lesson is not None,
        hinted=marks.hinted,
        free_undo=summary.free_undo and is_chosen,
        known_deal=marks.known_deal,
        seats_changed=marks.seats_changed,
        hands_opened=marks.hands_opened,
    )
    is_solo_level = not GAMES[summary.game].solo_levels.keys().isdisjoint(summary.variants)
    if summary.scenario is not None:
        words[summary.scenario.kind.label] = _("The statistics do not count this game.")
    elif summary.has_house_rules and not is_solo_level:
        words[_("house rules")] = _("The statistics count a game with house rules apart.")
    return words


def map_and_expansions(summary: Summary) -> list[str]:
    """Return the names of what the game is played with, beyond the standard map and cards."""
    expansions, rivals = GAMES[summary.game].expansions, GAMES[summary.game].solo_levels
    titles = [expansions[each].title for each in summary.variants if each in expansions]
    titles += [_(rivals[each]) for each in summary.variants if each in rivals]
    return [in_language(dict(summary.map_names)), *titles] if summary.map_names else titles


def date_of(game: SavedGame) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(max(0, min(game.changed, 2**40))))
    return QLocale(language()).toString(when, _("d MMMM yyyy, HH:mm"))


def unread_title(game: SavedGame) -> str:
    """Return the title of a game that has no summary."""
    return _("A file that cannot be read") if game.is_read else _("Reading…")


def title_of(summary: Summary) -> str:
    """Return the title that the players have given a game, or else that of its scenario."""
    return as_text(summary.title) or (summary.scenario.title if summary.scenario else "")


def status_of(summary: Summary) -> str:
    if summary.winners is None:
        return _("Round {n}").format(n=summary.round)
    if (attempt := summary.scenario) is not None:
        return outcome(attempt.kind, attempt.is_solved, attempt.earned)
    return verdict(summary.seats, summary.winners, summary.resigned)


def _describe(game: SavedGame) -> str:
    """Describe a game's card for a screen reader."""
    if (summary := game.summary) is None:
        return f"{unread_title(game)}\n{as_text(game.path.name)}\n{date_of(game)}"
    parts = [GAMES[summary.game].title, *map_and_expansions(summary), status_of(summary)]
    parts += marks_of(summary)
    parts[:0] = [title] if (title := title_of(summary)) else []
    return f"{' · '.join(parts)}\n{_scores(summary)}\n{date_of(game)}"


def _scores(summary: Summary) -> str:
    scores = zip(summary.seats, summary.scores, strict=True)
    return ", ".join(f"{seat.label} {score}" for seat, score in scores)


_CELL = QSize(400, 214)
_CARD = QRectF(5, 5, 386, 200)
_TITLE = QRectF(16, 11, 364, 26)
_THUMBNAIL = QRectF(16, 41, 208, 117)
_PROGRESS = QRectF(16, 161, 208, 21)
_DATE = QRectF(16, 181, 208, 19)
_SEATS = QRectF(233, 39, 148, 160)
_SEAT_HEIGHT = 32
_CAPTION = 15
_LID_SCENE = QRectF(0.15, 0.26, 0.7, 0.39)  # This part of a lid has no title or figures.
_FACES_KEPT = 8


class SaveCards(QListView):
    """A row of cards, each with a thumbnail of the table, the players, the round and the date."""

    def __init__(
        self, saved: SavedGamesModel, lid_art: Callable[[str], QPixmap | None], renderer: Renderer
    ) -> None:
        super().__init__()
        self.setObjectName("games")
        self.setAccessibleName(_("Your games"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._delegate = _CardDelegate(self, saved, lid_art)
        self.setItemDelegate(self._delegate)
        # A card may show a part of a lid.
        renderer.large_art_ready.connect(self._delegate.forget_faces)
        self.setModel(saved)
        saved.rowsAboutToBeMoved.connect(self._keep_selection_in_view)

    def magnify(self, scale: float) -> None:
        self._delegate.scale = scale
        self.setFixedHeight(round((_CELL.height() + 12) * scale))  # The scroll bar takes 12.
        self.scheduleDelayedItemsLayout()

    def _keep_selection_in_view(self, _parent: Index, row: int) -> None:
        """Select the next card when the selected one moves to the back of the shelf."""
        if self.currentIndex().row() == row:
            self.setCurrentIndex(self.model().index(row + 1, 0))


class _CardDelegate(QStyledItemDelegate):
    def __init__(
        self, view: QListView, saved: SavedGamesModel, lid_art: Callable[[str], QPixmap | None]
    ) -> None:
        super().__init__(view)
        self.scale = 1.0
        self._view, self._saved, self._lid_art = view, saved, lid_art
        self._face = lru_cache(_FACES_KEPT)(self._render_face)
        saved.modelReset.connect(self.forget_faces)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return _CELL * self.scale

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        game = self._saved.games[index.row()]
        painter.save()
        painter.setRenderHints(SMOOTH)
        painter.translate(option.rect.topLeft())
        painter.scale(self.scale, self.scale)
        is_selected = index.row() == self._view.currentIndex().row()
        _paint_card(painter, is_selected=is_selected, has_focus=self._view.hasFocus())
        painter.restore()
        painter.drawPixmap(
            option.rect.topLeft(), self._face(game, self.scale, self._view.devicePixelRatioF())
        )

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent, maxLength=LONGEST_TITLE)
        editor.setAcceptDrops(False)  # A dropped file is for the window.
        editor.setAccessibleName(name := _("A title for this game"))
        editor.setPlaceholderText(name)
        return editor

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        field = _TITLE.adjusted(-4, -3, 4, 3)
        corner = field.topLeft() * self.scale + QPointF(option.rect.topLeft())
        editor.setGeometry(QRectF(corner, field.size() * self.scale).toRect())

    def forget_faces(self) -> None:
        self._face.cache_clear()

    def _render_face(self, game: SavedGame, scale: float, pixel_ratio: float) -> QPixmap:
        """Render what is printed on a card. It is cached, as scrolling paints every card again."""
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
            self._paint_thumbnail(painter, game.summary)
            paint_layers(painter, *_summary_layers(game.summary))
        paint_layers(painter, text_in(_DATE, date_of(game), Face.ITALIC, 14, palette.FADED_INK))

    def _paint_thumbnail(self, painter: QPainter, summary: Summary) -> None:
        paint_layers(painter, plain_box(_THUMBNAIL, 0, palette.DARK_WOOD, 1))
        if (thumbnail := thumbnails.find(summary.position)) is not None:
            width = round(_THUMBNAIL.width() * painter.deviceTransform().m11())
            smoothly = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(_THUMBNAIL, thumbnail.scaledToWidth(width, smoothly))
        elif (lid := self._lid_art(summary.game)) is not None:
            scene = QRectF(_LID_SCENE.topLeft() * lid.width(), _LID_SCENE.size() * lid.width())
            painter.drawPixmap(_THUMBNAIL, lid, scene)


def _paint_card(painter: QPainter, *, is_selected: bool, has_focus: bool) -> None:
    whole = _CARD.adjusted(0, 0, 0, 3)
    paint_layers(
        painter,
        plain_box(whole.translated(4, 3), 7, palette.faint("#0c0603", 0.4), 1),
        *([plain_box(whole, 7, palette.GLOW, 5 if has_focus else 3)] if is_selected else []),
        plain_box(whole, 7, palette.CARDBOARD),
        plain_box(_CARD, 7, palette.PAPER if is_selected else "#eee0bc"),
    )
    painter.setPen(QColor(palette.RULE))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(_CARD.adjusted(3.5, 3.5, -3.5, -3.5), 4, 4)


def _unread_layers(game: SavedGame) -> Iterator[Layer]:
    yield text_in(_TITLE, unread_title(game), Face.TITLE, 17, palette.INK)
    yield plain_box(_THUMBNAIL, 3, palette.AGED_PAPER)
    yield text_in(_THUMBNAIL, "?" if game.is_read else "…", Face.TITLE, 56, palette.RULE, CENTRE)
    name = _PROGRESS.adjusted(0, 0, _SEATS.width(), 0)
    yield text_in(name, as_text(game.path.name), Face.BOLD, 16, palette.INK)


def _summary_layers(summary: Summary) -> Iterator[Layer]:
    yield from _heading_layers(summary)
    yield from _mark_layers(list(marks_of(summary)))
    if names := map_and_expansions(summary):
        yield from _caption_layers(_THUMBNAIL.top(), " · ".join(names))
    ink = palette.RED_INK if summary.winners is None else palette.GREEN_INK
    yield text_in(_PROGRESS, status_of(summary), Face.BOLD, 16, ink)
    for number, (seat, score) in enumerate(zip(summary.seats, summary.scores, strict=True)):
        top = _SEATS.y() + number * _SEAT_HEIGHT
        yield from _seat_layers(QRectF(_SEATS.x(), top, _SEATS.width(), _SEAT_HEIGHT), seat, score)


def _heading_layers(summary: Summary) -> Iterator[Layer]:
    """Set the players' title with the game's name beside it, or else the game's name alone."""
    game = GAMES[summary.game].title
    if title := title_of(summary):
        name = text_in(_TITLE, game, Face.ITALIC, 15, palette.FADED_INK, RIGHT)
        room = _TITLE.adjusted(0, 0, -name.bounds().width() - 8, 0)
        if summary.scenario and text_width(title, Face.BOLD, 20) > room.width():
            room = _TITLE  # The player cannot help a scenario's long title, so it goes first.
        else:
            yield name
        yield text_in(room, title, Face.BOLD, 20, palette.INK)
        return
    yield text_in(_TITLE, game, Face.TITLE, 19, palette.INK)
    if summary.is_over:
        yield text_in(_TITLE, _("Finished"), Face.TITLE, 14, palette.GREEN_INK, RIGHT)


def _mark_layers(marks: list[str]) -> Iterator[Layer]:
    """Set the marks as a caption along the foot of the thumbnail, two to a row."""
    rows = [" · ".join(marks[first : first + 2]) for first in range(0, len(marks), 2)]
    for number, row in enumerate(reversed(rows), 1):
        yield from _caption_layers(_THUMBNAIL.bottom() - _CAPTION * number, row)


def _caption_layers(top: float, text: str) -> Iterator[Layer]:
    strip = QRectF(_THUMBNAIL.x(), top, _THUMBNAIL.width(), _CAPTION)
    yield plain_box(strip, 0, palette.faint(palette.DARK_WOOD, 0.85))
    yield text_in(strip, text, Face.BODY, 13, palette.IVORY, CENTRE)


def _seat_layers(row: QRectF, seat: Seat, score: int) -> Iterator[Layer]:
    yield centred_art(f"table/marker-{seat.colour}", QPointF(row.x() + 12, row.center().y()), 27)
    name, level = row.adjusted(28, 0, -28, -14), row.adjusted(28, 16, 0, -1)
    yield text_in(name, seat.label, Face.BOLD, 16, palette.INK)
    yield text_in(level, player_label(seat.player), Face.ITALIC, 14, palette.FADED_INK)
    yield text_in(row.adjusted(0, 0, 0, -14), str(score), Face.BOLD, 16, palette.INK, RIGHT)
