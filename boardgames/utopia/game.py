"""Utopia's implementation of `Game`, through which the rest of the app uses it."""

from collections.abc import Mapping, Sequence

from boardgames.core.descriptions import Advice, MoveDescription
from boardgames.core.evaluation import Evaluator, Level
from boardgames.core.game import Game, Json
from boardgames.core.i18n import N_
from boardgames.core.rng import Rng
from boardgames.core.state import Event, Move, Played, State, View
from boardgames.utopia.ai.evaluation import evaluator_for, winning_chances
from boardgames.utopia.hints import advise
from boardgames.utopia.lesson_setup import set_up_lesson
from boardgames.utopia.log_text import describe_event
from boardgames.utopia.map import Map, board_for, standard_map
from boardgames.utopia.material import CARDS_PER_PEOPLE, PEOPLES, PLAYER_COUNTS, PRIVILEGES, hand_of
from boardgames.utopia.move_text import describe_moves
from boardgames.utopia.rounds import begin_round
from boardgames.utopia.save import dump_position, restore_position
from boardgames.utopia.state import UtopiaState, UtopiaView
from boardgames.utopia.table import Step, Table


class Utopia(Game):
    id = "utopia"
    name = N_("Utopia")
    player_counts = PLAYER_COUNTS

    def set_up(self, players: int, seed: int, rules: str, options: Mapping[str, object]) -> State:
        rng = Rng.seeded(seed)
        scale, deck = list(PEOPLES), list(PEOPLES * CARDS_PER_PEOPLE)
        rng.shuffle(scale)
        rng.shuffle(deck)
        first = rng.below(players)
        table = Table(
            board=board_for(standard_map(), players, rules),
            round=0,
            step=Step.WELCOME,
            to_move=first,
            scores=[0] * players,
            standing=[(first + behind) % players for behind in range(players)],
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
        return state

    def set_up_lesson(self, start: Json, seed: int, rules: str) -> State:
        return set_up_lesson(start, seed, rules)

    def dump_content(self, state: State) -> Json:
        assert isinstance(state, UtopiaState)
        return state.table.board.map.dump()

    def needs_format_3(self, state: State) -> bool:
        assert isinstance(state, UtopiaState)
        return state.table.board.map != standard_map()

    def dump_position(self, state: State) -> Json:
        assert isinstance(state, UtopiaState)
        return dump_position(state)

    def restore(self, content: Json, position: Json, seed: int, rules: str) -> State:
        return restore_position(Map.model_validate(content), position, seed, rules)

    def evaluator(self, state: State, level: Level) -> Evaluator:
        assert isinstance(state, UtopiaState)
        return evaluator_for(state, level)

    def winning_chances(self, view: View) -> list[float]:
        assert isinstance(view, UtopiaView)
        return winning_chances(view)

    def is_even(self, state: State) -> bool:
        assert isinstance(state, UtopiaState)
        return not state.table.acted

    def describe_event(self, event: Event, view: View, names: Sequence[str]) -> str | None:
        assert isinstance(view, UtopiaView)
        return describe_event(event, view.table.board, names)

    def advise(self, steps: Sequence[Played], names: Sequence[str]) -> Advice:
        return advise(steps, names)

    def describe_moves(self, view: View, names: Sequence[str]) -> dict[Move, MoveDescription]:
        assert isinstance(view, UtopiaView)
        return describe_moves(view, names)
