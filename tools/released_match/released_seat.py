"""Plays a seat with the code of commit 892770b, which this script finds on its `PYTHONPATH`.

Each line of input is JSON, and gets a line of JSON back. An object opens a save. A list holds the
moves that were made since the last answer, and the answer is the seat's next move.
"""

import json
import sys
from importlib import import_module


def main() -> None:
    load = import_module("boardgames").load
    make_bot = import_module("boardgames.bots.levels").Bot
    seeded = import_module("boardgames.core.chance").Chance.seeded
    for request in map(json.loads, sys.stdin):
        answer = None
        if isinstance(request, dict):
            match, bot = load(request["save"]), make_bot(request["level"])
            rng = seeded(request["seed"], request["seat"])
        else:
            for move in request:
                match.play(move)
            answer = str(bot.choose(match.state.view(match.state.to_move), rng))
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
