"""Draws the figures in Utopia's rule book, and the signs on its summary card."""

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Colour
from boardgames.ui.render import palette
from boardgames.ui.render.figures import (
    WIDTH,
    arrow,
    centred,
    column,
    cover,
    figures,
    leader,
    placed,
    plate,
    row,
    steps,
    tag,
    view_of,
)
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.materials import counter, marker
from boardgames.ui.render.picture import Art, Box, Group, Ink, Layer, Text
from boardgames.ui.render.text import Face
from boardgames.ui.table.presenter import Illustrations
from boardgames.ui.utopia import art
from boardgames.ui.utopia.board_art import STANDARD_BOARD
from boardgames.ui.utopia.places import BOARD, places_for
from boardgames.utopia import words
from boardgames.utopia.map import standard_map
from boardgames.utopia.material import (
    HOSTING_POINTS,
    PEOPLES,
    RECALL_POINTS,
    WONDER_POINTS,
    Guest,
    Island,
    People,
)

_YOU, _RIVAL = Colour.RED, Colour.BLUE
_MAYA, _PERSIAN, _CHINESE, _GREEK, _EGYPTIAN = PEOPLES
_LARGE = 1.3
_CLOSE_UP = 0.9


# Figures that show the board


def _district_label(which: str) -> tuple[int, Layer]:
    """Return a district's value and its drawn label."""
    site = next(each for each in standard_map().districts if each.id == which)
    return site.value, art.district_label(_(site.name), site.value, site.island).group


def _whole_map(*labels: str) -> Layer:
    """Draw the whole board with the districts' values. Their names would be too small."""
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


def _welcome(take: str, place: str) -> Layer:
    guest = art.guests(Guest(People.GREEK, Island.FIRE))
    return _close_up(
        (612, 62),
        260,
        ("embers", "forge", "kilns"),
        placed(guest, 1340, 146, 1.2),
        _prince_at(People.GREEK, 880, 200),
        arrow((1304, 136), (915, 150), -0.14),
        tag(take, 1196, 176),
        tag(place, 900, 274),
    )


def _moving(by_sea: str, by_bridge: str, by_street: str) -> Layer:
    return _close_up(
        (340, 66),
        470,
        ("lagoon", "willows", "kilns", "saffron", "amber", "bazaar"),
        _prince_at(People.MAYA, 486, 216),
        _prince_at(People.MAYA, 530, 216),
        arrow((452, 140), (766, 132), 0.24),
        tag(by_sea, 610, 134),
        _prince_at(People.CHINESE, 520, 392),
        arrow((552, 356), (712, 436), 0.14),
        tag(by_bridge, 610, 456),
        _prince_at(People.PERSIAN, 846, 338),
        arrow((876, 316), (924, 462), 0.25),
        tag(by_street, 1030, 440),
    )


def _board() -> Layer:
    return Art(STANDARD_BOARD, BOARD.x(), BOARD.y())


def _prince_at(people: People, x: float, y: float) -> Layer:
    return placed(art.princes(Colour.RED, people), x, y)


def _close_up(corner: Point, height: float, districts: tuple[str, ...], *pieces: Layer) -> Layer:
    """Draw a part of the board. The pieces are given in table units."""
    places = places_for(standard_map()).districts
    pennants = (placed(_district_label(each)[1], *places[each].label) for each in districts)
    scene = Group((_board(), *pennants, *pieces))
    return view_of(scene, QRectF(*corner, WIDTH / _CLOSE_UP, height), _CLOSE_UP)


# Figures that show pieces


def _prince(people: People, scale: float = _LARGE) -> Layer:
    return art.princes(_YOU, people, scale=scale).group


def _monument(people: People, owner: Colour = _YOU, scale: float = _LARGE) -> Layer:
    return placed(art.monument_on_base(owner, people), scale=scale)


def _wonder(owner: Colour = _YOU, scale: float = 1.1) -> Layer:
    return placed(art.wonder_on_base(owner, Island.FIRE), scale=scale)


def _guest(people: People, island: Island, scale: float = _LARGE) -> Layer:
    return placed(art.guests(Guest(people, island)), scale=scale)


def _points(amount: int, colour: Colour = _YOU) -> Layer:
    return art.points(amount, colour).group


def _card(people: People) -> Layer:
    return placed(art.card_face(people), scale=0.86)


def _fan(*peoples: People | None, scale: float = 0.55) -> Layer:
    """Draw a fan of cards, which are too small to bear names."""
    cards = []
    for n, people in enumerate(peoples):
        side, card = n - (len(peoples) - 1) / 2, centred(Art(f"utopia/card-{people or 'back'}"))
        cards.append(placed(card, 36 * side * scale, 5 * abs(side), scale, 10 * side))
    return Group(tuple(cards))


def _peoples() -> Layer:
    def pieces(people: People, colour: Colour) -> Layer:
        return column(art.monument(people, 1.3), art.princes(colour, people, scale=1.2))

    shown = [
        (pieces(p, colour), words.people(p)) for p, colour in zip(PEOPLES, Colour, strict=True)
    ]
    return plate(steps(*shown, gap=46))


def _material(*labels: str) -> Layer:
    pieces: tuple[Layer, ...] = (
        _guest(_EGYPTIAN, Island.WATER),
        _card(_CHINESE),
        placed(art.PRIVILEGE, scale=_LARGE),
        Art(f"utopia/base-{_YOU}", scale=1.2),
        art.wonder(Island.WIND, 1.1).group,
    )
    return plate(steps(*zip(pieces, labels, strict=True), gap=54))


def _space(number: int, *colours: Colour) -> Layer:
    """Draw a space of the score track. The marker that came first lies on the right."""
    paper = Box(-75, -42, 150, 84, 3, Ink(palette.PAPER, palette.NAVY, 3))
    discs = (marker(colour, 46 - 46 * n, 8, 1.1) for n, colour in enumerate(colours))
    return Group((paper, Text(str(number), -52, 30, 28, face=Face.BOLD), *discs))


def _standing(*ranks: str) -> Layer:
    track = row(_space(8, Colour.BLACK), _space(9, _RIVAL, Colour.WHITE), _space(10, _YOU), gap=-3)
    order = _YOU, _RIVAL, Colour.WHITE, Colour.BLACK
    queue = steps(*zip(map(marker, order), ranks, strict=True), gap=44)
    return plate(Group((track, arrow((-150, -6), (-6, -18), 0.5))), queue)


def _surprise(draw: str, place: str, name: str) -> Layer:
    served = row(_guest(_CHINESE, Island.EARTH), _prince(_CHINESE))
    named = row(art.INVITATION, marker(_RIVAL, scale=1.3))
    return plate(steps((Art("utopia/bag"), draw), arrow(), (served, place), arrow(), (named, name)))


def _building_a_monument(princes: str, monument: str) -> Layer:
    three = row(*[_prince(_MAYA)] * 3)
    return plate(steps((three, princes), arrow(), (_monument(_MAYA), monument)))


def _building_a_wonder(princes: str, wonder: str) -> Layer:
    five, built = row(*map(_prince, PEOPLES), gap=2), row(_wonder(), _points(WONDER_POINTS))
    return plate(steps((five, princes), arrow(), (built, wonder)))


def _toll(builder: str, owner: str) -> Layer:
    value, pennant = _district_label("saffron")
    site, paid = column(_monument(_PERSIAN), pennant, gap=4), _points(value, _RIVAL)
    return plate(
        steps((site, builder), arrow(), (row(_wonder(_RIVAL), paid), owner), label_width=260)
    )


def _adding(at_monument: str, anywhere: str) -> Layer:
    prince, host = _prince(_PERSIAN, 1.1), _monument(_PERSIAN, _RIVAL, 1)
    hosted = row(prince, host, _points(HOSTING_POINTS, _RIVAL), gap=2)
    cheap, dear = row(_fan(_PERSIAN), arrow(), hosted), row(_fan(*[_PERSIAN] * 3), arrow(), prince)
    return plate(steps((cheap, at_monument), (dear, anywhere), gap=80, label_width=300))


def _recall(before: str, after: str) -> Layer:
    there = row(_prince(_EGYPTIAN), _monument(_EGYPTIAN, _RIVAL))
    back = row(_prince(_EGYPTIAN), _points(RECALL_POINTS))
    return plate(steps(_card(_EGYPTIAN), (there, before), arrow(), (back, after), gap=30))


def _scale(peoples: tuple[People, ...], marked: People) -> Layer:
    """Draw the prestige scale, with `peoples` in order from value 5 down."""
    layers: list[Layer] = []
    for n, people in enumerate(peoples):
        ink = Ink(palette.GLOW if people is marked else palette.PAPER, palette.CARDBOARD, 1.2)
        layers += [
            Box(-66, 54 * n - 26, 132, 52, 4, ink),
            counter(-44, 54 * n, len(peoples) - n, 14),
            centred(art.monument(people, 0.54), -2, 54 * n),
            Art(f"utopia/head-{people}", 41, 54 * n),
        ]
    return Group(tuple(layers))


def _prestige(before: str, disgraced: str, raised: str) -> Layer:
    def scale(place: int) -> Layer:
        others = _MAYA, _PERSIAN, _CHINESE, _EGYPTIAN
        return _scale((*others[:place], _GREEK, *others[place:]), _GREEK)

    two, one = column(_fan(_GREEK, _GREEK), arrow()), column(_fan(_GREEK), arrow())
    return plate(steps((scale(1), before), two, (scale(4), disgraced), one, (scale(3), raised)))


def _privilege() -> Layer:
    token = placed(art.PRIVILEGE, scale=_LARGE)
    return plate(steps(_card(_GREEK), figures("+"), token, arrow(), _card(_MAYA)))


def _scoring() -> Layer:
    worths = (_MAYA, 4), (_MAYA, 4), (_CHINESE, 1)
    first, second, third = (column(_monument(p), counter(0, 0, n, 17), gap=2) for p, n in worths)
    total = placed(_points(sum(n for _people, n in worths)), scale=_LARGE)
    return plate(steps(first, figures("+"), second, figures("+"), third, arrow(), total))


def _overlapping_princes(peoples: tuple[People, ...], pitch: float) -> Layer:
    return Group(tuple(placed(_prince(p, 0.8), pitch * n) for n, p in enumerate(peoples)))


def _short_arrow() -> Layer:
    return arrow(end=(28, 0))


def _sign_prestige() -> Layer:
    up, down = arrow((0, 30), (0, 0)), arrow((0, 0), (0, 70))
    return row(column(up, _fan(_GREEK, scale=0.3), gap=4), art.monument(_GREEK), down)


def _sign_goal(score: str) -> Layer:
    size = 44 if len(score) < 3 else 32
    return Group((Art("table/laurel", scale=1.3), centred(figures(score, size), 0, -4)))


ILLUSTRATIONS: Illustrations = {
    "cover": lambda: cover("utopia/box"),
    "peoples": _peoples,
    "material": _material,
    "map": _whole_map,
    "standing": _standing,
    "welcome": _welcome,
    "surprise": _surprise,
    "monument": _building_a_monument,
    "wonder": _building_a_wonder,
    "toll": _toll,
    "moving": _moving,
    "adding": _adding,
    "recall": _recall,
    "prestige": _prestige,
    "privilege": _privilege,
    "scoring": _scoring,
    "sign-goal": _sign_goal,
    "sign-monument": lambda: row(
        _overlapping_princes((_MAYA,) * 3, 17), _short_arrow(), _monument(_MAYA, scale=0.9), gap=0
    ),
    "sign-wonder": lambda: row(_overlapping_princes(PEOPLES, 17), _wonder(scale=0.75), gap=2),
    "sign-guests": lambda: row(_guest(_GREEK, Island.FIRE, 1), _short_arrow(), _prince(_GREEK, 1)),
    "sign-cards": lambda: row(_fan(_MAYA, _GREEK, _CHINESE, scale=0.5), art.PRIVILEGE, gap=2),
    "sign-move": lambda: row(
        _fan(_CHINESE, scale=0.4), _overlapping_princes((_CHINESE,) * 2, 24), _short_arrow()
    ),
    "sign-add": lambda: row(
        _prince(_PERSIAN, 1), _short_arrow(), _monument(_PERSIAN, _RIVAL, 0.9), gap=2
    ),
    "sign-recall": lambda: row(
        _monument(_EGYPTIAN, _RIVAL, 0.8), _prince(_EGYPTIAN, 1), _points(RECALL_POINTS), gap=2
    ),
    "sign-prestige": _sign_prestige,
    "sign-score": lambda: row(_monument(_CHINESE, scale=1), figures("1–5", 36)),
}
