"""Runs one game on the table: gestures and the computer's answers in, pictures and prompts out."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QPointF, Signal

from boardgames.core.errors import IllegalMove
from boardgames.core.state import Move
from boardgames.games import GAMES
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.table.animation import TRAVEL_MS, AnimationStep, Animator, Drop
from boardgames.ui.table.choice import Amend, Ask, Call, Choice, Command, Outcome, Play
from boardgames.ui.table.final_score import FinalScore
from boardgames.ui.table.hint import Hint
from boardgames.ui.table.log import events_of, lines_of
from boardgames.ui.table.notes import Notes
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.prompt_bar import Line
from boardgames.ui.table.prompter import Prompter
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.session import GameSession
from boardgames.ui.table.sprite import Layout


class Director(QObject):
    told = Signal(object)
    """New lines for the log, as they are shown."""
    retold = Signal(object)
    """A function that gives the whole log, after a jump in the history."""
    commanded = Signal(Command)
    """Something for the window to do."""

    def __init__(
        self,
        controller: GameSession,
        presenter: Presenter[Any],
        scene: TableScene,
    ) -> None:
        super().__init__(scene)
        self.controller, self.presenter, self.scene = controller, presenter, scene
        self.match = match = controller.match
        self.animator = Animator(scene, presenter, self._layout)
        self.final_score = FinalScore(scene, presenter, match)
        self.hint = Hint(controller, presenter, scene)
        self.prompter = Prompter(controller, presenter, scene, self.animator, self.hint)
        self.drag_and_drop, self.countdown = self.prompter.drag_and_drop, self.prompter.countdown
        self._is_running = False
        self._notes = Notes(controller, presenter, scene)
        self._panel = scene.camera.panel
        self._moves_by_itself = controller.has_bots
        self._hurrying = False
        controller.changed.connect(self.hint.hide)
        controller.bot_decided.connect(self._play_for_computer)
        self.drag_and_drop.chosen.connect(self.perform)
        self.countdown.ran_out.connect(self._make_obvious_move)
        self.animator.showing.connect(self._narrate)
        self.animator.finished.connect(self._ring)
        self.animator.finished.connect(self._come_to_rest)

    def start(self) -> None:
        self._is_running = True
        self.controller.start_bots()
        self._after_jump()

    def pause(self) -> None:
        """Nothing moves until the next `start`."""
        self.countdown.stop()
        self.final_score.skip()
        self.hint.hide()
        self._is_running = False
        self.controller.stop_bots()
        self.animator.stop()
        self.drag_and_drop.offer(self.drag_and_drop.choice)  # which lets go of a piece in the hand

    def stop(self) -> None:
        self.pause()
        self.scene.put_away()
        self.final_score.hide()
        self.drag_and_drop.offer(Choice(""))

    @property
    def waits_for_person(self) -> bool:
        return self.prompter.waits_for_person

    @property
    def line(self) -> Line:
        return self.prompter.line

    def skip(self) -> bool:
        """Hurry on to the next decision of a person. False if there was nothing to skip."""
        if self.final_score.skip():
            return True
        if self.waits_for_person or (self.match.state.is_over and not self.animator.running):
            return False
        # With no person to wait for, hurrying would run to the end of the game.
        self._hurrying = any(seat.is_human for seat in self.match.seats)
        self.animator.skip()
        return True

    def clear_notes(self, pressed: QPointF | None = None) -> None:
        """The player has read a note or the reason for a miss, and moves on."""
        touched = [] if pressed is None else self.scene.under(pressed, SceneLayer.SUMMARY)
        if not any(sprite.key is Command.RULES for sprite in touched):  # the card's own button
            self.scene.show(SceneLayer.SUMMARY, [])
        if pressed is not None and self.scene.under(pressed, SceneLayer.HINT):
            self.hint.hide()  # a press elsewhere may be following it
        if not self.match.state.is_over:
            self.scene.show(SceneLayer.NOTE, [])
        self.prompter.forget_refusal()

    def keep_clear_of_panel(self) -> None:
        """Whatever is open is laid anew if a panel beside the table has come, gone or grown."""
        before, self._panel = self._panel, self.scene.camera.panel
        if before != self._panel:
            self._notes.redraw()
            self.final_score.redraw()
            self.hint.redraw()

    def back_out(self) -> None:
        """Esc: put back what is held, close the hint, or leave a question or half-made action.

        With none of these to do, the window may close something of its own.
        """
        self.clear_notes()
        if self.drag_and_drop.cancel() or self.hint.hide():
            return
        if self.prompter.can_cancel:
            self.perform(Command.CANCEL)
        else:
            self.commanded.emit(Command.CANCEL)

    def perform(self, outcome: Outcome, drop: Drop | None = None) -> None:
        at_once = (
            self.drag_and_drop.hot is not None
            and self.drag_and_drop.hot.on_entry
            and drop is not None
        )
        self.clear_notes()
        try:
            match outcome:
                case Play():
                    frames = self.controller.play(outcome.moves)
                    self.prompter.withdraw()
                    self.animator.run(frames, own=True, drop=drop)
                    if at_once:
                        self.animator.skip()
                case Amend():
                    frames = self.controller.play([outcome.move], amending=True)
                    self.prompter.withdraw()
                    self._retell(len(self.match.history) - 1)
                    self.animator.run(frames, own=True, drop=drop, instead=outcome.flights)
                case Ask():
                    self.prompter.ask(outcome.question())
                case Call():
                    outcome.action()
                case Command():
                    self._obey(outcome)
        except IllegalMove as refusal:
            self.prompter.refuse(refusal)

    def _obey(self, command: Command) -> None:
        controller = self.controller
        if command is Command.CANCEL and self.prompter.is_asking:
            if self.match.state.is_over:
                self.prompter.offer(self.final_score.choice())
            else:
                self.prompter.offer_turn()
        elif command in (Command.UNDO, Command.CANCEL):
            controller.undo(self.prompter.was_automatic)
            self._after_jump()
        elif command is Command.REDO:
            controller.redo()
            self._after_jump()
        elif command is Command.TAKE_OVER:
            missed = lines_of(self.match, controller.open_curtain(), controller.viewer)
            self._come_to_rest()
            if missed:
                self._notes.show_recap(missed)
        elif command is Command.HELP and GAMES[self.match.state.game].has_rule_book:
            self.countdown.stop()
            self.drag_and_drop.cancel()
            self._notes.show_summary()
            self.prompter.show_bar()
        elif command is Command.HELP:
            self.commanded.emit(Command.RULES)  # which says that there are none
        elif command is Command.HINT:
            self._toggle_hint()
        elif command is Command.RESULT:
            self.final_score.toggle()
            self.prompter.offer(self.final_score.choice())
        else:
            self.commanded.emit(command)

    def _toggle_hint(self) -> None:
        if self.hint.hide():
            return
        if self.controller.person_to_move:
            self.animator.skip()
        if reason := self.hint.why_not():
            raise IllegalMove(reason)
        self.prompter.offer_turn()
        self.hint.ask()

    def _after_jump(self) -> None:
        self.animator.stop()
        self.final_score.hide()
        self._retell(len(self.match.history))
        self._hurrying = False
        self.prompter.narration.clear()
        self._come_to_rest()
        self.final_score.skip()

    def _retell(self, moves: int) -> None:
        events = events_of(self.match.history[:moves])
        self.retold.emit(partial(lines_of, self.match, events, self.controller.log_reader))

    def _layout(self) -> Layout:
        return self.presenter.lazy_layout(self.controller.view(), self.controller.host)

    def _come_to_rest(self) -> None:
        controller = self.controller
        controller.turn_to_next_person()
        self.prompter.heading = self.presenter.heading(controller.view())
        self.scene.show(SceneLayer.TABLE, self._layout().finished())
        if self.match.state.is_over:
            self.final_score.count_up(TRAVEL_MS[self.animator.speed])
            self.prompter.offer(self.final_score.choice())
        elif controller.person_to_move:
            self.prompter.offer_turn()
            if self._moves_by_itself:
                self.prompter.look_for_obvious_move()
        else:
            self.prompter.withdraw()
            self._play_for_computer()
            return
        self._hurrying = False
        self.prompter.narration.clear()

    def _make_obvious_move(self, move: Move) -> None:
        self.perform(Play((move,)))

    def _play_for_computer(self) -> None:
        move = self.controller.bot_move
        if move is not None and self._is_running and not self.animator.running:
            if not self.match.state.mid_action:
                self.prompter.narration.begin_action()
            self.animator.run(self.controller.play([move]), own=False)
            if self._hurrying:
                self.animator.skip()

    def _narrate(self, step: AnimationStep) -> None:
        self.prompter.heading = self.presenter.heading(step.frame.view)
        if lines := lines_of(self.match, step.events, self.controller.log_reader):
            self.prompter.narration.hear(lines)
            self.told.emit(lines)
            if self.animator.running:
                self.prompter.show_bar()

    def _ring(self) -> None:
        """A move has been shown. Not every decision rings: only play that comes from another."""
        match = self.match
        if match.state.is_over:
            speaker().play(Cue.GAME_OVER)
        elif self.controller.person_to_move and match.history[-1].seat != match.state.to_move:
            speaker().play(Cue.YOUR_TURN)
