"""Undo, loading and quitting do not wait for a worker that never answers."""

import multiprocessing
import time
from functools import partial
from multiprocessing.connection import Connection

import pytest

import boardgames
from boardgames import Match
from boardgames.ui.table.scene import SceneLayer
from tests.ui.positions import KILNS, PRINCE, last_turn, prince_to_move

PATIENCE = 60_000  # ms; only so that a fault fails a test instead of hanging it
FOR_EVER = 10**6  # seconds


@pytest.fixture
def bots():
    """No stand-in."""


@pytest.fixture(params=["move", "hint", "review"])
def thinker(request, qtbot, player, monkeypatch):
    """The real process, which has been asked something and will never be done."""
    earlier, asked, send = set(multiprocessing.active_children()), [], Connection.send

    def send_a_riddle(pipe, question):
        send(pipe, partial(time.sleep, FOR_EVER))
        asked.append(question)

    monkeypatch.setattr(Connection, "send", send_a_riddle)
    monkeypatch.setattr("boardgames.bots.worker.LONGEST_THOUGHT", FOR_EVER)
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    if request.param == "move":
        player.click("End turn")
    else:
        player.shortcut("H" if request.param == "hint" else "Ctrl+R")
    qtbot.waitUntil(lambda: bool(asked), timeout=PATIENCE)
    monkeypatch.setattr(Connection, "send", send)
    [process] = set(multiprocessing.active_children()) - earlier
    return process


@pytest.mark.parametrize("thinker", ["move", "hint"], indirect=True)
def test_undo_takes_effect_and_the_next_question_is_answered(qtbot, player, thinker):
    played = player.played
    player.shortcut("Ctrl+Z")
    assert (player.played, player.controller.waits_for_person) == (played[:-1], True)
    assert not player.sprites(SceneLayer.HINT)
    player.shortcut("H")
    qtbot.waitUntil(lambda: player.controller.advice is not None, timeout=PATIENCE)
    assert thinker not in multiprocessing.active_children()


@pytest.mark.parametrize("thinker", ["review"], indirect=True)
@pytest.mark.parametrize("button", ["Cancel", "Back"])
def test_a_review_is_given_up_with_its_process(player, thinker, button):
    player.click(button)
    assert "Cancel" not in player.buttons()
    assert thinker not in multiprocessing.active_children()


def test_loading_takes_effect_and_ends_the_thought(player, window, thinker, tmp_path):
    boardgames.save(Match(last_turn()), tmp_path / "other.boardgame")
    window.open(tmp_path / "other.boardgame")
    assert (window.page, player.match.state) == (window.table, last_turn())
    assert thinker not in multiprocessing.active_children()


def test_quitting_takes_effect_and_ends_the_thought(player, window, thinker):
    player.shortcut("Ctrl+Q")
    assert not window.isVisible()
    assert thinker not in multiprocessing.active_children()
