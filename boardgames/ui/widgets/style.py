"""The widgets' style sheet: the table's materials and type, whatever the desktop's theme."""

from string import Template

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from boardgames.core.package import ASSETS
from boardgames.ui.render import palette
from boardgames.ui.render.scale import interface_scale

USUAL_WINDOW = QSize(1280, 720)
SMALLEST_WINDOW = QSize(960, 600)
_SIZES = (1, 2, 3, 4, 6, 8, 10, 12, 14, 15, 16, 18, 20, 24, 26, 28, 34, 46)


def scale_of(widget: QWidget) -> float:
    """By how much its lengths are multiplied."""
    return magnification(widget.window().size())


def magnification(window: QSize) -> float:
    """Pages follow the interface scale for as long as they have the smallest window's room."""
    usual = usual_magnification(window)
    across = window.width() * 20 // SMALLEST_WINDOW.width()
    down = window.height() * 20 // SMALLEST_WINDOW.height()
    return max(usual, min(usual * interface_scale(), across / 20, down / 20))


def usual_magnification(window: QSize) -> float:
    """Pages grow with the window, in steps so that resizing rarely restyles them."""
    ratio = min(window.width() / USUAL_WINDOW.width(), window.height() / USUAL_WINDOW.height())
    return max(1, int(ratio * 4) / 4)


def style_sheet(scale: float, name: str = "widgets") -> str:
    colours = {name: value for name, value in vars(palette).items() if isinstance(value, str)}
    return Template((ASSETS / "table" / f"{name}.qss").read_text(encoding="utf-8")).substitute(
        colours,
        **{f"px{size}": f"{round(size * scale)}px" for size in _SIZES},
        art=(ASSETS / "table").as_posix(),
        paper=_blend(palette.PAPER, palette.AGED_PAPER),
        walnut=_blend(*palette.WALNUT),
        brass=_blend("#f3dc94", "#c99d45"),
        teal=_blend(*palette.TEAL),
    )


def _blend(top: str, bottom: str) -> str:
    return f"qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0 {top}, stop:1 {bottom})"
