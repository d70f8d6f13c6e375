"""The keyboard's way through the same gestures: step to a piece, pick it, step to a target."""

from PySide6.QtCore import QObject, Signal

from boardgames.ui.table import stops
from boardgames.ui.table.choice import Call, Command, Gesture
from boardgames.ui.table.handling import TOUCHABLE, Handling
from boardgames.ui.table.hover import Hover
from boardgames.ui.table.lights import focus_ring
from boardgames.ui.table.prompt_bar import PROMPT, Answer
from boardgames.ui.table.sprite import Key, Sprite
from boardgames.ui.table.stage import Sheet, Stage
from boardgames.ui.table.stops import Stop
from boardgames.ui.table.table_keys import Way

_RESTING = tuple(sheet for sheet in TOUCHABLE if sheet is not Sheet.FAN)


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

    def __init__(self, stage: Stage, handling: Handling, hover: Hover) -> None:
        super().__init__(stage)
        self._stage, self._handling, self._hover = stage, handling, hover
        self._is_in_use = False
        self.ringed: Key | None = None
        self._last: Stop | None = None
        """Where the player last was. The ring returns to there, or to near there."""
        self._choice = handling.choice
        handling.changed.connect(self._settle)
        stage.laid.connect(self._follow)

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
            here, wanted = self._here(), self._handling.choice.wanted
            first = (s for s in there if isinstance(s.thing, Sprite) and s.thing.key == wanted)
            self._go((here is None and next(first, None)) or stops.following(there, here, by))

    def steer(self, way: Way, *, inspecting: bool = False) -> None:
        if (here := self._here()) is None:
            self.step(1, inspecting=inspecting)
        elif stop := stops.towards(self._stops(inspecting=inspecting), here, way):
            self._go(stop)

    def go_to_main_button(self) -> None:
        """It is not pressed, so that no single key ends a turn."""
        bar = self._stage.sprites(Sheet.BAR)
        buttons = sorted((key for key in bar if isinstance(key, Answer)), key=lambda k: bar[k].at)
        primary = [Answer(b.label) for b in self._handling.choice.buttons if b.primary]
        if buttons:
            self._handling.cancel()
            self._go(stops.at_sprite(bar[(primary or buttons)[-1]]))

    def confirm(self) -> None:
        handling, key = self._handling, self.ringed
        if handling.hot is not None:
            handling.chosen.emit(handling.hot.outcome, None)
        elif key is not None and key == handling.held:
            self.step(1)
        elif key in handling.sources():
            handling.activate(key)
            if handling.held == key:
                self.step(1)
        elif key not in (None, PROMPT):
            handling.missed.emit(key, None)

    def _stops(self, *, inspecting: bool) -> list[Stop]:
        handling, sprites = self._handling, self._stage.sprites(*_RESTING).values()
        if inspecting:
            return [stops.at_sprite(sprite) for sprite in sprites if sprite.tip is not None]
        if drops := handling.drops():
            return [stops.at_target(drop) for drop in drops]
        sources = handling.sources()
        return [stops.at_sprite(sprite) for sprite in sprites if sprite.key in sources]

    def _here(self) -> Stop | None:
        """None at the start of a round of stops."""
        if self._handling.hot is not None:
            return stops.at_target(self._handling.hot)
        sprite = self._stage.sprites(*_RESTING).get(self.ringed)
        if sprite is None or self.ringed in (PROMPT, self._handling.held):
            return None
        return stops.at_sprite(sprite)

    def _go(self, stop: Stop) -> None:
        self._is_in_use, self._last = True, stop
        if isinstance(stop.thing, Gesture):
            self.stepped.emit(stop)  # first, as bringing it into view closes its preview
            self._handling.aim(stop.thing)
        else:
            self._handling.aim(None)
            self._ring(stop.thing)
            self.stepped.emit(stop)
            self._hover.rest_on(stop.thing.key, by_keys=True)

    def _follow(self, sheet: Sheet) -> None:
        if sheet in (Sheet.BAR, Sheet.TABLE, Sheet.LESSON):
            self._settle()

    def _settle(self) -> None:
        handling = self._handling
        is_new, self._choice = handling.choice is not self._choice, handling.choice
        if not self._is_in_use:
            return
        sprites = self._stage.sprites(*_RESTING)
        if handling.hot is not None:
            self._ring(None)
        elif self.ringed in sprites and not is_new:
            self._ring(sprites[self.ringed])
        else:
            self._ring(sprite := sprites.get(self._resting_place(sprites)))
            if sprite is not None and is_new:
                self.landed.emit(stops.at_sprite(sprite))

    def _resting_place(self, sprites: dict[Key, Sprite]) -> Key:
        handling, last = self._handling, self._last
        if handling.held is not None:
            return handling.held
        if handling.choice.wanted in sprites:
            return handling.choice.wanted
        if last is None:
            return PROMPT
        key = last.thing.source if isinstance(last.thing, Gesture) else last.thing.key
        click = handling.click_on(key)
        if click is not None and key in sprites and isinstance(click.outcome, Call | Command):
            return key
        lifted = {gesture.source for gesture in handling.choice.gestures}
        lifted -= {gesture.source for gesture in handling.choice.gestures if gesture.target is None}
        if key in lifted:
            return key
        pieces = (stops.at_sprite(sprite) for sprite in sprites.values() if sprite.key in lifted)
        # After a button, such as End turn, no piece is nearer to the player's mind than another.
        stop = None if isinstance(key, Answer) else stops.nearest(pieces, last.middle)
        return stop.thing.key if stop and isinstance(stop.thing, Sprite) else PROMPT

    def _ring(self, sprite: Sprite | None) -> None:
        self.ringed = None if sprite is None else sprite.key
        rings = [] if sprite is None else [focus_ring(sprite, round_words=sprite.key == PROMPT)]
        self._stage.show(Sheet.FOCUS, rings)
