"""The player's preferences."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field, StrictBool, StrictInt, TypeAdapter, ValidationError

from boardgames.core.errors import BadInput, FileError
from boardgames.core.game import Json
from boardgames.core.i18n import SYSTEM, _, languages
from boardgames.storage.files import keep_copy, locked, read_entries, write_entries
from boardgames.storage.folders import settings_file

FORMAT = 1
LOUDEST = 100
SCALES = (100, 125, 150, 175, 200)


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


def _one_of(choices: Callable[[], tuple[object, ...]]) -> AfterValidator:
    def check(value: object) -> object:
        if value not in choices():
            raise ValueError("the value is not one of the choices")
        return value

    return AfterValidator(check)


class Settings(NamedTuple):
    speed: Speed = Speed.NORMAL
    volume: Annotated[StrictInt, Field(ge=0, le=LOUDEST)] = 40
    """The volume, which is kept while the sound is `muted`."""
    muted: StrictBool = False
    language: Annotated[str, _one_of(lambda: (SYSTEM, *languages()))] = SYSTEM
    scale: Annotated[StrictInt, _one_of(lambda: SCALES)] = SCALES[0]
    """The size of the interface, in percent."""
    confirm_turn: StrictBool = False
    """True if the computer's reply waits until the person has confirmed their turn."""
    window: str = ""
    """The window's size, place and state when it was closed, as `ui/app/placement.py` words it."""


_SETTINGS = TypeAdapter(Settings)


def load_settings(warn: Callable[[str], None] = lambda _warning: None) -> Settings:
    """Return the settings, with the default for each that cannot be read. The file stays."""
    try:
        entries, damage = _read()
    except FileError as error:
        warn(_("Your settings cannot be used. {cause}").format(cause=error))
        return Settings()
    if damage:
        message = _(
            "Your settings in {file} are damaged: {cause}. Defaults are used for whatever cannot "
            "be read, until you repair the file or change a setting."
        )
        warn(message.format(file=settings_file(), cause=damage))
    return _validate(entries)


def change_settings(warn: Callable[[str], None] = lambda _warning: None, **changes: object) -> None:
    """Store some settings, or raise `FileError`.

    All other entries stay, even those of another window or a later version.
    """
    with locked(settings_file()):
        entries, damage = _read()
        if damage and changes.keys() == {"window"}:
            return  # Closing the window must not replace a file that the player may want to mend.
        copy = keep_copy(settings_file(), "damaged") if damage else None
        write_entries(settings_file(), {"format": FORMAT, **entries, **changes})
    if copy is not None:
        message = _(
            "Your settings were damaged, so the defaults are used. The old file is kept as {file}"
        )
        warn(message.format(file=copy))


def _read() -> tuple[Json, str]:
    """Return the usable entries, and what is wrong with the file if it is damaged."""
    try:
        entries = read_entries(settings_file())
        _validate(entries)
    except FileError:
        raise
    except BadInput as error:
        return {}, str(error)
    except ValidationError as error:
        bad = [str(problem["loc"][0]) for problem in error.errors()]
        usable = {name: value for name, value in entries.items() if name not in bad}
        names = ", ".join(name for name in bad if name != "window")  # Its loss needs no warning.
        return usable, names and _("there is no valid value for {names}").format(names=names)
    return entries, ""


def _validate(entries: Json) -> Settings:
    return _SETTINGS.validate_python({k: v for k, v in entries.items() if k in Settings._fields})
