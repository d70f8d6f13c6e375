"""Threads share the GIL with the interface, so they stay out of its busiest moment."""

import time

_FRAME_SECONDS = 0.008


def let_the_frame_pass() -> None:
    """For a thread that a move has woken: the interface is still painting that move."""
    time.sleep(_FRAME_SECONDS)
