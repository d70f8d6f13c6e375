"""The page that lists the keys. The keys of the table and the menu are read from their handlers."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout

from boardgames.core.i18n import _, pgettext
from boardgames.ui.keys import native_keys
from boardgames.ui.pages.row_list import Row, RowList, filter_rows
from boardgames.ui.table.keyboard import TableKey
from boardgames.ui.widgets.parts import Overlay, Panel, add_parts, label, separator
from boardgames.ui.widgets.style import scale_of

_ARROWS = "Left", "Right", "Up", "Down"
_FUNCTION_KEYS = {f"F{n}" for n in range(1, 13)}

_PANEL_SIZE = QSize(1180, 704)
_MARGINS = QSize(24, 16)


class Shortcut(NamedTuple):
    keys: tuple[str, ...]
    """The keys, in Qt's portable notation."""
    purpose: str

    @property
    def caption(self) -> str:
        return ", ".join(map(_as_printed, self.keys))


def table_shortcuts() -> list[Shortcut]:
    own = [Shortcut(_with_arrows_as_one(key.bindings), _(key.purpose)) for key in TableKey]
    return [
        *own,
        Shortcut(("PgUp", "PgDown"), _("Go into the open log; Tab leaves it")),
        Shortcut(("Ctrl+C",), _("Copy the log, or its selected lines")),
    ]


def list_shortcuts() -> list[Shortcut]:
    return [
        Shortcut(("Up", "Down"), _("Previous or next entry")),
        Shortcut(("Left", "Right"), _("Previous or next heading")),
        Shortcut(("Return",), _("Make the move")),
        Shortcut(("A–Z",), _("Search the list")),
    ]


def timeline_shortcuts() -> list[Shortcut]:
    return [
        Shortcut(("Left", "Right"), _("One move back or forward")),
        Shortcut(("Up", "Down"), _("One turn back or forward")),
        Shortcut(("PgUp", "PgDown"), _("One round back or forward")),
        Shortcut(("Home", "End"), _("To the start or to the end")),
        Shortcut(("Space",), _("Play or pause")),
        Shortcut(("1–5",), _("See that player’s view, after the game")),
    ]


def window_shortcuts(actions: Iterable[QAction]) -> list[Shortcut]:
    """Return the actions' shortcuts, without rare keys such as F14 that a desktop adds."""
    found = []
    for action in actions:
        sequences = (sequence.toString() for sequence in action.shortcuts())
        if keys := tuple(
            s for s in sequences if len(key := key_of(s)) == 1 or key in _FUNCTION_KEYS
        ):
            found.append(Shortcut(keys, action.text().removesuffix("…")))
    return found


def key_of(keys: str) -> str:
    """Return the key without its modifiers.

    >>> key_of("Ctrl+Shift+S"), key_of("Ctrl++")
    ('S', '+')
    """
    return keys[keys.rfind("+", 0, -1) + 1 :]


def _with_arrows_as_one(keys: Iterable[str]) -> tuple[str, ...]:
    named = (k.replace(key_of(k), "Arrows") if key_of(k) in _ARROWS else k for k in keys)
    return tuple(dict.fromkeys(named))


def _as_printed(keys: str) -> str:
    """Return the keys as they are printed on a keyboard of the player's language."""
    names = {
        "Return": pgettext("key", "Enter"),
        "Space": pgettext("key", "Space"),
        "Home": pgettext("key", "Home"),
        "End": pgettext("key", "End"),
        "PgUp": pgettext("key", "Page Up"),
        "PgDown": pgettext("key", "Page Down"),
        "Arrows": pgettext("key", "arrows"),
        "Left": pgettext("key", "Left"),
        "Right": pgettext("key", "Right"),
        "Up": pgettext("key", "Up"),
        "Down": pgettext("key", "Down"),
        "+": pgettext("key", "Plus"),
        "-": pgettext("key", "Minus"),
        ",": pgettext("key", "Comma"),
    }
    key = key_of(keys)
    modifiers = native_keys(keys.removesuffix(key) + "A").removesuffix("A")
    caption = modifiers + names.get(key, key)
    return caption[0].upper() + caption[1:]


class ShortcutPage(Overlay):
    def __init__(self, actions: Iterable[QAction], game_pages: Collection[QAction]) -> None:
        """The `actions` are those of the window's menu. The `game_pages` are listed apart."""
        super().__init__(_("Keys"))
        playing = {
            _("On the table"): table_shortcuts(),
            _("In the lists of moves and position"): list_shortcuts(),
            _("On the timeline"): timeline_shortcuts(),
            _("Cards and maps"): window_shortcuts(game_pages),
        }
        commands = {_("Commands"): window_shortcuts(a for a in actions if a not in game_pages)}
        self.lists = (
            _shortcut_list(_("Keys for playing"), playing),
            _shortcut_list(_("Keys for commands"), commands),
        )
        top = add_parts(QHBoxLayout(), (label(_("Keys"), "heading"), 1), self.back_button())
        columns = add_parts(QHBoxLayout(), *self.lists)
        self._panel = Panel()
        layout = add_parts(QVBoxLayout(self._panel), top, separator(), (columns, 1))
        layout.setContentsMargins(0, 0, 0, 0)
        QGridLayout(self).addWidget(self._panel, 0, 0, Qt.AlignmentFlag.AlignCenter)
        self.setFocusProxy(self.lists[0])

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = _PANEL_SIZE * scale_of(self)
        self._panel.setFixedSize(roomy.boundedTo(self.size() - _MARGINS))


def _shortcut_list(name: str, groups: dict[str, list[Shortcut]]) -> RowList:
    rows_view = RowList(name, two_columns=True)
    rows = ((title, [Row(s.purpose, s.caption) for s in group]) for title, group in groups.items())
    rows_view.contents.replace(filter_rows(rows))
    rows_view.go_to(0)
    return rows_view
