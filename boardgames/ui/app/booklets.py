"""Opens a game's booklet of challenges and puzzles, and leads from a result to the next entry."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from boardgames.core.i18n import _
from boardgames.core.scenario import Kind
from boardgames.ui.actions import Actions
from boardgames.ui.app.page_stack import PageStack
from boardgames.ui.app.result_recorder import ResultRecorder
from boardgames.ui.app.saved_games import SavedGamesModel
from boardgames.ui.app.scenarios import ScenarioRunner
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.table.choice import Button, Call

if TYPE_CHECKING:
    from boardgames.ui.pages.booklet import BookletPage, BookletState
    from boardgames.ui.table.scenario_table import ScenarioTable


class Booklets(QObject):
    """Opens the booklets. Their modules are imported on first use, for a quick start."""

    save_wanted = Signal(Path)

    def __init__(
        self,
        pages: PageStack,
        actions: Actions,
        scenarios: ScenarioRunner,
        recorder: ResultRecorder,
        renderer: Renderer,
    ) -> None:
        super().__init__(scenarios)
        self._pages, self._actions, self._scenarios = pages, actions, scenarios
        self._recorder, self._renderer = recorder, renderer
        scenarios.table_opened.connect(self._join)
        for (game, kind), action in actions.booklets.items():
            action.triggered.connect(lambda _checked, game=game, kind=kind: self.show(game, kind))

    def show(self, game: str, kind: Kind) -> None:
        """Open the booklet at what to try next. It replaces one that is open."""
        from boardgames.ui.pages.booklet import BookletPage, BookletState

        opened = self._pages.topmost(BookletPage)
        below = self._pages.widget(self._pages.indexOf(opened) - 1) if opened else None
        self._pages.push(partial(self._build, BookletState(game, kind)), below)

    def _build(self, state: "BookletState") -> "BookletPage":
        from boardgames.ui.pages.booklet import BookletPage

        def fill() -> None:
            page.fill(self._recorder.progress(saves.games), saves.games)

        page = BookletPage(state, self._actions, self._renderer)
        (saves := SavedGamesModel(page)).refresh()
        saves.all_read.connect(fill)
        page.left.connect(saves.pause_reading)
        page.left.connect(self._pages.pop)
        page.attempt_wanted.connect(partial(self._scenarios.start, is_briefed=True))
        page.save_wanted.connect(self.save_wanted)
        fill()
        return page

    def _join(self, table: "ScenarioTable") -> None:
        """Let the result of a shipped challenge or puzzle lead back to its booklet, and on."""
        from boardgames.storage.booklet import Booklet

        game, kind, own_id = table.scenario.game, table.scenario.kind, table.scenario.id
        if (game, kind) not in self._actions.booklets:
            return
        booklet = Booklet(game, self._recorder.progress([]))
        if all(entry.id != own_id for entry in booklet.entries[kind]):
            return
        table.back_button = Button(_("Booklet"), Call(partial(self._go_back, game, kind)))
        if following := booklet.next_of(kind, after=own_id):
            caption = _("Next puzzle") if kind is Kind.PUZZLE else _("Next challenge")
            begin = partial(self._scenarios.open_file, following.file)
            table.next_button = Button(caption, Call(begin))

    def _go_back(self, game: str, kind: Kind) -> None:
        self._actions.shelf.trigger()
        self.show(game, kind)
