"""Has a worker of its own do a review's jobs, one after the other."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from boardgames.bots.review import Job, Review
from boardgames.ui.table.bot_runner import BotRunner

_MOST_FAULTS_IN_A_ROW = 3  # then it is the worker that is at fault, and not the job


class Status(Enum):
    WORKING = auto()
    DONE = auto()
    INCOMPLETE = auto()
    CANCELLED = auto()
    FAILED = auto()


class Reviewer(QObject):
    advanced = Signal()
    ended = Signal()

    def __init__(self, review: Review, parent: QObject) -> None:
        super().__init__(parent)
        self.status = Status.WORKING
        self.skipped = 0
        """Decisions that could not be judged."""
        self._review, self._faults_in_a_row = review, 0
        self._computer = BotRunner(self)

    def start(self) -> None:
        if self._review.is_done:
            self._end(Status.DONE)
            return
        job = self._review.next_job()
        self._computer.consult(job.work, partial(self._succeed, job), partial(self._fail, job))

    def cancel(self) -> None:
        """What has been found so far is kept."""
        if self.status is Status.WORKING:
            self._end(Status.CANCELLED)

    def close(self) -> None:
        self._computer.close()

    def _succeed(self, job: Job, found: object) -> None:
        self._faults_in_a_row = 0
        self._take(job, found)

    def _take(self, job: Job, found: object) -> None:
        job.take(found)
        if self._review.is_done:
            self._end(Status.INCOMPLETE if self.skipped else Status.DONE)
        else:
            self.start()
            self.advanced.emit()

    def _fail(self, job: Job) -> None:
        """A decision can be left out, and so can the chances, which come first."""
        self._faults_in_a_row += 1
        if self._faults_in_a_row < _MOST_FAULTS_IN_A_ROW:
            self.skipped += self._review.has_course
            self._take(job, None)
        else:
            self._end(Status.FAILED)

    def _end(self, status: Status) -> None:
        self.close()
        self.status = status
        self.ended.emit()
