"""How far a match has come in its lesson. It follows from the history, so nothing is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from boardgames.core.match import Match
from boardgames.core.state import Move, State
from boardgames.games import GAMES
from boardgames.lessons.lesson import Lesson, Pattern, lesson_for


class Due(Enum):
    TASK = auto()
    """The player has the step's moves to make."""
    AMENDMENT = auto()
    """They have begun its first move, and have yet to amend it."""
    SEQUEL = auto()
    """The step is done, and what leads to the next is being played."""
    NOTHING = auto()
    """The last step is done."""


@dataclass(frozen=True, slots=True)
class Progress:
    step: int
    """From 0."""
    due: Due
    moves: tuple[Move, ...] = ()
    """What is to be played next: the rest of a task, or one move."""


def progress(lesson: Lesson, match: Match) -> Progress | None:
    """None if the match has strayed from the lesson, or the lesson cannot go on from there."""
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
                return Progress(number, Due.SEQUEL, (legal[0],)) if legal else None
            if not pattern.fits(ahead.pop(0)):
                return None
    return Progress(len(lesson.steps) - 1, Due.NOTHING)


def is_task(lesson: Lesson, index: int) -> bool:
    """Whether the move at this place of the history is one that a step asks for."""
    for step in lesson.steps:
        if 0 <= index < len(step.moves):
            return True
        index -= len(step.moves) + len(step.then)
    return False


def dictated_moves(match: Match) -> int:
    """How many of its first moves are a lesson's, also in a game that has branched from one."""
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
    """A move for each pattern, as near to the written order as the rules allow."""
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
