"""The folder that a player unpacks: what PyInstaller made, and what goes beside it."""

import shutil
import subprocess
import sys
from pathlib import Path

from bundle import icons
from bundle.project import HERE, NAME, TITLE, VERSION

_ICON_SIDES = (48, 256)


def assemble(frozen: Path, work: Path, folder: Path) -> None:
    if sys.platform == "darwin":
        folder.mkdir()
        shutil.move(frozen / f"{TITLE}.app", folder)
    else:
        shutil.move(frozen / NAME, folder)
    shutil.copytree(work / "licences", folder / "licences")
    read_me = (HERE / "texts/README.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text(read_me.format(version=VERSION), encoding="utf-8")
    if sys.platform == "linux":
        add_installer(folder)
        _strip_python(folder / "_internal")


def add_installer(folder: Path) -> None:
    shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
    for script in folder.glob("*.sh"):
        script.chmod(0o755)
    shutil.copyfile(icons.SOURCE, folder / "desktop/scalable.svg")
    for side in _ICON_SIDES:
        icons.write_icon(folder / f"desktop/{side}x{side}.png", side)


def _strip_python(internal: Path) -> None:
    """A self-built Python is mostly debugging data. Qt's libraries stay as they were published."""
    files = [*internal.glob("libpython*"), *internal.glob("**/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *files], check=True)
