"""Frame times while dragging and animating on the fullest tables, and what an idle table costs."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from PySide6.QtCore import QEventLoop, QTimer

from boardgames.bots.bot import choose
from boardgames.bots.processes import SPAWN, follow_parent, lower_priority
from boardgames.core.match import Match
from boardgames.core.rng import Rng
from boardgames.core.seats import HUMAN, seat_players
from boardgames.core.state import State, View
from boardgames.games import find_game
from tools.benchmark.display import call_apart, x_server
from tools.benchmark.figures import Figure
from tools.benchmark.tables import FULLEST
from tools.benchmark.visitor import FRAME, Visitor

_SHARE = 0.99
_IDLE_CPU = 0.001  # of the time: the clock's own reading costs a little


def measure(brief: bool) -> Iterator[Figure]:
    playing, idling = (3, 1) if brief else (60, 10)
    with x_server() as environment:
        for game in FULLEST:
            report = call_apart(_visit, game, playing, idling, environment=environment)
            title, frames = find_game(game).title, sorted(report["frames"])
            quick = sum(frame < FRAME for frame in frames) / len(frames)
            median, high, worst = (
                frames[int(n * (len(frames) - 1))] * 1000 for n in (0.5, _SHARE, 1)
            )
            yield Figure(
                f"Frames under 16 ms, {title}",
                f"{quick:.1%} of {len(frames):,} (median {median:.1f} ms, "
                f"99th percentile {high:.1f} ms, worst {worst:.0f} ms)",
                f"{_SHARE:.0%}",
                quick >= _SHARE,
            )
            yield Figure(
                f"Idle for {idling} s, {title}",
                f"{report['idle_paints']} repaints, {report['idle_cpu'] * 1000:.1f} ms of CPU",
                "no repaints, no CPU",
                not report["idle_paints"] and report["idle_cpu"] < _IDLE_CPU * idling,
            )


@contextmanager
def _pondering(state: State) -> Iterator[None]:
    """A second computer player that never stops thinking, not even during the person's turn."""
    process = SPAWN.Process(target=_ponder, args=(state.view(state.to_move),), daemon=True)
    process.start()
    lower_priority(process)
    try:
        yield
    finally:
        process.kill()
        process.join()


def _ponder(view: View) -> None:
    follow_parent()
    for key in count():
        choose("normal", view, Rng.seeded(key))


def _visit(game: str, playing: float, idling: float) -> dict[str, Any]:
    state, visitor = FULLEST[game](), Visitor()
    match = Match(state, seat_players([HUMAN] + ["normal"] * (state.players - 1)))
    visitor.sit_down(match)
    visitor.run_for(idling)  # until all that the table draws ahead is done

    loop, paints, cpu = QEventLoop(), visitor.paints, time.process_time()
    QTimer.singleShot(round(idling * 1000), loop.quit)
    loop.exec()
    idle = {"idle_cpu": time.process_time() - cpu, "idle_paints": visitor.paints - paints}

    with _pondering(state):
        visitor.frames.clear()
        visitor.play(playing)
    visitor.window.close()
    return {"frames": visitor.frames, **idle}
