"""The map that the option `map` stands for: a shipped one, new islands, or a file.

The modules for other maps than the standard one are imported only when they are needed, as they
would slow down every start.
"""

import os
from pathlib import Path

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.utopia.map import RANDOM, STANDARD_MAP, Map, shipped_map, shipped_map_ids


def chosen_map(choice: object, players: int, seed: int) -> Map:
    """Return the map for a game, or raise `BadInput`."""
    if isinstance(choice, Map):
        return choice
    if choice is None:
        return shipped_map(STANDARD_MAP)
    if not isinstance(choice, str | os.PathLike):
        raise BadInput(_("The option map must be the name of a map, or a file."))
    name = choice.strip().lower().replace("-", "_") if isinstance(choice, str) else None
    if name in shipped_map_ids():
        return shipped_map(name)
    if name == RANDOM:
        from boardgames.utopia.generator import generate_map

        return generate_map(players, seed)
    if name is not None and not {".", "/", os.sep} & set(name) and not os.path.lexists(choice):
        message = _("There is no map called {name!r}. Give a file, or choose from: {choices}.")
        raise BadInput(message.format(name=choice, choices=", ".join(map_choices())))
    from boardgames.utopia.map_files import read_map

    return read_map(Path(choice))[0]


def map_choices() -> tuple[str, ...]:
    return *shipped_map_ids(), RANDOM


def is_own(game_map: Map) -> bool:
    """Return False for new islands, and for a shipped map unless it plays differently."""
    if game_map.id not in shipped_map_ids():
        return game_map.id != RANDOM
    return _for_the_rules(game_map) != _for_the_rules(shipped_map(game_map.id))


def _for_the_rules(game_map: Map) -> object:
    """Return all of a map that the rules depend on."""
    districts = [(d.id, d.island, d.value, d.port) for d in game_map.districts]
    links = game_map.streets, game_map.bridges, game_map.sea_neighbours
    return districts, links, game_map.water_stays_open
