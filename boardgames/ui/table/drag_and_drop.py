"""Picking a piece up, carrying it, and judging where it is dropped.

The game's presenter lists the legal drops in a `Choice`. `judge_drop` decides which of them the
player means. If it is none, the piece glides home and `DragAndDrop.missed` asks for the reason.
"""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QObject, QPointF, Signal

from boardgames.ui.render.geometry import Point, between, edges, overlap
from boardgames.ui.render.picture import RAISED, Picture
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.table import highlights
from boardgames.ui.table.animation import Drop, Tween
from boardgames.ui.table.choice import Choice, Command, EditSeat, Gesture
from boardgames.ui.table.scene import CARRIED, Pose, SceneLayer, TableScene
from boardgames.ui.table.sprite import Depth, Key, Sprite

NOTES = (SceneLayer.NOTE, SceneLayer.SUMMARY, SceneLayer.HINT)
"""The layers that a click or a key closes."""
TOUCHABLE = (
    SceneLayer.TABLE,
    SceneLayer.RECAP,
    SceneLayer.PROPS,
    SceneLayer.FAN,
    SceneLayer.LESSON,
    *NOTES,
    SceneLayer.BAR,
)
"""The layers that the pointer can hit."""

_DRAG_PIXELS = 6
_LEAST_MOVE = 20
"""A piece that moves less than this many table units from its place in a fan aims at nothing."""
_GLIDE_HOME_MS = 220
_CARD_SIZE = 1  # A smaller card would have numbers under 11 pixels.
_FIGURE_SIZE = 1.2
_GAP_BESIDE_TARGET = 8


def judge_drop(drops: Sequence[Gesture], at: Point, card: Picture | None = None) -> Gesture | None:
    """Return the drop that letting go at this point would make, or None for a miss.

    A figure or a click goes to the target that holds the point. A `card` goes to the target that
    it covers most. For both, an inner target that holds the point wins.
    """
    targets = [(drop.target, drop) for drop in drops if drop.target]
    holding = [(target, drop) for target, drop in targets if target.holds(at)]
    if inner := next((drop for target, drop in holding if target.inner), None):
        return inner
    if card is None:
        return holding[0][1] if holding else None
    area = card.bounds.translated(*at)
    covered = [(overlap(target.outline, area), drop) for target, drop in targets]
    most, drop = max(covered, key=lambda pair: pair[0]) if covered else (0, None)
    return drop if most > 0 else None


@dataclass(slots=True)
class _Grip:
    """A press of the left button that has not been released yet."""

    sprite: Sprite | None
    pixel: QPointF
    offset: Point = (0, 0)
    """The distance from the pointer to the sprite's origin, in table units."""


class DragAndDrop(QObject):
    """Turns presses and movements into the gestures of a `Choice`. It knows no rules."""

    chosen = Signal(object, object)
    """The player has chosen an outcome. The second argument is the `Drop` if it was dragged."""
    missed = Signal(object, object)
    """A piece may not go to this point or, if the point is None, may not be lifted."""
    opened = Signal(object, object)
    """The player has clicked a sprite in order to see this `Tip`."""
    changed = Signal()
    """Another piece is held, or another target is aimed at."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.choice = Choice("")
        self.controls: Sequence[Gesture] = ()
        """The clicks that the prompt bar and the plaques offer."""
        self.held: Key | None = None
        """The piece that has been clicked or is being dragged."""
        self.aimed: Gesture | None = None
        """The drop that letting go would make now."""
        self.carried: Sprite | None = None
        """The sprite that is being dragged."""
        self._scene = scene
        self._grip: _Grip | None = None
        self._pointed: Key | None = None
        self._drops: list[Gesture] = []
        self._shifts: Sequence[Gesture] = ()
        self._target_highlights: dict[Key, Sprite] = {}
        self._glide_home = Tween(self)

    # What is offered

    def offer(self, choice: Choice) -> None:
        """Put every piece back in its place, and offer the gestures of this choice."""
        self._scene.show(SceneLayer.CARRIED, [])
        self._scene.show(SceneLayer.TABLE, self._scene.sprites(SceneLayer.TABLE).values())
        self._change_to(choice)

    def withdraw(self) -> None:
        """Offer nothing. A dropped piece stays where it is until the move is shown."""
        self._change_to(Choice(""))

    def _change_to(self, choice: Choice) -> None:
        self._glide_home.abandon()
        self.carried = None
        self.choice, self._pointed = choice, None
        # Undo and the menu outlast every choice, so a click on them may span the computer's moves.
        if not (self.gripped and self.outlasts_choices(self.gripped.key)):
            self._grip = None
        self._scene.show(SceneLayer.PROPS, choice.props)
        self._hold(choice.selected)
        sprites = self._scene.sprites(SceneLayer.TABLE, SceneLayer.PROPS)
        self._scene.prefetch(_shown_on_lifting(choice, sprites))

    def drops(self) -> list[Gesture]:
        """Return the drops of the piece that is held."""
        return self._drops

    def click_on(self, piece: Key) -> Gesture | None:
        """Return the gesture that a single click on this piece or button makes, if any."""
        control = next((gesture for gesture in self.controls if gesture.source == piece), None)
        return control or self.choice.click_on(piece)

    @property
    def gripped(self) -> Sprite | None:
        """The sprite on which the mouse button is down."""
        return None if self._grip is None else self._grip.sprite

    def is_plaque(self, piece: Key) -> bool:
        """Return True if a click on this piece opens the seats' page."""
        return any(c.source == piece and isinstance(c.outcome, EditSeat) for c in self.controls)

    def outlasts_choices(self, piece: Key) -> bool:
        """Return True for what can be clicked at any time, such as the menu or a plaque."""
        return isinstance(piece, Command) or self.is_plaque(piece)

    def is_greyed(self, piece: Key) -> bool:
        """Return True for a control whose click only says why it is of no use now."""
        return any(control.source == piece and control.unmarked for control in self.controls)

    def sources(self) -> set[Key]:
        """Return the keys of everything that can be clicked or lifted."""
        return {gesture.source for gesture in (*self.choice.gestures, *self.controls)}

    def source_at(self, pixel: QPointF) -> Sprite | None:
        """Return what a press would take. It reaches past other pieces, but not through panels."""
        sources = self.sources()
        for sprite in self._scene.under(pixel, *TOUCHABLE):
            if sprite.piece in sources:
                return sprite
            if sprite.z >= Depth.FAN:
                break
        return None

    def touched_at(self, pixel: QPointF) -> Sprite | None:
        """Return the topmost sprite that has a tip or is part of a panel."""
        under = self._scene.under(pixel, *TOUCHABLE)
        return next((sprite for sprite in under if sprite.tip or sprite.z >= Depth.FAN), None)

    def _hand_card_at(self, pixel: QPointF) -> Sprite | None:
        """Return the card that a press would take only to move it within the hand."""
        top = next(iter(self._scene.under(pixel, *TOUCHABLE)), None)
        return top if top is not None and self.choice.shifts_of(top.piece) else None

    def _can_be_dragged(self, piece: Key) -> bool:
        return bool(self.choice.drops_of(piece) or self.choice.shifts_of(piece))

    # What the pointer does

    def press(self, pixel: QPointF) -> bool:
        """Begin a click or a drag, and return whether it has taken hold of something."""
        if self.carried is not None:  # The last release went to another window.
            self.cancel()
        self._glide_home.finish()
        sprite = self.source_at(pixel) or self._hand_card_at(pixel)
        self._grip = _Grip(sprite, pixel)
        if sprite is not None:
            x, y = self._scene.camera.to_table(pixel)
            self._grip.offset = sprite.at[0] - x, sprite.at[1] - y
            self._show_highlights()
        return sprite is not None

    def move(self, pixel: QPointF) -> None:
        grip = self._grip
        if grip is None:
            self._point_at(pixel)
        elif self.carried is not None:
            self._carry(grip, pixel)
        elif (pixel - grip.pixel).manhattanLength() >= _DRAG_PIXELS:
            if grip.sprite is not None and self._can_be_dragged(grip.sprite.piece):
                self._lift(grip.sprite)
                self._carry(grip, pixel)
            elif grip.sprite is None:  # The player pans, or pulls at something that cannot move.
                self._grip = None
                self._refuse_lifting_at(grip.pixel)

    def release(self, pixel: QPointF) -> None:
        if self._grip is not None and self.carried is not None:
            self._carry(self._grip, pixel)
        grip, self._grip = self._grip, None
        if grip is None:
            return
        if self.carried is None:
            is_source = grip.sprite is not None and grip.sprite.piece in self.sources()
            self._click(pixel, grip.sprite if is_source else None)
            self._show_highlights()
            return
        piece, at = self.held, self._origin_at(grip, pixel)
        drop, is_aimed = self.aimed, self._is_aimed(grip, pixel)
        if drop is not None:
            at = self._scene.posed_at(SceneLayer.CARRIED, CARRIED)
            self.chosen.emit(drop.outcome, Drop(piece, at))
        if self.carried is not None:  # No new choice has taken the piece out of the hand.
            self._send_home(at)
        if drop is None and is_aimed:
            self.missed.emit(piece, at if self.choice.drops_of(piece) else None)

    def leave(self) -> None:
        """Stop highlighting what the pointer was over."""
        if self._pointed is not None:
            self._pointed = None
            self._show_highlights()

    # What the keys do too

    def cancel(self) -> bool:
        """Put back the piece that is held, and return whether there was one."""
        grip, self._grip = self._grip, None
        if self.carried is not None and grip is not None:
            self._send_home(self._origin_at(grip, grip.pixel))
            return True
        was_held = self.held != self.choice.selected
        self._hold(self.choice.selected)
        return was_held

    def activate(self, piece: Key) -> None:
        """Make the piece's click if it has one, or else take it or put it back."""
        if (gesture := self.click_on(piece)) is not None:
            self.choose(gesture)
        else:
            self._hold(self.choice.selected if piece == self.held else piece)

    def choose(self, gesture: Gesture) -> None:
        """Make a gesture without dragging."""
        self.chosen.emit(gesture.outcome, None)

    def aim(self, drop: Gesture | None) -> None:
        if drop is not self.aimed:
            self.aimed = drop
            self._show_highlights()
            self.changed.emit()

    def drop_on_aimed_target(self) -> None:
        assert self.aimed is not None
        self.choose(self.aimed)

    def open_tip(self, sprite: Sprite | None) -> bool:
        """Open the tip that a click on the sprite leads to, and return whether there is one."""
        if sprite is None or sprite.tip is None or (opens := sprite.tip().on_click) is None:
            return False
        self.opened.emit(sprite, opens())
        return True

    def refuse_lifting(self, piece: Key) -> None:
        self.missed.emit(piece, None)

    # Clicking

    def _click(self, pixel: QPointF, pressed: Sprite | None) -> None:
        drop = self._drop_clicked(pixel)
        source = self.source_at(pixel)
        if drop is not None:
            self.choose(drop)
        elif pressed is not None:
            if source is not None and source.piece == pressed.piece:
                self.activate(source.piece)
        elif (piece := self.held) is not None:
            self._hold(self.choice.selected)
            self.missed.emit(piece, self._scene.camera.to_table(pixel))
        elif not self.open_tip(self.touched_at(pixel)):
            self._refuse_lifting_at(pixel)

    def _drop_clicked(self, pixel: QPointF) -> Gesture | None:
        """Return the drop that a click would make. A bright target wins over the pieces on it."""
        if any(sprite.z >= Depth.PANEL for sprite in self._scene.under(pixel, *TOUCHABLE)):
            return None
        drop = judge_drop(self._drops, self._scene.camera.to_table(pixel))
        source = self.source_at(pixel)
        if drop is not None and source is not None and (drop.quiet or source.piece == self.held):
            return None
        return drop

    def _refuse_lifting_at(self, pixel: QPointF) -> None:
        if touched := [sprite for sprite in self._scene.under(pixel, *TOUCHABLE) if sprite.tip]:
            self.refuse_lifting(touched[0].piece)

    def _point_at(self, pixel: QPointF) -> None:
        source = self.source_at(pixel)
        pointed = None if source is None or self.is_greyed(source.key) else source.key
        if pointed != self._pointed:
            self._pointed = pointed
            self._show_highlights()
        self.aim(self._drop_clicked(pixel))

    # Dragging

    def _origin_at(self, grip: _Grip, pixel: QPointF) -> Point:
        """Return where the piece's origin, such as a figure's foot, is for this pointer."""
        x, y = self._scene.camera.to_table(pixel)
        return x + grip.offset[0], y + grip.offset[1]

    def _is_aimed(self, grip: _Grip, pixel: QPointF) -> bool:
        """Return False over the prompt bar or the piece's place in a fan, which hide targets."""
        sprite, origin = grip.sprite, self._origin_at(grip, pixel)
        if sprite and sprite.stands_for is not None and math.dist(origin, sprite.at) < _LEAST_MOVE:
            return False
        return not self._scene.under(self._scene.camera.to_window(origin), SceneLayer.BAR)

    def _lift(self, sprite: Sprite) -> None:
        self.carried = source = self._scene.sprites(*TOUCHABLE).get(sprite.piece, sprite)
        self._scene.show(SceneLayer.CARRIED, lifted(source, sprite.at))
        self._fade(source, 0.35 if source.remainder is None else 0)
        self._hold(source.key)
        self._shifts = self.choice.shifts_of(source.key)
        speaker().play(Cue.LIFT)

    def _carry(self, grip: _Grip, pixel: QPointF) -> None:
        assert self.carried is not None
        grip.pixel, at = pixel, self._origin_at(grip, pixel)
        self._scene.pose(SceneLayer.CARRIED, CARRIED, Pose(at))
        picture = self._scene.sprites(SceneLayer.CARRIED)[CARRIED].picture
        card = picture if self.carried.lands_by_overlap else None
        drop = judge_drop(self._shifts, at) or judge_drop(self._drops, at, card)
        self.aim(drop if self._is_aimed(grip, pixel) else None)
        if card is not None:
            shown_at = _clear_of_target(card, at, self.aimed)
            self._scene.pose(SceneLayer.CARRIED, CARRIED, Pose(shown_at))
        if self.aimed is not None and self.aimed.on_entry:
            self.chosen.emit(self.aimed.outcome, Drop(self.held, at))
            self._carry_on(pixel)

    def _carry_on(self, pixel: QPointF) -> None:
        """Keep dragging whatever the last gesture has put into the player's hand."""
        if (sprite := self._scene.sprites(*TOUCHABLE).get(self.held)) is not None:
            self._grip = _Grip(sprite, pixel)
            self._lift(sprite)
            self._carry(self._grip, pixel)

    def _send_home(self, start: Point) -> None:
        assert self.carried is not None
        source, self.carried = self.carried, None

        def glide(progress: float) -> None:
            at = between(start, source.at, 1 - (1 - progress) ** 3)
            self._scene.pose(SceneLayer.CARRIED, CARRIED, Pose(at))

        def arrive() -> None:
            self._scene.show(SceneLayer.CARRIED, [])
            self._fade(source, 1)

        self._hold(self.choice.selected)
        self._glide_home.start(_GLIDE_HOME_MS, glide, arrive)

    def _fade(self, sprite: Sprite, opacity: float) -> None:
        layer = SceneLayer.PROPS if sprite in self.choice.props else SceneLayer.TABLE
        self._scene.pose(layer, sprite.key, Pose(sprite.at, opacity=opacity))

    # Highlights

    def _hold(self, piece: Key | None) -> None:
        self.held, self.aimed = piece, None
        self._drops = [] if piece is None else self.choice.drops_of(piece)
        veils = highlights.veils(self.choice, piece, self._scene.sprites(SceneLayer.TABLE))
        targets = highlights.target_highlights(self._drops)
        self._target_highlights = {sprite.key: sprite for sprite in (*veils, *targets)}
        self._show_highlights()
        self.changed.emit()

    def _show_highlights(self) -> None:
        targets = dict(self._target_highlights)
        if self.aimed is not None and self.aimed.target is not None:
            aimed = highlights.target_highlight(self.aimed.target, aimed=True)
            targets[aimed.key] = aimed
        self._scene.show(SceneLayer.HIGHLIGHTS, [*self._source_highlights(), *targets.values()])

    def _source_highlights(self) -> Iterator[Sprite]:
        gripped = self.gripped
        if gripped is not None and gripped.fixed and not self.is_greyed(gripped.key):
            yield highlights.button_highlight(gripped, pressed=True)
        elif (button := self._scene.sprites(SceneLayer.BAR).get(self._pointed)) is not None:
            yield highlights.button_highlight(button, pressed=False)
        if self.carried is None:
            sprites = self._scene.sprites(SceneLayer.TABLE, SceneLayer.PROPS)
            yield from highlights.halos(self.choice, self.held, self._pointed, sprites)


class InputController(Protocol):
    """The controller that fills a scene, as the mouse and the keys see it."""

    drag_and_drop: DragAndDrop

    def back_out(self) -> None:
        """Respond to Esc or a right click."""

    def clear_notes(self, pressed: Collection[Key] = ()) -> None:
        """Close the notes, because the player has pressed a key or the mouse on these notes."""

    def skip(self) -> bool:
        """Skip the running animation, and return whether there was one."""


def lifted(source: Sprite, at: Point) -> Iterator[Sprite]:
    """Yield the piece as it looks in the player's hand, and then anything that stays behind."""
    whole = (source.carried or source.picture).casting(RAISED)
    size = _CARD_SIZE if source.lands_by_overlap else _FIGURE_SIZE
    yield Sprite(CARRIED, whole.scaled(size).turned(-7), at, Depth.CARRIED)
    if source.remainder is not None:
        yield Sprite("remainder", source.remainder, source.at, source.z)


def _clear_of_target(card: Picture, at: Point, drop: Gesture | None) -> Point:
    """Return where to show a carried card, which moves to the left of a target it would hide."""
    if drop is None or drop.target is None or not drop.target.is_tiny:
        return at
    left = edges(drop.target.glow or drop.target.outline)[0]
    return min(at[0], left - _GAP_BESIDE_TARGET - card.bounds.right()), at[1]


def _shown_on_lifting(choice: Choice, sprites: Mapping[Key, Sprite]) -> Iterator[Sprite]:
    """Yield every sprite that could appear when one of the choice's pieces is lifted."""
    drops = [gesture for gesture in choice.gestures if gesture.target is not None]
    for source in dict.fromkeys(drop.source for drop in drops):
        if source in sprites:
            yield from lifted(sprites[source], (0, 0))
    yield from highlights.target_highlights(drops)
