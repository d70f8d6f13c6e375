"""Uses the search of the last actions while rivals are still playing, as if they had passed.

Nothing is exact then. A short search still finds combinations that the greedy estimate misses.
"""

from collections.abc import Callable, Iterable

from boardgames.core.endings import Ending, Solution
from boardgames.core.state import Move
from boardgames.settlers import steps as s
from boardgames.settlers.ai.ending import Guide, LastActions, is_small_enough
from boardgames.settlers.ai.expected_score import is_threatened
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS

SHORT_SEARCH = 30
"""While rivals are still playing, a search gets one part in so many of the budget."""
CLEAR_GAIN = 2
"""The search picks the last card only if that makes so many more points than the usual pick."""

GuideFor = Callable[[SettlersState], Guide]


def ending_of(state: SettlersState, guide_for: GuideFor, budget: int) -> Ending | None:
    """Return the search for real points that suits a decision of the last round, if any."""
    table, seat = state.table, state.to_move
    if table.round < ROUNDS:
        return None
    if table.phase is Phase.CARDS:
        picks = [task for task in table.agenda if task.seat == seat and type(task.part) is s.Draft]
        is_last = len(picks) == 1 and picks[0] is table.agenda[-1]
        return LastPick(state, guide_for) if is_last else None
    if table.phase is not Phase.ACTIONS or seat != table.turn:
        return None
    if all(table.empires[other].passed for other in table.set_up.seats if other != seat):
        return LastActions(state, guide_for(state)) if is_small_enough(state, budget) else None
    if table.agenda or table.acted or not is_small_enough(state, budget // SHORT_SEARCH):
        return None
    # The search protects nothing.
    return None if is_threatened(table, seat) else AmongRivals(state, guide_for)


def _alone(state: SettlersState, seat: int) -> SettlersState:
    """Return the seat's next turn if all rivals passed. Until then, first options are taken."""
    state = state.copy()
    table = state.table
    while table.agenda:
        state.apply(state.legal_moves()[0])
    for other in table.set_up.seats:
        table.empires[other].passed = other != seat
    table.turn = seat
    return state


class AmongRivals(Ending):
    """Offers a line for the rest of the round, which estimates and replies then judge."""

    def __init__(self, start: SettlersState, guide_for: GuideFor) -> None:
        self._start, self._guide_for = start, guide_for

    def solve(
        self, budget: int, known: Iterable[Move], opening: Move | None = None
    ) -> Solution | None:
        alone = _alone(self._start, self._start.to_move)
        search = LastActions(alone, self._guide_for(self._start))
        moves, rank = search.sure_line(budget // SHORT_SEARCH)
        state = self._start.copy()
        for move in moves:
            if move not in state.legal_moves():  # A card asks for a target among the rivals.
                return None
            any(event.ends_turn for event in state.unfold(move))
        return Solution(moves, rank, is_decisive=False, is_complete=False, is_proved=False)


class LastPick(Ending):
    """Plays the round with each card that the seat's last pick of the game could take."""

    def __init__(self, start: SettlersState, guide_for: GuideFor) -> None:
        self._start, self._guide_for = start, guide_for

    def solve(
        self, budget: int, known: Iterable[Move], opening: Move | None = None
    ) -> Solution | None:
        points, budget = {}, budget // SHORT_SEARCH
        for pick in self._start.legal_moves():
            state = self._start.copy()
            state.apply(pick)
            alone = _alone(state, self._start.to_move)
            if not is_small_enough(alone, budget):
                return None
            points[pick] = LastActions(alone, self._guide_for(alone)).sure_line(budget)[1][1]
        pick = opening or max(points, key=points.__getitem__)
        if opening is None and points[pick] < points[next(iter(known))] + CLEAR_GAIN:
            return None
        return Solution((pick,), (0, points[pick]), True, is_complete=False, is_proved=False)
