"""The window's pages: the one that it has turned to, and the overlays on top of that."""

from PySide6.QtWidgets import QStackedWidget, QWidget


class Pages(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lowest: QWidget | None = None
        """The shelf, a form or a table."""
        self.kept: QWidget | None = None
        """This one waits to be turned back to. Any other is thrown away when it is left."""

    def turn_to(self, page: QWidget) -> None:
        old, self.lowest = self.lowest, page
        if self.indexOf(page) < 0:
            self.addWidget(page)
        self.setCurrentWidget(page)
        if old is not None and old is not self.kept:
            self._throw_away(old)
        page.setFocus()

    def stop_keeping(self) -> None:
        kept, self.kept = self.kept, None
        if kept is not None and kept is not self.lowest:
            self._throw_away(kept)

    def _throw_away(self, page: QWidget) -> None:
        self.removeWidget(page)
        page.deleteLater()
