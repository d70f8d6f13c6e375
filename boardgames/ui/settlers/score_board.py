"""The score board: five rounds, and a path of fifty spaces."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from boardgames.core.i18n import _, cached_by_language
from boardgames.core.seats import Seat
from boardgames.settlers.table import ROUNDS, Table
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import SMALLEST, Face
from boardgames.ui.render.geometry import Point, corner_of
from boardgames.ui.render.materials import cardboard, marker
from boardgames.ui.render.picture import FLAT, Art, Box, Ink, Layer, Picture, Text, disc, picture
from boardgames.ui.render.weave import linen
from boardgames.ui.settlers import faces, keys
from boardgames.ui.settlers.places import SCORE
from boardgames.ui.settlers.tips import Tips
from boardgames.ui.table.sprite import Depth, Sprite, Walk

_SPACES, _PER_ROW = 50, 5
_MARKER_RISE, _TAG_DROP = 4, 8.5  # the score lies on a disc's near edge, clear of its mark
_STACKED_SCALE = 0.88
_STACKS: tuple[tuple[Point, ...], ...] = (
    ((0, 0),),
    ((-8, 0), (8, 0)),
    ((0, -8.5), (-9, 3), (9, 3)),
    ((-9, -9), (9, -9), (-9, 3), (9, 3)),
)
"""Where the discs on one space lie, from the lowest up, so that some of each mark shows."""
_ROUNDS_Y = 55
_EDGE = 4


def score_sprites(table: Table, seats: Sequence[Seat], tips: Tips) -> Iterator[Sprite]:
    yield Sprite("score", _board(), corner_of(SCORE), Depth.BOARD, tips.rounds)
    title = _("Round {n} of {all}").format(n=table.round, all=ROUNDS)
    yield Sprite("round", _title(title), (SCORE.center().x(), SCORE.y() + 28), Depth.PRINT)
    at = SCORE.x() + _space_at(table.round - 1)[0], SCORE.y() + _ROUNDS_Y
    yield Sprite("round marker", _round_marker(table.round), at)

    huddles: dict[int, dict[int, int]] = defaultdict(dict)
    for seat in range(len(seats)):
        score = table.empires[seat].score
        huddles[score % _SPACES][seat] = score
    yield Sprite("score numbers", _numbers(frozenset(huddles)), corner_of(SCORE), Depth.PRINT)
    for space, scores in huddles.items():
        x, y = _marker_at(space)
        scale = _STACKED_SCALE if len(scores) > 1 else 1
        for seat, (dx, dy) in zip(scores, _STACKS[len(scores) - 1], strict=True):
            figure, tip = (
                picture(marker(seats[seat].colour, scale=scale)),
                partial(tips.player, seat),
            )
            yield Sprite(keys.Marker(seat), figure, (x + dx, y + dy), Depth.PIECES + seat, tip)
        tag = _tag(tuple(dict.fromkeys(scores.values())))
        at = _on_the_board(x, tag.bounds.right()), y + _MARKER_RISE + _TAG_DROP
        yield Sprite(("lap", space), tag, at, Depth.PIECES + len(seats))


def marker_walking(seat: int, score: int, gain: int) -> Walk:
    return Walk(keys.Marker(seat), tuple(map(_marker_at, range(score - gain + 1, score + 1))))


def _marker_at(score: int) -> Point:
    x, y = _space_at(score % _SPACES)
    return SCORE.x() + x, SCORE.y() + y - _MARKER_RISE


def _space_at(space: int) -> Point:
    """From the board's corner, where the art has the path."""
    row, column = divmod(space, _PER_ROW)
    across = _PER_ROW - 1 - column if row % 2 else column
    return 32 + 39 * across, SCORE.height() - 23 - 38.5 * row


def _on_the_board(x: float, reach: float) -> float:
    return min(max(x, SCORE.left() + reach + _EDGE), SCORE.right() - reach - _EDGE)


@lru_cache(maxsize=16)
def _tag(scores: tuple[int, ...]) -> Picture:
    """The number that a marker bears. Past the end of the path, it is the whole score."""
    figures = Text(" · ".join(map(str, scores)), 0, 5.5, SMALLEST, palette.INK, Face.BOLD)
    width = max(figures.bounds().width() + 8, 21)
    ground = Box(-width / 2, -7.5, width, 15, 6, Ink(palette.IVORY, palette.DARK_WOOD))
    return picture(ground, figures, shadow=FLAT)


@lru_cache(maxsize=4)
def _numbers(taken: frozenset[int]) -> Picture:
    """Of the spaces that are free."""
    places = ((space, *_space_at(space)) for space in range(_SPACES) if space not in taken)
    numbers = (Text(str(space), x, y + 6, 18, palette.INK, Face.BOLD) for space, x, y in places)
    return picture(*numbers, shadow=None)


@lru_cache(maxsize=8)
def _title(text: str) -> Picture:
    return picture(Text(text, 0, 0, 20, face=Face.TITLE, max_width=SCORE.width() - 20), shadow=None)


@lru_cache(maxsize=ROUNDS)
def _round_marker(number: int) -> Picture:
    figure = Text(str(number), 0, 7, 23, palette.CREAM, Face.BOLD)
    return picture(faces.token("round", 0, 0, 42), figure)


@cached_by_language(maxsize=1)
def _board() -> Picture:
    width, height = SCORE.width(), SCORE.height()
    first, last = _space_at(0)[0], _space_at(ROUNDS - 1)[0]
    layers: list[Layer] = [
        cardboard(width, height),
        Box(first, _ROUNDS_Y - 2, last - first, 4, 0, Ink(palette.RULE)),
        Box(7, 79, width - 14, 26, 0, Ink(("#7d5a36", "#5c3f23"), palette.GOLD)),
        Text(_("Victory points"), width / 2, 98, 18, palette.CREAM, Face.TITLE, max_width=196),
        Art("settlers/score-track", 7, 105),
        linen(7, 105, width - 14, height - 112),
    ]
    for n in range(ROUNDS):
        x, ink = _space_at(n)[0], palette.RED_INK if n + 1 == ROUNDS else palette.FADED_INK
        layers.append(disc(x, _ROUNDS_Y, 16, Ink((palette.IVORY, palette.AGED_PAPER), ink, 1.4)))
        layers.append(Text(str(n + 1), x, _ROUNDS_Y + 7, 21, ink, Face.BOLD))
    return picture(*layers)
