"""Pages that lie over whatever is open, which waits beneath them as it was."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QStackedWidget, QWidget

if TYPE_CHECKING:
    from boardgames.ui.app.main_window import MainWindow


class _Laid(NamedTuple):
    page: QWidget
    beneath: QWidget | None
    put_away: Callable[[], None] | None
    again: Callable[[], object]


class Overlays:
    def __init__(self, window: MainWindow, pages: QStackedWidget) -> None:
        self._window, self._pages = window, pages
        self._open: list[_Laid] = []

    def lay(
        self,
        page: QWidget,
        put_away: Callable[[], None] | None = None,
        *,
        again: Callable[[], object],
    ) -> None:
        """`put_away` is called when the page is taken off, in whatever way.

        `again` builds and lays it anew after a change of language or scale; usually it is the
        function that calls this one. What is entered in the page's controls is carried over.
        """
        if (table := self._window.table) is not None:
            table.director.pause()
        self._window.menu.set_at_table(False)
        self._open.append(_Laid(page, self._pages.currentWidget(), put_away, again))
        self._pages.setCurrentIndex(self._pages.addWidget(page))
        page.setFocus()

    def return_to(self, kind: type[QWidget]) -> bool:
        """False if none such is open. So no page lies open twice, however the keys alternate."""
        if pages := [laid.page for laid in self._open if isinstance(laid.page, kind)]:
            self.close(above=pages[-1])
        return bool(pages)

    def go_back(self) -> None:
        """By one page. A game that comes to light goes on."""
        self._take_off()
        if not self._open and (table := self._window.table) is not None:
            self._window.menu.set_at_table(True)
            table.director.start()

    def close(self, above: QWidget | None = None) -> None:
        """All of them, or those `above` one. A game beneath stays paused."""
        while self._open and self._open[-1].page is not above:
            self._take_off()

    @contextmanager
    def laid_again(self) -> Iterator[None]:
        """They are taken off, and afterwards each is built anew."""
        from boardgames.ui.app.carrying_over import carry_over

        were_open = list(self._open)
        self.close()
        yield
        for old in were_open:
            old.again()
            if self._open and type(new := self._open[-1].page) is type(old.page):
                carry_over(old.page, new)

    def _take_off(self) -> None:
        page, beneath, put_away, _again = self._open.pop()
        if beneath is not None:
            self._pages.setCurrentWidget(beneath)
            beneath.setFocus()
        self._pages.removeWidget(page)
        if put_away is not None:
            put_away()
        page.deleteLater()
