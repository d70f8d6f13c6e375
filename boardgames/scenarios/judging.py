"""How a match stands with its scenario's goals. It follows from the history, and is not stored."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.measures import Attempt, Measure
from boardgames.core.scenario import Goal, Kind, Limit, Scenario
from boardgames.games import find_game


class Status(Enum):
    MET = auto()
    """The goal is met, and stays so."""
    HOLDING = auto()
    """The goal would be met if the scenario ended now."""
    OPEN = auto()
    FAILED = auto()
    """The goal can no longer be met."""


class GoalStatus(NamedTuple):
    """How one goal stands."""

    goal: Goal
    sentence: str
    figure: int | None
    """The measure's present figure, unless it only stands for yes or no."""
    status: Status
    is_margin: bool = False


class Verdict(NamedTuple):
    is_over: bool
    goals: tuple[GoalStatus, ...]
    stars: tuple[tuple[GoalStatus, ...], ...]
    """The further goals of each star."""

    @property
    def is_solved(self) -> bool:
        return self.is_over and status_of(self.goals) is Status.MET

    @property
    def goals_are_first_star(self) -> bool:
        """True if the first star asks for nothing more than the goals, and so needs no own row."""
        return self.stars[:1] == ((),)

    @property
    def earned(self) -> tuple[bool, ...]:
        """Whether each star has been earned."""
        return tuple(self.is_solved and status_of(star) is Status.MET for star in self.stars)


def status_of(goals: Iterable[GoalStatus]) -> Status:
    """Return how several goals stand together, which is how the worst of them does."""
    return max((goal.status for goal in goals), key=lambda each: each.value, default=Status.MET)


@cache
def _measures(game: str) -> dict[str, Measure]:
    return find_game(game).measures()


def measure_of(game: str, goal: Goal) -> Measure:
    """Return what a goal measures, or raise `BadInput` if the game has no such goal."""
    measures = _measures(game)
    if (measure := measures.get(goal.measure)) is None:
        message = _("There is no measure called {name!r}. Choose from: {choices}.")
        raise BadInput(message.format(name=goal.measure, choices=", ".join(measures)))
    if not measure.is_shown and (goal.is_ceiling or goal.bound != 1):
        raise BadInput(_("The measure {name!r} takes no number.").format(name=goal.measure))
    if (measure.at_most if goal.is_ceiling else measure.at_least) is None:
        bound = "at_least" if goal.is_ceiling else "at_most"
        message = _("The measure {name!r} needs {bound}.")
        raise BadInput(message.format(name=goal.measure, bound=bound))
    return measure


def sentence_of(scenario: Scenario, goal: Goal) -> str:
    measure = measure_of(scenario.game, goal)
    if goal.at_most == 0 and measure.none:
        return _(measure.none)
    at_once = measure.at_once if scenario.is_usual_puzzle else None
    sentence = measure.at_most if goal.is_ceiling else at_once or measure.at_least
    assert sentence is not None
    return sentence(goal.bound).format(n=goal.bound)


def limit_of(scenario: Scenario) -> Limit:
    usual = find_game(scenario.game).puzzle_limit if scenario.kind is Kind.PUZZLE else Limit.GAME
    return scenario.limit or usual


def judge(match: Match) -> Verdict:
    """Return how a match that carries a scenario stands with its goals."""
    now, is_over = _Moment(match), match.is_over
    scenario = now.scenario

    def present_status(goal: Goal) -> Status:
        status = now.status(goal)
        if match.resigned is not None or (is_over and status is Status.OPEN):
            return Status.FAILED
        return Status.MET if is_over and status is Status.HOLDING else status

    def judged(goal: Goal, status: Status, moment: _Moment = now) -> GoalStatus:
        measure = measure_of(scenario.game, goal)
        figure = moment.figure(goal) if measure.is_shown else None
        return GoalStatus(goal, sentence_of(scenario, goal), figure, status, measure.is_margin)

    def together(own: Sequence[Goal], *, is_lost: bool = False) -> tuple[GoalStatus, ...]:
        if then := now.when_reached((*scenario.goals, *own)):
            return tuple(judged(g, Status.MET, then if g.is_ceiling else now) for g in own)
        return tuple(judged(g, Status.FAILED if is_lost else present_status(g)) for g in own)

    # Goals that were reached stay so, but once they no longer hold, no further star can be earned.
    was_reached = now.when_reached(scenario.goals) is not None
    is_too_late = was_reached and Status.FAILED in map(present_status, scenario.goals)
    stars = tuple(together(star.goals, is_lost=is_too_late) for star in scenario.stars)
    return Verdict(is_over, together(scenario.goals), stars)


def has_ended(match: Match) -> bool:
    """Return whether the scenario has come to its limit, or has nothing more to be achieved."""
    if not match.history:
        return False
    now = _Moment(match)
    if now.is_at_limit():
        return True
    scenario = now.scenario
    aims = [scenario.goals + star.goals for star in scenario.stars] or [scenario.goals]
    unreached = [aim for aim in aims if not (now.has_reached(aim) or now.when_reached(aim))]
    if match.state.mid_action or len(unreached) == len(aims):
        return False
    return all(Status.FAILED in map(now.status, aim) for aim in unreached)


class _Moment:
    """A match now, or after so many moves. Each figure is worked out when it is first needed."""

    def __init__(self, match: Match, moves: int | None = None) -> None:
        assert match.scenario is not None
        self._match, self.scenario = match, match.scenario
        history = match.history[:moves]
        state = match.position(len(history))
        self._attempt = Attempt(self.scenario.seat, match.start, history, state)
        self._figures: dict[str, int] = {}

    def figure(self, goal: Goal) -> int:
        if goal.measure not in self._figures:
            self._figures[goal.measure] = measure_of(self.scenario.game, goal).figure(self._attempt)
        return self._figures[goal.measure]

    def status(self, goal: Goal) -> Status:
        """Return how a goal stands if the scenario goes on."""
        holds = goal.holds_at(self.figure(goal))
        if measure_of(self.scenario.game, goal).can_fall:
            return Status.HOLDING if holds else Status.OPEN
        if goal.is_ceiling:
            return Status.HOLDING if holds else Status.FAILED
        return Status.MET if holds else Status.OPEN

    def has_reached(self, goals: Sequence[Goal]) -> bool:
        """Return whether all that these goals ask for is done, within all that they allow."""
        floors = [goal for goal in goals if not goal.is_ceiling]
        # A puzzle does not wait for its player to end the turn, or to pass, with the goal in hand.
        may_stop = (
            self.scenario.is_usual_puzzle and self._attempt.state.to_move == self._attempt.seat
        )
        return (
            bool(floors)
            and (may_stop or all(self.status(goal) is Status.MET for goal in floors))
            and all(goal.holds_at(self.figure(goal)) for goal in goals)
        )

    def when_reached(self, goals: Sequence[Goal]) -> "_Moment | None":
        """Return the moment at which a challenge reached these goals. They then stay reached.

        It is the end of the action that met the last floor, if the ceilings still held.
        """
        match, floors = self._match, [goal for goal in goals if not goal.is_ceiling]

        def meets_floors(moment: _Moment) -> bool:
            return all(moment.status(goal) is Status.MET for goal in floors)

        if not (self.scenario.stars and floors and meets_floors(self)):
            return None
        moves = range(1, len(self._attempt.history) + 1)
        first = bisect_left(moves, True, key=lambda n: meets_floors(_Moment(match, n)))
        ends = (_Moment(match, n) for n in moves[first:] if not match.position(n).mid_action)
        then = next(ends, None)
        return then if then is not None and then.has_reached(goals) else None

    def is_at_limit(self) -> bool:
        seat, start, history, state = self._attempt
        last = history[-1]
        match limit_of(self.scenario):
            case Limit.TURN:
                return any(event.ends_turn and event.actor == seat for event in last.events)
            case Limit.ROUND:
                has_passed = last.seat == seat and find_game(state.game).ends_round([last])
                return has_passed or state.round > start.round
        return False
