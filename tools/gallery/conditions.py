"""The tables that show a solo level and changed conditions."""

from collections.abc import Callable
from functools import partial
from itertools import cycle, islice

from boardgames.core.game import Json
from boardgames.core.match import Match
from boardgames.games import new_game
from boardgames.settlers.moves import Build
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from tools.rig.window_driver import WindowDriver


def _gain(goods: str) -> list[Json]:
    return [{"do": "gain", "goods": goods}]


_EFFECTS: tuple[Json, ...] = (
    {"name": "Hard Winter", "kind": "feature", "upkeep": "food", "bonus": _gain("2 wood")},
    {"name": "Barley Vale", "origin": "province", "kind": "production", "upkeep": "worker"}
    | {"effect": _gain("2 food, gold")},
    {"name": "Market Rights", "origin": "advance", "kind": "action", "pay": "worker"}
    | {"effect": _gain("gold")},
    {"name": "Surveyors", "origin": "advance", "kind": "feature", "effect": _gain("vp")}
    | {"when": {"on": "build", "of": "faction", "limit": 2}, "upkeep": "stone"},
)


def screens() -> dict[str, Callable[[WindowDriver], object]]:
    return {
        "settlers-conqueror": partial(_solo, {"rival": "conqueror"}, Phase.CARDS),
        "settlers-conditions": partial(_solo, _conditions(6, cards=2), Phase.ACTIONS),
        "settlers-conditions-crowded": partial(_solo, _conditions(16, cards=4), Phase.CARDS),
    }


def _conditions(effects: int, cards: int) -> Json:
    lasting = [each | {"id": f"e{n}"} for n, each in enumerate(islice(cycle(_EFFECTS), effects))]
    return {"conditions": {"round": 3, "rival": {"cards": cards}, "seats": [{"lasting": lasting}]}}


def _solo(options: Json, phase: Phase, driver: WindowDriver) -> None:
    """Build all that can be built, up to a phase of the last round."""
    state = new_game("settlers", 1, 3, factions=["romans"], **options)
    assert isinstance(state, SettlersState)
    while (state.round, state.table.phase) != (5, phase):
        moves = state.legal_moves()
        state.apply(next((move for move in moves if isinstance(move, Build)), moves[-1]))
    driver.window.begin(Match(state))
