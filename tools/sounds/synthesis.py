"""Makes waves from ringing modes and shaped noise. Times are in seconds and pitches in Hz."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from boardgames.ui.sound.playback import FULL_SCALE, RATE

Wave = NDArray[np.float64]
Mode = tuple[float, float, float]
"""A pitch, the time in which it falls to 1/e, and its strength."""

_AUDIBLE_DECAYS = 7
_ROOM_DECAY, _ROOM_LEVEL = 0.02, 0.16
_LOWEST, _HIGHEST = 70, 9000
_FADE_IN, _FADE_OUT = 0.001, 0.02
_INAUDIBLE = 0.002
"""The share of the peak below which the end of a sound is cut off."""


class Synthesiser:
    """Each seed gives another take of the same recipe."""

    def __init__(self, seed: int) -> None:
        self._rng = np.random.RandomState(seed)  # Its numbers are the same in every numpy.

    def about(self, value: float, spread: float = 0.2) -> float:
        return value * self._rng.uniform(1 - spread, 1 + spread)

    def ring(self, modes: Sequence[Mode], attack: float = 0.0004, spread: float = 0.05) -> Wave:
        """Return the sound of a struck body. The softer the blow, the longer the attack."""
        t = _times(_AUDIBLE_DECAYS * max(decay for _pitch, decay, _strength in modes))
        wave = np.zeros_like(t)
        for pitch, decay, strength in modes:
            swing = np.sin(2 * np.pi * self.about(pitch, spread) * t)
            wave += self.about(strength) * swing * np.exp(-t / decay)
        wave *= 1 - np.exp(-t / attack)
        return wave

    def tap(self, low: float, high: float, decay: float) -> Wave:
        """Return the noise of two things that meet."""
        t = _times(_AUDIBLE_DECAYS * decay)
        envelope: Wave = np.exp(-t / decay) * (1 - np.exp(-t / 0.0004))
        return self._noise(len(t), low, high) * envelope

    def rub(self, low: float, high: float, length: float, grain: float = 0.3) -> Wave:
        """Return an uneven noise that swells and dies away."""
        t = _times(length)
        roughness = np.exp(grain * self._noise(len(t), 20, 160))
        envelope: Wave = roughness * np.sin(np.pi * t / length) ** 2
        return self._noise(len(t), low, high) * envelope

    def master(self, dry: Wave, peak: float) -> NDArray[np.int16]:
        """Add a small room's echo, filter out rumble and hiss, and fade in and out."""
        room = self.tap(250, 3500, _ROOM_DECAY)
        size = len(dry) + len(room)
        echo = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(room, size), size)
        echo *= _ROOM_LEVEL / np.linalg.norm(room)
        wave = _band(together((_FADE_IN, 1, dry), (0.008, 1, echo)), _LOWEST, _HIGHEST)
        wave /= np.abs(wave).max()
        wave = wave[: np.flatnonzero(np.abs(wave) > _INAUDIBLE)[-1] + 1]
        t = np.arange(len(wave)) / RATE
        fades = np.minimum(1, np.minimum(t / _FADE_IN, t[::-1] / _FADE_OUT))
        return np.asarray(np.rint(wave * fades**2 * peak * FULL_SCALE), np.int16)

    def _noise(self, samples: int, low: float, high: float) -> Wave:
        noise = _band(self._rng.standard_normal(samples), low, high)
        return noise / float(noise.std())


def together(*parts: tuple[float, float, Wave]) -> Wave:
    """Mix several parts, each of which is a start, a strength and a wave."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, _strength, wave in parts))
    for start, strength, wave in parts:
        whole[round(start * RATE) :][: len(wave)] += strength * wave
    return whole


def _times(length: float) -> Wave:
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def _band(wave: Wave, low: float, high: float) -> Wave:
    size = 2 * len(wave)  # Without padding, its end would wrap round to its start.
    pitches = np.fft.rfftfreq(size, 1 / RATE)
    passes = (pitches / low) ** 2 / np.sqrt(
        (1 + (pitches / low) ** 4) * (1 + (pitches / high) ** 6)
    )
    return np.fft.irfft(np.fft.rfft(wave, size) * passes, size)[: len(wave)]
