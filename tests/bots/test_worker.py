import multiprocessing
import signal
import subprocess
import sys
from concurrent.futures import CancelledError
from contextlib import closing

import pytest

from boardgames import new_game
from boardgames.bots.levels import choose
from boardgames.bots.worker import BotWorker, WorkerStopped
from boardgames.core.chance import Chance
from boardgames.core.errors import BadInput

PATIENCE = 60  # seconds; only so that a broken worker fails a test instead of hanging it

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
    futures = [worker.think("normal", VIEW, key) for key in range(3)]
    expected = [choose("normal", VIEW, Chance.seeded(key)) for key in range(3)]
    assert [future.result(PATIENCE) for future in futures] == expected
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


@pytest.mark.skipif(not hasattr(signal, "pthread_sigmask"), reason="needs POSIX signals")
def test_ctrl_c_passes_the_process_by_even_while_it_starts():
    parent = run_parent(
        "while not (children := multiprocessing.active_children()): time.sleep(0.01)\n"
        "os.kill(children[0].pid, signal.SIGINT); think()\n"
        "os.kill(children[0].pid, signal.SIGINT); think()\n"
    )
    assert (parent.returncode, parent.stderr) == (0, "")
    assert len(parent.stdout.splitlines()) == 2
