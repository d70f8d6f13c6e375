"""A test's player, who works the window with the mouse and the keys."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from boardgames import Match
from boardgames.core.seats import seat_players
from boardgames.storage.settings import Speed
from boardgames.ui.pages.review import ReviewPage
from boardgames.ui.pages.timeline import TimelinePage
from boardgames.ui.render.geometry import polygon
from boardgames.ui.table.choice import Amend, Ask, Command, Play
from boardgames.ui.table.drag_and_drop import TOUCHABLE
from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.scene import SceneLayer
from tools.rig import clock, hit_points
from tools.rig.scene_check import leftovers

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NO_BUTTON, NO_MODIFIER = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier


class Player:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self._buttons = NO_BUTTON
        self._waits_for_animations = True

    def sit_down(self, state, players=None, **options):
        """Start a game, by default as seat 0 against computers that answer only when told to."""
        players = players or ["human"] + ["normal"] * (state.players - 1)
        self.window.begin(Match(state, seat_players(players), **options))
        self.finish_animations()
        return self

    @property
    def view(self):
        if (timeline := self.window.pages.topmost(TimelinePage)) is not None:
            return timeline.view
        return self.window.pages.topmost(ReviewPage) or self.window.table.view

    @property
    def controller(self):
        return self.view.controller

    @property
    def match(self):
        return self.window.table.match

    @property
    def choice(self):
        return self.view.drag_and_drop.choice

    @property
    def prompt(self):
        return self.controller.line.text

    @property
    def played(self):
        return [str(move) for move in self.match.moves]

    def sprites(self, *layers):
        return self.view.scene.sprites(*layers or TOUCHABLE)

    def lit(self):
        return {key[1] for key in self.sprites(SceneLayer.HIGHLIGHTS) if key[0] == "light"}

    def glowing(self):
        return {key[1] for key in self.sprites(SceneLayer.HIGHLIGHTS) if key[0] == "halo"}

    def buttons(self):
        return [key.label for key in self.sprites(SceneLayer.BAR) if isinstance(key, Answer)]

    def words(self, *layers):
        """Return every text on these layers, as it is drawn."""
        sprites = self.sprites(*layers).values()
        return [text.fitted()[0] for sprite in sprites for text in texts(sprite.picture)]

    @property
    def log(self):
        self.window.table.log.catch_up()
        return [line.text for line in self.window.table.log.lines]

    # Time passes only when a test says so, or waits.

    def animate(self):
        """Leave animations running from now on, until the test lets time pass."""
        self.window.preferences.change(speed=Speed.NORMAL)
        self._waits_for_animations = False

    def finish_animations(self):
        """Let the animations play to their end, as a player does before the next gesture."""
        is_animated = self.window.preferences.settings.speed is not Speed.INSTANT
        if is_animated and self._waits_for_animations:
            clock.settle(self.window)

    def pass_time(self, ms):
        """Move every animation on, and return whether one was running."""
        return clock.advance(self.view, ms)

    def settle(self):
        clock.settle(self.view)

    def rest_on(self, key, until=SceneLayer.TIP):
        self.hover(self.pixel_on(key))
        clock.ring_timers(self.view.tooltips, 1000)
        self.qtbot.waitUntil(lambda: bool(self.sprites(until)), timeout=30_000)

    def wait_for_turn(self):
        def ready():
            controller = self.controller
            over = self.match.state.is_over and not controller.animator.running
            return over or controller.waits_for_person

        self.qtbot.waitUntil(ready, timeout=60_000)

    def leftovers(self):
        return leftovers(self.view)

    # Aiming

    def pixel(self, point):
        return self.view.scene.camera.to_window(point).toPoint()

    def pixel_on(self, key):
        pixel = hit_points.pixel_on(self.view, key)
        assert pixel is not None, f"{key} is hidden"
        return pixel

    def point_in(self, gesture):
        point = hit_points.point_in(self.view, gesture)
        assert point is not None, f"no room in {gesture.target.key}"
        return point

    def gesture(self, source, target):
        return next(g for g in self.choice.drops_of(source) if g.target.key == target)

    # The mouse

    def hover(self, pixel):
        # QTest would move the real cursor and run the event loop, which lets time pass.
        viewport = self.view.viewport()
        where = QPointF(pixel), QPointF(viewport.mapToGlobal(pixel))
        event = QMouseEvent(QEvent.Type.MouseMove, *where, NO_BUTTON, self._buttons, NO_MODIFIER)
        QApplication.sendEvent(viewport, event)
        self._pointer = pixel

    def push(self, pixel):
        """Press the left button and keep it down."""
        self.hover(pixel)
        self._buttons = LEFT
        self.qtbot.mousePress(self.view.viewport(), LEFT, pos=pixel)

    def wheel(self, pixel, notches):
        viewport, phase = self.view.viewport(), Qt.ScrollPhase.NoScrollPhase
        where = QPointF(pixel), QPointF(viewport.mapToGlobal(pixel))
        turn = QPoint(), QPoint(0, 120 * notches)
        event = QWheelEvent(*where, *turn, self._buttons, NO_MODIFIER, phase, False)
        QApplication.sendEvent(viewport, event)

    def click_at(self, pixel, button=LEFT):
        self.hover(pixel)
        self.qtbot.mouseClick(self.view.viewport(), button, pos=pixel)
        self.finish_animations()

    def click(self, key):
        """Click a sprite, or a button by its label."""
        is_label = isinstance(key, str) and key not in self.sprites()
        self.click_at(self.pixel_on(Answer(key) if is_label else key))

    def lift(self, key):
        start = self.pixel_on(key)
        self._offset = start - self.pixel(self.sprites()[key].at)
        self.push(start)
        self.hover(start + QPoint(-8, -4))

    def carry_to(self, point):
        """Bring the piece's own origin to a point of the table."""
        self.hover(self.pixel(point) + self._offset)

    def let_go(self):
        self._buttons = NO_BUTTON
        self.qtbot.mouseRelease(self.view.viewport(), LEFT, pos=self._pointer)
        self.finish_animations()

    def drag_to(self, key, point):
        self.lift(key)
        self.carry_to(point)
        self.let_go()

    def drag(self, source, target):
        gesture = self.gesture(source, target)
        self.lift(source)
        self.carry_to(self.point_in(gesture))
        if gesture.on_entry:  # What came of the move is in the hand now, and is put back.
            self.press(Qt.Key.Key_Escape)
            self.settle()
        self.let_go()

    def click_click(self, source, target):
        gesture = self.gesture(source, target)
        if self.view.drag_and_drop.held != source:
            self.click(source)
        points = hit_points.around(polygon(gesture.target.outline).boundingRect())
        for pixel in map(self.pixel, points):
            self.hover(pixel)
            if self.view.drag_and_drop.aimed is gesture:
                self.click_at(pixel)
                return
        raise AssertionError(f"{target} cannot be clicked")

    def press(self, key, modifier=NO_MODIFIER):
        self.qtbot.keyClick(self.view, key, modifier)
        self.finish_animations()

    def by_keys(self, source, target):
        """Tab to a piece, take it, and Tab to its target."""
        drag_and_drop = self.view.drag_and_drop
        if drag_and_drop.held != source:
            self._tab_until(lambda: self.view.keyboard.ringed == source)
            self.press(Qt.Key.Key_Return)
        self._tab_until(
            lambda: drag_and_drop.aimed is not None and drag_and_drop.aimed.target.key == target
        )
        self.press(Qt.Key.Key_Return)

    def _tab_until(self, reached):
        for _ in range(60):
            if reached():
                return
            self.press(Qt.Key.Key_Tab)
        raise AssertionError("the keys do not get there")

    def shortcut(self, keys):
        """Press keys that are written as in the manual, on whatever page is open."""
        self.qtbot.keySequence(self.window.focusWidget() or self.window, QKeySequence(keys))
        self.finish_animations()

    def push_button(self, text):
        """Click a button widget of the open page, by its label."""
        buttons = self.window.page.findChildren(QAbstractButton)
        button = next(button for button in buttons if button.text() == text)
        self.qtbot.mouseClick(button, LEFT, pos=QPoint(10, button.height() // 2))
        self.finish_animations()

    # Whole moves

    def make(self, move, by=None):
        """Find the gestures for a legal move and make them, by default by dragging."""
        if Command.OPEN_CURTAIN in [button.outcome for button in self.choice.buttons]:
            self.click("Show my cards")
        way = way_to(self.controller, move)
        assert way is not None, f"the table does not offer {move}"
        for source, target in way:
            self.controller.animator.skip()
            if target is None:
                self.click(source)
            else:
                (by or self.drag)(source, target)


def way_to(controller, move):
    """Return the gestures that play a move: through questions, by amending, or with its payment."""
    choice, session = controller.drag_and_drop.choice, controller.session
    if (way := _search(choice, lambda outcome: outcome == Play((move,)))) is not None:
        return way
    state, seat = controller.match.state, controller.match.state.to_move
    for first in state.legal_moves():
        if getattr(first, "people", None) != getattr(move, "people", None):
            continue
        start = _search(choice, lambda outcome, first=first: outcome == Play((first,)))
        if start is None:
            continue
        trial = type(session)(Match(state, controller.match.seats))
        trial.play([first])
        if trial.last_move() is not None:
            after = controller.presenter.choice(trial.match.state.view(seat), trial.last_move())
            for button in after.buttons:
                if isinstance(button.outcome, Amend) and button.outcome.move == move:
                    return [*start, (button.label, None)]
    return _search(choice, lambda outcome: isinstance(outcome, Play) and outcome.moves[0] == move)


def _search(choice, wanted):
    steps = [((g.source, g.target and g.target.key), g) for g in choice.gestures]
    steps.sort(key=lambda step: step[0][1] is None)  # Drags come before clicks.
    steps += [((button.label, None), button) for button in choice.buttons]
    for step, offer in steps:
        if wanted(offer.outcome):
            return [step]
    for step, offer in steps:
        if isinstance(offer.outcome, Ask) and not getattr(offer, "quiet", False):
            rest = _search(offer.outcome.question(), wanted)
            if rest is not None:
                return [step, *rest]
    return None


def type_sizes(layer, scale=1):
    """Yield each text of a picture, with the size at which it is drawn in table units."""
    if hasattr(layer, "fitted"):
        yield layer, layer.fitted()[1] * scale
    for part in getattr(layer, "layers", ()):
        yield from type_sizes(part, scale * layer.scale)


def texts(layer):
    return [text for text, _size in type_sizes(layer)]
