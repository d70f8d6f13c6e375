"""The log of faults."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from boardgames.core.package import version
from boardgames.storage.error_log import LARGEST_LOG, log_file, write_to_log


def test_an_entry_names_the_version_and_takes_any_text():
    assert write_to_log("%s {0} 字 \udc80") == log_file()
    heading, text, _gap = log_file().read_text(encoding="utf-8").splitlines()
    assert f"boardgames {version()}" in heading
    assert text == r"%s {0} 字 \udc80"


def test_the_logs_stay_small_and_keep_both_ends_of_the_newest_entry():
    for number in range(40):
        write_to_log(f"begin {number} {'x' * 10**6} end {number}")
    assert sum(file.stat().st_size for file in log_file().parent.iterdir()) < 3 * LARGEST_LOG
    assert all(end in log_file().read_text(encoding="utf-8") for end in ("begin 39", "end 39"))


RUN = """
import sys
from boardgames.storage.error_log import logging_faults
with logging_faults():
    print("started", flush=True)
    exec(sys.stdin.read())
"""


@contextmanager
def another_run():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", RUN], text=True, **pipes) as run:
        assert run.stdout.readline() == "started\n"
        yield run


def notice_at_start():
    """Start in a process of its own, as pytest has a use for faulthandler in this one."""
    program = RUN.replace("faults():", "faults() as notice:").replace('"started"', "notice")
    return subprocess.check_output([sys.executable, "-c", program], input="", text=True).strip()


def test_a_kill_is_reported_once_but_a_window_that_is_still_open_is_not():
    with another_run() as run:
        assert notice_at_start() == ""
        run.kill()
    assert "did not close properly" in notice_at_start()
    assert notice_at_start() == ""


@pytest.mark.parametrize(("ending", "has_crashed"), [("import os; os._exit(1)", True), ("", False)])
def test_an_access_violation_is_a_crash_only_if_the_run_died(ending, has_crashed):
    with another_run() as run:
        [crash_file] = log_file().parent.glob("crash-*.log")
        crash_file.write_text("Windows fatal exception: access violation")
        run.communicate(ending)
    assert ("crashed last time" in notice_at_start()) is has_crashed
    assert (log_file().exists() and "access violation" in log_file().read_text()) is has_crashed
