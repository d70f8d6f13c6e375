"""The player's preferences."""

import json

import pytest

from boardgames.core.errors import FileTrouble
from boardgames.storage.settings import Settings, Speed, load_settings, save_settings


@pytest.fixture
def stored(home):
    home.mkdir()
    return home / "settings.json"


def test_without_a_file_the_defaults_hold_and_nothing_is_written(home):
    assert load_settings() == Settings()
    assert not home.exists()


def test_settings_come_back():
    save_settings(Settings(speed=Speed.FAST))
    assert load_settings().speed is Speed.FAST


def test_what_a_later_version_added_survives(stored):
    stored.write_text('{"format": 2, "speed": "slow", "from_the_future": [1, 2]}')
    settings = load_settings()
    settings.speed = Speed.FAST
    save_settings(settings)
    expected = {"format": 2, "speed": "fast", "from_the_future": [1, 2]}
    assert json.loads(stored.read_bytes()).items() >= expected.items()


def test_one_bad_value_does_not_cost_the_others(stored):
    stored.write_text('{"format": null, "speed": "slow"}')
    assert load_settings() == Settings(speed=Speed.SLOW)


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[]", b"\xff", b'{"speed": "warp"}', rb'{"half a letter": "\ud800"}']
)
def test_damaged_settings_give_the_defaults_and_are_copied_before_a_save(stored, home, content):
    stored.write_bytes(content)
    assert load_settings() == Settings()
    assert stored.read_bytes() == content
    save_settings(Settings(speed=Speed.SLOW))
    assert (home / "settings.json.damaged").read_bytes() == content
    assert load_settings().speed is Speed.SLOW


def test_settings_that_cannot_be_written_say_so(home):
    home.write_text("a file where the folder should be")
    assert load_settings() == Settings()
    with pytest.raises(FileTrouble, match="Cannot make the folder"):
        save_settings(Settings())
