"""A test's player who has only a touch screen."""

from boardgames.ui.render.geometry import polygon
from boardgames.ui.table.touch import LONG_PRESS_MS
from tests.ui.settlers.player import SettlersPlayer
from tools.rig import clock
from tools.rig.fingers import TouchScreen


class TouchPlayer(SettlersPlayer):
    """Makes each of the mouse's gestures with one finger, in either game."""

    def __init__(self, qtbot, window):
        super().__init__(qtbot, window)
        self.screen = TouchScreen(window)

    def touch(self, *pixels):
        self.screen.touch(*(self.view.mapTo(self.window, pixel) for pixel in pixels))

    push = hover = touch

    def let_go(self):
        self.screen.lift()

    def click_at(self, pixel):
        self.touch(pixel)
        self.let_go()

    def tap_widget(self, widget):
        self.screen.tap(widget.mapTo(self.window, widget.rect().center()))

    def long_press(self, pixel):
        self.touch(pixel)
        clock.ring_timers(self.view, LONG_PRESS_MS)

    def middle_of(self, source, target):
        outline = self.gesture(source, target).target.outline
        return self.pixel(polygon(outline).boundingRect().center().toTuple())

    def drag(self, source, target):
        gesture = self.gesture(source, target)
        self.lift(source)
        self.carry_to(self.point_in(gesture))
        if gesture.on_entry:  # The finger now carries what came of the move, and takes it back.
            self.carry_to(self.view.drag_and_drop.carried.at)
        self.let_go()
        self.settle()
