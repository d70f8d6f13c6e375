"""The stars that the player has earned and the puzzles that they have solved."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _, ngettext
from boardgames.core.scenario import STARS, Kind
from boardgames.storage.autosave import autosaves
from boardgames.storage.entry_store import EntryStore
from boardgames.storage.files import locked
from boardgames.storage.folders import progress_file
from boardgames.storage.save_index import Summary

FORMAT = 1


class Achievement(BaseModel):
    """What all attempts at one challenge or puzzle come to. Fields of later versions are kept."""

    model_config = ConfigDict(extra="allow", frozen=True, defer_build=True)

    stars: frozenset[Annotated[StrictInt, Field(ge=1, le=STARS)]] = frozenset()
    """The number of each star of a challenge that some attempt has earned."""
    solved: StrictBool = False
    helped: StrictBool = False
    """True if the player had help with a puzzle before they first solved it."""

    @classmethod
    def of(cls, summary: Summary) -> Self | None:
        """Return what a game adds to the progress, if it adds anything."""
        attempt, had_help = summary.scenario, summary.marks.hinted
        if attempt is None or not attempt.counts_for_progress:
            return None
        if attempt.kind is Kind.PUZZLE and (attempt.is_solved or had_help):
            return cls(solved=attempt.is_solved, helped=had_help)
        if any(attempt.earned):
            return cls(stars=frozenset(n for n, earned in enumerate(attempt.earned, 1) if earned))
        return None

    @property
    def is_done(self) -> bool:
        return self.solved or bool(self.stars)

    def merged(self, later: "Achievement") -> Self:
        changes = {
            "stars": self.stars | later.stars,
            "solved": self.solved or later.solved,
            "helped": self.helped or (later.helped and not self.solved),
        }
        return self.model_copy(update=changes)


Progress = dict[str, Achievement]
"""The achievement in each shipped challenge and puzzle, by the scenario's id."""


class ProgressStore(EntryStore[Achievement]):
    """Reads and changes `progress.json`. It reports every problem to `warn`, and raises none."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        super().__init__(progress_file(), FORMAT, warn)

    def record(self, games: Iterable[tuple[Summary, float]]) -> Progress:
        """Record what these games add, each with the time of its last move, and return all."""
        new = [
            (game.scenario.id, achievement)
            for game, _changed in sorted(games, key=lambda pair: pair[1])
            if game.scenario and (achievement := Achievement.of(game))
        ]
        return self._change(partial(self._merge, new))

    def has_recorded(self, summary: Summary) -> bool:
        """Return whether `progress.json` holds all that a game's save could add to it."""
        if summary.scenario is None or (new := Achievement.of(summary)) is None:
            return True
        stored = self._stored(summary.scenario.id)
        return stored is not None and stored.merged(new) == stored

    def delete_recorded_puzzles(self, game: str) -> None:
        """Delete the finished, untitled attempts at shipped puzzles that the progress holds."""
        for path, summary in autosaves(game):
            attempt = summary.scenario
            is_puzzle = attempt and attempt.kind is Kind.PUZZLE and attempt.counts_for_progress
            if is_puzzle and summary.is_over and not summary.title and self.has_recorded(summary):
                with suppress(OSError, BadInput), locked(path, wait=False):
                    path.unlink()

    def _parse(self, entry: object) -> Achievement:
        return Achievement.model_validate(entry)

    def _merge(self, new: Iterable[tuple[str, Achievement]], entries: Progress) -> Progress:
        merged = dict(entries)
        for key, achievement in new:
            merged[key] = merged[key].merged(achievement) if key in merged else achievement
        return merged

    def _damage_notice(self, n: int) -> str:
        return ngettext(
            "{n} entry in {file} is damaged and does not count until it is repaired: {problem}",
            "{n} entries in {file} are damaged and do not count until they are repaired. The "
            "first is {problem}",
            n,
        )

    def _failure_notice(self, *, is_pending: bool) -> str:
        if not is_pending:
            return _("Your stars and solved puzzles are not being saved. {cause}")
        return _(
            "Some of your stars and solved puzzles may not be shown. {cause} The file is left "
            "unchanged. Once it is repaired, all will count again, including those that you earn "
            "before then."
        )
