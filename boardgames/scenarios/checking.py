"""Checks that a puzzle or a challenge can be played, and that its solutions solve it."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

from pydantic import ValidationError

from boardgames.core.errors import BadInput, IllegalMove
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.scenario import STARS, Kind, Scenario
from boardgames.scenarios.files import BadScenario, problems_of, read_scenario
from boardgames.scenarios.judging import GoalStatus, Status, judge
from boardgames.scenarios.starting import begin


def playable_scenario(path: Path) -> Scenario:
    """Read a file that can be played, or raise `BadScenario`. It needs no solution for that."""
    scenario = read_scenario(path)
    if causes := list(_reasons_against(scenario)):
        raise BadScenario.of(path, causes)
    return scenario


def check_file(path: Path) -> Scenario:
    """Read a file and replay its solutions, or raise `BadScenario`."""
    scenario = playable_scenario(path)
    if causes := list(solution_mistakes(scenario)):
        raise BadScenario.of(path, causes)
    return scenario


def _reasons_against(scenario: Scenario) -> Iterator[str]:
    if not scenario.goals:
        yield _("it needs a goal, such as: {example}").format(
            example='goals = [{ measure = "win" }]'
        )
    if scenario.kind is Kind.CHALLENGE and len(scenario.stars) != STARS:
        yield _("a challenge has three stars, each of which begins with the line [[star]]")
    if scenario.kind is Kind.PUZZLE and scenario.stars:
        yield _("a puzzle has no stars")
    if scenario.content is not None and (scenario.start is None or scenario.options):
        yield _("[content] needs a [start], and takes the place of [options]")
    try:
        if begin(scenario).is_over:
            yield _("the game is over before the first move")
    except ValidationError as error:
        yield from problems_of(error, "start")
    except BadInput as error:
        yield str(error)


def replay(scenario: Scenario, moves: Sequence[str]) -> Match:
    """Return an attempt that has made these moves, or raise `IllegalMove` naming the wrong one.

    Moves after the scenario's end are left out.
    """
    match = begin(scenario)
    for number, move in enumerate(moves, 1):
        if match.is_over:
            break
        try:
            match.play(move)
        except IllegalMove as error:
            legal = [*map(str, match.state.legal_moves())]
            message = _("move {n}, {move!r}, is not legal. The nearest legal move is {nearest!r}")
            (nearest,) = get_close_matches(move, legal, 1, cutoff=0)
            raise IllegalMove(message.format(n=number, move=move, nearest=nearest)) from error
    return match


def solution_mistakes(scenario: Scenario) -> Iterator[str]:
    """Yield what is wrong with each solution, and name each star that none of them earns."""
    lines = [(_("The solution"), scenario.solution, None)] + [
        (_("The solution of star {n}").format(n=n + 1), star.solution, n)
        for n, star in enumerate(scenario.stars)
    ]
    if not any(moves for _name, moves, _star in lines):
        yield _("it has no solution")
        return
    unproven = {n for n, star in enumerate(scenario.stars) if not star.solution}
    for name, moves, star in (line for line in lines if line[1]):
        try:
            verdict = judge(replay(scenario, moves))
        except IllegalMove as error:
            causes = [str(error)]
        else:
            goals = verdict.goals + (() if star is None else verdict.stars[star])
            causes = [_missed(goal) for goal in goals if goal.status is Status.FAILED]
            if not (verdict.is_over or causes):
                causes = [_("after its last move, the game goes on")]
            unproven -= {n for n, is_earned in enumerate(verdict.earned) if is_earned}
        yield from (_("{field}: {problem}").format(field=name, problem=cause) for cause in causes)
    yield from (_("no solution earns star {n}").format(n=n + 1) for n in sorted(unproven))


def _missed(goal: GoalStatus) -> str:
    if goal.figure is None:
        return _("it misses the goal “{goal}”").format(goal=goal.sentence)
    return _("it misses the goal “{goal}”, with {n}").format(goal=goal.sentence, n=goal.figure)
