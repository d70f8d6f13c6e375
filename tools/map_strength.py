"""Measure `hard` against `normal` on Utopia's other maps, with two players and one seed a game."""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tqdm import tqdm

from boardgames.bots.arena import Trial, play_games
from boardgames.bots.intervals import Share
from boardgames.utopia.map import STANDARD_MAP
from boardgames.utopia.map_choice import map_choices
from tools.jobs import mapper_for
from tools.markdown import markdown_table


class Duel(NamedTuple):
    map: str
    seed: int
    levels: tuple[str, str]
    seat: int
    """The seat of the first level."""


def duels(maps: Sequence[str], games: int, seed: int, levels: tuple[str, str]) -> Iterator[Duel]:
    """Take the maps in turn, and change seats each time that a map comes round again."""
    for number in range(games):
        times_round, place = divmod(number, len(maps))
        yield Duel(maps[place], seed + number, levels, times_round % 2)


def win_of(duel: Duel) -> float:
    seated = duel.levels[::-1] if duel.seat else duel.levels
    (outcome,) = play_games(Trial("utopia", seated, 1, duel.seed, options={"map": duel.map}))
    return outcome.wins[duel.seat]


def report(played: Sequence[Duel], wins: Sequence[float]) -> str:
    by_map: dict[str, list[float]] = {}
    for duel, win in zip(played, wins, strict=True):
        by_map.setdefault(duel.map, []).append(win)
    rows = []
    for name, won in (*by_map.items(), ("all", wins)):
        low, high = (share := Share(sum(won), len(won))).interval()
        rows.append([name, str(share.games), f"{share.value:.1%}", f"{low:.0%} to {high:.0%}"])
    return markdown_table(["Map", "Games", f"Wins of {played[0].levels[0]}", "95% interval"], rows)


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    others = [name for name in map_choices() if name != STANDARD_MAP]
    parser.add_argument("--maps", nargs="+", default=others, help="ids, `random` or files")
    parser.add_argument("--levels", nargs=2, default=["hard", "normal"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=520_000)
    parser.add_argument("--jobs", type=int, default=1)
    chosen = parser.parse_args(argv)
    played = list(duels(chosen.maps, chosen.games, chosen.seed, tuple(chosen.levels)))
    with mapper_for(chosen.jobs) as mapper:
        print(report(played, list(tqdm(mapper(win_of, played), total=len(played)))))


if __name__ == "__main__":
    main()
