"""The sprites of one view of the table. A full table takes half a frame to lay out."""

from collections.abc import Iterator
from itertools import count

from boardgames.core.game import View
from boardgames.ui.table.sprite import Sprite


class Layout:
    """Each sprite is made when it is first read, so the work can be spread over several frames."""

    def __init__(self, view: View, host: int, sprites: Iterator[Sprite]) -> None:
        self._view, self._host, self._unmade = view, host, sprites
        self._made: list[Sprite] = []

    def shows(self, view: View, host: int) -> bool:
        return (self._host, self._view) == (host, view)

    def finished(self) -> list[Sprite]:
        self._made += self._unmade
        return list(self._made)

    def __iter__(self) -> Iterator[Sprite]:
        for n in count():
            if n == len(self._made):
                if (sprite := next(self._unmade, None)) is None:
                    return
                self._made.append(sprite)
            yield self._made[n]
