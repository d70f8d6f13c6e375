"""The judge of each level: one seat's prospects against those of its rivals."""

from boardgames.core.evaluation import Effort, Evaluator, Level
from boardgames.core.state import Move, State
from boardgames.settlers import moves as m
from boardgames.settlers.evaluator.appraiser import Appraise, appraiser_for
from boardgames.settlers.evaluator.model import shipped_model
from boardgames.settlers.evaluator.prospects import Prospects
from boardgames.settlers.evaluator.rivals import Rivals, final_lead, is_threatened, solo_lead
from boardgames.settlers.evaluator.short_sight import short_sighted_appraiser_for
from boardgames.settlers.evaluator.shortlist import shortlist
from boardgames.settlers.piles import DECK_GOODS
from boardgames.settlers.solo import ATTACKS
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Draft, Phase
from boardgames.settlers.table import ROUNDS, Table

EFFORTS = {
    Level.EASY: Effort(blur=1.5),
    Level.NORMAL: Effort(),
    Level.HARD: Effort(
        actions=5,
        width=2,
        nodes=1000,
        spans_turns=True,
        finalists=3,
        contention=1,
        worlds=2,
        trust=0.5,
    ),
}
EARLY_DRAW, EARLY_DEAL = 0.3, 0.1
"""Points for drawing now and not later, and against making a deal now."""
SOLO_WORRY, SAFE_LEAD = 4.0, 3
"""More points for each faction location that a safe lead over the solo rival still takes."""


class _EmpireJudge(Evaluator):
    """Of the seat's own empire. It prices goods and cards once, as things stand at `start`."""

    def __init__(self, start: SettlersState, appraise: Appraise, effort: Effort) -> None:
        self.effort, self._seat, self._start = effort, start.to_move, start.table
        self._prospects = Prospects(start, self._seat, appraise(start, self._seat))

    def value(self, state: State) -> float:
        assert isinstance(state, SettlersState)
        return self._prospects.points(state)

    def candidates(self, state: State) -> list[Move]:
        assert isinstance(state, SettlersState)
        return shortlist(state, self._prospects)

    def continues_plan(self, state: State, *, turn_ended: bool) -> bool:
        """A turn is one action, so a plan is several turns of one round."""
        assert isinstance(state, SettlersState)
        table = state.table
        return (
            self._start.phase is table.phase is Phase.ACTIONS
            and table.turn == self._seat
            and not table.empires[self._seat].passed
        )

    def closes_turn(self, move: Move) -> bool:
        return type(move) in (m.EndTurn, m.PutShield)

    def urgency(self, opening: Move) -> float:
        """New cards may change the plan: so they come first, and what uses up a card comes last."""
        if type(opening) is m.Exchange and opening.good in DECK_GOODS:
            return EARLY_DRAW
        return -EARLY_DEAL if type(opening) is m.MakeDeal else 0

    def expects_replies(self) -> bool:
        """A rival may take what is left of the draft, or raze."""
        table = self._start
        if table.phase is Phase.ACTIONS:
            return table.turn == self._seat and is_threatened(table, self._seat)
        return _is_drafting(table, 1) and _is_drafting(table, 2)

    def awaits_reply(self, state: State) -> bool:
        assert isinstance(state, SettlersState)
        table = state.table
        if table.phase is not Phase.ACTIONS:
            return _is_drafting(table, 1)
        following = table.clockwise(table.turn + 1)
        return any(not table.empires[n].passed for n in following[: following.index(self._seat)])


class SettlersJudge(_EmpireJudge):
    """Sets the rivals' prospects against the seat's own."""

    def __init__(self, start: SettlersState, appraise: Appraise, effort: Effort) -> None:
        super().__init__(start, appraise, effort)
        self._rivals = Rivals(start, self._seat, appraise)

    def value(self, state: State) -> float:
        assert isinstance(state, SettlersState)
        if state.is_over:
            return final_lead(state, self._seat)
        return self._prospects.points(state) - self._rivals.opposition(state)


class MastersJudge(SettlersJudge):
    """Also lets the replies choose a place for the shield, and alone plays to win, not to score."""

    def value(self, state: State) -> float:
        assert isinstance(state, SettlersState)
        table, value = state.table, super().value(state)
        if not table.set_up.is_solo:
            return value
        needed = SAFE_LEAD + ATTACKS * (ROUNDS - table.round)
        return value + SOLO_WORRY * min(solo_lead(table) - needed, 0)

    def candidates(self, state: State) -> list[Move]:
        assert isinstance(state, SettlersState)
        moves, table = super().candidates(state), state.table
        if table is not self._start or m.PutShield not in map(type, moves):
            return moves
        return moves + [
            move
            for move in state.legal_moves()
            if type(move) is m.PutShield and move not in moves and _is_ripe(table, move.card)
        ]


class BeginnersJudge(_EmpireJudge):
    """Looks at its own empire only, thinks little of later rounds, and protects nothing."""

    def candidates(self, state: State) -> list[Move]:
        guards = m.PutShield, m.PutSamurai
        return [move for move in super().candidates(state) if type(move) not in guards]


def evaluator(state: SettlersState, level: Level) -> Evaluator:
    if level is Level.EASY:
        return BeginnersJudge(state, short_sighted_appraiser_for, EFFORTS[level])
    if level is Level.HARD:
        return MastersJudge(state, shipped_model().appraiser_for, EFFORTS[level])
    return SettlersJudge(state, appraiser_for, EFFORTS[level])


def _is_ripe(table: Table, key: str) -> bool:
    """Whether a location could be razed before it is used."""
    card, at = table.set_up.cards[key], table.empires[table.turn].locations[key]
    return bool(card.raze) and at.used < card.activations and not at.is_protected


def _is_drafting(table: Table, place: int) -> bool:
    """Whether the task at that place on the agenda, from 1, is a pick in the draft."""
    return len(table.agenda) >= place and type(table.agenda[-place].part) is Draft
