"""The computer takes its turns, even if its worker fails."""

import multiprocessing
import os
import signal

import pytest
from PySide6.QtCore import QPoint

from boardgames.bots.bot import choose
from boardgames.bots.worker import WorkerHung, WorkerStopped
from boardgames.ui.table.scene import SceneLayer
from boardgames.utopia.moves import EndTurn, Raise
from tests.ui.positions import PERSIAN, last_turn, prince_to_move

COMPUTERS = ["random"] * 3


class TestWithTheRealWorker:
    @pytest.fixture
    def bots(self):
        """Use the real worker process in place of the usual stand-in."""

    def test_computers_alone_play_to_the_result(self, player):
        player.sit_down(last_turn(acted=(), hands={0: "maya", 1: "greek"}), COMPUTERS)
        player.wait_for_turn()
        assert "Final score" in player.words(SceneLayer.NOTE)
        assert player.leftovers() == []

    @pytest.mark.parametrize("blow", ["SIGTERM", "SIGSTOP"])
    def test_a_worker_that_dies_or_hangs_is_replaced(self, qtbot, player, monkeypatch, blow):
        if not hasattr(signal, blow):
            pytest.skip("needs POSIX signals")
        earlier = set(multiprocessing.active_children())
        player.sit_down(prince_to_move())
        player.window.bots.warm_up()

        def started():
            return set(multiprocessing.active_children()) - earlier

        qtbot.waitUntil(lambda: bool(started()), timeout=30_000)
        [victim] = started()
        os.kill(victim.pid, getattr(signal, blow))
        with monkeypatch.context() as patch:
            patch.setattr("boardgames.bots.worker.LONGEST_START", 0 if blow == "SIGSTOP" else 60)
            player.click("End turn")
            qtbot.waitUntil(lambda: victim not in started(), timeout=30_000)
        player.wait_for_turn()
        assert len(player.played) > 2
        assert len(started()) == 1


@pytest.mark.parametrize(("error", "level"), [(WorkerStopped, "normal"), (WorkerHung, "random")])
def test_the_game_goes_on_if_no_worker_survives(player, bots, monkeypatch, error, level):
    """What hangs a worker must not be tried in the window's process."""
    levels = []

    def spy(level, *position):
        levels.append(level)
        return choose(level, *position)

    monkeypatch.setattr("boardgames.ui.table.bot_runner.choose", spy)
    think = bots.think

    def fail(*question):
        thought = think(*question)
        thought.set_exception(error())
        return thought

    monkeypatch.setattr(bots, "think", fail)
    player.sit_down(prince_to_move(to_move=1, acted=[2]))
    player.wait_for_turn()
    assert (player.played[-1], set(levels)) == ("end turn", {level})
    assert ("random move" in player.window.notice.text) == (level == "random")


def test_an_answer_waits_while_the_computer_is_held(qtbot, player, window, bots, monkeypatch):
    player.sit_down(prince_to_move(to_move=1))
    window.session.flush()
    monkeypatch.setattr(type(window.session.autosave), "is_writing", True)
    window.bots.hold(True)
    bots.answer(EndTurn())
    assert player.played == []
    window.bots.hold(False)
    qtbot.waitUntil(lambda: player.played == ["end turn"], timeout=30_000)


def test_the_line_says_who_is_thinking_and_nothing_can_be_lifted(player):
    player.sit_down(prince_to_move(to_move=1))
    assert (player.prompt, player.glowing()) == ("Blue is thinking…", set())


def test_a_question_that_undo_has_overtaken_is_withdrawn(player, bots):
    player.sit_down(prince_to_move()).click("End turn")
    player.shortcut("Ctrl+Z")
    [(thought, _view, _key)] = bots.questions
    assert thought.cancelled()


def test_with_nobody_to_wait_for_a_click_skips_one_move_and_not_the_game(player, bots):
    player.sit_down(prince_to_move(hands={1: "persian"}), COMPUTERS).animate()
    bots.answer(EndTurn())
    player.click_at(QPoint(2, 2))
    bots.answer(Raise(PERSIAN))
    player.pass_time(200)
    assert player.sprites(SceneLayer.FLIGHTS)
