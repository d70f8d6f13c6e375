"""Work the window with seeded random input, and stop at the first fault."""

import faulthandler
from argparse import ArgumentParser
from collections import Counter

from boardgames.games import GAMES
from tools.monkey.run import MonkeyRun
from tools.rig.fake_worker import FakeBotWorker
from tools.rig.window_driver import sandbox


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="by default, each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=20_000, help="for each game")
    asked = parser.parse_args()
    faulthandler.enable()
    for game in asked.game or GAMES:
        with sandbox(bots := FakeBotWorker()):
            monkey = MonkeyRun(game, asked.seed, bots)
            monkey.run(asked.steps)
        print(f"{game}, seed {asked.seed}: {asked.steps} steps, no fault")
        print(report(monkey.covered), flush=True)


def report(covered: Counter[str]) -> str:
    """Return a line for each thing that was counted, with the moments at which it happened."""
    lines: dict[str, list[str]] = {}
    for name, count in sorted(covered.items()):
        thing, _comma, moment = name.partition(", ")
        lines.setdefault(thing, []).append(f"{count} {moment}".strip())
    return "\n".join(f"  {thing}: {', '.join(counts)}" for thing, counts in lines.items())


if __name__ == "__main__":
    main()
