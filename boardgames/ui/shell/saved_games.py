"""The games that can be continued, as a list."""

from PySide6.QtCore import QAbstractListModel, QDateTime, QLocale, QObject

from boardgames.core.i18n import _, language
from boardgames.core.match import Match
from boardgames.core.seats import verdict
from boardgames.games import find_game
from boardgames.storage.shelf import SavedGame, saved_games
from boardgames.ui.games import LIDS
from boardgames.ui.shell.widgets import lid
from boardgames.ui.shell.wrapping import Index, Role


class SavedGamesModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.games: list[SavedGame] = []

    def refresh(self) -> None:
        self.beginResetModel()
        self.games = saved_games()
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.games)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        game = self.games[index.row()]
        if role == Role.DisplayRole:
            when = QDateTime.fromSecsSinceEpoch(int(game.changed.timestamp()))
            date = QLocale(language()).toString(when, _("d MMMM yyyy, HH:mm"))
            if game.match is None:
                return f"{_('A file that cannot be read')}\n{game.path.name}\n{date}"
            return f"{_progress(game.match)}\n{_scores(game.match)}\n{date}"
        if role == Role.DecorationRole and game.match is not None:
            return lid(LIDS[game.match.state.game].art)
        return None


def _progress(match: Match) -> str:
    state = match.state
    under_way = _("Round {n}").format(n=state.round)
    progress = verdict(match.seats, state.winners) if state.is_over else under_way
    parts = [find_game(state.game).title, progress]
    if match.free_undo:
        parts.append(_("free undo"))
    return " · ".join(parts)


def _scores(match: Match) -> str:
    scores = zip(match.names, match.state.scores, strict=True)
    return ", ".join(f"{name} {score}" for name, score in scores)
