"""For another language or scale. No page follows these by itself: each is built anew."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from boardgames.ui.app.carrying_over import carry_over
from boardgames.ui.app.menu_entries import make_menu
from boardgames.ui.app.page_stack import Pages

if TYPE_CHECKING:
    from boardgames.ui.app.main_window import MainWindow
    from boardgames.ui.app.settings import SettingsSheet


def rebuild(window: "MainWindow", pages: Pages) -> None:
    with _settings_opened_again(window), window.overlays.laid_again():
        window.restyle()
        window.notice.reword()
        window.menu.put_away()
        window.menu = make_menu(window)
        vars(window).pop("shelf", None)  # a cached property, like the sheet
        pages.build_again()
        window.entitle()


@contextmanager
def _settings_opened_again(window: "MainWindow") -> Iterator[None]:
    old: SettingsSheet | None = vars(window).pop("settings_sheet", None)
    was_open = old is not None and not old.isHidden()
    if old is not None:
        old.put_away()
        old.setEnabled(False)  # or the key that is being pressed on it could refocus it
        old.deleteLater()
    yield
    if old is not None and was_open:
        window.show_settings()
        carry_over(old, window.settings_sheet)
