"""A game's shipped challenges and puzzles with the player's progress. It reads only file names."""

from pathlib import Path
from typing import NamedTuple

from boardgames.core.scenario import STARS, Kind
from boardgames.scenarios.files import id_of, shipped_files
from boardgames.storage.progress import Achievement, Progress

KINDS = Kind.CHALLENGE, Kind.PUZZLE


class Entry(NamedTuple):
    kind: Kind
    number: int
    """The entry's place among those of its kind, from 1."""
    file: Path
    id: str
    achieved: Achievement


class Booklet:
    def __init__(self, game: str, progress: Progress) -> None:
        self.game = game
        self.entries: dict[Kind, list[Entry]] = {kind: [] for kind in KINDS}
        for kind, entries in self.entries.items():
            for number, file in enumerate(shipped_files(kind, game), 1):
                achieved = progress.get(scenario := id_of(file)) or Achievement()
                entries.append(Entry(kind, number, file, scenario, achieved))

    def tally(self, kind: Kind) -> tuple[int, int]:
        """Return the stars earned or the puzzles solved, and how many there are."""
        entries = self.entries[kind]
        if kind is Kind.PUZZLE:
            return sum(entry.achieved.solved for entry in entries), len(entries)
        return sum(len(entry.achieved.stars) for entry in entries), STARS * len(entries)

    def next_of(self, kind: Kind, after: str = "") -> Entry | None:
        """Return the first entry that is not done, or else the first that lacks a star.

        With the id of an entry, the search begins behind that one and leaves it out.
        """
        entries = self.entries[kind]
        for place, entry in enumerate(entries):
            if entry.id == after:
                entries = entries[place + 1 :] + entries[:place]
                break
        undone = [entry for entry in entries if not entry.achieved.is_done]
        imperfect = [entry for entry in entries if 0 < len(entry.achieved.stars) < STARS]
        return next(iter(undone + imperfect), None)

    def next_to_try(self) -> Entry | None:
        """Return the next challenge or the next puzzle, whichever lies earlier in its list."""

        def rank(entry: Entry) -> tuple[bool, float]:
            return entry.achieved.is_done, (entry.number - 1) / len(self.entries[entry.kind])

        return min(filter(None, map(self.next_of, KINDS)), key=rank, default=None)
