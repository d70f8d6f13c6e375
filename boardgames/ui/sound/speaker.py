"""The window's side of the sound. It is cheap to import, and none of its calls waits."""

import logging
import os
import threading
import time
from contextlib import suppress
from functools import cache
from queue import SimpleQueue

from boardgames.bots.processes import SPAWN, interrupts_held
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.playback import Request, serve

_LEAST_GAP = 0.075  # seconds; closer repeats of a cue would only rattle
_QUIET = 0.2
_LIVES = 3


class Speaker:
    """Silent until it is given a volume."""

    def __init__(self) -> None:
        self._gain = 0.0
        self._last_played: dict[Cue, float] = {}
        self._requests: SimpleQueue[Request] = SimpleQueue()
        self._courier: threading.Thread | None = None

    def set_volume(self, percent: int) -> None:
        """0 is silence. The square makes equal steps sound about equal."""
        self._gain = (min(max(percent, 0), 100) / 100) ** 2

    def play(self, cue: Cue) -> None:
        now = time.monotonic()
        if self._gain and now - self._last_played.get(cue, -_LEAST_GAP) >= _LEAST_GAP:
            self._last_played[cue] = now
            self._send(Request(cue, self._gain, now))

    def play_if_quiet(self, cue: Cue) -> None:
        """Unless any cue has just been played."""
        if time.monotonic() - max(self._last_played.values(), default=-_QUIET) >= _QUIET:
            self.play(cue)

    def warm_up(self) -> None:
        """Start the process that plays, so that the first cue is on time."""
        if self._gain and self._courier is None and not os.environ.get("BOARDGAMES_NO_SOUND"):
            self._courier = threading.Thread(target=self._deliver, name="sound", daemon=True)
            self._courier.start()

    def _send(self, request: Request) -> None:
        self.warm_up()
        if self._courier is not None and self._courier.is_alive():
            self._requests.put(request)

    def _deliver(self) -> None:
        """A process that a driver has crashed is replaced, but not for ever."""
        for _life in range(_LIVES):
            if not self._feed_process():
                return

    def _feed_process(self) -> int | None:
        """Until it ends, which it does at once where there is no device. Returns its status."""
        try:
            inlet, outlet = SPAWN.Pipe(duplex=False)
            with interrupts_held():
                process = SPAWN.Process(target=serve, args=(inlet,), name="sound", daemon=True)
                process.start()
        except OSError:
            logging.getLogger(__name__).exception("cannot start the sound")
            return None
        inlet.close()
        with outlet, suppress(OSError):
            while True:
                outlet.send(self._requests.get())
        process.join()
        return process.exitcode


@cache
def speaker() -> Speaker:
    return Speaker()
