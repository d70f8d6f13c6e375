"""Short runs of the benchmark's kills, and of its files that are past the limits."""

import subprocess
import sys
from pathlib import Path

import pytest

from boardgames.cli import main
from tools.benchmark.loading import past_the_limits


@pytest.mark.skipif(sys.platform == "win32", reason="needs a fork server")
def test_a_kill_loses_at_most_the_move_in_progress():
    script = "from tools.benchmark.kills import *; print(*(a.moves_lost for a in kill_until(3)))"
    root = Path(__file__).parents[2]
    # This needs a process of its own, because the fork server lasts as long as its parent.
    lost = subprocess.check_output([sys.executable, "-c", script], cwd=root, timeout=200).split()
    assert len(lost) >= 3
    assert set(lost) <= {b"0", b"1"}


def test_each_limit_is_named_when_a_file_is_past_it(tmp_path, capsys):
    for what, file in past_the_limits().items():
        (path := tmp_path / f"file{file.suffix}").write_bytes(file.content)
        assert main(["check", str(path)]) == 2, what
        [line] = capsys.readouterr().err.splitlines()
        assert file.cause in line, what
