"""The keys of a table. The view obeys this list, and the list of shortcuts shows it."""

import math
from collections.abc import Iterable, Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence

from boardgames.core.i18n import N_
from boardgames.ui.render.geometry import Point, centre_of
from boardgames.ui.table.choice import Call, Command, Gesture
from boardgames.ui.table.drag_and_drop import TOUCHABLE, DragAndDrop
from boardgames.ui.table.highlights import focus_ring
from boardgames.ui.table.prompt_bar import PROMPT, Answer
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.sprite import Key, Sprite
from boardgames.ui.table.tooltips import Tooltips

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_FORTH_AND_BACK = (1, 0), (-1, 0)

Way = tuple[int, int]
"""Rightwards and downwards. In a sequence, rightwards is forth."""


def _arrows(modifier: str) -> dict[str, Way]:
    return {modifier + name: way for name, way in _ARROWS.items()}


def _plain(*keys: str) -> dict[str, Way]:
    return dict.fromkeys(keys, (0, 0))


class TableKey(Enum):
    NEXT = (
        N_("Next or previous piece, place or button"),
        dict(zip(("Tab", "Shift+Tab"), _FORTH_AND_BACK, strict=True)),
    )
    NEAREST = N_("The nearest one in that direction"), _arrows("")
    CONFIRM = N_("Take it, put it down or press it; skip ahead"), _plain("Return", "Space")
    BACK = N_("Put it back, or close a note"), _plain("Esc")
    MAIN_BUTTON = N_("Go to the main button, such as End turn"), _plain("E", "End")
    INSPECT_NEXT = (
        N_("Inspect everything on the table, one by one"),
        dict(zip(("I", "Shift+I"), _FORTH_AND_BACK, strict=True)),
    )
    INSPECT_NEAREST = N_("Inspect the nearest thing in that direction"), _arrows("Shift+")
    PAN = N_("Pan the zoomed table"), _arrows("Ctrl+")

    def __init__(self, purpose: str, ways: dict[str, Way]) -> None:
        self.purpose, self.ways = purpose, ways


def meaning(event: QKeyEvent) -> tuple[TableKey, Way] | None:
    key, modifiers = Qt.Key(event.key()), event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    if key == Qt.Key.Key_Backtab:
        key, modifiers = Qt.Key.Key_Tab, Qt.KeyboardModifier.ShiftModifier
    elif key == Qt.Key.Key_Enter:
        key = Qt.Key.Key_Return
    return _meanings().get(QKeySequence(QKeyCombination(modifiers, key)).toString())


@cache
def _meanings() -> dict[str, tuple[TableKey, Way]]:
    return {keys: (deed, way) for deed in TableKey for keys, way in deed.ways.items()}


_ROW = 30, 70  # how far below the first of a row the others may lie: at least, and at most
_DETOUR = 2.5  # how much worse a unit sideways is than one straight on


class Stop(NamedTuple):
    thing: Sprite | Gesture
    area: QRectF
    rank: int
    """In reading order, all of a lower rank come first."""

    @property
    def middle(self) -> Point:
        return centre_of(self.area)


def at_sprite(sprite: Sprite) -> Stop:
    return Stop(sprite, sprite.bounds, sprite.fixed)


def at_target(drop: Gesture) -> Stop:
    """What a piece is usually for comes first."""
    assert drop.target is not None
    return Stop(drop, drop.target.lit_area, 2 * drop.quiet + drop.unmarked)


def reading_order(stops: Iterable[Stop]) -> list[Stop]:
    """Row by row. Pieces lie askew, so a row is a band and not a line."""
    rows: list[list[Stop]] = []
    for stop in sorted(stops, key=lambda stop: (stop.rank, stop.middle[1])):
        if rows and _joins(rows[-1][0], stop):
            rows[-1].append(stop)
        else:
            rows.append([stop])
    return [stop for row in rows for stop in sorted(row, key=lambda stop: stop.middle[0])]


def _joins(first: Stop, stop: Stop) -> bool:
    depth = min(max(first.area.height() / 2, _ROW[0]), _ROW[1])
    return stop.rank == first.rank and stop.middle[1] - first.middle[1] <= depth


def following(stops: Sequence[Stop], here: Stop | None, by: int) -> Stop:
    """Round and round. `here` need not be one of the stops."""
    if here is None:
        return reading_order(stops)[0 if by > 0 else -1]
    order = reading_order([here, *(stop for stop in stops if stop.thing is not here.thing)])
    place = next(n for n, stop in enumerate(order) if stop is here)
    return order[(place + by) % len(order)]


def towards(stops: Iterable[Stop], here: Stop, way: Way) -> Stop | None:
    """What lies ahead wins over what lies more to the side than ahead."""
    costs = []
    for stop in stops:
        x, y = stop.middle[0] - here.middle[0], stop.middle[1] - here.middle[1]
        ahead, aside = x * way[0] + y * way[1], abs(x * way[1] + y * way[0])
        if ahead > max(1, aside / 8):  # a neighbour in the row that lies askew is not above
            costs.append(((aside > ahead, ahead + _DETOUR * aside), stop))
    return min(costs, key=lambda pair: pair[0])[1] if costs else None


def nearest(stops: Iterable[Stop], point: Point) -> Stop | None:
    return min(stops, key=lambda stop: math.dist(stop.middle, point), default=None)


_RESTING = tuple(sheet for sheet in TOUCHABLE if sheet is not SceneLayer.FAN)


class KeyFocus(QObject):
    """From the first key to the next click there is a ring, or a target in gold.

    Enter also skips animations, so it may come a moment late. After a move the ring therefore
    rests only where Enter decides nothing: on a piece that it merely lifts, or on the prompt.
    Only a lesson puts it on whatever is wanted.
    """

    stepped = Signal(object)
    """A key has led to this `Stop`."""
    landed = Signal(object)
    """After a move, the ring has gone to this `Stop` by itself."""

    def __init__(self, scene: TableScene, drag_and_drop: DragAndDrop, hover: Tooltips) -> None:
        super().__init__(scene)
        self._scene, self._drag_and_drop, self._hover = scene, drag_and_drop, hover
        self._is_in_use = False
        self.ringed: Key | None = None
        self._last: Stop | None = None
        """Where the player last was. The ring returns to there, or to near there."""
        self._choice = drag_and_drop.choice
        drag_and_drop.changed.connect(self._settle)
        scene.laid.connect(self._follow)

    def wake(self) -> None:
        """The keys are in use."""
        self._is_in_use = True
        self._settle()

    def rest(self) -> None:
        """The mouse or another widget takes over."""
        self._is_in_use = False
        if self.ringed is not None:
            self._ring(None)

    def step(self, by: int, *, inspecting: bool = False) -> None:
        if there := self._stops(inspecting=inspecting):
            here, wanted = self._here(), self._drag_and_drop.choice.wanted
            first = (s for s in there if isinstance(s.thing, Sprite) and s.thing.key == wanted)
            self._go((here is None and next(first, None)) or following(there, here, by))

    def steer(self, way: Way, *, inspecting: bool = False) -> None:
        if (here := self._here()) is None:
            self.step(1, inspecting=inspecting)
        elif stop := towards(self._stops(inspecting=inspecting), here, way):
            self._go(stop)

    def go_to_main_button(self) -> None:
        """It is not pressed, so that no single key ends a turn."""
        bar = self._scene.sprites(SceneLayer.BAR)
        buttons = sorted((key for key in bar if isinstance(key, Answer)), key=lambda k: bar[k].at)
        primary = [Answer(b.label) for b in self._drag_and_drop.choice.buttons if b.primary]
        if buttons:
            self._drag_and_drop.cancel()
            self._go(at_sprite(bar[(primary or buttons)[-1]]))

    def confirm(self) -> None:
        drag_and_drop, key = self._drag_and_drop, self.ringed
        if drag_and_drop.hot is not None:
            drag_and_drop.chosen.emit(drag_and_drop.hot.outcome, None)
        elif key is not None and key == drag_and_drop.held:
            self.step(1)
        elif key in drag_and_drop.sources():
            drag_and_drop.activate(key)
            if drag_and_drop.held == key:
                self.step(1)
        elif key not in (None, PROMPT):
            drag_and_drop.missed.emit(key, None)

    def _stops(self, *, inspecting: bool) -> list[Stop]:
        drag_and_drop, sprites = self._drag_and_drop, self._scene.sprites(*_RESTING).values()
        if inspecting:
            return [at_sprite(sprite) for sprite in sprites if sprite.tip is not None]
        if drops := drag_and_drop.drops():
            return [at_target(drop) for drop in drops]
        sources = drag_and_drop.sources()
        return [at_sprite(sprite) for sprite in sprites if sprite.key in sources]

    def _here(self) -> Stop | None:
        """None at the start of a round of stops."""
        if self._drag_and_drop.hot is not None:
            return at_target(self._drag_and_drop.hot)
        sprite = self._scene.sprites(*_RESTING).get(self.ringed)
        if sprite is None or self.ringed in (PROMPT, self._drag_and_drop.held):
            return None
        return at_sprite(sprite)

    def _go(self, stop: Stop) -> None:
        self._is_in_use, self._last = True, stop
        if isinstance(stop.thing, Gesture):
            self.stepped.emit(stop)  # first, as bringing it into view closes its preview
            self._drag_and_drop.aim(stop.thing)
        else:
            self._drag_and_drop.aim(None)
            self._ring(stop.thing)
            self.stepped.emit(stop)
            self._hover.rest_on(stop.thing.key, by_keys=True)

    def _follow(self, sheet: SceneLayer) -> None:
        if sheet in (SceneLayer.BAR, SceneLayer.TABLE, SceneLayer.LESSON):
            self._settle()

    def _settle(self) -> None:
        drag_and_drop = self._drag_and_drop
        is_new, self._choice = drag_and_drop.choice is not self._choice, drag_and_drop.choice
        if not self._is_in_use:
            return
        sprites = self._scene.sprites(*_RESTING)
        if drag_and_drop.hot is not None:
            self._ring(None)
        elif self.ringed in sprites and not is_new:
            self._ring(sprites[self.ringed])
        else:
            self._ring(sprite := sprites.get(self._resting_place(sprites)))
            if sprite is not None and is_new:
                self.landed.emit(at_sprite(sprite))

    def _resting_place(self, sprites: dict[Key, Sprite]) -> Key:
        drag_and_drop, last = self._drag_and_drop, self._last
        if drag_and_drop.held is not None:
            return drag_and_drop.held
        if drag_and_drop.choice.wanted in sprites:
            return drag_and_drop.choice.wanted
        if last is None:
            return PROMPT
        key = last.thing.source if isinstance(last.thing, Gesture) else last.thing.key
        click = drag_and_drop.click_on(key)
        if click is not None and key in sprites and isinstance(click.outcome, Call | Command):
            return key
        lifted = {gesture.source for gesture in drag_and_drop.choice.gestures}
        lifted -= {
            gesture.source for gesture in drag_and_drop.choice.gestures if gesture.target is None
        }
        if key in lifted:
            return key
        pieces = (at_sprite(sprite) for sprite in sprites.values() if sprite.key in lifted)
        # After a button, such as End turn, no piece is nearer to the player's mind than another.
        stop = None if isinstance(key, Answer) else nearest(pieces, last.middle)
        return stop.thing.key if stop and isinstance(stop.thing, Sprite) else PROMPT

    def _ring(self, sprite: Sprite | None) -> None:
        self.ringed = None if sprite is None else sprite.key
        rings = [] if sprite is None else [focus_ring(sprite, round_words=sprite.key == PROMPT)]
        self._scene.show(SceneLayer.FOCUS, rings)
