"""Board games as a library. These five names are the public API; all else is private.

>>> import boardgames
>>> match = boardgames.Match(boardgames.new_game("utopia", players=3, seed=7))
>>> while not match.state.is_over:
...     events = match.play(match.state.legal_moves()[0])
>>> len(match.state.scores), len(match.state.winners)
(3, 1)
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from boardgames.core.errors import IllegalMove
    from boardgames.core.match import Match
    from boardgames.games import new_game
    from boardgames.storage.saves import load, save

__all__ = ["IllegalMove", "Match", "load", "new_game", "save"]

# Every module of the app passes through this one, so it imports a name only on first use.
_HOMES = {
    "IllegalMove": "boardgames.core.errors",
    "Match": "boardgames.core.match",
    "load": "boardgames.storage.saves",
    "new_game": "boardgames.games",
    "save": "boardgames.storage.saves",
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(_HOMES[name]), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
