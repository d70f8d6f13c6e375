"""Running a lesson on the table: its card, its arrow and the card's buttons."""

from PySide6.QtCore import QObject, Signal

from boardgames.core.i18n import _
from boardgames.lessons import Due, lesson_for, progress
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
from boardgames.ui.pages.lesson_script import LessonScript, highlight_wanted
from boardgames.ui.render.picture import Picture
from boardgames.ui.table.advice import WeightedArea, drawn_marks
from boardgames.ui.table.choice import (
    Amend,
    Button,
    Call,
    Choice,
    Gesture,
    Play,
    after_warning,
)
from boardgames.ui.table.controller import TableController
from boardgames.ui.table.scene import SceneLayer


class LessonController(QObject):
    restart_wanted = Signal()

    def __init__(self, controller: TableController) -> None:
        """Take up the match's lesson. A match that no longer fits its lesson goes on without it."""
        super().__init__(controller)
        self._controller, self._match, self._scene = controller, controller.match, controller.scene
        self.card_text: CardText | None = None
        self._script: LessonScript | None = None
        self._decision: object = None
        """The decision that the card was last shown for, or None while moves are animated."""
        self._face: Picture | None = None
        self._scale = 1.0
        self._by_keys = False
        self._buttons: list[Button] = []
        self._clicks: list[Gesture] = []
        self._sights: list[WeightedArea] = []
        lesson = lesson_for(self._match.state.game)
        if (reached := progress(lesson, self._match)) is None:
            controller.session.leave_lesson()
            return
        self._script = LessonScript(lesson, self._match, reached, self._highlight)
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
            face, scales, preferred, self._sights, scene.camera, floor
        )
        sprites, self._clicks = card_sprites(face, self._scale, corner, self._buttons)
        scene.show(SceneLayer.LESSON, sprites)

    def _end(self) -> None:
        session = self._controller.session
        self._script = self._face = self.card_text = None
        self._scene.show(SceneLayer.LESSON, [])
        self._scene.show(SceneLayer.GUIDE, [])
        session.leave_lesson()

    def _begin_again(self) -> None:
        self.leave()  # This game is then saved with its lesson finished.
        self.restart_wanted.emit()

    def _leave_if_played_on(self) -> None:
        if self._script is not None and len(self._match.history) > self._length:
            self._end()

    def _leave_if_finished(self) -> None:
        if self._script is not None and self._script.reached.due is Due.NOTHING:
            self._end()
            self._controller.show_bar()

    def _notice_keys(self, layer: SceneLayer) -> None:
        """Once the keyboard's focus ring has appeared, let the card explain the keys."""
        if layer is SceneLayer.FOCUS and not self._by_keys and self._scene.sprites(layer):
            self._by_keys = True
            if self._script is not None and self.card_text is not None:
                self._show(self._script, is_asked=self._decision is not None)

    def _highlight(self, choice: Choice) -> Choice:
        assert self._script is not None
        shown = self._scene.sprites(SceneLayer.TABLE) | {prop.key: prop for prop in choice.props}
        move, presenter = self._script.reached.moves[0], self._controller.presenter
        pointer = pointer_for(move, self._match.state, presenter, choice, shown)
        return highlight_wanted(choice, self._script.wants, pointer, shown)

    def _update(self) -> None:
        """Follow the prompt bar, which is redrawn after anything that could change the card."""
        if (script := self._script) is None:
            return
        controller = self._controller
        choice = controller.drag_and_drop.choice
        is_asked = bool(choice.prompt) and controller.countdown.pending is None
        if (decision := (script.reached, choice) if is_asked else None) != self._decision:
            self._decision = decision
            self._show(script, is_asked=is_asked)
        elif self.card_text is None:
            self._show(script, is_asked=False)
        controller.drag_and_drop.controls = [*controller.drag_and_drop.controls, *self._clicks]

    def _show(self, script: LessonScript, *, is_asked: bool) -> None:
        text = self._text_for(script, is_asked=is_asked)
        if text != self.card_text:
            self.card_text = text
            self._face = card_face(text, self._controller.presenter.lesson_areas[0].size())
        self._buttons = self._buttons_for(script, is_asked=is_asked)
        self._show_arrow(script, is_asked=is_asked)
        self.place_card()

    def _text_for(self, script: LessonScript, *, is_asked: bool) -> CardText:
        lesson, reached = script.lesson, script.reached
        if reached.due is Due.NOTHING and is_asked:
            return ending_text(lesson)
        is_done = reached.due in (Due.SEQUEL, Due.NOTHING)
        text = step_text(lesson, reached.step, is_done=is_done, by_keys=self._by_keys)
        is_new = self.card_text is not None and self.card_text.heading != text.heading
        if is_new and not (
            is_asked or text.is_done
        ):  # The moves that lead to it are still animated.
            return step_text(lesson, reached.step - 1, is_done=True, by_keys=self._by_keys)
        return text

    def _buttons_for(self, script: LessonScript, *, is_asked: bool) -> list[Button]:
        reached = script.reached
        if not is_asked:  # The prompt bar is not free for the question of leaving.
            return []
        if reached.due is Due.NOTHING:
            again = Button(_("Once more"), Call(self._begin_again))
            return [again, Button(_("Play on"), Call(self.leave), primary=True)]
        showing = Amend(reached.moves[0]) if reached.due is Due.AMENDMENT else Play(reached.moves)
        question = _("Play on without the lesson? It cannot be taken up again in this game.")
        leaving = after_warning(question, Button(_("End the lesson"), Call(self.leave)))
        return [Button(_("Play freely"), leaving), Button(_("Show me"), showing, primary=True)]

    def _show_arrow(self, script: LessonScript, *, is_asked: bool) -> None:
        controller, presenter, marks = self._controller, self._controller.presenter, []
        shown = self._scene.sprites(SceneLayer.TABLE, SceneLayer.PROPS, SceneLayer.BAR)
        choice, state = controller.drag_and_drop.choice, self._match.state
        for move in script.reached.moves[:1] if is_asked else ():
            if pointer := pointer_for(move, state, presenter, choice, shown):
                marks.append(arrow_for(pointer, presenter.lesson_areas[0]))
        sprites, self._sights = drawn_marks(marks, presenter, shown)
        self._scene.show(SceneLayer.GUIDE, sprites)
