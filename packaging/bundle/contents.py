"""What the app leaves out of all that PyInstaller would collect."""

import re
import subprocess
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePath

from bundle.project import languages

Entry = tuple[str, str, str]
"""A row of PyInstaller's tables: the path in the app, the source, and the kind."""

UNUSED_MODULES = [
    "PIL._avif",
    "PIL._imagingcms",
    "PIL._imagingft",
    "PIL._imagingtk",
    "PySide6.QtDBus",
    "PySide6.QtNetwork",
    "_hashlib",  # Python has digests of its own, and this brings 5 MB of OpenSSL
    "_ssl",
    "curses",
    "pydantic.v1",
    "readline",  # its library is under the GPL
    "sqlite3",
    "tkinter",
]

# Qt's libraries come along only as far as these and the imported modules link to them.
_GUI_PLUGINS = (
    "iconengines/*qsvgicon.*",
    "imageformats/*qsvg.*",
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platforms/*qcocoa.*",
    "platforms/*qoffscreen.*",
    "platforms/*qwayland.*",
    "platforms/*qwindows.*",
    "platforms/*qxcb.*",
    "platformthemes/*portal*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/*xdg-shell*",
)

_UNUSED_FILES = ("*.po", "*.qm", "opengl32sw.dll")

# Every Linux desktop has these. An older copy would clash with its drivers and font settings.
_DESKTOP_LIBRARIES = (
    "libX11*",
    "libdbus-1.*",
    "libfontconfig.*",
    "libfreetype.*",
    "libgcc_s.*",
    "libglib-2.0.*",
    "libgthread-2.0.*",
    "libmvec.*",  # part of glibc, which miniaudio links to
    "libstdc++.*",
    "libz.*",
)


def is_used_plugin(file: str) -> bool:
    return any(PurePath(file).match(pattern) for pattern in _GUI_PLUGINS)


def used(entries: Iterable[Entry]) -> list[Entry]:
    """Drop the unused files. Of Qt's translations, those in the app's languages are kept."""
    spoken = [f"qtbase_{language}.qm" for language in languages()]
    return [e for e in entries if _is_one_of(e[0], spoken) or not _is_one_of(e[0], _UNUSED_FILES)]


def is_system_library(entry: Entry) -> bool:
    """Return whether a Linux library is neither Python's nor from one of its packages."""
    path, _source, kind = entry
    return kind == "BINARY" and "/" not in path and not path.startswith("libpython")


def without_desktop_libraries(binaries: list[Entry]) -> list[Entry]:
    """Drop the libraries that every desktop has, and all that only they link to."""
    if sys.platform != "linux":
        return binaries
    optional = {entry[0]: entry for entry in binaries if is_system_library(entry)}
    kept = [entry for entry in binaries if entry[0] not in optional]
    waiting = [Path(source) for _, source, _ in kept]
    while waiting:
        for name in _linked_libraries(waiting.pop()):
            if name in optional and not _is_one_of(name, _DESKTOP_LIBRARIES):
                kept.append(entry := optional.pop(name))
                waiting.append(Path(entry[1]))
    return kept


def _linked_libraries(binary: Path) -> list[str]:
    headers = subprocess.check_output(["objdump", "-p", binary], text=True, errors="replace")
    return re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.MULTILINE)


def _is_one_of(path: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(PurePath(path).name, pattern) for pattern in patterns)
