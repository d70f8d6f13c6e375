import re
import shutil
import sys
import tomllib
from itertools import chain
from pathlib import Path
from unittest.mock import Mock

import pytest
from environment import CONSTRAINTS, Environment
from reporting import SetUpFailed

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "checkout/packaging").mkdir(parents=True)
    for name in ("pyproject.toml", CONSTRAINTS):
        (tmp_path / "checkout" / name).write_text("")
    return tmp_path / "checkout"


@pytest.fixture
def pip(monkeypatch):
    monkeypatch.setattr("environment.run_step", pip := Mock(return_value=True))
    return pip


@pytest.fixture
def prepare(monkeypatch, pip):
    """Prepares a checkout without venv and pip, and tells which steps that took."""

    def create(folder, **options):
        shutil.rmtree(folder, ignore_errors=True)
        python = Environment(folder.parent).program("python")
        python.parent.mkdir(parents=True)
        python.touch()

    monkeypatch.setattr("venv.create", venv := Mock(side_effect=create))

    def prepare(checkout, extra=None):
        venv.reset_mock()
        pip.reset_mock()
        Environment(checkout).prepare(extra)
        return ["venv"] * venv.call_count + [call.args[0][-1] for call in pip.call_args_list]

    return prepare


def test_the_second_start_does_nothing_and_stdout_stays_clean(prepare, checkout, capsys):
    assert prepare(checkout) == ["venv", "."]
    assert capsys.readouterr().out == ""
    assert prepare(checkout) == []
    assert capsys.readouterr() == ("", "")


def test_the_test_tools_are_added_when_first_needed(prepare, checkout):
    prepare(checkout)
    assert prepare(checkout, "dev") == [".[dev]"]
    assert prepare(checkout, "dev") == []


def test_one_extra_is_added_to_another(prepare, checkout):
    prepare(checkout, "dev")
    assert prepare(checkout, "benchmark") == [".[benchmark]"]
    assert prepare(checkout, "dev") == prepare(checkout, "benchmark") == []


def test_the_set_up_for_testing_serves_for_playing(prepare, checkout):
    assert prepare(checkout, "dev") == ["venv", ".[dev]"]
    assert prepare(checkout) == []


@pytest.mark.parametrize("name", ["pyproject.toml", CONSTRAINTS])
def test_changed_requirements_are_set_up_afresh(prepare, checkout, name):
    prepare(checkout, "dev")
    (checkout / name).write_text("# changed")
    assert prepare(checkout) == ["venv", "."]
    assert prepare(checkout, "dev") == [".[dev]"]


@pytest.mark.parametrize("attribute", ["version", "base_prefix"])
def test_another_python_is_set_up_afresh(prepare, checkout, monkeypatch, attribute):
    prepare(checkout)
    monkeypatch.setattr(sys, attribute, "another")
    assert prepare(checkout) == ["venv", "."]


def test_a_moved_checkout_is_set_up_afresh(prepare, checkout):
    prepare(checkout)
    assert prepare(checkout.rename(checkout.with_name("moved"))) == ["venv", "."]


def test_a_lost_interpreter_is_set_up_afresh(prepare, checkout):
    prepare(checkout)
    Environment(checkout).program("python").unlink()
    assert prepare(checkout) == ["venv", "."]


def test_a_failed_set_up_is_redone(prepare, checkout, pip):
    pip.return_value = False
    with pytest.raises(SetUpFailed, match="Check the network"):
        prepare(checkout)
    pip.return_value = True
    assert prepare(checkout) == ["venv", "."]


def test_an_interrupted_set_up_for_testing_is_redone_but_spares_the_app(prepare, checkout, pip):
    prepare(checkout)
    pip.side_effect = KeyboardInterrupt
    with pytest.raises(KeyboardInterrupt):
        prepare(checkout, "dev")
    pip.side_effect = None
    assert prepare(checkout) == []
    assert prepare(checkout, "dev") == ["venv", ".[dev]"]


def test_a_python_without_venv_names_the_debian_package(prepare, checkout, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    monkeypatch.setattr("system_packages._is_root", lambda: False)
    with pytest.raises(SetUpFailed, match="python3-venv"):
        prepare(checkout)


@pytest.mark.parametrize(
    ("platform", "path"), [("win32", ".venv/Scripts/ruff.exe"), ("darwin", ".venv/bin/ruff")]
)
def test_programs_lie_where_the_platform_puts_them(checkout, monkeypatch, platform, path):
    monkeypatch.setattr(sys, "platform", platform)
    assert Environment(checkout).program("ruff") == checkout / path


def test_only_the_plugins_asked_for_are_found(checkout):
    folder = checkout / ".venv/lib/python3.11/site-packages/PySide6/Qt/plugins/platforms"
    folder.mkdir(parents=True)
    for name in ("libqxcb.so", "libqoffscreen.so"):
        (folder / name).touch()
    assert Environment(checkout).qt_plugins(["offscreen"]) == [folder / "libqoffscreen.so"]


def test_every_requirement_is_pinned_by_version_alone():
    def name(requirement):
        return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")

    lines = (CHECKOUT / CONSTRAINTS).read_text(encoding="utf-8").splitlines()
    pins = [line for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"[\w-]+==[\w.]+", pin) for pin in pins)
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    required = [*project["dependencies"], *chain(*project["optional-dependencies"].values())]
    assert set(map(name, required)) <= set(map(name, pins))
