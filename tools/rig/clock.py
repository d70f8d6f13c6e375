"""Moves Qt's animations and timers on by hand, so that a run is quick and can be repeated."""

from PySide6.QtCore import (
    QAbstractAnimation,
    QCoreApplication,
    QEvent,
    QEventLoop,
    QObject,
    QTimer,
    QTimerEvent,
)

_FOR_EVER_MS = 100_000
_MOST_ANIMATIONS = 20_000  # A timeline may be playing a whole game.
_HOPS = 3  # A change of the scene takes this many posted events to become a paint.


def animations(root: QObject) -> list[QAbstractAnimation]:
    """Return the animations under `root` that have started and not yet ended."""
    return [clock for clock in root.findChildren(QAbstractAnimation) if _is_under_way(clock)]


def advance(root: QObject, ms: int) -> bool:
    """Move every animation on, and return whether there was one."""
    clocks = animations(root)
    for clock in filter(_is_under_way, clocks):
        clock.setCurrentTime(clock.currentTime() + ms)
    return bool(clocks)


def settle(root: QObject) -> None:
    """Finish all animations, including those that start as others end."""
    for _animation in range(_MOST_ANIMATIONS):
        if not advance(root, _FOR_EVER_MS):
            return
    raise AssertionError("the animations never end")


def ring_timers(root: QObject, ms: int) -> None:
    """Fire the timers that would run out in this time."""
    for timer in root.findChildren(QTimer):
        if timer.isActive() and timer.interval() <= ms:
            QCoreApplication.sendEvent(timer, QTimerEvent(timer.timerId()))


def deliver_events(root: QObject) -> None:
    """Do all that the event loop would do, except letting time pass."""
    for _hop in range(_HOPS):
        _hold_still(root)
        QCoreApplication.sendPostedEvents()
    _hold_still(root)
    QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.X11ExcludeTimers)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _hold_still(root: QObject) -> None:
    """Pause the animations, because Qt moves them to the real time whenever another starts."""
    for clock in animations(root):
        if clock.group() is None and clock.state() is clock.State.Running:
            clock.pause()


def _is_under_way(clock: QAbstractAnimation) -> bool:
    """Return False for a stopped animation, and for an endless one such as a busy sign's."""
    return clock.state() is not clock.State.Stopped and clock.totalDuration() >= 0
