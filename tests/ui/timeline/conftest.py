import pytest

from tests.ui.timeline.viewer import Viewer


@pytest.fixture
def viewer(player):
    return Viewer(player)
