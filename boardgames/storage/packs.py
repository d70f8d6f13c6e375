"""Finding the packs that a player has installed."""

import logging
import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from boardgames.core.errors import BadInput
from boardgames.core.game import PACK_SUFFIX, PACK_SUFFIXES, Game, PackSummary
from boardgames.core.i18n import _, language
from boardgames.core.text_files import start_of
from boardgames.core.toml_text import is_toml_pack
from boardgames.storage.files import file_version, make_folder, write_atomically
from boardgames.storage.folders import packs_folder

_SUFFIXES = (*PACK_SUFFIXES, ".zip", ".tsv", ".xlsm", ".xls", ".ods", ".numbers")
"""The last three cannot be read. They count as packs so that the player is told what to do."""
_HEADER_WITH_TABS = re.compile(rb'(?im)(^|\t)"?name"?\t|\t"?name"?$')


@dataclass(frozen=True, slots=True)
class InstalledPack:
    path: Path
    name: str
    """The pack's name, or the file's if there is a problem."""
    problem: str | None
    """One line that says why the pack cannot be used."""
    ignored: tuple[str, ...] = ()
    """The sheets and columns that hold something, but nothing of the pack."""


Check = Callable[[Path, Sequence[Path]], PackSummary]
"""A function that checks a pack after some others, or raises `BadInput`."""


def installed_packs(game: Game, also: Sequence[Path] = ()) -> list[InstalledPack]:
    """Return the packs in the folder for packs, and then those of `also` that lie elsewhere.

    A pack without a mistake is read again only when its file has changed.
    """

    def check(path: Path, after: Sequence[Path]) -> PackSummary:
        versions = tuple(map(file_version, (*after, path)))
        return _summary(game, path, tuple(after), (versions, language()))

    return checked_packs(check, also) if game.takes_packs else []


@lru_cache(maxsize=256)
def _summary(game: Game, path: Path, after: tuple[Path, ...], _key: Hashable) -> PackSummary:
    return game.check_pack(path, after)


def write_pack(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write an exported pack. Its pictures are named by their content, so they replace no other."""
    for name, data in files.items():
        if (folder / name).parent != folder:
            make_folder((folder / name).parent)
        write_atomically(folder / name, data)


def offered_packs(game: Game, also: Sequence[Path] = ()) -> list[InstalledPack]:
    """Return the game's expansions, and then the installed packs, which apply on top of them."""
    shipped = {each.file: each.title for each in game.expansions.values()}
    own = installed_packs(game, [path for path in also if path not in shipped])
    return [*(InstalledPack(file, title, None) for file, title in shipped.items()), *own]


def checked_packs(check: Check, also: Sequence[Path] = ()) -> list[InstalledPack]:
    """Check the packs in the order of their file names. A pack may build on those before it."""
    packs: list[InstalledPack] = []
    for path in dict.fromkeys([*pack_files(), *also]):
        pack = _inspect(check, path, after=())
        if pack.problem and (usable := [other.path for other in packs if not other.problem]):
            pack = _inspect(check, path, after=usable)
        packs.append(pack)
    return packs


def is_pack(path: Path) -> bool:
    """Tell a pack from a save. What the file holds counts for more than its name."""
    start = start_of(path)
    if start.lstrip().startswith(b"{"):
        return False
    if is_toml_pack(start) or _HEADER_WITH_TABS.search(start):
        return True
    return path.suffix.lower() in _SUFFIXES


def pack_files() -> list[Path]:
    try:
        files = list(filter(_is_meant_as_pack, packs_folder().iterdir()))
    except OSError:
        return []
    return sorted(files, key=lambda path: (path.name.casefold(), path.name))


def _is_meant_as_pack(path: Path) -> bool:
    """Accept also the names that Notepad and TextEdit give to a pack, such as `mine.toml.txt`."""
    name = path.name.lower()
    if name.startswith((".", "~$")):  # Editors, Excel and macOS leave such files beside real ones.
        return False
    if name.endswith((*_SUFFIXES, f"{PACK_SUFFIX}.txt", f"{PACK_SUFFIX}.rtf")):
        return True
    return name.endswith(".txt") and is_pack(path)


def _inspect(check: Check, path: Path, after: Sequence[Path]) -> InstalledPack:
    try:
        summary = check(path, after)
        return InstalledPack(path, summary.name, None, summary.ignored)
    except BadInput as error:
        return InstalledPack(path, path.stem, str(error).replace(str(path), path.name, 1))
    except Exception:  # The other packs can be used without this one.
        logging.getLogger(__name__).exception("cannot check %s", path)
        problem = _("{file} cannot be checked because of an error in the app.")
        return InstalledPack(path, path.stem, problem.format(file=path.name))
