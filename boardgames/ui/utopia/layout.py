"""Lays out Utopia's table. What stands on the board itself comes from `board_layout`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Colour, Seat
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point, centre_of, corner_of, ellipse, rectangle
from boardgames.ui.render.materials import caption, cardboard, cogs, counter, marker, portrait, tab
from boardgames.ui.render.picture import (
    FLAT,
    LEFT,
    Art,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shadow,
    Shape,
    Text,
    disc,
    picture,
)
from boardgames.ui.render.text import Face
from boardgames.ui.table import common_art
from boardgames.ui.table.common_art import curtain, player_name
from boardgames.ui.table.sprite import Depth, Sprite
from boardgames.ui.utopia import art, keys, places, spotlights
from boardgames.ui.utopia.board_layout import BoardLayout
from boardgames.ui.utopia.keys import Spot
from boardgames.ui.utopia.places import COURT, HAND, PLAQUE_WIDTH
from boardgames.ui.utopia.tooltips import TooltipTexts
from boardgames.utopia.legal import buildings
from boardgames.utopia.material import PEOPLES, PRIVILEGES, Island, People
from boardgames.utopia.moves import BuildWonder
from boardgames.utopia.state import UtopiaView
from boardgames.utopia.table import Step, Table


def table_sprites(view: UtopiaView, seats: Sequence[Seat], host: int) -> Iterator[Sprite]:
    yield from BoardLayout(view, seats, host).sprites()
    yield from _plaque_sprites(view, seats)
    yield from _SideLayout(view, seats, host).sprites()
    yield from _hand_sprites(view, seats, host)


# The piles, the tray and the host's court

_PRIVILEGES_X, _PRIVILEGE_STEP = 140, 50
_WONDER_FEET = {
    Island.EARTH: (-15, -8),
    Island.WIND: (41, -8),
    Island.WATER: (-39, 14),
    Island.FIRE: (14, 14),
}
_MAT_Z = Depth.PIECES - 100


def pile_at(spot: Spot, players: int) -> Point:
    x = {Spot.DECK: 60, Spot.DISCARDS: 194, Spot.BAG: 338}[spot]
    return places.COLUMN_X + x, places.piles_y(players)


class _SideLayout:
    def __init__(self, view: UtopiaView, seats: Sequence[Seat], host: int) -> None:
        self._view, self._table, self._seats, self._host = view, view.table, seats, host
        self._tips = TooltipTexts(view, seats)

    def sprites(self) -> Iterator[Sprite]:
        return chain(self._piles(), self._bag(), self._tray(), self._court())

    def _captioned(self, spot: Spot, text: str) -> Sprite:
        x, y = pile_at(spot, len(self._seats))
        return Sprite(("caption", spot), caption(text), (x, y + 98), Depth.PIECES + 1)

    def _piles(self) -> Iterator[Sprite]:
        players, size, discards = len(self._seats), self._view.deck_size, self._table.discards
        deck, pile = art.pile((None,), size), art.pile(discards[-3:], len(discards))
        yield Sprite(Spot.DECK, deck, pile_at(Spot.DECK, players), tip=self._tips.deck)
        yield Sprite(Spot.DISCARDS, pile, pile_at(Spot.DISCARDS, players), tip=self._tips.discards)
        yield self._captioned(Spot.DECK, common_art.deck_caption(size))
        yield self._captioned(Spot.DISCARDS, _("Discards {n}").format(n=len(discards)))

    def _bag(self) -> Iterator[Sprite]:
        table, tips = self._table, self._tips
        x, y = pile_at(Spot.BAG, len(self._seats))
        bag = picture(Art("utopia/bag", 0, 10, 1.04, 9), shadow=Shadow(5, 7, 5, 0.7))
        area = ellipse(0, 6, 60, 70)
        yield Sprite(
            Spot.BAG,
            bag,
            (x, y),
            tip=tips.bag,
            area=area,
            carried=art.FACE_DOWN_GUEST,
            remainder=bag,
        )
        yield self._captioned(Spot.BAG, _("Guests {n}").format(n=table.bag_size))
        mouth, z = (x, y - 34), Depth.PIECES + 1
        if (guest := table.surprise) is not None:
            token = art.guests(guest)
            tip = partial(tips.guest, guest)
            yield Sprite(Spot.SURPRISE, token.scaled(1.5), mouth, z, tip, carried=token)
        elif table.step is Step.NAME_RIVAL:
            yield Sprite(Spot.INVITATION, art.INVITATION, mouth, z, tips.invitation)

    def _tray(self) -> Iterator[Sprite]:
        table, tray = self._table, places.tray(len(self._seats))
        yield Sprite("tray", picture(Art("utopia/tray")), corner_of(tray), _MAT_Z)
        for n, people in enumerate(PEOPLES):
            count, figure = table.monuments_left(people), art.monument(people, 0.8)
            yield Sprite(
                keys.InTray(people),
                _with_count(figure, count, 10, 15),
                (tray.x() + 39 + 51 * n, tray.y() + 70),
                Depth.PIECES - n,
                partial(self._tips.monuments, people),
                rectangle(-25, -62, 51, 90),
                carried=art.monument(people),
                remainder=_with_count(figure, count - 1, 10, 15),
                lights=partial(spotlights.of_people, table, people),
            )
        yield self._wonders((tray.x() + 326, tray.y() + 69))

    def _wonders(self, at: Point) -> Sprite:
        """Show the unbuilt wonders as one sprite. Lifting it takes one that can be built."""
        table = self._table
        unbuilt = [island for island in table.board.islands if island not in table.wonders]
        ready = [b.island for b in buildings(table, self._host) if isinstance(b, BuildWonder)]
        lifted = (ready or unbuilt)[:1]
        return Sprite(
            Spot.WONDERS,
            _wonders(frozenset(unbuilt)),
            at,
            Depth.PIECES - len(PEOPLES),
            self._tips.wonders,
            rectangle(-60, -62, 122, 90),
            carried=art.wonder(lifted[0]) if lifted else None,
            remainder=_wonders(frozenset(unbuilt).difference(lifted)),
        )

    def _court(self) -> Iterator[Sprite]:
        table, host, tips = self._table, self._host, self._tips
        colour = self._seats[host].colour
        yield Sprite(Spot.COURT, self._mat(), corner_of(COURT), _MAT_Z)
        for n, people in enumerate(PEOPLES):
            count = table.princes_left(host, people)
            figure = art.princes(colour, people, 1, 1.1)
            yield Sprite(
                keys.InCourt(people),
                _with_count(figure, count, 25, -4) if count else _empty_place(people),
                places.in_court(people),
                Depth.PIECES - n,
                partial(tips.supply, people, count),
                rectangle(-34, -70, 72, 82),
                carried=art.princes(colour, people),
                remainder=_with_count(figure, count - 1, 25, -4),
                lights=partial(spotlights.of_people, table, people),
            )
        y, privileges, bases = COURT.y() + 147, table.privileges[host], table.bases_left(host)
        yield Sprite(
            Spot.PRIVILEGES,
            _privileges(privileges),
            (COURT.x() + _PRIVILEGES_X, y),
            tip=tips.privileges,
            area=rectangle(-24, -24, 98, 48),
            carried=art.PRIVILEGE,
            remainder=_privileges(privileges - 1),
        )
        stack = (Art(f"utopia/base-{colour}", 0, 2 - 5 * n, 0.66) for n in range(min(bases, 3)))
        counted = picture(*stack, counter(40, 4, bases))
        yield Sprite(Spot.BASES, counted, (COURT.x() + 334, y), tip=partial(tips.bases, bases))

    def _mat(self) -> Picture:
        player = self._seats[self._host]
        alone = player.is_human and sum(seat.is_human for seat in self._seats) == 1
        title = _("Your court") if alone else _("{name}’s court").format(name=player.label)
        return _mat(player.colour, title, _("Privileges"), _("Bases"))


@lru_cache(maxsize=8)
def _mat(owner: Colour, title: str, privileges: str, bases: str) -> Picture:
    width = COURT.width()
    colour, well = palette.OWNER[owner], Ink(palette.faint("#b99c64", 0.35))
    outline = Ink(None, palette.RULE, 1.2, dashed=True)
    feet = [places.in_court(people)[0] - COURT.x() for people in PEOPLES]
    return picture(
        cardboard(width, COURT.height()),
        Box(0, 0, width, 31, 7, Ink(colour)),
        Box(0, 20, width, 11, 0, Ink(colour)),
        Shape(((0, 31), (width, 31)), Ink(None, palette.GOLD, 1.5)),
        marker(owner, 20, 16, 0.66),
        Text(title, 40, 22.5, 19, palette.on_owner(owner), Face.TITLE, LEFT, width - 54),
        *(Shape(ellipse(x, 103, 30, 10), well) for x in feet),
        *(disc(_PRIVILEGES_X + _PRIVILEGE_STEP * n, 147, 19, outline) for n in range(PRIVILEGES)),
        Shape(((14, 120), (width - 14, 120)), Ink(None, palette.RULE, 0.9)),
        Text(privileges, 16, 153, 19, palette.FADED_INK, Face.ITALIC, LEFT, 84),
        Text(bases, 246, 153, 19, palette.FADED_INK, Face.ITALIC, LEFT, 60),
    )


@lru_cache(maxsize=128)
def _with_count(figure: Picture, count: int, x: float, y: float) -> Picture:
    return picture(*(figure.layers if count > 0 else ()), counter(x, y, max(count, 0)))


def _empty_place(people: People) -> Picture:
    """Draw a people's faint head on the mat, for when none of its princes is at court."""
    veil = disc(0, -28, 27, Ink(palette.faint(palette.PAPER, 0.6)))
    head = Art(f"utopia/head-{people}", 0, -28, 1.4)
    return picture(head, veil, counter(25, -4, 0), shadow=None)


@lru_cache(maxsize=16)
def _wonders(islands: frozenset[Island]) -> Picture:
    feet = (item for item in _WONDER_FEET.items() if item[0] in islands)
    return picture(*(Art(f"utopia/wonder-{island}", x, y, 0.48) for island, (x, y) in feet))


def _privileges(count: int) -> Picture:
    tokens = (
        Art("utopia/privilege", _PRIVILEGE_STEP * n, 0, 0.92, 20 * n - 8) for n in range(count)
    )
    return picture(*tokens, shadow=FLAT)


# The players' plaques, in order of standing


def plaque_area(table: Table, seat: int) -> QRectF:
    """Return the area of a plaque. That of the player to move sticks out of the row."""
    players = table.board.players
    x = places.COLUMN_X + (0 if _is_playing(table, seat) else 12)
    y = places.plaque_top(players, table.standing.index(seat))
    return QRectF(x, y, PLAQUE_WIDTH, places.plaque_height(players))


def _plaque_sprites(view: UtopiaView, seats: Sequence[Seat]) -> Iterator[Sprite]:
    tips = TooltipTexts(view, seats)
    for seat, player in enumerate(seats):
        area = plaque_area(view.table, seat)
        face = _plaque(view, seat, player, area.height())
        tip = partial(tips.plaque, seat)
        lights, z = partial(spotlights.of_player, view.table, seat), Depth.PIECES - seat
        yield Sprite(keys.Plaque(seat), face, corner_of(area), z, tip, lights=lights)
        yield Sprite(keys.PlaqueCentre(seat), Picture(), centre_of(area))


def _is_playing(table: Table, seat: int) -> bool:
    return seat == table.to_move and table.step is not Step.OVER


def _status(table: Table, seat: int) -> str:
    if table.step is Step.OVER:
        results = _("winner"), _("2nd place"), _("3rd place"), _("4th place"), _("5th place")
        return results[table.standing.index(seat)]
    if _is_playing(table, seat):
        return _("is playing") if table.named_by is None else _("extra turn")
    if table.step is Step.DISCARD:
        return _("must discard") if table.owed[seat] else _("is ready")
    if seat in table.acted:
        return _("has played")
    following = [s for s in table.queue() if s != table.to_move]
    return _("plays next") if seat == following[0] else _("is waiting")


def _who_plays(player: Seat, middle: float) -> list[Layer]:
    """Draw a person's marker and name, or a computer's portrait, marker, name and level."""
    level = Group(tuple(cogs(player, 0, 0)))
    name = player_name(player, 66, middle - 4, 22, palette.INK, 164 - level.bounds().width())
    if player.is_human:
        return [marker(player.colour, 26, middle + 1, 1.08), name]
    after_name = level._replace(x=name.bounds().right() + 3 - level.bounds().left(), y=middle - 11)
    face = portrait(player.colour, 28, middle - 1, 0.98)
    return [face, marker(player.colour, 52, middle + 15, 0.62), name, after_name]


def _plaque(view: UtopiaView, seat: int, player: Seat, height: float) -> Picture:
    table, middle = view.table, height / 2
    upper, lower = middle - 4, middle + 19
    playing = _is_playing(table, seat)
    ink, face = (palette.RED_INK, Face.BOLD) if playing else (palette.FADED_INK, Face.ITALIC)
    rule = Ink(None, palette.RULE, 0.9)
    card = (
        Box(-7, -9, 13, 18, 2, Ink("#1d4862", palette.CREAM)),
        disc(-0.5, 0, 2.5, Ink(palette.GOLD)),
    )
    score_x = 335 if table.step is Step.OVER else 304
    layers: list[Layer] = [
        cardboard(PLAQUE_WIDTH, height),
        tab(58, height, palette.OWNER[player.colour]),
        *_who_plays(player, middle),
        Text(_status(table, seat), 66, lower, 18, ink, face, LEFT, 120),
        Shape(((281, 11), (281, height - 11)), rule),
        Group(card, 196, lower - 7, rotation=-12),
        Group(card, 201, lower - 7, rotation=8),
        Text(str(view.hand_sizes[seat]), 211, lower, 19, face=Face.BOLD, align=LEFT),
        Art(f"utopia/base-{player.colour}", 249, lower - 5, 0.36),
        Art(f"utopia/base-{player.colour}", 249, lower - 10, 0.36),
        Text(str(table.bases_left(seat)), 264, lower, 19, face=Face.BOLD, align=LEFT),
        Text(str(table.scores[seat]), score_x, middle + 11, 34, face=Face.BOLD, max_width=42),
    ]
    if table.step is not Step.OVER:
        layers += [
            Text(f"+{table.income(seat)}", 355, upper + 1, 22, palette.GREEN_INK, Face.BOLD),
            Text(_("income"), 355, lower - 1, 17, palette.FADED_INK, Face.ITALIC, max_width=56),
        ]
    for n in range(PRIVILEGES):
        x, y = 244 + 22 * n, upper - 8
        spent = disc(x, y, 9, rule._replace(dashed=True))
        layers.append(Art("utopia/privilege", x, y, 0.43) if n < table.privileges[seat] else spent)
    if playing:
        layers.insert(0, Box(-4, -4, PLAQUE_WIDTH + 9, height + 11, 10, Ink("#ffd54a")))
    return picture(*layers)


# The host's hand

_HAND_WIDTH = 280  # This is the distance between the centres of the first and last cards.
_CARD_STEP = 88  # This shows the portrait on a card.
_LEAST_CARD_STEP = 62  # This shows a card's name and its count.
_EQUAL_CARD_STEP = 38  # This shows a card's name.


class CardGroup(NamedTuple):
    """The cards of one people. The one in front is at `centre`, the others to its left."""

    cards: int
    centre: Point
    tilt: float
    spread: float

    @property
    def left(self) -> float:
        return self.centre[0] - art.CARD_SIZE[0] / 2 - self.spread * (self.cards - 1)


def _fan_out(counts: Sequence[int]) -> list[CardGroup]:
    """Lay equal cards side by side if there is room for all of them, and else in piles."""
    steps, duplicates = len(counts) - 1, sum(counts) - len(counts)
    spread = (
        _EQUAL_CARD_STEP
        if _LEAST_CARD_STEP * steps + _EQUAL_CARD_STEP * duplicates <= _HAND_WIDTH
        else 0
    )
    step = min(_CARD_STEP, (_HAND_WIDTH - spread * duplicates) / max(1, steps))
    x, fan = -(step * steps + spread * duplicates) / 2, []
    for count in counts:
        x += spread * (count - 1)
        middle = x - spread * (count - 1) / 2
        fan.append(CardGroup(count, (HAND[0] + x, HAND[1] + x * x / 1700), middle / 36, spread))
        x += step
    return fan


def own_hand(view: UtopiaView) -> dict[People, CardGroup]:
    """Arrange the viewer's hand. A card under a privilege lies with the people it counts as."""
    counts = {
        people: view.hand[people] + _cards_under_privilege(view, people) for people in PEOPLES
    }
    held = {people: count for people, count in counts.items() if count}
    return dict(zip(held, _fan_out(list(held.values())), strict=True))


def _hand_sprites(view: UtopiaView, seats: Sequence[Seat], host: int) -> Iterator[Sprite]:
    table, size = view.table, view.hand_sizes[host]
    is_empty = not size and not (table.turned and table.to_move == host)
    note = common_art.empty_hand() if is_empty else Picture()
    yield Sprite(Spot.HAND, note, HAND)
    if view.seat == host:
        yield from _open_hand(view, TooltipTexts(view, seats))
    elif not seats[host].is_human:
        for n, back in enumerate(_fan_out([1] * size)):
            yield Sprite(
                ("back", n), art.cards(None).turned(back.tilt), back.centre, Depth.PIECES + n
            )
    elif not is_empty:
        yield curtain(
            seats[host], HAND, opens=host == table.to_move and table.step is not Step.OVER
        )


def _open_hand(view: UtopiaView, tips: TooltipTexts) -> Iterator[Sprite]:
    width, height = art.CARD_SIZE
    for n, (people, held) in enumerate(own_hand(view).items()):
        left = held.left - held.centre[0]
        face = art.cards(people, held.cards, held.spread, _cards_under_privilege(view, people))
        rest = art.cards(people, held.cards - 1, held.spread).turned(held.tilt)
        yield Sprite(
            keys.Cards(people),
            face.turned(held.tilt),
            held.centre,
            Depth.PIECES + n,
            partial(tips.cards, people, held.cards),
            rectangle(left, -height / 2 - 10, width / 2 - left, height + 12),
            carried=art.cards(people),
            remainder=rest if held.cards > 1 else None,
            lands_by_overlap=True,
            lights=partial(spotlights.of_people, view.table, people),
        )


def _cards_under_privilege(view: UtopiaView, people: People) -> int:
    table = view.table
    return len(table.turned) if people is table.turned_into and table.to_move == view.seat else 0
