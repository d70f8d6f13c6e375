"""The areas of the campaign's table, and the parts that its panels share."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF

from boardgames.core.descriptions import one_line
from boardgames.settlers import words
from boardgames.settlers.campaign.content import Advance, DeckCard, Upkeep
from boardgames.settlers.cards import Faction, copies_of
from boardgames.settlers.conditions import Lasting
from boardgames.settlers.packs import standard_pool
from boardgames.ui.render import palette
from boardgames.ui.render.materials import knob
from boardgames.ui.render.picture import (
    FLAT,
    LEFT,
    Art,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Text,
    box,
    covering,
    picture,
)
from boardgames.ui.render.text import SMALLEST, Face, wrap
from boardgames.ui.settlers import colours
from boardgames.ui.settlers.card_art import card_face
from boardgames.ui.settlers.card_layout import WORD_GAP, Size
from boardgames.ui.settlers.icons import PLUS, Formula, Term, goods_formula, icon
from boardgames.ui.table.sprite import Tip
from boardgames.ui.table.tooltips import captioned

BOARD = QRectF(12, 10, 1300, 1000)
SEA = QRectF(36, 34, 1252, 872)
"""The part of the board inside its frame."""
COLUMN = QRectF(1326, 10, 584, 1000)

RIVAL = "rival"
"""This stands for the rival wherever a faction's style is asked for."""
DYES: Mapping[str, str] = {
    "barbarian": "#12a07c",
    "roman": "#d8281e",
    "egyptian": "#1f68d0",
    "japanese": "#9c38b0",
    RIVAL: "#2a1838",
}
"""The colours of the banners, which are brighter than those of the decks."""
GILT = "#f6dd98"
_NOTHING = picture(Box(0, 0, 1, 1, 0, Ink()), shadow=None)


def faction_of(faction: str) -> Faction:
    """Return a faction by its id. A file may name one that is gone, which gets the first's look."""
    factions = standard_pool().factions
    return factions.get(faction) or next(iter(factions.values()))


def faction_name(faction: str) -> str:
    return words.name(faction_of(faction).name)


def banner(style: str, x: float = 0, y: float = 0, scale: float = 1) -> Art:
    """Return a standing banner with its foot at (x, y)."""
    return Art(f"settlers/campaign/banner-{style}", x, y, scale)


def text_block(
    text: str,
    area: QRectF,
    size: int,
    face: Face = Face.BODY,
    colour: str = palette.INK,
    align: float = LEFT,
    drop: float = 0,
) -> Group:
    """Set a text in the largest type up to `size` that fits the area.

    `drop` is the share of the spare height that is left above the text.
    """
    for tried in range(size, SMALLEST - 1, -1):
        lines, pitch = wrap(text, face, tried, area.width(), WORD_GAP.split), tried * 1.14
        if len(lines) * pitch <= area.height():
            break
    top = area.top() + max(0, area.height() - len(lines) * pitch) * drop + tried * 0.85
    first = Text("", area.x() + area.width() * align, 0, tried, colour, face, align, area.width())
    return Group(tuple(first._replace(text=t, y=top + n * pitch) for n, t in enumerate(lines)))


def framed_picture(name: str | None, window: QRectF) -> list[Layer]:
    """Draw one of the cards' pictures in a brass frame."""
    art = covering(f"settlers/pictures/{name or 'common-founder-stone'}", window)
    return [
        art,
        box(window, 2, Ink(None, "#4a3010", 4)),
        box(window, 2, Ink(None, colours.BRASS, 2)),
    ]


def title_band(text: str, area: QRectF, colour: str, size: float = 25) -> list[Layer]:
    """Draw a title on a strip of cloth, clear of a medal at either end."""
    x, y, room = (
        area.center().x(),
        area.center().y() + size * 0.35,
        area.width() - 2.4 * area.height(),
    )
    return [
        box(area, 4, Ink(colours.shaded(colour), colours.BRASS, 1.4)),
        Text(text, x, y, size, colours.TEXT, Face.TITLE, max_width=room),
    ]


def crowns(count: int, y: float, scale: float) -> Group:
    """Draw a crown and a number, for a dark ground."""
    figure = Text(str(count), 0, 10, 27, GILT, Face.BOLD, LEFT)
    sign = icon("crown", -19, 0, 32)
    return Group((sign, figure), (35 - figure.bounds().right()) * scale / 2, y, scale)


def wide_button(label: str, width: float, *, is_down: bool, is_enabled: bool) -> Picture:
    """Draw a button on the board, or for one that is of no use now the hollow where it lies."""
    if not is_enabled:
        faded = Text(label, width / 2, 25.5, 17, "#93a2b4", Face.TITLE, max_width=width - 14)
        return picture(Box(0, 1, width, 37, 6, Ink("#141f2c", "#3a4c60")), faded, shadow=None)
    words_on_it = Text(label, width / 2, 24.5, 17, palette.CREAM, Face.TITLE, max_width=width - 14)
    body = knob(width, 37, palette.TEAL if is_down else palette.WALNUT)
    return picture(body, words_on_it, shadow=FLAT)


def said_only(title: str, text: str) -> Callable[[], Tip]:
    """Return a tip for a panel that prints all of it. Only a screen reader gets it."""
    return partial(Tip, title, text, _NOTHING, is_picture_only=True)


def card_tip(name: str, ability: str, note: str, face: Picture) -> Tip:
    """Return a card with a note under it. A screen reader is told its name and ability too."""
    return Tip(name, one_line(ability, note), captioned(face, note), is_picture_only=True)


def effect_face(effect: Lasting, size: Size) -> Picture:
    return card_face(copies_of(effect)[0], "lasting", size)


def offer_face(offer: Advance | DeckCard, size: Size) -> Picture:
    if isinstance(offer, Advance):
        return effect_face(offer.gift, size)
    return card_face(copies_of(offer.design)[0], faction_of(offer.design.deck).style, size)


def upkeep_signs(upkeep: Upkeep) -> Formula:
    """Return what is paid, and then what the rival gains."""
    paid = goods_formula(upkeep.goods) + (Term("crown", upkeep.points),) * bool(upkeep.points)
    gained = (PLUS, Term("rival-location", upkeep.rival)) if upkeep.rival else ()
    return (Term("upkeep"), *paid, *gained) if paid else gained
