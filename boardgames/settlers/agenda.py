"""The loop that works through the agenda until a player has to decide.

Each kind of task has one rule. The rule of a task that needs no player is a function, registered
with `automatic`. The rule of a task that asks a player is a `Decision`, registered with `decision`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from boardgames.core.i18n import _
from boardgames.core.state import Event, Move
from boardgames.settlers.moves import DECLINE, Decline
from boardgames.settlers.steps import Task
from boardgames.settlers.table import BaseState, Table

Events = Iterable[Event]
P = TypeVar("P")


class Decision(ABC, Generic[P]):
    """The rule of a task that asks a player, with the words that go with the question.

    A task without any option is skipped, and a single option is taken for the player.
    """

    prompt: str
    """What the prompt bar asks for."""
    refusal: str
    """What a player is told who tries a move that is not among the options."""
    instruction: str
    """An answer as a hint gives it. It may name {card}, {goods}, {name} or {effect}."""
    rule_section = "targets"
    """The section of the rule book that explains the question."""
    is_secret = False
    """True if even a single option is asked for, because speed would tell what the hand holds."""

    @abstractmethod
    def options(self, state: BaseState, task: Task[P]) -> Sequence[Move]:
        """Return the legal answers."""

    @abstractmethod
    def apply(self, state: BaseState, task: Task[P], move: Any) -> Events:
        """Carry out one of the options. Each event is yielded just after it has happened."""

    def prompt_for(self, part: P) -> str:
        return _(self.prompt)

    def refusal_for(self, table: Table, task: Task[P], move: Move) -> str:
        return _(self.refusal)

    def instruction_for(self, table: Table, task: Task[P], move: Move) -> str:
        return _(self.instruction)


AUTOMATIC: dict[type, Callable[[BaseState, Task[Any]], Events]] = {}
DECISIONS: dict[type, Decision[Any]] = {}

F = TypeVar("F", bound=Callable[[BaseState, Task[Any]], Events])
D = TypeVar("D", bound=Decision[Any])


def automatic(part: type) -> Callable[[F], F]:
    """Register a function as the rule of the tasks of this kind."""

    def register(rule: F) -> F:
        AUTOMATIC[part] = rule
        return rule

    return register


def decision(part: type) -> Callable[[type[D]], type[D]]:
    """Register a `Decision` as the rule of the tasks of this kind."""

    def register(rule: type[D]) -> type[D]:
        DECISIONS[part] = rule()
        return rule

    return register


def pending_moves(state: BaseState) -> list[Move]:
    """Return the legal answers to the next task."""
    task = state.table.agenda[-1]
    # A hand that an opponent has only guessed may hold none of the options of the real one.
    return list(DECISIONS[type(task.part)].options(state, task) or [DECLINE])


def answer(state: BaseState, move: Move) -> Events:
    """Carry out the next task with the player's answer."""
    task = state.table.agenda.pop()
    rule = DECISIONS[type(task.part)]
    if isinstance(move, Decline) and not rule.options(state, task):
        return ()
    return rule.apply(state, task, move)


def run(state: BaseState) -> Iterator[Event]:
    """Carry out tasks until the agenda is empty or a player has to choose."""
    agenda = state.table.agenda
    while agenda:
        task = agenda[-1]
        kind = type(task.part)
        if kind not in DECISIONS:
            yield from AUTOMATIC[kind](state, agenda.pop())
            continue
        rule = DECISIONS[kind]
        options = rule.options(state, task)
        if len(options) > 1 or (options and rule.is_secret):
            return
        agenda.pop()
        if options:
            yield from rule.apply(state, task, options[0])
