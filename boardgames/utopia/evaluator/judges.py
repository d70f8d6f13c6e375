"""The judge of each level."""

from collections.abc import Hashable

from boardgames.core.game import Move, State
from boardgames.core.judging import Effort, Judge, Level
from boardgames.utopia import moves as m
from boardgames.utopia.evaluator.model import Model, shipped_model
from boardgames.utopia.evaluator.shortlist import shortlist
from boardgames.utopia.evaluator.turns import still_to_play
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step

WHOLE_TURN = 40
"""More actions than a turn can have."""
EFFORTS = {
    Level.EASY: Effort(blur=1.0),
    Level.NORMAL: Effort(actions=WHOLE_TURN),
    Level.HARD: Effort(
        actions=WHOLE_TURN, width=10, nodes=4000, finalists=3, contention=2, worlds=6, trust=0.5
    ),
}
HARD_WELCOME = Effort(actions=WHOLE_TURN, width=3, finalists=4, contention=2.5, worlds=1, trust=0.8)
"""In phase 1 little is hidden, so one world is enough, and its replies can be trusted."""
BEGINNERS_FORESIGHT = 0.6
"""The share of the points still to come that a beginner takes into account."""


class UtopiaJudge(Judge):
    """Values a position by the lead over the average rival, victory included."""

    def __init__(self, start: UtopiaState, model: Model, effort: Effort) -> None:
        self.effort, self._model = effort, model
        self._seat, self._step, self._players = start.to_move, start.table.step, start.players
        self._plans_ahead = self._step is Step.DISCARD and effort.width > 1
        """Whether to try out the turn that each choice of discards would leave."""

    def value(self, state: State) -> float:
        assert isinstance(state, UtopiaState)
        worths = self._model.worths(state, (self._seat,))
        own = worths.pop(self._seat)
        return own - sum(worths) / len(worths)

    def candidates(self, state: State) -> list[Move]:
        assert isinstance(state, UtopiaState)
        return shortlist(state)

    def plans_on(self, state: State, *, turn_ended: bool) -> bool:
        assert isinstance(state, UtopiaState)
        step = state.table.step
        if self._step is Step.DISCARD and not self._plans_ahead:
            return step is Step.DISCARD
        return not turn_ended and step is not Step.PLACE_SURPRISE

    def hurried(self, state: State) -> State:
        assert isinstance(state, UtopiaState)
        table = state.table
        if self._plans_ahead and table.to_move != self._seat and not table.owed[self._seat]:
            ahead = table.standing[: table.standing.index(self._seat)]
            table.step, table.to_move, table.acted = Step.PLAY, self._seat, tuple(ahead)
            table.owed = [0] * len(table.owed)
        return state

    def topic(self, move: Move) -> Hashable:
        return (
            move.people if isinstance(move, m.CardMove | m.UsePrivilege | m.BuildMonument) else None
        )

    def expects_replies(self) -> bool:
        """After discarding, only with two players does the seat's turn follow at once."""
        return self._step is not Step.DISCARD or self._players == 2

    def footprint(self, opening: Move, end: State) -> Hashable:
        """All but the seat's own princes and cards, which never hinder a rival."""
        assert isinstance(end, UtopiaState)
        table = end.table
        return table.waiting, frozenset(table.monuments.items()), *table.scale, *table.scores

    def awaits_reply(self, state: State) -> bool:
        assert isinstance(state, UtopiaState)
        table = state.table
        return bool(table.waiting if table.phase == 1 else still_to_play(table))


class BeginnersJudge(UtopiaJudge):
    """Looks at its own pieces only, and most at the points of this round."""

    def value(self, state: State) -> float:
        assert isinstance(state, UtopiaState)
        own = self._model.surveyor.surveys(state, (self._seat,))[self._seat]
        return own.points + BEGINNERS_FORESIGHT * self._model.network.to_come(own.total, own.stage)

    def candidates(self, state: State) -> list[Move]:
        moves = super().candidates(state)
        return [move for move in moves if type(move) not in (m.Disgrace, m.DrawSurprise)] or moves


def judge(state: UtopiaState, level: Level) -> Judge:
    kind = BeginnersJudge if level is Level.EASY else UtopiaJudge
    is_hard_welcome = level is Level.HARD and state.table.phase == 1
    return kind(state, shipped_model(), HARD_WELCOME if is_hard_welcome else EFFORTS[level])
