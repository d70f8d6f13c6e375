"""Draws a recap: marks in each player's colour on what they touched, and labels in free places."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _, listing, ngettext
from boardgames.core.seats import Seat
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import (
    Edges,
    Outline,
    Point,
    between,
    centre_of,
    corner_of,
    edges_of,
)
from boardgames.ui.render.materials import marker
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
    Text,
    Trace,
    disc,
    picture,
)
from boardgames.ui.render.text import Face, text_width, wrap
from boardgames.ui.table.advice import WeightedArea
from boardgames.ui.table.hint_marks import Style, plain_arrow
from boardgames.ui.table.presenter import Deed
from boardgames.ui.table.recap import RecapEntry
from boardgames.ui.table.sprite import TABLE, Depth, Key, Sprite, Tip, printed_on

_LABEL_Z = Depth.TAGS - 50
_MARK_Z = _LABEL_Z - 10
_BENEATH_NAMES = Depth.PRINT - 2
_AUTOMATON_COLOUR = "#4a3a2c"


class _Doer(NamedTuple):
    """How the player who did something is shown."""

    name: str
    colour: str
    ink: str
    """A colour that contrasts with the player's own."""
    sign: Art


def _doer(seats: Sequence[Seat], seat: int | None) -> _Doer:
    if seat is None:
        return _Doer(
            _("The rival"), _AUTOMATON_COLOUR, palette.IVORY, Art("table/computer", scale=2)
        )
    colour = seats[seat].colour
    return _Doer(seats[seat].label, palette.OWNER[colour], palette.on_owner(colour), marker(colour))


def recap_sprites(
    entries: Sequence[RecapEntry],
    seats: Sequence[Seat],
    shown: Mapping[Key, Sprite],
    room: QRectF,
    landmarks: Sequence[QRectF],
    numbers: Sequence[QRectF] = (),
) -> list[Sprite]:
    """Return the marks for the sprites that are `shown`, and the labels, which stay in `room`.

    The labels avoid the `landmarks`, and their lines leave the board's `numbers` in view.
    """
    groups: dict[tuple[bool, int | None, Key], list[RecapEntry]] = defaultdict(list)
    for entry in entries:
        groups[entry.deed.is_loss, entry.deed.seat, entry.deed.near].append(entry)
    told = {group: _most_important(entries) for group, entries in groups.items()}
    deeds = [deed for deeds in told.values() for deed in deeds]
    sprites = list({mark.key: mark for mark in _marks(deeds, seats, shown)}.values())

    marked = {deed.mark for deed in deeds}
    areas = [*((area, _PIECE) for area in landmarks), *_areas_to_spare(shown, marked)]
    obstacles = [(edges_of(area), cost) for area, cost in sorted(areas, key=lambda a: -a[1])]
    mats = [sprite.bounds for sprite in shown.values() if sprite.z == Depth.BOARD]
    # Losses get the best places, and minor deeds what is left.
    for group in sorted(groups, key=lambda g: (not g[0], all(deed.is_minor for deed in told[g]))):
        _is_loss, seat, near = group
        doer, anchor = _doer(seats, seat), shown.get(near)
        if anchor is None:
            continue
        left_out = len(groups[group]) - len(told[group])
        faces = dict.fromkeys(_label(doer, told[group], left_out, row) for row in _ROW_WIDTHS)
        foreign = [(edges_of(mat), _OTHER_MAT) for mat in mats if not mat.intersects(anchor.bounds)]
        face, at = _best_place(faces, anchor.bounds, room, obstacles + foreign)
        tip = partial(_tip, groups[group])
        sprites.append(label := Sprite(("recap", *group), face, at, _LABEL_Z, tip))
        obstacles.insert(0, (edges_of(label.bounds.adjusted(-4, -4, 4, 4)), _MARKED))
        if any(deed.is_on_map for deed in told[group]):
            sprites.append(_leader(label, anchor, doer, numbers))
    return sprites


def _tip(entries: Sequence[RecapEntry]) -> Tip:
    sentences = [entry.sentence for entry in entries[-_MOST_SENTENCES:]]
    return Tip(_("Since your last turn"), "\n".join(sentences))


# The marks on the pieces

_BADGE_SCALE = 0.8
_NARROW = 64
_LEADER_WIDTH = 7.5


def _marks(
    deeds: Sequence[Deed], seats: Sequence[Seat], shown: Mapping[Key, Sprite]
) -> Iterator[Sprite]:
    for deed in deeds:
        doer, piece = _doer(seats, deed.seat), shown.get(deed.mark)
        if piece is None or not piece.picture.layers:
            continue
        if deed.is_on_map:
            glow = piece.picture.casting(Shadow(0, 0, 1, 1, doer.ink, 11, doer.colour))
            yield Sprite(("recap mark", piece.key), glow, piece.at, _BENEATH_NAMES)
        else:
            area = piece.bounds.intersected(TABLE.adjusted(6, 6, -6, -6))
            frame = _frame(doer, area.width(), area.height())
            yield Sprite(("recap mark", piece.key), frame, corner_of(area), _MARK_Z)
        if (origin := shown.get(deed.origin)) is not None:
            style = Style((doer.colour, doer.colour), doer.colour, 0.75)
            arrow = picture(*plain_arrow(origin.bounds, piece.bounds, style), shadow=None)
            yield Sprite(("recap arrow", origin.key, piece.key), arrow, (0, 0), _BENEATH_NAMES - 2)


@lru_cache(maxsize=32)
def _frame(doer: _Doer, width: float, height: float) -> Picture:
    """Draw a frame with the player's mark in its corner, or below it if it is narrow."""
    x, y = (10, 11) if width > _NARROW else (width / 2, height + 14)
    return picture(
        Box(-1, -1, width + 2, height + 2, 7, Ink(None, doer.ink, 8)),
        Box(-1, -1, width + 2, height + 2, 7, Ink(None, doer.colour, 5)),
        disc(x, y, 16, Ink(doer.ink)),
        Group((doer.sign,), x, y - 1, _BADGE_SCALE),
        shadow=None,
    )


def _leader(label: Sprite, anchor: Sprite, doer: _Doer, numbers: Sequence[QRectF]) -> Sprite:
    """Return a line from a label to its piece. It runs beneath the pieces."""
    ends = centre_of(label.bounds), centre_of(anchor.bounds)
    end = Group((doer.sign,), *ends[1], 0.6)
    parts = list(_parts_outside(numbers, *ends))
    inks = (doer.ink, _LEADER_WIDTH), (doer.colour, 4)
    line = picture(*(Trace(part, *ink) for ink in inks for part in parts), end, shadow=None)
    return Sprite(("recap leader", label.key), line, (0, 0), _BENEATH_NAMES - 1)


def _parts_outside(areas: Sequence[QRectF], start: Point, end: Point) -> Iterator[Outline]:
    """Yield the parts of a leader that touch none of the areas."""
    margin, steps = _LEADER_WIDTH / 2, max(1, round(math.dist(start, end) / 2))
    gaps = [area.adjusted(-margin, -margin, margin, margin) for area in areas]
    points = (between(start, end, n / steps) for n in range(steps + 1))
    for is_in_a_gap, run in groupby(points, lambda p: any(gap.contains(*p) for gap in gaps)):
        if not is_in_a_gap:
            part = list(run)
            yield part[0], part[-1]


# The labels

_MOST_DEEDS = 4
_MOST_CARDS = 2
_MOST_SENTENCES = 14
_ROW_WIDTHS = 310, 176
"""A label is wrapped at the second width if it finds no good place with the first."""
_WIDEST_NAME = 170
_PADDING = 8
_LOSS_GROUND = ("#b3201a", "#7d1410")


def _most_important(entries: Sequence[RecapEntry]) -> list[Deed]:
    """Return all the deeds if they are few, and else leave out the minor ones."""
    deeds = [entry.deed for entry in entries]
    major = [deed for deed in deeds if not deed.is_minor]
    return deeds if len(deeds) <= _MOST_DEEDS else major or deeds[-_MOST_DEEDS:]


def _phrases(deeds: Sequence[Deed], left_out: int) -> list[str]:
    """Return one phrase for each kind of deed, such as "built Sawmill and Quarry"."""
    things: dict[str, Counter[str]] = defaultdict(Counter)
    for deed in deeds:
        things[deed.phrase][deed.thing] += 1
    phrases = [
        phrase.format(things=listing([t if n == 1 else f"{t} ×{n}" for t, n in counts.items()]))
        for phrase, counts in things.items()
    ]
    if left_out:
        phrases.append(ngettext("and {n} more", "and {n} more", left_out).format(n=left_out))
    remarks = (deed.remark for deed in deeds if deed.remark)
    return [*(f"{phrase};" for phrase in phrases[:-1]), phrases[-1], *remarks]


def _label(doer: _Doer, deeds: Sequence[Deed], left_out: int, widest: float) -> Picture:
    """Draw who did it and what they did. A loss is red, and shows the cards that are gone."""
    phrases = _phrases(deeds, left_out)
    if not deeds[0].is_loss:
        is_brief = all(deed.is_minor and deed.is_on_map for deed in deeds)
        words = _words(
            doer._replace(name="") if is_brief else doer, phrases, 18, palette.INK, widest
        )
        width, height = words.bounds().right() + _PADDING, words.bounds().bottom()
        ground = Box(0, 0, width, height, 6, Ink(palette.IVORY, palette.INK, 1.2))
        return picture(ground, words, shadow=FLAT)
    cards = [deed.picture for deed in deeds if deed.picture is not None][:_MOST_CARDS]
    content = _words(doer, phrases, 22, palette.IVORY, widest)
    for card in reversed(cards):
        beside = content._replace(x=content.x + card.bounds.width() + _PADDING)
        content = Group((_crossed_out(card), beside))
    area = content.bounds().adjusted(-6, -6, _PADDING, 6)
    ink = Ink(_LOSS_GROUND, palette.IVORY, 2.5)
    return picture(Box(area.x(), area.y(), area.width(), area.height(), 9, ink), content)


def _words(doer: _Doer, phrases: Sequence[str], size: float, ink: str, widest: float) -> Group:
    """Set the phrases after the player's mark and name, which stand on the player's colour."""
    height, baseline = size + 6, size - 0.5
    name = Text(doer.name, 29, baseline, size, doer.ink, Face.BOLD, LEFT, _WIDEST_NAME)
    tab = name.bounds().right() + _PADDING * bool(doer.name)
    layers: list[Layer] = [
        Box(0, 0, tab, height, 6, Ink(doer.colour, ink, 1.2)),
        Group((doer.sign,), 15, height / 2 - 0.5, 0.55),
        name,
    ]
    rows = [row for phrase in phrases for row in wrap(phrase, Face.BOLD, size, widest)]
    if tab + text_width(rows[0], Face.BOLD, size) <= widest:
        layers.append(Text(rows.pop(0), tab + 6, baseline, size, ink, Face.BOLD, LEFT))
    for n, row in enumerate(rows, 1):
        layers.append(
            Text(row, _PADDING, baseline + 2 + n * (size + 2), size, ink, Face.BOLD, LEFT)
        )
    return Group(tuple(layers))


def _crossed_out(card: Picture) -> Group:
    """Draw a card right of and below the origin, with a cross over its picture."""
    middle, reach = card.bounds.top() / 2, 15
    strokes = [((-reach, middle - s * reach), (reach, middle + s * reach)) for s in (-1, 1)]
    inks = (palette.IVORY, 10), (_LOSS_GROUND[0], 6)
    cross = (Trace(line, *ink) for ink in inks for line in strokes)
    return Group((card.group, *cross), -card.bounds.left(), -card.bounds.top())


# Finding a free place

_PRINT, _OTHER_MAT, _WORDS, _PIECE, _MARKED = 0.004, 0.4, 4, 6, 200
"""The cost of covering one square unit of each of these."""
_COST_OF_DISTANCE = 4
_GOOD_ENOUGH = 1500
_Obstacle = tuple[Edges, float]
_OFFSETS = sorted((*range(-120, 121, 8), *range(-720, -120, 20), *range(140, 721, 20)), key=abs)


def _areas_to_spare(shown: Mapping[Key, Sprite], marked: set[Key]) -> Iterator[WeightedArea]:
    for key, sprite in shown.items():
        area = sprite.picture.bounds.translated(*sprite.at)
        if key in marked:
            yield area.adjusted(-6, -6, 6, 6), _MARKED
        elif sprite.tip is not None or sprite.z >= Depth.PIECES:
            yield area, _PIECE
        elif printed_on(sprite):
            yield area, _WORDS
        elif sprite.z >= Depth.PRINT:
            yield area, _PRINT


def _best_place(
    faces: Iterable[Picture], anchor: QRectF, room: QRectF, obstacles: Sequence[_Obstacle]
) -> tuple[Picture, Point]:
    """Return the first form of a label that finds a good place, or else the one that does best."""
    tried = []
    for face in faces:
        cost, at = _free_place(face.bounds, anchor, room, obstacles)
        if cost < _GOOD_ENOUGH:
            return face, at
        tried.append((cost, face, at))
    return min(tried, key=lambda attempt: attempt[0])[1:]


def _free_place(
    label: QRectF, anchor: QRectF, room: QRectF, obstacles: Sequence[_Obstacle]
) -> tuple[float, Point]:
    """Return the lowest cost of what a label covers and of its distance, and its origin there.

    The search is quickest with the costliest obstacles first.
    """
    width, height = label.width(), label.height()

    def starts(middle: float, length: float, least: float, most: float) -> list[float]:
        tried = (min(max(middle - length / 2 + by, least), most - length) for by in _OFFSETS)
        return list(dict.fromkeys(map(round, tried)))

    middle_x, middle_y = centre_of(anchor)
    xs = starts(middle_x, width, room.left(), room.right())
    best, lowest = (xs[0], room.top()), math.inf
    for y in starts(middle_y, height, room.top(), room.bottom()):
        down = abs(y + height / 2 - middle_y)
        if down * _COST_OF_DISTANCE >= lowest:
            break
        row = [
            (left, right, cost * (min(bottom, y + height) - max(top, y)))
            for (left, top, right, bottom), cost in obstacles
            if top < y + height and y < bottom
        ]
        for x in xs:
            total = math.hypot((x + width / 2 - middle_x) / 2, down) * _COST_OF_DISTANCE
            if total >= lowest:
                break
            for left, right, cost in row:
                if left < x + width and x < right:
                    total += cost * (min(right, x + width) - max(left, x))
                    if total >= lowest:
                        break
            if total < lowest:
                best, lowest = (x, y), total
    return lowest, (best[0] - label.left(), best[1] - label.top())
