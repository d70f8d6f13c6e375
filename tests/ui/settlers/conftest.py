import pytest

from boardgames.ui.render.raster import RasterCache
from tests.ui.settlers.player import SettlersPlayer

_RASTERS = RasterCache()


@pytest.fixture
def you(qtbot, window, monkeypatch):
    """A player whose computer opponents never answer, so a position stays as a gesture left it."""
    monkeypatch.setattr(
        "boardgames.ui.table.bot_runner.BotRunner.choose_move", lambda *_arguments: None
    )
    # Drawing is most of what these tests would cost, and their tables look much alike.
    monkeypatch.setattr("boardgames.ui.table.easel.RasterCache", lambda: _RASTERS)
    return SettlersPlayer(qtbot, window)


@pytest.fixture(params=["drag", "click_click"])
def put(request, you):
    """A function that brings a piece to a target, once by dragging and once by two clicks."""
    return getattr(you, request.param)
