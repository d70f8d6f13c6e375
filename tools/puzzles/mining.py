"""Turns the positions of one game into puzzles, and measures how hard they are."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from math import log2
from pathlib import Path
from statistics import fmean

from pydantic import BaseModel, TypeAdapter

from boardgames import load
from boardgames.bots.search import Search, explore
from boardgames.core.evaluation import Level
from boardgames.core.game import Json
from boardgames.core.hints import Steps
from boardgames.core.measures import Attempt, Unit
from boardgames.core.rng import Rng
from boardgames.core.scenario import Goal, Kind, Scenario
from boardgames.core.seats import HUMAN
from boardgames.core.state import State
from boardgames.games import find_game
from boardgames.scenarios.answers import Answer
from boardgames.scenarios.judging import measure_of
from boardgames.scenarios.lines import Line, Puzzle, line_of
from boardgames.scenarios.starting import position_fields, starting_state
from tools.puzzles.games import OPTIONS
from tools.puzzles.positions import SOURCES

ACTIONS = range(3, 11)
"""The number of actions that an answer may have."""
LEAST_MARGIN = 2
"""A goal of so many points must lie this far beyond the greedy line."""
WIDTHS, MOST_NODES = (1, 4), 3000
"""The widths of the beams that are tried, and the positions that each may look at."""
ORDERS = 16
"""So many random orders of an answer's actions are tried."""


class Find(BaseModel):
    """A mined puzzle, and what was measured of it."""

    scenario: Scenario
    actions: int
    width: int
    """The narrowest beam that solves it, or four times the widest that was tried."""
    orders: float
    """The share of random orders in which the answer's actions reach the goal."""
    margin: int
    """The points by which the answer is better than the greedy line."""
    obvious: int
    """The number of the answer's actions that the greedy line takes too."""
    ideas: list[str]
    """The answer's ideas that the greedy line lacks, the most surprising first."""
    cards: list[str]
    """The designs of the cards that the answer's moves name."""

    @property
    def comment(self) -> str:
        """The first line of the puzzle's file."""
        figures = f"{self.actions} actions, beam width {self.width}, {self.orders:.0%}"
        return f"# Measured: {figures} of their orders succeed.\n"

    @property
    def hardness(self) -> float:
        """Each doubling of the width, and each halving of the good orders, counts as an action."""
        return self.actions + log2(self.width) - log2(max(self.orders, 1 / ORDERS))


def mine(path: Path) -> list[Find]:
    """Return the puzzles of a saved game."""
    match, finds = load(path), []
    for position in SOURCES[match.state.game].positions(match):
        scenario = _scenario(f"{path.stem}-{position.round}-{position.to_move}", position)
        start = starting_state(scenario)
        finds += [_by_best_line(scenario, start), _by_widest_lead(scenario, start)]
    return list(filter(None, finds))


def _by_best_line(scenario: Scenario, start: State) -> Find | None:
    """Try the win first, then taking the lead, and then the other goals in a random order."""
    source = SOURCES[start.game]
    best = line_of(start, source.best_line(source.as_last_round(start)))
    others = list(source.measures(start).items())
    Rng.seeded(start.seed, start.round).shuffle(others)
    goals = _goals(best, {"win": 1, source.lead: 1, **dict(others)})
    return next(filter(None, (_find(scenario, best, goal) for goal in goals)), None)


def _by_widest_lead(scenario: Scenario, start: State) -> Find | None:
    source = SOURCES[start.game]
    best = line_of(start, source.widest_lead(source.as_last_round(start)))
    if not best.steps or (lead := _figure(source.lead, best)) < 1:
        return None
    named = scenario.model_copy(update={"id": f"{scenario.id}-lead"})
    return _find(named, best, Goal(measure=source.lead, at_least=lead))


def _find(scenario: Scenario, best: Line, goal: Goal) -> Find | None:
    """Return the puzzle with this goal, if its answer is short and the greedy line misses it."""
    puzzle = Puzzle(scenario.model_copy(update={"goals": (goal,)}), best.steps[0].before)
    if (answer := puzzle.shortened(best)) is None:
        return None
    if len(_actions(puzzle, answer := _with_double_moves(puzzle, answer))) not in ACTIONS:
        return None
    greedy = puzzle.greedy_line()
    is_figure = goal.bound > 1 and measure_of(scenario.game, goal).unit is not Unit.THINGS
    if puzzle.is_solved_by(greedy) or (
        is_figure and _margin(puzzle, answer, greedy) < LEAST_MARGIN
    ):
        return None
    return _measured(puzzle, answer, greedy)


def _figure(measure: str, line: Line) -> int:
    start = line.steps[0].before
    attempt = Attempt(start.to_move, start, line.steps, line.state)
    return find_game(start.game).measures()[measure].figure(attempt)


def _scenario(name: str, position: State) -> Scenario:
    """Return a puzzle without a goal. It names its map or expansion, in place of holding it."""
    game, fields = find_game(position.game), position_fields(position)
    content, options = fields.pop("content", None), Json()
    if content is not None:
        states = ((game.new(position.players, 0, position.rules, o), o) for o in OPTIONS[game.id])
        options = next(o for state, o in states if game.dump_content(state) == content)
    seats = [HUMAN if seat == position.to_move else "normal" for seat in range(position.players)]
    fields |= {"id": name, "kind": Kind.PUZZLE, "title": name, "seats": seats, "options": options}
    return Scenario.model_validate(fields | {"text": SOURCES[game.id].briefing(position)})


def _goals(best: Line, least: dict[str, int]) -> Iterator[Goal]:
    start, game = best.steps[0].before, find_game(best.state.game)
    seat, measures = start.to_move, game.measures()
    before = game.scores_after_turn(start)
    for name, bound in least.items():
        if (figure := _figure(name, best)) < bound:
            continue
        if name == "win":
            yield Goal(measure=name)
        elif measures[name].unit is not Unit.LEAD:
            yield Goal(measure=name, at_least=figure)
        elif before[seat] < max(before) and not best.state.is_over:
            yield Goal(measure=name, at_least=1)


def _with_double_moves(puzzle: Puzzle, answer: Line) -> Line:
    """Join two actions that are the same into one move, where the game has such a move."""
    actions = puzzle.actions_of(answer.steps)
    for (place, (first, *choices)), (n, (second, *more)) in combinations(enumerate(actions), 2):
        if first.move == second.move and (double := SOURCES[puzzle.game.id].doubled(first.move)):
            joined = [*actions[:n], *actions[n + 1 :]]
            joined[place] = replace(first, move=double), *choices, *more
            line, impossible = puzzle.follow(puzzle.start, sum(joined, ()))
            if puzzle.is_solved_by(line) and puzzle.is_sure(line) and not impossible:
                return _with_double_moves(puzzle, line)
    return answer


def _actions(puzzle: Puzzle, answer: Line) -> list[Steps]:
    """Return an answer's actions, without those that only end the turn."""
    actions = puzzle.actions_of(answer.steps)
    closing = (n for n, (x, *_) in enumerate(actions) if x.move == x.before.legal_moves()[-1])
    return actions[: next(closing, None)]


def _margin(puzzle: Puzzle, answer: Line, greedy: Line) -> int:
    return puzzle.worth(answer).points - puzzle.worth(greedy).points


def _measured(puzzle: Puzzle, answer: Line, greedy: Line) -> Find:
    scenario, actions = puzzle.with_solution(answer), _actions(puzzle, answer)
    openings = [action[0] for action in actions]
    return Find(
        scenario=scenario,
        actions=len(actions),
        width=_narrowest_beam(puzzle),
        orders=_share_of_good_orders(puzzle, actions),
        margin=_margin(puzzle, answer, greedy),
        obvious=len(actions) - len(puzzle.without(openings, greedy.steps)),
        ideas=list(dict.fromkeys(idea.name for idea in Answer(scenario, answer, greedy).ideas())),
        cards=sorted(set(re.findall(r"([\w-]+)\.\d", " ".join(scenario.solution)))),
    )


def _narrowest_beam(puzzle: Puzzle) -> int:
    """Return how many lines `hard`'s estimate must follow at once to find a solution."""
    last = SOURCES[puzzle.game.id].as_last_round(puzzle.start.state)
    evaluator = puzzle.game.evaluator(last, Level.HARD)
    for width in WIDTHS:
        evaluator.effort = replace(evaluator.effort, width=width, nodes=MOST_NODES)
        search = Search(evaluator, puzzle.seat)
        best, *_others = explore(search, last, evaluator.candidates(last), 2 * ACTIONS.stop)
        if puzzle.is_solved_by(line_of(puzzle.start.state, [step.move for step in best.steps])):
            return width
    return 4 * WIDTHS[-1]


def _share_of_good_orders(puzzle: Puzzle, actions: list[Steps]) -> float:
    rng, results = Rng.seeded(0), []
    for _order in range(ORDERS):
        rng.shuffle(actions := actions[:])
        results.append(puzzle.is_solved_by(puzzle.follow(puzzle.start, sum(actions, ()))[0]))
    return round(fmean(results), 2)


FINDS = TypeAdapter(list[Find])


def finds_in(path: Path) -> list[Find]:
    """Return the puzzles in a saved game. They are mined once, and then kept beside it."""
    kept = path.with_suffix(".json")
    if not kept.exists():
        kept.write_bytes(FINDS.dump_json(mine(path), by_alias=True))
    return FINDS.validate_json(kept.read_bytes())
