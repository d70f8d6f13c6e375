"""Full boards on painted maps. They are played afresh, as they change with the map generator."""

from collections.abc import Callable
from functools import cache, partial

from boardgames.utopia.map import RANDOM, STANDARD_MAP, shipped_map_ids
from tools.gallery.positions import Position, positions
from tools.gallery.search import late_on_map

RANDOM_MAPS = 20


@cache
def map_positions() -> dict[str, Callable[[], Position]]:
    """Return a function for each position, by its name, as finding one takes a moment."""
    shipped = (choice for choice in shipped_map_ids() if choice != STANDARD_MAP)
    games = {choice: (choice, 0, 5) for choice in shipped}
    games |= {f"{RANDOM}-{seed:02}": (RANDOM, seed, 5) for seed in range(RANDOM_MAPS)}
    games |= {f"{RANDOM}-for-{players}": (RANDOM, 0, players) for players in (2, 3, 4)}
    return {f"map-{name}": cache(partial(late_on_map, *game)) for name, game in games.items()}


def position_named(name: str) -> Position:
    """Return a kept position, or one on a painted map."""
    return positions()[name] if name in positions() else map_positions()[name]()
