"""The points at which a lesson can steer a game on the table."""

from boardgames.core.errors import IllegalMove
from boardgames.core.state import Move, Played
from boardgames.ui.table.auto_move import AutoMove
from boardgames.ui.table.choice import Choice


class OffScript(IllegalMove):
    """The rules allow the move, but another is wanted."""


class Script:
    """The script of a free game, which steers nothing. A lesson overrides its methods."""

    def check(self) -> None:
        """Check the moves that have just been made. Raising `OffScript` takes them back."""

    def introduction(self) -> str:
        """Return what a screen reader should say before the prompt."""
        return ""

    def prompt(self, usual: str) -> str:
        return usual

    def refusal(self, usual: str) -> str:
        """Return what to say when a piece cannot be lifted, or was dropped where it may not go."""
        return usual

    def spotlight(self, usual: Choice) -> Choice:
        """Return the same choice, with the move that is wanted standing out."""
        return usual

    def computer_move(self) -> Move | None:
        """Return the move that a computer seat must make, or None to let it choose."""
        return None

    def auto_move(self, usual: AutoMove | None) -> AutoMove | None:
        return usual

    def was_automatic(self, played: Played, usually: bool) -> bool:
        return usually

    def why_no_hint(self) -> str | None:
        return None
