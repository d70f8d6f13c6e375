"""Time that passes only by hand, so that a run is quick and can be repeated."""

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
_MOST_BEATS = 20_000  # a timeline may be playing a whole game
_HOPS = 3  # a change of the scene takes so many posted events to become a paint


def animations(root: QObject) -> list[QAbstractAnimation]:
    """Those that are under way."""
    return [clock for clock in root.findChildren(QAbstractAnimation) if _is_under_way(clock)]


def advance(root: QObject, ms: int) -> bool:
    """Move every animation on. False if there was none."""
    clocks = animations(root)
    for clock in filter(_is_under_way, clocks):
        clock.setCurrentTime(clock.currentTime() + ms)
    return bool(clocks)


def settle(root: QObject) -> None:
    for _animation in range(_MOST_BEATS):
        if not advance(root, _FOR_EVER_MS):
            return
    raise AssertionError("the animations never end")


def ring_timers(root: QObject, ms: int) -> None:
    """Those that would run out in this time."""
    for timer in root.findChildren(QTimer):
        if timer.isActive() and timer.interval() <= ms:
            QCoreApplication.sendEvent(timer, QTimerEvent(timer.timerId()))


def deliver_events(root: QObject) -> None:
    """All that the event loop would do, except letting time pass."""
    for _hop in range(_HOPS):
        _hold_still(root)
        QCoreApplication.sendPostedEvents()
    _hold_still(root)
    QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.X11ExcludeTimers)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _hold_still(root: QObject) -> None:
    """Whenever an animation starts, Qt brings all that run up to the real time."""
    for clock in animations(root):
        if clock.group() is None and clock.state() is clock.State.Running:
            clock.pause()


def _is_under_way(clock: QAbstractAnimation) -> bool:
    """An endless one, such as a busy sign's, is not waited for."""
    return clock.state() is not clock.State.Stopped and clock.totalDuration() >= 0
