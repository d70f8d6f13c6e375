"""Works through the agenda until somebody has to decide.

Each kind of task has one rule, registered with `automatic` or `decision`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from boardgames.core.state import Event, Move
from boardgames.settlers.moves import DECLINE, Decline
from boardgames.settlers.steps import Task

if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState

    Options = Callable[[SettlersState, Task[Any]], Sequence[Move]]

F = TypeVar("F", bound=Callable[..., Iterable[Event]])


@dataclass(frozen=True, slots=True)
class Rule:
    happen: Callable[..., Iterable[Event]]
    options: Options | None = None
    secret: bool = False


RULES: dict[type, Rule] = {}


def automatic(part: type) -> Callable[[F], F]:
    """`rule(state, task)` needs no decision."""

    def register(rule: F) -> F:
        RULES[part] = Rule(rule)
        return rule

    return register


def decision(part: type, options: Options, *, secret: bool = False) -> Callable[[F], F]:
    """`rule(state, task, move)` is given one of the options.

    With no option the task is skipped, and a single one is taken for the player. If the options
    are `secret`, the player is asked all the same: being quick would tell what their hand holds.
    """

    def register(rule: F) -> F:
        RULES[part] = Rule(rule, options, secret)
        return rule

    return register


def is_decision(task: Task[Any]) -> bool:
    return RULES[type(task.part)].options is not None


def options_of(state: SettlersState, task: Task[Any]) -> Sequence[Move] | None:
    """None if the task is no decision."""
    options = RULES[type(task.part)].options
    return None if options is None else options(state, task)


def pending_moves(state: SettlersState) -> list[Move]:
    # A hand that a rival has only guessed may hold none of the options that the real one has.
    return list(options_of(state, state.table.agenda[-1]) or [DECLINE])


def answer(state: SettlersState, move: Move) -> Iterable[Event]:
    task = state.table.agenda.pop()
    if isinstance(move, Decline) and not options_of(state, task):
        return ()
    return RULES[type(task.part)].happen(state, task, move)


def run(state: SettlersState) -> Iterator[Event]:
    agenda = state.table.agenda
    while agenda:
        task = agenda[-1]
        rule = RULES[type(task.part)]
        if rule.options is None:
            agenda.pop()
            yield from rule.happen(state, task)
            continue
        options = rule.options(state, task)
        if len(options) > 1 or (options and rule.secret):
            return
        agenda.pop()
        if options:
            yield from rule.happen(state, task, options[0])
