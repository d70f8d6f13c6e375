"""The command on a real X server, and without one."""

import subprocess
import sys

import pytest

import boardgames
from boardgames import Match
from boardgames.core.seats import seat_players
from boardgames.storage.save_index import saved_games
from boardgames.ui.utopia.places import places_for
from boardgames.utopia.map import standard_map
from tests.end_to_end.programs import (
    COMMAND,
    PATIENCE,
    environment,
    eventually,
    run,
    running,
    x_server,
)
from tests.ui.positions import STEP_TO_KILNS, prince_to_move

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs X11")


def pixel_in(district):
    """Return a pixel on the district's first prince, in a window of 1280 by 720."""
    x, y = places_for(standard_map()).districts[district].slots[0]
    return round(x * 2 / 3), round((y - 25) * 2 / 3)


def test_a_real_drag_is_autosaved_and_sigterm_quits_quietly(tmp_path):
    file = tmp_path / "game.boardgame"
    boardgames.save(Match(prince_to_move(), seat_players(["human", "normal", "normal"])), file)
    with x_server() as display:
        variables = environment(DISPLAY=display)

        def xdotool(*words):
            command = ["xdotool", *map(str, words)]
            done = subprocess.run(command, env=variables, capture_output=True, timeout=PATIENCE)
            return done.stdout.decode().strip()

        def shown():
            assert app.poll() is None, app.stderr.read()
            return xdotool("search", "--onlyvisible", "--name", "^Utopia")

        with running([*COMMAND, file], env=variables, stderr=subprocess.PIPE) as app:
            window = eventually(shown)
            point = "mousemove", "--window", window
            xdotool(*point, *pixel_in("amber"), "mousedown", 1)
            xdotool(*point, *pixel_in("saffron"), *point, *pixel_in("kilns"), "mouseup", 1)
            [saved] = eventually(saved_games)
            app.terminate()
            _, errors = app.communicate(timeout=PATIENCE)

    assert (app.returncode, errors) == (0, "")
    assert [str(move) for move in boardgames.load(saved.path).moves] == [STEP_TO_KILNS]


@pytest.mark.parametrize(("layout", "q_key"), [("ru", 24), ("il", 24), ("fr", 38)])
def test_a_real_keyboard_ends_a_turn_and_quits_under_another_layout(tmp_path, layout, q_key):
    """The numbers are the X11 codes of physical keys."""
    file, e_key = tmp_path / "game.boardgame", 26
    boardgames.save(Match(prince_to_move(), seat_players(["human", "normal", "normal"])), file)
    with x_server() as display:
        variables = environment(DISPLAY=display)

        def x11(*words):
            done = subprocess.run(words, env=variables, capture_output=True, timeout=PATIENCE)
            assert not done.stderr
            return done.stdout.decode().strip()

        x11("setxkbmap", layout)
        with running([*COMMAND, file], env=variables) as app:
            window = eventually(lambda: x11("xdotool", "search", "--onlyvisible", "--name", "^Uto"))
            x11("xdotool", "windowfocus", "--sync", window, "key", str(e_key), "Return")
            [saved] = eventually(saved_games)
            x11("xdotool", "key", f"ctrl+{q_key}")
            assert app.wait(PATIENCE) == 0

    assert str(boardgames.load(saved.path).moves[0]) == "end turn"


def test_sigterm_quits_quietly_while_a_game_of_computers_is_starting():
    command = [*COMMAND, "new", "utopia", "--seats", "normal,normal", "--seed", "1"]
    with (
        x_server() as display,
        running(command, env=environment(DISPLAY=display), stderr=subprocess.PIPE) as app,
    ):
        eventually(saved_games)
        app.terminate()
        _, errors = app.communicate(timeout=PATIENCE)
    assert (app.returncode, errors) == (0, "")


def says_there_is_no_display(done):
    [line] = done.stderr.splitlines()
    return done.returncode == 2 and "there is no display" in line and not done.stdout


def test_no_display_gives_one_line():
    assert says_there_is_no_display(run())


def test_a_display_that_has_gone_gives_one_line():
    with x_server() as display:
        pass
    assert says_there_is_no_display(run(DISPLAY=display))
