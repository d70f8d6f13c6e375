"""Guided first games: their files under `resources/lessons`, and a match's progress in one.

Progress follows from the match's history, so nothing about it is stored.
"""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fnmatch import fnmatchcase
from functools import cache

from pydantic import ConfigDict, Field, RootModel

from boardgames.core.match import Match
from boardgames.core.package import RESOURCES
from boardgames.core.scenario import Model, Scenario, Words
from boardgames.core.state import Move, State
from boardgames.games import GAMES
from boardgames.scenarios.starting import seats_of, starting_state


class Pattern(RootModel[str]):
    """A move in notation. `*` matches anything, and `|` separates moves that are equally good."""

    model_config = ConfigDict(defer_build=True)

    def fits(self, move: Move) -> bool:
        return any(fnmatchcase(str(move), option) for option in self._options())

    def moves(self, state: State) -> list[Move]:
        """Return the legal moves that fit, in the order in which the pattern lists them."""
        legal = {str(move): move for move in state.legal_moves()}
        fitting = (name for each in self._options() for name in legal if fnmatchcase(name, each))
        return [legal[name] for name in dict.fromkeys(fitting)]

    def _options(self) -> list[str]:
        return [option.strip() for option in self.root.split("|")]


class Passage(Model):
    title: Words
    text: Words
    """Each line is a paragraph."""


class LessonStep(Passage):
    task: Words
    moves: tuple[Pattern, ...] = Field(min_length=1)
    """The player's moves, which may be made in any order that the rules allow."""
    begun_by: Pattern | None = None
    """A move that a gesture makes first, and that the player then amends to the first of `moves`.
    """
    then: tuple[Pattern, ...] = ()
    """The moves that are then played automatically, for whoever is to move, until the next step."""


class Lesson(Scenario):
    """A scenario that has steps in place of goals. Its saves name it by a mark."""

    steps: tuple[LessonStep, ...] = Field(alias="step", min_length=1)
    ending: Passage

    def begin(self) -> Match:
        return Match(starting_state(self), seats_of(self), free_undo=True, lesson=self.id)


@cache
def lesson_for(game: str) -> Lesson:
    text = (RESOURCES / "lessons" / f"{game}.toml").read_text(encoding="utf-8")
    return Lesson.model_validate({"id": game, **tomllib.loads(text)})


class Due(Enum):
    TASK = auto()
    """The player has the step's moves to make."""
    AMENDMENT = auto()
    """The player has begun the step's first move and has yet to amend it."""
    AUTOMATIC_MOVES = auto()
    """The step is done, and what leads to the next is being played."""
    NOTHING = auto()
    """The last step is done."""


@dataclass(frozen=True, slots=True)
class Progress:
    step: int
    """The number of the step, from 0."""
    due: Due
    moves: tuple[Move, ...] = ()
    """The moves to play next: the rest of a task, or one automatic move."""


def progress(lesson: Lesson, match: Match) -> Progress | None:
    """Return the match's progress, or None if it has strayed from the lesson or cannot go on."""
    ahead, state = match.moves, match.state
    for number, step in enumerate(lesson.steps):
        if len(ahead) == 1 and step.begun_by is not None and step.begun_by.fits(ahead[0]):
            whole = step.moves[0].moves(match.history[-1].before)
            return Progress(number, Due.AMENDMENT, (whole[0],)) if whole else None
        wanted = list(step.moves)
        while wanted and ahead:
            move = ahead.pop(0)
            if (met := next((each for each in wanted if each.fits(move)), None)) is None:
                return None
            wanted.remove(met)
        if wanted:
            rest = _way_through(wanted, state, _learner(match))
            return None if rest is None else Progress(number, Due.TASK, rest)
        for pattern in step.then:
            if not ahead:
                legal = pattern.moves(state)
                return Progress(number, Due.AUTOMATIC_MOVES, (legal[0],)) if legal else None
            if not pattern.fits(ahead.pop(0)):
                return None
    return Progress(len(lesson.steps) - 1, Due.NOTHING)


def is_task(lesson: Lesson, index: int) -> bool:
    """Return whether the move at this index of the history is one that a step asks for."""
    for step in lesson.steps:
        if 0 <= index < len(step.moves):
            return True
        index -= len(step.moves) + len(step.then)
    return False


def dictated_moves(match: Match) -> int:
    """Count the first moves that a lesson prescribed, also in a game that branched from one."""
    if not GAMES[match.state.game].has_lesson:
        return 0
    lesson, moves, count = lesson_for(match.state.game), match.moves, 0
    if match.lesson is None and match.start != lesson.begin().state:
        return 0
    for step in lesson.steps:
        for patterns in (step.moves, step.then):
            for move in moves[count : count + len(patterns)]:
                if not any(each and each.fits(move) for each in (*patterns, step.begun_by)):
                    return count
                count += 1
    return count


def _learner(match: Match) -> int:
    return next((n for n, seat in enumerate(match.seats) if seat.is_human), -1)


def _way_through(wanted: Sequence[Pattern], state: State, seat: int) -> tuple[Move, ...] | None:
    """Find a move for each pattern, as near to the written order as the rules allow."""
    if not wanted:
        return ()
    if state.to_move != seat:
        return None
    for n, pattern in enumerate(wanted):
        for move in pattern.moves(state):
            after = state.copy()
            after.apply(move)
            rest = _way_through([*wanted[:n], *wanted[n + 1 :]], after, seat)
            if rest is not None:
                return move, *rest
    return None
