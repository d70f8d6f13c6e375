"""Drives the app's window with a simulated mouse, touch screen and keyboard."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames.core.i18n import SOURCE_LANGUAGE, set_language
from boardgames.ui.app.main_window import MainWindow
from boardgames.ui.app.table_page import TablePage
from boardgames.ui.pages.rules import RulesPage
from boardgames.ui.render.geometry import Point
from boardgames.ui.settlers.campaign.page import CampaignPage
from boardgames.ui.settlers.workshop.browser import CardBrowser
from boardgames.ui.table.session import GameSession
from boardgames.ui.table.view import TableView
from tools.rig import clock
from tools.rig.fake_worker import FakeBotWorker
from tools.rig.fingers import TouchScreen

LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
_NO_MODIFIER = Qt.KeyboardModifier.NoModifier
_ROUNDS = 3  # Art that arrives may ask for more art.
_A_MOMENT_MS = 300
_SCREEN = {"name": "screen", "width": 2560, "height": 1440, "logicalDpi": 96, "logicalBaseDpi": 96}
"""A large screen, because Qt's own offscreen one is so small that it cuts the menu."""


@contextmanager
def sandbox(bots: FakeBotWorker, language: str = SOURCE_LANGUAGE) -> Iterator[None]:
    """Run with no display, sound or worker process, and without the player's files or locale."""
    set_language(language)
    with (
        TemporaryDirectory(prefix="boardgames-") as home,
        patch.dict(os.environ, BOARDGAMES_HOME=home, BOARDGAMES_NO_SOUND="1", LANGUAGE=language),
        patch("boardgames.ui.table.bot_runner.BotWorker", lambda: bots),
    ):
        if QApplication.instance() is None:
            screens = Path(home, "screens.json")
            screens.write_text(json.dumps({"screens": [_SCREEN]}), encoding="utf-8")
            QApplication(["boardgames", "-platform", f"offscreen:configfile={screens}"])
        yield


class WindowDriver:
    """Events enter at the window, so Qt decides which widget gets them. Pixels are the window's."""

    def __init__(self, bots: FakeBotWorker, size: QSize) -> None:
        self.bots = bots
        self.window = MainWindow()
        self.buttons = NO_BUTTON
        self.pointer = QPoint()
        self.touch_screen = TouchScreen(self.window)
        self.window.setWindowState(Qt.WindowState.WindowNoState)  # A small screen maximises it.
        self.window.resize(size)
        self.window.move(0, 0)  # The menu opens near the pointer, which rests in this corner.
        self.window.show()
        self.window.activateWindow()
        self.deliver()

    @property
    def table(self) -> TablePage | None:
        """The table's page if it is on top, or else None."""
        return self.window.table if self.window.page is self.window.table else None

    @property
    def view(self) -> TableView | None:
        """The view of the table, the review or the campaign, if one of them is on top."""
        page = self.window.page
        if isinstance(page, TablePage | CampaignPage):
            return page.view
        return page if isinstance(page, TableView) else None

    def pixel(self, point: Point | QPoint) -> QPoint:
        """Return the window's pixel for a point of the table or for a pixel of its view."""
        view = self.view
        assert view is not None
        if not isinstance(point, QPoint):
            point = view.scene.camera.to_window(point).toPoint()
        return view.mapTo(self.window, point)

    def close(self) -> None:
        self.window.force_close()
        self.window.renderer.stop()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def deliver(self) -> None:
        for session in self.window.findChildren(GameSession):
            session.flush()  # Otherwise the disk would decide when the computer moves.
        clock.deliver_events(self.window)

    def wait(self, ms: int) -> None:
        clock.advance(self.window, ms)
        clock.ring_timers(self.window, ms)
        self.deliver()

    def settle(self) -> None:
        clock.settle(self.window)
        self.deliver()

    def finish(self) -> None:
        """Wait until everything is at rest and fully rendered."""
        for _round in range(_ROUNDS):
            self.settle()
            for view in self.window.findChildren(TableView):
                view.scene.finish_rendering()
            self.window.renderer.finish()
            self.wait(_A_MOMENT_MS)
        while isinstance(page := self.window.page, CardBrowser | RulesPage) and not page.is_sharp:
            self.wait(_A_MOMENT_MS)

    def move(self, pixel: QPoint) -> None:
        self.pointer = pixel
        self._mouse(QEvent.Type.MouseMove, NO_BUTTON)

    def press(self, button: Qt.MouseButton = LEFT, *, again: bool = False) -> None:
        """Press a button. With `again`, this is the second press of a double click."""
        self.buttons |= button
        kinds = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
        self._mouse(kinds[again], button)

    def release(self) -> None:
        for button in self.buttons:
            self.buttons &= ~button
            self._mouse(QEvent.Type.MouseButtonRelease, button)

    def click(self, pixel: QPoint, button: Qt.MouseButton = LEFT) -> None:
        self.move(pixel)
        self.press(button)
        self.release()

    def wheel(self, notches: int) -> None:
        """Turn the wheel. This goes straight to the widget, as Qt routes only a real wheel."""
        if (under := self.window.childAt(self.pointer)) is not None:
            where = self.window.mapToGlobal(QPointF(self.pointer))
            turn, phase = (QPoint(), QPoint(0, 120 * notches)), Qt.ScrollPhase.NoScrollPhase
            places = under.mapFromGlobal(where), where
            event = QWheelEvent(*places, *turn, self.buttons, _NO_MODIFIER, phase, False)
            QApplication.sendEvent(under, event)

    def keys(self, keys: str) -> None:
        """Press keys that are written as in the manual, such as "Ctrl+Z"."""
        listener = QApplication.activePopupWidget() or self.window.focusWidget() or self.window
        QTest.keySequence(listener, QKeySequence(keys))

    def _mouse(self, kind: QEvent.Type, button: Qt.MouseButton) -> None:
        top = QApplication.activePopupWidget() or self.window
        where = self.window.mapToGlobal(QPointF(self.pointer))
        event = QMouseEvent(
            kind, top.mapFromGlobal(where), where, button, self.buttons, _NO_MODIFIER
        )
        QApplication.sendEvent(top.windowHandle(), event)
