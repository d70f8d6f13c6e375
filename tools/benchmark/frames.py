"""The fullest table of each game, with a person to move in seat 0."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import Any

from PySide6.QtCore import QEventLoop, QTimer

from boardgames.bots.bot import choose
from boardgames.bots.processes import SPAWN, follow_parent, lower_priority
from boardgames.core.game import Json
from boardgames.core.match import Match
from boardgames.core.rng import Rng
from boardgames.core.seats import HUMAN, seat_players
from boardgames.core.state import State, View
from boardgames.games import find_game, new_game
from boardgames.settlers.cards import COMMON, Card
from boardgames.settlers.goods import HELD
from boardgames.settlers.state import SettlersState
from boardgames.utopia import moves as m
from boardgames.utopia.state import UtopiaState
from tools.benchmark.harness import Figure, call_apart, x_server
from tools.benchmark.window_driver import FRAME, Visitor

_LOCATIONS, _HAND, _DEALS, _GOODS = 30, 15, 4, 9
_GAMES_SEARCHED = 10


def fullest_utopia() -> State:
    """Five players who bring in all the princes that they can, and build only now and then."""
    moments: list[tuple[int, State]] = []
    for seed in range(_GAMES_SEARCHED):
        state, rng = new_game("utopia", 5, seed), Rng.seeded(seed)
        assert isinstance(state, UtopiaState)
        while not state.is_over and state.round < 15:
            table, legal = state.table, state.legal_moves()
            if state.to_move == 0 and table.phase == 2 and not state.mid_action:
                figures = sum(len(set(at)) for own in table.princes for at in own.values())
                moments.append((figures + len(table.monuments) + len(legal) // 20, state.copy()))
            wanted = m.Welcome | m.AddAtMonument | m.AddAnywhere | m.BuildMonument
            state.apply(rng.choice([x for x in legal if isinstance(x, wanted)] or legal))
    return max(moments, key=lambda moment: moment[0])[1]


def fullest_settlers() -> State:
    """Four empires of 30 locations in round 4, and 15 cards in the person's hand."""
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


FULLEST: dict[str, Callable[[], State]] = {"utopia": fullest_utopia, "settlers": fullest_settlers}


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
