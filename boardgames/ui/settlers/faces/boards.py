"""A faction's board, whole or seen as a spine, and the cloth under a seat."""

from functools import lru_cache

from PySide6.QtCore import QRectF

from boardgames.core.i18n import cached_by_language
from boardgames.settlers import words
from boardgames.settlers.designs import Faction, Kind, Style
from boardgames.settlers.goods import RESOURCES, Good, Goods
from boardgames.ui.render.clipping import Clipped
from boardgames.ui.render.fonts import SMALLEST, Face
from boardgames.ui.render.palette import CARDBOARD, faint
from boardgames.ui.render.picture import Art, Box, Group, Ink, Layer, Picture, Text, picture
from boardgames.ui.render.weave import two_tone
from boardgames.ui.settlers.faces import formulas, inks, lettering
from boardgames.ui.settlers.faces.formulas import GIVES, OR, Formula, Term
from boardgames.ui.settlers.faces.inks import DeckStyle
from boardgames.ui.settlers.faces.marks import crest
from boardgames.ui.settlers.faces.rows import row
from boardgames.ui.settlers.faces.stock import band, box, finish

_BOARD = QRectF(-93, -222, 186, 444)
_SPINE = QRectF(-21, -129, 42, 258)
_ART_SCALE = 1.5
_HEADINGS = {Kind.PRODUCTION: -169, Kind.FEATURE: 40, Kind.ACTION: 145}
_ROW_WIDTH = 156

_FOR_WORKERS = formulas.joined(OR, [(Term(good),) for good in (*RESOURCES, Good.CARD)])
_EXCHANGE = (Term(Good.WORKER, 2), GIVES, *_FOR_WORKERS)
_RAZE = (Term(Good.SWORD, 2), GIVES, Term("raze"), Term("rival-location"))


def faction_board(faction: Faction, shows_store: bool) -> Picture:
    stores = faction.stores if shows_store else ()
    name = words.name(faction.name)
    return _board(name, faction.style, faction.produces, stores, faction.japanese_rules)


def spine(faction: Faction) -> Picture:
    """All that shows of an opponent's board."""
    return _spine(faction.style)


@lru_cache(maxsize=32)
def cloth(style: DeckStyle, width: float, height: float) -> Picture:
    """Its top left corner is at the origin."""
    dye = inks.mixed(inks.LIVERY[style], "#221a16", 0.62)
    shading = inks.mixed(dye, "#ffffff", 0.03), inks.mixed(dye, "#000000", 0.12)
    stitches = Ink(None, faint(inks.BRASS, 0.55), 1.4, dashed=True)
    return picture(
        Box(0, 0, width, height, 12, Ink(shading, "#140c08")),
        two_tone(3, 3, width - 6, height - 6, 16),
        Box(4.5, 4.5, width - 9, height - 9, 8, stitches),
        shadow=None,
    )


@cached_by_language(maxsize=32)
def _board(name: str, style: Style, produces: Goods, stores: Goods, has_samurai: bool) -> Picture:
    left, top = _BOARD.left(), _BOARD.top()
    features = []
    if stores:
        chest, *kept = formulas.stored(stores)
        features.append(_feature(-57, (chest,), tuple(kept)))
    if has_samurai:
        features.append(_feature(57, (Term(Good.WORKER), GIVES), (Term(Good.SAMURAI),)))
    scenery = Art(f"settlers/boards/{style}", left, top, _ART_SCALE)
    return picture(
        _thickness(_BOARD, 10),
        Clipped(scenery, left + 6, top + 34, _BOARD.width() - 12, _BOARD.height() - 40),
        *features,
        Art(f"settlers/frames/board-{style}", left, top, _ART_SCALE),
        *lettering.title(name, Face.TITLE, 23, 172).at(top + 19, "#ffeab0"),
        *(
            Text(words.kind(kind), 0, y + 6, SMALLEST, inks.LETTERING, Face.TITLE, max_width=146)
            for kind, y in _HEADINGS.items()
        ),
        row((*formulas.goods(produces), Term("shield")), 0, -139, 27, _ROW_WIDTH),
        row(_EXCHANGE, 0, 172, 24, _ROW_WIDTH),
        row(_RAZE, 0, 197, 24, _ROW_WIDTH),
        finish(_BOARD, 10),
    )


@lru_cache(maxsize=16)
def _spine(style: Style) -> Picture:
    return picture(
        _thickness(_SPINE, 5),
        box(_SPINE, 5, Ink(inks.lit(inks.LIVERY[style]))),
        box(_SPINE.adjusted(2.5, 2.5, -2.5, -2.5), 3, Ink(None, inks.BRASS)),
        band(style, 0, _SPINE.top() + 9, _SPINE.height() - 52, 18, 90),
        crest(style, 16, 0, _SPINE.bottom() - 22),
        finish(_SPINE, 5),
    )


def _thickness(area: QRectF, corner: float) -> Layer:
    return box(area.translated(1.5, 3.5), corner, Ink(CARDBOARD, "#3a2812", 0.7))


def _feature(x: float, upper: Formula, lower: Formula) -> Layer:
    """A plaque beside the figure in the feature field."""
    paper = Ink(inks.PANEL[Kind.FEATURE], inks.KIND_INK[Kind.FEATURE], 1.2)
    plaque = Box(-25, -35, 50, 70, 6, paper)
    return Group((plaque, row(upper, 0, -16, 28, 46), row(lower, 0, 16, 28, 46)), x, 92.5)
