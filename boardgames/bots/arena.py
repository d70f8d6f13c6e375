"""Plays games between bots without a window, for `boardgames simulate` and for tuning."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import chain

from boardgames.bots.bot import Bot
from boardgames.bots.intervals import BySeed, Interval, mean_interval, share_interval
from boardgames.core.i18n import language, set_language
from boardgames.core.match import Match
from boardgames.core.processes import SPAWN, collector_paused, follow_parent, interrupts_held
from boardgames.core.rng import Rng
from boardgames.core.seats import seat_players
from boardgames.core.state import State
from boardgames.games import find_game

QUEUED_PER_JOB = 4
"""This many games are queued for each process, so that one long game leaves none idle."""


@dataclass(frozen=True)
class Trial:
    """A series of games. Each seed, from `seed` up, is played in every seat rotation."""

    game: str
    levels: tuple[str, ...]
    games: int
    seed: int
    rules: str = "quick"
    options: Mapping[str, object] = field(default_factory=dict)
    """The options for `new_game`. What they give a seat, such as a faction, stays with it."""


@dataclass(frozen=True)
class Outcome:
    """The result of one game. The lists follow the trial's `levels`, wherever those sat."""

    number: int
    """The number of the game, from 1."""
    seed: int
    scores: list[int]
    wins: list[float]
    """Each entrant's share of the win."""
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
    win_intervals: list[Interval]
    """The 95% interval of each entrant's share of the wins."""
    score_intervals: list[Interval | None]
    """The 95% interval of each entrant's mean score. It is None after a single seed."""


@dataclass
class Thinking:
    """How long one entrant has thought, in processor seconds."""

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
    """Yield the outcomes in order, whatever `jobs` is. A bad set-up raises `BadInput` at once."""
    for level in trial.levels:
        Bot(level)
    _set_up(trial, trial.seed)
    play = partial(_play_game, trial, keep_matches)
    numbers = range(1, trial.games + 1)
    jobs = min(jobs, trial.games)
    return _in_processes(play, numbers, jobs) if jobs > 1 else map(play, numbers)


def summarise(outcomes: Iterable[Outcome]) -> Summary:
    wins: dict[int, list[list[float]]] = defaultdict(list)
    scores: dict[int, list[list[int]]] = defaultdict(list)
    games = decisions = 0
    for outcome in outcomes:  # one at a time, so that their matches need not pile up
        wins[outcome.seed].append(outcome.wins)
        scores[outcome.seed].append(outcome.scores)
        games += 1
        decisions += outcome.decisions
    all_wins, all_scores = _by_entrant(wins.values()), _by_entrant(scores.values())
    return Summary(
        games=games,
        wins=[sum(chain(*own)) for own in all_wins],
        mean_scores=[sum(chain(*own)) / games for own in all_scores],
        decisions=decisions,
        win_intervals=[_rounded(share_interval(own)) for own in all_wins],
        score_intervals=[ends and _rounded(ends) for ends in map(mean_interval, all_scores)],
    )


def _by_entrant(seeds: Iterable[Iterable[Sequence[float]]]) -> list[BySeed]:
    """Turn figures by seed, game and entrant into figures by entrant, seed and game."""
    return list(zip(*(zip(*games, strict=True) for games in seeds), strict=True))


def _rounded(interval: Interval) -> Interval:
    return round(interval[0], 3), round(interval[1], 3)


def _set_up(trial: Trial, seed: int) -> State:
    return find_game(trial.game).new(len(trial.levels), seed, trial.rules, trial.options)


@collector_paused()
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
    """Play to the end and return each seat's thinking time by turn.

    A choice that is made between turns counts towards the seat's next turn.
    """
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


def _start_child(spoken: str) -> None:
    """Set up a child process. It needs the language to report a mistake in a pack."""
    follow_parent()
    set_language(spoken)


def _in_processes(play: Callable[[int], Outcome], numbers: range, jobs: int) -> Iterator[Outcome]:
    pool = ProcessPoolExecutor(jobs, SPAWN, initializer=_start_child, initargs=(language(),))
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
