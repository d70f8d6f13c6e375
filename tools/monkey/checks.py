"""What the monkey counts as a fault: any error or warning, and a table that is drawn wrongly."""

import logging
import sys
import threading
import traceback
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

from boardgames.ui.app.table_page import TablePage
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import Sprite
from tools.rig import clock
from tools.rig.scene_check import both_drawings, first_change, fresh_layout, leftovers
from tools.rig.window_driver import WindowDriver

_NO_DISPLAY = "This plugin does not support"
"""The start of a warning that Qt gives for each menu, only because there is no display."""


class _Listener(logging.Handler):
    def __init__(self, faults: list[str]) -> None:
        super().__init__(logging.WARNING)
        self._faults = faults

    def emit(self, record: logging.LogRecord) -> None:
        self._faults.append(self.format(record))


@contextmanager
def collected_faults() -> Iterator[list[str]]:
    """Collect exceptions in slots, threads and finalisers, and all warnings."""
    faults: list[str] = []

    def raised(error: BaseException | None) -> None:
        faults.append("".join(traceback.format_exception(error)))

    def said(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
        is_news = kind in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)
        if not (is_news or text.startswith(_NO_DISPLAY)):
            faults.append(f"Qt: {text}")

    logging.getLogger().addHandler(listener := _Listener(faults))
    before = qInstallMessageHandler(said)
    try:
        with (
            patch.object(sys, "excepthook", lambda _kind, error, _trace: raised(error)),
            patch.object(sys, "unraisablehook", lambda news: raised(news.exc_value)),
            patch.object(threading, "excepthook", lambda news: raised(news.exc_value)),
            warnings.catch_warnings(action="error"),
        ):
            yield faults
    finally:
        qInstallMessageHandler(before)
        logging.getLogger().removeHandler(listener)


_RESTS_BETWEEN_PIXELS = 500


class TableChecker:
    """Checks the table whenever it is at rest after a step, and counts what was covered."""

    def __init__(self, covered: Counter[str]) -> None:
        self._covered = covered
        self._table: TablePage | None = None
        self._moves, self._is_over = 0, False
        self._seen: tuple[object, ...] | None = None
        self._layout: list[Sprite] = []

    def check(self, driver: WindowDriver) -> None:
        self._covered[f"steps on {type(driver.window.page).__name__}"] += 1
        if (table := driver.table) is None:
            return
        self._count(table)
        if not (clock.animations(table) or table.view.drag_and_drop.carried):
            self._check_table(table)

    def _count(self, table: TablePage) -> None:
        match, covered = table.match, self._covered
        if table is not self._table:
            self._table, self._seen = table, None
            covered[f"tables of {match.state.game} for {match.state.players}"] += 1
            covered["tables with a lesson"] += table.lesson is not None
            covered["tables with a scenario"] += table.scenario is not None
            covered["tables in hot seat"] += table.controller.session.shares_screen
        else:
            for played in match.history[self._moves :]:
                by_whom = "people" if match.seats[played.seat].is_human else "computers"
                covered[f"moves by {by_whom}"] += 1
            covered["moves taken back"] += max(0, self._moves - len(match.history))
            covered["games ended"] += match.state.is_over and not self._is_over
        self._moves, self._is_over = len(match.history), match.state.is_over
        covered[f"steps at speed {table.controller.animator.speed}"] += 1

    def _check_table(self, table: TablePage) -> None:
        view, controller = table.view, table.controller
        assert not controller.animator.running, "a move is being shown, but nothing moves"
        session = controller.session
        seen = session.view(), session.host, table.match.seats, dict(session.hand_orders)
        if seen != self._seen:
            self._seen, self._layout = seen, fresh_layout(view)
        wrong = leftovers(view, self._layout)
        assert not wrong, f"unlike a fresh drawing: {wrong[:5]}"
        if controller.waits_for_person:
            choice = view.drag_and_drop.choice
            assert choice.gestures or choice.buttons, "the player has nothing to do"
        recap = view.scene.sprites(SceneLayer.RECAP)
        assert controller.recap_entries or not recap, "the recap is out of date"
        self._covered["checks with a recap"] += bool(recap)
        self._covered["checks of the scene"] += 1
        if self._covered["checks of the scene"] % _RESTS_BETWEEN_PIXELS == 25:
            change = first_change(view, *both_drawings(view))
            assert change is None, f"pixels unlike a fresh drawing: {change}"
            self._covered["checks of the pixels"] += 1
