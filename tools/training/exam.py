"""The finished model plays itself without whims, to learn how often its leads hold."""

from functools import partial
from typing import NamedTuple

from boardgames.core.network import ChanceInputs, Network
from tools.jobs import Mapper
from tools.training.course import Course, Pupil
from tools.training.practice import plan
from tools.training.school import FIRST_SEED, Weights, in_batches

SIGNS_EVERY = 3
"""Turns. Neighbouring positions tell much the same about winning chances."""


class Result(NamedTuple):
    signs: list[ChanceInputs]
    winners: list[int]


def exam(course: Course, weights: Weights, mapper: Mapper) -> list[Result]:
    seeds = range(FIRST_SEED // 2, FIRST_SEED // 2 + course.schedule.exam)
    batches = in_batches(seeds)
    return [
        game for batch in mapper(partial(_play_all, course, weights), batches) for game in batch
    ]


def _play_all(course: Course, weights: Weights, seeds: range) -> list[Result]:
    pupil = course.pupil(Network(course.features, weights, {}))
    return [_play(course, pupil, seed) for seed in seeds]


def _play(course: Course, pupil: Pupil, seed: int) -> Result:
    state, signs, turns = course.new_game(seed), [], 0
    while not state.is_over:
        for move in plan(pupil.evaluator(state), state):
            if any(event.ends_turn for event in state.apply(move)) and not state.is_over:
                turns += 1
                if turns % SIGNS_EVERY == 0:
                    signs.append(pupil.signs(state))
    return Result(signs, state.winners)
