"""The hint on the table: first a nudge, then a plan that is ticked off while it is followed."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QTimer

from boardgames.core.descriptions import Advice
from boardgames.core.hints import (
    Ending,
    Progress,
    Suggestion,
    advice_so_far,
    explain,
    follow,
    replayed,
)
from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.core.state import Move, Played
from boardgames.games import find_game
from boardgames.ui.table.advice import show_advice
from boardgames.ui.table.advice_note import NOTE, short_note
from boardgames.ui.table.choice import Amend, Button
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.session import GameSession

_CAMERA_REST_MS = 200


@dataclass(slots=True)
class _Request:
    """One person's hint, and the point of the game at which they asked for it."""

    moves: int
    last_move: Played | None
    seats: tuple[Seat, ...]
    suggestion: Suggestion | None = None
    wants_plan: bool = False
    has_failed: bool = False
    ended_at: int | None = None
    """The number of moves that had been made when the plan came to an end."""


class Hint(QObject):
    """Keeps each person's hint, and shows it only while the table is turned to that person."""

    def __init__(self, session: GameSession, presenter: Presenter[Any], scene: TableScene) -> None:
        super().__init__(scene)
        self._session, self._presenter, self._scene = session, presenter, scene
        self._match, self._game = session.match, find_game(session.match.state.game)
        self._requests: dict[int, _Request] = {}
        self._shown: Advice | str | None = None
        """The nudge or the plan on the note, or a remark in its place."""
        self.is_due = False
        """True while the plan's next step can be made."""
        self._camera_at_rest = QTimer(self, singleShot=True, interval=_CAMERA_REST_MS)
        self._camera_at_rest.timeout.connect(self.redraw)
        scene.camera_changed.connect(self._follow_camera)
        session.changed.connect(self._follow_moves)
        session.hint_found.connect(self._take)
        session.hint_failed.connect(self._fail)

    @property
    def advice(self) -> Advice | None:
        return self._shown if isinstance(self._shown, Advice) else None

    @property
    def title(self) -> str:
        return _("Hint")

    def buttons(self) -> list[Button]:
        """Return the buttons that a scenario offers for help, beside the bar's own."""
        return []

    def ask(self) -> None:
        """Begin to look for a hint for the person to move."""
        history = self._match.history
        request = _Request(len(history), history[-1] if history else None, self._match.seats)
        self._requests[self._match.state.to_move] = request
        self.hide()
        self.show(is_concealed=False)
        self._session.find_hint()

    def go_on(self) -> bool:
        """Go from a nudge to its plan, or close a plan. Return False if a new hint is wanted."""
        request = self._requests.get(self._session.host)
        if request is None or self._shown is None or request.has_failed or request.ended_at:
            return False
        if request.wants_plan:
            return self.close()
        request.wants_plan = True
        self.show(is_concealed=False)
        return True

    def close(self) -> bool:
        """Close the hint, even while it is being sought. Return False if none was shown."""
        was_shown = self._shown is not None
        self._requests.pop(self._session.host, None)
        self._session.cancel_hint()
        self.hide()
        return was_shown

    def pause(self) -> None:
        """Hide the hint while another page covers the table. One still being sought is dropped."""
        self._requests = {seat: r for seat, r in self._requests.items() if r.suggestion}
        self.hide()

    def hide(self) -> None:
        """Take the hint off the table until it is next shown."""
        self._shown, self.is_due = None, False
        self._scene.show(SceneLayer.HINT, [])
        self._scene.show(SceneLayer.ARROWS, [])

    def show(self, *, is_concealed: bool, is_at_rest: bool = True) -> None:
        """Show the hint as the game now stands. Arrows need a table that is at rest."""
        seat, earlier = self._session.host, self.advice
        request = None if is_concealed else self._requests.get(seat)
        self.is_due = is_at_rest and self._match.state.to_move == seat
        self._shown = None if request is None else self._content(request)
        if self._shown is None:
            if request is not None:
                del self._requests[seat]
            self.hide()
        else:
            self.redraw(stays=bool(earlier and earlier.instructions))

    def redraw(self, *, stays: bool = True) -> None:
        if isinstance(self._shown, str):
            # Last words lie where the plan lay, as a card that was just drawn may be near the bar.
            last = self._scene.sprites(SceneLayer.HINT).get(NOTE)
            note = short_note(self._shown, self._presenter.bar_area, last.bounds if last else None)
            self._scene.show(SceneLayer.ARROWS, [])
            self._scene.show(SceneLayer.HINT, [note])
        elif self._shown is not None:
            scene, presenter, title = self._scene, self._presenter, self.title
            show_advice(scene, presenter, title, self._shown, has_arrows=self.is_due, stays=stays)

    def _take(self, suggestion: Suggestion) -> None:
        self._requests[self._match.state.to_move].suggestion = suggestion
        self.show(is_concealed=False)

    def _fail(self) -> None:
        self._requests[self._match.state.to_move].has_failed = True
        self.show(is_concealed=False)

    def _follow_camera(self) -> None:
        if self.advice is not None and self.is_due:  # Its steps may have moved under the note.
            self._camera_at_rest.start()

    def _follow_moves(self) -> None:
        """Drop what the moves have made stale, and tick off a step at once."""
        session, history = self._session, self._match.history
        for seat, request in list(self._requests.items()):
            before = history[request.moves - 1] if 0 < request.moves <= len(history) else None
            if before is not request.last_move or not (request.wants_plan and request.suggestion):
                del self._requests[seat]
        is_alone = not session.shares_screen or session.viewer == session.host
        is_concealed = self._shown is None or not (
            is_alone or self._match.state.to_move == session.host
        )
        self.show(is_concealed=is_concealed, is_at_rest=False)

    def _content(self, request: _Request) -> Advice | str | None:
        game, names, suggestion = self._game, self._match.names, request.suggestion
        if request.seats != self._match.seats:  # Someone else may be looking now.
            return None
        if suggestion is None:
            failure = _("Because of an error, no hint could be found.")
            return failure if request.has_failed else _("Thinking…")
        if not request.wants_plan and (nudge := game.nudge(suggestion.outlook, names)):
            return nudge
        request.wants_plan = True
        progress = self._progress(request, suggestion)
        if isinstance(progress, Ending):
            return self._last_words(request, suggestion, progress)
        request.ended_at = None
        if not progress.done and progress.to_do == suggestion.plan.steps:
            return explain(game, suggestion, names)
        return advice_so_far(game, progress, suggestion.sequel, names)

    def _progress(self, request: _Request, suggestion: Suggestion) -> Progress | Ending:
        game, plan, state = self._game, suggestion.plan.steps, self._match.state
        moves = self._match.history[request.moves :]
        progress = follow(game, plan, moves)
        if progress is Ending.LEFT and (unfinished := self._before_amending(plan, moves)):
            return unfinished
        if isinstance(progress, Progress) and moves and not state.is_over:
            if state.to_move == plan[0].seat:
                return replayed(game, progress, state)
            if state.round != plan[0].before.round:
                return Ending.SPOILED
        return Ending.FOLLOWED if state.is_over else progress

    def _before_amending(self, plan: tuple[Played, ...], moves: list[Played]) -> Progress | None:
        """Return the progress without the last move, if one more click turns that into a step."""
        if isinstance(progress := follow(self._game, plan, moves[:-1]), Ending):
            return None
        return None if self._amendments().isdisjoint(s.move for s in progress.to_do) else progress

    def _amendments(self) -> set[Move]:
        """Return the moves that the table offers in place of the last one."""
        if (last := self._session.last_move()) is None:
            return set()
        choice = self._presenter.choice(self._session.view(), last)
        outcomes = [g.outcome for g in choice.gestures] + [b.outcome for b in choice.buttons]
        return {outcome.move for outcome in outcomes if isinstance(outcome, Amend)}

    def _last_words(self, request: _Request, suggestion: Suggestion, ending: Ending) -> str | None:
        """Say why a plan is over, until the next move. A single step goes without a word."""
        moves = len(self._match.history)
        request.ended_at = min(request.ended_at or moves, moves)
        if moves > request.ended_at or self._match.is_over:
            return None
        if ending is Ending.REVEALED:
            return _("Something has come to light. Ask again for a new plan.")
        if len(self._game.advise(suggestion.plan.steps, self._match.names).instructions) == 1:
            return None
        return {
            Ending.FOLLOWED: _("You have followed the plan to its end."),
            Ending.LEFT: _("You have left the plan. Ask again for a new one."),
            Ending.SPOILED: _("The plan no longer works. Ask again for a new one."),
        }[ending]
