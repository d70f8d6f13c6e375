"""The player's preferences."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from boardgames.core.errors import BadInput
from boardgames.core.game import Json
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
    """The stored settings, with the default for each one that cannot be read."""
    stored = _read() or {}
    return Settings.model_validate({k: v for k, v in stored.items() if _is_usable({k: v})})


def save_settings(settings: Settings) -> None:
    """Raises `FileTrouble`. Settings that cannot be read are first copied aside."""
    path = settings_file()
    make_folder(path.parent)
    if path.exists() and not _is_usable(_read()):
        keep_copy(path, "damaged")
    write_atomically(path, settings.model_dump_json(indent=1).encode() + b"\n")


def _read() -> Json | None:
    try:
        stored = read_json(settings_file())
    except BadInput:
        return None
    return stored if isinstance(stored, dict) else None


def _is_usable(stored: Json | None) -> bool:
    """Whether these entries can be both read and written back."""
    try:
        Settings.model_validate(stored).model_dump_json()
    except ValueError:
        return False
    return True
