"""The booklet itself: two pages of paper, stapled into a cloth cover."""

from boardgames.ui.render import palette
from boardgames.ui.render.picture import Box, Group, Ink, Layer
from boardgames.ui.render.weave import linen

CONTENTS_SHARE = 0.33

_COVER = ("#27405c", "#16263c")
_BORDER = 14


def open_booklet(width: float, height: float) -> Layer:
    fold, inner, tall = width * CONTENTS_SHARE, width - 2 * _BORDER, height - 2 * _BORDER - 6
    beneath = Ink(palette.AGED_PAPER, palette.CARDBOARD, 0.8)
    layers: list[Layer] = [
        Box(1, 5, width - 2, height - 6, 12, Ink("#0d1724")),
        Box(1, 1, width - 2, height - 6, 12, Ink(_COVER, "#0d1724", 1.2)),
        Box(6, 6, width - 12, height - 16, 8, Ink(None, palette.GOLD, 1.4)),
        *(Box(_BORDER + n, _BORDER + 3 - n / 3, inner - 2 * n, tall, 3, beneath) for n in (0, 3)),
        Box(
            _BORDER + 6,
            _BORDER,
            inner - 12,
            tall,
            3,
            Ink((palette.IVORY, palette.PAPER), "#6a5230", 0.8),
        ),
        Box(
            _BORDER + 7,
            _BORDER + 1,
            fold - _BORDER - 7,
            tall - 2,
            0,
            Ink(palette.faint(palette.RULE, 0.12)),
        ),
        linen(_BORDER + 8, _BORDER + 2, inner - 16, tall - 4),
        _shade(fold, tall, 1),
        _shade(fold, tall, -1),
    ]
    steel = Ink("#d8dadc", "#55585c", 0.8)
    layers += [Box(fold - 1.8, height * share - 26, 3.6, 52, 1.8, steel) for share in (0.25, 0.75)]
    return Group(tuple(layers))


def _shade(fold: float, tall: float, side: int) -> Layer:
    """Where a page dips into the fold. Inks blend downwards, so it is turned."""
    dip = Ink((palette.faint(palette.INK, 0.3 if side > 0 else 0.2), palette.faint(palette.INK, 0)))
    return Group(
        (Box(-tall / 2, 0, tall, 30, 0, dip),), fold, _BORDER + tall / 2, rotation=-90 * side
    )
