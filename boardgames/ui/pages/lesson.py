"""Shows the step that is due, and lets the player be shown its move, leave, or begin again."""

from PySide6.QtCore import QObject, Signal

from boardgames.core.i18n import _
from boardgames.lessons import Due, lesson_for, progress
from boardgames.ui.pages.lesson_card import (
    CARD,
    Page,
    card_face,
    card_scales,
    card_sprites,
    last_page,
    mark_for,
    place_for,
    pointer_for,
    step_page,
)
from boardgames.ui.pages.lesson_script import LessonScript, spotlit
from boardgames.ui.render.picture import Picture
from boardgames.ui.table.advice import Sight, drawn_marks
from boardgames.ui.table.choice import (
    Amend,
    Button,
    Call,
    Choice,
    Command,
    Gesture,
    Play,
    after_warning,
)
from boardgames.ui.table.controller import TableController
from boardgames.ui.table.scene import SceneLayer


class Tutor(QObject):
    restart_wanted = Signal()

    def __init__(self, controller: TableController) -> None:
        """A game that no longer fits its lesson goes on without it."""
        super().__init__(controller)
        self._controller, self._match, self._scene = controller, controller.match, controller.scene
        self.page: Page | None = None
        self._script: LessonScript | None = None
        self._moment: object = None
        """The decision that the card was last shown for; None while the table plays."""
        self._face: Picture | None = None
        self._scale = 1.0
        self._by_keys = False
        self._buttons: list[Button] = []
        self._clicks: list[Gesture] = []
        self._sights: list[Sight] = []
        lesson = lesson_for(self._match.state.game)
        if (reached := progress(lesson, self._match)) is None:
            controller.session.leave_lesson()
            return
        self._script = LessonScript(lesson, self._match, reached, self._spotlit)
        controller.session.follow_lesson(self._script)
        self._length = sum(len(step.moves) + len(step.then) for step in lesson.steps)
        controller.prompt_changed.connect(self._follow)
        controller.session.changed.connect(self._leave_if_played_on)
        controller.session.marked.connect(self._leave_if_finished)  # a hint takes the card's place
        controller.commanded.connect(self._hear)
        self._scene.laid.connect(self._notice_keys)

    def leave(self) -> None:
        """The game goes on, free."""
        controller = self._controller
        self._let_go()
        if controller.waits_for_person:
            controller.offer_turn()
            controller.look_for_auto_move()

    def place_card(self) -> None:
        """Also after the table has moved under it."""
        if self._face is None:
            return
        presenter, scene = self._controller.presenter, self._scene
        favourites = [(place.x(), place.y()) for place in presenter.lesson_areas]
        if (lying := scene.sprites(SceneLayer.LESSON).get(CARD)) is not None:
            favourites.insert(0 if self._moment is None else len(favourites), lying.at)
        if scene.camera.panel and self._moment is not None:
            favourites = []  # on the shrunken table, other things lie there
        floor = presenter.bar_area.top()
        face, scales = self._face, card_scales(self._face)
        if self._moment is None:  # it does not grow over what the table is about to show
            scales = [max(self._scale, scales[-1])]
        self._scale, corner = place_for(face, scales, favourites, self._sights, scene.camera, floor)
        sprites, self._clicks = card_sprites(face, self._scale, corner, self._buttons)
        scene.show(SceneLayer.LESSON, sprites)

    def _let_go(self) -> None:
        session = self._controller.session
        self._script = self._face = self.page = None
        self._scene.show(SceneLayer.LESSON, [])
        self._scene.show(SceneLayer.GUIDE, [])
        session.leave_lesson()

    def _begin_again(self) -> None:
        self.leave()  # so that this game is saved as one whose lesson was finished
        self.restart_wanted.emit()

    def _leave_if_played_on(self) -> None:
        if self._script is not None and len(self._match.history) > self._length:
            self._let_go()

    def _leave_if_finished(self) -> None:
        if self._script is not None and self._script.reached.due is Due.NOTHING:
            self._let_go()
            self._controller.show_bar()

    def _hear(self, command: Command) -> None:
        if command is Command.CANCEL:
            self._leave_if_finished()

    def _notice_keys(self, sheet: SceneLayer) -> None:
        """Their ring shows that they are in use, and from then on the card tells how."""
        if sheet is SceneLayer.FOCUS and not self._by_keys and self._scene.sprites(sheet):
            self._by_keys = True
            if self._script is not None and self.page is not None:
                self._show(self._script, is_asked=self._moment is not None)

    def _spotlit(self, choice: Choice) -> Choice:
        assert self._script is not None
        shown = self._scene.sprites(SceneLayer.TABLE) | {prop.key: prop for prop in choice.props}
        move, presenter = self._script.reached.moves[0], self._controller.presenter
        pointer = pointer_for(move, self._match.state, presenter, choice, shown)
        return spotlit(choice, self._script.wants, pointer, shown)

    def _follow(self) -> None:
        """The bar has been shown anew, as it is after anything that could concern the card."""
        if (script := self._script) is None:
            return
        controller = self._controller
        choice = controller.drag_and_drop.choice
        is_asked = bool(choice.prompt) and controller.countdown.pending is None
        if (moment := (script.reached, choice) if is_asked else None) != self._moment:
            self._moment = moment
            self._show(script, is_asked=is_asked)
        elif self.page is None:
            self._show(script, is_asked=False)
        controller.drag_and_drop.controls = [*controller.drag_and_drop.controls, *self._clicks]

    def _show(self, script: LessonScript, *, is_asked: bool) -> None:
        page = self._page(script, is_asked=is_asked)
        if page != self.page:
            self.page = page
            self._face = card_face(page, self._controller.presenter.lesson_areas[0].size())
        self._buttons = self._buttons_for(script, is_asked=is_asked)
        self._point(script, is_asked=is_asked)
        self.place_card()

    def _page(self, script: LessonScript, *, is_asked: bool) -> Page:
        lesson, reached = script.lesson, script.reached
        if reached.due is Due.NOTHING and is_asked:
            return last_page(lesson)
        is_done = reached.due in (Due.SEQUEL, Due.NOTHING)
        page = step_page(lesson, reached.step, is_done=is_done, by_keys=self._by_keys)
        is_new = self.page is not None and self.page.heading != page.heading
        if is_new and not (is_asked or page.is_done):  # the table has yet to show what leads to it
            return step_page(lesson, reached.step - 1, is_done=True, by_keys=self._by_keys)
        return page

    def _buttons_for(self, script: LessonScript, *, is_asked: bool) -> list[Button]:
        reached = script.reached
        if not is_asked:  # the bar is not free for a question
            return []
        if reached.due is Due.NOTHING:
            again = Button(_("Once more"), Call(self._begin_again))
            return [again, Button(_("Play on"), Call(self.leave), primary=True)]
        showing = Amend(reached.moves[0]) if reached.due is Due.AMENDMENT else Play(reached.moves)
        question = _("Play on without the lesson? It cannot be taken up again in this game.")
        leaving = after_warning(question, Button(_("End the lesson"), Call(self.leave)))
        return [Button(_("Play freely"), leaving), Button(_("Show me"), showing, primary=True)]

    def _point(self, script: LessonScript, *, is_asked: bool) -> None:
        controller, presenter, marks = self._controller, self._controller.presenter, []
        shown = self._scene.sprites(SceneLayer.TABLE, SceneLayer.PROPS, SceneLayer.BAR)
        choice, state = controller.drag_and_drop.choice, self._match.state
        for move in script.reached.moves[:1] if is_asked else ():
            if pointer := pointer_for(move, state, presenter, choice, shown):
                marks.append(mark_for(pointer, presenter.lesson_areas[0]))
        sprites, self._sights = drawn_marks(marks, presenter, shown)
        self._scene.show(SceneLayer.GUIDE, sprites)
