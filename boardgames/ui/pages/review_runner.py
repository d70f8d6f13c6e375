"""Running a review's jobs one after the other, in a worker process of its own."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from boardgames.bots.review import Job, Review
from boardgames.ui.table.bot_runner import BotRunner

_MAX_FAILURES = 3  # After so many failures in a row, the worker is at fault and not the job.


class Status(Enum):
    WORKING = auto()
    DONE = auto()
    INCOMPLETE = auto()
    CANCELLED = auto()
    FAILED = auto()


class ReviewRunner(QObject):
    advanced = Signal()
    ended = Signal()

    def __init__(self, review: Review, parent: QObject) -> None:
        super().__init__(parent)
        self.status = Status.WORKING
        self.skipped = 0
        """The number of decisions that could not be judged."""
        self._review, self._failures = review, 0
        self._bots = BotRunner(self)

    def start(self) -> None:
        if self._review.is_done:
            self._end(Status.DONE)
            return
        job = self._review.next_job()
        self._bots.run(job.work, partial(self._succeed, job), partial(self._fail, job))

    def cancel(self) -> None:
        """Stop the work, and keep what it has found."""
        if self.status is Status.WORKING:
            self._end(Status.CANCELLED)

    def close(self) -> None:
        self._bots.close()

    def _succeed(self, job: Job, found: object) -> None:
        self._failures = 0
        self._accept(job, found)

    def _accept(self, job: Job, found: object) -> None:
        job.take(found)
        if self._review.is_done:
            self._end(Status.INCOMPLETE if self.skipped else Status.DONE)
        else:
            self.start()
            self.advanced.emit()

    def _fail(self, job: Job) -> None:
        """Skip the job. The first jobs work out the chances, and do not count as decisions."""
        self._failures += 1
        if self._failures < _MAX_FAILURES:
            self.skipped += self._review.has_course
            self._accept(job, None)
        else:
            self._end(Status.FAILED)

    def _end(self, status: Status) -> None:
        self.close()
        self.status = status
        self.ended.emit()
