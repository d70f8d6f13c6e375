"""Finds places for the labels, monuments and princes, which hide neither each other nor a sign."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from boardgames.utopia.geometry import grid
from boardgames.utopia.geometry.borders import Borders
from boardgames.utopia.geometry.grid import COLUMNS, Cells, box_at, room_for, union, without
from boardgames.utopia.geometry.sea import OPEN_SEA, Sea
from boardgames.utopia.geometry.shapes import (
    CHART_BOX,
    ISLAND_LABEL_BOX,
    LABEL_BOX,
    MONUMENT_BOX,
    PRINCE_BOX,
    Box,
)
from boardgames.utopia.geometry.vectors import length, mean
from boardgames.utopia.map import District

LEAST_SLOTS, _USUAL_SLOTS, _ENOUGH_SLOTS, _MOST_SLOTS = 1, 3, 4, 6

# These parts of a piece must lie on its district. The rest may rise above the water or a street.
_MONUMENT_BASE: Box = (-25, -20, 25, 15)
_PRINCE_FEET: Box = (-15, -20, 15, 5)
_PRINCE_WITH_COUNT: Box = (-20, -65, 20, 5)
_WONDER: Box = (-40, -110, 40, 0)
_SPIRE: Box = (-15, -75, 15, 0)
"""The tallest monuments rise above `MONUMENT_BOX`, and should not reach into a label."""
_LAST_ROUND_BANNER: Box = (610, 890, 910, 925)
_LABEL_AIMS = (120j, -120j, 120j - 80, 120j + 80, -120j - 80, -120j + 80, 0)
_MONUMENT_AIMS = (-45, 45, -120 - 80j, 120 - 80j, -120 + 80j, 120 + 80j)


class Spots(NamedTuple):
    label: complex
    monument: complex
    slots: list[complex]


def label_box(district: District) -> Box:
    """Return the room for a district's label in any language, guessed from its letters."""
    names = district.name, *(name for _language, name in district.translations)
    width = max(sum(map(_letter_width, name)) for name in names)
    left, top, right, bottom = LABEL_BOX
    return left, top, min(right, (width + 33) // grid.CELL * grid.CELL), bottom


def _letter_width(letter: str) -> int:
    if letter in "MW" or letter > "\u2000":
        return 18
    if letter.isupper() or letter in "mw":
        return 13
    return 6 if letter in "fijlst " else 9 if letter in "dhnpu" or letter > "\u0250" else 8


class Pieces:
    def __init__(self, borders: Borders, sea: Sea) -> None:
        self._borders, self._sea = borders, sea
        self._free = without(box_at(0, OPEN_SEA), sea.taken)
        for site in borders.sites.values():
            self._take(site + (1 + 1j) * grid.CELL / 2, CHART_BOX)
        self._wonders = union(box_at(grid.cell_at(at), _WONDER) for at in borders.sites.values())
        self._labels: Cells = 0
        self._spires: Cells = 0

    def _take(self, point: complex, box: Box) -> None:
        self._free = without(self._free, box_at(grid.cell_at(point), box))

    def add_district(self, district: District) -> Spots | None:
        """Place the label, the monument and the princes, if there is room for them."""
        if not (ground := self._sea.ground[district.id]):
            return None
        # Only the rows round the district are kept, as short numbers are quicker.
        skipped = max(0, grid.first(ground) // COLUMNS - 12) * COLUMNS
        ground >>= skipped
        rows = (1 << ground.bit_length() + 6 * COLUMNS) - 1
        abroad = without(self._sea.dry >> skipped & rows, grid.grown(ground, 15))
        free = without(self._free >> skipped & rows, abroad)
        origin, label = grid.corner(skipped), label_box(district)
        middle = mean(self._borders.outlines[district.id][0]) - origin
        inland = without(ground, grid.grown(rows ^ ground, 5))
        clear = without(free, self._wonders >> skipped & rows)
        labels, spires = self._labels >> skipped & rows, self._spires >> skipped
        apart = without(clear, grid.grown(labels, 20) | spires)
        for_spire = room_for(_SPIRE, rows ^ labels)
        spots = _arrange(inland, clear, apart, for_spire, middle, label)
        if spots is None or len(spots.slots) < _USUAL_SLOTS:
            # In a small district, things may touch the kerb, and pieces may stand behind a wonder.
            spots = _arrange(ground, free, clear, for_spire, middle, label) or spots
        if spots is None:
            return None
        self._take(spots.label + origin, label)
        self._labels |= box_at(grid.cell_at(spots.label + origin), label)
        self._spires |= box_at(grid.cell_at(spots.monument + origin), _SPIRE)
        self._take(spots.monument + origin, MONUMENT_BOX)
        slots = [slot + origin for slot in spots.slots]
        for slot in slots:
            self._take(slot, PRINCE_BOX)
        return Spots(spots.label + origin, spots.monument + origin, slots)

    def add_island_label(self, districts: list[str], middle: complex) -> complex:
        """Lay the label along a coast, best a southern one, where it covers no small district."""
        grounds = [self._sea.ground[district] for district in districts]
        sizes, own = [ground.bit_count() + 1 for ground in grounds], union(grounds)
        blocked = without(self._sea.dry, own) | self._wonders | box_at(0, _LAST_ROUND_BANNER)
        room = room_for(ISLAND_LABEL_BOX, without(self._free, blocked))
        ashore = room & grid.grown(own, 5)
        # A lake or an inlet shows that two districts are not linked, so it must stay in view.
        in_view = without(grid.shrunk(grid.grown(own, 25), 25), self._sea.dry) | self._spires

        def cost(cell: int, southwards: float) -> float:
            box = box_at(cell, ISLAND_LABEL_BOX)
            covered = max(
                (box & g).bit_count() / n / n for g, n in zip(grounds, sizes, strict=True)
            )
            aside = abs(grid.corner(cell).real - middle.real)
            hidden = (box & in_view).bit_count() / 10
            return covered * 10_000 + hidden + aside / 500 - abs(southwards) - southwards / 2

        shores = (shore for d in districts for shore in self._borders.shores[d][::2])
        cells = ((grid.cell_at(s.at), s.seawards.imag) for s in shores)
        if options := [option for option in cells if ashore >> option[0] & 1]:
            at = grid.corner(min(options, key=lambda option: cost(*option))[0])
        else:
            anywhere = ashore or room & grid.grown(own, 15) or room
            at = grid.corner(grid.nearest(anywhere, middle + 100j)) if anywhere else middle
        self._take(at, ISLAND_LABEL_BOX)
        return at


def _arrange(
    ground: Cells, free: Cells, for_label: Cells, for_spire: Cells, middle: complex, label_box: Box
) -> Spots | None:
    """Try a few places for the label and the monument, and keep those that leave most room."""
    for_monument = room_for(_MONUMENT_BASE, ground) & room_for(MONUMENT_BOX, free)
    for_princes = room_for(_PRINCE_FEET, ground) & room_for(_PRINCE_WITH_COUNT, free)
    left, top, right, bottom = label_box
    for_label = room_for((left, top + 5, right, bottom - 5), ground) & room_for(
        label_box, for_label
    )
    feet, options = middle + 20j, []
    labels = _nearest_cells(for_label, middle - (left + right) / 2, _LABEL_AIMS)
    for rank, label in enumerate(labels):
        plots = without(for_monument, _too_near(label, label_box, MONUMENT_BOX))
        clear = without(plots & for_spire, _too_near(label, label_box, _SPIRE))
        beside_label = without(for_princes, _too_near(label, label_box, _PRINCE_WITH_COUNT))
        for monument in _nearest_cells(clear or plots, feet, _MONUMENT_AIMS):
            room = without(beside_label, _too_near(monument, MONUMENT_BOX, _PRINCE_WITH_COUNT))
            slots = max(_slots(room, grid.last), _slots(room, grid.first), key=len)
            worth = _worth(slots) - 10 * rank - length(grid.corner(monument) - feet)
            options.append((worth + 150 * bool(clear), label, monument, room, slots))
            if len(slots) >= _ENOUGH_SLOTS and len(options) > 1:
                break
        if clear and len(max(options)[-1]) >= _USUAL_SLOTS:
            break
    if not options or len(max(options)[-1]) < LEAST_SLOTS:
        return None
    _best, label, monument, room, slots = max(options)
    # Filling from the middle looks best, but filling from an edge packs tightest.
    slots = max(_slots(room, partial(grid.nearest, point=feet)), slots, key=_worth)
    points = sorted(map(grid.corner, slots), key=lambda slot: length(slot - feet))
    return Spots(grid.corner(label), grid.corner(monument), points)


def _worth(slots: list[int]) -> int:
    return 200 * min(len(slots), _USUAL_SLOTS) + 40 * (len(slots) >= _ENOUGH_SLOTS)


def _nearest_cells(cells: Cells, point: complex, shifts: tuple[complex, ...]) -> Iterator[int]:
    if cells:
        yield from (grid.nearest(cells, point + shift) for shift in shifts)


def _too_near(cell: int, placed: Box, other: Box) -> Cells:
    """Return the corners from which the other box would overlap the one that is placed."""
    left, top = placed[0] - other[2] + grid.CELL, placed[1] - other[3] + grid.CELL
    return box_at(cell, (left, top, placed[2] - other[0], placed[3] - other[1]))


def _slots(room: Cells, pick: Callable[[Cells], int]) -> list[int]:
    slots: list[int] = []
    while room and len(slots) < _MOST_SLOTS:
        slots.append(pick(room))
        room = without(room, _too_near(slots[-1], PRINCE_BOX, PRINCE_BOX))
    return slots
