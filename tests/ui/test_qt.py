"""The interface can be imported in any order with Qt and pydantic."""

import pkgutil
import subprocess
import sys
from importlib import import_module

import pytest

import boardgames.ui
from tests.end_to_end.programs import PATIENCE, environment


def holds(imports, claim):
    script = f"import sys, {imports}; assert {claim}"
    done = subprocess.run([sys.executable, "-c", script], env=environment(), timeout=PATIENCE)
    return done.returncode == 0


@pytest.mark.parametrize("first", ["pydantic.errors", "PySide6.QtCore"])
def test_the_import_hook_of_pyside_is_taken_off(first):
    assert holds(f"{first}, boardgames.ui.utopia.places", "'feature' not in __import__.__name__")


def test_every_package_that_draws_loads_qt_in_that_way():
    packages = [found.name for found in pkgutil.iter_modules(boardgames.ui.__path__) if found.ispkg]
    without = [p for p in packages if not hasattr(import_module(f"boardgames.ui.{p}"), "load_qt")]
    assert without == ["sound"]


def test_the_process_that_plays_sound_loads_no_qt():
    assert holds("boardgames.ui.sound.playback", "'PySide6' not in sys.modules")
