"""The widgets' style sheet: the table's materials and type, whatever the desktop's theme."""

from string import Template

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from boardgames.core.package import ASSETS
from boardgames.ui.render import palette
from boardgames.ui.render.text import interface_scale

USUAL_WINDOW = QSize(1280, 720)
SMALLEST_WINDOW = QSize(944, 450)
"""This leaves room for a frame on a screen that has 960 by 500 pixels available."""
_SMALLEST_PAGE = QSize(960, 600)
"""Every page fits into this room when its lengths are not multiplied."""
_SMALLEST_MAGNIFICATION = SMALLEST_WINDOW.height() / _SMALLEST_PAGE.height()
_SMALLEST_FONT = 11
_LENGTHS = (1, 2, 3, 4, 6, 8, 10, 12, 14, 15, 16, 18, 20, 24, 26, 28, 34, 46)


def scale_of(widget: QWidget) -> float:
    """Return the factor by which a widget's lengths are multiplied in its window."""
    return magnification(widget.window().size())


def magnification(window: QSize) -> float:
    """Return the factor for the player's text size, or the largest one at which all pages fit."""
    across = window.width() * 20 // _SMALLEST_PAGE.width()
    down = window.height() * 20 // _SMALLEST_PAGE.height()
    fitting = max(_SMALLEST_MAGNIFICATION, min(across, down) / 20)
    return min(usual_magnification(window) * interface_scale(), fitting)


def usual_magnification(window: QSize) -> float:
    """Return the factor at 100% text size. It grows in steps, so that resizing rarely restyles."""
    ratio = min(window.width() / USUAL_WINDOW.width(), window.height() / USUAL_WINDOW.height())
    return max(1, int(ratio * 4) / 4)


def style_sheet(scale: float, name: str = "widgets") -> str:
    """Fill in a style sheet, in which `$px12` is a length and `$font12` the size of a font."""
    colours = {name: value for name, value in vars(palette).items() if isinstance(value, str)}
    return Template((ASSETS / "table" / f"{name}.qss").read_text(encoding="utf-8")).substitute(
        colours,
        **{f"px{size}": f"{round(size * scale)}px" for size in _LENGTHS},
        **{f"font{size}": f"{max(_SMALLEST_FONT, round(size * scale))}px" for size in _LENGTHS},
        art=(ASSETS / "table").as_posix(),
        paper=_blend(palette.PAPER, palette.AGED_PAPER),
        walnut=_blend(*palette.WALNUT),
        brass=_blend("#f3dc94", "#c99d45"),
        teal=_blend(*palette.TEAL),
    )


def _blend(top: str, bottom: str) -> str:
    return f"qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0 {top}, stop:1 {bottom})"
