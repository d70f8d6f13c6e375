"""A versioned JSON file of entries that must never be lost, such as the results."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from boardgames.core.errors import BadInput, FileError, first_problem
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.core.text_files import require_format
from boardgames.storage.files import locked, read_entries, write_entries

Entry = TypeVar("Entry", bound=BaseModel)
Edit = Callable[[dict[str, Entry]], dict[str, Entry]]


class EntryStore(ABC, Generic[Entry]):
    """Reads and changes one file. It reports every problem to `warn`, and raises none.

    While that file cannot be used, it stays as it is and new entries wait in a second file.
    """

    def __init__(self, path: Path, version: int, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._main = _EntryFile(path, version, self._parse)
        self._pending = _EntryFile(path.with_suffix(".pending.json"), version, self._parse)

    @abstractmethod
    def _parse(self, entry: object) -> Entry | None:
        """Return an entry, or None for one of a later version, or raise `ValidationError`."""

    @abstractmethod
    def _merge(
        self, new: Iterable[tuple[str, Entry]], entries: dict[str, Entry]
    ) -> dict[str, Entry]:
        """Return the entries with the new ones. Merging the same ones again changes nothing."""

    @abstractmethod
    def _damage_notice(self, n: int) -> str:
        """Return a message about {n} damaged entries in a {file}, with the first {problem}."""

    @abstractmethod
    def _failure_notice(self, *, is_pending: bool) -> str:
        """Return a message with the {cause} why a change is pending, or else is not saved."""

    def _stored(self, key: str) -> Entry | None:
        """Return an entry of the main file, if that can be read."""
        with suppress(FileError):
            return self._main.read().get(key)
        return None

    def _change(self, edit: Edit[Entry]) -> dict[str, Entry]:
        """Store what `edit` makes of the entries, and return it even if no file can take it."""
        try:
            pending = self._pending.read()
        except FileError as error:
            self._warn(str(error))
            pending = {}

        def edit_all(entries: dict[str, Entry]) -> dict[str, Entry]:
            return edit(self._merge(pending.items(), entries))

        try:
            self._main.change(edit_all)
        except FileError as error:
            self._postpone(edit, error)
            return edit_all(self._main.entries)
        if pending:
            with suppress(OSError):  # Merging them a second time does no harm.
                self._pending.delete_if_holding(pending)
        if problems := self._main.problems:
            message = self._damage_notice(len(problems))
            self._warn(message.format(n=len(problems), file=self._main.path, problem=problems[0]))
        return self._main.entries

    def _postpone(self, edit: Edit[Entry], cause: FileError) -> None:
        try:
            self._pending.change(edit)
        except FileError:
            message = self._failure_notice(is_pending=False)
        else:
            message = self._failure_notice(is_pending=True)
        self._warn(message.format(cause=cause))


class _EntryFile(Generic[Entry]):
    """One file of entries. A change keeps every entry that this version cannot read."""

    def __init__(self, path: Path, version: int, parse: Callable[[object], Entry | None]) -> None:
        self.path, self._version, self._parse = path, version, parse
        self.entries: dict[str, Entry] = {}
        """The entries as they were last read or written."""
        self.problems: list[str] = []
        """A description of each damaged entry."""
        self._document: Json = {}

    def read(self) -> dict[str, Entry]:
        """Return the entries that this version knows, or raise `FileError`."""
        self.entries, self.problems = {}, []
        self._document = self._read_document()
        for key, stored in self._document.items():
            try:
                if key != "format" and (entry := self._parse(stored)) is not None:
                    self.entries[key] = entry
            except ValidationError as error:
                self.problems.append(f"{key[:80]!r} ({first_problem(error)})")
        return self.entries

    def change(self, edit: Edit[Entry]) -> None:
        """Write the entries that `edit` returns, if they differ. Raises `FileError`."""
        if edit(self.read()) == self.entries:
            return
        with locked(self.path):
            entries = edit(self.read())  # Another window may have written meanwhile.
            changed = {
                key: entry.model_dump(mode="json", exclude_defaults=True)
                for key, entry in entries.items()
                if entry != self.entries.get(key)
            }
            write_entries(self.path, {"format": self._version, **self._document, **changed})
        self.entries = entries

    def delete_if_holding(self, entries: dict[str, Entry]) -> None:
        """Delete the file if it holds these entries and nothing else."""
        with locked(self.path):
            if self.read() == entries and self._document.keys() <= {"format", *entries}:
                self.path.unlink()

    def _read_document(self) -> Json:
        try:
            document = read_entries(self.path)
            require_format(document.get("format", self._version), self._version)
        except FileError:
            raise
        except BadInput as error:
            message = _("Cannot read {file}: {cause}.")
            raise FileError(message.format(file=self.path, cause=error)) from error
        return document
