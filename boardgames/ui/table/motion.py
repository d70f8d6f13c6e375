"""Pieces travelling from one layout to the next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, QVariantAnimation

from boardgames.ui.render.geometry import Point
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.table.animation.choreography import Choreography
from boardgames.ui.table.lifting import CARRIED
from boardgames.ui.table.sprite import Beat, Key, Sprite
from boardgames.ui.table.stage import Sheet, Stage


class Tween(QObject):
    """Calls `step` with 0 to 1 over some time, and then `done`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._calls: tuple[Callable[[float], None], Callable[[], None]] | None = None
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self.finish)

    @property
    def running(self) -> bool:
        return self._calls is not None

    def start(self, ms: float, step: Callable[[float], None], done: Callable[[], None]) -> None:
        self.abandon()
        self._clock.setDuration(max(1, round(ms)))
        self._calls = step, done
        step(0)
        self._clock.start()

    def finish(self) -> None:
        if calls := self._calls:
            self.abandon()
            calls[1]()

    def abandon(self) -> None:
        self._calls = None
        self._clock.stop()

    def _tick(self, progress: float) -> None:
        if self._calls:
            self._calls[0](progress)


@dataclass(frozen=True, slots=True)
class Drop:
    """Where the player let go of a piece: it travels on from there."""

    piece: Key
    at: Point


class Motion:
    """Takes the table to a new layout, after which the stage shows just that layout."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._tween = Tween(stage)

    def play(
        self,
        layout: Sequence[Sprite],
        beat: Beat,
        drop: Drop | None,
        travel_ms: float,
        done: Callable[[], None],
    ) -> None:
        stage = self._stage
        dance = Choreography(stage.sprites(Sheet.TABLE), layout, beat, self._let_go(drop))
        stage.show(Sheet.CARRIED, [])
        stage.show(Sheet.TABLE, dance.opening())
        stage.show(Sheet.FLIGHTS, [])

        def step(progress: float) -> None:
            now = progress * dance.length
            for sheet, key, sprite in dance.swaps_due(now):
                stage.swap(sheet, key, sprite)
            for sheet, key, pose in dance.poses(now):
                stage.pose(sheet, key, *pose)
            if cue := dance.sound_due(now):
                speaker().play(cue)

        def arrive() -> None:
            self.stop()
            stage.show(Sheet.TABLE, layout)
            done()

        self._tween.start(dance.length * travel_ms, step, arrive)

    def stop(self) -> None:
        self._tween.abandon()
        self._stage.show(Sheet.FLIGHTS, [])

    def _let_go(self, drop: Drop | None) -> Sprite | None:
        """The dropped piece, as it looks in the player's hand."""
        if drop is None:
            return None
        sprites = self._stage.sprites(Sheet.TABLE, Sheet.CARRIED)
        held = sprites.get(CARRIED) or sprites.get(drop.piece)
        return held and replace(held, key=drop.piece, at=drop.at)
