"""What the window does after an unforeseen exception."""

from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui.app.mishaps import Mishap, only_logged
from boardgames.ui.opening import Opening

if TYPE_CHECKING:
    from boardgames.ui.app.main_window import MainWindow


def recover(window: "MainWindow", mishap: Mishap) -> None:
    """Only a new fault reopens the game, so none can loop."""
    if window.table is None:
        if window.page is None:
            _fall_back(window, None)
        if mishap.is_new:
            window.notice.add(mishap.words())
    elif (rescued := window.table.session.rescue()) is not None:
        _fall_back(window, rescued if mishap.is_new else None)
        window.notice.add(mishap.words(_("Your game is saved in {file}").format(file=rescued)))
    elif mishap.is_new:
        window.notice.warn(mishap.words(_("Your game could not be saved. Try “Save as…”.")))


def _fall_back(window: "MainWindow", save: Path | None) -> None:
    """To a fresh table from `save`, or else to the shelf. The old table may be past help."""
    named = window.session.named if window.session else None
    with only_logged():
        window.seating.leave()
    if save is not None:
        with only_logged():
            window.seating.sit_down(Opening.of_file(save))
            assert window.session is not None
            window.session.named = named
            return
        with only_logged():
            window.seating.leave()
    with only_logged():
        window.show_shelf()
