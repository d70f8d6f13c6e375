"""The figures in Utopia's rule book that show the board."""

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Colour
from boardgames.ui.render.figures import WIDTH, arrow, leader, placed, tag, view_of
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.materials import counter
from boardgames.ui.render.picture import Art, Group, Layer
from boardgames.ui.utopia import pictures
from boardgames.ui.utopia.places import BOARD, places_for
from boardgames.utopia.map import standard_map
from boardgames.utopia.material import Guest, Island, People

_CLOSE_UP = 0.9


def district(which: str) -> tuple[int, Layer]:
    """Its value, and its pennant."""
    site = next(each for each in standard_map().districts if each.id == which)
    return site.value, pictures.district_label(_(site.name), site.value, site.island).group


def whole_map(*labels: str) -> Layer:
    """The districts' names would be too small, so it gives only their values."""
    game_map, scale = standard_map(), WIDTH / BOARD.width()
    places = places_for(game_map)

    def at(point: Point, dx: float = 0, dy: float = 0) -> Point:
        return (point[0] - BOARD.x()) * scale + dx, (point[1] - BOARD.y()) * scale + dy

    layers: list[Layer] = [view_of(_board(), BOARD, scale)]
    layers += [counter(*at(places.districts[d.id].label, 14), d.value) for d in game_map.districts]
    islands, things = labels[: len(Island)], labels[len(Island) :]
    for island, name in zip(Island, islands, strict=True):
        layers.append(tag(name, *at(places.islands[island].wonder_site, 0, 40), Face.TITLE))
    named = (
        (at(places.islands[Island.EARTH].ship, 0, -14), (72, 16)),
        (at(places.districts["chalk"].pier or (0, 0)), (70, 44)),
        (at(places.islands[Island.EARTH].wonder_site), (26, -58)),
        (at(places.bridges["amber-willows"]), (56, 30)),
        (at(places.track[9]), (-100, 20)),
        (at(places.scale[0]), (-24, 44)),
    )
    for name, ((x, y), (dx, dy)) in zip(things, named, strict=True):
        layers += [leader((x + dx, y + dy), (x, y)), tag(name, x + dx, y + dy)]
    return Group(tuple(layers))


def welcome(take: str, place: str) -> Layer:
    guest = pictures.guests(Guest(People.GREEK, Island.FIRE))
    return _close_up(
        (612, 62),
        260,
        ("embers", "forge", "kilns"),
        placed(guest, 1340, 146, 1.2),
        _prince(People.GREEK, 880, 200),
        arrow((1304, 136), (915, 150), -0.14),
        tag(take, 1196, 176),
        tag(place, 900, 274),
    )


def moving(by_sea: str, by_bridge: str, by_street: str) -> Layer:
    return _close_up(
        (340, 66),
        470,
        ("lagoon", "willows", "kilns", "saffron", "amber", "bazaar"),
        _prince(People.MAYA, 486, 216),
        _prince(People.MAYA, 530, 216),
        arrow((452, 140), (766, 132), 0.24),
        tag(by_sea, 610, 134),
        _prince(People.CHINESE, 520, 392),
        arrow((552, 356), (712, 436), 0.14),
        tag(by_bridge, 610, 456),
        _prince(People.PERSIAN, 846, 338),
        arrow((876, 316), (924, 462), 0.25),
        tag(by_street, 1030, 440),
    )


def _board() -> Layer:
    return Art(places_for(standard_map()).art, BOARD.x(), BOARD.y())


def _prince(people: People, x: float, y: float) -> Layer:
    return placed(pictures.princes(Colour.RED, people), x, y)


def _close_up(corner: Point, height: float, districts: tuple[str, ...], *pieces: Layer) -> Layer:
    """Everything is placed as on the table."""
    places = places_for(standard_map()).districts
    pennants = (placed(district(each)[1], *places[each].label) for each in districts)
    scene = Group((_board(), *pennants, *pieces))
    return view_of(scene, QRectF(*corner, WIDTH / _CLOSE_UP, height), _CLOSE_UP)
