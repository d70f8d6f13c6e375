"""Puts the moves of a plan into an order that a person can follow."""

from itertools import groupby

from boardgames.bots.search import Line, Search, Step
from boardgames.core.evaluation import Evaluator
from boardgames.core.state import Move


def tidied(search: Search, line: Line) -> Line:
    """The same moves topic by topic, if that is legal and comes to the same."""
    moves = [step.move for step in line.steps]
    in_order = _by_topic(search.evaluator, moves)
    if in_order == moves:
        return line
    state, steps = line.steps[0].before, []
    for move in in_order:
        if move not in state.legal_moves():
            return line
        steps.append(Step(state, move))
        state = state.copy()
        for event in state.unfold(move):
            if event.ends_turn:
                break
    if search.value(state) != line.value:
        return line
    return line._replace(steps=tuple(steps), state=state)


def _by_topic(evaluator: Evaluator, moves: list[Move]) -> list[Move]:
    in_order: list[Move] = []
    for _stays, stretch in groupby(moves, lambda move: evaluator.topic(move) is None):
        topics: dict[object, list[Move]] = {}
        for move in stretch:
            topics.setdefault(evaluator.topic(move), []).append(move)
        in_order += [move for together in topics.values() for move in together]
    return in_order
