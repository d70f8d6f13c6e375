"""The games that can be continued, as a list."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractListModel, QDateTime, QLocale, QObject, QTimer

from boardgames.core.i18n import _, as_text, language
from boardgames.core.seats import verdict
from boardgames.games import BOXES
from boardgames.storage.shelf import SavedGame, read, remember, saved_games
from boardgames.storage.summary import Summary
from boardgames.ui.widgets.parts import Index, Role

_READ_AT_ONCE = 3


class SavedGamesModel(QAbstractListModel):
    """New and changed files are listed at once, and read one by one between events."""

    def __init__(self, may_read: Callable[[], bool], parent: QObject) -> None:
        """Whoever makes `may_read` come true calls `read_on` then."""
        super().__init__(parent)
        self.games: list[SavedGame] = []
        self._may_read = may_read
        self._reading = QTimer(self, singleShot=True, interval=0)
        self._reading.timeout.connect(lambda: self.read_on(1))

    def refresh(self) -> None:
        self.beginResetModel()
        self.games = saved_games(self.games)
        self.endResetModel()
        if self._may_read():
            self.read_on()

    def read_on(self, at_once: int = _READ_AT_ONCE) -> None:
        """The newest few now, and the others soon. This loads their games."""
        unread = [row for row, game in enumerate(self.games) if not game.is_read]
        for row in unread[:at_once]:
            self.games[row] = read(self.games[row])
            self.dataChanged.emit(self.index(row), self.index(row))
        if unread[at_once:]:
            self._reading.start()
        elif unread:
            remember(self.games)

    def pause_reading(self) -> None:
        if self._reading.isActive():
            self._reading.stop()
            remember(self.games)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.games)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.DisplayRole and index.isValid():
            return _entry(self.games[index.row()])
        return None


def date_of(game: SavedGame) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(max(0, min(game.changed, 2**40))))
    return QLocale(language()).toString(when, _("d MMMM yyyy, HH:mm"))


def unread_title(game: SavedGame) -> str:
    """For a game without a summary."""
    return _("A file that cannot be read") if game.is_read else _("Reading…")


def progress(summary: Summary) -> str:
    if summary.winners is None:
        return _("Round {n}").format(n=summary.round)
    return verdict(summary.seats, summary.winners)


def _entry(game: SavedGame) -> str:
    """A card in words, for a screen reader."""
    if (summary := game.summary) is None:
        return f"{unread_title(game)}\n{as_text(game.path.name)}\n{date_of(game)}"
    parts = [BOXES[summary.game].title, progress(summary)]
    if summary.free_undo:
        parts.append(_("free undo"))
    return f"{' · '.join(parts)}\n{_scores(summary)}\n{date_of(game)}"


def _scores(summary: Summary) -> str:
    scores = zip(summary.seats, summary.scores, strict=True)
    return ", ".join(f"{seat.label} {score}" for seat, score in scores)
