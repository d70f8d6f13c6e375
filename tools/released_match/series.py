"""A series of games between the two versions, and its report."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from boardgames import Match, new_game, save
from boardgames.bots.arena import Thinking
from boardgames.bots.bot import Bot
from boardgames.bots.intervals import mean_interval, share_interval
from boardgames.core.processes import collector_paused
from boardgames.core.rng import Rng
from tools.markdown import markdown_table

SEATS = (0, 1)


@dataclass(frozen=True)
class Series:
    game: str
    checkout: Path
    level: str
    released_level: str
    rules: str


class Result(NamedTuple):
    """How one game went for today's player."""

    win: float
    lead: int
    turns: list[float]
    """The processor seconds of thinking in each turn."""


@cache
def released_process(checkout: Path) -> "subprocess.Popen[str]":
    """Start the other version's player. It ends with its input, when this process does."""
    command = [sys.executable, "-B", str(Path(__file__).with_name("released_seat.py"))]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, text=True)


def _ask(checkout: Path, request: object) -> Any:
    process = released_process(checkout)
    assert process.stdout
    print(json.dumps(request), file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


@collector_paused()
def _play(series: Series, seed: int, seat: int) -> Result:
    match = Match(new_game(series.game, len(SEATS), seed, rules=series.rules))
    with TemporaryDirectory() as folder:
        save(match, path := Path(folder, "start.boardgame"))
        opening = {"save": str(path), "level": series.released_level, "seed": seed, "seat": seat}
        _ask(series.checkout, opening)
    bot, rng, told, turns = Bot(series.level), Rng.seeded(seed, seat), 0, [0.0]
    while not match.is_over:
        if match.state.to_move == seat:
            start = time.process_time()
            move = bot.choose(match.state.view(seat), rng)
            turns[-1] += time.process_time() - start
            if any(event.ends_turn for event in match.play(move)):
                turns.append(0.0)
        else:
            news, told = list(map(str, match.moves[told:])), len(match.history)
            match.play(_ask(series.checkout, news))
    scores = match.state.scores
    return Result(match.state.win_shares[seat], scores[seat] - scores[1 - seat], turns[:-1])


def play_seed(series: Series, seed: int) -> list[Result]:
    return [_play(series, seed, seat) for seat in SEATS]


def report(by_seed: Sequence[Sequence[Result]]) -> str:
    results, thinking = [result for own in by_seed for result in own], Thinking()
    for result in results:
        thinking.count(result.turns)
    low, high = share_interval([[result.win for result in own] for own in by_seed])
    leads = mean_interval([[result.lead for result in own] for own in by_seed])
    row = [
        str(len(results)),
        f"{sum(result.win for result in results) / len(results):.1%}",
        f"{low:.0%} to {high:.0%}",
        "{:.1f} to {:.1f}".format(*leads) if leads else "",
        f"{thinking.mean:.2f} s, {thinking.longest:.1f} s",
    ]
    heads = ["Games", "Wins", "95% interval", "Mean lead, 95% interval", "A turn: mean, longest"]
    return markdown_table(heads, [row])
