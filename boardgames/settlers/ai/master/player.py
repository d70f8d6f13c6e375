"""Master's decisions: each follows from a plan for the round, or from real points at the end."""

from collections.abc import Callable, Iterable
from itertools import chain
from operator import itemgetter

from boardgames.core.endings import VICTORY
from boardgames.core.evaluation import Level
from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import steps as s
from boardgames.settlers.ai.ending import LUCKY_POINTS, LastActions, is_small_enough
from boardgames.settlers.ai.evaluation import EFFORTS, evaluator
from boardgames.settlers.ai.expected_score import is_threatened
from boardgames.settlers.ai.master.actions import Actions, carry_out, sensible_answers
from boardgames.settlers.ai.master.position import DECIMALS, Position
from boardgames.settlers.ai.master.search import RoundPlan, best_plan
from boardgames.settlers.rounds import projected_score
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS

WIDTH, WIDEST = 5, 24
"""How many unfinished plans are followed, and how many at most in the last round."""
LAST_ROUND_EFFORT = 5000
"""In the last round, the width is this divided by the square of the goods and hand cards."""
ANSWERS_PLANNED, CONTENTION = 3, 1.5
"""How many of the best answers are compared by a plan, and by how many points they may trail."""
DENIAL = 0.8
"""The weight of what a pick leaves to the next player, if that is the only opponent."""
EXACT_NODES = EFFORTS[Level.HARD].exact_nodes

Valued = tuple[float, Position]


def master_moves(state: SettlersState) -> list[Move]:
    """Return the next moves of the seat to move, in a guessed world."""
    table = state.table
    if table.agenda and len(answers := sensible_answers(state)) == 1:
        return answers
    if table.acted and not table.agenda and not is_threatened(table, table.turn):
        return [m.END_TURN]
    actions = Actions(state, state.to_move)
    if table.agenda:
        return _answer(state, actions)
    if table.acted:
        return [actions.end_of_turn()]
    plan = best_plan(actions, actions.start, actions.legal(actions.start), _width(actions.start))[1]
    if moves := _exact_ending(state, plan):
        return moves
    return carry_out(state.copy(), plan.actions[0]) if plan.actions else [m.PASS]


def _width(start: Position) -> int:
    """A wider search gains most in the last round, where it finds real points."""
    if start.appraisal.values.later:
        return WIDTH
    pieces = sum(start.stock) + len(start.hand)
    return min(max(LAST_ROUND_EFFORT // max(pieces, 1) ** 2, WIDTH), WIDEST)


def _answer(state: SettlersState, actions: Actions) -> list[Move]:
    """Return the best answer to a question. The best few are compared by a plan for the round."""
    table, denials = state.table, _denials(state)
    has_passed = table.phase is Phase.ATTACK or table.empires[state.to_move].passed

    def best_first(ways: Iterable[Position], value: Callable[[Position], float]) -> list[Valued]:
        valued = [(round(value(x) + denials.get(x.moves[0], 0), DECIMALS), x) for x in ways]
        return sorted(valued, key=itemgetter(0), reverse=True)

    def planned(way: Position) -> float:
        return best_plan(actions, way, actions.after(way), _width(way) // 2)[0]

    ranked = best_first(actions.answers(), Position.if_passed if has_passed else actions.prospect)
    close = [way for x, way in ranked[:ANSWERS_PLANNED] if x >= ranked[0][0] - CONTENTION]
    if len(close) > 1 and not has_passed:
        ranked = best_first(close, planned)
    return list(ranked[0][1].moves)


def _denials(state: SettlersState) -> dict[Move, float]:
    """Return what each pick of a draft is worth by what it keeps from the next player."""
    table, agenda = state.table, state.table.agenda
    if len(agenda) < 2 or not all(type(task.part) is s.Draft for task in agenda[-2:]):
        return {}
    if agenda[-2].seat == state.to_move or len(table.offer) < 2:
        return {}
    opponent, gains = Actions(state, agenda[-2].seat), {}
    for key in table.offer:
        holder = opponent.start.copy()
        holder.add_to_hand(holder.appraisal.card[key])
        gains[key] = opponent.prospect(holder)
    weight, best = DENIAL / (state.players - 1), max(gains.values())
    return {
        m.pick_card(key): weight * (best - max(gains[x] for x in gains if x != key))
        for key in gains
    }


def _exact_ending(state: SettlersState, plan: RoundPlan) -> list[Move]:
    """Return the line with the best real result, if the seat is alone in the last round.

    A plan that counts on new cards gives way to it only if that makes a narrow win sure.
    """
    table, seat = state.table, state.to_move
    opponents = table.clockwise(seat)[1:]
    if table.round < ROUNDS or not all(table.empires[other].passed for other in opponents):
        return []
    if not is_small_enough(state, EXACT_NODES):
        return []
    best = max([projected_score(table, other) for other in opponents], default=None)
    if plan.end.draws and (best is None or not 0 < plan.end.points - best <= LUCKY_POINTS):
        return []
    search = LastActions(state, evaluator(state, Level.MASTER).value)
    solution = search.solve(EXACT_NODES, chain(*plan.actions))
    if plan.end.draws and solution.rank[0] < VICTORY:
        return []
    moves, world = [], state.copy()
    for move in solution.moves:
        moves.append(move)
        if any(event.reveals(seat) for event in world.apply(move)) or world.to_move != seat:
            break
    return moves
