import pytest

from tests.ui.lessons.learner import Learner


@pytest.fixture
def learner(qtbot, window):
    return Learner(qtbot, window)
