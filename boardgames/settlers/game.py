"""Imperial Settlers as the rest of the app knows it.

Opening a save needs neither the packs nor the evaluator, so they are imported on first use.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from boardgames.core.descriptions import Advice, MoveDescription
from boardgames.core.evaluation import Evaluator, Level
from boardgames.core.game import Game, Json
from boardgames.core.i18n import N_
from boardgames.core.packs import PackSummary
from boardgames.core.state import Event, Move, Played, State, View
from boardgames.settlers import story
from boardgames.settlers.cards import card_set_from_json
from boardgames.settlers.position import dump_position, restore_position
from boardgames.settlers.scoring import projected_score, title
from boardgames.settlers.state import SettlersState, SettlersView
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import PLAYER_COUNTS


class Settlers(Game):
    id = "settlers"
    name = N_("Imperial Settlers")
    player_counts = PLAYER_COUNTS
    option_names: ClassVar[frozenset[str]] = frozenset({"factions", "variants", "packs"})

    def check_pack(self, path: Path, after: Sequence[Path] = ()) -> PackSummary:
        from boardgames.settlers.packs import check_pack

        return check_pack(path, after)

    def set_up(self, players: int, seed: int, rules: str, options: Mapping[str, object]) -> State:
        from boardgames.settlers.set_up import new_state

        return new_state(players, seed, rules, options)

    def set_up_lesson(self, sketch: Json, seed: int, rules: str) -> State:
        from boardgames.settlers.sketch import set_up_lesson

        return set_up_lesson(sketch, seed, rules)

    def dump_content(self, state: State) -> Json:
        assert isinstance(state, SettlersState)
        content: Json = json.loads(state.table.set_up.card_set.text)
        return content

    def dump_position(self, state: State) -> Json:
        assert isinstance(state, SettlersState)
        return dump_position(state)

    def restore(self, content: Json, position: Json, seed: int, rules: str) -> State:
        cards = card_set_from_json(json.dumps(content, ensure_ascii=False, separators=(",", ":")))
        return restore_position(cards, position, seed, rules)

    def evaluator(self, state: State, level: Level) -> Evaluator:
        from boardgames.settlers import evaluator

        assert isinstance(state, SettlersState)
        return evaluator.evaluator(state, level)

    def winning_chances(self, view: View) -> list[float]:
        from boardgames.settlers import evaluator

        assert isinstance(view, SettlersView)
        return evaluator.winning_chances(view)

    def describe_event(self, event: Event, view: View, names: Sequence[str]) -> str | None:
        assert isinstance(view, SettlersView)
        return story.describe_event(event, view.table.set_up, names)

    def advise(self, steps: Sequence[Played], names: Sequence[str]) -> Advice:
        from boardgames.settlers.advice import advise

        return advise(steps, names)

    def factions(self, state: State) -> tuple[str, ...]:
        assert isinstance(state, SettlersState)
        return state.table.set_up.factions

    def solo_title(self, score: int) -> str:
        return title(max(0, score))

    def describe_moves(self, view: View, names: Sequence[str]) -> dict[Move, MoveDescription]:
        from boardgames.settlers.move_words import describe_moves

        assert isinstance(view, SettlersView)
        return describe_moves(view, names)

    def is_even(self, state: State) -> bool:
        assert isinstance(state, SettlersState)
        return state.table.phase is not Phase.PRODUCTION

    def projected_scores(self, state: State) -> list[int]:
        assert isinstance(state, SettlersState)
        return [projected_score(state.table, seat) for seat in range(state.players)]
