"""The words that are printed on the table, which advice should not hide."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QRegion

from boardgames.core.garbage import cached_for_one_game
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.picture import Group, Picture, Text, placing
from boardgames.ui.table.sprite import Depth, Sprite

_TALLEST_PLATE = 44
_ARROW_REACH = 16


def printed_names(sprites: Iterable[Sprite]) -> QRegion:
    region = QRegion()
    for sprite in sprites:
        for area in _names_on(sprite.picture):
            region += area.translated(*sprite.at).toRect()
    return region


def raised_plates(sprites: Iterable[Sprite], courses: Sequence[Sequence[Point]]) -> list[Sprite]:
    """Copies of the name plates that an arrow or a ring could not avoid, for it to pass beneath."""
    points = [point for course in courses for point in course]
    raised = []
    for sprite in sprites:
        area = sprite.picture.bounds.translated(*sprite.at)
        if sprite.z < Depth.ARROWS and area.height() < _TALLEST_PLATE and _names_on(sprite.picture):
            near = area.adjusted(-_ARROW_REACH, -_ARROW_REACH, _ARROW_REACH, _ARROW_REACH)
            left, top, right, bottom = near.left(), near.top(), near.right(), near.bottom()
            if any(left < x < right and top < y < bottom for x, y in points):
                key, z = ("name", sprite.key), Depth.ARROWS + 0.5
                raised.append(Sprite(key, sprite.picture, sprite.at, z, fixed=sprite.fixed))
    return raised


@cached_for_one_game(maxsize=256)
def _names_on(picture: Picture) -> tuple[QRectF, ...]:
    return tuple(_words_in(picture.group))


def _words_in(group: Group) -> Iterator[QRectF]:
    """As opposed to figures."""
    for layer in group.layers:
        if isinstance(layer, Group):
            yield from (placing(group).mapRect(area) for area in _words_in(layer))
        elif isinstance(layer, Text) and any(map(str.isalpha, layer.text)):
            yield placing(group).mapRect(layer.bounds())
