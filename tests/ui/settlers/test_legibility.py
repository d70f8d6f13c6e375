"""The print can be read in any light and by any eye."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from boardgames.settlers.cards import copies_of
from boardgames.settlers.designs import Kind
from boardgames.settlers.goods import Good
from boardgames.settlers.packs import standard_content
from boardgames.settlers.parts import Colour
from boardgames.ui.render.art import art_file
from boardgames.ui.render.picture import Text, picture
from boardgames.ui.render.raster import rasterise
from boardgames.ui.settlers import faces
from boardgames.ui.settlers.faces import Size, inks
from boardgames.ui.settlers.faces.vignettes import vignette

pytestmark = pytest.mark.usefixtures("qapp")

CONTENT = standard_content()
STYLE_OF_DECK = {"common": "common"} | {faction.id: faction.style for faction in CONTENT.factions}
SMALLEST_TABLE = 2 / 3  # pixels to a unit in the smallest window


def luminance(rgb):
    share = np.asarray(rgb) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def luminance_of(colour):
    return luminance(QColor(colour).getRgb()[:3])


def contrast(one, other):
    return (np.maximum(one, other) + 0.05) / (np.minimum(one, other) + 0.05)


def in_grey(face, density):
    rasterise(face, density)  # so that its art is at hand in this size
    image = QImage((face.bounds.size() * density).toSize(), QImage.Format.Format_RGBX8888)
    image.fill("white")
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(density, density)
        painter.translate(-face.bounds.topLeft())
        face.group.paint(painter)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return luminance(pixels[..., :3])


def faint_texts(face, monkeypatch):
    """Print it without its letters, and hold each against the ground where it would be."""
    places = {}

    def note(text, painter):
        places[text] = painter.transform().mapRect(text.bounds()).toRect()

    monkeypatch.setattr(Text, "paint", note)
    grey = in_grey(face, SMALLEST_TABLE)
    grounds = {
        text: np.median(grey[at.top() : at.bottom() + 1, at.left() : at.right() + 1])
        for text, at in places.items()
    }
    return [
        t.text for t, ground in grounds.items() if contrast(luminance_of(t.colour), ground) < 4.5
    ]


@pytest.mark.parametrize("size", Size, ids=lambda size: size.name)
@pytest.mark.usefixtures("each_language")
def test_text_stands_out_on_every_style_and_kind(size, monkeypatch):
    samples = {(design.deck, design.kind): design for design in CONTENT.cards}
    for design in samples.values():
        face = faces.card_face(copies_of(design)[0], STYLE_OF_DECK[design.deck], size)
        assert faint_texts(face, monkeypatch) == []
    assert faint_texts(faces.attack_card(Good.VP, size), monkeypatch) == []


@pytest.mark.parametrize("faction", CONTENT.factions, ids=lambda faction: faction.id)
@pytest.mark.usefixtures("each_language")
def test_text_stands_out_on_a_board(faction, monkeypatch):
    assert faint_texts(faces.faction_board(faction, True), monkeypatch) == []


def test_the_kinds_differ_in_lightness():
    for one, other in combinations(Kind, 2):
        assert contrast(*(luminance_of(inks.PANEL[kind][1]) for kind in (one, other))) > 1.12


def test_colour_marks_differ_in_grey_on_a_tile():
    marks = {c: in_grey(picture(faces.icon(f"colour-{c}", 0, 0, 17)), 2 / 3) for c in Colour}
    for one, other in combinations(Colour, 2):
        assert (contrast(marks[one], marks[other]) > 2).mean() > 0.1, (one, other)


def test_no_two_designs_share_a_picture():
    files = (art_file(vignette(design, STYLE_OF_DECK[design.deck])) for design in CONTENT.cards)
    assert len({file.read_bytes() for file in files}) == len(CONTENT.cards)
