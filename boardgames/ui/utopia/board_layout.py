"""Lays out the pieces on Utopia's board.

Equal princes share one figure. When a district runs out of slots, the rivals' figures shrink a
little and then move closer together. The host's have to be picked up, so they stay large.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import cycle, islice
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.ui.render import palette
from boardgames.ui.render.art import LargeArt
from boardgames.ui.render.geometry import (
    Outline,
    Point,
    centre_of,
    corner_of,
    corners,
    ellipse,
    polygon,
    rectangle,
    seen_from,
)
from boardgames.ui.render.materials import cardboard, marker, ribbon
from boardgames.ui.render.picture import Art, Box, Ink, Picture, Shadow, Text, picture
from boardgames.ui.render.text import Face
from boardgames.ui.table import common_art
from boardgames.ui.table.sprite import TABLE, Depth, Sprite
from boardgames.ui.utopia import art, keys, spotlights, wonder_race
from boardgames.ui.utopia.board_art import board_art, photo_played_on
from boardgames.ui.utopia.places import (
    BOARD,
    BOARD_WITH_EDGE,
    DistrictPlaces,
    Places,
    places_for,
    track_space,
)
from boardgames.ui.utopia.sea_routes import route_sprites
from boardgames.ui.utopia.tooltips import TooltipTexts
from boardgames.utopia import words
from boardgames.utopia.material import PEOPLES, WINNING_SCORE, Island
from boardgames.utopia.state import UtopiaView
from boardgames.utopia.table import Step, Table

_SHIP_DECK = ((-51, -38), (0, -36), (51, -38))
_BESIDE_SAIL = ((-51, -88), (51, -88))  # These are on either side of the sign on the sail.
_GUEST_POSITIONS = (
    _SHIP_DECK[1:2],
    ((-26, -36), (26, -36)),
    _SHIP_DECK,
    _SHIP_DECK + _BESIDE_SAIL[:1],
    _SHIP_DECK + _BESIDE_SAIL,
)
"""The positions of the guests on a ship, by the number of different guests."""
_MARKER_PITCH = 22  # This leaves the mark on each marker in view.
_MARKER_SCALE = 0.88
_CORNER_MARKERS = (
    (_MARKER_SCALE, ((0, 0),)),
    (0.7, ((-7, -8), (7, 8))),
    (0.62, ((0, -10), (-10, 9), (10, 9))),
    (0.6, ((-10, -10), (10, -10), (-10, 10), (10, 10))),
    (0.56, ((0, 0), (-12, -12.5), (12, -12.5), (-12, 12.5), (12, 12.5))),
)
"""The scale and the positions of the markers on a corner space, by their number."""
_FAN_PITCH = (52, 70)
_FAN_COLUMNS = 7
_TWO_ROWS, _FOUR_ROWS = 110, 220
_SHADOW_WIDTH = 32
_BOARD_SHADOW = Shadow(5, 7, 9, 0.75, spread=8)


class _Placement(NamedTuple):
    foot: Point
    scale: float


def backdrop(board: LargeArt) -> list[Sprite]:
    width, height = BOARD_WITH_EDGE.width(), BOARD_WITH_EDGE.height()
    corner, whole = corner_of(BOARD), rectangle(0, 0, width, height)
    # Only the rims cast a shadow, as one under the whole board would be scaled in every frame.
    rim, ink = _SHADOW_WIDTH, Ink(palette.NAVY)
    sides = [Box(x, 8, rim, height - 16, 9, ink) for x in (8, width - 8 - rim)]
    sides += [Box(rim + 20, y, width - 2 * rim - 40, rim, 0, ink) for y in (8, height - 8 - rim)]
    shadows = {side: Picture((side,), _BOARD_SHADOW, density=0.25) for side in sides}
    placeholder = Picture((Box(0, 0, width, height, 9, Ink("#23809c")),), None, density=0.25)
    return [
        *(Sprite(("shadow", side), p, corner, Depth.BOARD - 1) for side, p in shadows.items()),
        Sprite(keys.Spot.BOARD, placeholder, corner, Depth.BOARD, area=whole, large_art=board),
    ]


def _standing_z(foot: Point) -> float:
    """Return a depth at which nearer figures hide farther ones, and left ones lie over right."""
    return Depth.PIECES + foot[1] - foot[0] / 1000


class BoardLayout:
    def __init__(self, view: UtopiaView, seats: Sequence[Seat], host: int) -> None:
        self._table, self._seats, self._host = view.table, seats, host
        self._places = places_for(view.table.board.map)
        self._is_on_photo = photo_played_on(view.table.board.map) is not None
        self._tips = TooltipTexts(view, seats)

    def sprites(self) -> Iterator[Sprite]:
        board = self._table.board
        yield from backdrop(board_art(board.map, board.players))
        if not self._is_on_photo:  # A photo has its own ports and sea.
            yield from route_sprites(board)
        yield from self._end_of_game()
        yield from self._printed_names()
        yield from self._buildings()
        yield from self._princes()
        yield from self._guests()
        yield from self._scale()
        yield from self._markers()
        yield from self._banners()

    def _end_of_game(self) -> Iterator[Sprite]:
        """Move the track's red space, if a house rule ends the game at another score."""
        end, spaces = self._table.board.end_score, len(self._places.track)
        if end != WINNING_SCORE:
            for space, number in {WINNING_SCORE: WINNING_SCORE, end % spaces: end}.items():
                area = track_space(space)
                face = art.track_space(number, area.width(), area.height(), ends_game=number == end)
                yield Sprite(keys.TrackSpace(space), face, centre_of(area), Depth.BOARD + 1)

    def _printed_names(self) -> Iterator[Sprite]:
        """Yield the names that are printed on the board. They lie above a target's highlight."""
        board = self._table.board
        for district in board.map.districts:
            places = self._places.districts[district.id]
            x, y = places.label
            area = seen_from(places.label, places.outline)
            name = words.district(board, district.id)
            if district.id not in board.districts:
                face = Picture()
            elif self._is_on_photo:
                face = art.district_name_tag(name)
            else:
                face = art.district_label(name, district.value, district.island)
            tip = partial(self._tips.district, district.id)
            yield Sprite(keys.District(district.id), face, (x, y), Depth.PRINT, tip, area)
        if not self._is_on_photo:  # A photo shows the names of its islands.
            for island, at in self._places.islands.items():
                banner = art.island_label(island)
                yield Sprite(keys.IslandName(island), banner, at.label, Depth.PRINT)
        x, y = self._places.scale[-1]
        title = Text(_("Prestige"), 0, 0, 18, "#47301a", Face.TITLE, max_width=98)
        yield Sprite("prestige", picture(title, shadow=None), (x - 3, y - 77), Depth.PRINT)

    def _buildings(self) -> Iterator[Sprite]:
        table, tips = self._table, self._tips
        for district, (owner, people) in table.monuments.items():
            foot = self._places.districts[district].monument
            figure = art.monument_on_base(self._seats[owner].colour, people)
            tip, area = partial(tips.monument, district), rectangle(-30, -62, 60, 88)
            yield Sprite(keys.Monument(district), figure, foot, _standing_z(foot), tip, area)
        for island in table.board.islands:
            x, y = self._places.islands[island].wonder_site
            tip, area = partial(tips.site, island), ellipse(0, -6, 55, 44)
            site = Sprite(keys.Site(island), Picture(), (x, y + 6), _standing_z((x, y)), tip, area)
            if (builder := table.wonders.get(island)) is not None:
                yield replace(site, picture=art.wonder_on_base(self._seats[builder].colour, island))
            else:
                yield replace(site, lights=partial(spotlights.on_island, table, island))
                chart = wonder_race.chart(table, island, self._seats)
                yield Sprite(keys.Chart(island), chart, (x, y), site.z + _FOUR_ROWS)

    def _princes(self) -> Iterator[Sprite]:
        table, host = self._table, self._host
        crowds: dict[str, Counter[keys.Princes]] = defaultdict(Counter)
        for seat in range(len(self._seats)):
            for people in PEOPLES:
                for district in table.princes[seat][people]:
                    crowds[district][keys.Princes(seat, people, district)] += 1
        board = table.board
        widths = {d: art.label_width(words.district(board, d)) for d in board.districts}
        obstacles = _board_obstacles(self._places, widths, table)
        for district, groups in crowds.items():
            own = tuple(group.seat == host for group in groups)
            places, built = self._places.districts[district], district in table.monuments
            placements = _place_princes(places, own, obstacles, built=built)
            crowded = any(placement.scale < 1 for placement in placements)
            fan = partial(self._fan, district, groups) if crowded else None
            for (group, count), placement in zip(groups.items(), placements, strict=True):
                yield from self._figure(group, count, placement, fan)

    def _figure(
        self,
        group: keys.Princes,
        count: int,
        placement: _Placement,
        fan: Callable[[], list[Sprite]] | None,
    ) -> Iterator[Sprite]:
        """Yield a group of princes, whose count no other figure may hide.

        A rival's count is a sprite of its own. The host's count changes when a prince is lifted, so
        it stays part of the figure, and the whole figure is brought forward.
        """
        colour, people, (foot, scale) = self._seats[group.seat].colour, group.people, placement
        is_own, z = group.seat == self._host, _standing_z(foot)
        if count > 1 and not is_own:
            yield Sprite(keys.Count(group), art.prince_count(count, scale), foot, z + _FOUR_ROWS)
        yield Sprite(
            group,
            art.princes(colour, people, count, scale, numbered=is_own),
            foot,
            z + _TWO_ROWS * (is_own and count > 1),
            partial(self._tips.princes, group.seat, people, count),
            _figure_area(scale),
            carried=art.princes(colour, people),
            remainder=art.princes(colour, people, count - 1, scale) if count > 1 else None,
            fan=fan,
        )

    def _fan(self, district: str, groups: Counter[keys.Princes]) -> list[Sprite]:
        """Show a crowd at full size, on a card next to its district."""
        outline = self._places.districts[district].outline
        ground = polygon(outline).boundingRect()
        rows = -(-len(groups) // _FAN_COLUMNS)
        columns = -(-len(groups) // rows)
        card = QRectF(0, 0, max(columns * _FAN_PITCH[0] + 28, 180), rows * _FAN_PITCH[1] + 50)
        card.moveCenter(ground.center())
        card.moveBottom(ground.top() + 6)
        if card.top() < TABLE.top() + 8:
            card.moveTop(ground.bottom() - 6)
        card.moveLeft(max(card.left(), 8))
        name = words.district(self._table.board, district)
        title = Text(name, card.width() / 2, 28, 20, face=Face.TITLE, max_width=card.width() - 20)
        face = picture(cardboard(card.width(), card.height()), title, shadow=Shadow(5, 8, 6, 0.6))
        sprites = [
            common_art.way_to_fan(ground),
            Sprite("fan", face, corner_of(card), Depth.FAN),
        ]
        for n, (group, count) in enumerate(groups.items()):
            row, column = divmod(n, columns)
            x = card.center().x() + (column - (columns - 1) / 2) * _FAN_PITCH[0]
            foot = x, card.y() + 28 + (row + 1) * _FAN_PITCH[1]
            figure = art.princes(self._seats[group.seat].colour, group.people, count)
            tip = partial(self._tips.princes, group.seat, group.people, count)
            z, area = Depth.FAN + 1, _figure_area(1)
            sprites.append(Sprite(("fan", group), figure, foot, z, tip, area, stands_for=group))
        return sprites

    def _guests(self) -> Iterator[Sprite]:
        table = self._table
        for island in table.board.islands:
            x, y = self._places.islands[island].ship
            waiting = Counter(guest for guest in table.waiting if guest.island is island)
            # A guest keeps its position while the others leave.
            arrived = sorted({g for g in (*table.waiting, *table.taken) if g.island is island})
            positions = zip(arrived, _GUEST_POSITIONS[len(arrived) - 1], strict=False)
            for n, (guest, (dx, dy)) in enumerate(positions):
                if count := waiting[guest]:
                    yield Sprite(
                        keys.Waiting(guest),
                        art.guests(guest, count),
                        (x + dx, y + dy),
                        _standing_z((x, y)) + n,  # No guest hides its neighbour's count.
                        partial(self._tips.guest, guest),
                        carried=art.guests(guest),
                        remainder=art.guests(guest, count - 1) if count > 1 else None,
                    )

    def _scale(self) -> Iterator[Sprite]:
        for people, foot in zip(self._table.scale, self._places.scale, strict=True):
            tip = partial(self._tips.prestige, people)
            lights, z = partial(spotlights.of_people, self._table, people), _standing_z(foot)
            yield Sprite(keys.OnScale(people), art.on_scale(people), foot, z, tip, lights=lights)

    def _markers(self) -> Iterator[Sprite]:
        table, track = self._table, self._places.track
        spaces = [score % len(track) for score in table.scores]
        for seat, space in enumerate(spaces):
            # Markers on one space overlap. The nearest is on top, or else the first to arrive.
            sharing = [other for other in table.standing if spaces[other] == space]
            place = sharing.index(seat)
            at, scale = _marker_position(track[space], place, len(sharing))
            disc = picture(marker(self._seats[seat].colour, scale=scale))
            tip = partial(self._tips.marker, seat)
            z = Depth.TAGS - 10 + (at[1] - place) / 1000
            yield Sprite(
                keys.Marker(seat),
                disc,
                at,
                z,
                tip,
                lights=partial(spotlights.of_player, table, seat),
            )

    def _banners(self) -> Iterator[Sprite]:
        table = self._table
        if Island.WATER not in table.board.islands:
            site = self._places.islands[Island.WATER].wonder_site
            if not table.board.map.has_places:  # A painted board has its mist painted on.
                mist = Picture((Art("utopia/mist"),), shadow=None)
                yield Sprite("mist", mist, site, Depth.PRINT - 1)
            closed = picture(ribbon(_("Closed with two players"), palette.NAVY))
            yield Sprite(keys.CLOSED, closed, (site[0] - 24, site[1] + 6), Depth.PIECES)
        coming = max(score + table.income(seat) for seat, score in enumerate(table.scores))
        if table.step is Step.OVER or (table.phase == 3 and not table.is_last_round):
            return
        if table.is_last_round or coming >= table.board.end_score:
            certain, likely = _("This is the last round"), _("Probably the last round")
            warning = picture(
                ribbon(certain if table.is_last_round else likely, palette.RED_INK, 18)
            )
            yield Sprite(keys.LAST_ROUND, warning, self._places.warning, Depth.PIECES)


def _marker_position(space: Point, place: int, markers: int) -> tuple[Point, float]:
    """Return a marker's position and scale. A row lies across the track, clear of its numbers."""
    (x, y), middle = space, BOARD.center()
    on_side, at_end = abs(x - middle.x()) > 690, abs(y - middle.y()) > 450
    if on_side and at_end:
        scale, pips = _CORNER_MARKERS[markers - 1]
        return (x + pips[place][0], y + pips[place][1]), scale
    inwards = place * _MARKER_PITCH - min(8, (markers - 1) * _MARKER_PITCH / 2)
    if at_end:
        return (x, y + (inwards if y < middle.y() else -inwards)), _MARKER_SCALE
    return (x + (inwards if x < middle.x() else -inwards), y), _MARKER_SCALE


def _figure_area(scale: float) -> tuple[Point, ...]:
    return rectangle(-20.5 * scale, -60 * scale, 41 * scale, 65 * scale)


# Placing the princes in a district

_OWN_SCALE = 0.9  # A figure is then 24 pixels wide in a window of 1280 by 720.
_FIGURE_HEIGHT = 66
_GRID = 4
_INLAND = 24  # With less land behind its feet, a figure seems to stand in the water.
_Obstacle = tuple[float, float, float, float]
"""The left, top, width and height of something that princes must not hide."""
_FreePoints = dict[int, int]
"""For each y, a number whose bit x is set if a figure may stand there. Sets were too slow."""


class _Spacing(NamedTuple):
    """The scale of figures, and their distances from each other at scale 1."""

    scale: float
    abreast: float = 40
    behind: float = 54
    """At this distance, a figure covers the hem of the robe behind it, but not the mark on it."""
    head_room: float = 40
    """The height of the part of a figure that must be inside its district."""


_OWN_SPACING = _Spacing(_OWN_SCALE)
_RIVAL_SPACINGS = (
    _Spacing(0.9),
    _Spacing(0.8),
    _Spacing(0.8, 33, 50, 24),
    _Spacing(0.74, 31, 48, 16),
    _Spacing(0.7, 28, 45, 10),
    _Spacing(0.7, 27, 33, 10),
    _Spacing(0.7, 22, 22, 10),
    _Spacing(0.7, 16, 11, 10),
)


class _DistrictSpace(NamedTuple):
    district: DistrictPlaces
    obstacles: tuple[_Obstacle, ...]
    built: bool

    def kept_clear(self) -> list[QRectF]:
        return [QRectF(*area) for area in self.obstacles] + [
            _monument_area(self.district)
        ] * self.built


def _board_obstacles(
    places: Places, label_widths: Mapping[str, float], table: Table
) -> tuple[_Obstacle, ...]:
    """Return the areas of the bridges, the labels and the wonder sites."""
    areas: list[_Obstacle] = [(x - 20, y - 22, 40, 36) for x, y in places.bridges.values()]
    for district, width in label_widths.items():
        x, y = places.districts[district].label
        areas.append((x - 12, y - 10, width + 12, 21))
    for island, at in places.islands.items():
        name = art.island_label(island).bounds.translated(*at.label).adjusted(22, 4, -22, -6)
        areas.append((name.x(), name.y(), name.width(), name.height()))
        x, y = at.wonder_site
        # There is room for the fullest chart, so that nobody moves aside when it gains a row.
        left, top, width, height = wonder_race.chart_area(at.wonder_site, table.board.players)
        chart = left + 4, top + 4, width - 8, height - 14
        areas.append((x - 22, y - 92, 44, 104) if island in table.wonders else chart)
    return tuple(areas)


@lru_cache(maxsize=128)
def _place_princes(
    district: DistrictPlaces,
    own: tuple[bool, ...],
    obstacles: tuple[_Obstacle, ...],
    *,
    built: bool,
) -> tuple[_Placement, ...]:
    """Place each figure in a district. `own` says which of the figures are the host's."""
    space = _DistrictSpace(district, obstacles, built)
    hiding = [_feet_that_hide(area, 1) for area in space.kept_clear()]
    slots = [
        foot
        for foot in dict.fromkeys((*district.slots, district.monument))
        if not any(area.contains(*foot) for area in hiding)
    ]
    if len(own) <= len(slots):
        return tuple(_Placement(foot, 1) for foot in slots[: len(own)])
    placed = _place_crowd(space, sum(own), len(own) - sum(own))
    hosts, rivals = iter(placed), iter(placed[sum(own) :])
    return tuple(next(hosts if is_own else rivals) for is_own in own)


def _place_crowd(space: _DistrictSpace, own: int, rivals: int) -> list[_Placement]:
    """Place more figures than the district has slots. The host's come first in the result."""
    district = space.district
    placed: list[_Placement] = []
    # Filling outwards from the best slot looks best, but starting in a corner packs tightest.
    starts = district.slots[0], *corners(polygon(district.outline).boundingRect())
    for spacing in _RIVAL_SPACINGS:
        for start in starts:
            placed = _pack(space, own, rivals, spacing, start)
            if len(placed) == own + rivals:
                return placed
    # If even that fails, the rest stand just behind the others, and the fan shows them all.
    feet = cycle([each.foot for each in reversed(placed[own:] or placed)] or district.slots)
    unplaced = islice(feet, own + rivals - len(placed))
    return placed + [_Placement((x + 5, y - 2), _RIVAL_SPACINGS[-1].scale) for x, y in unplaced]


def _pack(
    space: _DistrictSpace, own: int, rivals: int, rival_spacing: _Spacing, start: Point
) -> list[_Placement]:
    """Give each figure the free point nearest to `start`, until no point is left."""
    placed: list[_Placement] = []
    own_spacing = _OWN_SPACING._replace(head_room=rival_spacing.head_room)
    for count, spacing in ((own, own_spacing), (rivals, rival_spacing)):
        free = dict(_free_points(space, spacing.scale, spacing.head_room)) if count else {}
        rows = sorted(free, key=lambda y: abs(y - start[1]))
        for other in placed:
            _keep_clear_of(other, free, _Spacing(spacing.scale, max(spacing.abreast, 33)))
        for _figure in range(count):
            if (y := next(filter(free.get, rows), None)) is None:
                return placed
            placed.append(_Placement((_nearest_bit(free[y], round(start[0])), y), spacing.scale))
            _keep_clear_of(placed[-1], free, spacing)
    return placed


def _keep_clear_of(other: _Placement, free: _FreePoints, spacing: _Spacing) -> None:
    (x, y), beside = other.foot, spacing.abreast * (spacing.scale + other.scale) / 2
    top, bottom = y - spacing.behind * other.scale, y + spacing.behind * spacing.scale
    _block(free, x - beside, x + beside, top, bottom)


def _block(free: _FreePoints, left: float, right: float, top: float, bottom: float) -> None:
    outside = ~_bits_between(left, right)
    for y in free:
        if top < y < bottom:
            free[y] &= outside


def _bits_between(left: float, right: float) -> int:
    first = max(0, math.floor(left) + 1)
    return (1 << max(first, math.ceil(right))) - (1 << first)


def _nearest_bit(row: int, x: int) -> int:
    below, above = row & _bits_between(-1, x), row & ~_bits_between(-1, x)
    neighbours = (part.bit_length() - 1 for part in (below, above & -above) if part)
    return min(neighbours, key=lambda column: abs(column - x))


def _monument_area(district: DistrictPlaces) -> QRectF:
    """Return the area of a monument, including the owner's mark on its base."""
    x, y = district.monument
    return QRectF(x - 27, y - 52, 54, 78)


def _feet_that_hide(area: QRectF, scale: float) -> QRectF:
    """Return the points from which a figure or its count would cover part of `area`."""
    return area.adjusted(-16 * scale, -9, 16 * scale, _FIGURE_HEIGHT * scale)


@lru_cache(maxsize=128)
def _free_points(space: _DistrictSpace, scale: float, head_room: float) -> _FreePoints:
    """Return where a figure can stand in the district without hiding its pier or an obstacle."""
    district = space.district
    outline, area = district.outline, polygon(district.outline).boundingRect().toRect()
    columns = sum(1 << x for x in range(area.left(), area.right(), _GRID))
    behind = max(head_room * scale, _INLAND * district.north_coast)
    free = {
        y: columns & _bits_inside(outline, y + 4, 16 * scale) & _bits_inside(outline, y - behind, 0)
        for y in range(area.top(), area.bottom(), _GRID)
    }
    kept_clear = space.kept_clear()
    if district.pier is not None:
        kept_clear.append(QRectF(district.pier[0] - 10, district.pier[1] - 10, 20, 20))
    for sign in kept_clear:
        # The margin is for the crest and the glow.
        feet = _feet_that_hide(sign, scale).adjusted(-2, 0, 2, 1)
        if feet.intersects(area):
            _block(free, feet.left(), feet.right(), feet.top(), feet.bottom())
    return {y: row for y, row in free.items() if row}


def _bits_inside(outline: Outline, y: float, margin: float) -> int:
    edges = zip(outline, outline[1:] + outline[:1], strict=True)
    crossings = sorted(
        x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in edges
        if (y1 <= y) != (y2 <= y)
    )
    spans = zip(crossings[::2], crossings[1::2], strict=True)
    return sum(_bits_between(left + margin, right - margin) for left, right in spans)
