"""Shows the games' own pages in the window, and brings them its actions and dropped files."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QWidget

from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.rule_book import Edition
from boardgames.ui.app.new_game import NewGameForm
from boardgames.ui.app.notices import Notice, Offer
from boardgames.ui.app.page_stack import PageStack
from boardgames.ui.app.table_page import TablePage
from boardgames.ui.editing.workshop import WorkshopPage
from boardgames.ui.games import WORKSHOPS
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.widgets.parts import Overlay

if TYPE_CHECKING:
    from boardgames.ui.table.scenario_table import ScenarioTable


class Workshops(QObject):
    trial_wanted = Signal(Match, str, Offer)
    """A match to begin, the note to show above it, and the way back to the editor."""
    form_wanted = Signal(Path)
    game_wanted = Signal(object)
    """The path of a save, or a new `Match`."""
    shelf_wanted = Signal()
    rules_wanted = Signal()

    def __init__(
        self, pages: PageStack, notice: Notice, renderer: Renderer, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._pages, self._notice = pages, notice
        self.by_game = {game: kind(renderer, self) for game, kind in WORKSHOPS.items()}
        for workshop in self.by_game.values():
            workshop.page_wanted.connect(self._open_page)
            workshop.trial_wanted.connect(self._begin_trial)
            workshop.form_wanted.connect(self.form_wanted)
            workshop.game_wanted.connect(self.game_wanted)
            workshop.shelf_wanted.connect(self.shelf_wanted)
            workshop.rules_wanted.connect(self.rules_wanted)
            workshop.warned.connect(notice.warn)
            workshop.confirmed.connect(notice.confirm)
            workshop.offered.connect(self._offer)

    @property
    def editor(self) -> WorkshopPage | None:
        """The page on top, if it edits a document."""
        page = self._pages.currentWidget()
        return page if isinstance(page, WorkshopPage) and page.document is not None else None

    def rule(self) -> tuple[Edition, str] | None:
        """Return the rule book and its section for the page on top, if it names any."""
        page = self._pages.currentWidget()
        return page.rule() if isinstance(page, WorkshopPage) else None

    def show(self, page: str) -> None:
        """Show the page that has this id among the entries of any workshop."""
        for workshop in self.by_game.values():
            if any(entry.id == page for entry in workshop.entries):
                workshop.show(page, self._in_view())

    def _in_view(self) -> object:
        if (table := self._pages.topmost(TablePage)) is not None:
            return table.match.state
        return form.options if (form := self._pages.topmost(NewGameForm)) else None

    def join_scenario(self, table: "ScenarioTable") -> None:
        if (workshop := self.by_game.get(table.scenario.game)) is not None:
            workshop.join_scenario(table)

    def report_mistake(self, file: Path, problem: str) -> None:
        """Warn of a pack or a map that cannot be used, and offer the editor that can mend it."""
        able = (each for each in self.by_game.values() if each.can_edit(file))
        if (workshop := next(able, None)) is None:
            self._notice.warn(problem)
        else:
            self._notice.warn(problem, Offer(_("Open in the editor"), partial(workshop.edit, file)))

    def take_files(self, files: Sequence[Path], window: QWidget, at: QPoint) -> bool:
        """Offer dropped files to the page on top, and return whether it has used them."""
        page = self._pages.currentWidget()
        return isinstance(page, WorkshopPage) and page.take_files(files, page.mapFrom(window, at))

    def undo(self) -> None:
        if self.editor and self.editor.document:
            self.editor.document.undo()

    def redo(self) -> None:
        if self.editor and self.editor.document:
            self.editor.document.redo()

    def save(self) -> None:
        document = self.editor.document if self.editor else None
        if document and document.save() and document.file and not self._notice.is_warning:
            self._notice.confirm(_("Saved as {file}.").format(file=document.file.name))

    def export(self) -> None:
        if self.editor:
            self.editor.export()

    def may_close(self) -> bool:
        return all(workshop.may_close() for workshop in self.by_game.values())

    def _open_page(self, kind: type[Overlay], build: Callable[[], Overlay], reuse: bool) -> None:
        def build_and_connect() -> QWidget:
            page = build()
            page.left.connect(self._pages.pop)
            return page

        if reuse and self._pages.return_to(kind):
            return
        replaced = self._pages.topmost(kind)
        below = self._pages.widget(self._pages.indexOf(replaced) - 1) if replaced else None
        self._pages.push(build_and_connect, below)

    def _offer(self, note: str, caption: str, accept: Callable[[], None]) -> None:
        self._notice.inform(note, Offer(caption, accept))

    def _begin_trial(self, match: Match, note: str, page: str) -> None:
        back = Offer(_("Back to the editor"), partial(self.show, page))
        self.trial_wanted.emit(match, note, back)
