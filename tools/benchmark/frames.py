"""Measures frame times while dragging and animating on the fullest tables, and an idle table."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any

from PySide6.QtCore import QEventLoop, QTimer

from boardgames.bots.bot import choose
from boardgames.core.game import Json
from boardgames.core.match import Match
from boardgames.core.processes import SPAWN, follow_parent, lower_priority
from boardgames.core.rng import Rng
from boardgames.core.seats import HUMAN, seat_players
from boardgames.core.state import State, View
from boardgames.games import find_game, new_game
from boardgames.settlers.cards import COMMON, Card
from boardgames.settlers.goods import HELD
from boardgames.settlers.state import SettlersState
from boardgames.utopia import moves as m
from boardgames.utopia.map import RANDOM, STANDARD_MAP
from boardgames.utopia.state import UtopiaState
from tools.benchmark.harness import SCREEN, Measurement, call_in_new_process, x_server
from tools.benchmark.timed_window import FRAME, TimedWindow

_TARGETS = {1: 0.99, 2: 0.95}
"""The share of frames that must take under 16 ms, for each pixel ratio."""
_IDLE_CPU = 0.001
"""The share of the time that an idle table may use. Reading the clock costs a little."""
_LOCATIONS, _HAND, _DEALS, _GOODS = 30, 15, 4, 9
_GAMES_SEARCHED = 10


def fullest_utopia(game_map: str = STANDARD_MAP) -> State:
    """Return the fullest position of five players who bring in all the princes that they can."""
    moments: list[tuple[int, State]] = []
    for seed in range(_GAMES_SEARCHED):
        state, rng = new_game("utopia", 5, seed, map=game_map), Rng.seeded(seed)
        assert isinstance(state, UtopiaState)
        while not state.is_over and state.round < 15:
            table, legal = state.table, state.legal_moves()
            if state.to_move == 0 and table.phase == 2 and not state.mid_action:
                measurements = sum(len(set(at)) for own in table.princes for at in own.values())
                moments.append(
                    (measurements + len(table.monuments) + len(legal) // 20, state.copy())
                )
            wanted = m.Welcome | m.AddAtMonument | m.AddAnywhere | m.BuildMonument
            state.apply(rng.choice([x for x in legal if isinstance(x, wanted)] or legal))
    return max(moments, key=lambda moment: moment[0])[1]


def fullest_settlers() -> State:
    """Return four empires of 30 locations in round 4, with 15 cards in the person's hand."""
    game, state = find_game("settlers"), new_game("settlers", 4, seed=1)
    assert isinstance(state, SettlersState)
    while game.dump_position(state)["phase"] != "actions":
        state.apply(state.legal_moves()[0])
    content, position = game.dump_content(state), game.dump_position(state)
    position |= {"round": 4, "turn": 0}
    for seat, player in enumerate(position["players"]):
        _fill(player, position["decks"], state.table.set_up.cards, hand=6 if seat else _HAND)
    return game.restore(content, position, state.seed, state.rules)


def _fill(player: Json, decks: Json, cards: Mapping[str, Card], hand: int) -> None:
    def take(deck: str, count: int) -> list[str]:
        return [decks[deck].pop() for _card in range(count)]

    faction = player["faction"]
    built = take(faction, _LOCATIONS // 2) + take(COMMON, _LOCATIONS // 2)
    player["locations"] = [{"card": card} for card in built]
    dealt = take(faction, _DEALS)
    player["deals"] = [{"card": card, "good": cards[card].deal} for card in dealt]
    player["hand"] += take(faction, max(0, hand - len(player["hand"]) - 2))
    player["hand"] += take(COMMON, max(0, hand - len(player["hand"])))
    player["supply"] = dict.fromkeys(HELD, _GOODS)


FULLEST: dict[str, Callable[[], State]] = {
    "Utopia": fullest_utopia,
    "Utopia on new islands": partial(fullest_utopia, RANDOM),
    "Imperial Settlers": fullest_settlers,
}


def measure(brief: bool) -> Iterator[Measurement]:
    playing, idling = (3, 1) if brief else (25, 3)
    for ratio, share in _TARGETS.items():
        with x_server(size=(SCREEN[0] * ratio, SCREEN[1] * ratio)) as environment:
            environment["QT_SCALE_FACTOR"] = str(ratio)
            for table in FULLEST:
                report = call_in_new_process(_run, table, playing, idling, environment=environment)
                where = f"{table}, pixel ratio {ratio}"
                yield _quick_frames(where, sorted(report["frames"]), share)
                yield Measurement(
                    f"Idle for {idling} s, {where}",
                    f"{report['idle_paints']} repaints, {report['idle_cpu'] * 1000:.1f} ms of CPU",
                    "no repaints, no CPU",
                    not report["idle_paints"] and report["idle_cpu"] < _IDLE_CPU * idling,
                )


def _quick_frames(where: str, frames: list[float], share: float) -> Measurement:
    quick = sum(frame < FRAME for frame in frames) / len(frames)
    median, high, worst = (frames[int(n * (len(frames) - 1))] * 1000 for n in (0.5, share, 1))
    return Measurement(
        f"Frames under 16 ms, {where}",
        f"{quick:.1%} of {len(frames):,} (median {median:.1f} ms, "
        f"{share * 100:.0f}th percentile {high:.1f} ms, worst {worst:.0f} ms)",
        f"{share:.0%}",
        quick >= share,
    )


@contextmanager
def _busy_bot(state: State) -> Iterator[None]:
    """Run a second computer player that thinks without pause, even during the person's turn."""
    process = SPAWN.Process(target=_think_for_ever, args=(state.view(state.to_move),), daemon=True)
    process.start()
    lower_priority(process)
    try:
        yield
    finally:
        process.kill()
        process.join()


def _think_for_ever(view: View) -> None:
    follow_parent()
    for key in count():
        choose("normal", view, Rng.seeded(key))


def _run(table: str, playing: float, idling: float) -> dict[str, Any]:
    state, timed = FULLEST[table](), TimedWindow()
    match = Match(state, seat_players([HUMAN] + ["normal"] * (state.players - 1)))
    timed.open_table(match)
    timed.run_for(idling)
    while any(timer.isActive() for timer in timed.window.renderer.findChildren(QTimer)):
        timed.run_for(0.5)  # The renderer is still prefetching.

    loop, paints, cpu = QEventLoop(), timed.paints, time.process_time()
    QTimer.singleShot(round(idling * 1000), loop.quit)
    loop.exec()
    idle = {"idle_cpu": time.process_time() - cpu, "idle_paints": timed.paints - paints}

    with _busy_bot(state):
        timed.frames.clear()
        timed.play(playing)
    timed.window.close()
    return {"frames": timed.frames, **idle}
