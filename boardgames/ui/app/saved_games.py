"""The saved games as a list: those that are running, and behind them the finished ones."""

from bisect import bisect_left

from PySide6.QtCore import (
    QAbstractListModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QTimer,
    Signal,
)

from boardgames.core.i18n import _, as_text, language
from boardgames.core.seats import verdict
from boardgames.games import GAMES
from boardgames.storage.save_index import (
    SavedGame,
    Summary,
    cache_summaries,
    removed_games,
    saved_games,
    with_summary,
)
from boardgames.ui.widgets.parts import Index, Role, mark_words

_READ_AT_ONCE = 3


class SavedGamesModel(QAbstractListModel):
    """New and changed files are listed at once, and read one by one between events."""

    all_read = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.games: list[SavedGame] = []
        self._reading = QTimer(self, singleShot=True, interval=0)
        self._reading.timeout.connect(lambda: self.read_on(1))

    def refresh(self) -> None:
        self.beginResetModel()
        self.games = self._list()
        self.endResetModel()
        self.read_on()

    def read_on(self, at_once: int = _READ_AT_ONCE) -> None:
        """Read the first few unread games now, and the others soon."""
        unread = [game for game in self.games if not game.is_read]
        for game in unread[:at_once]:
            self._read(self.games.index(game))
        if unread[at_once:]:
            self._reading.start()
        elif unread:
            self._cache()
            self.all_read.emit()

    def pause_reading(self) -> None:
        if self._reading.isActive():
            self._reading.stop()
            self._cache()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.games)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.DisplayRole and index.isValid():
            return _entry(self.games[index.row()])
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole) and index.isValid():
            summary = self.games[index.row()].summary
            marks = marks_of(summary) if summary else {}
            return "\n".join(f"{word}: {meaning}" for word, meaning in marks.items()) or None
        return None

    def _list(self) -> list[SavedGame]:
        return sorted(saved_games(self.games), key=_place)

    def _cache(self) -> None:
        cache_summaries(self.games)

    def _row_behind(self, game: SavedGame, row: int) -> int:
        """Return the row that belongs behind a game which has just been read."""
        return bisect_left(self.games, _place(game), lo=row + 1, key=_place)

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


def _place(game: SavedGame) -> tuple[bool, bool, float]:
    return game.is_over, *game.age


def marks_of(summary: Summary) -> dict[str, str]:
    marks = summary.marks
    return mark_words(
        lesson=marks.lesson is not None,
        hinted=marks.hinted,
        free_undo=summary.free_undo and marks.lesson is None,  # Every lesson has it.
        known_deal=marks.known_deal,
    )


def date_of(game: SavedGame) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(max(0, min(game.changed, 2**40))))
    return QLocale(language()).toString(when, _("d MMMM yyyy, HH:mm"))


def unread_title(game: SavedGame) -> str:
    """Return the title of a game that has no summary."""
    return _("A file that cannot be read") if game.is_read else _("Reading…")


def status_of(summary: Summary) -> str:
    if summary.winners is None:
        return _("Round {n}").format(n=summary.round)
    return verdict(summary.seats, summary.winners)


def _entry(game: SavedGame) -> str:
    """Describe a game's card for a screen reader."""
    if (summary := game.summary) is None:
        return f"{unread_title(game)}\n{as_text(game.path.name)}\n{date_of(game)}"
    parts = [GAMES[summary.game].title, status_of(summary), *marks_of(summary)]
    return f"{' · '.join(parts)}\n{_scores(summary)}\n{date_of(game)}"


def _scores(summary: Summary) -> str:
    scores = zip(summary.seats, summary.scores, strict=True)
    return ", ".join(f"{seat.label} {score}" for seat, score in scores)
