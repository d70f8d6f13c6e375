"""The page that lists the keys."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout

from boardgames.core.i18n import _
from boardgames.ui.access import shortcuts
from boardgames.ui.access.row_list import RowList
from boardgames.ui.access.rows import Row, headed
from boardgames.ui.access.shortcuts import Shortcut
from boardgames.ui.widgets.overlay import Overlay
from boardgames.ui.widgets.parts import Panel, label, rule
from boardgames.ui.widgets.style import scale_of

_SHEET = QSize(1060, 696)
_MARGINS = QSize(24, 24)


class ShortcutPage(Overlay):
    def __init__(self, actions: Iterable[QAction]) -> None:
        """`actions` are those of the window."""
        super().__init__(_("Keys"))
        playing = {
            _("On the table"): shortcuts.table_shortcuts(),
            _("In the lists of moves and position"): shortcuts.list_shortcuts(),
            _("On the timeline"): shortcuts.timeline_shortcuts(),
        }
        commands = {_("Commands"): shortcuts.window_shortcuts(actions)}
        self.lists = _list(_("Keys for playing"), playing), _list(_("Keys for commands"), commands)
        top, columns = QHBoxLayout(), QHBoxLayout()
        top.addWidget(label(_("Keys"), "heading"), 1)
        top.addWidget(self.back_button())
        for column in self.lists:
            columns.addWidget(column)
        self._sheet = Panel()
        sheet = QVBoxLayout(self._sheet)
        sheet.setContentsMargins(0, 0, 0, 0)
        sheet.addLayout(top)
        sheet.addWidget(rule())
        sheet.addLayout(columns, 1)
        QGridLayout(self).addWidget(self._sheet, 0, 0, Qt.AlignmentFlag.AlignCenter)
        self.setFocusProxy(self.lists[0])

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = _SHEET * scale_of(self)
        self._sheet.setFixedSize(roomy.boundedTo(self.size() - _MARGINS))


def _list(name: str, groups: dict[str, list[Shortcut]]) -> RowList:
    made = RowList(name, two_columns=True)
    rows = ((title, [Row(s.purpose, s.caption) for s in group]) for title, group in groups.items())
    made.contents.replace(headed(rows))
    made.go_to(0)
    return made
