"""A thread for writes that may never end."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

T = TypeVar("T")


class Writer:
    """Unlike a `ThreadPoolExecutor`, it lets the process end while the disk is stuck."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        threading.Thread(target=self._work, name="writer", daemon=True).start()

    def submit(self, write: Callable[[], T]) -> Future[T]:
        job: Future[T] = Future()
        self._jobs.put(partial(_run, write, job))
        return job

    def close(self) -> None:
        """The thread ends after the jobs that it has."""
        self._jobs.put(None)

    def _work(self) -> None:
        while job := self._jobs.get():
            job()


def within(seconds: float, write: Callable[[], T]) -> T:
    """Raises `TimeoutError` rather than wait any longer."""
    with closing(Writer()) as writer:
        return writer.submit(write).result(seconds)


def _run(write: Callable[[], T], job: Future[T]) -> None:
    if job.set_running_or_notify_cancel():
        try:
            job.set_result(write())
        except Exception as error:
            job.set_exception(error)
