"""Runs one game on the table: gestures and the computer's answers in, pictures and prompts out."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QPointF, Signal

from boardgames.core.chance import Chance
from boardgames.core.errors import IllegalMove
from boardgames.core.game import Move
from boardgames.core.i18n import _
from boardgames.core.match import Played
from boardgames.ui.paint.geometry import Point
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.table.callout import recap
from boardgames.ui.table.choice import Amend, Ask, Button, Choice, Command, Gesture, Outcome, Play
from boardgames.ui.table.computer import Computer
from boardgames.ui.table.controller import Controller
from boardgames.ui.table.curtain import CURTAIN
from boardgames.ui.table.finale import Finale
from boardgames.ui.table.handling import Handling
from boardgames.ui.table.hint import Hint
from boardgames.ui.table.layout import Layout
from boardgames.ui.table.lines import events_of, lines_of
from boardgames.ui.table.motion import Drop
from boardgames.ui.table.narration import Narration
from boardgames.ui.table.obvious import Countdown
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.projector import TRAVEL_MS, Projector, Shot
from boardgames.ui.table.prompt_bar import Line, prompt_bar
from boardgames.ui.table.prompt_line import prompt_line
from boardgames.ui.table.sprite import Key
from boardgames.ui.table.stage import Sheet, Stage
from boardgames.ui.table.summary_card import summary_card


class Director(QObject):
    told = Signal(object)
    """New lines for the log, as they are shown."""
    retold = Signal(object)
    """A function that gives the whole log, after a jump in the history."""
    commanded = Signal(Command)
    """Something for the window to do."""

    def __init__(
        self,
        controller: Controller,
        presenter: Presenter[Any],
        stage: Stage,
        computer: Computer | None,
    ) -> None:
        """Without a `computer`, nothing moves by itself."""
        super().__init__(stage)
        self.controller, self.presenter, self.stage = controller, presenter, stage
        self.match = match = controller.match
        controller.setParent(self)
        self.handling = Handling(stage)
        self.projector = Projector(stage, presenter, self._layout)
        self.finale = Finale(stage, presenter, match)
        self.hint = Hint(controller, presenter, stage, computer)
        self.countdown = Countdown(self)
        self.line = Line("")
        """What the prompt bar says."""
        self._computer = computer
        self._computer_move: Move | None = None
        self._hurrying = False
        self._asking = False
        self._heading = presenter.heading(self.controller.view())
        self._narration = Narration()
        self._refusal: str | None = None
        self.controller.changed.connect(self.hint.hide)
        self.controller.changed.connect(self._consult_computer)
        self.handling.chosen.connect(self.perform)
        self.handling.missed.connect(self._explain_miss)
        self.handling.changed.connect(self._follow_the_hand)
        self.countdown.ran_out.connect(self._make_obvious_move)
        controller.was_obvious = partial(_was_obvious, presenter)
        self.projector.showing.connect(self._narrate)
        self.projector.finished.connect(self._ring)
        self.projector.finished.connect(self._come_to_rest)

    def start(self) -> None:
        self._consult_computer()
        self._after_jump()

    def pause(self) -> None:
        """Nothing moves until the next `start`."""
        self.countdown.stop()
        self.finale.skip()
        self.hint.hide()
        if self._computer is not None:
            self._computer.forget()
        self.projector.stop()

    def stop(self) -> None:
        self.pause()
        self.stage.put_away()
        self.finale.hide()
        self.handling.offer(Choice(""))

    @property
    def waits_for_person(self) -> bool:
        return self.controller.person_to_move and not self.projector.running

    def skip(self) -> bool:
        """Hurry on to the next decision of a person. False if there was nothing to skip."""
        if self.finale.skip():
            return True
        if self.waits_for_person or (self.match.state.is_over and not self.projector.running):
            return False
        # With no person to wait for, hurrying would run to the end of the game.
        self._hurrying = any(seat.is_human for seat in self.match.seats)
        self.projector.skip()
        return True

    def clear_notes(self, pressed: QPointF | None = None) -> None:
        """The player has read a note or the reason for a miss, and moves on."""
        self.stage.show(Sheet.SUMMARY, [])
        if pressed is not None and self.stage.under(pressed, Sheet.HINT):
            self.hint.hide()  # a press elsewhere may be following it
        if not self.match.state.is_over:
            self.stage.show(Sheet.NOTE, [])
        if self._refusal is not None:
            self._refusal = None
            self._show_bar()

    def back_out(self) -> None:
        """Esc: put back what is held, close the hint, or leave a question or half-made action.

        With none of these to do, the window may close something of its own.
        """
        self.clear_notes()
        if self.handling.cancel() or self.hint.hide():
            return
        if self._can_cancel():
            self.perform(Command.CANCEL)
        else:
            self.commanded.emit(Command.CANCEL)

    def perform(self, outcome: Outcome, drop: Drop | None = None) -> None:
        at_once = self.handling.hot is not None and self.handling.hot.on_entry and drop is not None
        self.clear_notes()
        try:
            match outcome:
                case Play():
                    frames = self.controller.play(outcome.moves)
                    self._withdraw_choice()
                    self.projector.run(frames, own=True, drop=drop)
                    if at_once:
                        self.projector.skip()
                case Amend():
                    frames = self.controller.play([outcome.move], amending=True)
                    self._withdraw_choice()
                    self._retell(len(self.match.history) - 1)
                    self.projector.run(frames, own=True, drop=drop, instead=outcome.flights)
                case Ask():
                    self._ask(outcome.question())
                case Command():
                    self._obey(outcome)
        except IllegalMove as refusal:
            self.handling.cancel()
            self._refusal = str(refusal)
            self._show_bar()

    def _obey(self, command: Command) -> None:
        controller = self.controller
        if command is Command.CANCEL and self._asking:
            self._offer(self._choice())
        elif command in (Command.UNDO, Command.CANCEL):
            controller.undo()
            self._after_jump()
        elif command is Command.REDO:
            controller.redo()
            self._after_jump()
        elif command is Command.TAKE_OVER:
            missed = lines_of(self.match, controller.take_over(), controller.viewer)
            self._come_to_rest()
            if missed:
                self.stage.show(Sheet.NOTE, [recap(missed, self.presenter.panel_area)])
        elif command is Command.HELP:
            self.countdown.stop()
            self.handling.cancel()
            card = summary_card(self.presenter.summary(), self.presenter.panel_area)
            self.stage.show(Sheet.SUMMARY, [card])
        elif command is Command.HINT:
            self._toggle_hint()
        elif command is Command.RESULT:
            self.finale.toggle()
            self._offer(self.finale.choice())
        else:
            self.commanded.emit(command)

    def _toggle_hint(self) -> None:
        if self.hint.hide():
            return
        if self.controller.person_to_move:
            self.projector.skip()
        if reason := self.hint.why_not():
            raise IllegalMove(reason)
        self._offer(self._choice())
        self.hint.ask()

    def _after_jump(self) -> None:
        self.projector.stop()
        self.finale.hide()
        self._retell(len(self.match.history))
        self._hurrying = False
        self._narration.clear()
        self._come_to_rest()
        self.finale.skip()

    def _retell(self, moves: int) -> None:
        events = events_of(self.match.history[:moves])
        self.retold.emit(partial(lines_of, self.match, events, self.controller.log_reader))

    def _layout(self) -> Layout:
        return self.presenter.lazy_layout(self.controller.view(), self.controller.host)

    def _come_to_rest(self) -> None:
        controller = self.controller
        controller.pass_the_mouse()
        self._heading = self.presenter.heading(controller.view())
        self.stage.show(Sheet.TABLE, self._layout().finished())
        if self.match.state.is_over:
            self.finale.count_up(TRAVEL_MS[self.projector.speed])
            self._offer(self.finale.choice())
        elif controller.person_to_move:
            self._offer(self._choice())
            self._look_for_obvious_move()
        else:
            self._withdraw_choice()
            self._play_for_computer()
            return
        self._hurrying = False
        self._narration.clear()

    def _look_for_obvious_move(self) -> None:
        controller, state = self.controller, self.match.state
        if self._computer is None or controller.can_redo:  # a move would spoil the redo
            return
        obvious = self.presenter.obvious(state.view(state.to_move), controller.last_move())
        if obvious is not None and not (obvious.tells_hand and controller.viewer is None):
            self.countdown.start(obvious, mid_action=state.mid_action)
            self._show_bar()

    def _make_obvious_move(self, move: Move) -> None:
        self.perform(Play((move,)))

    def _follow_the_hand(self) -> None:
        if self.handling.held != self.handling.choice.selected:
            self.countdown.stop()  # the player has something else in mind
        self._show_bar()

    def _choice(self) -> Choice:
        controller, view = self.controller, self.controller.view()
        if controller.viewer is not None:
            return self.presenter.choice(view, controller.last_move())
        if self.presenter.needs_hand(view):
            return Choice(
                _("Open the curtain when nobody else is looking."),
                (Gesture(CURTAIN, None, Command.TAKE_OVER),),
                (Button(_("Show my cards"), Command.TAKE_OVER, primary=True, apart=True),),
            )
        choice = self.presenter.choice(view, controller.last_move())
        peek = Gesture(CURTAIN, None, Command.TAKE_OVER, quiet=True)
        return replace(choice, gestures=(*choice.gestures, peek))

    def _ask(self, question: Choice) -> None:
        if question.is_warning:
            turn = self._choice()
            question = replace(question, gestures=turn.gestures, guides=turn.guides)
        self._offer(question, asking=True)

    def _offer(self, choice: Choice, *, asking: bool = False) -> None:
        self.countdown.stop()
        self._asking, self._refusal = asking, None
        self.handling.offer(choice)
        self.hint.redraw()

    def _withdraw_choice(self) -> None:
        self.countdown.stop()
        self._asking, self._refusal = False, None
        self.handling.withdraw()

    def _can_cancel(self) -> bool:
        half_made = self.waits_for_person and self.match.state.mid_action
        return self._asking or (half_made and self.controller.why_no_undo() is None)

    def _consult_computer(self) -> None:
        """It thinks while the last move is still being shown."""
        self._computer_move = None
        if self._computer is None:
            return
        self._computer.forget()
        state = self.match.state
        if not (state.is_over or self.controller.person_to_move):
            level = self.match.seats[state.to_move].player
            key = Chance.seeded(state.seed, len(self.match.history)).bits()
            self._computer.ask(level, state.view(state.to_move), key, self._hear_computer)

    def _hear_computer(self, move: Move) -> None:
        self._computer_move = move
        if not self.projector.running:
            self._play_for_computer()

    def _play_for_computer(self) -> None:
        if self._computer_move is not None:
            if not self.match.state.mid_action:
                self._narration.begin_action()
            self.projector.run(self.controller.play([self._computer_move]), own=False)
            if self._hurrying:
                self.projector.skip()

    def _narrate(self, shot: Shot) -> None:
        self._heading = self.presenter.heading(shot.frame.view)
        if lines := lines_of(self.match, shot.events, self.controller.log_reader):
            self._narration.hear(lines)
            self.told.emit(lines)
            if self.projector.running:
                self._show_bar()

    def _ring(self) -> None:
        """A move has been shown. Not every decision rings: only play that comes from another."""
        match = self.match
        if match.state.is_over:
            speaker().play(Cue.GAME_OVER)
        elif self.controller.person_to_move and match.history[-1].seat != match.state.to_move:
            speaker().play(Cue.YOUR_TURN)

    def _explain_miss(self, piece: Key, point: Point | None) -> None:
        view = self.controller.view()
        # Behind a closed curtain, a reason could only guess at the hand.
        blind = self.controller.viewer is None and self.presenter.needs_hand(view)
        if self.waits_for_person and not (self._asking or blind):
            self._refusal = self.presenter.refusal(view, piece, point)
            if self._refusal is not None and point is not None:
                speaker().play(Cue.MISS)
            self._show_bar()

    def _show_bar(self) -> None:
        buttons = list(self.handling.choice.buttons)
        if self._can_cancel():
            buttons.insert(0, Button(_("Go back"), Command.CANCEL))
        unavailable = {}
        if reason := self.controller.why_no_undo():
            unavailable[Command.UNDO] = reason
        if reason := self.hint.why_not():
            unavailable[Command.HINT] = reason
        if not self.controller.can_redo:
            unavailable[Command.REDO] = _("There is no move to make again.")
        told, obvious = self._narration.line, self.countdown.pending
        self.line = prompt_line(self.controller, self.handling, self._refusal, told, obvious)
        area = self.presenter.bar_area
        sprites, clicks = prompt_bar(area, self._heading, self.line, buttons, unavailable)
        self.handling.controls = clicks
        self.stage.show(Sheet.BAR, sprites)


def _was_obvious(presenter: Presenter[Any], played: Played) -> bool:
    obvious = presenter.obvious(played.before.view(played.seat), None)
    return obvious is not None and obvious.move == played.move
