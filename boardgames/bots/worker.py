"""Bots think in a process of their own, so that the window never waits for them."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

from boardgames.bots.levels import choose
from boardgames.bots.processes import SPAWN, follow_parent, interrupts_held
from boardgames.core.chance import Chance
from boardgames.core.game import Move, View
from boardgames.core.i18n import _


class WorkerStopped(RuntimeError):
    """The process ended before it had answered."""

    def __init__(self) -> None:
        super().__init__(_("The computer player has stopped."))


class BotWorker:
    """Answers in the order asked. A thread does the waiting, and runs the futures' callbacks."""

    def __init__(self) -> None:
        self._courier = ThreadPoolExecutor(max_workers=1, thread_name_prefix="bot-courier")
        self._lock = threading.Lock()  # no process may start once `close` has looked for one
        self._thinker: _Thinker | None = None
        self._closed = False

    def start(self) -> None:
        """Start the process now, so that the first move need not wait for its imports."""
        self._courier.submit(self._running_thinker)

    def think(self, level: str, view: View, key: int) -> Future[Move]:
        """Ask for a move. After a `WorkerStopped`, the next question gets a fresh process."""
        return self._courier.submit(self._ask, level, view, key)

    def close(self) -> None:
        """Stop for good, even in mid-thought. Open questions fail or are cancelled."""
        with self._lock:
            self._closed = True
            if self._thinker is not None:
                self._thinker.kill()
        self._courier.shutdown(cancel_futures=True)
        self._bury_thinker()

    def _ask(self, level: str, view: View, key: int) -> Move:
        thinker = self._running_thinker()
        try:
            answer = thinker.ask(level, view, key)
        except (EOFError, OSError) as error:
            self._bury_thinker()
            raise WorkerStopped from error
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
        self._pipe, far_end = SPAWN.Pipe()
        self._process = SPAWN.Process(target=_serve, args=(far_end,), name="bot", daemon=True)
        # Only the child may hold the far end, or its death would go unnoticed.
        with far_end, interrupts_held():
            self._process.start()

    def ask(self, level: str, view: View, key: int) -> Move | Exception:
        self._pipe.send((level, view, key))
        answer: Move | Exception = self._pipe.recv()
        return answer

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.join()
        self._pipe.close()


def _serve(pipe: Connection) -> None:
    follow_parent()
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            pipe.send(_answer(*pipe.recv()))


def _answer(level: str, view: View, key: int) -> Move | Exception:
    try:
        return choose(level, view, Chance.seeded(key))
    except Exception as error:  # raised again by the future
        return error
