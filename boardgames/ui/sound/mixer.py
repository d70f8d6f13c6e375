"""Adds up the sounds that are playing, into 16-bit mono samples."""

import time
import wave
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from itertools import cycle, islice, zip_longest
from pathlib import Path

from boardgames.core.package import ASSETS
from boardgames.ui.sound.cues import Cue

SOUNDS = ASSETS / "sounds"
RATE = 32_000
FULL_SCALE = 2**15 - 1
_MOST_VOICES = 6
_PATIENCE = 3  # seconds


def read(file: Path) -> "array[int]":
    with wave.open(str(file)) as sound:
        return array("h", sound.readframes(sound.getnframes()))


def takes(cue: Cue) -> list[Path]:
    return sorted(SOUNDS.glob(f"{cue.value}-[0-9].wav"))


class Mixer:
    """`add` may be called while the device's thread reads."""

    def __init__(self) -> None:
        self._takes = {cue: cycle(map(read, takes(cue))) for cue in Cue}
        self._voices: deque[Iterator[float]] = deque()
        self._read_at = time.monotonic()

    @property
    def is_forsaken(self) -> bool:
        """A device that has gone does not always say so; it just stops reading."""
        return time.monotonic() - self._read_at > _PATIENCE

    def add(self, cue: Cue, gain: float) -> None:
        if len(self._voices) < _MOST_VOICES:  # to cut an older one short would click
            self._voices.append(map(gain.__mul__, next(self._takes[cue], ())))

    def mix(self, frames: int) -> "array[int]":
        """The next samples; fewer, or none, as the sounds end."""
        parts, self._read_at = [], time.monotonic()
        for voice in self._voices.copy():
            parts.append(part := list(islice(voice, frames)))
            if len(part) < frames:
                self._voices.remove(voice)
        sums = map(sum, zip_longest(*parts, fillvalue=0))
        return array("h", (max(-FULL_SCALE, min(round(total), FULL_SCALE)) for total in sums))

    def stream(self) -> Generator["array[int]", int, None]:
        """As miniaudio wants it: sent a number of frames, it yields them."""
        frames = 0
        while True:
            frames = yield self.mix(frames)
