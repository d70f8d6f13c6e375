"""The licences of all that is in the app, taken from where each part came from."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from reporting import say

from bundle.contents import Entry, is_system_library
from bundle.project import CHECKOUT, HERE, TITLE, VERSION, dependencies

_TEXTS = HERE / "texts"
_QT_PACKAGES = ("PySide6_Essentials", "shiboken6")  # their wheels hold no licence
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


@dataclass(frozen=True)
class Part:
    folder: str
    description: str
    files: list[Path]


def gather(destination: Path, binaries: list[Entry]) -> None:
    """Write a folder with the licence of each part, and an index."""
    index = []
    for part in _parts(binaries):
        if not part.files:
            say(f"Cannot find the licence of {part.description}. Add it before you publish.")
        folder = destination / part.folder
        folder.mkdir(parents=True, exist_ok=True)
        for file in part.files:
            shutil.copyfile(file, folder / file.name)
        index.append(f"{part.folder + '/':<32}{part.description}\n")
    preface = (_TEXTS / "licences.txt").read_text(encoding="utf-8")
    notice = preface.format(qt=metadata.version(_QT_PACKAGES[0]), index="".join(index))
    (destination / "README.txt").write_text(notice, encoding="utf-8")


def _parts(binaries: list[Entry]) -> Iterator[Part]:
    yield Part("boardgames", f"{TITLE} {VERSION}, code and art", [CHECKOUT / "LICENSE"])
    yield Part("fonts", "The fonts", sorted(CHECKOUT.glob("assets/fonts/*-OFL.txt")))
    yield Part("qt", "Qt, PySide6 and Shiboken6", sorted(_TEXTS.glob("*GPL-3.0.txt")))
    if any("libicu" in path for path, _source, _kind in binaries):
        yield Part("icu", "ICU, which comes with Qt", [_TEXTS / "ICU.txt"])
    yield Part("python", f"Python {platform.python_version()}", _python_licence())
    for name, package in sorted(dependencies().items()):
        if name not in _QT_PACKAGES:
            yield _python_package(package)
    yield _python_package(metadata.distribution("pyinstaller"))  # for its loader
    if sys.platform == "linux":
        for name, source, _kind in sorted(filter(is_system_library, binaries)):
            yield Part(name.partition(".so")[0], name, _library_licence(Path(source)))


def _python_licence() -> list[Path]:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return _existing(Path(folder, "LICENSE.txt") for folder in folders)[:1]


def _python_package(package: metadata.Distribution) -> Part:
    files = [
        Path(file.locate())
        for file in package.files or []
        if file.parts[0].endswith(".dist-info") and _LICENCE_NAME.search(str(file))
    ]
    return Part(package.name, f"{package.name} {package.version}", files)


def _library_licence(library: Path) -> list[Path]:
    """Return the licence files that the system's package manager has for a library."""
    path = str(library.resolve())
    # dpkg may know a file by its path from before /lib became a link to /usr/lib.
    search = ("dpkg-query", "--search")
    if owner := _output(*search, path) or _output(*search, path.removeprefix("/usr")):
        notices = _existing([Path("/usr/share/doc", owner.partition(":")[0], "copyright")])
        text = "".join(notice.read_text("utf-8", "replace") for notice in notices)
        cited = set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text))
        return notices + _existing(map(Path, sorted(cited)))
    if owner := _output("pacman", "--query", "--quiet", "--owns", path):
        return _existing(Path("/usr/share/licenses", owner.strip()).glob("*"))
    listed = _output("rpm", "--query", "--licensefiles", "--file", path)
    return _existing(map(Path, listed.splitlines()))


def _output(*command: str) -> str:
    """Return a command's output, or nothing if the program is missing or fails."""
    if not shutil.which(command[0]):
        return ""
    done = subprocess.run(command, capture_output=True, check=False)
    return "" if done.returncode else os.fsdecode(done.stdout)


def _existing(paths: Iterable[Path]) -> list[Path]:
    return [path for path in paths if path.is_file()]
