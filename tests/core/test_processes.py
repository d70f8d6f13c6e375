"""Pausing the garbage collector leaves it as it was found."""

import gc

import pytest

from boardgames.core.processes import collector_paused


def test_the_collector_resumes_only_after_the_outermost_pause():
    with collector_paused():
        with collector_paused():
            pass
        assert not gc.isenabled()
    assert gc.isenabled()


def test_the_collector_resumes_after_an_error():
    with pytest.raises(ZeroDivisionError), collector_paused():
        divmod(1, 0)
    assert gc.isenabled()
