"""How a piece looks in the player's hand."""

from collections.abc import Iterator, Mapping

from boardgames.ui.render.geometry import Point, edges
from boardgames.ui.render.picture import RAISED, Picture
from boardgames.ui.table.choice import Choice, Gesture
from boardgames.ui.table.lights import target_lights
from boardgames.ui.table.sprite import Depth, Key, Sprite

CARRIED = "carried"

_CARD_SIZE = 1  # any smaller, and its figures would be under 11 pixels
_FIGURE_SIZE = 1.2
_BESIDE = 8


def lifted(source: Sprite, at: Point) -> Iterator[Sprite]:
    """What is carried, and what stays behind."""
    whole = (source.carried or source.picture).casting(RAISED)
    size = _CARD_SIZE if source.lands_by_overlap else _FIGURE_SIZE
    yield Sprite(CARRIED, whole.scaled(size).turned(-7), at, Depth.CARRIED)
    if source.remainder is not None:
        yield Sprite("remainder", source.remainder, source.at, source.z)


def held_at(piece: Picture, at: Point, over: Gesture | None) -> Point:
    """Where a carried card shows, which is left of a target that it would hide."""
    if over is None or over.target is None or not over.target.shy:
        return at
    left = edges(over.target.glow or over.target.outline)[0]
    return min(at[0], left - _BESIDE - piece.bounds.right()), at[1]


def foreseen(choice: Choice, sprites: Mapping[Key, Sprite]) -> Iterator[Sprite]:
    """What shows as soon as any of a choice's pieces is lifted."""
    drops = [gesture for gesture in choice.gestures if gesture.target is not None]
    for source in dict.fromkeys(drop.source for drop in drops):
        if source in sprites:
            yield from lifted(sprites[source], (0, 0))
    yield from target_lights(drops)
