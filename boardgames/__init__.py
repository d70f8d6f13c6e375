"""Board games as a library. These seven names are the public API; all else is private.

>>> import boardgames
>>> match = boardgames.Match(boardgames.new_game("utopia", players=3, seed=7))
>>> while not match.state.is_over:
...     events = match.play(match.state.legal_moves()[0])
>>> len(match.state.scores), len(match.state.winners)
(3, 1)
"""

from boardgames.bots.api import Bot, winning_chances
from boardgames.core.errors import IllegalMove
from boardgames.core.match import Match
from boardgames.games import new_game
from boardgames.storage.saves import load, save

__all__ = ["Bot", "IllegalMove", "Match", "load", "new_game", "save", "winning_chances"]
