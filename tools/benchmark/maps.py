"""Measures how long new islands take to appear on one core, and whether the window freezes."""

import os
import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import median

from PySide6.QtCore import QEventLoop, QTimer

from boardgames.ui.app.new_game import NewGameForm
from boardgames.ui.utopia.options import UtopiaOptions
from tools.benchmark.harness import Measurement, call_in_new_process, x_server
from tools.benchmark.timed_window import TimedWindow

_MOST_SECONDS = 2
_LONGEST_STALL = 0.25
_TICK_MS = 10

Wait = tuple[float, float]
"""The seconds until something had appeared, and the longest stall meanwhile."""


def measure(brief: bool) -> Iterator[Measurement]:
    maps = 2 if brief else 20
    with x_server() as environment:
        waits = call_in_new_process(_run, maps, environment=environment)
    for name, results in zip(("in the form", "on the table"), waits, strict=True):
        seconds, stall = [wait[0] for wait in results], max(wait[1] for wait in results)
        yield Measurement(
            f"New islands {name}, on one core",
            f"median {median(seconds):.2f} s, slowest of {maps} {max(seconds):.2f} s, "
            f"longest stall {stall * 1000:.0f} ms",
            f"under {_MOST_SECONDS} s, no stall of {_LONGEST_STALL * 1000:.0f} ms",
            max(seconds) < _MOST_SECONDS and stall < _LONGEST_STALL,
        )


def _run(maps: int) -> tuple[list[Wait], list[Wait]]:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    timed = TimedWindow()
    # The first game renders the pieces, which every later one finds in the caches.
    in_form, on_table = zip(*(_draw_and_start(timed) for _map in range(maps + 1)), strict=True)
    timed.window.close()
    return list(in_form[1:]), list(on_table[1:])


def _draw_and_start(timed: TimedWindow) -> tuple[Wait, Wait]:
    window = timed.window
    window.show_form("utopia")
    form = window.page
    assert isinstance(form, NewGameForm)
    assert isinstance(form.options, UtopiaOptions)
    loader, preview = form.options.loader, form.options.display.preview

    def has_preview() -> bool:
        return loader.map is not None and preview.is_painted

    _wait(lambda: None, lambda: has_preview() and not window.renderer.is_rendering_large_art)
    in_form = _wait(loader.draw_again, has_preview)
    on_table = _wait(form.start.click, lambda: bool(window.table and timed.view.scene.is_sharp))
    window.show_shelf()
    return in_form, on_table


def _wait(act: Callable[[], object], is_done: Callable[[], bool]) -> Wait:
    loop, timer, ticks = QEventLoop(), QTimer(interval=_TICK_MS), [time.perf_counter()]

    def tick() -> None:
        ticks.append(time.perf_counter())
        if is_done():
            loop.quit()

    timer.timeout.connect(tick)
    act()
    timer.start()
    loop.exec()
    timer.stop()
    return ticks[-1] - ticks[0], max(later - earlier for earlier, later in pairwise(ticks))
