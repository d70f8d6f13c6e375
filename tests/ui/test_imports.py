"""The interface can be imported in any order with Qt and pydantic."""

import subprocess
import sys

import pytest

from tests.end_to_end.programs import PATIENCE, environment


def holds(imports, claim):
    script = f"import sys, {imports}; assert {claim}"
    done = subprocess.run([sys.executable, "-c", script], env=environment(), timeout=PATIENCE)
    return done.returncode == 0


@pytest.mark.parametrize("first", ["pydantic.errors", "PySide6.QtCore"])
def test_the_window_can_be_imported_after_either_library(first):
    assert holds(f"{first}, boardgames.ui.app.start", "boardgames.ui.app.start.run")


def test_the_process_that_plays_sound_loads_no_qt():
    assert holds("boardgames.ui.sound.playback", "'PySide6' not in sys.modules")
