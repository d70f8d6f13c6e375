"""Measures the memory of one window and of its worker over many whole games."""

from collections.abc import Iterator
from statistics import mean

import psutil

from boardgames.core.match import Match
from boardgames.core.rng import Rng
from boardgames.core.seats import HUMAN, seat_players
from boardgames.games import new_game
from boardgames.storage.settings import Speed, change_settings
from boardgames.ui.table.choice import Play
from boardgames.utopia.map import RANDOM
from tools.benchmark.harness import Measurement, call_in_new_process, x_server
from tools.benchmark.timed_window import TimedWindow

_MOST_MB = 350
_FLAT = 0.02
_GAMES = ("utopia", "settlers")
_SEATS = (HUMAN, "normal", "easy", "easy")
_NOTCHES_OF_ZOOM = 10  # This reaches the closest zoom.


def measure(brief: bool) -> Iterator[Measurement]:
    games = 4 if brief else 16
    with x_server() as environment:
        peaks = call_in_new_process(_run, games, environment=environment)
    totals = [window + others for window, others in peaks]
    window, others = peaks[totals.index(max(totals))]
    yield Measurement(
        "Memory at its peak",
        f"{window + others:.0f} MB (window {window:.0f}, worker and its tracker {others:.0f})",
        f"under {_MOST_MB} MB",
        window + others < _MOST_MB,
    )
    # The first games fill the caches, which are bounded.
    span = max(len(_GAMES), games // 4)
    early, late = mean(totals[span : 2 * span]), mean(totals[-span:])
    yield Measurement(
        f"Memory over {games} games in one window",
        f"{early:.0f} MB in games {span + 1}–{2 * span}, {late:.0f} MB in the last {span}",
        f"flat, within {_FLAT:.0%}",
        late < early * (1 + _FLAT),
    )


def _play(timed: TimedWindow, number: int) -> tuple[float, float]:
    """Play one game, and return the most MB that the window and the other processes held."""
    options = {"map": RANDOM} if number % 4 == 2 else {}
    state = new_game(_GAMES[number % len(_GAMES)], len(_SEATS), seed=number, **options)
    match = Match(state, seat_players(_SEATS))
    timed.open_table(match)
    controller, rng, peak = timed.view.controller, Rng.seeded(number), (0.0, 0.0)
    while not match.state.is_over:
        if controller.waits_for_person:
            timed.view.scene.finish_rendering()
            peak = max(peak, _resident(), key=sum)
            controller.perform(Play((rng.choice(match.state.legal_moves()),)))
        timed.run_for(0.01)
    for notches in (0, _NOTCHES_OF_ZOOM):
        timed.view.zoom(notches)
        timed.view.scene.finish_rendering()
        peak = max(peak, _resident(), key=sum)
    return peak


def _resident() -> tuple[float, float]:
    """Count only the unshared memory of the other processes, or libraries would count twice."""
    window = psutil.Process()
    others = sum(child.memory_full_info().uss for child in window.children(recursive=True))
    return window.memory_info().rss / 1e6, others / 1e6


def _run(games: int) -> list[tuple[float, float]]:
    change_settings(speed=Speed.INSTANT)
    timed = TimedWindow()
    peaks = []
    for number in range(games):
        peaks.append(_play(timed, number))
        timed.window.show_shelf()
        timed.run_for(0.2)
    timed.window.close()
    return peaks
