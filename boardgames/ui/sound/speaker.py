"""Sends cues from the window to the process that plays them. No call waits."""

import logging
import os
import threading
import time
from contextlib import suppress
from functools import cache
from queue import SimpleQueue

from boardgames.core.processes import SPAWN, interrupts_held
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.playback import Request, serve

_MIN_GAP_SECONDS = 0.075
"""Closer repeats of a cue would only rattle."""
_QUIET_SECONDS = 0.2
_MAX_STARTS = 3


class Speaker:
    """A speaker is silent until it is given a volume."""

    def __init__(self) -> None:
        self._gain = 0.0
        self._last_played: dict[Cue, float] = {}
        self._requests: SimpleQueue[Request] = SimpleQueue()
        self._sender: threading.Thread | None = None

    def set_volume(self, percent: int) -> None:
        """The gain is the square of the volume, which makes equal steps sound about equal."""
        self._gain = (min(max(percent, 0), 100) / 100) ** 2

    def play(self, cue: Cue) -> None:
        now = time.monotonic()
        if self._gain and now - self._last_played.get(cue, -_MIN_GAP_SECONDS) >= _MIN_GAP_SECONDS:
            self._last_played[cue] = now
            self._send(Request(cue, self._gain, now))

    def play_if_quiet(self, cue: Cue) -> None:
        """Play the cue unless any cue has just been played."""
        if (
            time.monotonic() - max(self._last_played.values(), default=-_QUIET_SECONDS)
            >= _QUIET_SECONDS
        ):
            self.play(cue)

    def warm_up(self) -> None:
        """Start the process that plays, so that the first cue is on time."""
        if self._gain and self._sender is None and not os.environ.get("BOARDGAMES_NO_SOUND"):
            self._sender = threading.Thread(target=self._run_processes, name="sound", daemon=True)
            self._sender.start()

    def _send(self, request: Request) -> None:
        self.warm_up()
        if self._sender is not None and self._sender.is_alive():
            self._requests.put(request)

    def _run_processes(self) -> None:
        """Replace a process that a sound driver has crashed, but only a few times."""
        for _start in range(_MAX_STARTS):
            if not self._feed_process():
                return

    def _feed_process(self) -> int | None:
        """Start the process, send it requests until it ends, and return its exit status."""
        try:
            receiver, sender = SPAWN.Pipe(duplex=False)
            with interrupts_held():
                process = SPAWN.Process(target=serve, args=(receiver,), name="sound", daemon=True)
                process.start()
        except OSError:
            logging.getLogger(__name__).exception("cannot start the sound")
            return None
        receiver.close()
        with sender, suppress(OSError):
            while True:
                sender.send(self._requests.get())
        process.join()
        return process.exitcode


@cache
def speaker() -> Speaker:
    return Speaker()
