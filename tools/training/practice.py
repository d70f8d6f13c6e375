"""One game of self-play, written down for learning."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from boardgames.bots.search import Search, best_turn
from boardgames.core.evaluation import Evaluator
from boardgames.core.network import Encoding
from boardgames.core.rng import Rng
from boardgames.core.state import Move, State
from tools.training.course import Course, Pupil


@dataclass
class Record:
    """The arrays go by position, then by seat."""

    amounts: NDArray[np.uint16]
    """Of each feature."""
    stages: NDArray[np.int64]
    points: NDArray[np.float64]
    traces: NDArray[np.float64]
    luck: NDArray[np.float64]
    """What chance has added since the position before."""
    before_whim: NDArray[np.bool_]
    """By position: what followed was no fault of it."""
    outcome: list[float]


class Practice:
    def __init__(self, course: Course, pupil: Pupil) -> None:
        self._course, self._pupil = course, pupil
        # With these rows, a survey's total is its amounts side by side.
        self._count = len(course.features.all)
        self._survey: Callable[[State], list[Encoding]] = course.surveyor(
            [1 << (16 * feature) for feature in range(self._count)]
        )

    def play(self, seed: int) -> Record:
        course, rng = self._course, Rng.seeded(seed, 1)
        state = course.new_game(seed)
        lessons: list[list[Encoding]] = []
        whims, turns = set(), 0
        luck: dict[int, NDArray[np.float64]] = defaultdict(lambda: np.zeros(state.players))
        while not state.is_over:
            for move, is_whim in self._moves(state, rng):
                if is_whim:
                    whims.add(len(lessons) - 1)
                before = state.copy()
                for event in state.unfold(move):
                    if event.ends_turn:
                        turns += 1
                        if course.is_lesson(event, turns):
                            lessons.append(self._survey(state))
                if state.is_over:
                    break
                luck[len(lessons)] += self._pupil.luck(before, move, state, rng)
                if not state.mid_action and course.is_lesson(None, turns):
                    survey = self._survey(state)
                    if survey not in lessons[-1:]:
                        lessons.append(survey)
        return self._record(state, lessons, luck, whims)

    def _moves(self, state: State, rng: Rng) -> Iterator[tuple[Move, bool]]:
        """One plan, or its beginning and then a whim."""
        evaluator = self._pupil.evaluator(state)
        for move in plan(evaluator, state):
            if rng.below(1000) < self._course.whims:
                yield _whim(evaluator, state, rng), True
                return
            yield move, False

    def _record(
        self,
        end: State,
        lessons: list[list[Encoding]],
        luck: Mapping[int, NDArray[np.float64]],
        whims: set[int],
    ) -> Record:
        course, shape = self._course, (len(lessons), end.players)
        surveys = [survey for lesson in lessons for survey in lesson]
        amounts = b"".join([survey.total.to_bytes(2 * self._count, "little") for survey in surveys])
        return Record(
            amounts=np.frombuffer(amounts, "<u2").reshape(*shape, self._count),
            stages=np.reshape([survey.stage for survey in surveys], shape),
            points=np.reshape([float(survey.points) for survey in surveys], shape),
            traces=np.reshape([course.trace(survey, end.players) for survey in surveys], shape),
            luck=np.array([luck[lesson] for lesson in range(len(lessons))]),
            before_whim=np.array([lesson in whims for lesson in range(len(lessons))]),
            outcome=course.outcome(end),
        )


def plan(evaluator: Evaluator, state: State) -> list[Move]:
    """On the true state, which saves guessing a world: a judge values no hand but its own.

    One secret does show: in Utopia, that a surprise guest would find no prince in the supply.
    """
    moves = evaluator.candidates(state)
    if len(moves) == 1:
        return moves
    return best_turn(Search(evaluator, state.to_move), state.copy(), moves)


def _whim(evaluator: Evaluator, state: State, rng: Rng) -> Move:
    """Each kind of move is as likely as the next, so that the rare kinds are tried."""
    moves = evaluator.candidates(state)
    kind = rng.choice(list(dict.fromkeys(map(type, moves))))
    return rng.choice([move for move in moves if type(move) is kind])
