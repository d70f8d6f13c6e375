"""The hint in a puzzle: first a nudge, then the answer, which is ticked off as it is followed."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any

from boardgames.core.descriptions import Advice
from boardgames.core.i18n import _
from boardgames.scenarios.answers import Answer, answer_to
from boardgames.scenarios.judging import judge
from boardgames.ui.table.choice import Button, Call
from boardgames.ui.table.hint import Hint
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.scene import TableScene
from boardgames.ui.table.session import GameSession


class _Wish(Enum):
    NUDGE = auto()
    ANSWER = auto()


class PuzzleHint(Hint):
    """A nudge is free. Seeing the answer marks the match, and restarts it if it has strayed."""

    def __init__(
        self,
        session: GameSession,
        presenter: Presenter[Any],
        scene: TableScene,
        start_again: Callable[[], None],
    ) -> None:
        super().__init__(session, presenter, scene)
        self._start_again = start_again
        self._wish: _Wish | None = None
        self._answer: Answer | str | None = None
        """What the worker has found, or the reason why there is no answer."""

    def buttons(self) -> list[Button]:
        if self._match.resigned is not None:  # That cannot be taken back.
            return []
        return [
            Button(_("Nudge"), Call(partial(self._want, _Wish.NUDGE))),
            Button(_("Answer"), Call(partial(self._want, _Wish.ANSWER))),
        ]

    def go_on(self) -> bool:
        """Go from nothing to the nudge, from there to the answer, and from there to nothing."""
        if self._match.resigned is not None or judge(self._match).is_solved:
            return False
        if self._wish is None:
            self._want(_Wish.NUDGE)
        elif self._wish is _Wish.ANSWER and self.advice is not None:
            self.close()
        elif self._answer is not None:  # A second press while thinking must not skip the nudge.
            self._want(_Wish.ANSWER)
        return True

    def close(self) -> bool:
        self._wish = None
        return super().close()

    def pause(self) -> None:
        if self._answer is None:
            self._wish = None
        self.hide()

    def show(self, *, is_concealed: bool, is_at_rest: bool = True) -> None:
        earlier = self.advice
        self._shown = None if self._match.is_over else self._wanted_note()
        if self._shown is None:
            self._wish = None
            self.hide()
        else:
            self.is_due = is_at_rest and self._session.person_to_move
            self.redraw(stays=bool(earlier and earlier.instructions))

    @property
    def title(self) -> str:
        return _("Answer") if self._wish is _Wish.ANSWER else _("Nudge")

    def _want(self, wish: _Wish) -> None:
        if self._match.is_over or (wish is _Wish.ANSWER and self._has_strayed()):
            self._start_again()
        self._wish = wish
        if self._answer is None:
            assert self._match.scenario is not None
            job = partial(answer_to, self._match.scenario)
            self._session.think(job, self._take_answer, self._take_no_answer)
        elif wish is _Wish.ANSWER and isinstance(self._answer, Answer):
            self._session.mark_hinted()
        self.hide()
        self.show(is_concealed=False)

    def _has_strayed(self) -> bool:
        answer, match = self._answer, self._match
        return isinstance(answer, Answer) and answer.steps_left(match.history, match.state) is None

    def _take_answer(self, answer: Answer | None) -> None:
        self._answer = answer or _("The solution in this puzzle’s file does not reach the goal.")
        if self._wish is not None:
            self._want(self._wish)

    def _take_no_answer(self) -> None:
        self._answer = _("Because of an error, no hint could be found.")
        self.show(is_concealed=False)

    def _follow_moves(self) -> None:
        if self._wish is _Wish.NUDGE or not isinstance(self._answer, Answer):
            self._wish = None
        self.show(is_concealed=False, is_at_rest=False)

    def _wanted_note(self) -> Advice | str | None:
        answer = self._answer
        if self._wish is None:
            return None
        if not isinstance(answer, Answer):
            return answer or _("Thinking…")
        history, names = self._match.history, self._match.names
        if self._wish is _Wish.NUDGE:
            return answer.nudge(history, self._match.state)
        advice = answer.advice(history, self._match.state, names)
        if advice is None and self._may_be_amended():
            advice = answer.advice(history[:-1], history[-1].before, names)
        strayed = _("Your moves no longer follow the answer. Undo, or ask again (H) to start over.")
        return advice or strayed

    def _may_be_amended(self) -> bool:
        """Return whether one more click can turn the last move into one of the answer's."""
        assert isinstance(self._answer, Answer)
        wanted = {step.move for step in self._answer.solution.steps}
        return not wanted.isdisjoint(self._amendments())
