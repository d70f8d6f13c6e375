"""Loads the fonts, and measures, fits and wraps text in table units."""

from collections.abc import Callable
from enum import Enum
from functools import cache, lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

from boardgames.core.package import ASSETS

DESIGN_SIZE = 100
"""Type is set at this size and scaled, so that a text has the same shape at every zoom."""

SMALLEST = 17
"""The smallest size of text on a table. It is just over 11 pixels in a window of 1280 by 720."""

_scale = 1.0


class Face(Enum):
    TITLE = ("Cinzel", QFont.Weight.Bold, False)
    BODY = ("EB Garamond", QFont.Weight.Medium, False)
    BOLD = ("EB Garamond", QFont.Weight.Bold, False)
    ITALIC = ("EB Garamond", QFont.Weight.DemiBold, True)


@cache
def _load_fonts() -> None:
    for file in sorted((ASSETS / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(file))


def font(face: Face, pixels: int = DESIGN_SIZE) -> QFont:
    _load_fonts()
    family, weight, italic = face.value
    made = QFont(family, weight=weight, italic=italic)
    made.setPixelSize(pixels)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setFeature(QFont.Tag.fromString("lnum"), 1)
    return made


@cache
def design_font(face: Face) -> QFont:
    """All callers share the result, so do not change it."""
    return font(face)


@cache
def _metrics(face: Face) -> QFontMetricsF:
    return QFontMetricsF(design_font(face))


def text_width(text: str, face: Face, size: float) -> float:
    return _design_width(text, face) * size / DESIGN_SIZE


@lru_cache(maxsize=4096)
def _design_width(text: str, face: Face) -> float:
    return _metrics(face).horizontalAdvance(text)


def fit(text: str, face: Face, size: float, width: float) -> tuple[str, float]:
    """Return the text and the size that fit a width. At the smallest size the text is cut."""
    natural = text_width(text, face, size)
    if natural <= width:
        return text, size
    if (shrunk := size * width / natural) >= SMALLEST:
        return text, shrunk
    return elide(text, face, SMALLEST, width), SMALLEST


def elide(text: str, face: Face, size: float, width: float) -> str:
    """Cut a text that is too long for a width, and end it in dots."""
    return _metrics(face).elidedText(text, Qt.TextElideMode.ElideRight, width * DESIGN_SIZE / size)


def baseline_drop(face: Face, size: float) -> float:
    """Return how far the baseline lies below the middle of a line of text."""
    metrics = _metrics(face)
    return (metrics.ascent() - metrics.descent()) / 2 * size / DESIGN_SIZE


def wrap(
    text: str, face: Face, size: float, width: float, split: Callable[[str], list[str]] = str.split
) -> list[str]:
    """Break a text into lines. `split` cuts a paragraph into the parts that must stay whole."""
    lines: list[str] = []
    for paragraph in text.splitlines():
        line = ""
        for word in split(paragraph):
            longer = f"{line} {word}".lstrip()
            if line and text_width(longer, face, size) > width:
                lines.append(line)
                line = word
            else:
                line = longer
        lines.append(line)
    return lines


def interface_scale() -> float:
    """Return how much larger than usual the player wants text to be."""
    return _scale


def set_interface_scale(scale: float) -> None:
    """The caller must then rebuild whatever is on the screen."""
    global _scale
    _scale = scale
