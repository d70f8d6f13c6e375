"""Measure each island's share of the monuments on Utopia's maps, in games between bots."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from functools import partial

from tqdm import tqdm

from boardgames import new_game
from boardgames.bots.bot import Bot
from boardgames.cli import options
from boardgames.core.rng import Rng
from boardgames.utopia.map import shipped_map, shipped_map_ids
from boardgames.utopia.material import Island
from boardgames.utopia.state import UtopiaState
from tools.jobs import mapper_for
from tools.markdown import markdown_table


def monuments_built(map_id: str, players: int, level: str, seed: int) -> Counter[Island]:
    state = new_game("utopia", players, seed, map=map_id)
    assert isinstance(state, UtopiaState)
    bot, rng = Bot(level), Rng.seeded(seed, 1)
    while not state.is_over:
        state.apply(bot.choose(state.view(state.to_move), rng))
    return Counter(state.table.board.island_of[district] for district in state.table.monuments)


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", help="ids of shipped maps (default: all)")
    parser.add_argument(
        "--games", type=options.count, default=40, help="for each row (default: %(default)s)"
    )
    parser.add_argument("--level", default="normal", help="of the bots (default: %(default)s)")
    parser.add_argument(
        "--jobs", type=options.count, default=1, help="games at a time (default: %(default)s)"
    )
    arguments = parser.parse_args(argv)

    rows = []
    with mapper_for(arguments.jobs) as mapper:
        for game_map in map(shipped_map, arguments.maps or shipped_map_ids()):
            players = max(game_map.players)
            play = partial(monuments_built, game_map.id, players, arguments.level)
            games = mapper(play, range(1, arguments.games + 1))
            built = sum(tqdm(games, total=arguments.games, disable=None), Counter[Island]())
            shares = (f"{built[island] / built.total():.0%}" for island in Island)
            rows.append([game_map.title, str(players), str(built.total()), *shares])
    print(markdown_table(["Map", "Players", "Monuments", *map(str.title, Island)], rows))


if __name__ == "__main__":
    main()
