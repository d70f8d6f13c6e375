"""A highlighted target can be seen without its colour."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, qGray

from boardgames.ui.render.geometry import rounded
from boardgames.ui.render.renderer import rasterise
from boardgames.ui.table.choice import Target
from boardgames.ui.table.highlights import target_highlight
from tests.ui.legibility import PIXELS_PER_UNIT


def greys(ground, **how):
    """Return the shades of grey from the left edge of a highlight to its middle."""
    target = Target("place", rounded(QRectF(0, 0, 120, 120), 8), (60, 60))
    pixmap = rasterise(target_highlight(target, **how).picture, PIXELS_PER_UNIT).pixmap
    image = QImage(pixmap.size(), QImage.Format.Format_RGB32)
    image.fill(QColor(ground))
    with QPainter(image) as painter:
        painter.drawPixmap(0, 0, pixmap)
    return [qGray(image.pixel(x, image.height() // 2)) for x in range(image.width() // 2)]


@pytest.mark.parametrize("hot", [False, True])
@pytest.mark.parametrize("ground", ["#e8bf8a", "#a9d6b0", "#5b3820"], ids=["sand", "reeds", "wood"])
def test_the_edge_of_a_light_has_a_dark_band_and_a_pale_line_in_grey(qapp, ground, hot):
    across = greys(ground, aimed=hot)
    assert sum(grey < 60 for grey in across) >= 3
    assert max(across) > 200


@pytest.mark.parametrize("ground", ["#e8bf8a", "#a9d6b0", "#a8bc68"], ids=["sand", "reeds", "hill"])
def test_a_quiet_light_is_paler_than_the_ground_and_has_no_dark_band(qapp, ground):
    across, unlit = greys(ground, quiet=True), qGray(QColor(ground).rgb())
    assert across[-1] >= unlit + 20
    assert min(across) >= unlit
