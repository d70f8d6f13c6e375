"""The place at the table's left where a panel such as the log lies.

The whole table stays in view, and shrinks if it must. The prompt bar keeps its size below both.
"""

from PySide6.QtWidgets import QWidget

from boardgames.ui.app.table_page import GameView
from boardgames.ui.table.camera import Camera
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.widgets.style import scale_of

_WIDTHS = 240, 330
_MARGIN = 8


def arrange(page: QWidget, view: GameView, panel: QWidget | None) -> None:
    if panel is None:
        view.setGeometry(page.rect())
        if view.scene.camera.panel:
            view.set_panel(None)
        return
    narrowest, widest = (round(width * scale_of(page)) for width in _WIDTHS)
    spare = max(0, page.width() - round(page.height() * TABLE.width() / TABLE.height()))
    width, bottom = min(max(spare, narrowest), widest), page.height()
    view.setGeometry(page.rect().adjusted(min(spare, width), 0, 0, 0))
    if width > spare:
        bottom = _top_of_bar(view)
    view.set_panel((width - spare, bottom) if width > spare else None)
    panel.setGeometry(_MARGIN, _MARGIN, width - _MARGIN, bottom - 2 * _MARGIN)


def _top_of_bar(view: GameView) -> int:
    camera = Camera(view.size().toSizeF())
    top = view.controller.presenter.bar_area.top() if camera.headroom == 1 else TABLE.bottom()
    return int(camera.to_window((0, top)).y())
