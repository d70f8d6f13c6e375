"""The keyboard's way through the same gestures: step to a piece, pick it, step to a target."""

from collections.abc import Callable

from boardgames.ui.paint.geometry import Point
from boardgames.ui.table.choice import Gesture
from boardgames.ui.table.handling import TOUCHABLE, Handling
from boardgames.ui.table.hover import Hover
from boardgames.ui.table.lights import focus_ring
from boardgames.ui.table.sprite import Key, Sprite
from boardgames.ui.table.stage import Sheet, Stage


class KeyFocus:
    def __init__(
        self, stage: Stage, handling: Handling, hover: Hover, reveal: Callable[[Point], None]
    ) -> None:
        """`reveal` brings a point of the zoomed table into the window."""
        self._stage, self._handling, self._hover = stage, handling, hover
        self._reveal = reveal
        self._key: Key | None = None
        handling.changed.connect(self.clear)

    def clear(self) -> None:
        self._key = None
        self._stage.show(Sheet.FOCUS, [])

    def step(self, by: int) -> None:
        handling = self._handling
        if drops := sorted(handling.drops(), key=_target_order):
            drop = drops[_next(drops, handling.hot, by)]
            if drop.target is not None:
                self._reveal(drop.target.spot)
            handling.aim(drop)
            return
        sources = handling.sources()
        sprites = [s for s in self._stage.sprites(*TOUCHABLE).values() if s.key in sources]
        sprites.sort(key=_source_order)
        sprite = sprites[_next([sprite.key for sprite in sprites], self._key, by)]
        self._key = sprite.key
        if not sprite.fixed:
            self._reveal(sprite.at)
        self._stage.show(Sheet.FOCUS, [focus_ring(sprite)])
        self._hover.rest_on(sprite.key)

    def confirm(self) -> None:
        handling = self._handling
        if handling.hot is not None:
            handling.chosen.emit(handling.hot.outcome, None)
        elif self._key is not None:
            handling.activate(self._key)
            if handling.held is not None:
                self.step(1)


def _next(stops: list[Gesture] | list[Key], present: object, by: int) -> int:
    for n, stop in enumerate(stops):
        if stop == present:
            return (n + by) % len(stops)
    return 0 if by > 0 else -1


def _target_order(gesture: Gesture) -> tuple[bool, tuple[float, float]]:
    return gesture.quiet, gesture.target.spot if gesture.target else (0, 0)


def _source_order(sprite: Sprite) -> tuple[bool, tuple[float, float]]:
    return sprite.fixed, sprite.at
