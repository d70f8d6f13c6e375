"""Reading and writing JSON files so that a failure explains itself and destroys nothing."""

import json
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from boardgames.core.errors import BadInput, FileTrouble
from boardgames.core.i18n import _

LARGEST_FILE = 20 * 2**20


@contextmanager
def explained(message: str, path: Path) -> Iterator[None]:
    """Turn the system's error into `message`, which has a {file} and a {cause}."""
    try:
        yield
    except FileTrouble:
        raise
    except OSError as error:
        raise FileTrouble(message.format(file=path, cause=error.strerror or error)) from error


def read_json(path: Path) -> object:
    """Parse a file in UTF-8, -16 or -32, with or without a byte-order mark."""
    with explained(_("Cannot read {file}: {cause}."), path), path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise BadInput(_("it is larger than {n} MB").format(n=LARGEST_FILE // 2**20))
    if not data.strip():
        raise BadInput(_("it is empty"))
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        message = _("it is not valid JSON (line {line}, column {column})")
        raise BadInput(message.format(line=error.lineno, column=error.colno)) from error
    except UnicodeDecodeError as error:
        raise BadInput(_("it is not UTF-8 text")) from error
    except (ValueError, RecursionError) as error:
        raise BadInput(_("it is nested too deeply or holds an endless number")) from error


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all, whenever the app or the machine stops."""
    with explained(_("Cannot write {file}: {cause}."), path):
        target = Path(os.path.realpath(path))  # a link stays a link
        temporary = target.with_name(f".{secrets.token_hex(6)}.tmp")
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, temporary)
            temporary.replace(target)
        finally:
            with suppress(OSError):
                temporary.unlink()


def make_folder(folder: Path) -> None:
    with explained(_("Cannot make the folder {file}: {cause}."), folder):
        folder.mkdir(parents=True, exist_ok=True)


def keep_copy(path: Path, mark: str) -> Path:
    """Copy a file that is about to be replaced to `name.mark`, never over an earlier copy."""
    names = (f"{path.name}.{mark}{n if n > 1 else ''}" for n in count(1))
    copy = next(free for free in map(path.with_name, names) if not free.exists())
    with explained(_("Cannot write {file}: {cause}."), copy):
        shutil.copyfile(path, copy)
    return copy
