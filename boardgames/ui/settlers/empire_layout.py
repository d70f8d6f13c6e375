"""Lays out the empires: the host's in the middle, and the opponents' along the far edge."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _, cached_by_language
from boardgames.core.seats import Seat
from boardgames.settlers import parts, rounds, words
from boardgames.settlers.abilities.sets import gathered_colours
from boardgames.settlers.cards import Kind
from boardgames.settlers.goods import Good
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import DiscardDeal, Phase, PlaceLocation
from boardgames.settlers.table import Location, Table
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Outline, Point, corner_of
from boardgames.ui.render.materials import (
    caption,
    cardboard,
    cogs,
    counter,
    marker,
    portrait,
    stack,
)
from boardgames.ui.render.palette import CREAM, faint
from boardgames.ui.render.picture import (
    FLAT,
    LEFT,
    RAISED,
    RIGHT,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    Trace,
    disc,
    picture,
)
from boardgames.ui.render.text import Face, text_width
from boardgames.ui.settlers import art, card_art, card_labels, colours, keys, places
from boardgames.ui.settlers.answer_panel import (
    CARD_PANEL,
    card_area,
    deal_area,
    offers_deals_as_cards,
)
from boardgames.ui.settlers.art import (
    BOARD_HEIGHT,
    BOARD_WIDTH,
    NARROW_BOARD_HEIGHT,
    NARROW_BOARD_WIDTH,
)
from boardgames.ui.settlers.card_layout import Size, fit_name
from boardgames.ui.settlers.condition_layout import beside_lasting_effects
from boardgames.ui.settlers.icons import icon, token
from boardgames.ui.settlers.overviews import Overviews, brief_tip_of, tip_of
from boardgames.ui.settlers.places import FOUNDATIONS, Arrangement, Slot
from boardgames.ui.settlers.tooltips import TooltipTexts
from boardgames.ui.table import common_art
from boardgames.ui.table.common_art import player_name
from boardgames.ui.table.sprite import TABLE, Depth, Sprite

_MARGIN = 6
_FANS_BELOW = 0.85  # A row fans out if less than this share of a card's width shows.
_HAND_WIDTH = 214
_HAND_SCALE = 0.8
_MOST_BACKS = 9
_BARE = Location()
_CARDS_Z = Depth.PIECES + 60


def own_arrangement(table: Table, host: int, coming: Sequence[str] = ()) -> Arrangement:
    """Arrange the host's empire, leaving room for a draft or for a wide panel of deals."""
    area = beside_lasting_effects(table, host)
    if table.phase is Phase.CARDS:
        area.setRight(CARD_PANEL.left() - 8)
    elif deals := _deals_offered(table, host):
        panel = card_area(deals[0]) if offers_deals_as_cards(table) else deal_area(deals)
        area.setRight(min(area.right(), panel.left() - 8))
    return places.arrange_own(table, host, area, BOARD_WIDTH, [*being_built(table, host), *coming])


def _deals_offered(table: Table, seat: int) -> list[int]:
    """Return how many deals of each holder may be on offer. Only deals need a wider panel."""
    if not table.agenda or table.agenda[-1].seat != seat:
        return []
    match table.agenda[-1].part:
        case parts.BreakDeal() | parts.TakeDeal():
            return [len(empire.deals) for n, empire in enumerate(table.empires) if n != seat]
        case parts.GainDealGood() | parts.BuildWithoutHouse(source="deal") | DiscardDeal():
            return [len(table.empires[seat].deals)]
    return []


def being_built(table: Table, seat: int) -> list[str]:
    pending = table.pending_cards()
    return [
        t.source
        for t in pending
        if t.source and t.seat == seat and isinstance(t.part, PlaceLocation)
    ]


class EmpireLayout:
    def __init__(self, view: SettlersView, seats: Sequence[Seat], host: int) -> None:
        self._view, self._table, self._seats, self._host = view, view.table, seats, host
        self._set_up, self._tips = view.table.set_up, TooltipTexts(view, seats)
        self._overviews = Overviews(view, seats)

    def sprites(self) -> Iterator[Sprite]:
        yield from self._own()
        opponents, whole = self._table.clockwise(self._host)[1:], places.OPPONENTS
        for n, seat in enumerate(opponents):
            width = whole.width() / len(opponents)
            yield from self._opponent(seat, QRectF(n * width, 0, width, whole.height()))

    def _own(self) -> Iterator[Sprite]:
        host, board = self._host, self._set_up.boards[self._host]
        arrangement = own_arrangement(self._table, host)
        x, top = arrangement.board_x, places.EMPIRE.bottom() - BOARD_HEIGHT - 4
        face = art.faction_board(board, self._set_up.full_rules)
        tip = brief_tip_of(self._overviews.board, host)
        yield Sprite(keys.Board(host), face, (x, top + BOARD_HEIGHT / 2), Depth.PIECES + 1, tip)
        yield from self._deals(
            host,
            art.own_deals(self._table.empires[host].deals, board.style),
            (x, top + 2),
            Depth.PIECES,
        )
        yield from self._locations(host, arrangement)
        yield from _own_empty_slots(arrangement)

    def _opponent(self, seat: int, band: QRectF) -> Iterator[Sprite]:
        board = self._set_up.boards[seat]
        cloth = art.cloth(self._seats[seat].colour, band.width() - 2, band.height())
        yield Sprite(("cloth", seat), cloth, (band.x() + 1, 0), Depth.BOARD)
        plaque = _PlaqueArt(self._view, self._seats[seat], seat)
        # If there is width to spare, the plaque stands aside and the tiles get all the height.
        if band.width() > _STRIP_WIDTH + _PLAQUE_WIDTH:
            face = plaque.upright()
            at = band.x() + 2 * _MARGIN + _PLAQUE_WIDTH / 2, band.center().y()
            rows = band.adjusted(_PLAQUE_WIDTH + 2 * _MARGIN, _MARGIN / 2, -_MARGIN, -_MARGIN / 2)
            if band == places.OPPONENTS:
                rows.adjust(0, 0, -_HAND_WIDTH, 0)
                yield from self._hand_and_deck(seat, rows.right() + _HAND_WIDTH / 2)
        else:
            face, at = plaque.strip(), (band.center().x(), _MARGIN + _STRIP_HEIGHT / 2)
            rows = band.adjusted(_MARGIN, _STRIP_HEIGHT + _MARGIN + 2, -_MARGIN, -_MARGIN / 2)
        yield Sprite(keys.Plaque(seat), face, at, tip=partial(self._tips.player, seat))
        coming = being_built(self._table, seat)
        arrangement = places.arrange_opponent(self._table, seat, rows, NARROW_BOARD_WIDTH, coming)
        x, y = arrangement.board_x, rows.center().y()
        tip = tip_of(self._overviews.board, seat)
        yield Sprite(keys.Board(seat), art.narrow_board(board), (x, y), tip=tip)
        deals = art.opponent_deals(self._table.empires[seat].deals)
        yield from self._deals(seat, deals, (x, y - NARROW_BOARD_HEIGHT / 2 + 3), Depth.PIECES + 1)
        yield from self._locations(seat, arrangement)
        yield from _opponent_empty_slots(arrangement, seat)

    def _hand_and_deck(self, seat: int, x: float) -> Iterator[Sprite]:
        """Show the hand and the deck of the only opponent, who has room for them."""
        deck, held = self._set_up.boards[seat].id, self._view.hand_backs[seat][:_MOST_BACKS]
        back, *backs = (
            art.back(self._set_up, of, Size.TABLE).scaled(_HAND_SCALE) for of in (deck, *held)
        )
        fan, tip = art.fan_of_backs(tuple(backs)), partial(self._tips.player, seat)
        yield Sprite(keys.Hand(seat), fan, (x, 80), tip=tip)
        size, pile = self._view.deck_sizes[deck], tip_of(self._overviews.faction_deck, seat)
        yield Sprite(keys.Deck(seat), stack(back, size), (x - 48, 228), tip=pile)
        count = caption(common_art.deck_caption(size), 92)
        yield Sprite(("deck size", seat), count, (x + 56, 236))

    def _deals(self, seat: int, face: Picture, at: Point, z: float) -> Iterator[Sprite]:
        yield Sprite(keys.Deals(seat), face, at, z, partial(self._tips.deals, seat))
        for task in self._table.pending_cards():
            if task.seat == seat and task.source and not isinstance(task.part, PlaceLocation):
                card = art.face(self._set_up, task.source, Size.TABLE).turned(180)
                where, tip = (at[0], at[1] + 60), partial(self._tips.card, task.source)
                yield Sprite(keys.Card(task.source), card, where, _CARDS_Z + 30, tip)

    def _locations(self, seat: int, arrangement: Arrangement) -> Iterator[Sprite]:
        for row in arrangement.rows:
            crowded = any(s.showing < _FANS_BELOW * s.size.width * s.scale for s in row.values())
            fans = crowded and len(row) > 1
            fan = partial(self._fan, seat, row, arrangement.area) if fans else None
            for key, slot in row.items():
                yield self._location(seat, key, slot, fan)

    def _fan(self, seat: int, row: dict[str, Slot], empire: QRectF) -> list[Sprite]:
        first, *_others, last = row.values()
        cards = [
            (self._location(seat, key, slot), self._face(seat, key, Size.TABLE))
            for key, slot in row.items()
        ]
        return _fanned_row(cards, first.bounds.united(last.bounds), empire)

    def _location(
        self, seat: int, key: str, slot: Slot, fan: Callable[[], list[Sprite]] | None = None
    ) -> Sprite:
        empire, z = self._table.empires[seat], _CARDS_Z - slot.order
        face = self._face(seat, key, slot.size).scaled(slot.scale)
        if key == FOUNDATIONS:
            return Sprite(
                keys.Foundations(seat),
                face,
                slot.centre,
                z,
                partial(self._tips.foundations, len(empire.foundations)),
                slot.area,
                carried=card_art.foundation(slot.size),
                lands_by_overlap=True,
                fan=fan,
            )
        if slot.labelled:
            face = card_labels.labelled_tile(face, card_labels.name_of(self._set_up, key))
        # The card hovers over its place while it is being paid for.
        if key not in empire.locations:
            face, z = face.turned(-6), z + 20
        elif not slot.size.is_brief:
            face = art.askew(face, key)
        tip = partial(self._tips.card, key)
        return Sprite(
            keys.Card(key), face, slot.centre, z, tip, slot.area, lands_by_overlap=True, fan=fan
        )

    def _face(self, seat: int, key: str, size: Size) -> Picture:
        empire = self._table.empires[seat]
        if key in empire.locations:
            gathered = gathered_colours(self._table, seat, key)
            return art.built_card(self._set_up, key, empire.locations[key], size, gathered)
        if key != FOUNDATIONS:
            return art.built_card(self._set_up, key, _BARE, size)
        count, one = len(empire.foundations), card_art.foundation(size)
        number = counter(size.width / 2 - 16, 16 - size.height / 2, count)
        return replace(one, layers=(*one.layers, number)) if count > 1 else one


# The fan that opens over a crowded row

_FAN_MARGIN = 12
_FAN_PITCH = Size.TABLE.width + 6


def _fanned_row(
    cards: Sequence[tuple[Sprite, Picture]], row: QRectF, empire: QRectF
) -> list[Sprite]:
    """Spread out a crowded row at table size, on a sheet that leaves its empire in view."""
    step = min(_FAN_PITCH, (TABLE.width() - 4 * _FAN_MARGIN) / len(cards))
    sheet = QRectF(0, 0, step * len(cards) + 2 * _FAN_MARGIN, Size.TABLE.height + 2 * _FAN_MARGIN)
    left = row.center().x() - sheet.width() / 2
    sheet.moveLeft(min(max(left, _FAN_MARGIN), TABLE.width() - sheet.width() - _FAN_MARGIN))
    above = empire.top() - sheet.height()
    sheet.moveTop(above if above > 0 else empire.bottom())
    way = QRectF(row.left(), sheet.center().y(), row.width(), 1).united(row)
    ground = picture(cardboard(sheet.width(), sheet.height()), shadow=RAISED)
    sprites = [
        common_art.way_to_fan(way),
        Sprite("fan", ground, corner_of(sheet), Depth.FAN),
    ]
    for n, (card, face) in enumerate(cards):
        at = sheet.left() + _FAN_MARGIN + (n + 0.5) * step, sheet.center().y()
        key, z = ("fanned", card.key), Depth.FAN + len(cards) - n
        sprites.append(Sprite(key, face, at, z, card.tip, stands_for=card.key))
    return sprites


# An opponent's plaque

_STRIP_WIDTH, _STRIP_HEIGHT = 628, 36
_PLAQUE_WIDTH, _PLAQUE_HEIGHT = 166, 286

_STRIP_GAP = 5
_BESIDE_MARKER, _FLAG_WIDTH, _LEAST_NAME = 22, 30, 40
_BESIDE_PORTRAIT = 36


class _PlaqueArt:
    """An opponent's name, faction, supply and score. Both shapes are centred on the origin."""

    def __init__(self, view: SettlersView, player: Seat, seat: int) -> None:
        self._table, self._player, self._seat = view.table, player, seat
        self._empire, self._cards = view.table.empires[seat], len(view.hand_backs[seat])
        self._faction = words.name(view.table.set_up.boards[seat].name)

    def upright(self) -> Picture:
        left, top, score = -_PLAQUE_WIDTH / 2, -_PLAQUE_HEIGHT / 2, self._score(0, 0)
        layers: list[Layer] = [
            self._background(_PLAQUE_WIDTH, _PLAQUE_HEIGHT, 12),
            self._name(left + 22, top + 26, 118),
            Text(self._faction, left + 44, top + 66, 22, CREAM, Face.ITALIC, LEFT, 118),
            Group((score,), -score.bounds().center().x(), top + 96),
        ]
        if self._is_first():
            layers.append(token("first-player", left + 21, top + 63, 27))
        for n, (good, count) in enumerate((*self._empire.supply.items(), (Good.CARD, self._cards))):
            row, column = divmod(n, 2)
            ink = CREAM if count else palette.faint(CREAM, 0.7)
            layers += art.icon_with_count(
                good, count, -58 + 74 * column, top + 142 + 38 * row, 29, ink
            )
        if self._has_passed():
            layers.append(Group((art.passed_label(),), 41, top + 256))
        return picture(*layers, shadow=FLAT)

    def strip(self) -> Picture:
        score = self._score(_STRIP_WIDTH / 2 - 10, 0)
        layers: list[Layer] = [self._background(_STRIP_WIDTH, _STRIP_HEIGHT, 18), score]
        right = score.bounds().left()
        for item in reversed(list(self._holdings())):
            layers.append(placed := Group(item, right - _STRIP_GAP - Group(item).bounds().right()))
            right = placed.bounds().left()
        x = 20 - _STRIP_WIDTH / 2
        room = right - _STRIP_GAP - x - _BESIDE_MARKER - _FLAG_WIDTH * self._is_first()
        # If the name has no room, the marker says whose strip it is.
        name = self._name(x, 0, room if room > _LEAST_NAME else 0)
        if self._is_first():
            name = Group((name, token("first-player", name.bounds().right() + 15, 0, 27)))
        faction = Text(self._faction, name.bounds().right() + 8, 6.5, 20, CREAM, Face.ITALIC, LEFT)
        if faction.bounds().right() + _STRIP_GAP <= right:
            layers.append(faction)
        return picture(*layers, name, shadow=FLAT)

    def _holdings(self) -> Iterator[tuple[Layer, ...]]:
        if self._has_passed():
            yield (art.passed_label(),)
        for good, count in self._empire.supply.items():
            if count:
                yield tuple(art.icon_with_count(good, count, 0, 0, 21, CREAM))
        yield tuple(art.icon_with_count(Good.CARD, self._cards, 0, 0, 21, CREAM))

    def _has_passed(self) -> bool:
        return self._empire.passed and self._table.phase is not Phase.OVER

    def _is_first(self) -> bool:
        return self._seat == self._table.first

    def _background(self, width: float, height: float, radius: float) -> Box:
        playing = self._seat == self._table.to_move and self._table.phase is not Phase.OVER
        shade = colours.mixed(palette.OWNER[self._player.colour], "#121111", 0.75)
        ink = Ink(shade, palette.GLOW if playing else None, 2.5)
        return Box(-width / 2, -height / 2, width, height, radius, ink)

    def _name(self, x: float, y: float, room: float) -> Group:
        """A computer's portrait stands before its marker, or in its place if room is short."""
        player, layers, left = self._player, list[Layer](), 0
        if not player.is_human:
            layers.append(portrait(player.colour, -1, 0, 0.74))
            if text_width(player.label, Face.TITLE, 21) <= room - _BESIDE_PORTRAIT:
                left = _BESIDE_PORTRAIT
        if player.is_human or left:
            layers.append(marker(player.colour, left, 0, 0.85))
        layers += cogs(player, left, 12, 0.7)
        if room:
            layers.append(player_name(player, left + _BESIDE_MARKER, 7.5, 21, CREAM, room - left))
        return Group(tuple(layers), x, y)

    def _score(self, right: float, y: float) -> Group:
        if self._table.phase is Phase.OVER:
            return art.score(self._empire.score, right - 14, y)
        text = _("{n} at end").format(n=rounds.projected_score(self._table, self._seat))
        at_end = Text(text, 0, 6.5, 19, CREAM, Face.BODY, RIGHT, 108)
        now = art.score(self._empire.score, at_end.bounds().left() - 22, 0)
        return Group((now, at_end), right, y)


# The empty slots that show where the next cards will go

_FADING = (1, 0.6, 0.3)
_GABLE = (0, -22), (24, -1), (17, -1), (17, 20), (5, 20), (5, 5)
_HOUSE = (*_GABLE, *((-x, y) for x, y in reversed(_GABLE)))


def _own_empty_slots(arrangement: Arrangement) -> Iterator[Sprite]:
    """Mark the host's empty slots. The next of each row names its deck and its kind."""
    for place in arrangement.empty_slots:
        kind, key = tuple(Kind)[place.row], ("vacancy", place.side, place.row, place.rank)
        mark = (
            _empty_slot(colours.KIND[kind], _FADING[place.rank])
            if place.rank
            else _labelled_empty_slot(kind, place.side)
        )
        yield Sprite(key, mark, place.centre, Depth.PRINT)


def _opponent_empty_slots(arrangement: Arrangement, seat: int) -> Iterator[Sprite]:
    for place in arrangement.empty_slots:
        key = "vacancy", seat, place.side, place.row, place.rank
        yield Sprite(key, empty_slot_on_cloth(place.rank, place.size), place.centre, Depth.PRINT)


def empty_slot_on_cloth(
    rank: int, size: Size = Size.TABLE, *, for_location: bool = True
) -> Picture:
    """Draw an empty slot on a cloth. The later it will be filled, the fainter it is."""
    return _empty_slot(
        "#000000", _FADING[min(rank, len(_FADING) - 1)] / 2, size, stamped=for_location
    )


@lru_cache(maxsize=32)
def _empty_slot(
    colour: str, strength: float, size: Size = Size.TABLE, *, stamped: bool = True
) -> Picture:
    """Draw a shallow hollow, with a house in it if it is `stamped`."""
    area = size.inside(4)
    x, y, width, height = area.x(), area.y(), area.width(), area.height()
    dark = colours.mixed(colour, "#000000", 0.25)
    floor = faint(colours.mixed(dark, "#000000", 0.5), 0.75 * strength), faint(dark, 0.6 * strength)
    light = faint(palette.CREAM, 0.5 * strength)
    stamp = [Shape(_HOUSE, Ink(faint(colours.BRASS, 0.3 * strength)))] if stamped else []
    return picture(
        Box(x, y, width, height, 9, Ink(floor)),
        Trace(_lower_edge(x, y + height, width), light, 1.6),
        *stamp,
        shadow=None,
    )


def _lower_edge(x: float, y: float, width: float) -> Outline:
    """Return the edge of a hollow that catches the light."""
    return (x + 1, y - 4), (x + 7, y), (x + width - 7, y), (x + width - 1, y - 4)


@cached_by_language(maxsize=2 * len(Kind))
def _labelled_empty_slot(kind: Kind, side: int) -> Picture:
    colour, width = colours.KIND[kind], Size.TABLE.inside(4).width()
    deck = _("Faction locations") if side < 0 else _("Common locations")
    layers: list[Layer] = [
        *_empty_slot(colour, 1).layers[:-1],  # The last layer is the house.
        *fit_name(deck, Face.BODY, 18, width - 4).at(-50, palette.CREAM),
        disc(0, 1, 26, Ink(colours.PANEL[kind], colours.BRASS, 1.6)),
        icon(kind.value, 0, 1, 36),
        Box(-width / 2, 36, width, 26, 0, Ink(colours.shaded(colour), colours.BRASS)),
        Text(words.kind(kind), 0, 55, 19, palette.CREAM, Face.BOLD, max_width=width - 6),
    ]
    return picture(*layers, shadow=None)
