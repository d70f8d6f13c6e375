"""The place at the table's left where a panel such as the log lies.

The table shrinks for it only while its print stays readable. Past that it is pushed aside, and
slides to and fro beneath the panel; the prompt bar stays whole below.
"""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QIcon, QMouseEvent
from PySide6.QtWidgets import QPushButton, QWidget

from boardgames.core.i18n import _
from boardgames.ui.paint.art import art_file
from boardgames.ui.table.motion import Tween
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.table.view import TableView
from boardgames.ui.widgets.parts import button
from boardgames.ui.widgets.style import scale_of

_WIDTHS = 240, 330
_READABLE_TABLE = 1280
_MARGIN = 8
_HANDLE = QSize(28, 72)
_SLIDE_MS = 180


class SidePlace(QObject):
    def __init__(self, page: QWidget, view: TableView) -> None:
        super().__init__(page)
        self.panel: QWidget | None = None
        self._page, self._view = page, view
        self._sliding = Tween(self)
        self.to_left = self._handle("back", _("Show the left of the table"), aside=1)
        self.to_right = self._handle("forward", _("Show the right of the table"), aside=0)
        view.aimed.connect(self._show_handles)

    def hold(self, panel: QWidget | None) -> None:
        """It takes the place of any other."""
        if self.panel is not None:
            self.panel.hide()
        self.panel = panel
        if panel is not None:
            panel.show()
        self.arrange()

    def arrange(self) -> None:
        page, view = self._page.rect(), self._view
        width = taken = 0
        if self.panel is not None:
            narrowest, widest = (round(w * scale_of(view)) for w in _WIDTHS)
            fitting = round(page.height() * TABLE.width() / TABLE.height())
            spare = max(0, page.width() - min(_READABLE_TABLE, fitting))
            width = min(max(spare, narrowest), widest)
            taken = min(spare, width)
        self._sliding.abandon()
        view.setGeometry(page.adjusted(taken, 0, 0, 0))
        view.make_way(width - taken)
        view.viewport().removeEventFilter(self)
        if self.panel is None:
            return
        bottom = page.height()
        if width > taken:
            view.viewport().installEventFilter(self)
            bar = view.director.presenter.bar_area
            bottom = round(view.stage.camera.fitted().to_window((0, bar.top())).y()) + _MARGIN // 2
        self.panel.setGeometry(QRect(_MARGIN, _MARGIN, width - _MARGIN, bottom - 2 * _MARGIN))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A piece that is carried to either edge brings out what lies beyond."""
        if isinstance(event, QMouseEvent) and self._view.handling.carried is not None:
            x, room = event.position().x(), self._view.stage.camera.uncovered
            if x < room.left() + _HANDLE.width() and self.to_left.isVisible():
                self._slide(1)
            elif x > room.right() - _HANDLE.width() and self.to_right.isVisible():
                self._slide(0)
        return False

    def _handle(self, icon: str, name: str, aside: int) -> QPushButton:
        """The keys need none: what they step to is brought into view."""
        handle = button("", partial(self._slide, aside))
        handle.setParent(self._page)
        handle.setObjectName("handle")
        handle.setIcon(QIcon(str(art_file(f"table/icon-{icon}"))))
        handle.setAccessibleName(name)
        handle.setToolTip(name)
        handle.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        handle.resize(_HANDLE)
        handle.hide()
        return handle

    def _slide(self, aside: int) -> None:
        if self._sliding.running:
            return
        camera = self._view.stage.camera
        start = camera.aside

        def step(progress: float) -> None:
            self._view.make_way(camera.covered, aside + (start - aside) * (1 - progress) ** 2)

        self._sliding.start(_SLIDE_MS, step, partial(step, 1))

    def _show_handles(self) -> None:
        camera = self._view.stage.camera
        slides = camera.covered > 0 and camera.zoom == 1
        room = camera.uncovered.toRect().translated(self._view.pos())
        y = room.center().y() - _HANDLE.height() // 2
        self.to_left.move(room.left(), y)
        self.to_right.move(room.right() + 1 - _HANDLE.width(), y)
        self.to_left.setVisible(slides and round(camera.aside, 2) < 1)
        self.to_right.setVisible(slides and round(camera.aside, 2) > 0)
