"""Last Stone as the saves, the bots and the log know it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from boardgames.core.descriptions import MoveDescription
from boardgames.core.evaluation import Evaluator, Level
from boardgames.core.game import Game, Json
from boardgames.core.i18n import N_, _, ngettext
from boardgames.core.rng import Rng
from boardgames.core.state import Event, Move, State, View

from .rules import MOST, StonesState, StonesView, Take, Took

_FORESIGHT = {Level.EASY: 3, Level.NORMAL: 7, Level.HARD: 99, Level.MASTER: 99}
"""With more stones left than this, a level cannot tell who will win."""


def favourite(state: StonesState) -> int:
    """Whoever leaves a multiple of four can do so again and again, down to none."""
    return state.to_move if state.left % (MOST + 1) else 1 - state.to_move


@dataclass
class StonesJudge(Evaluator):
    seat: int
    foresight: int

    def value(self, state: State) -> float:
        assert isinstance(state, StonesState)
        if state.left > self.foresight:
            return 0
        return 1 if favourite(state) == self.seat else -1


class LastStone(Game):
    id = "stones"
    name = N_("Last Stone")
    player_counts = range(2, 3)

    def set_up(self, players: int, seed: int, rules: str, options: Mapping[str, object]) -> State:
        return StonesState(rules, seed, first=Rng.seeded(seed).below(2))

    def dump_position(self, state: State) -> Json:
        assert isinstance(state, StonesState)
        return {"first": state.first, "takes": list(state.takes)}

    def restore(self, content: Json, position: Json, seed: int, rules: str) -> State:
        first, takes = position.get("first"), position.get("takes")
        if type(first) is not int or first not in (0, 1) or not isinstance(takes, list):
            raise ValueError(_("the first player or the turns are missing"))
        state = StonesState(rules, seed, first)
        for stones in takes:
            if type(stones) is not int or Take(stones) not in state.legal_moves():
                raise ValueError(_("nobody can take {n} stones").format(n=stones))
            state.apply(Take(stones))
        return state

    def evaluator(self, state: State, level: Level) -> Evaluator:
        return StonesJudge(state.to_move, _FORESIGHT[level])

    def winning_chances(self, view: View) -> list[float]:
        assert isinstance(view, StonesView)
        return [float(seat == favourite(view.table)) for seat in range(2)]

    def describe_event(self, event: Event, view: View, names: Sequence[str]) -> str:
        assert isinstance(event, Took)
        text = ngettext("{name} takes {n} stone.", "{name} takes {n} stones.", event.stones)
        return text.format(name=names[event.seat], n=event.stones)

    def describe_moves(self, view: View, names: Sequence[str]) -> dict[Move, MoveDescription]:
        assert isinstance(view, StonesView)
        worded: dict[Move, MoveDescription] = {}
        for n, move in enumerate(view.table.legal_moves(), 1):
            text = ngettext("Take {n} stone.", "Take {n} stones.", n).format(n=n)
            worded[move] = MoveDescription(_("Take stones"), text)
        return worded
