"""The tools that take `--jobs` finish when they run in several processes."""

import subprocess
import sys
from pathlib import Path

import pytest

COMMANDS = [
    "campaign --levels easy --runs 1 --keep {folder}",
    "calibration measure utopia --games 2=1 --every 999 --folder {folder}",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_tool_runs_with_several_jobs(command, tmp_path):
    tool, *arguments = (word.format(folder=tmp_path) for word in command.split())
    done = subprocess.run(
        [sys.executable, "-m", f"tools.{tool}", *arguments, "--jobs", "2"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        timeout=120,
    )
    assert b"Traceback" not in done.stderr
    assert b"%" in done.stdout
