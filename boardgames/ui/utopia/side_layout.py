"""What lies beside the board: the piles, the tray and the host's court."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain

from boardgames.core.garbage import cached_for_one_game
from boardgames.core.i18n import _
from boardgames.core.seats import Colour, Seat
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.geometry import Point, corner_of, ellipse, rectangle
from boardgames.ui.render.materials import caption, cardboard, counter, marker
from boardgames.ui.render.picture import (
    FLAT,
    LEFT,
    Art,
    Box,
    Ink,
    Picture,
    Shadow,
    Shape,
    Text,
    disc,
    picture,
)
from boardgames.ui.table import staples
from boardgames.ui.table.sprite import Depth, Sprite
from boardgames.ui.utopia import keys, pictures, places
from boardgames.ui.utopia.keys import Spot
from boardgames.ui.utopia.places import COURT
from boardgames.ui.utopia.tips import Tips
from boardgames.utopia.legal import buildings
from boardgames.utopia.material import PEOPLES, PRIVILEGES, Island, People
from boardgames.utopia.moves import BuildWonder
from boardgames.utopia.state import UtopiaView
from boardgames.utopia.table import Step

_PRIVILEGES_X, _PRIVILEGE_STEP = 140, 50
_WONDER_FEET = {
    Island.EARTH: (-15, -8),
    Island.WIND: (41, -8),
    Island.WATER: (-39, 14),
    Island.FIRE: (14, 14),
}
_MAT = Depth.PIECES - 100


def pile_at(spot: Spot, players: int) -> Point:
    x = {Spot.DECK: 60, Spot.DISCARDS: 194, Spot.BAG: 338}[spot]
    return places.COLUMN_X + x, places.piles_y(players)


class SideLayout:
    def __init__(self, view: UtopiaView, seats: Sequence[Seat], host: int) -> None:
        self._view, self._table, self._seats, self._host = view, view.table, seats, host
        self._tips = Tips(view, seats)

    def sprites(self) -> Iterator[Sprite]:
        return chain(self._piles(), self._bag(), self._tray(), self._court())

    def _captioned(self, spot: Spot, text: str) -> Sprite:
        x, y = pile_at(spot, len(self._seats))
        return Sprite(("caption", spot), caption(text), (x, y + 98), Depth.PIECES + 1)

    def _piles(self) -> Iterator[Sprite]:
        players, size, discards = len(self._seats), self._view.deck_size, self._table.discards
        deck, pile = pictures.pile((None,), size), pictures.pile(discards[-3:], len(discards))
        yield Sprite(Spot.DECK, deck, pile_at(Spot.DECK, players), tip=self._tips.deck)
        yield Sprite(Spot.DISCARDS, pile, pile_at(Spot.DISCARDS, players), tip=self._tips.discards)
        yield self._captioned(Spot.DECK, staples.deck_caption(size))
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
            carried=pictures.FACE_DOWN_GUEST,
            remainder=bag,
        )
        yield self._captioned(Spot.BAG, _("Guests {n}").format(n=table.bag_size))
        mouth, z = (x, y - 34), Depth.PIECES + 1
        if (guest := table.surprise) is not None:
            token = pictures.guests(guest)
            tip = partial(tips.guest, guest)
            yield Sprite(Spot.SURPRISE, token.scaled(1.5), mouth, z, tip, carried=token)
        elif table.step is Step.NAME_RIVAL:
            yield Sprite(Spot.INVITATION, pictures.INVITATION, mouth, z, tips.invitation)

    def _tray(self) -> Iterator[Sprite]:
        table, tray = self._table, places.tray(len(self._seats))
        yield Sprite("tray", picture(Art("utopia/tray")), corner_of(tray), _MAT)
        for n, people in enumerate(PEOPLES):
            count, figure = table.monuments_left(people), pictures.monument(people, 0.8)
            yield Sprite(
                keys.InTray(people),
                _stock(figure, count, 10, 15),
                (tray.x() + 39 + 51 * n, tray.y() + 70),
                Depth.PIECES - n,
                partial(self._tips.monuments, people),
                rectangle(-25, -62, 51, 90),
                carried=pictures.monument(people),
                remainder=_stock(figure, count - 1, 10, 15),
            )
        yield self._wonders((tray.x() + 326, tray.y() + 69))

    def _wonders(self, at: Point) -> Sprite:
        """They are lifted as one: the hand gets the wonder that the host can build."""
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
            carried=pictures.wonder(lifted[0]) if lifted else None,
            remainder=_wonders(frozenset(unbuilt).difference(lifted)),
        )

    def _court(self) -> Iterator[Sprite]:
        table, host, tips = self._table, self._host, self._tips
        colour = self._seats[host].colour
        yield Sprite(Spot.COURT, self._mat(), corner_of(COURT), _MAT)
        for n, people in enumerate(PEOPLES):
            count = table.princes_left(host, people)
            figure = pictures.princes(colour, people, 1, 1.1)
            yield Sprite(
                keys.InCourt(people),
                _stock(figure, count, 25, -4) if count else _vacant(people),
                places.in_court(people),
                Depth.PIECES - n,
                partial(tips.supply, people, count),
                rectangle(-34, -70, 72, 82),
                carried=pictures.princes(colour, people),
                remainder=_stock(figure, count - 1, 25, -4),
            )
        y, privileges, bases = COURT.y() + 147, table.privileges[host], table.bases_left(host)
        yield Sprite(
            Spot.PRIVILEGES,
            _privileges(privileges),
            (COURT.x() + _PRIVILEGES_X, y),
            tip=tips.privileges,
            area=rectangle(-24, -24, 98, 48),
            carried=pictures.PRIVILEGE,
            remainder=_privileges(privileges - 1),
        )
        stack = picture(
            *(Art(f"utopia/base-{colour}", 0, 2 - 5 * n, 0.66) for n in range(min(bases, 3)))
        )
        tip = partial(tips.bases, bases)
        yield Sprite(
            Spot.BASES, pictures.counted(stack, bases, 40, 4), (COURT.x() + 334, y), tip=tip
        )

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


@cached_for_one_game(maxsize=128)
def _stock(figure: Picture, count: int, x: float, y: float) -> Picture:
    return picture(*(figure.layers if count > 0 else ()), counter(x, y, max(count, 0)))


def _vacant(people: People) -> Picture:
    """Printed on the mat, so that an empty place still says whose it is."""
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
