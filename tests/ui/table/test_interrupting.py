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

PATIENCE_MS = 60_000  # A fault then fails a test instead of hanging it.
ENDLESS_SECONDS = 10**6


@pytest.fixture
def bots():
    """Use the real worker process in place of the usual stand-in."""


@pytest.fixture(params=["move", "hint", "review"])
def busy_worker(request, qtbot, player, monkeypatch):
    """Return the real worker process, which has been asked something and will never be done."""
    earlier, asked, send = set(multiprocessing.active_children()), [], Connection.send

    def send_endless_job(pipe, question):
        send(pipe, partial(time.sleep, ENDLESS_SECONDS))
        asked.append(question)

    monkeypatch.setattr(Connection, "send", send_endless_job)
    monkeypatch.setattr("boardgames.bots.worker.LONGEST_THOUGHT", ENDLESS_SECONDS)
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    if request.param == "move":
        player.click("End turn")
    else:
        player.shortcut("H" if request.param == "hint" else "Ctrl+R")
    qtbot.waitUntil(lambda: bool(asked), timeout=PATIENCE_MS)
    monkeypatch.setattr(Connection, "send", send)
    [process] = set(multiprocessing.active_children()) - earlier
    return process


@pytest.mark.parametrize("busy_worker", ["move", "hint"], indirect=True)
def test_undo_takes_effect_and_the_next_question_is_answered(qtbot, player, busy_worker):
    played = player.played
    player.shortcut("Ctrl+Z")
    assert (player.played, player.controller.waits_for_person) == (played[:-1], True)
    assert not player.sprites(SceneLayer.HINT)
    player.shortcut("H")
    qtbot.waitUntil(lambda: player.controller.hint.advice is not None, timeout=PATIENCE_MS)
    assert busy_worker not in multiprocessing.active_children()


@pytest.mark.parametrize("busy_worker", ["review"], indirect=True)
@pytest.mark.parametrize("button", ["Cancel", "Back"])
def test_a_review_is_given_up_with_its_process(player, busy_worker, button):
    player.click(button)
    assert "Cancel" not in player.buttons()
    assert busy_worker not in multiprocessing.active_children()


def test_loading_takes_effect_and_ends_the_thought(player, window, busy_worker, tmp_path):
    boardgames.save(Match(last_turn()), tmp_path / "other.boardgame")
    window.open(tmp_path / "other.boardgame")
    assert (window.page, player.match.state) == (window.table, last_turn())
    assert busy_worker not in multiprocessing.active_children()


def test_quitting_takes_effect_and_ends_the_thought(player, window, busy_worker):
    player.shortcut("Ctrl+Q")
    assert not window.isVisible()
    assert busy_worker not in multiprocessing.active_children()
