"""Plays at the real window with mouse events, and times the interface thread meanwhile."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from boardgames.core.match import Match
from boardgames.core.rng import Rng
from boardgames.ui.app.main_window import MainWindow
from boardgames.ui.app.table_page import GameView
from boardgames.ui.render.geometry import Point, between
from boardgames.ui.table.choice import Gesture, Play
from boardgames.ui.table.drag_and_drop import TOUCHABLE

FRAME = 0.016
_STEPS_PER_LEG = 12
_TARGETS_VISITED = 3
_LEFT, _NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


class TimedWindow(QObject):
    def __init__(self) -> None:
        self._app = QApplication(["benchmark"])
        super().__init__()
        self.window = MainWindow()
        self.window.setGeometry(self.window.screen().geometry())
        self.window.show()
        self.paints = 0
        self.frames: list[float] = []
        """The seconds from each input or timer until the table had been painted."""
        self._rng = Rng.seeded(0)

    @property
    def view(self) -> GameView:
        assert self.window.table is not None
        return self.window.table.view

    def open_table(self, match: Match) -> None:
        self.window.begin(match)
        self.view.viewport().installEventFilter(self)
        self.run_for(0.2)
        self.view.scene.finish_rendering()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:  # noqa: N802
        self.paints += event.type() == QEvent.Type.Paint
        return False

    def run_for(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            self._time_turn(lambda: None)
            time.sleep(0.001)

    def play(self, seconds: float) -> None:
        """Drag a piece whenever it is the person's turn, and let the computer play its own."""
        end, controller = time.perf_counter() + seconds, self.view.controller
        while time.perf_counter() < end and not controller.match.state.is_over:
            if controller.waits_for_person:
                self.run_for(0.5)  # A quick player looks at the table for this long.
                self._decide()
            self.run_for(0.05)

    def _decide(self) -> None:
        choice = self.view.drag_and_drop.choice
        drags = [g for g in choice.gestures if g.target and isinstance(g.outcome, Play)]
        if drags and (self._rng.below(4) or not choice.buttons):
            self._drag(self._rng.choice(drags))
        else:
            offers = [offer.outcome for offer in choice.buttons[-1:] or choice.gestures]
            self._time_turn(lambda: self.view.controller.perform(offers[0]))

    def _drag(self, gesture: Gesture) -> None:
        """Drag past some other targets, each of which lights up and shows its preview."""
        others = self.view.drag_and_drop.choice.drops_of(gesture.source)
        route = [*(self._rng.choice(others) for _leg in range(_TARGETS_VISITED)), gesture]
        at = self.view.scene.sprites(*TOUCHABLE)[gesture.source].bounds.center()
        here = at.x(), at.y()
        self._mouse(QEvent.Type.MouseButtonPress, here, _LEFT, _LEFT)
        for target in filter(None, (leg.target for leg in route)):
            for step in range(1, _STEPS_PER_LEG + 1):
                on_the_way = between(here, target.spot, step / _STEPS_PER_LEG)
                self._mouse(QEvent.Type.MouseMove, on_the_way, _NO_BUTTON, _LEFT)
            here = target.spot
        self._mouse(QEvent.Type.MouseButtonRelease, here, _LEFT, _NO_BUTTON)

    def _mouse(
        self,
        kind: QEvent.Type,
        at: Point,
        button: Qt.MouseButton,
        held: Qt.MouseButton,
    ) -> None:
        viewport, due = self.view.viewport(), time.perf_counter() + FRAME
        pixel = self.view.scene.camera.to_window(at)
        where = pixel, QPointF(viewport.mapToGlobal(pixel))
        event = QMouseEvent(kind, *where, button, held, Qt.KeyboardModifier.NoModifier)
        self._time_turn(lambda: self._app.sendEvent(viewport, event))
        self.run_for(due - time.perf_counter())

    def _time_turn(self, act: Callable[[], object]) -> None:
        """Run one turn of the event loop. It counts as a frame if it paints or is slow."""
        paints, start = self.paints, time.perf_counter()
        act()
        self._app.processEvents()
        # The scene collects its changes in one posted event, which asks for the paint in another.
        self._app.sendPostedEvents()
        self._app.sendPostedEvents()
        self._app.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # `exec` would do this too.
        taken = time.perf_counter() - start
        if self.paints > paints or taken >= FRAME:
            self.frames.append(taken)
