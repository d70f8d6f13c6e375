"""The Linux archive, as a player without Python uses it."""

import ctypes.util
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

import boardgames
from boardgames.storage.error_log import log_file
from boardgames.storage.folders import games_folder
from boardgames.storage.settings import Speed, change_settings
from tests.end_to_end.programs import PATIENCE, environment, eventually, running, x_server
from tests.packaging.shipping import succeed, without_python

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs X11")


@pytest.fixture(scope="module")
def display():
    with x_server() as display:
        yield display


@contextmanager
def window(command, title, display, **variables):
    """Yields the app's process once its window shows, and sees that it quits without a trace."""
    search = ["xdotool", "search", "--onlyvisible", "--name", title]

    def shown():
        assert app.poll() is None, app.stderr.read()
        return subprocess.run(search, env=environment(DISPLAY=display), capture_output=True).stdout

    variables = without_python(DISPLAY=display, **variables)
    with running(command, env=variables, cwd="/", stderr=subprocess.PIPE) as app:
        eventually(shown)
        yield (process := psutil.Process(app.pid))
        children = process.children(recursive=True)
        app.terminate()
        _, errors = app.communicate(timeout=PATIENCE)
    assert (app.returncode, errors) == (0, "")
    eventually(lambda: all(map(has_ended, children)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE  # a container may have no one to reap it
    except psutil.NoSuchProcess:
        return True


def workers(app):
    return [child for child in app.children() if "--multiprocessing-fork" in child.cmdline()]


def moves_made():
    saves = games_folder().glob("*.boardgame")
    return max((len(json.loads(save.read_bytes())["moves"]) for save in saves), default=0)


def files_in_use(process):
    return [Path(region.path) for region in process.memory_maps() if region.path.startswith("/")]


@pytest.mark.parametrize(("game", "title"), [("utopia", "^Utopia"), ("settlers", "^Imperial")])
def test_a_worker_plays_a_game_that_is_saved_and_reopened(unpacked, display, game, title):
    change_settings(speed=Speed.INSTANT)
    program = unpacked / "boardgames"
    new = [program, "new", game, "--seats", "normal,normal,normal,normal", "--rules", "full"]
    with window([*new, "--seed", "1"], title, display) as app:
        # A failed worker is replaced, and in the end the window logs it and moves by itself.
        # So the moves are the worker's if it is busy, stays the same, and nothing is logged.
        eventually(lambda: moves_made() >= 3)
        [worker] = workers(app)
        started, before = worker.cpu_times().user, moves_made()
        eventually(lambda: worker.cpu_times().user > started)
        eventually(lambda: moves_made() > before + 3)
        assert workers(app) == [worker]
        assert not log_file().exists()
        for process in (app, worker):
            ours = [file for file in files_in_use(process) if re.search("python|Qt6", str(file))]
            assert ours
            assert all(file.is_relative_to(unpacked) for file in ours)
        assert not any("Qt6" in file.name for file in files_in_use(worker))

    [save] = games_folder().glob("*.boardgame")
    played = boardgames.load(save).moves
    with window([program, "--desktop", save], title, display):
        eventually(lambda: moves_made() > len(played))
    assert boardgames.load(save).moves[: len(played)] == played


@pytest.mark.skipif(not ctypes.util.find_library("asound"), reason="needs ALSA's library")
def test_a_game_is_heard(unpacked, display, tmp_path):
    """The only sound card that the app can find is a pipe."""
    os.mkfifo(pipe := tmp_path / "card")
    (config := tmp_path / "alsa.conf").write_text(
        f'pcm.default {{ type file; file "{pipe}"; slave.pcm {{ type null }} }}'
    )
    sound = {
        "BOARDGAMES_NO_SOUND": "",
        "ALSA_CONFIG_PATH": str(config),
        "PULSE_SERVER": f"unix:{tmp_path / 'none'}",
    }
    new = [unpacked / "boardgames", "new", "utopia", "--seats", "random,random", "--seed", "1"]
    with (
        os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as card,
        window(new, "^Utopia", display, **sound),
    ):
        eventually(lambda: any(card.read(2**16) or b""))
    assert not log_file().exists()


def test_the_installed_app_opens_its_shelf(unpacked, display, tmp_path):
    variables = environment(HOME=str(tmp_path / "Jörg's home"))
    succeed(unpacked / "install.sh", env=variables)
    command = tmp_path / "Jörg's home/.local/bin/boardgames"
    installed = command.resolve().parent
    with window([command], "^Boardgames$", display):
        for script in (unpacked / "install.sh", installed / "uninstall.sh"):
            refusal = subprocess.run([script], env=variables, capture_output=True, text=True)
            assert (refusal.returncode, "is running" in refusal.stderr) == (1, True)
    succeed(installed / "uninstall.sh", env=variables)
    assert not installed.exists()


def test_only_the_parts_of_qt_that_are_used_come_along(unpacked):
    qt = unpacked / "_internal/PySide6/Qt"
    libraries = {re.fullmatch(r"libQt6(\w+)\..*", file.name)[1] for file in qt.glob("lib/libQt*")}
    assert libraries == {"Core", "DBus", "Gui", "Svg", "WaylandClient", "Widgets", "XcbQpa"}
    platforms = {file.stem for file in qt.glob("plugins/platforms/*")}
    assert platforms == {"libqoffscreen", "libqwayland", "libqxcb"}
    assert not [*unpacked.rglob("libgtk*"), *unpacked.rglob("libstdc++*")]


def test_every_part_has_its_licence(unpacked):
    licences = unpacked / "licences"
    texts = {
        folder.name: "".join(file.read_text("utf-8", "replace") for file in folder.iterdir())
        for folder in licences.iterdir()
        if folder.is_dir()
    }
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["qt"]
    assert "GNU GENERAL PUBLIC LICENSE" in texts["qt"]
    assert "SIL OPEN FONT LICENSE" in texts["fonts"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in texts["python"]
    assert {"boardgames", "icu", "miniaudio", "pydantic_core", "tqdm", "libxcb-cursor"} <= set(
        texts
    )
    index = (licences / "README.txt").read_text("utf-8")
    assert all(f"\n{name}/" in index for name in texts)
    if shutil.which("dpkg-query") and "conda" not in sys.version:
        assert all(texts.values())
