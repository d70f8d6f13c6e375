"""The window's pages: the one that it has turned to, and the overlays on top of that."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedWidget, QWidget


class Pages(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lowest: QWidget | None = None
        """The shelf, a form or a table."""
        self.kept: QWidget | None = None
        """This one waits to be turned back to. Any other is thrown away when it is left."""
        self._again: Callable[[], QWidget] = QWidget

    def turn_to(self, page: QWidget, again: Callable[[], QWidget]) -> None:
        old, self.lowest, self._again = self.lowest, page, again
        if self.indexOf(page) < 0:
            self.addWidget(page)
        self.setCurrentWidget(page)
        if old is not None and old is not self.kept:
            self._throw_away(old)
        page.setFocus()

    def build_again(self) -> None:
        """The lowest, with nothing on top of it. The kept one is out of date too, and goes."""
        from boardgames.ui.app.carrying_over import carry_over

        old, kept, self.kept = self.lowest, self.kept, None
        if kept is not None and kept is not old:
            self._throw_away(kept)
        if old is not None:
            self.turn_to(new := self._again(), self._again)
            carry_over(old, new)

    def _throw_away(self, page: QWidget) -> None:
        self.removeWidget(page)
        page.deleteLater()
