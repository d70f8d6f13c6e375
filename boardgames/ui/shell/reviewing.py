"""A review lies over whatever page is open, which waits beneath it as it was."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedWidget, QWidget

from boardgames.core.errors import BadInput
from boardgames.core.garbage import give_memory_back
from boardgames.ui.opening import Opening

if TYPE_CHECKING:  # neither the shelf nor a table waits for the review
    from boardgames.ui.review.view import ReviewView
    from boardgames.ui.shell.window import MainWindow


class Reviewing:
    def __init__(self, window: MainWindow, pages: QStackedWidget) -> None:
        self.view: ReviewView | None = None
        self._window, self._pages = window, pages
        self._beneath: QWidget | None = None

    def open(self, path: Path | None) -> None:
        """The file is only read."""
        from boardgames.ui.review.view import ReviewView

        window, table = self._window, self._window.table
        opening = Opening(table.match if table else None)
        try:
            opening = opening if path is None else Opening.of_file(path)
        except BadInput as error:
            window.notice.warn(str(error))
            return
        if opening.match is None:
            return
        view = ReviewView(opening.match)
        self.close()
        if table is not None:
            table.director.pause()
        window.menu.set_at_table(False)
        self.view, self._beneath = view, self._pages.currentWidget()
        view.guide.left.connect(self._go_back)
        view.guide.branched.connect(window.play_on)
        self._pages.setCurrentIndex(self._pages.addWidget(view))
        view.setFocus()
        view.guide.start()
        if opening.warning:
            window.notice.warn(opening.warning)

    def close(self) -> None:
        """Its worker ends with it."""
        view, self.view = self.view, None
        if view is not None:
            view.guide.reviewer.close()
            if self._beneath is not None:
                self._pages.setCurrentWidget(self._beneath)
                self._beneath.setFocus()
            self._beneath = None
            self._pages.removeWidget(view)
            if self._window.table is None:  # or its table still shows the same large art
                view.stage.put_away()
            view.destroyed.connect(lambda: QTimer.singleShot(0, give_memory_back))
            view.deleteLater()

    def _go_back(self) -> None:
        self.close()
        if (table := self._window.table) is not None:
            self._window.menu.set_at_table(True)
            table.director.start()
