"""What the keys do on the table: they step to a piece, take it, and step to a target."""

import math
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from boardgames.core.i18n import N_
from boardgames.ui.keys import note_key_use
from boardgames.ui.render.geometry import Point, centre_of
from boardgames.ui.table.choice import Call, Command, Gesture
from boardgames.ui.table.drag_and_drop import NOTES, TOUCHABLE, InputController
from boardgames.ui.table.highlights import focus_ring
from boardgames.ui.table.prompt_bar import PROMPT, Answer
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.sprite import Key, Sprite
from boardgames.ui.table.tooltips import Tooltips

Direction = tuple[int, int]
"""A step to the right and a step down. In a sequence, right means forwards."""

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_ROW_DEPTH = 30, 70
"""The least and the most that the stops of one row may lie below its first stop."""
_SIDEWAYS_COST = 2.5
"""How much more a unit of distance counts sideways than straight ahead."""
_EDGE = 0.15
"""A stop within this share of the view from its edge is panned to the middle."""
_PAN_STEP = 0.2
"""The share of the view that one key pans."""
_KEY_LAYERS = tuple(layer for layer in TOUCHABLE if layer is not SceneLayer.FAN)


def _arrows(modifier: str) -> dict[str, Direction]:
    return {modifier + name: direction for name, direction in _ARROWS.items()}


def _forwards_and_back(key: str) -> dict[str, Direction]:
    return {key: (1, 0), f"Shift+{key}": (-1, 0)}


def _plain(*keys: str) -> dict[str, Direction]:
    return dict.fromkeys(keys, (0, 0))


class TableKey(Enum):
    """The table's keys. `KeyboardInput` obeys this list, and the page of shortcuts shows it."""

    NEXT = N_("Next or previous piece, place or button"), _forwards_and_back("Tab")
    NEAREST = N_("Go to the nearest one in that direction"), _arrows("")
    CONFIRM = N_("Pick up, put down or press; skip an animation"), _plain("Return", "Space")
    BACK = N_("Put the piece back, or close a note"), _plain("Esc")
    MAIN_BUTTON = N_("Go to the main button, such as End turn"), _plain("E", "End")
    INSPECT_NEXT = N_("Inspect everything on the table, one by one"), _forwards_and_back("I")
    INSPECT_NEAREST = N_("Inspect the nearest thing in that direction"), _arrows("Shift+")
    SHIFT_CARD = N_("Move this card left or right in your hand"), _arrows("Ctrl+Shift+")
    PAN = N_("Move around the zoomed table"), _arrows("Ctrl+")

    def __init__(self, purpose: str, bindings: dict[str, Direction]) -> None:
        self.purpose, self.bindings = purpose, bindings


_MEANINGS = {keys: (key, direction) for key in TableKey for keys, direction in key.bindings.items()}


def _meaning(event: QKeyEvent) -> tuple[TableKey | None, Direction]:
    key, modifiers = Qt.Key(event.key()), event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    if key == Qt.Key.Key_Backtab:
        key, modifiers = Qt.Key.Key_Tab, Qt.KeyboardModifier.ShiftModifier
    elif key == Qt.Key.Key_Enter:
        key = Qt.Key.Key_Return
    return _MEANINGS.get(QKeySequence(QKeyCombination(modifiers, key)).toString(), (None, (0, 0)))


class Stop(NamedTuple):
    """A sprite or a drop target at which the keys can stop."""

    thing: Sprite | Gesture
    area: QRectF
    rank: int
    """In reading order, all stops of a lower rank come first."""

    @property
    def middle(self) -> Point:
        return centre_of(self.area)


def at_sprite(sprite: Sprite) -> Stop:
    return Stop(sprite, sprite.bounds, sprite.fixed)


def at_target(drop: Gesture) -> Stop:
    """Return the stop for a drop. The usual targets of a piece rank before the unusual ones."""
    assert drop.target is not None
    return Stop(drop, drop.target.lit_area, 2 * drop.quiet + drop.unmarked)


def reading_order(stops: Iterable[Stop]) -> list[Stop]:
    """Sort stops row by row. Pieces lie askew, so a row is a band and not a line."""
    rows: list[list[Stop]] = []
    for stop in sorted(stops, key=lambda stop: (stop.rank, stop.middle[1])):
        if rows and _is_in_row(rows[-1][0], stop):
            rows[-1].append(stop)
        else:
            rows.append([stop])
    return [stop for row in rows for stop in sorted(row, key=lambda stop: stop.middle[0])]


def _is_in_row(first: Stop, stop: Stop) -> bool:
    depth = min(max(first.area.height() / 2, _ROW_DEPTH[0]), _ROW_DEPTH[1])
    return stop.rank == first.rank and stop.middle[1] - first.middle[1] <= depth


def following(stops: Sequence[Stop], here: Stop | None, by: int) -> Stop:
    """Return the next or previous stop, wrapping round. `here` need not be one of the stops."""
    if here is None:
        return reading_order(stops)[0 if by > 0 else -1]
    order = reading_order([here, *(stop for stop in stops if stop.thing is not here.thing)])
    place = next(n for n, stop in enumerate(order) if stop is here)
    return order[(place + by) % len(order)]


def towards(stops: Iterable[Stop], here: Stop, direction: Direction) -> Stop | None:
    """Return the nearest stop in a direction, preferring any that lies more ahead than aside."""
    costs, (right, down) = [], direction
    for stop in stops:
        x, y = stop.middle[0] - here.middle[0], stop.middle[1] - here.middle[1]
        ahead, aside = x * right + y * down, abs(x * down + y * right)
        if ahead > max(1, aside / 8):  # A neighbour that lies askew in the row is not above it.
            costs.append(((aside > ahead, ahead + _SIDEWAYS_COST * aside), stop))
    return min(costs, key=lambda pair: pair[0])[1] if costs else None


class KeyboardInput(QObject):
    """Moves the focus ring, which shows from the first key until the next click.

    Enter also skips animations, so it may come a moment late. After a move the ring therefore
    rests only where Enter decides nothing: on a piece that it merely lifts, or on the prompt.
    Only a lesson puts it on whatever is wanted.
    """

    stepped = Signal(object)
    """A key has led to this `Stop`."""
    landed = Signal(object)
    """After a move, the ring has gone to this `Stop` by itself."""

    def __init__(
        self, view: QWidget, scene: TableScene, controller: InputController, tooltips: Tooltips
    ) -> None:
        super().__init__(view)
        self._view, self._scene, self._controller, self._tooltips = (
            view,
            scene,
            controller,
            tooltips,
        )
        self._drag_and_drop = controller.drag_and_drop
        self._is_in_use = False
        self.ringed: Key | None = None
        """The key of the sprite that has the focus ring."""
        self._last: Stop | None = None
        """The stop that the player last chose. After a move the ring returns to it, or near it."""
        self._choice = self._drag_and_drop.choice
        self._drag_and_drop.changed.connect(self._update_ring)
        scene.layer_changed.connect(self._follow_layer)

    def show_ring(self) -> None:
        self._is_in_use = True
        self._update_ring()

    def hide_ring(self) -> None:
        self._is_in_use = False
        if self.ringed is not None:
            self._put_ring_on(None)

    def press(self, event: QKeyEvent) -> None:
        key, direction = _meaning(event)
        if key in (TableKey.BACK, TableKey.CONFIRM) and event.isAutoRepeat():
            return
        if key in (TableKey.BACK, TableKey.CONFIRM) and self._tooltips.is_pinned:
            self._tooltips.hide_tip()
        elif key is TableKey.BACK:
            self._controller.back_out()
        elif key is None or self._drag_and_drop.carried is not None:
            event.ignore()
        elif key is TableKey.CONFIRM:
            is_on_plaque = self._drag_and_drop.is_plaque(self.ringed)
            if not self._close_notes() and (is_on_plaque or not self._controller.skip()):
                self._confirm()
        elif key is TableKey.PAN:
            right, down = direction
            by = QPointF(right * self._view.width(), down * self._view.height())
            self._scene.pan(by * -_PAN_STEP)
        else:
            self._controller.clear_notes()
            note_key_use(self._view)
            inspecting = key in (TableKey.INSPECT_NEXT, TableKey.INSPECT_NEAREST)
            if key is TableKey.MAIN_BUTTON:
                self._go_to_main_button()
            elif key is TableKey.SHIFT_CARD:
                self._shift_card(direction)
            elif key in (TableKey.NEXT, TableKey.INSPECT_NEXT):
                self._step(direction[0], inspecting=inspecting)
            else:
                self._step_towards(direction, inspecting=inspecting)

    def _close_notes(self) -> bool:
        """Close the open notes, and return whether there were any."""
        notes = self._scene.sprites(*NOTES)
        self._controller.clear_notes()
        return notes != self._scene.sprites(*NOTES)

    def _confirm(self) -> None:
        drag_and_drop, key = self._drag_and_drop, self.ringed
        if drag_and_drop.aimed is not None:
            drag_and_drop.drop_on_aimed_target()
        elif key is not None and key == drag_and_drop.held:
            self._step(1)
        elif key in drag_and_drop.sources():
            drag_and_drop.activate(key)
            if drag_and_drop.held == key:
                self._step(1)
        elif key not in (None, PROMPT) and not drag_and_drop.open_tip(
            self._scene.sprites(*_KEY_LAYERS).get(key)
        ):
            drag_and_drop.refuse_lifting(key)

    def _step(self, by: int, *, inspecting: bool = False) -> None:
        if stops := self._stops(inspecting=inspecting):
            here, wanted = self._here(), self._drag_and_drop.choice.wanted
            first = (s for s in stops if isinstance(s.thing, Sprite) and s.thing.key == wanted)
            self._go_to((here is None and next(first, None)) or following(stops, here, by))

    def _step_towards(self, direction: Direction, *, inspecting: bool) -> None:
        if (here := self._here()) is None:
            self._step(1, inspecting=inspecting)
        elif stop := towards(self._stops(inspecting=inspecting), here, direction):
            self._go_to(stop)

    def _shift_card(self, direction: Direction) -> None:
        """Swap the hand card in the ring with its neighbour. The ring goes with it."""
        card, here = self.ringed, self._here()
        stops = map(at_target, self._drag_and_drop.choice.shifts_of(card))
        if here and (stop := towards(stops, here, direction)) and isinstance(stop.thing, Gesture):
            self._tooltips.hide()
            self._drag_and_drop.choose(stop.thing)
            self._go_to(at_sprite(self._scene.sprites(SceneLayer.TABLE)[card]))

    def _go_to_main_button(self) -> None:
        """Put the ring on the main button without pressing it, so no single key ends a turn."""
        bar = self._scene.sprites(SceneLayer.BAR)
        buttons = sorted((key for key in bar if isinstance(key, Answer)), key=lambda k: bar[k].at)
        primary = [Answer(b.label) for b in self._drag_and_drop.choice.buttons if b.primary]
        if buttons:
            self._drag_and_drop.cancel()
            self._go_to(at_sprite(bar[(primary or buttons)[-1]]))

    def _stops(self, *, inspecting: bool) -> list[Stop]:
        sprites = self._scene.sprites(*_KEY_LAYERS).values()
        if inspecting:
            return [self._stop_at(sprite) for sprite in sprites if sprite.tip is not None]
        if drops := self._drag_and_drop.drops():
            return [at_target(drop) for drop in drops]
        sources = self._drag_and_drop.sources()
        return [self._stop_at(sprite) for sprite in sprites if sprite.key in sources]

    def _stop_at(self, sprite: Sprite) -> Stop:
        """Return a sprite's stop. Plaques come last, so that they are not in the way of a move."""
        stop = at_sprite(sprite)
        return stop._replace(rank=2) if self._drag_and_drop.is_plaque(sprite.key) else stop

    def _here(self) -> Stop | None:
        """Return the current stop, or None if the next step should go to the first one."""
        if self._drag_and_drop.aimed is not None:
            return at_target(self._drag_and_drop.aimed)
        sprite = self._scene.sprites(*_KEY_LAYERS).get(self.ringed)
        if sprite is None or self.ringed in (PROMPT, self._drag_and_drop.held):
            return None
        return self._stop_at(sprite)

    def _go_to(self, stop: Stop) -> None:
        self._is_in_use, self._last = True, stop
        self._pan_into_view(stop)  # This comes first, because panning closes the tooltip.
        if isinstance(stop.thing, Gesture):
            self.stepped.emit(stop)
            self._drag_and_drop.aim(stop.thing)
        else:
            self._drag_and_drop.aim(None)
            self._put_ring_on(stop.thing)
            self.stepped.emit(stop)
            self._tooltips.show_later(stop.thing.key, by_keys=True)

    def _pan_into_view(self, stop: Stop) -> None:
        if isinstance(stop.thing, Sprite) and stop.thing.fixed:
            return
        room, pixel = self._scene.camera.room, self._scene.camera.to_window(stop.middle)
        x, y = room.width() * _EDGE, room.height() * _EDGE
        if not room.adjusted(x, y, -x, -y).contains(pixel):
            self._scene.pan(room.center() - pixel)

    def _follow_layer(self, layer: SceneLayer) -> None:
        if layer in (SceneLayer.BAR, SceneLayer.TABLE, SceneLayer.LESSON):
            self._update_ring()

    def _update_ring(self) -> None:
        choice = self._drag_and_drop.choice
        is_new, self._choice = choice is not self._choice, choice
        if not self._is_in_use:
            return
        sprites = self._scene.sprites(*_KEY_LAYERS)
        if self._drag_and_drop.aimed is not None:
            self._put_ring_on(None)
        elif self.ringed in sprites and not is_new:
            self._put_ring_on(sprites[self.ringed])
        else:
            self._put_ring_on(sprite := sprites.get(self._resting_place(sprites)))
            if sprite is not None and is_new:
                self._pan_into_view(stop := at_sprite(sprite))
                self.landed.emit(stop)

    def _resting_place(self, sprites: dict[Key, Sprite]) -> Key:
        """Return the key of the sprite that gets the ring after a move."""
        drag_and_drop, choice, last = self._drag_and_drop, self._drag_and_drop.choice, self._last
        if drag_and_drop.held is not None:
            return drag_and_drop.held
        if choice.wanted in sprites:
            return choice.wanted
        if last is None:
            return PROMPT
        key = last.thing.source if isinstance(last.thing, Gesture) else last.thing.key
        click = drag_and_drop.click_on(key)
        if click is not None and key in sprites and isinstance(click.outcome, Call | Command):
            return key
        liftable = {gesture.source for gesture in choice.gestures}
        liftable -= {gesture.source for gesture in choice.gestures if gesture.target is None}
        if key in liftable:
            return key
        if isinstance(key, Answer):  # After a button such as End turn, no piece comes next.
            return PROMPT
        return min(
            (piece for piece in sprites if piece in liftable),
            key=lambda piece: math.dist(centre_of(sprites[piece].bounds), last.middle),
            default=PROMPT,
        )

    def _put_ring_on(self, sprite: Sprite | None) -> None:
        self.ringed = None if sprite is None else sprite.key
        rings = [] if sprite is None else [focus_ring(sprite, round_words=sprite.key == PROMPT)]
        self._scene.show(SceneLayer.FOCUS, rings)
