import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import CancelledError, wait
from contextlib import closing

import pytest

from boardgames import new_game
from boardgames.bots.bot import choose
from boardgames.bots.worker import BotWorker, WorkerHung, WorkerStopped
from boardgames.core.errors import BadInput
from boardgames.core.rng import Rng

PATIENCE = 60  # seconds; only so that a broken worker fails a test instead of hanging it

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

STATE = new_game("utopia", seed=1)
VIEW = STATE.view(STATE.to_move)

PARENT = """
import multiprocessing, os, signal, time
from boardgames import new_game
from boardgames.bots.worker import BotWorker

state = new_game("utopia", seed=1)
worker = BotWorker()
worker.start()
def think():
    print(worker.think("random", state.view(state.to_move), 1).result(), flush=True)
"""


@pytest.fixture
def worker():
    with closing(BotWorker()) as worker:
        yield worker


@pytest.fixture
def new_processes():
    before = set(multiprocessing.active_children())
    return lambda: set(multiprocessing.active_children()) - before


def run_parent(script):
    """Returns once every process that shares the parent's output has gone."""
    command = [sys.executable, "-c", PARENT + script]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


def test_one_process_answers_as_the_bot_would_here(new_processes, worker):
    worker.start()
    moves = [worker.think("normal", VIEW, key).result(PATIENCE) for key in range(3)]
    expected = [choose("normal", VIEW, Rng.seeded(key)) for key in range(3)]
    assert moves == expected
    assert len(new_processes()) == 1


def test_an_error_in_the_bot_fails_only_that_question(worker):
    with pytest.raises(BadInput):
        worker.think("genius", VIEW, 1).result(PATIENCE)
    assert worker.think("random", VIEW, 1).result(PATIENCE) in STATE.legal_moves()


def test_a_dead_process_fails_one_question_and_is_replaced(new_processes, worker):
    move = worker.think("random", VIEW, 1).result(PATIENCE)
    (process,) = new_processes()
    process.kill()
    process.join()
    with pytest.raises(WorkerStopped):
        worker.think("random", VIEW, 1).result(PATIENCE)
    assert worker.think("random", VIEW, 1).result(PATIENCE) == move


@pytest.fixture
def stopped(new_processes, worker):
    """A worker whose process has answered once and then hangs."""
    worker.think("random", VIEW, 1).result(PATIENCE)
    (process,) = new_processes()
    os.kill(process.pid, signal.SIGSTOP)
    return worker


@posix_only
@pytest.mark.parametrize("view", [VIEW, bytes(5_000_000)], ids=["answering", "being asked"])
def test_a_hung_process_fails_one_question_and_is_replaced(
    new_processes, stopped, monkeypatch, view
):
    with monkeypatch.context() as patch:
        patch.setattr("boardgames.bots.worker.LONGEST_THOUGHT", 0)
        with pytest.raises(WorkerHung):
            stopped.think("random", view, 1).result(PATIENCE)
    assert stopped.think("random", VIEW, 1).result(PATIENCE) in STATE.legal_moves()
    assert len(new_processes()) == 1


@posix_only
def test_a_dropped_question_does_not_hold_up_the_next(stopped, monkeypatch):
    monkeypatch.setattr("boardgames.bots.worker.LONGEST_THOUGHT", 10 * PATIENCE)
    dropped = stopped.think("random", VIEW, 1)
    while not any(thread.name == "bot-watchdog" for thread in threading.enumerate()):
        assert not wait([dropped], timeout=0.01).done
    assert stopped.think("random", VIEW, 2).result(PATIENCE) in STATE.legal_moves()
    assert type(dropped.exception()) is WorkerStopped


@posix_only
def test_closing_ends_a_hung_process(new_processes, stopped):
    stopped.think("random", VIEW, 1)
    stopped.close()
    assert not new_processes()


@posix_only
def test_the_process_gives_way_to_the_window(new_processes, worker):
    worker.think("random", VIEW, 1).result(PATIENCE)
    (process,) = new_processes()
    assert os.getpriority(os.PRIO_PROCESS, process.pid) == min(19, os.nice(0) + 5)


def test_closing_leaves_no_process(new_processes, worker):
    worker.think("random", VIEW, 1).result(PATIENCE)
    worker.close()
    assert not new_processes()


def test_closing_settles_the_open_questions(new_processes, worker):
    futures = [worker.think("normal", VIEW, key) for key in range(50)]
    worker.close()
    assert all(future.done() for future in futures)
    with pytest.raises((WorkerStopped, CancelledError)):
        futures[-1].result()
    assert not new_processes()


def test_the_process_goes_when_its_parent_dies():
    parent = run_parent("think(); os._exit(9)")
    assert (parent.returncode, parent.stderr) == (9, "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends a child that is stopped")
def test_a_hung_process_and_the_resource_tracker_go_when_their_parent_is_killed():
    parent = run_parent(
        "think(); os.kill(multiprocessing.active_children()[0].pid, signal.SIGSTOP)\n"
        "os.kill(os.getpid(), signal.SIGKILL)"
    )
    assert (parent.returncode, parent.stderr) == (-signal.SIGKILL, "")


@posix_only
def test_ctrl_c_passes_the_process_by_even_while_it_starts():
    parent = run_parent(
        "while not (children := multiprocessing.active_children()): time.sleep(0.01)\n"
        "os.kill(children[0].pid, signal.SIGINT); think()\n"
        "os.kill(children[0].pid, signal.SIGINT); think()\n"
    )
    assert (parent.returncode, parent.stderr) == (0, "")
    assert len(parent.stdout.splitlines()) == 2
