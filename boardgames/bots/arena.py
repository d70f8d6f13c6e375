"""How far the results of so many games can be trusted."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from statistics import NormalDist, fmean, stdev

from boardgames.bots.bot import Bot
from boardgames.bots.processes import SPAWN, follow_parent, interrupts_held
from boardgames.core.i18n import language, set_language
from boardgames.core.match import Match
from boardgames.core.rng import Rng
from boardgames.core.seats import seat_players
from boardgames.core.state import State
from boardgames.games import find_game


@dataclass(frozen=True)
class Share:
    """So many successes out of so many games."""

    successes: float
    games: int

    @property
    def value(self) -> float:
        return self.successes / self.games if self.games else 0.0

    def interval(self, confidence: float = 0.95) -> tuple[float, float]:
        """Wilson's score interval, which stays sensible for few games and lopsided shares."""
        z = NormalDist().inv_cdf((1 + confidence) / 2)
        centre = self.successes + z**2 / 2
        margin = z * math.sqrt(self.successes * (1 - self.value) + z**2 / 4)
        weight = self.games + z**2
        return max(0.0, (centre - margin) / weight), min(1.0, (centre + margin) / weight)


def mean_interval(values: Sequence[float], confidence: float = 0.95) -> tuple[float, float] | None:
    """By the normal distribution, so it is too narrow for fewer than about 30 values."""
    if len(values) < 2:
        return None
    margin = NormalDist().inv_cdf((1 + confidence) / 2) * stdev(values) / math.sqrt(len(values))
    return fmean(values) - margin, fmean(values) + margin


QUEUED_PER_JOB = 4
"""Enough that one long game does not leave the other processes idle."""


@dataclass(frozen=True)
class Trial:
    """So many games in all. Each seed, from `seed` up, is played in every seat rotation."""

    game: str
    levels: tuple[str, ...]
    games: int
    seed: int
    rules: str = "quick"
    options: Mapping[str, object] = field(default_factory=dict)
    """As for `new_game`. What they give a seat, such as a faction, stays with that seat."""


@dataclass(frozen=True)
class Outcome:
    """One game. The lists follow the trial's `levels`, wherever those sat."""

    number: int
    """From 1."""
    seed: int
    scores: list[int]
    wins: list[float]
    """A shared win is split."""
    decisions: int
    match: Match | None
    turns: list[list[float]] = field(compare=False)
    """The processor seconds of thinking in each turn."""


@dataclass(frozen=True)
class Summary:
    games: int
    wins: list[float]
    mean_scores: list[float]
    decisions: int
    win_intervals: list[tuple[float, float]]
    """95%, of the share of the games."""
    score_intervals: list[tuple[float, float] | None]
    """95%, of the mean score. One game has none."""


@dataclass
class Thinking:
    """Of one entrant, in processor seconds."""

    turns: int = 0
    total: float = 0
    longest: float = 0

    @property
    def mean(self) -> float:
        return self.total / max(self.turns, 1)

    def count(self, turns: Sequence[float]) -> None:
        self.turns += len(turns)
        self.total += sum(turns)
        self.longest = max([self.longest, *turns])


def play_games(trial: Trial, jobs: int = 1, keep_matches: bool = False) -> Iterator[Outcome]:
    """The outcomes in order, the same for any `jobs`. A bad set-up raises `BadInput` at once."""
    for level in trial.levels:
        Bot(level)
    _set_up(trial, trial.seed)
    play = partial(_play_game, trial, keep_matches)
    numbers = range(1, trial.games + 1)
    jobs = min(jobs, trial.games)
    return _in_processes(play, numbers, jobs) if jobs > 1 else map(play, numbers)


def summarise(outcomes: Iterable[Outcome]) -> Summary:
    wins, scores, decisions = [], [], 0
    for outcome in outcomes:  # one at a time, so that their matches need not pile up
        wins.append(outcome.wins)
        scores.append(outcome.scores)
        decisions += outcome.decisions
    totals = [sum(column) for column in zip(*wins, strict=True)]
    of_scores = map(mean_interval, zip(*scores, strict=True))
    return Summary(
        games=len(wins),
        wins=totals,
        mean_scores=[fmean(column) for column in zip(*scores, strict=True)],
        decisions=decisions,
        win_intervals=[_brief(Share(total, len(wins)).interval()) for total in totals],
        score_intervals=[interval and _brief(interval) for interval in of_scores],
    )


def _brief(interval: tuple[float, float]) -> tuple[float, float]:
    return round(interval[0], 3), round(interval[1], 3)


def _set_up(trial: Trial, seed: int) -> State:
    return find_game(trial.game).new(len(trial.levels), seed, trial.rules, trial.options)


def _play_game(trial: Trial, keep_match: bool, number: int) -> Outcome:
    players = len(trial.levels)
    seeds_used, rotation = divmod(number - 1, players)
    seed = trial.seed + seeds_used
    seats = [(entrant + rotation) % players for entrant in range(players)]
    levels = [trial.levels[seats.index(seat)] for seat in range(players)]

    match = Match(_set_up(trial, seed), seat_players(levels))
    turns = _play_out(match, Rng.seeded(seed, rotation))

    scores, wins = match.state.scores, match.state.win_shares
    return Outcome(
        number=number,
        seed=seed,
        scores=[scores[seat] for seat in seats],
        wins=[wins[seat] for seat in seats],
        decisions=len(match.history),
        match=match if keep_match else None,
        turns=[turns[seat] for seat in seats],
    )


def _play_out(match: Match, rng: Rng) -> list[list[float]]:
    """Returns each seat's thinking by turn. A choice between turns counts towards its next."""
    bots = [Bot(seat.player) for seat in match.seats]
    turns: list[list[float]] = [[] for _bot in bots]
    thought = [0.0] * len(bots)
    while not match.state.is_over:
        seat, start = match.state.to_move, time.process_time()
        move = bots[seat].choose(match.state.view(seat), rng)
        thought[seat] += time.process_time() - start
        if any(event.ends_turn for event in match.play(move)):
            turns[seat].append(thought[seat])
            thought[seat] = 0
    return turns


def _join(spoken: str) -> None:
    """A child reads the packs again for each game, and may have to say what is wrong with one."""
    follow_parent()
    set_language(spoken)


def _in_processes(play: Callable[[int], Outcome], numbers: range, jobs: int) -> Iterator[Outcome]:
    pool = ProcessPoolExecutor(jobs, SPAWN, initializer=_join, initargs=(language(),))
    queued: deque[Future[Outcome]] = deque()  # `pool.map` would queue a million games at once
    try:
        for number in numbers:
            with interrupts_held():  # this may start a process
                queued.append(pool.submit(play, number))
            if len(queued) == jobs * QUEUED_PER_JOB:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
