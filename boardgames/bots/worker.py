"""Bots think in a process of their own, so that the window never waits for them."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib import import_module
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, Any, TypeVar

from boardgames.bots.processes import (
    SPAWN,
    die_with_parent,
    follow_parent,
    interrupts_held,
    lower_priority,
)
from boardgames.core.i18n import _
from boardgames.core.rng import Rng
from boardgames.core.state import Move, View
from boardgames.games import GAMES

if TYPE_CHECKING:
    from boardgames.bots.bot import Bot

T = TypeVar("T")

# In seconds. A process that takes longer counts as hung.
LONGEST_START = 20.0
LONGEST_THOUGHT = 20.0
LONGEST_DROPPED_THOUGHT = 0.2
"""Most end sooner than a new process would start."""

_Question = Callable[[], Any]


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
        """Ask for a move."""
        return self.run(partial(_move, level, view, key))

    def run(self, question: Callable[[], T]) -> Future[T]:
        """Have the process call something that can be pickled, and drop the question before.

        After a `WorkerStopped`, the next question gets a fresh process.
        """
        self._question = question
        return self._courier.submit(self._ask, question)

    def close(self) -> None:
        """Stop for good, even in mid-thought. Open questions fail or are cancelled."""
        with self._lock:
            self._closed = True
            if self._thinker is not None:
                self._thinker.kill()
        self._courier.shutdown(cancel_futures=True)
        self._bury_thinker()

    def _ask(self, question: Callable[[], T]) -> T:
        def is_dropped() -> bool:
            return self._question is not question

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

    def ask(self, question: Callable[[], T], is_dropped: Callable[[], bool]) -> T | Exception:
        if not self._is_ready:
            with self._watched(LONGEST_START, lambda: False):
                self._is_ready = self._pipe.recv()
        with self._watched(LONGEST_THOUGHT, is_dropped):
            self._pipe.send(question)
            answer: T | Exception = self._pipe.recv()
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


def _move(level: str, view: View, key: int) -> Move:
    return _bot(level).choose(view, Rng.seeded(key))


@cache
def _bot(level: str) -> "Bot":
    """One for the life of the process, as it remembers its plan."""
    from boardgames.bots.bot import Bot  # the window's process can do without

    return Bot(level)


def _serve(pipe: Connection) -> None:
    die_with_parent()
    follow_parent()
    # Load the search and the games while no question waits.
    import_module("boardgames.bots.bot")
    list(GAMES.values())
    with suppress(EOFError, OSError):  # the parent has gone
        pipe.send(True)
        while True:
            question: _Question = pipe.recv()
            try:
                answer = question()
            except Exception as error:  # raised again by the future
                answer = error
            pipe.send(answer)
