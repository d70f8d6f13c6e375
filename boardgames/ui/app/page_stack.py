"""The window's pages. The shelf, a form or a table is at the bottom, and the top one is shown."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from boardgames.ui.render.renderer import Renderer
from boardgames.ui.widgets.scrolling import adapt_scrolling

Kind = TypeVar("Kind", bound=QWidget)


class PageStack(QStackedWidget):
    """A stack that is given functions which build its pages, so that it can build them again.

    A page is closed before it is deleted, and can end its work in `closeEvent`. Whatever must
    outlast a change of language belongs to the building function, not to the page's widgets.
    """

    changed = Signal()
    """Another page is on top. This is not emitted for the steps in between."""

    def __init__(self, renderer: Renderer, parent: QWidget) -> None:
        super().__init__(parent)
        self._builders: list[Callable[[], QWidget]] = []
        self._renderer = renderer
        renderer.large_art_ready.connect(self.update)

    def all(self, kind: type[Kind]) -> list[Kind]:
        """Return the pages of a kind, from the bottom up."""
        return [page for n in range(self.count()) if isinstance(page := self.widget(n), kind)]

    def topmost(self, kind: type[Kind]) -> Kind | None:
        return next(reversed(self.all(kind)), None)

    def push(self, build: Callable[[], QWidget], onto: QWidget | None = None) -> None:
        """Show a new page. If it goes `onto` an open page, all above that one are closed first."""
        if onto is not None:
            self._shrink_to(self.indexOf(onto) + 1)
        self._add(build)
        self.changed.emit()

    def replace(self, build: Callable[[], QWidget]) -> None:
        """Close all pages and show a new one."""
        self._shrink_to(0)
        self.push(build)

    def pop(self) -> None:
        """Close the top page, unless it is the only one."""
        self._shrink_to(max(1, self.count() - 1))
        self.changed.emit()

    def return_to(self, kind: type[QWidget]) -> bool:
        """Close the pages above the topmost one of a kind. Return False if there is none."""
        if (page := self.topmost(kind)) is not None:
            self._shrink_to(self.indexOf(page) + 1)
            self.changed.emit()
        return page is not None

    def clear(self) -> None:
        self._shrink_to(0)
        self.changed.emit()

    def rebuild(self) -> None:
        """Close every page and build it again, in the current language and text size."""
        builders = list(self._builders)
        self._shrink_to(0)
        for build in builders:
            self._add(build)
        self.changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._renderer.paint_wood(painter, self)

    def _add(self, build: Callable[[], QWidget]) -> None:
        page = build()
        for widget in (page, *page.findChildren(QWidget)):
            widget.setAcceptDrops(False)  # A table or a text field would swallow a dropped file.
        adapt_scrolling(page)
        self._builders.append(build)
        self.setCurrentIndex(self.addWidget(page))
        page.setFocus()

    def _shrink_to(self, count: int) -> None:
        while self.count() > count:
            page = self.widget(self.count() - 1)
            assert page is not None
            self._builders.pop()
            # The focus moves first, or Qt would hand it to whichever widget comes next.
            self.setCurrentIndex(self.count() - 2)
            (self.widget(self.count() - 2) or self).setFocus()
            self.removeWidget(page)
            page.deleteLater()
            page.close()
