"""What stands on the board."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.geometry import (
    Point,
    corner_of,
    ellipse,
    polygon,
    rectangle,
    seen_from,
)
from boardgames.ui.render.materials import cardboard, marker, ribbon
from boardgames.ui.render.picture import Art, Box, Ink, Picture, Shadow, Text, picture
from boardgames.ui.table import staples
from boardgames.ui.table.sprite import TABLE, Depth, Sprite
from boardgames.ui.utopia import crowd, keys, pictures
from boardgames.ui.utopia.places import BOARD, BOARD_WITH_EDGE, Places, places_for
from boardgames.ui.utopia.tips import Tips
from boardgames.utopia import words
from boardgames.utopia.material import PEOPLES, WINNING_SCORE, Island
from boardgames.utopia.state import UtopiaView
from boardgames.utopia.table import Step

_DECK = ((-51, -38), (0, -36), (51, -38))
_RIGGING = ((-51, -88), (51, -88))  # either side of the sign on the sail
_BERTHS = (_DECK[1:2], ((-26, -36), (26, -36)), _DECK, _DECK + _RIGGING[:1], _DECK + _RIGGING)
"""By the number of different guests on the ship."""
_MARKER_PITCH = 22  # shows the mark on each
_MARKER_SCALE = 0.88
_HUDDLES = (
    (_MARKER_SCALE, ((0, 0),)),
    (0.7, ((-7, -8), (7, 8))),
    (0.62, ((0, -10), (-10, 9), (10, 9))),
    (0.6, ((-10, -10), (10, -10), (-10, 10), (10, 10))),
    (0.56, ((0, 0), (-12, -12.5), (12, -12.5), (-12, 12.5), (12, 12.5))),
)
"""By the number of markers in a corner: their scale, and where they lie, like a die's pips."""
_FAN_PITCH = (52, 70)
_FAN_COLUMNS = 7
_TWO_ROWS, _FOUR_ROWS = 110, 220
_RIM = 32
_BOARD_SHADOW = Shadow(5, 7, 9, 0.75, spread=8)


def backdrop(places: Places) -> list[Sprite]:
    width, height = BOARD_WITH_EDGE.width(), BOARD_WITH_EDGE.height()
    corner, whole = corner_of(BOARD), rectangle(0, 0, width, height)
    # A shadow under the whole board would be stretched anew, unseen, in every frame.
    rims = (
        *(Box(x, 8, _RIM, height - 16, 9, Ink(palette.NAVY)) for x in (8, width - 8 - _RIM)),
        *(
            Box(_RIM + 20, y, width - 2 * _RIM - 40, _RIM, 0, Ink(palette.NAVY))
            for y in (8, height - 8 - _RIM)
        ),
    )
    until_drawn = Picture((Box(0, 0, width, height, 9, Ink("#23809c")),), None, density=0.25)
    return [
        *(
            Sprite(
                ("shadow", rim),
                Picture((rim,), _BOARD_SHADOW, density=0.25),
                corner,
                Depth.BOARD - 1,
            )
            for rim in rims
        ),
        Sprite(keys.Spot.BOARD, until_drawn, corner, Depth.BOARD, area=whole, large_art=places.art),
    ]


def standing_z(foot: Point) -> float:
    """Nearer figures hide farther ones, and a count is not hidden by the figure to its right."""
    return Depth.PIECES + foot[1] - foot[0] / 1000


class BoardLayout:
    def __init__(self, view: UtopiaView, seats: Sequence[Seat], host: int) -> None:
        self._table, self._seats, self._host = view.table, seats, host
        self._places = places_for(view.table.board.map)
        self._tips = Tips(view, seats)

    def sprites(self) -> Iterator[Sprite]:
        yield from backdrop(self._places)
        yield from self._print()
        yield from self._buildings()
        yield from self._princes()
        yield from self._guests()
        yield from self._scale()
        yield from self._markers()
        yield from self._banners()

    def _print(self) -> Iterator[Sprite]:
        """The words of the board, which lie above a target's light."""
        board = self._table.board
        for district in board.map.districts:
            places = self._places.districts[district.id]
            x, y = places.label
            area = seen_from(places.label, places.outline)
            if district.id in board.districts:
                name = words.district(board, district.id)
                face = pictures.district_label(name, district.value, district.island)
            else:
                face = Picture()
            tip = partial(self._tips.district, district.id)
            yield Sprite(keys.District(district.id), face, (x, y), Depth.PRINT, tip, area)
        x, y = self._places.scale[-1]
        title = Text(_("Prestige"), 0, 0, 18, "#47301a", Face.TITLE, max_width=98)
        yield Sprite("prestige", picture(title, shadow=None), (x - 3, y - 77), Depth.PRINT)

    def _buildings(self) -> Iterator[Sprite]:
        table, tips = self._table, self._tips
        for district, (owner, people) in table.monuments.items():
            foot = self._places.districts[district].monument
            figure = pictures.monument_on_base(self._seats[owner].colour, people)
            tip, area = partial(tips.monument, district), rectangle(-30, -62, 60, 88)
            yield Sprite(keys.Monument(district), figure, foot, standing_z(foot), tip, area)
        for island in table.board.islands:
            x, y = self._places.islands[island].wonder_site
            builder = table.wonders.get(island)
            built = (
                Picture()
                if builder is None
                else pictures.wonder_on_base(self._seats[builder].colour, island)
            )
            tip, area = partial(tips.site, island), ellipse(0, -6, 55, 44)
            yield Sprite(keys.Site(island), built, (x, y + 6), standing_z((x, y)), tip, area)

    def _princes(self) -> Iterator[Sprite]:
        table, host = self._table, self._host
        crowds: dict[str, Counter[keys.Princes]] = defaultdict(Counter)
        for seat in range(len(self._seats)):
            for people in PEOPLES:
                for district in table.princes[seat][people]:
                    crowds[district][keys.Princes(seat, people, district)] += 1
        board = table.board
        widths = {d: pictures.label_width(words.district(board, d)) for d in board.districts}
        landmarks = crowd.landmarks(self._places, widths, table.wonders)
        for district, groups in crowds.items():
            own = tuple(group.seat == host for group in groups)
            places, built = self._places.districts[district], district in table.monuments
            stands = crowd.stands(places, own, landmarks, built=built)
            crowded = any(stand.scale < 1 for stand in stands)
            fan = partial(self._fan, district, groups) if crowded else None
            for (group, count), stand in zip(groups.items(), stands, strict=True):
                yield from self._figure(group, count, stand, fan)

    def _figure(
        self,
        group: keys.Princes,
        count: int,
        stand: crowd.Stand,
        fan: Callable[[], list[Sprite]] | None,
    ) -> Iterator[Sprite]:
        """No hat or wing may hide a number. The host's changes as a figure is lifted, so it stays
        part of that figure, which comes forward with it.
        """
        colour, people, (foot, scale) = self._seats[group.seat].colour, group.people, stand
        is_own, z = group.seat == self._host, standing_z(foot)
        if count > 1 and not is_own:
            yield Sprite(("count", group), pictures.head_count(count, scale), foot, z + _FOUR_ROWS)
        yield Sprite(
            group,
            pictures.princes(colour, people, count, scale, numbered=is_own),
            foot,
            z + _TWO_ROWS * (is_own and count > 1),
            partial(self._tips.princes, group.seat, people, count),
            _figure_area(scale),
            carried=pictures.princes(colour, people),
            remainder=pictures.princes(colour, people, count - 1, scale) if count > 1 else None,
            fan=fan,
        )

    def _fan(self, district: str, groups: Counter[keys.Princes]) -> list[Sprite]:
        """A crowd at full size, on a card next to its district."""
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
            staples.way_to_fan(ground),
            Sprite("fan", face, corner_of(card), Depth.FAN),
        ]
        for n, (group, count) in enumerate(groups.items()):
            row, column = divmod(n, columns)
            x = card.center().x() + (column - (columns - 1) / 2) * _FAN_PITCH[0]
            foot = x, card.y() + 28 + (row + 1) * _FAN_PITCH[1]
            figure = pictures.princes(self._seats[group.seat].colour, group.people, count)
            tip = partial(self._tips.princes, group.seat, group.people, count)
            z, area = Depth.FAN + 1, _figure_area(1)
            sprites.append(Sprite(("fan", group), figure, foot, z, tip, area, stands_for=group))
        return sprites

    def _guests(self) -> Iterator[Sprite]:
        table = self._table
        for island in table.board.islands:
            x, y = self._places.islands[island].ship
            waiting = Counter(guest for guest in table.waiting if guest.island is island)
            # A guest keeps its berth while the others leave.
            arrived = sorted({g for g in (*table.waiting, *table.taken) if g.island is island})
            berths = zip(arrived, _BERTHS[len(arrived) - 1], strict=False)
            for n, (guest, (dx, dy)) in enumerate(berths):
                if count := waiting[guest]:
                    yield Sprite(
                        keys.Waiting(guest),
                        pictures.guests(guest, count),
                        (x + dx, y + dy),
                        standing_z((x, y)) + n,  # each lies over the one beside its count
                        partial(self._tips.guest, guest),
                        carried=pictures.guests(guest),
                        remainder=pictures.guests(guest, count - 1) if count > 1 else None,
                    )

    def _scale(self) -> Iterator[Sprite]:
        for people, foot in zip(self._table.scale, self._places.scale, strict=True):
            tip = partial(self._tips.prestige, people)
            yield Sprite(
                keys.OnScale(people), pictures.on_scale(people), foot, standing_z(foot), tip
            )

    def _markers(self) -> Iterator[Sprite]:
        table, track = self._table, self._places.track
        spaces = [score % len(track) for score in table.scores]
        for seat, space in enumerate(spaces):
            # Markers on one space overlap: the nearest in front, or else the first to come.
            sharing = [other for other in table.standing if spaces[other] == space]
            place = sharing.index(seat)
            at, scale = _on_space(track[space], place, len(sharing))
            disc = picture(marker(self._seats[seat].colour, scale=scale))
            tip = partial(self._tips.marker, seat)
            z = Depth.TAGS - 10 + (at[1] - place) / 1000
            yield Sprite(keys.Marker(seat), disc, at, z, tip)

    def _banners(self) -> Iterator[Sprite]:
        table = self._table
        if Island.WATER not in table.board.islands:
            site = self._places.islands[Island.WATER].wonder_site
            mist = Picture((Art("utopia/mist"),), shadow=None)
            yield Sprite("mist", mist, site, Depth.PRINT - 1)
            closed = picture(ribbon(_("Closed with two players"), palette.NAVY))
            yield Sprite(keys.CLOSED, closed, (site[0] - 24, site[1] + 6), Depth.PIECES)
        coming = max(score + table.income(seat) for seat, score in enumerate(table.scores))
        if table.step is Step.OVER or (table.phase == 3 and not table.is_last_round):
            return
        if table.is_last_round or coming >= WINNING_SCORE:
            certain, likely = _("This is the last round"), _("As it stands, the last round")
            warning = picture(
                ribbon(certain if table.is_last_round else likely, palette.RED_INK, 18)
            )
            yield Sprite(
                keys.LAST_ROUND, warning, (BOARD.x() + 440, BOARD.bottom() - 70), Depth.PIECES
            )


def _on_space(space: Point, place: int, markers: int) -> tuple[Point, float]:
    """A row of markers lies across the track, where it hides no number. In a corner they huddle."""
    (x, y), middle = space, BOARD.center()
    on_side, at_end = abs(x - middle.x()) > 690, abs(y - middle.y()) > 450
    if on_side and at_end:
        scale, pips = _HUDDLES[markers - 1]
        return (x + pips[place][0], y + pips[place][1]), scale
    inwards = place * _MARKER_PITCH - min(8, (markers - 1) * _MARKER_PITCH / 2)
    if at_end:
        return (x, y + (inwards if y < middle.y() else -inwards)), _MARKER_SCALE
    return (x + (inwards if x < middle.x() else -inwards), y), _MARKER_SCALE


def _figure_area(scale: float) -> tuple[Point, ...]:
    return rectangle(-20.5 * scale, -60 * scale, 41 * scale, 65 * scale)
