"""The player's hand: picking a piece up, carrying it, and putting it down."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, QPointF, Signal

from boardgames.ui.render.geometry import Point, between, edges, overlap
from boardgames.ui.render.picture import RAISED, Picture
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.table.animation import Drop, Tween
from boardgames.ui.table.choice import Choice, Command, Gesture
from boardgames.ui.table.highlights import halos, lit, target_lights, touched, veils
from boardgames.ui.table.scene import CARRIED, SceneLayer, TableScene
from boardgames.ui.table.sprite import Depth, Key, Sprite

NOTES = (SceneLayer.NOTE, SceneLayer.SUMMARY, SceneLayer.HINT)
TOUCHABLE = (
    SceneLayer.TABLE,
    SceneLayer.PROPS,
    SceneLayer.FAN,
    SceneLayer.LESSON,
    *NOTES,
    SceneLayer.BAR,
)

_DRAG_PIXELS = 6
_SLIP = 20  # table units
_GLIDE_HOME_MS = 220


@dataclass(slots=True)
class _Grip:
    """The mouse button is down on a sprite."""

    sprite: Sprite | None
    pixel: QPointF
    offset: Point = (0, 0)
    """From the pointer to the sprite's origin."""


class DragAndDrop(QObject):
    """Turns presses and movements into the gestures of a choice. It holds no rules."""

    chosen = Signal(object, object)
    """An outcome, and the `Drop` if it was dragged."""
    missed = Signal(object, object)
    """A piece, and the point where it may not go; None if it may not be lifted."""
    changed = Signal()
    """Another piece is held, or another target is under it."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.choice = Choice("")
        self.controls: Sequence[Gesture] = ()
        """The clicks on the prompt bar."""
        self.held: Key | None = None
        """Clicked or being dragged."""
        self.hot: Gesture | None = None
        """What letting go would do."""
        self.carried: Sprite | None = None
        self._scene = scene
        self._grip: _Grip | None = None
        self._pointed: Key | None = None
        self._drops: list[Gesture] = []
        self._target_lights: dict[Key, Sprite] = {}
        self._homing = Tween(self)

    def offer(self, choice: Choice) -> None:
        """Start afresh on whatever the stage shows now."""
        self._scene.show(SceneLayer.CARRIED, [])
        self._scene.show(SceneLayer.TABLE, self._scene.sprites(SceneLayer.TABLE).values())
        self._change_to(choice)

    def withdraw(self) -> None:
        """Offer nothing. A dropped piece stays where it is, until the move is shown."""
        self._change_to(Choice(""))

    def _change_to(self, choice: Choice) -> None:
        self._homing.abandon()
        self.carried = None
        self.choice, self._pointed = choice, None
        # Undo and the menu outlast every choice, so a click on them may span the computer's moves.
        if not (self._grip and self._grip.sprite and isinstance(self._grip.sprite.key, Command)):
            self._grip = None
        self._scene.show(SceneLayer.PROPS, choice.props)
        self._hold(choice.selected)
        self._scene.expect(
            foreseen(choice, self._scene.sprites(SceneLayer.TABLE, SceneLayer.PROPS))
        )

    def drops(self) -> list[Gesture]:
        return self._drops

    def click_on(self, piece: Key) -> Gesture | None:
        control = next((gesture for gesture in self.controls if gesture.source == piece), None)
        return control or self.choice.click_on(piece)

    @property
    def gripped(self) -> Sprite | None:
        """What the mouse button is down on."""
        return None if self._grip is None else self._grip.sprite

    def is_greyed(self, piece: Key) -> bool:
        """A control whose click only says why it is of no use now."""
        return any(control.source == piece and control.unmarked for control in self.controls)

    def sources(self) -> set[Key]:
        return {gesture.source for gesture in (*self.choice.gestures, *self.controls)}

    def source_at(self, pixel: QPointF) -> Sprite | None:
        """What a press here would take. It reaches past pieces in front, but not through panels."""
        sources = self.sources()
        for sprite in self._scene.under(pixel, *TOUCHABLE):
            if sprite.piece in sources:
                return sprite
            if sprite.z >= Depth.FAN:
                break
        return None

    def press(self, pixel: QPointF) -> bool:
        """Whether the press took hold of something."""
        if self.carried is not None:  # the release went to another window
            self.cancel()
        self._homing.finish()
        sprite = self.source_at(pixel)
        self._grip = _Grip(sprite, pixel)
        if sprite is not None:
            x, y = self._scene.camera.to_table(pixel)
            self._grip.offset = sprite.at[0] - x, sprite.at[1] - y
            self._show_lights()
        return sprite is not None

    def move(self, pixel: QPointF) -> None:
        grip = self._grip
        if grip is None:
            self._point(pixel)
        elif self.carried is not None:
            self._carry(grip, pixel)
        elif (pixel - grip.pixel).manhattanLength() >= _DRAG_PIXELS:
            if grip.sprite is not None and self.choice.drops_of(grip.sprite.piece):
                self._lift(grip.sprite)
                self._carry(grip, pixel)
            elif grip.sprite is None:  # a pan, or a tug at something that stays
                self._grip = None
                self._refuse_lifting(grip.pixel)

    def release(self, pixel: QPointF) -> None:
        if self._grip is not None and self.carried is not None:
            self._carry(self._grip, pixel)
        grip, self._grip = self._grip, None
        if grip is None:
            return
        if self.carried is None:
            self._click(pixel, grip.sprite)
            self._show_lights()
            return
        piece, at = self.held, self._foot(grip, pixel)
        drop, aimed = self.hot, self._is_aimed(grip, pixel)
        if drop is not None:
            at = self._scene.posed_at(SceneLayer.CARRIED, CARRIED)
            self.chosen.emit(drop.outcome, Drop(piece, at))
        if self.carried is not None:  # no new choice has taken it out of the hand
            self._send_home(at)
        if drop is None and aimed:
            self.missed.emit(piece, at)

    def leave(self) -> None:
        """The pointer has left the window."""
        if self._pointed is not None:
            self._pointed = None
            self._show_lights()

    def cancel(self) -> bool:
        """Put back what is held. False if nothing was."""
        grip, self._grip = self._grip, None
        if self.carried is not None and grip is not None:
            self._send_home(self._foot(grip, grip.pixel))
            return True
        was_held = self.held != self.choice.selected
        self._hold(self.choice.selected)
        return was_held

    def activate(self, piece: Key) -> None:
        """Click a source."""
        if (gesture := self.click_on(piece)) is not None:
            self.chosen.emit(gesture.outcome, None)
        else:
            self._hold(self.choice.selected if piece == self.held else piece)

    def aim(self, gesture: Gesture | None) -> None:
        if gesture is not self.hot:
            self.hot = gesture
            self._show_lights()
            self.changed.emit()

    def _click(self, pixel: QPointF, pressed: Sprite | None) -> None:
        drop = self._drop_clicked(pixel)
        source = self.source_at(pixel)
        if drop is not None:
            self.chosen.emit(drop.outcome, None)
        elif pressed is not None:
            if source is not None and source.piece == pressed.piece:
                self.activate(source.piece)
        elif (piece := self.held) is not None:
            self._hold(self.choice.selected)
            self.missed.emit(piece, self._scene.camera.to_table(pixel))
        else:
            self._refuse_lifting(pixel)

    def _drop_clicked(self, pixel: QPointF) -> Gesture | None:
        """A brightly lit target wins over the pieces that stand on it."""
        if any(sprite.z >= Depth.PANEL for sprite in self._scene.under(pixel, *TOUCHABLE)):
            return None
        drop = drop_at(self._drops, self._scene.camera.to_table(pixel))
        source = self.source_at(pixel)
        if drop is not None and source is not None and (drop.quiet or source.piece == self.held):
            return None
        return drop

    def _refuse_lifting(self, pixel: QPointF) -> None:
        if under := [sprite for sprite in self._scene.under(pixel, *TOUCHABLE) if sprite.tip]:
            self.missed.emit(under[0].piece, None)

    def _point(self, pixel: QPointF) -> None:
        source = self.source_at(pixel)
        pointed = None if source is None or self.is_greyed(source.key) else source.key
        if pointed != self._pointed:
            self._pointed = pointed
            self._show_lights()
        self.aim(self._drop_clicked(pixel))

    def _foot(self, grip: _Grip, pixel: QPointF) -> Point:
        x, y = self._scene.camera.to_table(pixel)
        return x + grip.offset[0], y + grip.offset[1]

    def _is_aimed(self, grip: _Grip, pixel: QPointF) -> bool:
        """False over the prompt bar, and where the piece lay in a fan: both hide other places."""
        sprite, foot = grip.sprite, self._foot(grip, pixel)
        if sprite and sprite.stands_for is not None and math.dist(foot, sprite.at) < _SLIP:
            return False
        return not self._scene.under(self._scene.camera.to_window(foot), SceneLayer.BAR)

    def _lift(self, sprite: Sprite) -> None:
        self.carried = source = self._scene.sprites(*TOUCHABLE).get(sprite.piece, sprite)
        self._scene.show(SceneLayer.CARRIED, lifted(source, sprite.at))
        self._fade(source, 0.35 if source.remainder is None else 0)
        self._hold(source.key)
        speaker().play(Cue.LIFT)

    def _carry(self, grip: _Grip, pixel: QPointF) -> None:
        assert self.carried is not None
        grip.pixel, at = pixel, self._foot(grip, pixel)
        self._scene.pose(SceneLayer.CARRIED, CARRIED, at)
        if not self.carried.lands_by_overlap:
            self.aim(drop_at(self._drops, at) if self._is_aimed(grip, pixel) else None)
        else:
            card = self._scene.sprites(SceneLayer.CARRIED)[CARRIED].picture
            self.aim(drop_under(self._drops, card, at) if self._is_aimed(grip, pixel) else None)
            self._scene.pose(SceneLayer.CARRIED, CARRIED, held_at(card, at, self.hot))
        if self.hot is not None and self.hot.on_entry:
            self.chosen.emit(self.hot.outcome, Drop(self.held, at))
            self._carry_on(pixel)

    def _carry_on(self, pixel: QPointF) -> None:
        """Keep dragging whatever the gesture just made has put into the player's hand."""
        if (sprite := self._scene.sprites(*TOUCHABLE).get(self.held)) is not None:
            self._grip = _Grip(sprite, pixel)
            self._lift(sprite)
            self._carry(self._grip, pixel)

    def _send_home(self, start: Point) -> None:
        assert self.carried is not None
        source, self.carried = self.carried, None

        def glide(progress: float) -> None:
            at = between(start, source.at, 1 - (1 - progress) ** 3)
            self._scene.pose(SceneLayer.CARRIED, CARRIED, at)

        def arrive() -> None:
            self._scene.show(SceneLayer.CARRIED, [])
            self._fade(source, 1)

        self._hold(self.choice.selected)
        self._homing.start(_GLIDE_HOME_MS, glide, arrive)

    def _fade(self, sprite: Sprite, opacity: float) -> None:
        sheet = SceneLayer.PROPS if sprite in self.choice.props else SceneLayer.TABLE
        self._scene.pose(sheet, sprite.key, sprite.at, opacity=opacity)

    def _hold(self, piece: Key | None) -> None:
        self.held, self.hot = piece, None
        self._drops = [] if piece is None else self.choice.drops_of(piece)
        dimmed = veils(self.choice, piece, self._scene.sprites(SceneLayer.TABLE))
        self._target_lights = {s.key: s for s in (*dimmed, *target_lights(self._drops))}
        self._show_lights()
        self.changed.emit()

    def _show_lights(self) -> None:
        targets = dict(self._target_lights)
        if self.hot is not None and self.hot.target is not None:
            hot = lit(self.hot.target, hot=True)
            targets[hot.key] = hot
        self._scene.show(SceneLayer.LIGHTS, [*self._halos(), *targets.values()])

    def _halos(self) -> Iterator[Sprite]:
        gripped = self.gripped
        if gripped is not None and gripped.fixed and not self.is_greyed(gripped.key):
            yield touched(gripped, pressed=True)
        elif (button := self._scene.sprites(SceneLayer.BAR).get(self._pointed)) is not None:
            yield touched(button, pressed=False)
        if self.carried is None:
            sprites = self._scene.sprites(SceneLayer.TABLE, SceneLayer.PROPS)
            yield from halos(self.choice, self.held, self._pointed, sprites)


def drop_at(drops: Sequence[Gesture], point: Point) -> Gesture | None:
    inner_first = sorted(drops, key=lambda g: not (g.target and g.target.inner))
    return next((g for g in inner_first if g.target and g.target.holds(point)), None)


def drop_under(drops: Sequence[Gesture], card: Picture, at: Point) -> Gesture | None:
    """An inner target that holds the card's middle, or else the one that it covers most."""
    drop = drop_at(drops, at)
    if drop and drop.target and drop.target.inner:
        return drop
    area = card.bounds.translated(*at)
    covered = [(overlap(g.target.outline, area), g) for g in drops if g.target]
    most, drop = max(covered, key=lambda pair: pair[0])
    return drop if most > 0 else None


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
