"""Starts scenarios from any page, and tells whoever offers them about their tables and ends."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pydantic import ValidationError
from PySide6.QtCore import QObject, Signal

from boardgames.core.errors import BadInput, first_problem
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.scenario import Kind, Scenario
from boardgames.scenarios.starting import begin
from boardgames.storage.autosave import remove_earlier_attempts
from boardgames.ui.app.table_page import TablePage
from boardgames.ui.table.session import GameSession


class ScenarioRunner(QObject):
    table_opened = Signal(object)
    """This `ScenarioTable` has been built and is not yet shown, so its hooks can be set."""
    ended = Signal(Match)
    """An attempt is over. This comes again if it ends anew after an undo, or is opened again."""
    warning = Signal(str)

    def __init__(
        self, may_leave: Callable[[], bool], open_table: Callable[[Match], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._may_leave, self._open_table = may_leave, open_table
        self._briefed: Match | None = None

    def start(self, scenario: Scenario, *, is_briefed: bool = False) -> None:
        """Put a new attempt on the table, unless the open game cannot be left."""
        try:
            match = begin(scenario)
        except (BadInput, ValidationError) as error:  # A save may hold one for other cards.
            cause = first_problem(error) if isinstance(error, ValidationError) else error
            message = _("“{title}” cannot be set up: {cause}")
            self.warning.emit(message.format(title=scenario.title, cause=cause))
            return
        if self._may_leave():
            self._briefed = match if is_briefed else None
            self._open_table(match)
            if scenario.kind is Kind.PUZZLE:
                remove_earlier_attempts(match)

    def open_file(self, path: Path) -> None:
        from boardgames.scenarios.checking import playable_scenario  # It would slow the start.

        try:
            self.start(playable_scenario(path))
        except BadInput as error:
            self.warning.emit(str(error))

    def watch(self, session: GameSession) -> None:
        """Emit `ended` whenever the scenario of this session is over."""
        if session.match.scenario is not None:
            report = partial(self._report, session.match)
            session.changed.connect(report)
            session.marked.connect(report)
            report()

    def join(self, page: TablePage) -> None:
        """Let the hooks of a new page be set, and show the briefing before the first move."""
        if page.scenario is None:
            return
        self.table_opened.emit(page.scenario)
        if not (page.match.history or page.match.is_over or page.match is self._briefed):
            page.scenario.show_briefing()
        self._briefed = page.match

    def _report(self, match: Match) -> None:
        if match.is_over:
            self.ended.emit(match)
