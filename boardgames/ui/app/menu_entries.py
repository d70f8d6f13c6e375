"""What the window's menu holds."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from boardgames.core.i18n import _
from boardgames.games import GAMES
from boardgames.ui.app.menu import MainMenu, Shortcut

if TYPE_CHECKING:
    from boardgames.ui.app.main_window import MainWindow
    from boardgames.ui.app.table_page import TablePage


def make_menu(window: "MainWindow") -> MainMenu:
    menu, filing, keys = MainMenu(window), window.filing, QKeySequence.StandardKey

    def at_table(text: str, do: Callable[["TablePage"], object], *shortcuts: Shortcut) -> None:
        def unless_covered() -> None:
            if window.table is not None and window.table.isEnabled():
                do(window.table)

        menu.add(text, unless_covered, *shortcuts, at_table=True)

    menu.add(_("New game…"), window.ask_for_new_game, keys.New)
    lessons = menu.addMenu(_("Begin a lesson"))
    for game, box in GAMES.items():
        if box.has_lesson:
            entry = lessons.addAction(box.title)
        entry.triggered.connect(lambda _checked, game=game: window.begin_lesson(game))
    menu.add(_("Open…"), window.ask_to_open, keys.Open)
    menu.add(_("Save"), filing.save, keys.Save, at_table=True)
    menu.add(_("Save as…"), filing.ask_to_save, "Ctrl+Shift+S", at_table=True)
    menu.addSeparator()
    at_table(_("Undo"), lambda table: table.undo(), keys.Undo)
    at_table(_("Redo"), lambda table: table.redo(), "Ctrl+Shift+Z", "Ctrl+Y")
    at_table(_("Hint"), lambda table: table.hint(), "H")
    menu.addSeparator()
    with menu.submenu(_("View")):
        at_table(_("Log"), lambda table: table.toggle_log(), "Ctrl+L")
        at_table(_("Moves in words"), lambda table: table.list_in_words(moves=True), "F2")
        at_table(_("Position in words"), lambda table: table.list_in_words(moves=False), "F3")
        at_table(_("Zoom in"), lambda table: table.view.zoom(1), keys.ZoomIn, "Ctrl+=")
        at_table(_("Zoom out"), lambda table: table.view.zoom(-1), keys.ZoomOut)
        at_table(_("Fit the table"), lambda table: table.view.fit(), "F", "Ctrl+0")
        menu.add(_("Full screen"), window.toggle_full_screen, "F11", keys.FullScreen)
    with menu.submenu(_("Look back")):
        menu.add(_("Review this game"), window.review, "Ctrl+R", at_table=True)
        menu.add(_("Review a saved game…"), lambda: filing.ask_to_open(window.review))
        menu.add(_("Timeline of this game"), window.step_through, "Ctrl+T", at_table=True)
        menu.add(_("Timeline of a saved game…"), lambda: filing.ask_to_open(window.step_through))
    menu.add(_("Statistics"), window.show_statistics, "Ctrl+I")
    menu.addSeparator()
    menu.add(_("Rules"), window.show_rules, "F1")
    at_table(_("How to play"), lambda table: table.explain(), "Shift+F1")
    menu.add(_("Cards of Imperial Settlers"), window.browse_cards, "Ctrl+B")
    menu.add(_("Keys"), window.list_keys, "Ctrl+K")
    menu.addSeparator()
    _add_mute(menu, window)
    menu.add(_("Settings…"), window.show_settings, "Ctrl+,")
    menu.addSeparator()
    menu.add(_("Back to the shelf"), window.show_shelf, "Ctrl+W", at_table=True)
    menu.add(_("Quit"), window.close, "Ctrl+Q")
    menu.set_at_table(False)
    return menu


def _add_mute(menu: MainMenu, window: "MainWindow") -> None:
    preferences = window.preferences

    def toggle() -> None:
        muted = not preferences.settings.muted
        if not window.notice.is_warning:
            window.notice.confirm(_("The sound is off.") if muted else _("The sound is on."))
        preferences.change(muted=muted)

    mute = menu.add(_("Mute"), toggle, "M")
    mute.setCheckable(True)
    mute.setChecked(preferences.settings.muted)
    preferences.mute_changed.connect(mute.setChecked)
