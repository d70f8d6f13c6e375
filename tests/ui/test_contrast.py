"""Text stands out from what lies beneath it by 4.5 to 1, as WCAG reckons it."""

from contextlib import closing
from functools import cache

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QWidget

from boardgames.core.seats import Colour, Seat
from boardgames.ui.app.log_list import CARD_INK, POINTED_GROUND, SELECTED_GROUND
from boardgames.ui.app.shelf_art import GameBox
from boardgames.ui.render import palette
from boardgames.ui.render.art import render_art
from boardgames.ui.render.cache import disk_cache
from boardgames.ui.render.materials import caption
from boardgames.ui.render.picture import Box, Ink, Text, picture
from boardgames.ui.settlers.art import cloth
from boardgames.ui.table.presenter import Deed
from boardgames.ui.table.recap import RecapEntry
from boardgames.ui.table.recap_marks import recap_sprites
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import TABLE, Sprite
from boardgames.ui.utopia.art import points
from tests.ui.legibility import PIXELS_PER_UNIT, prints
from tests.ui.test_crowded_positions import set_up
from tools.gallery.positions import positions
from tools.gallery.screens import pages
from tools.gallery.vision import LUMINANCE, pixels_of
from tools.rig.window_driver import WindowDriver

LEAST = 4.5
TABLES = "utopia-5-board", "utopia-5-hand", "utopia-5-end", "settlers-4-question", "settlers-1-end"
PAGES = (
    "notice",
    "form-utopia",
    "form-settlers",
    "factions",
    "settings",
    "seats",
    "resign",
    "statistics",
)


@cache
def large(name, width, height):
    return render_art(name, QSize(width, height), disk_cache())


def luminance(image):
    return pixels_of(image) @ LUMINANCE


def contrast(one, other):
    return (np.maximum(one, other) + 0.05) / (np.minimum(one, other) + 0.05)


def contrast_on(ground, colour, share=0.75):
    """Return the least contrast over the better `share` of a ground, which may have a grain."""
    inked = ground.copy()
    with QPainter(inked) as painter:
        painter.fillRect(inked.rect(), QColor(colour))
    return np.quantile(contrast(luminance(inked), luminance(ground)), 1 - share)


def faint_print(sprites):
    """Return the faint texts, by painting the table and measuring what lies beneath each."""
    table = large("table/wood", 1280, 720).convertToFormat(QImage.Format.Format_RGB32)
    faults = set()

    def look(text, painter):
        letters = painter.transform().map(next(prints(text)).letters())
        place = letters.boundingRect().toAlignedRect()
        if text.text.strip() and (ratio := contrast_on(table.copy(place), text.colour)) < LEAST:
            faults.add(f"{ratio:.1f}: {text.text!r} in {text.colour} on {sprite.key}")

    with pytest.MonkeyPatch.context() as patch, QPainter(table) as painter:
        patch.setattr(Text, "paint", look)
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        for sprite in sorted(sprites, key=lambda sprite: sprite.z):
            painter.resetTransform()
            painter.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT)
            if sprite.large_art:
                size = (sprite.bounds.size() * PIXELS_PER_UNIT).toSize()
                painter.drawImage(sprite.bounds, large(sprite.large_art, *size.toTuple()))
            else:
                painter.translate(*sprite.at)
                sprite.picture.group.paint(painter)
    return faults


def captions(window):
    """Yield the text and contrast of each widget that is enabled and not covered."""
    image = window.grab().toImage()
    for widget in window.findChildren(QWidget):
        if isinstance(widget, GameBox):
            continue  # Its title is part of the art.
        if isinstance(widget, QLabel | QAbstractButton | QLineEdit | QComboBox):
            text = widget.currentText() if isinstance(widget, QComboBox) else widget.text()
            place = QRect(widget.mapTo(window, QPoint()), widget.size())
            if text and widget.isEnabled() and window.childAt(place.center()) is widget:
                ink = widget.palette().color(widget.foregroundRole())
                yield text, contrast_on(image.copy(place), ink, share=0.5)  # The rest are letters.


def pytest_generate_tests(metafunc):
    if "position" in metafunc.fixturenames:
        metafunc.parametrize(
            "position", positions() if metafunc.config.getoption("--thorough") else TABLES
        )


def test_text_stands_out_on_the_table_the_bar_and_the_result(qtbot, renderer, position):
    qtbot.addWidget(view := set_up(positions()[position].match(), renderer))
    faults = faint_print(view.scene.sprites(*SceneLayer).values())
    view.scene.close()
    assert not faults, "\n".join(sorted(faults))


def test_text_stands_out_on_the_pages(qapp, bots):
    with closing(WindowDriver(bots, QSize(1280, 720))) as driver:
        for page in PAGES:
            pages()[page](driver)
            driver.finish()
            ratios = list(captions(driver.window))
            assert ratios, page
            assert not [(text, ratio) for text, ratio in ratios if ratio < LEAST], page


@pytest.mark.parametrize("ink", [palette.INK, palette.RED_INK, CARD_INK])
@pytest.mark.parametrize(
    "ground", [palette.AGED_PAPER, palette.GLOW, POINTED_GROUND, SELECTED_GROUND]
)
def test_text_stands_out_in_the_log(qapp, ink, ground):
    paper = QImage(4, 4, QImage.Format.Format_RGB32)
    paper.fill(QColor(ground))
    assert contrast_on(paper, ink) >= LEAST


@pytest.mark.parametrize("colour", Colour)
@pytest.mark.parametrize("is_loss", [False, True])
def test_text_stands_out_on_the_labels_of_the_recap(qapp, colour, is_loss):
    entry = RecapEntry(Deed(0, "passed", near="piece", is_loss=is_loss), "")
    shown = {"piece": Sprite("piece", picture(), (300, 300))}
    assert not faint_print(recap_sprites([entry], [Seat(colour)], shown, TABLE, []))


@pytest.mark.parametrize("colour", Colour)
def test_text_stands_out_on_each_owners_colour(qapp, colour):
    assert not faint_print([Sprite("points", points(9, colour), (300, 300))])


@pytest.mark.parametrize(
    ("colour", "is_faint"), [("#767676", False), ("#787878", True), ("#60000000", True)]
)
def test_faint_print_is_found(qapp, colour, is_faint):
    plate = Sprite("plate", picture(Box(-60, -30, 120, 50, 0, Ink("#ffffff"))), (300, 300), 1)
    word = Sprite("word", picture(Text("Wood", 0, 0, 17, colour)), (300, 300), 2)
    assert bool(faint_print([word, plate])) == is_faint


@pytest.mark.parametrize("colour", Colour)
def test_a_caption_stands_out_on_each_seats_mat(qapp, colour):
    mat = Sprite("mat", cloth(colour, 300, 200), (200, 200), 1)
    assert not faint_print([mat, Sprite("caption", caption("Deck 27"), (350, 300), 2)])
