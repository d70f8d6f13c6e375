"""The campaign's board: the island with its banners, and the track of games at its foot."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from boardgames.core.descriptions import one_line
from boardgames.core.i18n import _
from boardgames.settlers import card_text, words
from boardgames.settlers.campaign import text
from boardgames.settlers.campaign.content import (
    FINALE,
    STRONGHOLD,
    Place,
    Province,
    campaign_content,
)
from boardgames.settlers.campaign.run import MOST_DEFEATS, Result, Run
from boardgames.ui.render import palette
from boardgames.ui.render.art import art_file
from boardgames.ui.render.geometry import (
    Outline,
    Point,
    corner_of,
    outline_of,
    polygon,
    rectangle,
    seen_from,
)
from boardgames.ui.render.palette import faint
from boardgames.ui.render.picture import (
    CENTRE,
    FLAT,
    Box,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    Trace,
    disc,
    picture,
)
from boardgames.ui.render.renderer import find_in_memory, rasterise, store_in_memory
from boardgames.ui.render.text import Face, text_width
from boardgames.ui.settlers import colours
from boardgames.ui.settlers.campaign.parts import (
    BOARD,
    DYES,
    GILT,
    RIVAL,
    banner,
    crowns,
    effect_face,
    faction_name,
    faction_of,
    text_block,
)
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.icons import crest, icon
from boardgames.ui.table.sprite import Depth, Sprite, Tip

ISLAND = "settlers/campaign/island"
_GROUND = re.compile(r'<polygon id="place-(\d+)-(\d+)" data-centre="([^"]+)" points="([^"]+)"')
_NAME_DROP, _NAME_SIZE, _WIDEST_NAME = 46, 17.5, 138
_BANNER_FOOT = 47, 28
_EDGE_DENSITY = 0.4
_RIVALS_TRIM = "#e8442c"


@dataclass(frozen=True, slots=True)
class Ground:
    """The key of a province on the map, or of the stronghold."""

    place: Place


@dataclass(frozen=True, slots=True)
class Banner:
    place: Place
    style: str


class Region(NamedTuple):
    centre: Point
    """Its middle, on the table."""
    outline: Outline
    """Its border, on the table."""


@cache
def regions() -> Mapping[Place, Region]:
    """Return the regions as the island's art draws them."""
    found = {}
    for x, y, centre, points in _GROUND.findall(art_file(ISLAND).read_text(encoding="utf-8")):
        across, down = map(float, centre.split())
        numbers = [*map(float, points.split())]
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        outline = tuple((BOARD.x() + right, BOARD.y() + below) for right, below in pairs)
        found[int(x), int(y)] = Region((BOARD.x() + across, BOARD.y() + down), outline)
    return found


def board_sprites() -> Iterator[Sprite]:
    """Yield the board, and the edge that gives it some thickness."""
    width, height = BOARD.width(), BOARD.height()
    edge = Box(2, 5, width, height, 12, Ink(palette.CARDBOARD, "#2a1a0c"))
    blank = Box(0, 0, width, height, 12, Ink("#1f6c98"))
    cardboard = Picture((edge, blank), density=_EDGE_DENSITY)
    # The renderer would draw the lowest sprite last, and the names would float on the wood.
    if find_in_memory(cardboard, _EDGE_DENSITY) is None:
        store_in_memory(cardboard, rasterise(cardboard, _EDGE_DENSITY))
    yield Sprite("edge", cardboard, corner_of(BOARD), Depth.BOARD - 1)
    area = rectangle(0, 0, width, height)
    yield Sprite("board", Picture(), corner_of(BOARD), Depth.BOARD, area=area, large_art=ISLAND)


def island_sprites(run: Run | None, chosen: Province | None) -> Iterator[Sprite]:
    """Yield the provinces with their owners. The one that is `chosen` shows the banner to come."""
    owners, offers = {STRONGHOLD: RIVAL}, run.province_offers if run else []
    provinces = {province.place: province for province in campaign_content().provinces}
    if run is not None:
        style = faction_of(run.faction).style
        owners |= dict.fromkeys((each.place for each in run.rival_provinces), RIVAL)
        owners |= dict.fromkeys((p.place for p in (*run.provinces, chosen) if p), style)
        owners = dict.fromkeys(owners, style) if run.is_triumph else owners
        provinces |= {each.place: each for each in (*run.provinces, *run.rival_provinces)}
    for n, holder in enumerate(dict.fromkeys(owners.values())):
        held = frozenset(place for place in owners if owners[place] == holder)
        yield Sprite(("territory", holder), _territory(holder, held), (0, 0), Depth.LIGHT + n)
    for place, (centre, outline) in regions().items():
        province, owner, (x, y) = provinces.get(place), owners.get(place), centre
        number = offers.index(province) + 1 if province in offers else 0
        name = words.name(province.name) if province else _("The Stronghold")
        tip = (
            partial(_province_tip, province, owner) if province else partial(_stronghold_tip, name)
        )
        area = seen_from(centre, outline)
        border = _lit_border(area) if number and not owner else Picture()
        yield Sprite(Ground(place), border, centre, Depth.PRINT, tip, area)
        tag = _name_tag(name, owner, number)
        yield Sprite(("name", place), tag, (x, y + _NAME_DROP + 8 * (not province)), Depth.TAGS)
        if owner:
            foot = (
                x + _BANNER_FOOT[0] + 12 * (not province),
                y + _BANNER_FOOT[1] + 8 * (not province),
            )
            flag = picture(banner(owner, scale=0.92), shadow=FLAT)
            yield Sprite(Banner(place, owner), flag, foot, Depth.PIECES + y)
    note = faction_name(run.faction) if run else ""
    title = _cartouche(_("The Campaign"), text.score(run) if run and run.results else note)
    yield Sprite("cartouche", title, (BOARD.x() + 140, BOARD.y() + 108), Depth.PRINT)


def _province_tip(province: Province, owner: str | None) -> Tip:
    lost = _("The rival holds it. You cannot take it, but it makes the rival no stronger.")
    states = {None: "", RIVAL: lost}
    lines = (
        words.name(province.story),
        _("Gift: {gift}").format(gift=card_text.gift(province.gift)),
        card_text.solo_note(province.gift),
        _("Upkeep: {upkeep}").format(upkeep=text.upkeep(province.upkeep)),
        states.get(owner, _("Your banner stands here.")),
    )
    face = effect_face(province.effect, Size.TABLE).scaled(1.25)
    return Tip(words.name(province.name), "\n".join(filter(None, lines)), face)


def _stronghold_tip(name: str) -> Tip:
    finale = _(
        "Game {n} is the finale, at the rival’s stronghold. Win it, and the island is yours."
    )
    return Tip(name, finale.format(n=FINALE))


@lru_cache(maxsize=8)
def _territory(owner: str, places: frozenset[Place]) -> Picture:
    """Tint an owner's regions, and draw one border round those that touch."""
    dye, is_rivals, whole = DYES[owner], owner == RIVAL, QPainterPath()
    layers: list[Layer] = []
    for place in sorted(places):
        outline = regions()[place].outline
        if place != STRONGHOLD:
            layers.append(Shape(outline, Ink(faint(dye, 0.42 if is_rivals else 0.13))))
        (region := QPainterPath()).addPolygon(polygon(outline))
        whole = whole.united(region)
    inks = (
        Ink(None, faint(dye, 0.25), 15) if is_rivals else Ink(None, palette.IVORY, 11.5),
        Ink(None, "#20120a", 8),
        Ink(None, dye, 6),
        Ink(None, _RIVALS_TRIM if is_rivals else GILT, 1.7),
    )
    borders = [outline_of(border) for border in whole.toSubpathPolygons()]
    return picture(*layers, *(Shape(line, ink) for ink in inks for line in borders), shadow=None)


@lru_cache(maxsize=8)
def _lit_border(outline: Outline) -> Picture:
    inks = Ink(None, faint("#ffc933", 0.4), 15), Ink(None, "#6b3400", 8), Ink(None, "#ffd84a", 6)
    return picture(*(Shape(outline, ink) for ink in (*inks, Ink(None, "#ffffff", 2))), shadow=None)


@lru_cache(maxsize=128)
def _name_tag(name: str, owner: str | None, number: int) -> Picture:
    """Draw a name on a ribbon. That of a province on offer begins with the number of its card."""
    x, y = min(text_width(name, Face.BOLD, _NAME_SIZE), _WIDEST_NAME) / 2 + 13, 11.5
    cloth = (-x, -y), (x, -y), (x - 6, 0), (x, y), (-x, y), (6 - x, 0)
    ink, colour = Ink((palette.IVORY, palette.AGED_PAPER), "#6a5230", 0.9), palette.INK
    if owner:
        dye = DYES[RIVAL] if owner == RIVAL else colours.mixed(DYES[owner], "#140c10", 0.35)
        trim = _RIVALS_TRIM if owner == RIVAL else GILT
        ink, colour = Ink(colours.shaded(dye), trim, 1.3), colours.TEXT
    elif number:
        ink = Ink(("#fff2b0", "#f4c84c"), "#6b3400", 1.3)
    letters = Text(name, 0, 5.5, _NAME_SIZE, colour, Face.BOLD, max_width=_WIDEST_NAME)
    medal = offer_number(number, -x - 6, 0) if number else []
    return picture(Shape(cloth, ink), letters, *medal, shadow=FLAT)


def offer_number(number: int, x: float, y: float) -> list[Layer]:
    """Draw the medal that links a province's card to its place on the map."""
    figure = Text(str(number), x, y + 7, 22, palette.INK, Face.BOLD)
    return [disc(x, y, 15, Ink(("#fff2b0", "#e8b030"), "#6b3400", 1.6)), figure]


def _cartouche(title: str, note: str) -> Picture:
    """Draw the words on the scroll in the board's corner."""
    area = QRectF(-72, -36, 144, 50 if note else 72)
    return picture(
        text_block(title, area, 22, Face.TITLE, palette.RED_INK, CENTRE, 0.5),
        Text(note, 0, 30, 20, palette.INK, Face.ITALIC, max_width=area.width()),
        shadow=None,
    )


# The band at the foot of the board

BAND_Y = BOARD.bottom() - 55
_FIRST_GAME_X, _GAME_PITCH = BOARD.x() + 62, 70
_DEFEATS_X, _POINTS_X = BOARD.x() + 690, BOARD.x() + 818
_SOCKET = Ink(("#0e1824", "#26384c"), "#a9854a", 1.6)


def track_sprites(run: Run | None) -> Iterator[Sprite]:
    """Yield the track of games, the defeats that the realm can bear, and the crowns to spend."""
    results, last = run.results if run else [], (FINALE - 1) * _GAME_PITCH
    rail = picture(Trace(((0, 0), (last, 0)), palette.GOLD, 3, (1, 7)), shadow=None)
    yield Sprite("track", rail, (_FIRST_GAME_X, BAND_Y), Depth.PRINT)
    for number in range(1, FINALE + 1):
        own = results[number - 1 : number if number < FINALE else None]
        is_next = run is not None and not run.is_over and run.number == number
        style = faction_of(run.faction).style if run else RIVAL
        won = own[-1].won if own and not is_next else None
        face = _game_medal(number, style, won=won, is_next=is_next)
        at = _FIRST_GAME_X + (number - 1) * _GAME_PITCH, BAND_Y
        yield Sprite(("game", number), face, at, tip=partial(_game_tip, number, own, run))
    defeats, points = (run.defeats, run.points) if run else (0, 0)
    bearable = _("{n} of {most}. The last of them is the collapse of the realm.")
    tip = partial(Tip, _("Defeats"), bearable.format(n=defeats, most=MOST_DEFEATS))
    yield Sprite("defeats", _defeats(_("Defeats"), defeats), (_DEFEATS_X, BAND_Y), tip=tip)
    spending = _(
        "The VP of each game, less the upkeep, become crowns. They buy advances and cards."
    )
    purse = picture(_caption(_("Crowns")), crowns(points, 10, 1.2))
    yield Sprite(
        "points", purse, (_POINTS_X, BAND_Y), tip=partial(Tip, text.crowns(points), spending)
    )


def _caption(label: str) -> Text:
    return Text(label, 0, -21, 17, GILT, Face.TITLE, max_width=140)


def _lost(x: float, y: float, radius: float) -> list[Layer]:
    ground = disc(x, y, radius, Ink(("#4a3444", "#1c1420"), _RIVALS_TRIM, 2))
    return [ground, icon("raze", x, y, radius * 1.35)]


@lru_cache(maxsize=32)
def _game_medal(
    number: int, style: colours.DeckStyle, *, won: bool | None, is_next: bool
) -> Picture:
    radius = 34 if number == FINALE else 27
    if won is not None:
        return picture(*([crest(style, radius)] if won else _lost(0, 0, radius - 1)), shadow=FLAT)
    layers: list[Layer] = [disc(0, 0, radius, _SOCKET)]
    if is_next:
        halo = disc(0, 0, radius + 3, Ink(None, faint(palette.GLOW, 0.45), 7))
        layers = [halo, disc(0, 0, radius, Ink(("#fff2b0", "#e8b030"), "#6b3400", 2))]
    if number == FINALE:
        layers.append(disc(0, 0, radius - 7, Ink(colours.PARCHMENT, _RIVALS_TRIM, 2)))
        return picture(*layers, icon("rival-location", 0, -1, 40), shadow=None)
    figure = Text(str(number), 0, 9.5, 27, palette.INK if is_next else GILT, Face.TITLE)
    return picture(*layers, figure, shadow=None)


def _game_tip(number: int, results: list[Result], run: Run | None) -> Tip:
    lines = [f"{words.name(result.event.name)}: {outcome(result)}" for result in results]
    if run is not None and not run.is_over and run.number == number:
        lines.append(one_line(f"{words.name(run.event.name)}.", text.rival(run)))
    title = _("The finale") if number == FINALE else _("Game {n}").format(n=number)
    return Tip(title, "\n".join(lines) or _("This game has not been played."))


def outcome(result: Result) -> str:
    sentence = _("won with {vp}") if result.won else _("lost with {vp}")
    return sentence.format(vp=words.vp(result.score))


def _defeats(label: str, count: int) -> Picture:
    layers: list[Layer] = [_caption(label)]
    for n in range(MOST_DEFEATS):
        x = (n - (MOST_DEFEATS - 1) / 2) * 42
        layers += _lost(x, 10, 18) if n < count else [disc(x, 10, 18, _SOCKET)]
    return picture(*layers, shadow=None)
