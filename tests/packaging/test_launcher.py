import runpy
import sys
from pathlib import Path
from unittest.mock import Mock

import launcher
import pytest
from environment import Environment
from reporting import SetUpFailed

from boardgames.cli.parser import COMMANDS


@pytest.fixture(autouse=True)
def prepare(monkeypatch, tmp_path):
    """Nothing is installed, and the caller stands in a folder of their own on an X11 desktop."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("QT_QPA_PLATFORM")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setattr("system_packages.provide", Mock())
    monkeypatch.setattr("system_packages.provide_shared_python", Mock())
    monkeypatch.setattr(Environment, "prepare", prepare := Mock())
    return prepare


@pytest.mark.parametrize(
    ("line", "platforms"),
    [
        ("", ["xcb"]),
        ("--lang en", ["xcb"]),
        ("evening.boardgame", ["xcb"]),
        ("new utopia --seats human,normal", ["xcb"]),
        ("--lang=en picture evening.boardgame out.png", ["offscreen"]),
        ("--lang en simulate utopia", []),
        ("check evening.boardgame", []),
        ("new --help", []),
        ("--version", []),
        ("simulat utopia", []),
    ],
)
def test_a_command_needs_only_the_platform_that_it_loads(line, platforms):
    Path("evening.boardgame").touch()
    assert launcher.qt_platforms(line.split()) == platforms


def test_the_launcher_knows_every_command():
    assert set(COMMANDS) == {"new", "simulate", "check", "convert", "picture"}, (
        "update qt_platforms"
    )


@pytest.mark.parametrize(
    ("variable", "value", "platform"),
    [
        ("WAYLAND_DISPLAY", "wayland-0", "wayland"),
        ("QT_QPA_PLATFORM", "offscreen:configfile=screens.json;xcb", "offscreen"),
    ],
)
def test_the_window_follows_the_desktop(monkeypatch, variable, value, platform):
    monkeypatch.setenv(variable, value)
    assert launcher.qt_platforms([]) == [platform]


@pytest.mark.parametrize(
    ("platform", "starter"), [("linux", "os.execv"), ("win32", "subprocess.call")]
)
def test_the_app_gets_the_arguments_in_the_callers_folder(
    monkeypatch, prepare, tmp_path, platform, starter
):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(starter, start := Mock())
    launcher.main(["check", "my game.boardgame"])
    prepare.assert_called_once_with()
    assert start.call_args.args[-1][-4:] == ["-m", "boardgames", "check", "my game.boardgame"]
    assert start.call_args.kwargs == {}
    assert Path.cwd() == tmp_path


@pytest.mark.parametrize("failing", [None, "ruff", "mypy", "lint-imports", "pytest"])
def test_every_check_runs_and_any_can_fail_the_run(monkeypatch, capsys, prepare, failing):
    def call(command, cwd, env):
        assert cwd == launcher.CHECKOUT
        program = Path(command[0]).stem
        print("ran", program, *command[1:], file=sys.stderr)
        return int(program == failing)

    monkeypatch.setattr("subprocess.call", call)
    assert launcher.main(["test", "-k", "undo"]) == (1 if failing else 0)
    prepare.assert_called_once_with("dev")
    lines = capsys.readouterr().err.splitlines()
    assert [line for line in lines if line.startswith("ran")] == [
        "ran ruff check",
        "ran ruff format --check",
        "ran mypy",
        "ran lint-imports",
        "ran pytest -n auto -k undo",
    ]
    assert lines[-1].startswith("ran pytest")


def test_the_bundle_is_built_from_the_callers_folder(monkeypatch, prepare):
    monkeypatch.setattr("subprocess.call", call := Mock(return_value=1))
    assert launcher.main(["bundle", "--into", "out"]) == 1
    prepare.assert_called_once_with("bundle")
    _python, script, *arguments = call.call_args.args[0]
    assert Path(script).is_file()
    assert (arguments, call.call_args.kwargs) == (["--into", "out"], {})


def test_the_benchmark_runs_in_the_checkout_and_gives_its_status(monkeypatch, prepare):
    monkeypatch.setattr("subprocess.call", call := Mock(return_value=1))
    assert launcher.main(["benchmark", "engine", "--brief"]) == 1
    prepare.assert_called_once_with("benchmark")
    assert call.call_args.args[0][1:] == ["-m", "tools.benchmark", "engine", "--brief"]
    assert call.call_args.kwargs["cwd"] == launcher.CHECKOUT


@pytest.mark.parametrize(
    ("trouble", "status", "message"),
    [(SetUpFailed("No network."), 1, "No network.\n"), (KeyboardInterrupt(), 130, "")],
)
def test_a_set_up_that_stops_leaves_no_traceback(prepare, capsys, trouble, status, message):
    prepare.side_effect = trouble
    assert launcher.main([]) == status
    assert capsys.readouterr() == ("", message)


def test_an_old_python_is_told_so(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 13))
    with pytest.raises(SystemExit, match=r"3\.11 or newer"):
        runpy.run_path(str(launcher.CHECKOUT / "packaging/run.py"), run_name="__main__")


@pytest.mark.parametrize(("release", "status"), [("13.6.1", 1), ("14.0", 0), ("26.1", 0), ("", 0)])
def test_an_old_macos_is_told_so_before_anything_is_installed(
    monkeypatch, prepare, capsys, release, status
):
    monkeypatch.setattr("platform.mac_ver", lambda: (release, ("", "", ""), ""))
    monkeypatch.setattr("subprocess.call", Mock(return_value=0))
    assert launcher.main(["bundle"]) == status
    assert prepare.called == (status == 0)
    assert ("needs macOS 14 or newer. This is 13.6.1" in capsys.readouterr().err) == (status == 1)


def test_the_quick_run_is_pytest_alone_on_folders_that_exist(monkeypatch):
    monkeypatch.setattr("subprocess.call", call := Mock(return_value=1))
    assert launcher.main(["test", "--quick", "-x"]) == 1
    ((program, *arguments),) = [each.args[0] for each in call.call_args_list]
    assert (Path(program).stem, arguments) == (
        "pytest",
        ["-n", "auto", *launcher.QUICK_TESTS, "-x"],
    )
    assert all((launcher.CHECKOUT / folder).is_dir() for folder in launcher.QUICK_TESTS)
