"""Utopia's implementation of `Game`, through which the rest of the app uses it."""

from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from boardgames.core.descriptions import Advice, Difference, Idea, MoveDescription
from boardgames.core.evaluation import Evaluator, Level
from boardgames.core.game import Game, Json, MapSummary
from boardgames.core.i18n import N_, SOURCE_LANGUAGE
from boardgames.core.measures import Measure
from boardgames.core.rng import Rng
from boardgames.core.state import Event, Move, Played, State, View
from boardgames.utopia.ai.chances import winning_chances
from boardgames.utopia.ai.evaluation import evaluator_for
from boardgames.utopia.differences import differences
from boardgames.utopia.hints import advise
from boardgames.utopia.house_rules import PRINTED_RULES, HouseRules
from boardgames.utopia.log_text import describe_event
from boardgames.utopia.map import board_for, standard_map
from boardgames.utopia.map_choice import chosen_map, map_choices
from boardgames.utopia.material import CARDS_PER_PEOPLE, PEOPLES, PLAYER_COUNTS, PRIVILEGES, hand_of
from boardgames.utopia.measures import MEASURES, scores_after_turn
from boardgames.utopia.move_text import describe_moves
from boardgames.utopia.moves import UsePrivilege
from boardgames.utopia.nudges import nudge
from boardgames.utopia.rounds import begin_round
from boardgames.utopia.save import dump_content, dump_position, restore_position
from boardgames.utopia.set_up_text import map_facts, variants_of
from boardgames.utopia.short_form import from_short_form, to_short_form
from boardgames.utopia.state import UtopiaState, UtopiaView
from boardgames.utopia.table import Step, Table


class Utopia(Game):
    id = "utopia"
    name = N_("Utopia")
    player_counts = PLAYER_COUNTS
    usual_end_score = PRINTED_RULES.end_score
    option_names: ClassVar[frozenset[str]] = frozenset({"map", *HouseRules._fields})

    def map_choices(self) -> tuple[str, ...]:
        return map_choices()

    def file_options(self) -> Mapping[str, Mapping[str, object]]:
        return {"map": {name: name for name in map_choices()}}

    def check_map(self, path: Path) -> MapSummary:
        from boardgames.utopia import map_files  # Importing this would slow down every start.

        game_map, photo = map_files.read_map(path)
        facts = tuple(map_facts(game_map))
        return MapSummary(game_map.id, facts, map_files.encode_map(game_map), photo)

    def set_up(self, players: int, seed: int, rules: str, options: Mapping[str, object]) -> State:
        house_rules, rng = HouseRules.checked(options, players), Rng.seeded(seed)
        game_map = chosen_map(options.get("map"), players, seed)
        scale, deck = list(PEOPLES), list(PEOPLES * CARDS_PER_PEOPLE)
        rng.shuffle(scale)
        rng.shuffle(deck)
        by_lot = rng.below(players)  # It is always drawn, so that a seed always deals alike.
        first = by_lot if house_rules.first is None else house_rules.first
        scores = list(house_rules.head_start or [0] * players)
        in_order = [(first + behind) % players for behind in range(players)]
        table = Table(
            board=board_for(game_map, players, rules, house_rules),
            round=0,
            step=Step.WELCOME,
            to_move=first,
            scores=scores,
            standing=sorted(in_order, key=lambda seat: -scores[seat]),
            scale=scale,
            princes=[dict.fromkeys(PEOPLES, ()) for _seat in range(players)],
            monuments={},
            wonders={},
            privileges=[PRIVILEGES] * players,
            owed=[0] * players,
        )
        hands = [hand_of() for _seat in range(players)]
        state = UtopiaState(table, hands, deck, list(table.board.guests), rng, seed)
        list(begin_round(state))
        if house_rules.first is not None:
            table.to_move = first  # This seat begins even if another one has a head start.
        return state

    def from_short_form(self, content: Json, start: Json, seed: int, rules: str) -> State:
        return from_short_form(content, start, seed, rules)

    def to_short_form(self, state: State) -> Json:
        assert isinstance(state, UtopiaState)
        return to_short_form(state)

    def measures(self) -> dict[str, Measure]:
        return super().measures() | MEASURES

    def dump_content(self, state: State) -> Json:
        assert isinstance(state, UtopiaState)
        return dump_content(state.table.board)

    def save_format(self, state: State) -> int:
        assert isinstance(state, UtopiaState)
        board = state.table.board
        return 2 if board.map == standard_map() and board.house_rules == PRINTED_RULES else 3

    def dump_position(self, state: State) -> Json:
        assert isinstance(state, UtopiaState)
        return dump_position(state)

    def restore(self, content: Json, position: Json, seed: int, rules: str) -> State:
        return restore_position(content, position, seed, rules)

    def evaluator(self, state: State, level: Level) -> Evaluator:
        assert isinstance(state, UtopiaState)
        if level is Level.MASTER:
            from boardgames.utopia.ai.master import master_evaluator  # It would slow every start.

            return master_evaluator(state)
        return evaluator_for(state, level)

    def winning_chances(self, view: View) -> list[float]:
        assert isinstance(view, UtopiaView)
        return winning_chances(view.sample(Rng(0)), open_hands=False)

    def chances_with_hands(self, state: State) -> list[float]:
        assert isinstance(state, UtopiaState)
        return winning_chances(state, open_hands=True)

    def is_even(self, state: State) -> bool:
        assert isinstance(state, UtopiaState)
        return not state.table.acted

    def scores_after_turn(self, state: State) -> list[int]:
        return scores_after_turn(state)

    def variants(self, state: State) -> tuple[str, ...]:
        assert isinstance(state, UtopiaState)
        return variants_of(state.table.board)

    def map_names(self, state: State) -> dict[str, str]:
        assert isinstance(state, UtopiaState)
        game_map = state.table.board.map
        names = {SOURCE_LANGUAGE: game_map.name or game_map.id, **dict(game_map.translations)}
        return names if game_map.has_places else {}

    def house_rules(self, state: State, names: Sequence[str]) -> list[str]:
        assert isinstance(state, UtopiaState)
        return list(state.table.board.house_rules.describe(names))

    def describe_event(self, event: Event, view: View, names: Sequence[str]) -> str | None:
        assert isinstance(view, UtopiaView)
        return describe_event(event, view.table.board, names)

    def advise(
        self, steps: Sequence[Played], names: Sequence[str], sequel: Sequence[Played] = ()
    ) -> Advice:
        return advise(steps, names)

    def nudge(self, steps: Sequence[Played], names: Sequence[str]) -> Advice:
        return nudge(steps, names)

    def ideas(self, steps: Sequence[Played]) -> list[Idea]:
        from boardgames.utopia.ideas import ideas  # Importing this would slow down every start.

        return ideas(steps)

    def differences(
        self, ours: Sequence[Played], theirs: Sequence[Played], names: Sequence[str]
    ) -> list[Difference]:
        return differences(ours, theirs, names)

    def gist(self, state: State, move: Move) -> Hashable:
        return (UsePrivilege, move.people) if isinstance(move, UsePrivilege) else move

    def describe_moves(self, view: View, names: Sequence[str]) -> dict[Move, MoveDescription]:
        assert isinstance(view, UtopiaView)
        return describe_moves(view, names)
