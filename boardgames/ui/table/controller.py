"""Runs a game on the table: gestures and the session's signals in, sprites and prompts out."""

from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction

from boardgames.core.descriptions import one_line
from boardgames.core.errors import IllegalMove
from boardgames.core.i18n import _
from boardgames.core.match import first_moves
from boardgames.core.scenario import Kind
from boardgames.core.state import Move, Played
from boardgames.games import GAMES, find_game
from boardgames.storage.settings import Settings
from boardgames.ui.render.geometry import Point
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.table.advice_note import NOTE
from boardgames.ui.table.animation import TRAVEL_MS, AnimationStep, Animator, Drop
from boardgames.ui.table.auto_move import Countdown
from boardgames.ui.table.choice import (
    Amend,
    Ask,
    Button,
    Call,
    Choice,
    Command,
    EditSeat,
    Gesture,
    Outcome,
    Play,
    move_behind,
)
from boardgames.ui.table.common_art import CURTAIN
from boardgames.ui.table.drag_and_drop import DragAndDrop
from boardgames.ui.table.final_score import FinalScore
from boardgames.ui.table.hint import Hint
from boardgames.ui.table.log import LogLine, Narration, lines_of, whole_log
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.prompt_bar import Line, prompt_bar
from boardgames.ui.table.recap import Recap, RecapEntry, with_sentences
from boardgames.ui.table.recap_marks import recap_sprites
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.screen_reader import announce
from boardgames.ui.table.session import GameSession, OffScript
from boardgames.ui.table.sprite import TABLE, Key, Layout, Tip
from boardgames.ui.table.summary_card import show_summary, summary_in_words


class TableController(QObject):
    """Offers each decision as gestures, hands the answers to the session, and shows the result.

    It knows what is open on the table (a question, the hint, a note), and tells the scene so.
    """

    prompt_changed = Signal(object)
    """The prompt bar has been shown anew, with this `Line`."""
    log_extended = Signal(object)
    """These new lines belong in the log, as their events are being shown."""
    log_reset = Signal(object)
    """The history has jumped, and this function returns the whole log."""
    seat_chosen = Signal(int)
    """The player has clicked the plaque of this seat."""
    dismissed = Signal()
    """The player has pressed Esc with nothing to close on the table, so a panel may close."""

    def __init__(
        self,
        session: GameSession,
        presenter: Presenter[Any],
        scene: TableScene,
        actions: Mapping[Command, QAction],
        is_covered: Callable[[], bool],
    ) -> None:
        """`actions` are the window's actions that the table's buttons trigger, such as Review.

        `is_covered` tells whether a menu or a dialog keeps the player from the table.
        """
        super().__init__(scene)
        self.session, self.presenter, self.scene = session, presenter, scene
        self.match = session.match
        self.drag_and_drop = DragAndDrop(scene)
        self.animator = Animator(scene, presenter, self._layout)
        self.final_score = FinalScore(scene, presenter, session.match)
        self.countdown = Countdown(self._is_player_busy, self)
        self.hint = self._new_hint()

        self.line = Line("")
        """What the prompt bar says."""
        self.is_asking = False
        """True while a further question is open, for which nothing has been played yet."""
        self.recap_entries: Sequence[RecapEntry] = ()
        """What the others have done since the last turn of the person to move, until they act."""
        self._actions, self._is_covered = actions, is_covered
        self._is_running = False
        self._is_hurrying = False
        self._draw_sheet: Callable[[], None] | None = None
        """Draws the summary or the briefing that lies over the table, if one does."""
        self._sheet_holds_bots = False
        self._shows_curtain = False
        self._is_replaying = False
        self._refusal: str | None = None
        self._controls: Sequence[Gesture] = ()
        self._heading = presenter.heading(session.view())
        self._narration = Narration()
        self._judged_moves: deque[tuple[Played, bool]] = deque(maxlen=8)

        session.bot_decided.connect(self._play_bot_move)
        self.drag_and_drop.chosen.connect(self.perform)
        self.drag_and_drop.missed.connect(self._explain_miss)
        self.drag_and_drop.changed.connect(self._follow_held_piece)
        self.countdown.ran_out.connect(self._play_auto_move)
        self.animator.showing.connect(self._narrate)
        self.animator.finished.connect(self._play_turn_sound)
        self.animator.finished.connect(self._show_position)
        scene.layer_changed.connect(self._follow_lesson_card)

    def start(self) -> None:
        self._is_running = True
        self.presenter.set_seats(self.match.seats)
        self.session.start_bots()
        self._show_after_jump()

    def pause(self) -> None:
        """Let nothing move until the next `start`."""
        self._is_running = False
        self.countdown.stop()
        self.final_score.skip()
        self.hint.pause()
        self.session.stop_bots()
        self.animator.stop()
        self.drag_and_drop.offer(self.drag_and_drop.choice)  # This puts back a piece that is held.

    def stop(self) -> None:
        self.pause()
        self.scene.close()
        self.final_score.hide()
        self.drag_and_drop.offer(Choice(""))

    def apply_settings(self, settings: Settings) -> None:
        self.animator.speed = settings.speed
        was_waiting = self.session.awaits_confirmation
        self.session.confirms_turns = settings.confirm_turn
        is_at_rest = self._is_running and not self.animator.running
        if is_at_rest and self.session.awaits_confirmation != was_waiting:
            self._show_position()

    @property
    def waits_for_person(self) -> bool:
        return self.session.person_to_move and not self.animator.running

    @property
    def is_curtain_closed(self) -> bool:
        """True while the person to move has cards, or a decision, that they must ask to see."""
        session = self.session
        return session.viewer is None and (self._shows_curtain or self._needs_hidden_hand())

    # What the player does

    def perform(self, outcome: Outcome, drop: Drop | None = None) -> None:
        """Do what a gesture or a button stands for, or say in the prompt bar why not."""
        aimed = self.drag_and_drop.aimed
        drags_on = aimed is not None and aimed.on_entry and drop is not None
        self.clear_notes()
        try:
            match outcome:
                case Play():
                    frames = self.session.play(outcome.moves)
                    self._withdraw()
                    self.animator.run(frames, own=True, drop=drop)
                    if drags_on:
                        self.animator.skip()
                case Amend():
                    frames = self.session.play([outcome.move], amending=True)
                    self._withdraw()
                    self._reset_log(len(self.match.history) - 1)
                    self.animator.run(frames, own=True, drop=drop, instead=outcome.flights)
                case Ask():
                    self._ask(outcome.question())
                case Call():
                    outcome.action()
                case EditSeat():
                    self.seat_chosen.emit(outcome.seat)
                case Command():
                    self._run_command(outcome)
        except IllegalMove as refusal:
            self.refuse(refusal)

    def skip(self) -> bool:
        """Hurry on to the next decision of a person. Return False if there was nothing to skip."""
        if self.final_score.skip():
            return True
        is_halted = self.match.is_over or self.session.awaits_confirmation
        if self.waits_for_person or (is_halted and not self.animator.running):
            return False
        # With no person to wait for, hurrying would run to the end of the game.
        self._is_hurrying = any(seat.is_human for seat in self.match.seats)
        self.animator.skip()
        return True

    def back_out(self) -> None:
        """Answer Esc: put back what is held, close the hint, or leave a question or an action."""
        self.clear_notes()
        if self.drag_and_drop.cancel() or self.hint.close():
            return
        if self._can_go_back():
            self.perform(Command.CANCEL)
        else:
            self.dismissed.emit()

    def _run_command(self, command: Command) -> None:
        match command:
            case Command.CANCEL if self.is_asking and self.match.is_over:
                self._offer(self.final_score.choice())
            case Command.CANCEL if self.is_asking:
                self.offer_turn()
            case Command.CANCEL | Command.UNDO:
                self.session.undo(self._was_automatic)
                self._show_after_jump()
            case Command.REDO:
                self.session.redo()
                self._show_after_jump()
            case Command.REPLAY:
                self._replay()
            case Command.OPEN_CURTAIN:
                self._open_curtain()
            case Command.CONFIRM_TURN:
                self.session.confirm_turn()
                self._show_position()
            case Command.HELP if GAMES[self.match.state.game].has_rule_book:
                self._open_summary()
            case Command.HELP:
                self._actions[Command.RULES].trigger()  # It says that there is no rule book.
            case Command.HINT:
                self._toggle_hint()
            case Command.RESULT:
                self.final_score.toggle()
                self._offer(self.final_score.choice())
            case _:
                self._actions[command].trigger()

    # Showing what has happened

    def _layout(self) -> Layout:
        return self.presenter.lazy_layout(self.session.view(), self.session.host)

    def _show_position(self) -> None:
        """Show the table at rest, and put the next decision to whoever must make it."""
        session = self.session
        session.turn_to_next_person()
        self._heading = self.presenter.heading(session.view())
        sprites = self._layout().finished()
        self._shows_curtain = any(sprite.key == CURTAIN for sprite in sprites)
        self._is_replaying, self.recap_entries = False, self._find_recap_entries()
        self.scene.show(SceneLayer.TABLE, with_sentences(sprites, self.recap_entries))
        if self.match.is_over:
            self.final_score.count_up(TRAVEL_MS[self.animator.speed])
            self._offer(self.final_score.choice())
        elif session.person_to_move:
            self.offer_turn()
            self.look_for_auto_move()
        elif session.awaits_confirmation:
            self._offer(self._confirmation())
        else:
            self._withdraw()
            self._play_bot_move()
            return
        self._draw_recap()  # This comes after the offer, whose panels the labels must avoid.
        self._is_hurrying = False
        self._narration.clear()

    def _show_after_jump(self) -> None:
        """Show the position with no animation, as at the start and after an undo."""
        self.animator.stop()
        self.final_score.hide()
        self._reset_log(len(self.match.history))
        self._is_hurrying = False
        self._narration.clear()
        self._show_position()
        self.final_score.skip()

    def _reset_log(self, moves: int) -> None:
        so_far = first_moves(self.match, moves)
        self.log_reset.emit(partial(whole_log, so_far, self.session.log_reader))

    def _narrate(self, step: AnimationStep) -> None:
        self._heading = self.presenter.heading(step.frame.view)
        if lines := lines_of(self.match, step.events, self.session.log_reader):
            self._narration.add(lines)
            if self._is_replaying:
                announce(one_line(*(line.text for line in lines)))
            else:
                self.log_extended.emit(lines)
            if self.animator.running:
                self.show_bar()

    def _play_turn_sound(self) -> None:
        """Ring at the end of the game, and when play comes to a person from someone else."""
        match = self.match
        if match.is_over:
            speaker().play(Cue.GAME_OVER)
        elif self.session.person_to_move and match.history[-1].seat != match.state.to_move:
            speaker().play(Cue.YOUR_TURN)

    # Moves that nobody at the table makes

    def _play_bot_move(self) -> None:
        move = self.session.bot_move
        is_held = self.animator.running or self.session.awaits_confirmation
        if move is not None and self._is_running and not (is_held or self._sheet_holds_bots):
            if not self.match.state.mid_action:
                self._narration.begin_action()
            self.animator.run(self.session.play([move]), own=False)
            if self._is_hurrying:
                self.animator.skip()

    def look_for_auto_move(self) -> None:
        """Start the countdown if the person to move has nothing to decide."""
        session, state = self.session, self.match.state
        if session.can_redo or not session.has_bots:  # A move would spoil the redo.
            return
        usual = self.presenter.auto_move(state.view(state.to_move), session.last_move())
        auto_move = session.script.auto_move(usual)
        if auto_move is not None and not (auto_move.tells_hand and session.viewer is None):
            self.countdown.start(auto_move, mid_action=state.mid_action)
            self.show_bar()

    def _play_auto_move(self, move: Move) -> None:
        self.perform(Play((move,)))

    def _is_player_busy(self) -> bool:
        """True while they may be on their way to Undo, or cannot see what the table will do."""
        return bool(self._draw_sheet or self.drag_and_drop.gripped) or self._is_covered()

    def _was_automatic(self, played: Played) -> bool:
        """True if the table would have made this move by itself.

        The answers are kept, since each takes half a frame and a drag asks at every step.
        """
        usually = next((answer for asked, answer in self._judged_moves if asked is played), None)
        if usually is None:
            auto_move = self.presenter.auto_move(played.before.view(played.seat), None)
            usually = auto_move is not None and auto_move.move == played.move
            self._judged_moves.appendleft((played, usually))
        return self.session.script.was_automatic(played, usually)

    # The decision at hand

    def offer_turn(self) -> None:
        turn = self._turn_choice()
        self._offer(replace(turn, prompt=self.session.script.prompt(turn.prompt)))

    def refuse(self, refusal: IllegalMove) -> None:
        self.drag_and_drop.cancel()
        if isinstance(refusal, OffScript):
            speaker().play(Cue.MISS)
            if self.is_asking:  # The question may have no answer that the lesson accepts.
                self.offer_turn()
        self._refusal = str(refusal)
        self.show_bar()

    def _turn_choice(self) -> Choice:
        session = self.session
        if self._needs_hidden_hand():
            return Choice(
                _("Open the curtain when nobody else is looking."),
                (Gesture(CURTAIN, None, Command.OPEN_CURTAIN),),
                (Button(_("Show my cards"), Command.OPEN_CURTAIN, primary=True, apart=True),),
            )
        choice = self.presenter.choice(session.view(), session.last_move())
        if session.viewer is not None:
            return self.presenter.with_hand_ordering(choice, session.view(), self._reorder_hand)
        peek = Gesture(CURTAIN, None, Command.OPEN_CURTAIN, quiet=True)
        return replace(choice, gestures=(*choice.gestures, peek))

    def _confirmation(self) -> Choice:
        confirm = Button(_("Confirm"), Command.CONFIRM_TURN, primary=True, apart=True)
        if self.session.why_no_undo(self._was_automatic) is not None:
            return Choice(_("The computer waits until you confirm your turn."), buttons=(confirm,))
        undo = Button(_("Undo"), Command.UNDO)
        return Choice(_("Confirm your turn, or undo it."), buttons=(undo, confirm))

    def _reorder_hand(self, order: tuple[str, ...], said: str) -> None:
        self.presenter.set_hand_order(self.session.host, order)
        self._show_position()
        announce(said, urgent=True)

    def _needs_hidden_hand(self) -> bool:
        return self.session.viewer is None and self.presenter.needs_hand(self.session.view())

    def _ask(self, question: Choice) -> None:
        if question.is_warning:
            turn = self._turn_choice()
            question = replace(
                question,
                gestures=turn.gestures,
                guides=turn.guides,
                props=turn.props,
                shifts_of=turn.shifts_of,
            )
        self._offer(question, asking=True)

    def _offer(self, choice: Choice, *, asking: bool = False) -> None:
        self.countdown.stop()
        self.is_asking, self._refusal = asking, None
        self.drag_and_drop.offer(self.session.script.guided(choice))
        self.hint.show(is_concealed=self.is_curtain_closed)

    def _withdraw(self) -> None:
        self.countdown.stop()
        self.is_asking, self._refusal = False, None
        self.drag_and_drop.withdraw()
        if self.session.has_bots:  # Without them nothing moves, so the marks stay true.
            self.recap_entries = ()
        self._draw_recap()

    def _can_go_back(self) -> bool:
        is_half_made = self.waits_for_person and self.match.state.mid_action
        return self.is_asking or (
            is_half_made and self.session.why_no_undo(self._was_automatic) is None
        )

    def _follow_held_piece(self) -> None:
        if self.drag_and_drop.held != self.drag_and_drop.choice.selected:
            self.countdown.stop()  # The player has another move in mind.
        self.show_bar()

    def _explain_miss(self, piece: Key, point: Point | None) -> None:
        # Behind a closed curtain, a reason could only guess at the hand.
        if self.waits_for_person and not (self.is_asking or self._needs_hidden_hand()):
            reason = self.presenter.refusal(self.session.view(), piece, point)
            self._refusal = reason and self.session.script.refusal(reason)
            if self._refusal is not None and point is not None:
                speaker().play(Cue.MISS)
            self.show_bar()

    # The prompt bar

    def show_bar(self) -> None:
        buttons = [self._with_tip(button) for button in self.drag_and_drop.choice.buttons]
        if self._can_go_back():
            buttons.insert(0, Button(_("Go back"), Command.CANCEL))
        reasons = {
            Command.UNDO: self.session.why_no_undo(self._was_automatic),
            Command.REDO: self.session.why_no_redo(),
            Command.REPLAY: self._why_no_replay(),
            Command.HINT: self._why_no_hint(),
        }
        unavailable = {command: reason for command, reason in reasons.items() if reason}
        self.line, area = self._prompt_line(), self.presenter.bar_area
        sprites, clicks = prompt_bar(area, self._heading, self.line, buttons, unavailable)
        if Command.RULES in self.scene.sprites(SceneLayer.SUMMARY):
            clicks.append(Gesture(Command.RULES, None, Command.RULES, quiet=True))
        self._controls = [*clicks, *self._plaque_clicks()]
        self.offer_card_buttons(())
        self.scene.show(SceneLayer.BAR, sprites)
        self.prompt_changed.emit(self.line)

    def offer_card_buttons(self, clicks: Sequence[Gesture]) -> None:
        """Accept these clicks beside those of the bar, until the bar is next shown."""
        self.drag_and_drop.controls = [*self._controls, *clicks]

    def _plaque_clicks(self) -> list[Gesture]:
        """Let the plaques open the seats' page, unless a click on one may be meant as a move."""
        match, choice, host = self.match, self.drag_and_drop.choice, self.session.host
        plaques = {self.presenter.plaque(seat, host): seat for seat in range(len(match.seats))}
        is_choosing = any(gesture.source in plaques for gesture in choice.gestures)
        is_holding = self.drag_and_drop.held != choice.selected
        if match.is_over or match.follows_lesson or match.scenario or is_choosing or is_holding:
            return []
        return [
            Gesture(key, None, EditSeat(seat), quiet=True)
            for key, seat in plaques.items()
            if key is not None
        ]

    def _prompt_line(self) -> Line:
        """Return the reason for a refusal, or else what is wanted, or else what just happened."""
        state, choice = self.match.state, self.drag_and_drop.choice
        seat = self.match.seats[state.to_move]
        is_asked = bool(choice.prompt) and not (
            self.match.is_over or self.session.awaits_confirmation
        )
        if self._refusal is not None:
            return Line(self._refusal, seat.colour if is_asked else None, refusal=True)
        if is_asked:
            is_named = self.session.shares_screen or not seat.is_human
            name = _("{name}:").format(name=seat.label) if is_named else ""
            if (auto_move := self.countdown.pending) is not None:
                return Line(auto_move.reason, seat.colour, name)
            wanted = choice.guides.get(self.drag_and_drop.held, choice.prompt)
            return Line(wanted, seat.colour, name or _("Your turn."))
        if choice.prompt:
            return Line(choice.prompt)
        if (latest := self._narration.line) is not None:
            return Line(latest.text, latest.colour, _("Replay:") if self._is_replaying else "")
        waiting = _("{name} is to move.") if seat.is_human else _("{name} is thinking…")
        return Line(waiting.format(name=seat.label), seat.colour)

    def _with_tip(self, button: Button) -> Button:
        """Give a button that stands for one move a tip that describes the move."""
        meant = move_behind(button.outcome)
        if not isinstance(meant, Move | Amend):
            return button
        return replace(button, tip=partial(self._move_tip, button.label, meant))

    def _move_tip(self, label: str, meant: Move | Amend) -> Tip:
        match = self.match
        if isinstance(meant, Amend):
            move, state = meant.move, match.history[-1].before
        else:
            move, state = meant, match.state
        view = state.view(self.session.viewer)
        words = find_game(state.game).describe_moves(view, match.names)[move]
        result = self.presenter.describe(view).result_of(move)
        return Tip(label, one_line(words.text, result, words.detail))

    # The notes that lie over the table

    def clear_notes(self, pressed: Collection[Key] = ()) -> None:
        """Close what the player has read, now that they press a key or the sprites `pressed`."""
        if Command.RULES not in pressed:
            if self._sheet_holds_bots:
                QTimer.singleShot(0, self, self._play_bot_move)
            self._draw_sheet, self._sheet_holds_bots = None, False
            self.scene.show(SceneLayer.SUMMARY, [])
        if NOTE in pressed:  # After a press elsewhere the hint stays, so that it can be followed.
            self.hint.close()
        if not self.match.is_over:
            self.scene.show(SceneLayer.NOTE, [])
        if self._refusal is not None:
            self._refusal = None
            self.show_bar()

    def redraw_notes(self) -> None:
        """Lay out whatever is open again, as when a side panel has come, gone or grown."""
        if self._draw_sheet is not None:
            self._draw_sheet()
        self.final_score.redraw()
        self.hint.redraw()

    def _open_curtain(self) -> None:
        self.session.open_curtain()
        self._show_position()
        announce(one_line(*(entry.sentence for entry in self.recap_entries)))

    def open_sheet(self, draw: Callable[[], None], *, holds_bots: bool = False) -> None:
        """Have `draw` lay a sheet over the table, which the next click or key closes."""
        self.drag_and_drop.cancel()
        self._draw_sheet, self._sheet_holds_bots = draw, holds_bots
        draw()

    def _open_summary(self) -> None:
        self.countdown.stop()
        edition = self.presenter.edition(self.session.view())
        self.open_sheet(partial(show_summary, self.scene, self.presenter, edition))
        announce(summary_in_words(edition), urgent=True)
        self.show_bar()

    # What happened since the player's last turn

    def _recap(self) -> Recap:
        return Recap(self.match, self.session.host, self._was_automatic)

    def _find_recap_entries(self) -> list[RecapEntry]:
        session, recap = self.session, self._recap()
        is_at_rest = session.person_to_move or not (session.has_bots or self.match.is_over)
        return recap.entries(self.presenter) if is_at_rest and not recap.has_acted else []

    def _draw_recap(self) -> None:
        sprites = []
        if self.recap_entries:
            shown = self.scene.sprites(SceneLayer.TABLE, SceneLayer.PROPS, SceneLayer.LESSON)
            room = TABLE.adjusted(4, 4, -4, self.presenter.bar_area.top() - TABLE.bottom() - 4)
            landmarks = self.presenter.landmarks(shown)
            numbers = self.presenter.printed_numbers(self.session.view())
            entries, seats = self.recap_entries, self.match.seats
            sprites = recap_sprites(entries, seats, shown, room, landmarks, numbers)
        self.scene.show(SceneLayer.RECAP, sprites)

    def _follow_lesson_card(self, layer: SceneLayer) -> None:
        if layer is SceneLayer.LESSON and self.recap_entries:
            self._draw_recap()

    def _why_no_replay(self) -> str | None:
        if not self.session.person_to_move:
            return _("You can watch the replay only on your own turn.")
        if self._recap().is_empty:
            return _("Nothing has happened since your last turn.")
        return None

    def _replay(self) -> None:
        """Show the moves since the player's last turn again, or stop doing so."""
        was_replaying = self._is_replaying
        if self.session.person_to_move:
            self.animator.skip()
        if was_replaying:
            return
        if reason := self._why_no_replay():
            raise IllegalMove(reason)
        start, frames = self._recap().frames(self.session.viewer)
        self.hint.hide()
        self._is_replaying, self._heading = True, self.presenter.heading(start)
        self._narration.add([LogLine(_("This happened since your last turn."))])
        self._withdraw()
        self.scene.show(SceneLayer.TABLE, self.presenter.lay_out(start, self.session.host))
        self.animator.run(frames, own=False, is_asked_for=True)

    # The hint

    def _new_hint(self) -> Hint:
        scenario = self.match.scenario
        if not (scenario and scenario.kind is Kind.PUZZLE and scenario.solution):
            return Hint(self.session, self.presenter, self.scene)
        from boardgames.ui.table.puzzle_hint import PuzzleHint  # It would slow down every start.

        return PuzzleHint(self.session, self.presenter, self.scene, self._start_again)

    def _start_again(self) -> None:
        self.session.start_again()
        self._show_after_jump()

    def _why_no_hint(self) -> str | None:
        if self.match.is_over:
            return _("The game is over.")
        if not self.session.person_to_move:
            return _("You can ask for a hint only on your own turn.")
        if self.is_curtain_closed:
            return _("A hint would reveal your cards, so open the curtain first.")
        return self.session.script.why_no_hint()

    def _toggle_hint(self) -> None:
        if self.hint.go_on():
            return
        if self.session.person_to_move:
            self.animator.skip()
        if reason := self._why_no_hint():
            raise IllegalMove(reason)
        self.offer_turn()
        self.hint.ask()
