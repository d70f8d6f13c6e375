"""Where the app keeps its files."""

from pathlib import Path

import platformdirs

from boardgames.storage.folders import cache_folder, games_folder, logs_folder, settings_file


def test_boardgames_home_holds_everything(home):
    assert games_folder() == home / "games"
    assert settings_file() == home / "settings.json"
    assert cache_folder() == home / "cache"
    assert logs_folder() == home / "logs"


def test_boardgames_home_may_be_relative(monkeypatch):
    monkeypatch.setenv("BOARDGAMES_HOME", "portable")
    assert games_folder() == Path.cwd() / "portable" / "games"


def test_boardgames_home_may_start_with_a_tilde(monkeypatch):
    monkeypatch.setenv("BOARDGAMES_HOME", "~/play")
    assert games_folder() == Path.home() / "play" / "games"


def test_with_an_empty_boardgames_home_the_platforms_folders_are_used(monkeypatch):
    monkeypatch.setenv("BOARDGAMES_HOME", "")
    platform = platformdirs.PlatformDirs("boardgames", appauthor=False)
    assert games_folder() == platform.user_data_path / "games"
    assert settings_file() == platform.user_config_path / "settings.json"
    assert cache_folder() == platform.user_cache_path
    assert logs_folder() == platform.user_log_path
