"""What belongs to nobody: the general supply, the common piles, the round and the score."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.settlers.designs import COMMON
from boardgames.settlers.goods import HELD
from boardgames.settlers.state import SettlersView
from boardgames.settlers.table import ROUNDS
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import SMALLEST, Face
from boardgames.ui.paint.geometry import Point, rectangle
from boardgames.ui.paint.materials import caption, cardboard, marker, stack
from boardgames.ui.paint.picture import Box, Group, Ink, Layer, Picture, Text, disc, picture
from boardgames.ui.settlers import keys, pictures, places
from boardgames.ui.settlers.faces import Size
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.places import GENERAL_SUPPLY, SCORE
from boardgames.ui.settlers.tips import Tips
from boardgames.ui.table.sprite import Depth, Sprite

_SPACES, _PER_ROW = 50, 5
_SHARING_STEP = 13
_WELL = (98, 84)
_SPACE = Ink(palette.PAPER, "#6a5230")


def tray(width: float, height: float) -> Group:
    wood = Ink(("#dcb06c", "#b98545"), "#4a2c10")
    return Group((Box(1, 4, width, height, 12, Ink("#4a2c10")), Box(0, 0, width, height, 12, wood)))


def well(x: float, y: float, width: float, height: float) -> Box:
    felt = Ink(("#2f4a36", "#47674a"), "#3a2408", 1.6)
    return Box(x - width / 2, y - height / 2, width, height, 9, felt)


def common_sprites(view: SettlersView, seats: Sequence[Seat], tips: Tips) -> Iterator[Sprite]:
    table, corner = view.table, places.corner(GENERAL_SUPPLY)
    yield Sprite("general supply", _supply_tray(_("General supply")), corner, Depth.BOARD)
    for n, good in enumerate(HELD):
        x, y = _well_at(n)
        area, at = rectangle(-_WELL[0] / 2, -_WELL[1] / 2, *_WELL), (corner[0] + x, corner[1] + y)
        yield Sprite(
            keys.Pile(good),
            pictures.general_pile(good),
            at,
            tip=partial(tips.pile, good),
            area=area,
        )

    size, discards = view.deck_sizes[COMMON], table.discards[COMMON]
    back = pictures.back(table.set_up, COMMON, Size.TABLE)
    top = (
        pictures.face(table.set_up, discards[-1], Size.TILE).scaled(1.3)
        if discards
        else back.scaled(places.PILE_SCALE)
    )
    deck = stack(back.scaled(places.PILE_SCALE), size)
    yield Sprite(Spot.COMMON_DECK, deck, places.COMMON_DECK, tip=partial(tips.deck, COMMON))
    yield Sprite(Spot.DISCARDS, stack(top, len(discards)), places.DISCARDS, tip=tips.discards)
    for text, (x, y) in (
        (_("Deck {n}").format(n=size), places.COMMON_DECK),
        (_("Discards"), places.DISCARDS),
    ):
        yield Sprite(("caption", x), caption(text, 108), (x, y + 100))

    sheet = _score_board(
        _("Round {n} of {all}").format(n=table.round, all=ROUNDS), _("Victory points"), table.round
    )
    yield Sprite("score", sheet, places.corner(SCORE), Depth.BOARD, tips.rounds)
    scores = [table.empires[seat].score for seat in range(len(seats))]
    for seat, score in enumerate(scores):
        laps, space = divmod(score, _SPACES)
        sharing = [other for other, theirs in enumerate(scores) if theirs % _SPACES == space]
        shift = (sharing.index(seat) - (len(sharing) - 1) / 2) * _SHARING_STEP
        reach = 24 + (len(sharing) - 1) / 2 * _SHARING_STEP  # a huddle stays on the board
        x, y = _space_at(space)
        layers: list[Layer] = [marker(seats[seat].colour), *[_lap_tag(score)] * bool(laps)]
        at = SCORE.x() + min(max(x, reach), SCORE.width() - reach) + shift, SCORE.y() + y
        yield Sprite(
            keys.Marker(seat), picture(*layers), at, Depth.PIECES + seat, partial(tips.player, seat)
        )


def _lap_tag(score: int) -> Group:
    """Past the end of the track, a marker bears the whole score."""
    figures = Text(str(score), 0, 5.5, SMALLEST, face=Face.BOLD)
    width = figures.bounds().width() + 10
    return Group((Box(-width / 2, -10, width, 20, 10, _SPACE), figures), 4, -20)


def _well_at(n: int) -> Point:
    return 59 + n % 2 * 104, 76 + n // 2 * 90


def _space_at(space: int) -> Point:
    """The track snakes upwards."""
    row, column = divmod(space, _PER_ROW)
    return 31 + 39.5 * (
        _PER_ROW - 1 - column if row % 2 else column
    ), SCORE.height() - 29 - 38.5 * row


@lru_cache(maxsize=4)
def _supply_tray(title: str) -> Picture:
    width = GENERAL_SUPPLY.width()
    wells = (well(*_well_at(n), *_WELL) for n in range(len(HELD)))
    words = Text(title, width / 2, 25, 19, face=Face.TITLE, max_width=width - 16)
    return picture(tray(width, GENERAL_SUPPLY.height()), words, *wells)


@lru_cache(maxsize=16)
def _score_board(title: str, subtitle: str, present: int) -> Picture:
    width, height = SCORE.width(), SCORE.height()
    layers: list[Layer] = [
        cardboard(width, height),
        Text(title, width / 2, 28, 20, face=Face.TITLE, max_width=width - 20),
        Box(7, 79, width - 14, 26, 0, Ink("#6b4c2c")),
        Text(subtitle, width / 2, 98, 18, palette.CREAM, Face.TITLE, max_width=width - 24),
        Box(7, 105, width - 14, height - 112, 3, Ink(("#8fb562", "#6f9a4c"), "#4d6b34")),
    ]
    for n in range(1, ROUNDS + 1):
        x, now = _space_at(n - 1)[0], n == present
        layers.append(
            disc(x, 55, 19 if now else 17, Ink(palette.NAVY, palette.GOLD, 2) if now else _SPACE)
        )
        layers.append(Text(str(n), x, 62, 22, palette.CREAM if now else palette.INK, Face.BOLD))
    for space in range(_SPACES):
        x, y = _space_at(space)
        layers.append(disc(x, y, 17.5, _SPACE if space % 10 else _SPACE._replace(fill="#f3d27a")))
        layers.append(Text(str(space), x, y + 6.5, 20, face=Face.BOLD))
    return picture(*layers)
