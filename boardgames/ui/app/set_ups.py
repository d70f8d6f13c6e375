"""Each form starts from the last game of its kind that was no lesson."""

from functools import partial
from typing import TYPE_CHECKING

from boardgames.games import GAMES, find_game
from boardgames.storage.save_index import SavedGame, Summary, saved_games

if TYPE_CHECKING:  # the shelf does not wait for the form
    from boardgames.ui.app.main_window import MainWindow
    from boardgames.ui.app.new_game import NewGameForm, Options


class SetUps:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._last_form = ""
        self._last_options: dict[str, Options] = {}

    def game_in_mind(self) -> str:
        """That on the table, or else that of the latest form or save."""
        return (self._window.table is None and self._last_form) or self.last_game()

    def last_game(self) -> str:
        recent = self._recent()
        return recent[0].game if recent else next(iter(GAMES))

    def form(self, game: str) -> "NewGameForm":
        from boardgames.ui.app.new_game import NewGameForm

        self._last_form = game
        window, form = self._window, NewGameForm(find_game(game))
        form.options.fill(self._last_options.get(game, {}))
        if last := self._last_set_up(game):
            form.fill(last.seats, last.rules, free_undo=last.free_undo)
        form.options.settled.connect(partial(self._last_options.__setitem__, game))
        form.started.connect(window.begin)
        form.failed.connect(window.notice.warn)
        form.cancelled.connect(window.show_shelf)
        return form

    def _last_set_up(self, game: str) -> Summary | None:
        recent = self._recent()
        if self._window.table is not None and self._window.table.match.lesson:
            recent = _newest_first(saved_games())
        return next((each for each in recent if each.game == game and not each.marks.lesson), None)

    def _recent(self) -> list[Summary]:
        if (table := self._window.table) is not None:
            return [Summary.of(table.match)]
        return _newest_first(self._window.shelf.saved.games)


def _newest_first(games: list[SavedGame]) -> list[Summary]:
    return [game.summary for game in sorted(games, key=lambda game: -game.changed) if game.summary]
