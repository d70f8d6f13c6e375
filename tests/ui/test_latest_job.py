"""Background work of which only the newest result matters."""

from threading import Event

from PySide6.QtCore import QObject

from boardgames.ui.latest_job import LatestJob


def test_a_replaced_job_is_skipped_or_ignored(qtbot):
    owner, begun, may_end, results, skipped = QObject(), Event(), Event(), [], []
    job = LatestJob(owner)
    job.finished.connect(lambda future: results.append(future.result()))
    job.run(lambda: begun.set() or may_end.wait(60))
    qtbot.waitUntil(begun.is_set, timeout=60_000)
    job.cancel()
    job.run(lambda: skipped.append(True))
    job.run(lambda: "last")
    may_end.set()
    qtbot.waitUntil(lambda: bool(results), timeout=60_000)
    assert (results, skipped) == (["last"], [])
