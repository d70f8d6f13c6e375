"""The player's hand: picking a piece up, carrying it, and putting it down."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, QPointF, Signal

from boardgames.ui.render.geometry import Point, between
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.table import lights
from boardgames.ui.table.aiming import drop_at, drop_under
from boardgames.ui.table.choice import Choice, Command, Gesture
from boardgames.ui.table.lifting import CARRIED, foreseen, held_at, lifted
from boardgames.ui.table.motion import Drop, Tween
from boardgames.ui.table.sprite import Depth, Key, Sprite
from boardgames.ui.table.stage import Sheet, Stage

NOTES = (Sheet.NOTE, Sheet.SUMMARY, Sheet.HINT)
TOUCHABLE = (Sheet.TABLE, Sheet.PROPS, Sheet.FAN, Sheet.LESSON, *NOTES, Sheet.BAR)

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


class Handling(QObject):
    """Turns presses and movements into the gestures of a choice. It holds no rules."""

    chosen = Signal(object, object)
    """An outcome, and the `Drop` if it was dragged."""
    missed = Signal(object, object)
    """A piece, and the point where it may not go; None if it may not be lifted."""
    changed = Signal()
    """Another piece is held, or another target is under it."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.choice = Choice("")
        self.controls: Sequence[Gesture] = ()
        """The clicks on the prompt bar."""
        self.held: Key | None = None
        """Clicked or being dragged."""
        self.hot: Gesture | None = None
        """What letting go would do."""
        self.carried: Sprite | None = None
        self._stage = stage
        self._grip: _Grip | None = None
        self._pointed: Key | None = None
        self._drops: list[Gesture] = []
        self._target_lights: dict[Key, Sprite] = {}
        self._homing = Tween(self)

    def offer(self, choice: Choice) -> None:
        """Start afresh on whatever the stage shows now."""
        self._stage.show(Sheet.CARRIED, [])
        self._stage.show(Sheet.TABLE, self._stage.sprites(Sheet.TABLE).values())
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
        self._stage.show(Sheet.PROPS, choice.props)
        self._hold(choice.selected)
        self._stage.expect(foreseen(choice, self._stage.sprites(Sheet.TABLE, Sheet.PROPS)))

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
        for sprite in self._stage.under(pixel, *TOUCHABLE):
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
            x, y = self._stage.camera.to_table(pixel)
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
            at = self._stage.posed_at(Sheet.CARRIED, CARRIED)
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
            self.missed.emit(piece, self._stage.camera.to_table(pixel))
        else:
            self._refuse_lifting(pixel)

    def _drop_clicked(self, pixel: QPointF) -> Gesture | None:
        """A brightly lit target wins over the pieces that stand on it."""
        if any(sprite.z >= Depth.PANEL for sprite in self._stage.under(pixel, *TOUCHABLE)):
            return None
        drop = drop_at(self._drops, self._stage.camera.to_table(pixel))
        source = self.source_at(pixel)
        if drop is not None and source is not None and (drop.quiet or source.piece == self.held):
            return None
        return drop

    def _refuse_lifting(self, pixel: QPointF) -> None:
        if touched := [sprite for sprite in self._stage.under(pixel, *TOUCHABLE) if sprite.tip]:
            self.missed.emit(touched[0].piece, None)

    def _point(self, pixel: QPointF) -> None:
        source = self.source_at(pixel)
        pointed = None if source is None or self.is_greyed(source.key) else source.key
        if pointed != self._pointed:
            self._pointed = pointed
            self._show_lights()
        self.aim(self._drop_clicked(pixel))

    def _foot(self, grip: _Grip, pixel: QPointF) -> Point:
        x, y = self._stage.camera.to_table(pixel)
        return x + grip.offset[0], y + grip.offset[1]

    def _is_aimed(self, grip: _Grip, pixel: QPointF) -> bool:
        """False over the prompt bar, and where the piece lay in a fan: both hide other places."""
        sprite, foot = grip.sprite, self._foot(grip, pixel)
        if sprite and sprite.stands_for is not None and math.dist(foot, sprite.at) < _SLIP:
            return False
        return not self._stage.under(self._stage.camera.to_window(foot), Sheet.BAR)

    def _lift(self, sprite: Sprite) -> None:
        self.carried = source = self._stage.sprites(*TOUCHABLE).get(sprite.piece, sprite)
        self._stage.show(Sheet.CARRIED, lifted(source, sprite.at))
        self._fade(source, 0.35 if source.remainder is None else 0)
        self._hold(source.key)
        speaker().play(Cue.LIFT)

    def _carry(self, grip: _Grip, pixel: QPointF) -> None:
        assert self.carried is not None
        grip.pixel, at = pixel, self._foot(grip, pixel)
        self._stage.pose(Sheet.CARRIED, CARRIED, at)
        if not self.carried.lands_by_overlap:
            self.aim(drop_at(self._drops, at) if self._is_aimed(grip, pixel) else None)
        else:
            card = self._stage.sprites(Sheet.CARRIED)[CARRIED].picture
            self.aim(drop_under(self._drops, card, at) if self._is_aimed(grip, pixel) else None)
            self._stage.pose(Sheet.CARRIED, CARRIED, held_at(card, at, self.hot))
        if self.hot is not None and self.hot.on_entry:
            self.chosen.emit(self.hot.outcome, Drop(self.held, at))
            self._carry_on(pixel)

    def _carry_on(self, pixel: QPointF) -> None:
        """Keep dragging whatever the gesture just made has put into the player's hand."""
        if (sprite := self._stage.sprites(*TOUCHABLE).get(self.held)) is not None:
            self._grip = _Grip(sprite, pixel)
            self._lift(sprite)
            self._carry(self._grip, pixel)

    def _send_home(self, start: Point) -> None:
        assert self.carried is not None
        source, self.carried = self.carried, None

        def glide(progress: float) -> None:
            at = between(start, source.at, 1 - (1 - progress) ** 3)
            self._stage.pose(Sheet.CARRIED, CARRIED, at)

        def arrive() -> None:
            self._stage.show(Sheet.CARRIED, [])
            self._fade(source, 1)

        self._hold(self.choice.selected)
        self._homing.start(_GLIDE_HOME_MS, glide, arrive)

    def _fade(self, sprite: Sprite, opacity: float) -> None:
        sheet = Sheet.PROPS if sprite in self.choice.props else Sheet.TABLE
        self._stage.pose(sheet, sprite.key, sprite.at, opacity=opacity)

    def _hold(self, piece: Key | None) -> None:
        self.held, self.hot = piece, None
        self._drops = [] if piece is None else self.choice.drops_of(piece)
        veils = lights.veils(self.choice, piece, self._stage.sprites(Sheet.TABLE))
        self._target_lights = {s.key: s for s in (*veils, *lights.target_lights(self._drops))}
        self._show_lights()
        self.changed.emit()

    def _show_lights(self) -> None:
        targets = dict(self._target_lights)
        if self.hot is not None and self.hot.target is not None:
            hot = lights.lit(self.hot.target, hot=True)
            targets[hot.key] = hot
        self._stage.show(Sheet.LIGHTS, [*self._halos(), *targets.values()])

    def _halos(self) -> Iterator[Sprite]:
        gripped = self.gripped
        if gripped is not None and gripped.fixed and not self.is_greyed(gripped.key):
            yield lights.touched(gripped, pressed=True)
        elif (button := self._stage.sprites(Sheet.BAR).get(self._pointed)) is not None:
            yield lights.touched(button, pressed=False)
        if self.carried is None:
            sprites = self._stage.sprites(Sheet.TABLE, Sheet.PROPS)
            yield from lights.halos(self.choice, self.held, self._pointed, sprites)
