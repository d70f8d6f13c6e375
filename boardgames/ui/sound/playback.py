"""The process that plays. In the window's own, sound would crackle whenever drawing held the GIL,
and a driver could print complaints, hang or crash.
"""

import os
import sys
import time
from contextlib import suppress
from typing import Any, Protocol

from boardgames.bots.processes import follow_parent
from boardgames.ui.sound.mixer import RATE, Mixer
from boardgames.ui.sound.speaker import Request

_PERIOD_MS = 15
_IDLE = 30  # seconds, after which the sound card may sleep
_TOO_LATE = 0.6  # seconds; by then nobody knows what the sound was for
_BACKENDS = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")


class Inlet(Protocol):
    def poll(self, timeout: float | None, /) -> bool: ...

    def recv(self) -> Request: ...


def serve(inlet: Inlet) -> None:
    follow_parent()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # ALSA lists every card that it did not find
    sys.modules["numpy"] = None  # type: ignore[assignment]  # miniaudio would load it for nothing
    with suppress(EOFError, OSError):
        play_requests(inlet)


def play_requests(inlet: Inlet) -> None:
    """Until the window closes its end. With no device to begin with, it returns at once."""
    mixer = Mixer()
    if (device := open_device(mixer)) is None:
        return
    try:
        while True:
            if not inlet.poll(_IDLE):
                _close(device)
                device = None
            request = inlet.recv()
            if _is_late(request):
                continue
            if device is None or not device.running or mixer.is_forsaken:  # asleep or unplugged
                _close(device)
                device = open_device(mixer := Mixer())
            mixer.add(request.cue, request.gain)
    finally:
        _close(device)


def open_device(mixer: Mixer) -> Any:
    """The system's default device, playing what the mixer holds, or None."""
    try:
        import miniaudio
    except ImportError:
        return None
    try:
        device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MS,
            backends=[miniaudio.Backend[name] for name in _BACKENDS],
            app_name="Boardgames",
        )
        next(stream := mixer.stream())
        device.start(stream)
    except miniaudio.MiniaudioError:
        return None
    return device


def _is_late(request: Request) -> bool:
    return time.monotonic() - request.made_at > _TOO_LATE


def _close(device: Any) -> None:
    if device is not None:
        device.close()
