"""The coach, who suggests a plan and finds the next best ones to compare it with."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace

from boardgames.bots.planner import best_plan_and_lines, compare
from boardgames.bots.search import BY_VALUE, Decision, Line, Search
from boardgames.core.evaluation import Level, Plan
from boardgames.core.hints import Alternative, Steps, Suggestion, played
from boardgames.core.rng import Rng
from boardgames.core.state import Move, View
from boardgames.games import find_game

_SEED = 1
"""The coach always uses the same seed, so that asking twice gives the same advice."""
MOST_ALTERNATIVES = 8
MOST_NODES = 1200
"""After this many positions, a line is not played on any further."""
_FAMILIAR = 0.2
"""The points by which an alternative favours the plan's own moves, so that it differs little."""

_Limits = dict[Hashable, int]
"""How often a line may make a move, by the move's gist."""


def suggest(view: View) -> Suggestion:
    """Return what `hard` would do in the seat's place, and the best ways to do without that."""
    plan, lines = best_plan_and_lines(view, Rng.seeded(_SEED))
    return _Coach(plan).suggestion(lines)


def weigh(view: View, move: Move) -> tuple[Plan, float]:
    """Return the best plan, and the points that are lost by beginning with `move` instead."""
    best, own = compare(view, move, Rng.seeded(_SEED))
    return best, best.value - own.value


def judge(view: View, move: Move) -> tuple[Suggestion, float | None]:
    """Return the best plan beside the best that begins with `move`, and the points between them.

    If the best plan itself begins with `move`, it comes beside the next best, and without points.
    """
    best, own = compare(view, move, Rng.seeded(_SEED))
    if best.steps[0].move == move:
        return _Coach(best).suggestion(best_plan_and_lines(view, Rng.seeded(_SEED))[1]), None
    coach, cost = _Coach(best), best.value - own.value
    outlook = coach.outlook(best)
    other = Alternative(_steps(coach.outlook(own, like=outlook)), cost)
    return Suggestion(best, _steps(outlook), (other,)), cost


class _Coach:
    """Plays lines to the end of the seat's moves, so that their last positions can be compared."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._world = plan, plan.steps[0].before
        self._game, self._seat = find_game(self._world.game), self._world.to_move
        self._evaluator = self._game.evaluator(self._world, Level.HARD)

    def suggestion(self, lines: Sequence[Line]) -> Suggestion:
        """Return the plan with its alternatives. `lines` are those that it was chosen from."""
        plan, own = self._plan, self.outlook(self._plan, lines)
        others = self._alternatives(own, lines)
        if others and others[0].value > own.value:
            # The alternative may only have found a better way to go on, which the plan can share.
            own = max(own, self.outlook(plan, like=others[0]), key=BY_VALUE)
        # Within one turn, only the replies can have put the plan before a line of more value.
        by_replies = not (self._evaluator.effort.spans_turns or plan.is_proved)
        alternatives = (
            Alternative(
                _steps(line),
                max(own.value - line.value, 0) if plan.is_proved else own.value - line.value,
                by_replies and line.value > own.value and any(line is each for each in lines),
            )
            for line in others
        )
        return Suggestion(plan, _steps(own), tuple(alternatives))

    def outlook(self, plan: Plan, lines: Sequence[Line] = (), like: Line | None = None) -> Line:
        """Play a plan on, along the first of the `lines` that begins with its moves."""
        moves = Counter(step.move for step in plan.steps)
        count = len(plan.steps)
        line = next((x for x in lines if Counter(s.move for s in x.steps[:count]) == moves), None)
        if line is None or len(line.steps) == count:
            last, state = played(plan.steps[-1].before, plan.steps[-1].move)
            state = state if last.ends_turn else self._evaluator.skip_ahead(state)
            steps = tuple(Decision(step.before, step.move) for step in plan.steps)
            line = Line(steps, state, self._evaluator.value(state), last.ends_turn)
        return self._played_on(line, self._gists(like.steps) if like else Counter(), {})

    def _alternatives(self, own: Line, lines: Sequence[Line]) -> list[Line]:
        """Return the best lines that do without the plan's first action, the best first."""
        gist_of, steps = self._game.gist, self._plan.steps
        # There is more to say about an action than about the minor moves before it.
        n = next((n for n, step in enumerate(steps) if gist_of(step.before, step.move)), 0)
        n *= not self._world.mid_action
        world, first = steps[n].before, steps[n].move
        start = Line(tuple(Decision(step.before, step.move) for step in steps[:n]), world)
        gist, usual = gist_of(world, first), self._gists(own.steps)
        # A choice is only made differently this time. So is passing, which every line ends with.
        is_last = len(own.steps) == n + 1
        limits = {} if world.mid_action or is_last or gist is None else {gist: usual[gist] - 1}

        def differs(move: Move) -> bool:
            return move != first if gist is None else gist_of(world, move) not in (None, gist)

        openings = [*filter(differs, self._evaluator.candidates(world))]
        openings = openings or [*filter(differs, world.legal_moves())]
        found = [*self._deviation(start, openings, usual, limits)]
        if self._evaluator.effort.spans_turns and not is_last:
            if found and limits and abs(found[0].value - own.value) < _FAMILIAR:
                # It may be the same thing in other moves, such as two uses in place of a double.
                limits |= {other: usual[other] for other in self._gists(found[0].steps) - usual}
                found += self._deviation(start, openings, usual, limits)
            return found  # The search's own lines stop short of the end of the round.
        search = Search(self._evaluator, self._seat)
        for line in lines:
            is_whole = not (search.goes_on(line) or self._rival_decides(line))
            if is_whole and differs(line.steps[0].move) and self._keeps_to(limits, line):
                found.append(line)
        # Lines of exactly one value are the same moves in another order.
        distinct = {line.value: line for line in found}
        return sorted(distinct.values(), key=BY_VALUE, reverse=True)[:MOST_ALTERNATIVES]

    def _deviation(
        self, start: Line, openings: list[Move], usual: Counter[Hashable], limits: _Limits
    ) -> Iterator[Line]:
        """Yield the best line with one of these openings, if there is one within the limits."""
        search = Search(self._evaluator, self._seat)
        if begun := self._best_branch(search, start, openings, usual, limits):
            yield self._played_on(begun, usual, limits)

    def _played_on(self, line: Line, usual: Counter[Hashable], limits: _Limits) -> Line:
        """Add the best action again and again, until the seat has no more to do."""
        search = Search(self._evaluator, self._seat)
        while search.nodes < MOST_NODES:
            if self._rival_decides(line):
                answer, state = played(line.state, line.state.legal_moves()[0])
                line = replace(line, reached=state, ends_turn=answer.ends_turn)
                continue
            moves = self._evaluator.candidates(line.state) if search.goes_on(line) else []
            if not (longer := self._best_branch(search, line, moves, usual, limits)):
                break
            line = longer
        return line

    def _best_branch(
        self,
        search: Search,
        line: Line,
        moves: list[Move],
        usual: Counter[Hashable],
        limits: _Limits,
    ) -> Line | None:
        unused = usual - self._gists(line.steps)

        def worth(branch: Line) -> float:
            is_familiar = unused[self._game.gist(*branch.steps[len(line.steps)])]
            return branch.value + _FAMILIAR * bool(is_familiar and search.goes_on(branch))

        branches = sorted(search.branches(line, moves), key=worth, reverse=True)
        return next((branch for branch in branches if self._keeps_to(limits, branch)), None)

    def _keeps_to(self, limits: _Limits, line: Line) -> bool:
        made = self._gists(line.steps)
        return all(made[gist] <= most for gist, most in limits.items())

    def _rival_decides(self, line: Line) -> bool:
        """Return whether a rival must answer within the seat's turn, such as by a discard."""
        state = line.state
        is_asked = not (line.ends_turn or state.is_over) and state.to_move != self._seat
        evaluator = self._evaluator
        return (
            is_asked
            and evaluator.effort.spans_turns
            and evaluator.continues_plan(state, turn_ended=False)
        )

    def _gists(self, steps: Iterable[Decision]) -> Counter[Hashable]:
        return Counter(filter(None, (self._game.gist(*step) for step in steps)))


def _steps(line: Line) -> Steps:
    return tuple(played(*decision)[0] for decision in line.steps)
