"""Starts scenarios from any page, and tells whoever offers them about their tables."""

from collections.abc import Callable
from pathlib import Path

from pydantic import ValidationError
from PySide6.QtCore import QObject, Signal

from boardgames.core.errors import BadInput, first_problem
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.scenario import Kind, Scenario
from boardgames.scenarios.starting import begin
from boardgames.ui.app.table_page import TablePage


class ScenarioRunner(QObject):
    table_opened = Signal(object)
    """This `ScenarioTable` has been built and is not yet shown, so its hooks can be set."""
    warning = Signal(str)

    def __init__(
        self, may_leave: Callable[[], bool], open_table: Callable[[Match], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._may_leave, self._open_table = may_leave, open_table
        self._briefed: Match | None = None

    def start(self, scenario: Scenario, *, is_briefed: bool = False) -> None:
        """Put a new attempt on the table, unless the open game cannot be left.

        A shipped scenario is played as its file has it now, even if it comes from an older save.
        """
        from boardgames.scenarios.files import shipped_scenario  # These would slow the start.
        from boardgames.storage.progress import ProgressStore

        scenario = shipped_scenario(scenario.id) or scenario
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
                ProgressStore(self.warning.emit).delete_recorded_puzzles(scenario.game)

    def open_file(self, path: Path) -> None:
        from boardgames.scenarios.checking import playable_scenario  # It would slow the start.

        try:
            self.start(playable_scenario(path))
        except BadInput as error:
            self.warning.emit(str(error))

    def join(self, page: TablePage) -> None:
        """Let the hooks of a new page be set, and show the briefing before the first move."""
        if page.scenario is None:
            return
        self.table_opened.emit(page.scenario)
        # The campaign's map has said all that the briefing would.
        is_briefed = page.match is self._briefed or page.scenario.scenario.kind is Kind.CAMPAIGN
        if not (page.match.history or page.match.is_over or is_briefed):
            page.scenario.show_briefing()
        self._briefed = page.match
