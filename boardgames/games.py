"""The registry of games, which is the one place outside the interface that names them."""

from random import SystemRandom

from boardgames.core.errors import BadInput
from boardgames.core.game import Game
from boardgames.core.i18n import _
from boardgames.core.state import State
from boardgames.settlers.game import Settlers
from boardgames.utopia.game import Utopia

GAMES: dict[str, Game] = {game.id: game for game in (Utopia(), Settlers())}


def find_game(name: str) -> Game:
    if name not in GAMES:
        message = _("There is no game called {name!r}. Choose from: {games}.")
        raise BadInput(message.format(name=name, games=", ".join(GAMES)))
    return GAMES[name]


def game_with_packs() -> Game:
    """Return the game that a pack is for, since a pack names none."""
    return next(game for game in GAMES.values() if game.takes_packs)


def game_with_maps() -> Game:
    """Return the game that a map file is for, since a map names none."""
    return next(game for game in GAMES.values() if game.takes_maps)


def fresh_seed() -> int:
    """Return a random seed that is short enough to read out and type again."""
    return SystemRandom().randrange(10**9)


def new_game(
    game: str, players: int = 2, seed: int | None = None, rules: str = "quick", **options: object
) -> State:
    """Set up a game. The same arguments give the same game on every machine.

    Raises `ValueError` for an unknown game, rule set, option or number of players.
    """
    return find_game(game).new(players, fresh_seed() if seed is None else seed, rules, options)
