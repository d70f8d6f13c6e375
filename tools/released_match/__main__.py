"""Play today's computer player against one of commit 892770b, with two players.

Each seed is played from both seats, with today's cards. Both versions check every move.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tqdm import tqdm

from boardgames.core.game import RULE_SETS
from boardgames.core.seats import LEVELS
from boardgames.games import GAMES
from tools.jobs import mapper_for
from tools.released_match.series import SEATS, Result, Series, play_seed, report


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--checkout", type=Path, required=True, help="a folder with that commit")
    parser.add_argument("--level", choices=LEVELS, default="master")
    parser.add_argument("--released-level", default="hard")
    parser.add_argument("--rules", choices=RULE_SETS, default=RULE_SETS[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=530_000)
    parser.add_argument("--jobs", type=int, default=1)
    chosen = parser.parse_args(argv)
    series = Series(
        chosen.game, chosen.checkout.resolve(), chosen.level, chosen.released_level, chosen.rules
    )
    seeds = range(chosen.seed, chosen.seed + chosen.games // len(SEATS))
    played: list[list[Result]] = []
    with mapper_for(chosen.jobs) as mapper:
        progress = tqdm(mapper(partial(play_seed, series), seeds), total=len(seeds), unit="seed")
        for results in progress:
            played.append(results)
            wins = sum(result.win for own in played for result in own)
            progress.set_postfix_str(f"won {wins:g} of {len(SEATS) * len(played)}")
    print(report(played))


if __name__ == "__main__":
    main()
