"""Keeps each run of a campaign in a file of its own, in step with the saves of its games.

Every choice and every result is one atomic write. A game's identity follows from the run, so no
second write has to link the two, and a result counts only while the run is waiting for it.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any, Generic, Protocol, Self, TypeVar

from pydantic import ValidationError

from boardgames.core import text_files
from boardgames.core.errors import BadInput, FileError, first_problem
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.scenario import Scenario
from boardgames.scenarios.starting import begin
from boardgames.storage.campaign_summary import FORMAT, run_file, run_files
from boardgames.storage.files import explained, locked, read_entries, read_file, write_entries
from boardgames.storage.folders import campaigns_folder
from boardgames.storage.removal import restore
from boardgames.storage.save_index import SavedGame, removed_games, saved_games, with_summary
from boardgames.storage.saves import peek


class StoredRun(Protocol):
    """What the store needs of a game's campaign. A run is an immutable pydantic model."""

    @classmethod
    def model_validate(cls, obj: Any) -> Self: ...

    def dump(self) -> Json:
        """Return the run's fields, and under "summary" those of a `CampaignSummary`."""

    @property
    def is_over(self) -> bool: ...

    @property
    def game_identity(self) -> str | None: ...

    def scenario(self) -> Scenario: ...

    def with_result(self, match: Match) -> Self: ...

    def counts(self, match: Match) -> bool: ...


R = TypeVar("R", bound=StoredRun)


class CampaignStore(Generic[R]):
    """One window's access to the runs. Whatever fails raises `BadInput`, and changes nothing."""

    def __init__(self, run_type: type[R]) -> None:
        self._run_type = run_type
        self._known: R | None = None
        """The run as this window last saw it."""
        self.problems: list[str] = []
        """Why `past` has left out each file that it could not read."""
        self.unfinished: Path | None = None
        """The file of the newest run that `past` has left out because it is not over."""

    def current(self) -> R | None:
        """Return the last run, with the result of its game if a save shows that it has ended."""
        self._known = run = self._last_run()
        if run is not None and (ending := _ending(run.game_identity)):
            self._known = self.record(ending) or self._last_run()
        return self._known

    def past(self) -> list[R]:
        """Return the runs that have ended, the newest first."""
        runs, self.problems = {}, []
        for path in reversed(run_files().values()):
            try:
                runs[path] = self._read(path)
            except BadInput as error:
                self.problems.append(str(error))
        self.unfinished = next((path for path, run in runs.items() if not run.is_over), None)
        return [run for run in runs.values() if run.is_over]

    def begin(self, run: R) -> None:
        """Start a run, unless one is under way. A file that cannot be read stays as it is."""
        with self._locked():
            self._known = self._write(self._next_file(), run)

    def resume(self, path: Path) -> None:
        """Make an earlier run the current one. A new one was begun while its file was damaged."""
        with self._locked(), explained(_("Cannot write {file}: {cause}."), path):
            path.rename(self._next_file())

    def save(self, run: R) -> None:
        """Store the run that a choice has made of the current one."""
        with self._locked():
            self._require_known(self._last_run())
            self._known = self._write(self._last_file(), run)

    def record(self, match: Match) -> R | None:
        """Count the end of the game that the run waits for, and return the run.

        Any other match, and any later ending of that game, changes nothing and returns None.
        """
        if match.scenario is None or not run_files():
            return None
        with self._locked():
            run = self._last_run()
            if run is None or (after := run.with_result(match)) is run:
                return None
            self._known = self._write(self._last_file(), after)
            return after

    def counts(self, match: Match) -> bool:
        """Return whether a run waits for this match, or has counted this very ending."""
        try:
            return any(self._read(path).counts(match) for path in reversed(run_files().values()))
        except BadInput:  # A file that is repaired may yet count it.
            return True

    def game(self, run: R) -> Path | Match:
        """Return the newest save of the game that is under way, or else its first position.

        A save that was removed from the shelf is brought back.
        """
        if run.game_identity is None:
            raise BadInput(_("That is not the campaign’s next step."))
        if save := next(_saves_of(run.game_identity, saved_games()), None):
            return save.path
        if save := next(_saves_of(run.game_identity, removed_games()), None):
            return restore(save.path)
        match = begin(run.scenario())
        match.identity = run.game_identity
        return match

    def _require_known(self, stored: R | None) -> None:
        if stored is None or stored != self._known:
            raise BadInput(_("The campaign has moved on in another window."))

    def _locked(self) -> AbstractContextManager[None]:
        return locked(campaigns_folder() / "campaigns")

    def _next_file(self) -> Path:
        """Return the file for the run that is to follow the last, which must have ended."""
        try:
            last = self._last_run()
        except BadInput:
            last = None
        if last is not None and not last.is_over:
            raise BadInput(_("A campaign is still under way. Finish it or give it up first."))
        return run_file(max(run_files(), default=0) + 1)

    def _last_file(self) -> Path:
        return [*run_files().values()][-1]

    def _last_run(self) -> R | None:
        return self._read(self._last_file()) if run_files() else None

    def _write(self, path: Path, run: R) -> R:
        write_entries(path, {"format": FORMAT, **run.dump()})
        return run

    def _read(self, path: Path) -> R:
        try:
            fields = read_entries(path)
            text_files.require_format(fields.pop("format", None), FORMAT)
            fields.pop("summary", None)
            return self._run_type.model_validate(fields)
        except FileError:
            raise
        except ValidationError as error:
            cause = first_problem(error)
        except BadInput as error:
            cause = str(error)
        raise FileError(_("Cannot read {file}: {cause}.").format(file=path, cause=cause))


def _saves_of(identity: str, saves: list[SavedGame]) -> Iterator[SavedGame]:
    likely = (save for save in saves if save.is_read or _mentions(save.path, identity))
    read = (save if save.is_read else with_summary(save) for save in likely)
    return (save for save in read if save.summary and save.summary.identity == identity)


def _mentions(path: Path, text: str) -> bool:
    """Return whether a file holds a text, which is far quicker than replaying its moves."""
    with suppress(BadInput):
        return text in text_files.decode(read_file(path))
    return False


def _ending(identity: str | None) -> Match | None:
    """Return the game with this identity as it first ended, on the shelf or removed from it."""
    if identity is None:
        return None
    copies = [*_saves_of(identity, saved_games())] or _saves_of(identity, removed_games())
    ended = [save for save in copies if save.is_over]
    return peek(min(ended, key=lambda save: save.changed).path) if ended else None
