"""The player's preferences."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from boardgames.core.errors import FileError
from boardgames.storage.settings import Settings, Speed, change_settings, load_settings


@pytest.fixture
def stored(home):
    home.mkdir()
    return home / "settings.json"


def test_without_a_file_the_defaults_hold_and_nothing_is_written(home):
    assert load_settings(pytest.fail) == Settings()
    assert not home.exists()


def test_settings_come_back():
    change_settings(speed=Speed.FAST)
    assert load_settings(pytest.fail).speed is Speed.FAST


@pytest.mark.parametrize("volume", [0, 100])
def test_the_volume_is_kept_while_the_sound_is_muted(volume):
    change_settings(volume=volume)
    change_settings(muted=True)
    assert load_settings(pytest.fail) == Settings(volume=volume, muted=True)


@pytest.mark.parametrize(
    "bad",
    [
        *({"volume": v} for v in (-1, 101, 0.5, True, "9", None)),
        {"muted": 1},
        *({"language": v} for v in ("fr", "../de", "", ["de"], None)),
        *({"scale": v} for v in (0, 110, 1.5, "150", [150])),
    ],
)
def test_a_bad_setting_gives_way_to_its_default(stored, bad):
    stored.write_text(json.dumps({"speed": "slow", **bad}))
    assert load_settings((warnings := []).append) == Settings(speed=Speed.SLOW)
    assert "damaged" in warnings[0]


def test_the_place_of_the_window_comes_back():
    change_settings(window="AdnQywAD")
    assert load_settings(pytest.fail).window == "AdnQywAD"


@pytest.mark.parametrize("bad", [None, 7, [0, 0], {"x": 0}])
def test_an_unreadable_place_of_the_window_is_dropped_without_a_warning(stored, bad):
    stored.write_text(json.dumps({"speed": "slow", "window": bad}))
    assert load_settings(pytest.fail) == Settings(speed=Speed.SLOW)


def test_what_a_later_version_or_another_window_added_survives(stored):
    load_settings()
    stored.write_text('{"format": 2, "speed": "slow", "from_the_future": [1, 2]}')
    change_settings(pytest.fail, speed=Speed.FAST)
    expected = {"format": 2, "speed": "fast", "from_the_future": [1, 2]}
    assert json.loads(stored.read_bytes()) == expected


def test_changes_at_the_same_moment_all_count(stored, monkeypatch):
    monkeypatch.setattr("boardgames.storage.files._LOCK_TIMEOUT", 60)
    with ThreadPoolExecutor(3) as windows:
        list(windows.map(lambda n: change_settings(**{f"setting {n}": n}), range(30)))
    assert len(json.loads(stored.read_bytes())) == 1 + 30


def test_one_bad_value_does_not_cost_the_others(stored):
    stored.write_text('{"volume": null, "speed": "slow"}')
    change_settings(muted=True)
    assert load_settings(pytest.fail) == Settings(speed=Speed.SLOW, muted=True)


def test_a_stray_comma_is_named_and_the_file_stays_to_be_mended(stored):
    stored.write_text(content := '{\n"speed": "slow",\n}')
    assert load_settings((warnings := []).append) == Settings()
    assert "line 2" in warnings[0]
    change_settings(pytest.fail, window="AdnQywAD")
    assert stored.read_text() == content


@pytest.mark.parametrize(
    "content", [b"{", b"[]", b"\xff", b'{"speed": "warp"}', b'{"speed": []}', b"[" * 200]
)
def test_changing_a_setting_replaces_a_damaged_file_and_keeps_a_copy(stored, home, content):
    for copy in ("settings.json.damaged", "settings.json.damaged2"):
        stored.write_bytes(content)
        change_settings((warnings := []).append, muted=True)
        assert load_settings(pytest.fail) == Settings(muted=True)
        assert (home / copy).read_bytes() == content
        assert [warning.endswith(copy) for warning in warnings] == [True]


@pytest.mark.skipif(os.name != "posix", reason="needs pipes")
@pytest.mark.parametrize("make", ["mkdir", "mkfifo"])
def test_what_is_no_file_is_named_and_left_alone(stored, make):
    getattr(os, make)(stored)
    assert load_settings((warnings := []).append) == Settings()
    assert "it is a " in warnings[0]
    assert not stored.is_file()


@pytest.mark.parametrize("step", [(os, "fsync"), (Path, "replace")], ids=["sync", "rename"])
def test_damaged_settings_stay_in_place_unless_new_ones_take_it(stored, home, monkeypatch, step):
    def refuse(*_arguments):
        raise OSError("no room")

    stored.write_text("{")
    monkeypatch.setattr(*step, refuse)
    with pytest.raises(FileError, match="no room"):
        change_settings(muted=True)
    assert (list(home.glob("*settings*")), stored.read_text()) == ([stored], "{")


def test_settings_that_the_system_will_not_read_are_left_alone(stored, monkeypatch):
    def refuse(*_file):
        raise FileError("Permission denied.")

    stored.write_text(content := '{"speed": "slow"}')
    monkeypatch.setattr("boardgames.storage.files.read_file", refuse)
    assert load_settings((warnings := []).append) == Settings()
    assert "Permission denied" in warnings[0]
    with pytest.raises(FileError):
        change_settings(speed=Speed.FAST)
    assert stored.read_text() == content


def test_settings_that_cannot_be_written_say_so(home):
    home.write_text("a file where the folder should be")
    assert load_settings() == Settings()
    with pytest.raises(FileError, match="Cannot make the folder"):
        change_settings(speed=Speed.FAST)
