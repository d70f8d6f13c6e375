"""Lays out the table of Imperial Settlers: the general supply, the score board, the host's seat."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.settlers import rounds
from boardgames.settlers.cards import COMMON
from boardgames.settlers.goods import HELD, Good
from boardgames.settlers.parts import Sift
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Keep, PassAlong, Phase
from boardgames.settlers.table import ROUNDS, Table
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point, centre_of, corner_of, corners, rectangle
from boardgames.ui.render.materials import caption, cardboard, linen, marker, stack
from boardgames.ui.render.picture import (
    FLAT,
    LEFT,
    RIGHT,
    Art,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    disc,
    picture,
)
from boardgames.ui.render.text import SMALLEST, Face
from boardgames.ui.settlers import art, card_art, card_labels, keys, places
from boardgames.ui.settlers.answer_panel import card_panel
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.condition_layout import condition_sprites
from boardgames.ui.settlers.empire_layout import EmpireLayout
from boardgames.ui.settlers.hand import hand_sprites
from boardgames.ui.settlers.icons import token
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.overviews import Overviews, brief_tip_of, tip_of
from boardgames.ui.settlers.places import CLOTH, GENERAL_SUPPLY, SCORE, SUMMARY, SUPPLY
from boardgames.ui.settlers.rival_layout import rival_sprites
from boardgames.ui.settlers.tooltips import TooltipTexts, expected_production
from boardgames.ui.table import common_art
from boardgames.ui.table.common_art import player_name
from boardgames.ui.table.sprite import Depth, Sprite, Walk


def table_sprites(view: SettlersView, seats: Sequence[Seat], host: int) -> Iterator[Sprite]:
    table, tips = view.table, TooltipTexts(view, seats)
    overviews = Overviews(view, seats)
    yield from EmpireLayout(view, seats, host).sprites()
    yield from condition_sprites(table, host, tips)
    yield from _general_supply_sprites(view, tips, overviews)
    yield from _score_sprites(table, seats, tips, overviews)
    yield from _HostLayout(view, seats, host).sprites()
    if table.set_up.is_solo:
        yield from rival_sprites(view, tips, overviews)
    if view.looking_at:
        # Between the steps of a pass-along draft, the cards that were not kept are still held.
        keeping = any(task.seat == view.seat and task.part == Keep("pass") for task in table.agenda)
        passing = not keeping and any(isinstance(task.part, PassAlong) for task in table.agenda)
        title = _("To pass on") if passing else _("Keep one")
        if table.agenda and isinstance(table.agenda[-1].part, Sift):
            title = _("Drawn so far")
        yield from card_panel(title, view.looking_at, table.set_up, tips.card)
    elif table.offer:
        yield from card_panel(_("The draft"), table.offer, table.set_up, tips.card)


# The general supply and the common piles

_WELL = (54, 60)
_DISCARD_SCALE = 1.3  # This makes the discards as wide as the deck.


def _general_supply_sprites(
    view: SettlersView, tips: TooltipTexts, overviews: Overviews
) -> Iterator[Sprite]:
    set_up, corner = view.table.set_up, corner_of(GENERAL_SUPPLY)
    yield Sprite("general supply", _general_supply_tray(_("General supply")), corner, Depth.BOARD)
    for n, good in enumerate(HELD):
        x, y = _well_at(n)
        area, at = rectangle(-_WELL[0] / 2, -_WELL[1] / 2, *_WELL), (corner[0] + x, corner[1] + y)
        pile, tip = art.general_pile(good), partial(tips.pile, good)
        yield Sprite(keys.Pile(good), pile, at, tip=tip, area=area)

    size, discards = view.deck_sizes[COMMON], view.table.discards[COMMON]
    top = back = art.back(set_up, COMMON, Size.TABLE).scaled(places.PILE_SCALE)
    if discards:
        tile = art.face(set_up, discards[-1], Size.TILE).scaled(_DISCARD_SCALE)
        top = card_labels.labelled_tile(tile, card_labels.name_of(set_up, discards[-1]))
    deck, pile = stack(back, size), art.untidy_pile(top, len(discards))
    yield Sprite(Spot.COMMON_DECK, deck, places.COMMON_DECK, tip=partial(tips.deck, COMMON))
    yield Sprite(Spot.DISCARDS, pile, places.DISCARDS, tip=tip_of(overviews.discards))
    for text, (x, y) in (
        (common_art.deck_caption(size), places.COMMON_DECK),
        (_("Discards"), places.DISCARDS),
    ):
        yield Sprite(("caption", x), caption(text, 108), (x, y + 96))


def _well_at(n: int) -> Point:
    return 34.5 + n * 57.4, 63


@lru_cache(maxsize=4)
def _general_supply_tray(title: str) -> Picture:
    width = GENERAL_SUPPLY.width()
    wells = (art.well(*_well_at(n), *_WELL) for n in range(len(HELD)))
    words = Text(title, width / 2, 24, 19, face=Face.TITLE, max_width=width - 16)
    return picture(art.tray(width, GENERAL_SUPPLY.height()), words, *wells)


# The score board

_SPACES, _PER_ROW = 50, 5
_MARKER_RISE, _TAG_DROP = 4, 8.5  # The score lies on a disc's near edge, clear of its mark.
_STACKED_SCALE = 0.88
_STACKS: tuple[tuple[Point, ...], ...] = (
    ((0, 0),),
    ((-8, 0), (8, 0)),
    ((0, -8.5), (-9, 3), (9, 3)),
    ((-9, -9), (9, -9), (-9, 3), (9, 3)),
)
"""The positions of the discs on one space, from the lowest up, such that each mark shows."""
_ROUNDS_Y, _TRACK_Y = 49, 71
_EDGE = 4


def _score_sprites(
    table: Table, seats: Sequence[Seat], tips: TooltipTexts, overviews: Overviews
) -> Iterator[Sprite]:
    yield Sprite("score", _score_board(), corner_of(SCORE), Depth.BOARD, tips.rounds)
    title = _("Round {n} of {all}").format(n=table.round, all=ROUNDS)
    yield Sprite("round", _round_title(title), (SCORE.center().x(), SCORE.y() + 25), Depth.PRINT)
    at = SCORE.x() + _space_at(table.round - 1)[0], SCORE.y() + _ROUNDS_Y
    yield Sprite("round marker", _round_marker(table.round), at)

    by_space: dict[int, dict[int, int]] = defaultdict(dict)
    for seat in range(len(seats)):
        score = table.empires[seat].score
        by_space[score % _SPACES][seat] = score
    yield Sprite(
        "score numbers", _space_numbers(frozenset(by_space)), corner_of(SCORE), Depth.PRINT
    )
    for space, scores in by_space.items():
        x, y = _marker_at(space)
        scale = _STACKED_SCALE if len(scores) > 1 else 1
        for seat, (dx, dy) in zip(scores, _STACKS[len(scores) - 1], strict=True):
            figure = picture(marker(seats[seat].colour, scale=scale))
            tip = brief_tip_of(overviews.points, seat)
            yield Sprite(keys.Marker(seat), figure, (x + dx, y + dy), Depth.PIECES + seat, tip)
        tag = _score_tag(tuple(dict.fromkeys(scores.values())))
        at = _within_score_board(x, tag.bounds.right()), y + _MARKER_RISE + _TAG_DROP
        yield Sprite(("lap", space), tag, at, Depth.PIECES + len(seats))


def marker_walk(seat: int, score: int, gain: int) -> Walk:
    return Walk(keys.Marker(seat), tuple(map(_marker_at, range(score - gain + 1, score + 1))))


def _marker_at(score: int) -> Point:
    x, y = _space_at(score % _SPACES)
    return SCORE.x() + x, SCORE.y() + y - _MARKER_RISE


def _space_at(space: int) -> Point:
    """Return a space's position on the drawn path, relative to the score board's corner."""
    row, column = divmod(space, _PER_ROW)
    across = _PER_ROW - 1 - column if row % 2 else column
    return 32 + 39 * across, SCORE.height() - 23 - 38.5 * row


def _within_score_board(x: float, reach: float) -> float:
    return min(max(x, SCORE.left() + reach + _EDGE), SCORE.right() - reach - _EDGE)


@lru_cache(maxsize=16)
def _score_tag(scores: tuple[int, ...]) -> Picture:
    """Draw the scores of the markers on one space, which may be past the end of the path."""
    figures = Text(" · ".join(map(str, scores)), 0, 5.5, SMALLEST, palette.INK, Face.BOLD)
    width = max(figures.bounds().width() + 8, 21)
    ground = Box(-width / 2, -7.5, width, 15, 6, Ink(palette.IVORY, palette.DARK_WOOD))
    return picture(ground, figures, shadow=FLAT)


@lru_cache(maxsize=4)
def _space_numbers(taken: frozenset[int]) -> Picture:
    """Draw the numbers of the spaces that no marker stands on."""
    places = ((space, *_space_at(space)) for space in range(_SPACES) if space not in taken)
    numbers = (Text(str(space), x, y + 6, 18, palette.INK, Face.BOLD) for space, x, y in places)
    return picture(*numbers, shadow=None)


@lru_cache(maxsize=8)
def _round_title(text: str) -> Picture:
    return picture(Text(text, 0, 0, 20, face=Face.TITLE, max_width=SCORE.width() - 20), shadow=None)


@lru_cache(maxsize=ROUNDS)
def _round_marker(number: int) -> Picture:
    figure = Text(str(number), 0, 7, 23, palette.CREAM, Face.BOLD)
    return picture(token("round", 0, 0, 39), figure)


@lru_cache(maxsize=1)
def _score_board() -> Picture:
    width, height = SCORE.width(), SCORE.height()
    first, last = _space_at(0)[0], _space_at(ROUNDS - 1)[0]
    layers: list[Layer] = [
        cardboard(width, height),
        Box(first, _ROUNDS_Y - 2, last - first, 4, 0, Ink(palette.RULE)),
        Art("settlers/score-track", 7, _TRACK_Y),
        linen(7, _TRACK_Y, width - 14, height - _TRACK_Y - 7),
    ]
    for n in range(ROUNDS):
        x, ink = _space_at(n)[0], palette.RED_INK if n + 1 == ROUNDS else palette.FADED_INK
        layers.append(disc(x, _ROUNDS_Y, 16, Ink((palette.IVORY, palette.AGED_PAPER), ink, 1.4)))
        layers.append(Text(str(n + 1), x, _ROUNDS_Y + 7, 21, ink, Face.BOLD))
    return picture(*layers)


# The host's supply, deck and summary

_TRAY_RIM = 5
_COUNT_HEIGHT = 26
_GOODS_PER_ROW = 4
_GOODS_PITCH = 58


class _HostLayout:
    def __init__(self, view: SettlersView, seats: Sequence[Seat], host: int) -> None:
        self._view, self._table, self._player, self._host = view, view.table, seats[host], host
        self._empire, self._board = view.table.empires[host], view.table.set_up.boards[host]
        self._tips, self._overviews = TooltipTexts(view, seats), Overviews(view, seats)

    def sprites(self) -> Iterator[Sprite]:
        board, tips = self._board, self._tips
        cloth = art.cloth(self._player.colour, CLOTH.width(), CLOTH.height())
        yield Sprite(("cloth", self._host), cloth, corner_of(CLOTH), Depth.BOARD)
        yield from self._supply()
        yield from hand_sprites(self._view, self._player, self._host, tips)
        size, (x, y) = self._view.deck_sizes[board.id], places.FACTION_DECK
        deck = stack(card_art.card_back(board.style, Size.TABLE).scaled(places.PILE_SCALE), size)
        tip = tip_of(self._overviews.faction_deck, self._host)
        yield Sprite(Spot.FACTION_DECK, deck, (x, y), tip=tip)
        yield Sprite("faction count", caption(common_art.deck_caption(size), 110), (x, y + 96))
        tip = brief_tip_of(self._overviews.points, self._host)
        yield Sprite("outlook", self._summary(), corner_of(SUMMARY), tip=tip)

    def _supply(self) -> Iterator[Sprite]:
        empire, tips = self._empire, self._tips
        guards = [(Spot.SHIELD, "shield", empire.has_shield, tips.shield)]
        if self._board.japanese_rules:
            guards.append((Spot.SAMURAI, "samurai", empire.supply[Good.WORKER] > 0, tips.samurai))
        wells = _wells(len(HELD) + len(guards))
        yield Sprite("own supply", _own_tray(len(wells)), (0, 0), Depth.BOARD + 1)
        for good, area in zip(HELD, wells, strict=False):
            count = empire.supply[good]
            yield Sprite(
                keys.Held(good),
                art.heap(good, count),
                centre_of(area),
                tip=partial(tips.held, self._host, good),
                area=corners(area.translated(-area.center()).adjusted(0, 0, 0, _COUNT_HEIGHT)),
                carried=art.piece(good),
                remainder=art.heap(good, max(0, count - 1)),
            )
        for (key, name, at_hand, tip), area in zip(guards, wells[len(HELD) :], strict=True):
            figure = art.piece(name, 42) if at_hand else art.empty_well(name)
            reach = corners(area.translated(-area.center()))
            yield Sprite(key, figure, centre_of(area), tip=tip, area=reach)

    def _summary(self) -> Picture:
        table, width = self._table, SUMMARY.width()
        flagged = self._host == table.first and not table.set_up.is_solo
        name = player_name(self._player, 44, 31, 22, palette.INK, width - 58 - 30 * flagged)
        layers: list[Layer] = [
            cardboard(width, SUMMARY.height()),
            marker(self._player.colour, 25, 24, 0.8),
            name,
            art.score(self._empire.score, 27, 58),
            *self._score_words(width),
            Shape(((14, 79), (width - 14, 79)), Ink(None, palette.RULE, 0.9)),
            *self._next_round(width),
        ]
        if flagged:
            layers.append(token("first-player", name.bounds().right() + 16, 24, 28))
        return picture(*layers, shadow=FLAT)

    def _score_words(self, width: float) -> Iterator[Layer]:
        """Draw the words that follow the host's score."""
        if self._table.phase is Phase.OVER:
            yield Text(_("Final score"), 54, 64, 20, face=Face.BOLD, align=LEFT, max_width=180)
            return
        if self._empire.passed:
            yield Group((art.passed_label(),), 88, 58)
        else:
            yield Text(_("now"), 52, 64, 20, face=Face.BOLD, align=LEFT, max_width=76)
        at_end = _("{n} at end").format(n=rounds.projected_score(self._table, self._host))
        yield Text(at_end, width - 14, 64, 20, face=Face.BOLD, align=RIGHT, max_width=112)

    def _next_round(self, width: float) -> Iterator[Layer]:
        table, middle, room = self._table, width / 2, width - 24
        coming = table.phase is Phase.CARDS
        if table.round == ROUNDS and not coming:
            over = table.phase is Phase.OVER
            note = _("The game is over.") if over else _("This is the last round.")
            yield Text(note, middle, 130, 24, palette.RED_INK, Face.BOLD, max_width=room)
            return
        heading = _("This round you produce") if coming else _("Next round you produce")
        yield Text(heading, middle, 98, 19, palette.FADED_INK, Face.ITALIC, max_width=room)
        output = list(Counter(expected_production(table, self._host)).items())
        half = len(output) if len(output) <= _GOODS_PER_ROW else -(-len(output) // 2)
        rows = ((output[:half], 114), (output[half:], 141)) if output[half:] else ((output, 128),)
        for goods, y in rows:
            pitch = min(_GOODS_PITCH, room / max(1, len(goods)))
            for n, (good, count) in enumerate(goods):
                x = middle - 10 + (n - (len(goods) - 1) / 2) * pitch
                yield from art.icon_with_count(good, count, x, y, 25)


@lru_cache(maxsize=2)
def _own_tray(wells: int) -> Picture:
    wood = Group((art.tray(SUPPLY.width(), SUPPLY.height()),), *corner_of(SUPPLY))
    felt = (art.well(*centre_of(a), a.width(), a.height()) for a in _wells(wells))
    return picture(wood, *felt)


def _wells(count: int) -> list[QRectF]:
    """Return a tall well for each good, and a last column that the shield and samurai share."""
    inside = SUPPLY.adjusted(_TRAY_RIM, _TRAY_RIM, -_TRAY_RIM, -_TRAY_RIM)
    width, guards = inside.width() / (len(HELD) + 1), count - len(HELD)
    tall, low = inside.height() - _COUNT_HEIGHT, inside.height() / guards
    cells = [QRectF(inside.x() + n * width, inside.y(), width, tall) for n in range(len(HELD))]
    cells += [
        QRectF(inside.right() - width, inside.y() + n * low, width, low) for n in range(guards)
    ]
    return [cell.adjusted(2, 2.5, -2, -2.5) for cell in cells]
