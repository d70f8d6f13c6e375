"""How a game's own pages, such as its editors, reach the window without knowing it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.rule_book import Edition
from boardgames.storage import removal
from boardgames.storage.edited_copies import edited_copy
from boardgames.ui.editing.document import Document
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.widgets.parts import Overlay

if TYPE_CHECKING:
    from boardgames.ui.table.scenario_table import ScenarioTable


class PageEntry(NamedTuple):
    """A page's entry in the menu."""

    id: str
    """No two games may use the same id."""
    title: str
    """The English title, marked with `N_`."""
    keys: tuple[str, ...] = ()
    progress: Callable[[], str] | None = None
    """For a page that is played, such as a campaign: a few words for the shelf on how it stands."""
    is_under_way: Callable[[], bool] | None = None
    """While this returns True, the shelf suggests going on with the page."""

    @property
    def is_played(self) -> bool:
        """True if the page belongs with the ways to play alone, and not with the editors."""
        return self.progress is not None


class WorkshopPage(Overlay):
    """A page of one game. The window's Undo, Redo and Save act on its `document`, if it has one."""

    def __init__(self, name: str, document: Document[Any] | None = None) -> None:
        super().__init__(name)
        self.document = document
        if document is not None:  # The page underneath may read the file as soon as it is shown.
            self.left.connect(document.flush)

    def take_files(self, files: Sequence[Path], at: QPoint) -> bool:
        """Use files that were dropped `at` a point of the page, or return False to pass them on."""
        return False

    def rule(self) -> tuple[Edition, str] | None:
        """Return the rule book and its section that explain the page, if there are any."""
        return None

    def export(self) -> None:
        """Ask where to write a copy of the document. The window's "Save as…" calls this."""

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.document is not None:
            self.document.flush()


class Workshop(QObject):
    """Opens one game's own pages, and passes their requests on to the window.

    It lives as long as the window, and so does its document: undo still works after a trial game
    or a change of language. A subclass imports its pages only when they are first shown.
    """

    entries: ClassVar[tuple[PageEntry, ...]]

    page_wanted = Signal(object, object, bool)
    """The class of a page, a function that builds it, and whether an open one will do."""
    trial_wanted = Signal(Match, str, str)
    form_wanted = Signal(Path)
    game_wanted = Signal(object)
    shelf_wanted = Signal()
    rules_wanted = Signal()
    warned = Signal(str)
    confirmed = Signal(str)
    offered = Signal(str, str, object)
    """A note, the caption of its button, and the function that the button calls."""

    def __init__(self, renderer: Renderer, parent: QObject) -> None:
        super().__init__(parent)
        self.renderer = renderer
        self.document: Document[Any] | None = None

    def show(self, page: str, in_view: object) -> None:
        """Show the page with this id among the `entries`.

        `in_view` is the state of the open game, the options of the open form, or None.
        """
        raise NotImplementedError

    def join_scenario(self, table: "ScenarioTable") -> None:
        """Set the hooks of a table of this game, if its kind of scenario is offered here."""

    def can_edit(self, file: Path) -> bool:
        """Return True if an editor can open this file, even though it may have mistakes."""
        return False

    def edit(self, file: Path) -> None:
        """Show a file in its editor."""
        raise NotImplementedError

    def offer_edited_copy(self, file: Path) -> None:
        """Point out that the earlier changes to a file that was just opened are in another one."""
        if (copy := edited_copy(file)) is not None:
            note = _("Your earlier changes to {file} are in {copy}.")
            note = note.format(file=file.name, copy=copy.name)
            self.offered.emit(note, _("Open the copy"), partial(self.edit, copy))

    def remove(
        self, file: Path, suffix: str, leave: Callable[[], None], reopen: Callable[[Path], None]
    ) -> None:
        """Delete a page's file, `leave` the page, and offer to restore and `reopen` the file."""

        def bring_back() -> None:
            try:
                reopen(removal.restore(removed, file.parent, suffix))
            except BadInput as error:
                self.warn(str(error))

        try:
            removed = removal.remove(file)
        except BadInput as error:
            self.warn(str(error))
            return
        leave()
        note = _("{file} is deleted.").format(file=file.name)
        self.offered.emit(note, _("Bring it back"), bring_back)

    def set_document(self, document: Document[Any]) -> bool:
        """Take over a document in place of the last one, unless that has to be saved and cannot."""
        if not self.take_over(document, self.document):
            return False
        self.document = document
        return True

    def take_over(self, document: Document[Any], last: Document[Any] | None) -> bool:
        """Own a document and let the `last` one go, unless that has to be saved and cannot."""
        if last is not None:
            if not last.may_close():
                document.deleteLater()
                return False
            last.deleteLater()
        document.setParent(self)
        document.warning.connect(self.warned)
        return True

    def may_close(self) -> bool:
        return self.document is None or self.document.may_close()

    def open_page(
        self, kind: type[Overlay], build: Callable[[], Overlay], *, reuse: bool = False
    ) -> None:
        """Show a page in place of any open one of its kind, or with `reuse` return to that one.

        `build` is called again after a change of language or text size.
        """
        self.page_wanted.emit(kind, build, reuse)

    def begin_trial(self, match: Match, note: str, back_to: str) -> None:
        """Put a match on the table, under a `note` whose button leads `back_to` a page's id."""
        self.trial_wanted.emit(match, note, back_to)

    def play(self, game: Path | Match) -> None:
        """Put a save or a new match on the table."""
        self.game_wanted.emit(game)

    def leave_game(self) -> None:
        """Close the open game, so that the next page lies on the shelf."""
        self.shelf_wanted.emit()

    def play_with(self, file: Path) -> None:
        """Show the new-game form with this pack or map chosen."""
        self.form_wanted.emit(file)

    def warn(self, text: str) -> None:
        self.warned.emit(text)

    def confirm(self, text: str) -> None:
        self.confirmed.emit(text)


def is_undo_or_redo(event: QEvent) -> bool:
    keys = QKeySequence.StandardKey
    return isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo))


class TextField(QLineEdit):
    """A field of an editor. It leaves undo and redo to the document, and files to the window."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAcceptDrops(False)

    def event(self, event: QEvent) -> bool:
        return False if is_undo_or_redo(event) else super().event(event)

    def show_text(self, text: str) -> None:
        """Follow the document without moving the cursor of someone who is typing."""
        if text != self.text():
            self.setText(text)
