"""Has a worker of its own do a review's jobs, one after the other."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from boardgames.bots.review import Job, Review
from boardgames.ui.table.computer import Computer


class Status(Enum):
    WORKING = auto()
    DONE = auto()
    CANCELLED = auto()
    FAILED = auto()


class Reviewer(QObject):
    advanced = Signal()
    ended = Signal()

    def __init__(self, review: Review, parent: QObject) -> None:
        super().__init__(parent)
        self.status = Status.WORKING
        self._review = review
        self._computer = Computer(self)

    def start(self) -> None:
        job = self._review.next_job()
        self._computer.consult(job.work, lambda found: self._take(job, found), self._fail)

    def cancel(self) -> None:
        """What has been found so far is kept."""
        if self.status is Status.WORKING:
            self._end(Status.CANCELLED)

    def close(self) -> None:
        self._computer.close()

    def _take(self, job: Job, found: object) -> None:
        job.take(found)
        if self._review.is_done:
            self._end(Status.DONE)
        else:
            self.start()
            self.advanced.emit()

    def _fail(self) -> None:
        self._end(Status.FAILED)

    def _end(self, status: Status) -> None:
        self.close()
        self.status = status
        self.ended.emit()
