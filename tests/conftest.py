import os

import pytest

from boardgames.core import i18n
from boardgames.storage.settings import Speed

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["BOARDGAMES_NO_SOUND"] = "1"
# Child processes then speak English too, since only LC_ALL=C outranks LANGUAGE.
os.environ["LANGUAGE"] = "en"
os.environ.pop("LC_ALL", None)


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="every check of every kept position")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the real data folders."""
    monkeypatch.setenv("BOARDGAMES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _english_again():
    """A command or the settings may have changed the language."""
    yield
    i18n.set_language(i18n.SOURCE_LANGUAGE)


@pytest.fixture
def speak(monkeypatch):
    """Return a function that sets the language, also for the system and for child processes."""

    def speak(language):
        monkeypatch.setenv("LANGUAGE", language)
        i18n.set_language(language)
        assert i18n.language() == language, "run: python -m tools.catalogue --compile"
        return language

    return speak


@pytest.fixture
def german(speak):
    """Speak German. A test must name this fixture before `window` or `player`."""
    return speak("de")


@pytest.fixture(params=["en", "de"])
def each_language(request, speak):
    """Run the test in each language. It must name this fixture before `window` or `player`."""
    return speak(request.param)


@pytest.fixture
def shared_rasters(monkeypatch, tmp_path_factory):
    """All tests share the caches of art and pictures, or each would render the same table."""
    folder = tmp_path_factory.getbasetemp() / "rendered"
    monkeypatch.setattr("boardgames.ui.render.cache.cache_folder", lambda: folder)
    monkeypatch.setattr("boardgames.ui.render.cache.memory_cache.max_pixels", 40_000_000)


@pytest.fixture
def empty_caches(shared_rasters, monkeypatch, tmp_path):
    """The test finds no picture that another test has rendered, in memory or on disk."""
    from boardgames.ui.render.cache import memory_cache

    monkeypatch.setattr("boardgames.ui.render.cache.cache_folder", lambda: tmp_path / "cache")
    memory_cache.clear()


@pytest.fixture
def renderer(qapp):
    from boardgames.ui.render.renderer import Renderer

    yield (made := Renderer(qapp))
    made.stop()
    made.deleteLater()


@pytest.fixture
def window(qtbot, home, shared_rasters):
    """The app's window at 1280 by 720, with the default settings."""
    from boardgames.ui.app.main_window import MainWindow

    home.mkdir(exist_ok=True)
    made = MainWindow()
    qtbot.addWidget(made, before_close_func=MainWindow.close)  # An unsaved game takes two tries.
    made.resize(1280, 720)
    with qtbot.waitActive(made):
        made.show()
    yield made
    made.renderer.stop()


@pytest.fixture
def no_animation(window):
    """Choose "No animation" in the settings, so that each move is shown at once."""
    window.preferences.change(speed=Speed.INSTANT)


@pytest.fixture
def held_countdowns(monkeypatch):
    """Keep an automatic move waiting until the test ends its countdown."""
    for pause in ("TIME_TO_UNDO_MS", "TIME_TO_READ_MS"):
        monkeypatch.setattr(f"boardgames.ui.table.auto_move.{pause}", 3_600_000)


@pytest.fixture
def player(qtbot, window):
    from tests.ui.player import Player

    return Player(qtbot, window)
