"""The panel in which the log is read and copied, and which lights a line's pieces on the table."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from boardgames.core.i18n import _, ngettext
from boardgames.ui.app.log_list import LogList, LogModel
from boardgames.ui.table.controller import TableController
from boardgames.ui.table.log import LogLine, Span, as_plain_text
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.screen_reader import announce
from boardgames.ui.table.sprite import Depth, Spotlight, Sprite, Tip
from boardgames.ui.table.tooltips import tooltip
from boardgames.ui.widgets.parts import Panel, add_parts, button, label, separator

_CONFIRMATION_MS = 2500


class LogPanel(Panel):
    def __init__(
        self,
        model: LogModel,
        controller: TableController,
        on_close: Callable[[], None],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._log, self._controller, self._on_close = model, controller, on_close
        self._has_spotlight = False
        self._onlooker = controller.match.state.view(None)
        self.list = LogList(model, self._shorten)
        self.list.pointed_changed.connect(self._show_pointed)
        controller.scene.layer_changed.connect(self._follow_table)

        self.menu = QMenu(self)
        self.menu.addAction(_("Copy the whole log"), self.copy_all)
        self._copy_selection = self.menu.addAction(
            _("Copy the selected lines"), self.copy_selection
        )
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(lambda at: self._open_menu(self.list, at))
        self.copy_button = _icon_button("copy", _("Copy as text"), self._open_menu_below_button)
        close = _icon_button("close", _("Close"), on_close)

        self.empty = label(
            _("Nothing has happened yet. Every move will be listed here."), "note", wrap=True
        )
        self.confirmation = label("", "note", wrap=True)
        self.confirmation.hide()
        self._confirmation_timer = QTimer(self, singleShot=True, interval=_CONFIRMATION_MS)
        self._confirmation_timer.timeout.connect(self.confirmation.hide)
        top = add_parts(QHBoxLayout(), (label(_("Log"), "logHeading"), 1), self.copy_button, close)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        add_parts(column, top, separator(), self.empty, (self.list, 1), self.confirmation)
        model.modelReset.connect(self._show_if_empty)
        model.rowsInserted.connect(self._show_if_empty)
        self._show_if_empty()

    def _show_if_empty(self) -> None:
        self.empty.setVisible(not self._log.lines)
        self.copy_button.setVisible(bool(self._log.lines))

    def _shorten(self, line: LogLine) -> list[Span]:
        if line.event is None:
            return []
        return self._controller.presenter.short_line(line.event, self._onlooker, line.names)

    # What is pointed at

    def _follow_table(self, layer: SceneLayer) -> None:
        if layer is SceneLayer.TABLE and self.list.pointed is not None:
            self._show_pointed()

    def _show_pointed(self) -> None:
        scene, pointed = self._controller.scene, self.list.pointed
        spotlight = None if pointed is None else self._spotlight_on(pointed.row)
        if spotlight is not None or self._has_spotlight:
            scene.spotlight(spotlight)
        self._has_spotlight = spotlight is not None
        scene.show(SceneLayer.NAMED_CARD, self._named_card())

    def _spotlight_on(self, row: int) -> Spotlight | None:
        if (event := self._log.lines[row].event) is None:
            return None
        session, presenter = self._controller.session, self._controller.presenter
        later = [line.event for line in self._log.lines[row + 1 :] if line.event is not None]
        return Spotlight(set(presenter.pieces_of(event, later, session.view(), session.host)))

    def _named_card(self) -> list[Sprite]:
        """Return the card that is pointed at, beside its line and clear of the lit pieces."""
        if (pointed := self.list.pointed) is None or pointed.card is None:
            return []
        span, _areas = self.list.set_line(pointed.row).cards[pointed.card]
        assert span.card is not None
        scene, bar_top = self._controller.scene, self._controller.presenter.bar_area.top()
        top = QPoint(0, self.list.rowViewportPosition(pointed.row))
        y = scene.camera.fixed.to_table(QPointF(self.list.mapToParent(top) + self.pos()))[1]
        left, spotlit = scene.camera.beside_panel.left(), scene.sprites(SceneLayer.SPOTLIGHT)
        lit = [scene.camera.as_fixed(s.bounds) for s in spotlit.values() if s.z > Depth.SPOTLIGHT]
        return [tooltip(Tip("", "", span.card()), QRectF(left, y, 1, 36), bar_top, (), lit, left)]

    # Copying

    def copy_all(self) -> None:
        self._copy(range(len(self._log.lines)))

    def copy_selection(self) -> None:
        self._copy(self.list.selected_rows())

    def _copy(self, rows: Iterable[int]) -> None:
        if lines := [self._log.lines[row] for row in rows]:
            QGuiApplication.clipboard().setText(as_plain_text(lines))
            done = ngettext("Copied {n} line.", "Copied {n} lines.", len(lines))
            self.confirmation.setText(done.format(n=len(lines)))
            self.confirmation.show()
            self._confirmation_timer.start()
            announce(self.confirmation.text(), urgent=True)

    def _open_menu_below_button(self) -> None:
        self._open_menu(self.copy_button, self.copy_button.rect().bottomLeft())

    def _open_menu(self, widget: QWidget, at: QPoint) -> None:
        self._copy_selection.setEnabled(self.list.selectionModel().hasSelection())
        self.menu.popup(widget.mapToGlobal(at))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy(self.list.selected_rows() or range(len(self._log.lines)))
        elif event.key() == Qt.Key.Key_Escape:
            self._on_close()
        else:
            super().keyPressEvent(event)


def _icon_button(look: str, name: str, on_click: Callable[[], None]) -> QPushButton:
    """Words would leave the heading no room. The keys have shortcuts in place of the button."""
    made = button("", on_click)
    made.setObjectName(look)
    made.setAccessibleName(name)
    made.setToolTip(name)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return made
