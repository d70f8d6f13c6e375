"""The script that keeps a game to its lesson, and highlights the move that a step wants."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.state import Move, Played
from boardgames.lessons import Due, Lesson, Progress, is_task, progress
from boardgames.ui.pages.lesson_card import ending_text, step_text
from boardgames.ui.render.geometry import centre_of
from boardgames.ui.table.auto_move import AutoMove
from boardgames.ui.table.choice import Amend, Ask, Choice, Gesture, Outcome, Play
from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.session import OffScript, Script
from boardgames.ui.table.sprite import Key, Pointer, Sprite, spoken

Wanted = Callable[[Move], bool]


class LessonScript(Script):
    def __init__(
        self, lesson: Lesson, match: Match, reached: Progress, highlight: Callable[[Choice], Choice]
    ) -> None:
        self.lesson, self._match, self._highlight = lesson, match, highlight
        self._reached = reached
        self._moves = match.moves

    @property
    def reached(self) -> Progress:
        """How far the lesson has come. A move that strays from the lesson does not change it."""
        if self._moves != self._match.moves and (now := progress(self.lesson, self._match)):
            self._reached, self._moves = now, self._match.moves
        return self._reached

    def check(self) -> None:
        reached = self.reached
        if self._moves == self._match.moves:
            return
        if reached.due is Due.SEQUEL:
            raise OffScript(_("Follow the lesson first: Click “Show me”."))
        raise OffScript(self._reminder())

    def introduction(self) -> str:
        """Return the card's text without its task, because the task is the prompt."""
        reached = self.reached
        is_over = reached.due is Due.NOTHING
        text = ending_text(self.lesson) if is_over else step_text(self.lesson, reached.step)
        return spoken(text.heading, spoken(text.title, text.text))

    def prompt(self, usual: str) -> str:
        """Return the step's task, because the table's own prompt might ask for another move."""
        return self._task() if self._shows_task() else usual

    def refusal(self, usual: str) -> str:
        """Repeat the task, because the table's own reason might advise another move."""
        return self._reminder() if self._shows_task() else usual

    def spotlight(self, usual: Choice) -> Choice:
        if self.reached.due is Due.NOTHING:
            return usual
        if self._shows_task() and (usual.prompt == self._task() or usual.is_warning):
            # A lifted piece's own prompt would offer moves that the lesson refuses.
            usual = replace(usual, guides=dict.fromkeys(usual.guides, self._task()))
        return self._highlight(usual)

    def wants(self, move: Move) -> bool:
        """True if the move is due next, or is the table's first step towards that move."""
        reached = self.reached
        begun_by = self.lesson.steps[reached.step].begun_by if reached.due is Due.TASK else None
        return move in reached.moves[:1] or (begun_by is not None and begun_by.fits(move))

    def computer_move(self) -> Move | None:
        return self.reached.moves[0] if self.reached.due is Due.SEQUEL else None

    def auto_move(self, usual: AutoMove | None) -> AutoMove | None:
        """Play the moves that follow a task, but leave even a forced task to the player."""
        if self.reached.due is not Due.SEQUEL:
            return None
        (move,) = self.reached.moves
        if usual is not None and usual.move == move and self._match.state.mid_action:
            return usual
        return AutoMove(move, _("Nothing more is needed, so the lesson plays on for you."))

    def was_automatic(self, played: Played, usually: bool) -> bool:
        index = next(n for n, each in enumerate(self._match.history) if each is played)
        return not is_task(self.lesson, index)

    def why_no_hint(self) -> str | None:
        if self.reached.due is Due.NOTHING:
            return None
        return _("For now, the lesson’s card and arrow are your hint.")

    def _shows_task(self) -> bool:
        """True while a task is due, except within an action, whose own prompt then fits it."""
        return self.reached.due in (Due.TASK, Due.AMENDMENT) and not self._match.state.mid_action

    def _reminder(self) -> str:
        return _("Follow the lesson first: {task}").format(task=self._task())

    def _task(self) -> str:
        return str(self.lesson.steps[self._reached.step].task)


def highlight_wanted(
    choice: Choice, is_wanted: Wanted, pointer: Pointer | None, shown: Mapping[Key, Sprite]
) -> Choice:
    """Let only the piece at the arrow glow. The other pieces can still be tried."""
    ways = [gesture for gesture in choice.gestures if _leads(gesture.outcome, is_wanted)]
    pressed = [Answer(b.label) for b in choice.buttons if _leads(b.outcome, is_wanted)]
    pieces = [way.source for way in ways if way.source in shown]
    wanted: Key | None = next(iter((*pieces, *pressed)), None)
    if pointer is not None and pieces:
        start = pointer.origin or pointer.target
        wanted = min(pieces, key=lambda piece: _distance(shown[piece].bounds, start))

    def highlighted(gesture: Gesture) -> Gesture:
        if gesture.source == wanted and gesture in ways:
            return replace(gesture, quiet=False, unmarked=False)
        return replace(gesture, unmarked=True, outcome=_without_warning(gesture.outcome, is_wanted))

    buttons = (replace(b, outcome=_without_warning(b.outcome, is_wanted)) for b in choice.buttons)
    return replace(
        choice,
        gestures=tuple(map(highlighted, choice.gestures)),
        buttons=tuple(buttons),
        wanted=wanted,
    )


def _leads(outcome: Outcome, is_wanted: Wanted) -> bool:
    """True if the outcome makes a wanted move, or asks a question that offers one."""
    match outcome:
        case Play():
            return is_wanted(outcome.moves[0])
        case Amend():
            return is_wanted(outcome.move)
        case Ask():
            question = outcome.question()
            answers = [g.outcome for g in question.gestures if not g.quiet]
            answers += [button.outcome for button in question.buttons]
            return any(_leads(answer, is_wanted) for answer in answers)
    return False


def _without_warning(outcome: Outcome, is_wanted: Wanted) -> Outcome:
    """Skip the warning before a move that the lesson will refuse anyway."""
    if isinstance(outcome, Ask) and (question := outcome.question()).is_warning:
        (anyway,) = question.buttons
        return outcome if _leads(anyway.outcome, is_wanted) else anyway.outcome
    return outcome


def _distance(one: QRectF, other: QRectF) -> float:
    return math.dist(centre_of(one), centre_of(other))
