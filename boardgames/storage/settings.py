"""The player's preferences."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict, ValidationError

from boardgames.core.errors import BadInput
from boardgames.storage.files import keep_copy, make_folder, read_json, write_atomically
from boardgames.storage.folders import settings_file


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Settings(BaseModel):
    # What a later version added survives a visit from this one.
    model_config = ConfigDict(extra="allow")

    format: int = 1
    speed: Speed = Speed.NORMAL


def load_settings() -> Settings:
    """The stored settings, or the defaults if there are none that can be read."""
    return _read() or Settings()


def save_settings(settings: Settings) -> None:
    """Raises `FileTrouble`. Settings that cannot be read are first copied aside."""
    path = settings_file()
    make_folder(path.parent)
    if path.exists() and _read() is None:
        keep_copy(path, "damaged")
    write_atomically(path, settings.model_dump_json(indent=1).encode() + b"\n")


def _read() -> Settings | None:
    try:
        return Settings.model_validate(read_json(settings_file()))
    except (BadInput, ValidationError):
        return None
