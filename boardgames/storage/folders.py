"""Where the app keeps its files. `BOARDGAMES_HOME` replaces the platform's folders."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

SUFFIX = ".boardgame"

_PLATFORM = PlatformDirs("boardgames", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("BOARDGAMES_HOME")
    return Path(home).expanduser().absolute() if home else None


def _data_folder() -> Path:
    return _home() or _PLATFORM.user_data_path


def games_folder() -> Path:
    return _data_folder() / "games"


def removed_folder() -> Path:
    return _data_folder() / "removed"


def packs_folder() -> Path:
    return _data_folder() / "packs"


def decks_folder() -> Path:
    return _data_folder() / "decks"


def pictures_folder() -> Path:
    return _data_folder() / "pictures"


def maps_folder() -> Path:
    return _data_folder() / "maps"


def campaigns_folder() -> Path:
    return _data_folder() / "campaigns"


def locks_folder() -> Path:
    return _data_folder() / "locks"


def hinted_folder() -> Path:
    """Return the folder of flags by which the copies of one game share their marks."""
    return _data_folder() / "hinted"


def results_file() -> Path:
    return _data_folder() / "results.json"


def progress_file() -> Path:
    return _data_folder() / "progress.json"


def settings_file() -> Path:
    return (_home() or _PLATFORM.user_config_path) / "settings.json"


def cache_folder() -> Path:
    home = _home()
    return home / "cache" if home else _PLATFORM.user_cache_path


def logs_folder() -> Path:
    home = _home()
    return home / "logs" if home else _PLATFORM.user_log_path
