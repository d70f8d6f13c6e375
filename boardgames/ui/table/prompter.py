"""Puts the decision to the person at the table: as gestures, and in the prompt bar."""

from collections import deque
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from boardgames.core.errors import IllegalMove
from boardgames.core.i18n import _
from boardgames.core.state import Played
from boardgames.ui.render.geometry import Point
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.table.animation import Animator
from boardgames.ui.table.auto_move import Countdown
from boardgames.ui.table.button_tips import with_tip
from boardgames.ui.table.choice import Button, Choice, Command, Gesture
from boardgames.ui.table.drag_and_drop import DragAndDrop
from boardgames.ui.table.hint import Hint
from boardgames.ui.table.narration import Narration
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.prompt_bar import Line, prompt_bar
from boardgames.ui.table.prompt_line import prompt_line
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.script import OffScript
from boardgames.ui.table.seat_art import CURTAIN
from boardgames.ui.table.session import GameSession
from boardgames.ui.table.sprite import Key


class Prompter(QObject):
    said = Signal(object)
    """The `Line` of the prompt bar, each time that the bar is shown anew."""

    def __init__(
        self,
        controller: GameSession,
        presenter: Presenter[Any],
        scene: TableScene,
        animator: Animator,
        hint: Hint,
    ) -> None:
        super().__init__(scene)
        self._controller, self._presenter, self._scene = controller, presenter, scene
        self._animator, self._hint = animator, hint
        self.drag_and_drop = DragAndDrop(scene)
        self.countdown = Countdown(self)
        self.narration = Narration()
        self.heading = presenter.heading(controller.view())
        self.line = Line("")
        """What the prompt bar says."""
        self.is_asking = False
        """A further question is open, for which nothing has been played yet."""
        self._refusal: str | None = None
        self._obvious: deque[tuple[Played, bool]] = deque(maxlen=8)
        self.drag_and_drop.missed.connect(self._explain_miss)
        self.drag_and_drop.changed.connect(self._follow_the_hand)

    @property
    def waits_for_person(self) -> bool:
        return self._controller.person_to_move and not self._animator.running

    @property
    def can_cancel(self) -> bool:
        half_made = self.waits_for_person and self._controller.match.state.mid_action
        return self.is_asking or (
            half_made and self._controller.why_no_undo(self.was_automatic) is None
        )

    def was_automatic(self, played: Played) -> bool:
        known = next((answer for asked, answer in self._obvious if asked is played), None)
        if known is None:
            obvious = self._presenter.auto_move(played.before.view(played.seat), None)
            known = obvious is not None and obvious.move == played.move
            self._obvious.appendleft((played, known))
        return self._controller.script.was_automatic(played, usually=known)

    def offer_turn(self) -> None:
        turn = self._turn()
        self.offer(replace(turn, prompt=self._controller.script.prompt(turn.prompt)))

    def ask(self, question: Choice) -> None:
        if question.is_warning:
            turn = self._turn()
            question = replace(question, gestures=turn.gestures, guides=turn.guides)
        self.offer(question, asking=True)

    def offer(self, choice: Choice, *, asking: bool = False) -> None:
        self.countdown.stop()
        self.is_asking, self._refusal = asking, None
        self.drag_and_drop.offer(self._controller.script.spotlight(choice))
        self._hint.redraw()

    def withdraw(self) -> None:
        self.countdown.stop()
        self.is_asking, self._refusal = False, None
        self.drag_and_drop.withdraw()

    def look_for_obvious_move(self) -> None:
        controller, state = self._controller, self._controller.match.state
        if controller.can_redo:  # a move would spoil the redo
            return
        usual = self._presenter.auto_move(state.view(state.to_move), controller.last_move())
        obvious = controller.script.auto_move(usual)
        if obvious is not None and not (obvious.tells_hand and controller.viewer is None):
            self.countdown.start(obvious, mid_action=state.mid_action)
            self.show_bar()

    def refuse(self, refusal: IllegalMove) -> None:
        self.drag_and_drop.cancel()
        if isinstance(refusal, OffScript):
            speaker().play(Cue.MISS)
            if self.is_asking:  # it may have no answer that is wanted
                self.offer_turn()
        self._refusal = str(refusal)
        self.show_bar()

    def forget_refusal(self) -> None:
        if self._refusal is not None:
            self._refusal = None
            self.show_bar()

    def show_bar(self) -> None:
        controller, drag_and_drop = self._controller, self.drag_and_drop
        buttons = [with_tip(b, controller, self._presenter) for b in drag_and_drop.choice.buttons]
        if self.can_cancel:
            buttons.insert(0, Button(_("Go back"), Command.CANCEL))
        told, obvious = self.narration.line, self.countdown.pending
        self.line = prompt_line(controller, drag_and_drop, self._refusal, told, obvious)
        area = self._presenter.bar_area
        sprites, clicks = prompt_bar(area, self.heading, self.line, buttons, self._unavailable())
        if Command.RULES in self._scene.sprites(SceneLayer.SUMMARY):  # the summary card's button
            clicks.append(Gesture(Command.RULES, None, Command.RULES, quiet=True))
        drag_and_drop.controls = clicks
        self._scene.show(SceneLayer.BAR, sprites)
        self.said.emit(self.line)

    def _unavailable(self) -> dict[Command, str]:
        reasons = {
            Command.UNDO: self._controller.why_no_undo(self.was_automatic),
            Command.REDO: self._controller.why_no_redo(),
            Command.HINT: self._hint.why_not(),
        }
        return {command: reason for command, reason in reasons.items() if reason}

    def _turn(self) -> Choice:
        controller, view = self._controller, self._controller.view()
        if controller.viewer is not None:
            return self._presenter.choice(view, controller.last_move())
        if self._presenter.needs_hand(view):
            return Choice(
                _("Open the curtain when nobody else is looking."),
                (Gesture(CURTAIN, None, Command.TAKE_OVER),),
                (Button(_("Show my cards"), Command.TAKE_OVER, primary=True, apart=True),),
            )
        choice = self._presenter.choice(view, controller.last_move())
        peek = Gesture(CURTAIN, None, Command.TAKE_OVER, quiet=True)
        return replace(choice, gestures=(*choice.gestures, peek))

    def _follow_the_hand(self) -> None:
        if self.drag_and_drop.held != self.drag_and_drop.choice.selected:
            self.countdown.stop()  # the player has something else in mind
        self.show_bar()

    def _explain_miss(self, piece: Key, point: Point | None) -> None:
        view = self._controller.view()
        # Behind a closed curtain, a reason could only guess at the hand.
        blind = self._controller.viewer is None and self._presenter.needs_hand(view)
        if self.waits_for_person and not (self.is_asking or blind):
            self._refusal = self._presenter.refusal(view, piece, point)
            if self._refusal is not None and point is not None:
                speaker().play(Cue.MISS)
            self.show_bar()
