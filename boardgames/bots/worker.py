"""Bots think in a process of their own, so that the window never waits for them."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

from boardgames.bots.processes import (
    SPAWN,
    die_with_parent,
    follow_parent,
    interrupts_held,
    lower_priority,
)
from boardgames.core.chance import Chance
from boardgames.core.game import Move, View
from boardgames.core.i18n import _
from boardgames.core.pacing import let_the_frame_pass
from boardgames.core.seats import LEVELS
from boardgames.games import GAMES

# In seconds. A process that takes longer counts as hung.
LONGEST_START = 20.0
LONGEST_THOUGHT = 10.0
LONGEST_DROPPED_THOUGHT = 0.2
"""Most end sooner than a new process would start."""

_Question = tuple[str, View, int]


class WorkerStopped(RuntimeError):
    """The process ended before it had answered."""

    def __init__(self) -> None:
        super().__init__(_("The computer player has stopped."))


class WorkerHung(WorkerStopped):
    """It was ended for taking too long."""


class BotWorker:
    """A thread does the starting and the waiting, and runs the futures' callbacks."""

    def __init__(self) -> None:
        self._courier = ThreadPoolExecutor(max_workers=1, thread_name_prefix="bot-courier")
        self._lock = threading.Lock()  # no process may start once `close` has looked for one
        self._thinker: _Thinker | None = None
        self._closed = False
        self._question: _Question | None = None

    def start(self) -> None:
        """Start the process now, so that the first move need not wait for its imports."""
        self._courier.submit(self._running_thinker)

    def think(self, level: str, view: View, key: int) -> Future[Move]:
        """Ask for a move, and drop the question before.

        After a `WorkerStopped`, the next question gets a fresh process.
        """
        question = self._question = level, view, key
        return self._courier.submit(self._ask, question)

    def close(self) -> None:
        """Stop for good, even in mid-thought. Open questions fail or are cancelled."""
        with self._lock:
            self._closed = True
            if self._thinker is not None:
                self._thinker.kill()
        self._courier.shutdown(cancel_futures=True)
        self._bury_thinker()

    def _ask(self, question: _Question) -> Move:
        def is_dropped() -> bool:
            return self._question is not question

        let_the_frame_pass()
        if is_dropped():
            raise WorkerStopped
        thinker = self._running_thinker()
        try:
            answer = thinker.ask(question, is_dropped)
        except (EOFError, OSError) as error:
            self._bury_thinker()
            raise (WorkerHung if thinker.has_hung else WorkerStopped)() from error
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _running_thinker(self) -> "_Thinker":
        with self._lock:
            if self._closed:
                raise WorkerStopped
            if self._thinker is None:
                self._thinker = _Thinker()
            return self._thinker

    def _bury_thinker(self) -> None:
        with self._lock:
            if self._thinker is not None:
                self._thinker.close()
                self._thinker = None


class _Thinker:
    """One process, and the pipe to it."""

    def __init__(self) -> None:
        self.has_hung = False
        self._is_ready = False
        self._pipe, far_end = SPAWN.Pipe()
        self._process = SPAWN.Process(target=_serve, args=(far_end,), name="bot", daemon=True)
        # Only the child may hold the far end, or its death would go unnoticed.
        with far_end, interrupts_held():
            self._process.start()
        lower_priority(self._process)

    def ask(self, question: _Question, is_dropped: Callable[[], bool]) -> Move | Exception:
        if not self._is_ready:
            with self._watched(LONGEST_START, lambda: False):
                self._is_ready = self._pipe.recv()
        with self._watched(LONGEST_THOUGHT, is_dropped):
            self._pipe.send(question)
            answer: Move | Exception = self._pipe.recv()
        return answer

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.join()
        self._pipe.close()

    @contextmanager
    def _watched(self, patience: float, is_dropped: Callable[[], bool]) -> Iterator[None]:
        """Sending can block as well as receiving, and killing the process ends both."""
        done, deadline = threading.Event(), time.monotonic() + patience

        def watch() -> None:
            while not done.wait(LONGEST_DROPPED_THOUGHT):
                self.has_hung = time.monotonic() > deadline
                if self.has_hung or is_dropped():
                    self.kill()
                    return

        watchdog = threading.Thread(target=watch, name="bot-watchdog")
        watchdog.start()
        try:
            yield
        finally:
            done.set()
            watchdog.join()


def _serve(pipe: Connection) -> None:
    die_with_parent()
    follow_parent()
    from boardgames.bots.levels import Bot  # the window's process can do without

    bots = {level: Bot(level) for level in LEVELS}
    list(GAMES.values())  # loads them, while no question waits
    with suppress(EOFError, OSError):  # the parent has gone
        pipe.send(True)
        while True:
            level, view, key = pipe.recv()
            answer: Move | Exception
            try:
                answer = bots[level].choose(view, Chance.seeded(key))
            except Exception as error:  # raised again by the future
                answer = error
            pipe.send(answer)
