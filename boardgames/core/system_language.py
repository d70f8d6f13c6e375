"""Which languages the user has told their system that they read."""

import os
import re
import sys
from pathlib import Path

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_UNTRANSLATED = ("C", "POSIX")
"""How a script asks any program for its plain words. As in GNU gettext, it outranks LANGUAGE."""


def system_languages() -> list[str]:
    """The favourite first, each without its country: "de" for de_AT.UTF-8."""
    if os.environ.get("LC_ALL") in _UNTRANSLATED:
        return []
    chosen = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    ask_system = {"win32": _of_windows, "darwin": _of_macos}.get(sys.platform, list)
    names = chosen.split(":") if chosen else ask_system()
    return [re.split("[-_.@]", name)[0].lower() for name in names]


def _of_windows() -> list[str]:
    """That of the interface. Python's own locale is the format of dates and numbers."""
    import ctypes
    import locale

    number = vars(ctypes)["windll"].kernel32.GetUserDefaultUILanguage()
    return [locale.windows_locale.get(number, "")]


def _of_macos() -> list[str]:
    import plistlib

    try:
        file = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        return list(map(str, plistlib.loads(file.read_bytes())["AppleLanguages"]))
    except Exception:  # whatever is wrong with that file, the app can still speak English
        return []
