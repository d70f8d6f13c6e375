"""Has a worker of its own do a review's jobs, one after the other."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from boardgames.bots.review import Job, Review
from boardgames.ui.table.computer import Computer


class Stand(Enum):
    WORKING = auto()
    DONE = auto()
    CANCELLED = auto()
    FAILED = auto()


class Reviewer(QObject):
    advanced = Signal()
    ended = Signal()

    def __init__(self, review: Review, parent: QObject) -> None:
        super().__init__(parent)
        self.stand = Stand.WORKING
        self._review = review
        self._computer = Computer(self)

    def start(self) -> None:
        job = self._review.next_job()
        self._computer.consult(job.work, lambda found: self._take(job, found), self._fail)

    def cancel(self) -> None:
        """What has been found so far is kept."""
        if self.stand is Stand.WORKING:
            self._end(Stand.CANCELLED)

    def close(self) -> None:
        self._computer.close()

    def _take(self, job: Job, found: object) -> None:
        job.take(found)
        if self._review.is_done:
            self._end(Stand.DONE)
        else:
            self.start()
            self.advanced.emit()

    def _fail(self) -> None:
        self._end(Stand.FAILED)

    def _end(self, stand: Stand) -> None:
        self.close()
        self.stand = stand
        self.ended.emit()
