"""The panel beside the table in which the game can be read and played as lists."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout, QWidget

from boardgames.core.errors import IllegalMove
from boardgames.core.i18n import _, ngettext
from boardgames.ui.access.moves import move_groups, outcome_of
from boardgames.ui.access.position import position_groups
from boardgames.ui.access.row_list import RowList
from boardgames.ui.access.rows import Group, headed
from boardgames.ui.announcing import announce
from boardgames.ui.table.choice import Choice
from boardgames.ui.table.director import Director
from boardgames.ui.table.stage import Sheet
from boardgames.ui.widgets.parts import Panel, button, label
from boardgames.ui.widgets.search_field import SearchField

_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter


class WordsPanel(Panel):
    """While it is hidden, it works nothing out, and holds nothing for a curtain to hide."""

    def __init__(self, director: Director, on_close: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.lists_moves = True
        """Or else the position."""
        self._director, self._on_close = director, on_close
        self._groups: list[Group] = []
        self._choice: Choice | None = None
        """The one whose moves are listed."""
        self._latest, self._viewer = director.handling.choice, director.controller.viewer
        self._renewing = QTimer(self, singleShot=True)
        self._renewing.timeout.connect(self._renew)
        director.prompter.said.connect(self._follow_choice)
        director.stage.laid.connect(self._follow_hint)

        titles = {True: _("Moves"), False: _("Position")}
        self._tabs = {m: button(text, partial(self.turn_to, moves=m)) for m, text in titles.items()}
        self.search = SearchField(_("Type to search"))
        self.search.setAccessibleName(_("Search the list"))
        self.search.textChanged.connect(self._narrow)
        self.list = RowList("")
        self.list.doubleClicked.connect(self._do)
        self.list.installEventFilter(self)
        self.search.stepped_down.connect(self.list.setFocus)
        self.search.entered.connect(lambda: self.list.setFocus())
        self._nothing = label(_("Nothing has these words."), "note", wrap=True)
        tabs, column = QHBoxLayout(), QVBoxLayout(self)
        for tab in self._tabs.values():
            tab.setObjectName("tab")
            tab.setCheckable(True)
            tabs.addWidget(tab)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(tabs)
        column.addWidget(self.search)
        column.addWidget(self._nothing)
        column.addWidget(self.list, 1)
        column.addWidget(close := button(_("Close"), on_close))
        close.setObjectName("tab")
        for knob in (*self._tabs.values(), close):
            knob.installEventFilter(self.search)  # which catches what is typed there

    def turn_to(self, *, moves: bool) -> None:
        self.lists_moves = moves
        for other, tab in self._tabs.items():
            tab.setChecked(other == moves)
        self.list.setAccessibleName(_("Moves in words") if moves else _("Position in words"))
        self.list.setFocus()  # first, or a reader is not told of the first row
        self._start_afresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._renew_soon()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # as opposed to the window's being minimised
            self._renewing.stop()
            self._groups, self._choice = [], None
            self.list.contents.replace([])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.search.text():
            self.search.clear()
        elif self.lists_moves:
            self._director.back_out()  # which closes the panel if there is nothing to leave
        else:
            self._on_close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the list, Enter makes the move, and letters go to the search."""
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        key, is_press = event.key(), event.type() == QEvent.Type.KeyPress
        if key in _ENTER:
            if is_press and not event.isAutoRepeat():
                self._do()
            return True
        if key == Qt.Key.Key_Backspace or _is_typed(event):
            event.accept()  # also as a claim on a letter that is a shortcut of the window
            if is_press:
                QApplication.sendEvent(self.search, event)
            return True
        return False

    def _do(self) -> None:
        director, row = self._director, self.list.current
        if director.skip() or self._choice is not director.handling.choice:
            return  # the list is about to change
        if row is not None and row.deed is not None:
            director.handling.chosen.emit(outcome_of(row.deed, director.handling.choice), None)
        elif row is not None and self.lists_moves and not row.beneath:
            director.prompter.refuse(IllegalMove(_("This entry only explains. It is no move.")))

    def _follow_choice(self) -> None:
        if self._director.handling.choice is not self._latest:
            self._latest = self._director.handling.choice
            self._renew_soon()

    def _follow_hint(self, sheet: Sheet) -> None:
        if sheet is Sheet.HINT:
            self._renew_soon()

    def _renew_soon(self) -> None:
        if self.isVisible():
            self._renewing.start()

    def _renew(self) -> None:
        controller, choice = self._director.controller, self._director.handling.choice
        if self._choice is None or controller.viewer != self._viewer:
            self._start_afresh()
        elif not self.lists_moves or choice is self._choice:
            self._groups = self._gather()
            self.list.contents.update(headed(self._groups, self.search.text()))
        # While the player's own move travels, a list for that moment would only interrupt.
        elif choice.prompt or (self._choice.prompt and not controller.person_to_move):
            self._start_afresh()

    def _start_afresh(self) -> None:
        """On a heading, where a second Enter plays nothing."""
        self._renewing.stop()
        self._groups = []
        self.search.clear()
        self._choice, self._viewer = (
            self._director.handling.choice,
            self._director.controller.viewer,
        )
        self._groups = self._gather()
        self._fill(first=0)

    def _gather(self) -> list[Group]:
        return (move_groups if self.lists_moves else position_groups)(self._director)

    def _narrow(self, wanted: str) -> None:
        if self._groups:
            self._fill(first=1 if wanted.strip() else 0)
            n = sum(row.beneath for row in self.list.contents.rows)
            if self.search.hasFocus() or not n:  # else the reader says the first that was found
                announce(ngettext("{n} entry", "{n} entries", n).format(n=n))

    def _fill(self, first: int) -> None:
        self.list.contents.replace(headed(self._groups, self.search.text()))
        self._nothing.setVisible(not self.list.contents.rows)
        self.list.go_to(first)


def _is_typed(event: QKeyEvent) -> bool:
    """AltGr, which Windows reports as Ctrl and Alt together, types too."""
    ctrl, alt = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
    is_command = event.modifiers() & (ctrl | alt) in (ctrl, alt)
    return bool(event.text()) and event.text().isprintable() and not is_command
