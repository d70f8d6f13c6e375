"""Running a lesson on the table: its card and arrow, and the script that keeps the game to it."""

import math
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from boardgames.core.i18n import _
from boardgames.core.state import Move, Played
from boardgames.scenarios.lessons import Due, Lesson, Progress, is_task, lesson_for, progress
from boardgames.ui.pages.lesson_card import (
    CARD,
    CardText,
    arrow_for,
    card_face,
    card_scales,
    card_sprites,
    ending_text,
    place_card_at,
    pointer_for,
    step_text,
)
from boardgames.ui.render.geometry import centre_of
from boardgames.ui.render.picture import Picture
from boardgames.ui.table.advice import WeightedArea, drawn_marks
from boardgames.ui.table.auto_move import AutoMove
from boardgames.ui.table.choice import (
    Amend,
    Ask,
    Button,
    Call,
    Choice,
    Gesture,
    Outcome,
    Play,
    after_warning,
)
from boardgames.ui.table.controller import TableController
from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.session import OffScript, Script
from boardgames.ui.table.sprite import Key, spoken


class LessonController(QObject):
    restart_wanted = Signal()

    def __init__(self, controller: TableController) -> None:
        """Take up the match's lesson. A match that no longer fits its lesson goes on without it."""
        super().__init__(controller)
        self._controller, self._match, self._scene = controller, controller.match, controller.scene
        self.card_text: CardText | None = None
        self._is_active = False
        self._decision: tuple[Progress, Choice] | None = None
        """The decision that the card was last shown for, or None while moves are animated."""
        self._face: Picture | None = None
        self._scale = 1.0
        self._by_keys = False
        self._buttons: list[Button] = []
        self._clicks: list[Gesture] = []
        self._arrow_areas: list[WeightedArea] = []
        lesson = lesson_for(self._match.state.game)
        if (reached := progress(lesson, self._match)) is None:
            controller.session.leave_lesson()
            return
        self._script = LessonScript(lesson, reached, controller)
        self._is_active = True
        controller.session.follow_lesson(self._script)
        self._length = sum(len(step.moves) + len(step.then) for step in lesson.steps)
        controller.prompt_changed.connect(self._update)
        controller.session.changed.connect(self._leave_if_played_on)
        controller.session.marked.connect(self._leave_if_finished)  # A hint replaces the card.
        controller.dismissed.connect(self._leave_if_finished)
        self._scene.layer_changed.connect(self._notice_keys)

    def leave(self) -> None:
        """End the lesson, and let the game go on freely."""
        controller = self._controller
        self._end()
        if controller.waits_for_person:
            controller.offer_turn()
            controller.look_for_auto_move()

    def place_card(self) -> None:
        """Put the card where it does not cover the arrow. Call it again when the camera moves."""
        if self._face is None:
            return
        presenter, scene = self._controller.presenter, self._scene
        preferred = [(place.x(), place.y()) for place in presenter.lesson_areas]
        if (card := scene.sprites(SceneLayer.LESSON).get(CARD)) is not None:
            preferred.insert(0 if self._decision is None else len(preferred), card.at)
        if scene.camera.panel and self._decision is not None:
            preferred = []  # The table has shrunk, so other things lie there.
        floor = presenter.bar_area.top()
        face, scales = self._face, card_scales(self._face)
        if self._decision is None:  # It must not grow over the move that is being animated.
            scales = [max(self._scale, scales[-1])]
        self._scale, corner = place_card_at(
            face, scales, preferred, self._arrow_areas, scene.camera, floor
        )
        sprites, self._clicks = card_sprites(face, self._scale, corner, self._buttons)
        scene.show(SceneLayer.LESSON, sprites)

    def _end(self) -> None:
        self._is_active, self._face, self.card_text = False, None, None
        self._scene.show(SceneLayer.LESSON, [])
        self._scene.show(SceneLayer.GUIDE, [])
        self._controller.session.leave_lesson()

    def _begin_again(self) -> None:
        self.leave()  # This game is then saved with its lesson finished.
        self.restart_wanted.emit()

    def _leave_if_played_on(self) -> None:
        if self._is_active and len(self._match.history) > self._length:
            self._end()

    def _leave_if_finished(self) -> None:
        if self._is_active and self._script.reached.due is Due.NOTHING:
            self._end()
            self._controller.show_bar()

    def _notice_keys(self, layer: SceneLayer) -> None:
        """Once the keyboard's focus ring has appeared, let the card explain the keys."""
        if layer is SceneLayer.FOCUS and not self._by_keys and self._scene.sprites(layer):
            self._by_keys = True
            if self.card_text is not None:
                self._show()

    def _update(self) -> None:
        """Follow the prompt bar, which is redrawn after anything that could change the card."""
        if not self._is_active:
            return
        controller = self._controller
        choice = controller.drag_and_drop.choice
        is_asked = bool(choice.prompt) and controller.countdown.pending is None
        decision = (self._script.reached, choice) if is_asked else None
        if decision != self._decision or self.card_text is None:
            self._decision = decision
            self._show()
        controller.offer_card_buttons(self._clicks)

    def _show(self) -> None:
        text = self._current_text()
        if text != self.card_text:
            self.card_text = text
            self._face = card_face(text, self._controller.presenter.lesson_areas[0].size())
        self._buttons = self._current_buttons()
        self._show_arrow()
        self.place_card()

    def _current_text(self) -> CardText:
        lesson, reached = self._script.lesson, self._script.reached
        if reached.due is Due.NOTHING and self._decision:
            return ending_text(lesson)
        is_done = reached.due in (Due.AUTOMATIC_MOVES, Due.NOTHING)
        text = step_text(lesson, reached.step, is_done=is_done, by_keys=self._by_keys)
        is_new = self.card_text is not None and self.card_text.heading != text.heading
        if is_new and not (self._decision or is_done):  # The last step is still being animated.
            return step_text(lesson, reached.step - 1, is_done=True, by_keys=self._by_keys)
        return text

    def _current_buttons(self) -> list[Button]:
        reached = self._script.reached
        if self._decision is None:  # The prompt bar is not free for the question of leaving.
            return []
        if reached.due is Due.NOTHING:
            again = Button(_("Start again"), Call(self._begin_again))
            return [again, Button(_("Play on"), Call(self.leave), primary=True)]
        showing = Amend(reached.moves[0]) if reached.due is Due.AMENDMENT else Play(reached.moves)
        question = _("Continue without the lesson? You cannot return to it in this game.")
        leaving = after_warning(question, Button(_("End the lesson"), Call(self.leave)))
        return [Button(_("Play freely"), leaving), Button(_("Show me"), showing, primary=True)]

    def _show_arrow(self) -> None:
        controller, presenter, marks = self._controller, self._controller.presenter, []
        shown = self._scene.sprites(SceneLayer.TABLE, SceneLayer.PROPS, SceneLayer.BAR)
        choice, state = controller.drag_and_drop.choice, self._match.state
        for move in self._script.reached.moves[:1] if self._decision else ():
            if pointer := pointer_for(move, state, presenter, choice, shown):
                marks.append(arrow_for(pointer, presenter.lesson_areas[0]))
        sprites, self._arrow_areas = drawn_marks(marks, presenter, shown)
        self._scene.show(SceneLayer.GUIDE, sprites)


class LessonScript(Script):
    """Keeps a game to its lesson, and highlights the move that the step wants."""

    def __init__(self, lesson: Lesson, reached: Progress, controller: TableController) -> None:
        self.lesson, self._match, self._controller = lesson, controller.match, controller
        self._reached = reached
        self._moves = self._match.moves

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
        if reached.due is Due.AUTOMATIC_MOVES:
            raise OffScript(_("Follow the lesson first: Choose “Show me”."))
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

    def guided(self, usual: Choice) -> Choice:
        if self.reached.due is Due.NOTHING:
            return usual
        if self._shows_task() and (usual.prompt == self._task() or usual.is_warning):
            # A lifted piece's own prompt would offer moves that the lesson refuses.
            usual = replace(usual, guides=dict.fromkeys(usual.guides, self._task()))
        return self._highlight(usual)

    def computer_move(self) -> Move | None:
        return self.reached.moves[0] if self.reached.due is Due.AUTOMATIC_MOVES else None

    def auto_move(self, usual: AutoMove | None) -> AutoMove | None:
        """Play the moves that follow a task, but leave even a forced task to the player."""
        if self.reached.due is not Due.AUTOMATIC_MOVES:
            return None
        (move,) = self.reached.moves
        if usual is not None and usual.move == move and self._match.state.mid_action:
            return usual
        return AutoMove(move, _("You have done this step, so the lesson continues automatically."))

    def was_automatic(self, played: Played, usually: bool) -> bool:
        index = next(n for n, each in enumerate(self._match.history) if each is played)
        return not is_task(self.lesson, index)

    def why_no_hint(self) -> str | None:
        if self.reached.due is Due.NOTHING:
            return None
        return _("There are no hints during the lesson. Follow its instructions and the arrow.")

    def _highlight(self, choice: Choice) -> Choice:
        """Let only the piece at the arrow glow. The other pieces can still be tried."""
        scene, presenter = self._controller.scene, self._controller.presenter
        shown = scene.sprites(SceneLayer.TABLE) | {prop.key: prop for prop in choice.props}
        pointer = pointer_for(self.reached.moves[0], self._match.state, presenter, choice, shown)
        ways = [gesture for gesture in choice.gestures if self._leads(gesture.outcome)]
        pressed = [Answer(b.label) for b in choice.buttons if self._leads(b.outcome)]
        pieces = [way.source for way in ways if way.source in shown]
        wanted: Key | None = next(iter((*pieces, *pressed)), None)
        if pointer is not None and pieces:
            start = centre_of(pointer.origin or pointer.target)
            wanted = min(pieces, key=lambda piece: math.dist(centre_of(shown[piece].bounds), start))
        gestures = tuple(
            replace(gesture, quiet=False, unmarked=False)
            if gesture.source == wanted and gesture in ways
            else replace(gesture, unmarked=True, outcome=self._without_warning(gesture.outcome))
            for gesture in choice.gestures
        )
        buttons = (replace(b, outcome=self._without_warning(b.outcome)) for b in choice.buttons)
        return replace(choice, gestures=gestures, buttons=tuple(buttons), wanted=wanted)

    def _wants(self, move: Move) -> bool:
        """True if the move is due next, or is the table's first step towards that move."""
        reached = self.reached
        begun_by = self.lesson.steps[reached.step].begun_by if reached.due is Due.TASK else None
        return move in reached.moves[:1] or (begun_by is not None and begun_by.fits(move))

    def _leads(self, outcome: Outcome) -> bool:
        """True if the outcome makes a wanted move, or asks a question that offers one."""
        match outcome:
            case Play():
                return self._wants(outcome.moves[0])
            case Amend():
                return self._wants(outcome.move)
            case Ask():
                question = outcome.question()
                answers = [g.outcome for g in question.gestures if not g.quiet]
                answers += [button.outcome for button in question.buttons]
                return any(self._leads(answer) for answer in answers)
        return False

    def _without_warning(self, outcome: Outcome) -> Outcome:
        """Skip the warning before a move that the lesson will refuse anyway."""
        if isinstance(outcome, Ask) and (question := outcome.question()).is_warning:
            (anyway,) = question.buttons
            return outcome if self._leads(anyway.outcome) else anyway.outcome
        return outcome

    def _shows_task(self) -> bool:
        """True while a task is due, except within an action, whose own prompt then fits it."""
        return self.reached.due in (Due.TASK, Due.AMENDMENT) and not self._match.state.mid_action

    def _reminder(self) -> str:
        return _("Follow the lesson first: {task}").format(task=self._task())

    def _task(self) -> str:
        return str(self.lesson.steps[self._reached.step].task)
