"""Owners, peoples, goods and card colours differ in more than hue.

Each piece is drawn at the smallest size at which any of its kind lies on a table of 1280 by 720.
Two are told apart if, as they are seen, enough of their pixels differ plainly.
"""

from collections import defaultdict
from functools import cache, reduce
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter

from boardgames.core.seats import Colour, Seat
from boardgames.games import GAMES
from boardgames.settlers import parts
from boardgames.settlers.goods import HELD, PRINTED, Good
from boardgames.ui.games import PRESENTERS
from boardgames.ui.render.picture import Art, Group, Ink, Picture, disc, picture
from boardgames.ui.render.renderer import rasterise
from boardgames.ui.table.presenter import Deed
from boardgames.ui.table.recap import RecapEntry
from boardgames.ui.table.recap_marks import recap_sprites
from boardgames.ui.table.sprite import TABLE, Sprite
from boardgames.utopia.material import Island, People
from tests.ui.legibility import PIXELS_PER_UNIT, prints
from tools.gallery.positions import positions
from tools.gallery.vision import VISIONS, pixels_of, seen_with

PLAINLY = 20
"""A distance in CIELAB, where about 2 can just be noticed and black to white is 100."""
FEWEST_PIXELS, LEAST_SHARE = 12, 0.03
"""Two pieces must differ in 3 by 4 pixels, and large ones in this share of their pixels."""

_GROUND = QColor("#777777")  # This is as far from black as from white.
_TO_XYZ = np.array([(0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505)])

KINDS = {
    "owners of markers": [[f"table/marker-{c}" for c in Colour]],
    "portraits": [[f"table/portraits/{c}" for c in Colour]],
    "owners of princes": [[f"utopia/prince-{c}-{p}" for c in Colour] for p in People],
    "owners of monuments": [[f"utopia/base-{c}" for c in Colour]],
    "owners of wonders": [[f"utopia/base-wonder-{c}" for c in Colour]],
    "peoples of princes": [[f"utopia/prince-{c}-{p}" for p in People] for c in Colour],
    "peoples in charts": [[f"utopia/headdress-{p}" for p in People]],
    "peoples of monuments": [[f"utopia/monument-{p}" for p in People]],
    "peoples of guests": [[f"utopia/guest-{p}-{i}" for p in People] for i in Island],
    "peoples of cards": [[f"utopia/card-{p}" for p in People]],
    "printed goods": [[f"settlers/icons/{good}" for good in PRINTED]],
    "wooden goods": [[f"settlers/tokens/{good}" for good in (*HELD, Good.VP)]],
    "card colours": [[f"settlers/icons/colour-{c}" for c in parts.Colour]],
}
"""Sets of art whose members must be told from each other."""


@cache
def scales():
    """Return the scale at which each piece of art lies on the fullest tables."""
    found, pictures = defaultdict(set), set()
    for position in positions().values():
        if position.players == GAMES[position.game].player_counts[-1]:
            match = position.match()
            seat, presenter = match.state.to_move, PRESENTERS[position.game](match.seats)
            pictures |= {s.picture for s in presenter.lay_out(match.state.view(seat), seat)}
    for piece in (piece for whole in pictures for piece in prints(whole.group)):
        if isinstance(piece.layer, Art):
            found[piece.layer.name].add(piece.scale * piece.layer.scale)
    return found


def drawn(layers):
    """Draw each layer on the same ground, with its origin on the same pixel."""
    rasters = [rasterise(picture(layer, shadow=None), PIXELS_PER_UNIT) for layer in layers]
    areas = [raster.pixmap.rect().translated(raster.corner.toPoint()) for raster in rasters]
    whole = reduce(QRect.united, areas)
    for raster, area in zip(rasters, areas, strict=True):
        image = QImage(whole.size(), QImage.Format.Format_RGB32)
        image.fill(_GROUND)
        with QPainter(image) as painter:
            painter.drawPixmap(area.topLeft() - whole.topLeft(), raster.pixmap)
        yield pixels_of(image)


def lab(pixels):
    xyz = pixels @ _TO_XYZ.T / _TO_XYZ.sum(axis=1)
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def confusions(pieces):
    """Yield the pairs among these named layers that could be mistaken for each other."""
    pixels = dict(zip(pieces, drawn(pieces.values()), strict=True))
    for vision in VISIONS:
        seen = {name: lab(seen_with(vision, own)) for name, own in pixels.items()}
        for one, other in combinations(seen, 2):
            covered = (pixels[one] != pixels[one][0, 0]) | (pixels[other] != pixels[one][0, 0])
            needed = max(FEWEST_PIXELS, LEAST_SHARE * covered.any(axis=-1).sum())
            differing = (np.linalg.norm(seen[one] - seen[other], axis=-1) >= PLAINLY).sum()
            if differing < needed:
                yield f"{vision}: {one} and {other}, {differing} of {needed:.0f} pixels"


@pytest.mark.parametrize("kind", KINDS)
def test_each_two_are_told_apart_in_grey_and_by_the_red_green_blind(qapp, kind):
    smallest = min(scale for names in KINDS[kind] for name in names for scale in scales()[name])
    sets = [{name: Art(name, scale=smallest) for name in names} for names in KINDS[kind]]
    faults = [fault for pieces in sets for fault in confusions(pieces)]
    assert not faults, "\n".join([f"at scale {smallest:.2f}", *faults])


def test_the_recap_tells_the_players_apart_without_their_names(qapp):
    entry, labels = RecapEntry(Deed(0, "new", near="piece", is_on_map=True, is_minor=True), ""), {}
    shown = {"piece": Sprite("piece", Picture(), (300, 300))}
    for colour in Colour:
        label, _leader = recap_sprites([entry], [Seat(colour)], shown, TABLE, [])
        labels[colour] = label.picture.group
    assert not list(confusions(labels))


def test_pieces_that_differ_only_in_hue_are_confused_until_one_has_a_mark(qapp):
    red, green = disc(0, 0, 15, Ink("#c0504d")), disc(0, 0, 15, Ink("#4f8036"))
    visions = {fault.partition(":")[0] for fault in confusions({"red": red, "green": green})}
    assert {"grey", "deuteranopia"} <= visions
    marked = Group((green, disc(0, 0, 4.5, Ink("#ffffff"))))
    assert not list(confusions({"red": red, "green": marked}))
