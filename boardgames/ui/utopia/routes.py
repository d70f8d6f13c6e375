"""The ways that pieces take across the board."""

import math
from dataclasses import replace

from boardgames.core.seats import Colour
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.picture import Art, picture
from boardgames.ui.table.sprite import Flight, Gait, Walk
from boardgames.ui.utopia import keys, pictures
from boardgames.ui.utopia.places import places_for
from boardgames.utopia.map import Map

_BOAT = picture(Art("utopia/boat"))


def prince_moving(game_map: Map, colour: Colour, start: keys.Princes, end: keys.Princes) -> Flight:
    """He hops over a street or a bridge, and else sails from pier to pier."""
    places = places_for(game_map)
    figure = pictures.princes(colour, start.people)
    hop = Flight(figure, start, end, fits=True, gait=Gait.HOP, gap=0.3)
    if bridge := places.bridges.get("-".join(sorted((start.district, end.district)))):
        return replace(hop, via=(bridge,), length=1.15)
    here, there = (places.districts[key.district].pier for key in (start, end))
    if end.district in game_map.neighbours(start.district) or here is None or there is None:
        return hop
    voyage = _voyage(places.sea_lane, here, there)
    return replace(hop, gait=Gait.SAIL, via=voyage, vessel=_BOAT, length=2.4)


def marker_walking(game_map: Map, seat: int, score: int, gain: int) -> Walk:
    track = places_for(game_map).track
    spaces = range(score - gain + 1, score + 1)
    return Walk(keys.Marker(seat), tuple(track[space % len(track)] for space in spaces))


def _voyage(lane: tuple[Point, ...], here: Point, there: Point) -> tuple[Point, ...]:
    def nearest(pier: Point) -> int:
        return min(range(len(lane)), key=lambda n: math.dist(lane[n], pier))

    first, last = nearest(here), nearest(there)
    return lane[first : last + 1] if first <= last else lane[last : first + 1][::-1]
