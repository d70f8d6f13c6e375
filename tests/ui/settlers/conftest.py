import pytest

from tests.ui.settlers.player import SettlersPlayer


@pytest.fixture
def you(qtbot, window, monkeypatch):
    """A player whose computer opponents never answer, so a position stays as a gesture left it."""
    monkeypatch.setattr(
        "boardgames.ui.table.bot_runner.BotRunner.choose_move", lambda *_arguments: None
    )
    return SettlersPlayer(qtbot, window)


@pytest.fixture(params=["drag", "click_click"])
def put(request, you):
    """A function that brings a piece to a target, once by dragging and once by two clicks."""
    return getattr(you, request.param)
