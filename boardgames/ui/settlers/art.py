"""Draws all of Imperial Settlers but the bare cards: pieces, piles, deals, boards and trays."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from itertools import cycle
from random import Random
from zlib import crc32

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _, cached_by_language
from boardgames.core.seats import Colour
from boardgames.settlers import words
from boardgames.settlers.abilities.open_production import MOST_WORKERS
from boardgames.settlers.abilities.sets import Colours
from boardgames.settlers.cards import Card, Faction, Kind, Style
from boardgames.settlers.conditions import LASTING
from boardgames.settlers.goods import RESOURCES, Good, Goods
from boardgames.settlers.solo import needs_opponents
from boardgames.settlers.table import ATTACK_CARDS, Deal, Location, SetUp
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import centre_of
from boardgames.ui.render.materials import counter, stack, two_tone
from boardgames.ui.render.palette import faint
from boardgames.ui.render.picture import (
    FLAT,
    LEFT,
    Art,
    Box,
    Clipped,
    Group,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    Trace,
    box,
    disc,
    picture,
)
from boardgames.ui.render.text import SMALLEST, Face
from boardgames.ui.settlers import card_art, colours
from boardgames.ui.settlers.card_art import linen_finish, motif_band
from boardgames.ui.settlers.card_layout import Size, fit_name, lay_out_card, picture_window
from boardgames.ui.settlers.card_pictures import pictured
from boardgames.ui.settlers.colours import DeckStyle
from boardgames.ui.settlers.icons import (
    GIVES,
    OR,
    Formula,
    Term,
    crest,
    formula_row,
    goods_formula,
    goods_row,
    icon,
    joined,
    store_formula,
    token,
)

_SPENT_SHADE = Ink(faint("#1c1024", 0.62))
_UNTIDY = (4, -3.5, 2, -1.5)
_SMALLEST_FIGURE = 24
_TALLEST_PIECE = 1.5  # This is a multiple of the piece's size.
_DEAL_HEIGHT = 22
_DEAL_PILE_WIDTH = 60
_MOST_STRIPS = 3


def style_of(set_up: SetUp, deck: str) -> DeckStyle:
    if deck == LASTING:
        return "lasting"
    faction = set_up.card_set.factions.get(deck)
    return "common" if faction is None else faction.style


def face(set_up: SetUp, key: str, size: Size) -> Picture:
    if key in ATTACK_CARDS:
        return card_art.attack_card(ATTACK_CARDS[key], size)
    card = pictured(set_up.card_set, key)
    printed = card_art.card_face(card, style_of(set_up, card.deck), size)
    is_marked = set_up.is_solo and size in (Size.WORDED, Size.HAND) and needs_opponents(card.design)
    return _marked_as_idle(printed, card, size) if is_marked else printed


@cached_by_language(maxsize=16)
def _marked_as_idle(printed: Picture, card: Card, size: Size) -> Picture:
    """Lay a label on an ability that needs opponents. The enlarged card shows it whole."""
    panel = lay_out_card(card, size).panel
    band = panel.adjusted(0, -1, 0, 20 - panel.height())
    x, y, room = band.center().x(), band.bottom() - 5, band.width() - 4
    label = Text(_("No effect solo"), x, y, SMALLEST, palette.CREAM, Face.BOLD, max_width=room)
    return picture(*printed.layers, box(band, 0, Ink("#2c2034")), label)


def back(set_up: SetUp, deck: str, size: Size) -> Picture:
    return card_art.card_back(style_of(set_up, deck), size)


def askew(face: Picture, key: str, most: float = 1) -> Picture:
    """Turn a card by a slight angle, which is always the same for the same key."""
    return face.turned((crc32(key.encode()) % 5 - 2) * most / 2)


@lru_cache(maxsize=32)
def piece(good: Good | str, size: float = 44) -> Picture:
    return picture(token(good, 0, 0, size))


def _is_spent(card: Card, location: Location) -> bool:
    if card.design.open:
        return location.used >= MOST_WORKERS
    is_action = card.design.kind is Kind.ACTION
    return location.blocked or (is_action and location.used >= card.design.uses)


def built_card(
    set_up: SetUp, key: str, location: Location, size: Size, gathered: Colours = ()
) -> Picture:
    """Draw a location. `gathered` is the part of its set that has been built in this round."""
    card = pictured(set_up.card_set, key)
    return _built_card(card, style_of(set_up, card.deck), location, size, gathered)


@cached_by_language(maxsize=256)
def _built_card(
    card: Card, style: DeckStyle, location: Location, size: Size, gathered: Colours
) -> Picture:
    """Draw a location with the pieces on it. A spent action has a darkened picture."""
    bare = card_art.card_face(card, style, size)
    if location == Location() and not gathered:
        return bare
    window = picture_window(size, card)
    free, unit = (
        card_art.beside_raze_field(card.raze, window, size),
        min(size.width, size.height) * 0.3,
    )
    x, y = window.center().x(), window.center().y()
    layers: list[Layer] = []
    if _is_spent(card, location):
        layers.append(box(window, 2, _SPENT_SHADE))
    figure = min(
        unit * 1.15, max(free.height(), _SMALLEST_FIGURE), window.height() / _TALLEST_PIECE
    )
    level = free.center().y()
    pieces = _tokens_in_row(
        location.paid, free.center().x(), level, figure, free.width() - figure * 1.3
    )
    guards = ["shield"] * location.shield + ["samurai"] * location.samurai
    # The guards stand on the right, where an overlapped card still shows.
    for n, guard in enumerate(guards):
        pieces.append(token(guard, free.right() - figure * (0.5 + 0.65 * n), level, figure))
    layers += (_moved_inside(window, piece) for piece in pieces)
    if gathered and card.design.when:
        layers.append(_set_progress(gathered, len(card.design.when.colours), window, unit * 0.72))
    if location.blocked:
        layers.append(icon("block", x, y, min(unit * 1.5, window.height())))
    if location.lender is not None:
        layers.append(icon("borrow", window.left() + unit * 0.6, window.top() + unit * 0.6, unit))
    if kept := len(location.tucked) + len(location.hoard):
        layers.append(counter(window.left() + 14, window.bottom() - 14, kept))
    if layers and card.raze:
        layers.append(card_art.raze_field(card.raze, window, size))
    return replace(bare, layers=(*bare.layers, *layers)) if layers else bare


def _set_progress(gathered: Colours, wanted: int, window: QRectF, mark: float) -> Layer:
    """Draw a plate in the bottom left corner, with a place for each colour of a set."""
    plate = QRectF(window.left() + 1, window.bottom() - mark - 5, wanted * mark + 4, mark + 4)
    layers: list[Layer] = [box(plate, mark / 4, Ink(colours.PARCHMENT, colours.BRONZE))]
    for n in range(wanted):
        place = QRectF(plate.left() + 2 + n * mark, plate.top() + 2, mark, mark)
        if n < len(gathered):
            layers.append(icon(f"colour-{gathered[n]}", *centre_of(place), mark))
        else:
            layers.append(box(place.adjusted(2, 2, -2, -2), 3, Ink(None, palette.INK, 1.2, True)))
    return Group(tuple(layers))


def _moved_inside(window: QRectF, piece: Layer) -> Layer:
    """Move a piece so that it stays on its card and off the name."""
    area = piece.bounds()
    x = max(0, window.left() - area.left()) + min(0, window.right() - area.right())
    return Group((piece,), x, min(0, window.bottom() - area.bottom()))


def _tokens_in_row(goods: Goods, x: float, y: float, size: float, room: float) -> list[Layer]:
    step = min(size * 0.7, room / max(1, len(goods) - 1))
    middle = (len(goods) - 1) / 2
    return [token(good, x + (n - middle) * step, y, size) for n, good in enumerate(goods)]


@lru_cache(maxsize=8)
def untidy_pile(top: Picture, size: int) -> Picture:
    """Draw a pile in which the corners of the lower cards stick out."""
    if size <= 1:
        return top if size else stack(top, 0)
    area, edge = top.bounds.adjusted(1, 1, -2, -2), Ink(colours.PAPER, "#6a5230", 0.8)
    blank = box(area, 6, edge)
    lower = (Group((blank,), 0, 2, rotation=turn) for turn in _UNTIDY[: size - 1])
    return picture(*lower, stack(top, size - 1).group)


@lru_cache(maxsize=32)
def fan_of_backs(backs: tuple[Picture, ...]) -> Picture:
    """Draw cards as a hand holds them, centred on the origin."""
    step = min(11, 44 / max(1, len(backs) - 1))
    turns = (step * (n - (len(backs) - 1) / 2) for n in range(len(backs)))
    cards = (Group((back.group,), 0, -70) for back in backs)
    return picture(*(Group((c,), 0, 70, rotation=t) for c, t in zip(cards, turns, strict=True)))


@lru_cache(maxsize=16)
def own_deals(deals: tuple[Deal, ...], style: DeckStyle) -> Picture:
    """Draw the host's deals above the origin. With more than three, equal ones form piles."""
    if len(deals) <= _MOST_STRIPS:
        strips = [(card_art.deal_strip(d.good, style).group, n) for n, d in enumerate(deals)]
        return picture(
            *(Group((strip,), 0, -12 - n * _DEAL_HEIGHT) for strip, n in reversed(strips))
        )
    kinds = list(Counter(deal.good for deal in deals).items())
    rows = [kinds[row::_MOST_STRIPS] for row in range(_MOST_STRIPS)]
    layers: list[Layer] = []
    for row, piles in reversed(list(enumerate(rows))):
        width = _DEAL_PILE_WIDTH * _MOST_STRIPS / max(len(piles), 1.3)
        for n, (good, count) in enumerate(piles):
            x = (n - (len(piles) - 1) / 2) * width
            layers.append(
                Group(_deal_pile(good, count, width - 2, style), x, -12 - row * _DEAL_HEIGHT)
            )
    return picture(*layers)


def _deal_pile(good: Good, count: int, width: float, style: DeckStyle) -> tuple[Layer, ...]:
    paper = Ink(colours.gradient(style), colours.BRASS)
    cartouche = Box(-24, -10.5, 48, 20, 10, Ink(colours.PARCHMENT, colours.BRASS))
    sign = icon_with_count(good, count, -8, -0.5, 19) if count > 1 else [icon(good, 0, -0.5, 19)]
    return Box(-width / 2, -12, width, 36, 7, paper), cartouche, *sign


@lru_cache(maxsize=32)
def opponent_deals(deals: tuple[Deal, ...]) -> Picture:
    """Draw an opponent's deals as a column that hangs from the origin."""
    kinds = Counter(deal.good for deal in deals)
    layers: list[Layer] = [Box(-20, 0, 40, len(kinds) * 25 + 6, 4, Ink(palette.PAPER, "#6a5230"))]
    for n, (good, count) in enumerate(kinds.items()):
        layers += (
            icon_with_count(good, count, -7, 15 + 25 * n, 20)
            if count > 1
            else [icon(good, 0, 15 + 25 * n, 22)]
        )
    return picture(*layers, shadow=FLAT) if deals else Picture()


def icon_with_count(
    good: Good | str, count: int, x: float, y: float, size: float, ink: str = palette.INK
) -> list[Layer]:
    """Draw an icon centred on (x, y), with a number after it."""
    number = Text(
        str(count), x + size * 0.56, y + size * 0.3, max(17, size * 0.88), ink, Face.BOLD, LEFT
    )
    return [icon(good, x, y, size), number]


@lru_cache(maxsize=8)
def price_tag(good: Good, count: int) -> Picture:
    background = Box(-21, -13, 42, 26, 6, Ink(palette.IVORY, palette.INK))
    return picture(background, *icon_with_count(good, count, -7, 0, 21), shadow=FLAT)


@lru_cache(maxsize=1)
def hammer() -> Picture:
    """Draw the mark for a hand card that can be built."""
    background = disc(0, 0, 14, Ink(palette.GLOW, palette.INK, 1.4))
    return picture(background, icon("build", 0, 0, 22), shadow=FLAT)


@lru_cache(maxsize=1)
def use_twice_tab() -> Picture:
    """Draw the tab on an action location that can be used twice at once."""
    return picture(
        disc(0, 0, 18.5, Ink(palette.TEAL, palette.DARK_WOOD, 1.4)),
        disc(0, 0, 15.5, Ink(None, palette.GOLD, 1)),
        Text("×2", 0, 6.5, 21, palette.CREAM, Face.BOLD),
        shadow=FLAT,
    )


def score(amount: int, x: float, y: float) -> Group:
    number = Text(str(amount), 0, 6.5, 19, "#ffffff", Face.BOLD, max_width=28)
    return Group((icon(Good.VP, 0, 0, 36 if amount < 100 else 42), number), x, y)


def points(amount: int) -> Picture:
    return picture(goods_row((Good.VP,) * amount, 0, 0, 52, 80))


def passed_label() -> Group:
    words = Text(_("Passed"), 0, 6, 19, face=Face.BOLD, max_width=66)
    return Group((Box(-37, -13, 74, 26, 13, Ink(palette.PAPER)), words))


# Faction boards and cloths

BOARD_WIDTH, BOARD_HEIGHT = 186, 402
NARROW_BOARD_WIDTH, NARROW_BOARD_HEIGHT = 42, 258

_BOARD = QRectF(-BOARD_WIDTH / 2, -BOARD_HEIGHT / 2, BOARD_WIDTH, BOARD_HEIGHT)
_NARROW_BOARD = QRectF(
    -NARROW_BOARD_WIDTH / 2, -NARROW_BOARD_HEIGHT / 2, NARROW_BOARD_WIDTH, NARROW_BOARD_HEIGHT
)
_ART_SCALE = 1.5
_HIDDEN_SKY = 42  # The scenery is this much higher than the board.
_HEADINGS = {Kind.PRODUCTION: -148, Kind.FEATURE: 19, Kind.ACTION: 124}
_ROW_WIDTH = 156

_FOR_WORKERS = joined(OR, [(Term(good),) for good in (*RESOURCES, Good.CARD)])
_EXCHANGE = (Term(Good.WORKER, 2), GIVES, *_FOR_WORKERS)
_RAZE = (Term(Good.SWORD, 2), GIVES, Term("raze"), Term("rival-location"))


def faction_board(faction: Faction, shows_store: bool) -> Picture:
    stores = faction.stores if shows_store else ()
    name = words.name_with_soft_hyphens(faction.name)
    return _board(name, faction.style, faction.produces, stores, faction.japanese_rules)


def narrow_board(faction: Faction) -> Picture:
    """Draw the narrow strip that stands for an opponent's board."""
    return _narrow_board(faction.style)


@lru_cache(maxsize=32)
def cloth(owner: Colour | None, width: float, height: float) -> Picture:
    """Draw a cloth in its seat's colour, with its top left corner at the origin.

    The dye is dark, so that pale words can be read on it. The hem has the colour at full strength.
    """
    hem = palette.OWNER[owner] if owner else colours.DECK["common"]
    dye = colours.mixed(hem, "#1a1818", 0.64)
    shading = colours.mixed(dye, "#ffffff", 0.03), colours.mixed(dye, "#000000", 0.12)
    stitches = Ink(None, faint(colours.BRASS, 0.55), 1.4, dashed=True)
    return picture(
        Box(0, 0, width, height, 12, Ink(shading, "#140c08")),
        two_tone(3, 3, width - 6, height - 6, 16),
        Box(2.5, 2.5, width - 5, height - 5, 10, Ink(None, hem, 4)),
        Box(6.5, 6.5, width - 13, height - 13, 7, stitches),
        shadow=None,
    )


@cached_by_language(maxsize=32)
def _board(name: str, style: Style, produces: Goods, stores: Goods, has_samurai: bool) -> Picture:
    left, top = _BOARD.left(), _BOARD.top()
    features = []
    if stores:
        chest, *kept = store_formula(stores)
        features.append(_feature_plaque(-57, (chest,), tuple(kept)))
    if has_samurai:
        features.append(_feature_plaque(57, (Term(Good.WORKER), GIVES), (Term(Good.SAMURAI),)))
    scenery = Art(f"settlers/boards/{style}", left, top - _HIDDEN_SKY, _ART_SCALE)
    return picture(
        _cardboard_edge(_BOARD, 10),
        Clipped(scenery, left + 6, top + 34, _BOARD.width() - 12, _BOARD.height() - 40),
        *features,
        Art(f"settlers/frames/board-{style}", left, top, _ART_SCALE),
        *fit_name(name, Face.TITLE, 23, 172).at(top + 19, "#ffeab0"),
        *(
            Text(words.kind(kind), 0, y + 6, SMALLEST, colours.TEXT, Face.TITLE, max_width=146)
            for kind, y in _HEADINGS.items()
        ),
        formula_row((*goods_formula(produces), Term("shield")), 0, -118, 27, _ROW_WIDTH),
        formula_row(_EXCHANGE, 0, 151, 24, _ROW_WIDTH),
        formula_row(_RAZE, 0, 176, 24, _ROW_WIDTH),
        linen_finish(_BOARD, 10),
    )


@lru_cache(maxsize=16)
def _narrow_board(style: Style) -> Picture:
    return picture(
        _cardboard_edge(_NARROW_BOARD, 5),
        box(_NARROW_BOARD, 5, Ink(colours.gradient(style))),
        box(_NARROW_BOARD.adjusted(2.5, 2.5, -2.5, -2.5), 3, Ink(None, colours.BRASS)),
        motif_band(style, 0, _NARROW_BOARD.top() + 9, _NARROW_BOARD.height() - 52, 18, 90),
        crest(style, 16, 0, _NARROW_BOARD.bottom() - 22),
        linen_finish(_NARROW_BOARD, 5),
    )


def _cardboard_edge(area: QRectF, corner: float) -> Layer:
    return box(area.translated(1.5, 3.5), corner, Ink(palette.CARDBOARD, "#3a2812", 0.7))


def _feature_plaque(x: float, upper: Formula, lower: Formula) -> Layer:
    """Draw a small plaque beside the figure in a board's feature field."""
    paper = Ink(colours.PANEL[Kind.FEATURE], colours.KIND[Kind.FEATURE], 1.2)
    plaque = Box(-25, -35, 50, 70, 6, paper)
    return Group(
        (plaque, formula_row(upper, 0, -16, 28, 46), formula_row(lower, 0, 16, 28, 46)), x, 71.5
    )


# Trays, and the goods in them

_FELT = "#3b5840"
_HEAP_SHADE = Ink(faint("#140a14", 0.32))
_MOST_SHOWN = 10
_WELL_LENGTH = 112
_COUNT_Y = 84
_TURNS = -9, 7, -3, 11, -12
_PILE = (
    ((-27, -19), (0, -23), (27, -17), (-30, 5), (29, 8), (-22, 24), (4, 25), (26, 25)),
    ((-13, -10), (14, -7), (-7, 12)),
    ((6, 3),),
)
"""The positions of the pieces in a pile of the general supply, from the bottom layer up."""


def tray(width: float, height: float) -> Group:
    grain = Random(0)
    lines: list[Layer] = []
    for y in range(12, int(height) - 8, 7):
        wave = tuple((6 + (width - 12) * n / 4, y + grain.uniform(-2, 2)) for n in range(5))
        lines.append(Trace(wave, faint("#7a4a1c", grain.uniform(0.06, 0.2)), grain.uniform(0.6, 2)))
    return Group(
        (
            Box(1.5, 5, width, height, 12, Ink("#5a3614", "#2e1a08")),
            Box(0, 0, width, height, 12, Ink(("#e2b876", "#bb8848"), "#4a2c10")),
            *lines,
            Box(1.5, 1.5, width - 3, height - 3, 11, Ink(None, faint("#fff0c8", 0.55), 1.2)),
        )
    )


def well(x: float, y: float, width: float, height: float) -> Group:
    """Draw a felt-lined hollow of a tray, centred on (x, y) and lit from the upper left."""
    return Group(
        (
            Box(1, 1.5, width, height, 10, Ink(faint("#fff0c8", 0.7))),
            Box(0, 0, width, height, 10, Ink(("#3d230c", "#7a5226"), "#3a2408", 1.2)),
            Box(2, 4, width - 3, height - 5, 9, Ink("#1f3325")),
            Box(5, 8, width - 6, height - 9, 8, Ink(("#34523c", "#47674a"))),
            two_tone(5, 8, width - 9, height - 12, 12),
        ),
        x - width / 2,
        y - height / 2,
    )


@lru_cache(maxsize=256)
def heap(good: Good, count: int) -> Picture:
    """Draw the host's goods of one kind so that they can be counted, above their number."""
    figure = Text(str(count), 0, _COUNT_Y, 24, face=Face.BOLD if count else Face.BODY)
    if not count:
        return picture(*empty_well(good).layers, figure, shadow=None)
    shown = min(count, _MOST_SHOWN)
    size, sway = (36, 3) if shown <= 3 else (28, 9) if shown <= 6 else (25, 11)
    step = min(size + 6, (_WELL_LENGTH - size) / max(1, shown - 1))
    pieces = []
    for n, turn in zip(range(shown), cycle(_TURNS)):
        x, y = sway * (-1) ** (n + 1) * (shown > 1), (n - (shown - 1) / 2) * step
        pieces.append(_turned_token(good, x, y, size, turn))
    return picture(*pieces, figure, shadow=None)


@lru_cache(maxsize=16)
def empty_well(name: Good | str) -> Picture:
    """Draw the faint icon that an empty well shows."""
    veil = Box(-18, -18, 37, 39, 12, Ink(faint(_FELT, 0.62)))
    return picture(icon(name, 0, 1, 34), veil, shadow=None)


@lru_cache(maxsize=8)
def general_pile(good: Good) -> Picture:
    """Draw a pile of the general supply. Each good's pile is scattered in its own way."""
    rng, layers = Random(good.value), list[Layer]()
    for height, places in enumerate(_PILE):
        for x, y in places:
            at = x + rng.uniform(-4, 4), y + rng.uniform(-3, 2)
            if height:
                layers.append(disc(at[0] + 3, at[1] + 5, 14.5, _HEAP_SHADE))
            layers.append(_turned_token(good, *at, 31 + 2 * height, rng.uniform(-50, 50)))
    return picture(*layers).scaled(0.6)


def _turned_token(good: Good, x: float, y: float, size: float, turn: float) -> Layer:
    return Group((token(good, 0, 0, size),), x, y, rotation=turn)


# The label that points at the deals while a card is lifted

_LABEL_PAPER = "#fff0b8"
_LABEL_PADDING, _LABEL_POINT = 12, 12
_LABEL_RISE = 14  # The label lies over the side's caption, and hardly over the cards.


@cached_by_language(maxsize=16)
def deal_label(price: Good, good: Good, *, on_left: bool) -> Picture:
    """Draw what a deal costs and brings. The origin is the middle of the drop target."""
    title = Text(_("Make a deal"), 0, 7, 21, face=Face.BOLD, align=LEFT)
    x = title.bounds().right() + 24
    content = Group(
        (
            title,
            icon(price, x, 0, 28),
            icon("gives", x + 25, 0, 26),
            goods_row((good,), x + 51, 0, 28, 40),
            Text(_("every round"), x + 71, 7, 21, face=Face.ITALIC, align=LEFT),
        )
    )
    width, side = content.bounds().width() + 2 * _LABEL_PADDING, -1 if on_left else 1
    near = side * (BOARD_WIDTH / 2 + 6 + _LABEL_POINT)
    left = near - width * on_left
    point = (near + side, -10), (near - side * _LABEL_POINT, 0), (near + side, 10)
    layers = (
        Box(left, -20, width, 40, 8, Ink(_LABEL_PAPER, palette.GOLD, 1.5)),
        Shape(point, Ink(_LABEL_PAPER)),
        Group((content,), left + _LABEL_PADDING),
    )
    return picture(Group(layers, 0, -_LABEL_RISE))
