"""The player's preferences."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from boardgames.core.errors import FileError
from boardgames.core.game import Json
from boardgames.core.i18n import SYSTEM, _, languages
from boardgames.storage.files import SharedFile
from boardgames.storage.folders import settings_file

FORMAT = 1
LOUDEST = 100
SCALES = (100, 125, 150, 175, 200)


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Settings(NamedTuple):
    speed: Speed = Speed.NORMAL
    volume: int = 40
    """From 0 to `LOUDEST`. It is kept while the sound is `muted`."""
    muted: bool = False
    language: str = SYSTEM
    scale: int = SCALES[0]
    """Of the interface, in percent."""
    window: str = ""
    """The window's size, place and state when it was closed, as `ui/app/placement.py` words it."""


def load_settings(tell: Callable[[str], None] = lambda _news: None) -> Settings:
    """The default stands in for each one that cannot be read, and `tell` hears of that."""
    entries: Json = {}
    try:
        entries, is_damaged = _file().read()
        if is_damaged:
            change_settings(tell)
    except FileError as trouble:
        tell(_("Your settings cannot be used. {cause}").format(cause=trouble))
    stored = Settings(**{key: entries[key] for key in Settings._fields if key in entries})
    window = stored.window if isinstance(stored.window, str) else ""  # its loss needs no warning
    return stored._replace(speed=Speed(stored.speed), window=window)


def stored_language() -> str:
    """For the start of any command. It leaves damage for the window to mend and to tell of."""
    try:
        return str(_file().read().entries.get("language", SYSTEM))
    except FileError:
        return SYSTEM


def change_settings(tell: Callable[[str], None] = lambda _news: None, **changes: object) -> None:
    """All other entries stay, even another window's or a later version's. Raises `FileError`."""
    if aside := _file().change(lambda entries: {"format": FORMAT, **entries, **changes}):
        message = _(
            "Your settings were damaged, so the defaults stand in. The old file is kept as {file}"
        )
        tell(message.format(file=aside))


def _file() -> SharedFile:
    return SharedFile(settings_file(), _is_usable)


def _is_usable(key: str, value: object) -> bool:
    match key:
        case "format":
            return type(value) is int
        case "speed":
            return value in tuple(Speed)
        case "volume":
            return type(value) is int and 0 <= value <= LOUDEST
        case "muted":
            return type(value) is bool
        case "language":
            return value in (SYSTEM, *languages())
        case "scale":
            return type(value) is int and value in SCALES
    return True
