"""Loads the games and their tables while the player is looking at the shelf."""

import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from importlib import import_module

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from boardgames.core.garbage import building_to_last
from boardgames.games import GAMES
from boardgames.ui.games import PRESENTERS

_FIRST_PAUSE_MS = 100
_PAUSE_MS = 10
_TABLE_KIT = (
    "boardgames.ui.table.scene",
    "boardgames.ui.table.drag_and_drop",
    "boardgames.ui.table.director",
    "boardgames.ui.app.table_page",
)
"""Each builds on those before it, so no step is long."""
_SWITCH_SECONDS = 0.0002
"""Painting asks for the GIL hundreds of times, and each time waits this long for the thread."""


class Preloader(QObject):
    """The rules load in a thread. The tables use Qt, so they load here, between events."""

    finished = Signal()
    _rules_loaded = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.is_over = False
        """Finished or stopped, so that games may be used."""
        self._window = window
        self._is_begun = False
        self._rules: Future[None] | None = None
        self._while_loading = ExitStack()
        self._expected: set[str] = set()
        self._steps: deque[Callable[[], object]] = deque([self._start_thread])
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._step)
        self._rules_loaded.connect(self._step, Qt.ConnectionType.QueuedConnection)

    def start_soon(self) -> None:
        if not self._is_begun:
            self._is_begun = True
            self._steps += [partial(import_module, module) for module in _TABLE_KIT]
            self._steps += [partial(self.expect, game) for game in PRESENTERS]
            self._steps.append(self._finish)
            self._pause.start(_FIRST_PAUSE_MS)

    def stop(self) -> None:
        """Call before using a game: two threads that import the same package can deadlock."""
        self._is_begun = self.is_over = True
        self._steps.clear()
        self._join_thread()

    def expect(self, game: str) -> None:
        self._expected.add(game)
        self.draw_backdrops()

    def draw_backdrops(self) -> None:
        """Of the games that are expected, for the window's present size."""
        for game in self._expected:
            from boardgames.ui.table.camera import Camera
            from boardgames.ui.table.scene import order_large_art

            camera = Camera(self._window.size().toSizeF())
            order_large_art(PRESENTERS[game].backdrop(), camera, self._window.devicePixelRatioF())

    def _step(self) -> None:
        self._join_thread()
        if self._steps:
            try:
                self._steps.popleft()()
            finally:
                if self._rules is None:
                    self._pause.start(_PAUSE_MS)

    def _finish(self) -> None:
        self.is_over = True
        self.finished.emit()

    def _start_thread(self) -> None:
        self._while_loading.enter_context(building_to_last())
        self._while_loading.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(_SWITCH_SECONDS)
        thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="preloader")
        self._rules = thread.submit(_load_rules)
        self._rules.add_done_callback(lambda _job: self._rules_loaded.emit())
        thread.shutdown(wait=False)

    def _join_thread(self) -> None:
        rules, self._rules = self._rules, None
        if rules is not None:
            rules.exception()  # whoever needs what failed will meet the failure again
            self._while_loading.close()


def load_table(game: str) -> None:
    """Now, for a window that opens on it."""
    import_module(_TABLE_KIT[-1])
    PRESENTERS.get(game)


def _load_rules() -> None:
    import_module("boardgames.storage.autosave")
    list(GAMES.values())
