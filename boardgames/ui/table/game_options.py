"""What a game adds to the new-game form."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from boardgames.core.game import Game
from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.storage.save_index import Summary
from boardgames.ui.render.renderer import Renderer

Options = dict[str, Any]
"""A game's options by name, such as factions or a map."""


class GameOptions(QObject):
    """A game's own choices and their widgets, which the form lays out. This class has none."""

    changed = Signal()
    """The `first_player_note` may have changed."""
    failed = Signal(str)
    mistake_found = Signal(Path, str)
    """A file that was chosen, and why it cannot be used."""
    picker_wanted = Signal(QWidget, QWidget)
    """An `Overlay` to show in place of the form, and the control that has the focus after it."""
    editor_wanted = Signal(str)
    """The id of a workshop's page."""

    def __init__(self, game: Game, renderer: Renderer, parent: QObject) -> None:
        super().__init__(parent)
        self.game, self.renderer = game, renderer
        self.seats: Sequence[Seat] = ()
        self.rules = ""

    def seat_columns(self) -> dict[str, Sequence[QWidget]]:
        """Return further columns for the seats: each title, with a widget for every seat."""
        return {}

    def add_rows(self, grid: QGridLayout) -> None:
        """Add rows below the rule sets. Each has a control and then a note."""

    def buttons(self) -> Sequence[QWidget]:
        """Return the buttons that lie between Back and Start."""
        return ()

    def showcase(self) -> QWidget | None:
        """Return what a wide window shows beside the form in place of the game's box."""
        return None

    def magnify(self, scale: float) -> None:
        """Follow the size of the window."""

    def refresh(self) -> None:
        """Read files again. The form calls this when it comes back from under another page."""

    def follow(self, seats: Sequence[Seat], rules: str) -> None:
        """Follow the players and the rule set, whenever the form changes them."""
        self.seats, self.rules = seats, rules

    def first_player_note(self) -> str:
        return _("The first player is chosen at random.")

    def choose_file(self, path: Path) -> None:
        """Choose a pack or a map that was opened or dropped."""

    def fill(self, entries: Options) -> None:
        """Choose what `entries` has returned."""

    def entries(self) -> Options:
        """Return all that is chosen, even what does not apply at the present number of players."""
        return {}

    def entries_like(self, last: Summary | None) -> Options:
        """Return the entries that the summary of the last game tells of, for a fresh start."""
        return {}

    def entries_for_next_game(self) -> Options:
        """Return the entries with which the form starts once this game has begun."""
        return self.entries()

    def for_game(self, players: int) -> Options:
        """Return the choices for a game of so many players, as `Game.new` takes them."""
        return {}
