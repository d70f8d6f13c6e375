"""The results of all finished games, in a file that outlives their saves."""

import time
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import partial
from typing import Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from boardgames.core.i18n import _, ngettext
from boardgames.core.seats import HUMAN, LONGEST_NAME
from boardgames.games import GAMES
from boardgames.storage.entry_store import EntryStore
from boardgames.storage.folders import results_file
from boardgames.storage.save_index import Summary

FORMAT = 1
_HIGHEST_SCORE = 10**9
_MOST_SEATS = 20


class _Model(BaseModel):
    """A later version may add fields, games, colours and levels. All of them are kept."""

    model_config = ConfigDict(extra="allow", frozen=True)


class SeatResult(_Model):
    name: str = Field(max_length=LONGEST_NAME)
    colour: str
    player: str
    faction: str | None
    score: int = Field(ge=-_HIGHEST_SCORE, le=_HIGHEST_SCORE)
    won: bool
    place: int | None = Field(None, ge=1, le=_MOST_SEATS)
    """Results of earlier versions have no place."""
    resigned: bool = False
    left_by: str | None = Field(None, max_length=LONGEST_NAME)
    """The name of the person who began in this seat, if the computer has finished it."""

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN


class Result(_Model):
    """How one game ended. It holds ids and figures, and no translated words."""

    game: str
    rules: str
    ended: AwareDatetime
    seats: tuple[SeatResult, ...] = Field(min_length=1, max_length=_MOST_SEATS)
    hinted: bool
    free_undo: bool
    known_deal: bool
    struck: bool
    seats_changed: bool = False
    hands_opened: bool = False
    changed_decks: tuple[str, ...] = ()
    """The decks in play that a pack has changed or added."""
    variants: tuple[str, ...] = ()

    @classmethod
    def of(cls, summary: Summary, ended: float) -> Self:
        """Return a finished game's result. If `ended` lies in the future, it ends now."""
        left = {
            number: first.name
            for number, first in enumerate(summary.first_seats)
            if first.is_human and not summary.seats[number].is_human
        }
        seats = (
            SeatResult(
                name=seat.name,
                colour=seat.colour.value,
                player=seat.player,
                faction=summary.factions[number] if summary.factions else None,
                score=max(-_HIGHEST_SCORE, min(summary.scores[number], _HIGHEST_SCORE)),
                won=number in (summary.winners or ()),
                place=summary.places[number] if summary.places else None,
                resigned=number == summary.resigned,
                left_by=left.get(number),
            )
            for number, seat in enumerate(summary.seats)
        )
        return cls(
            game=summary.game,
            rules=summary.rules,
            ended=datetime.fromtimestamp(int(max(0, min(ended, time.time()))), UTC),
            seats=tuple(seats),
            hinted=summary.marks.hinted,
            free_undo=summary.free_undo,
            known_deal=summary.marks.known_deal,
            struck=False,
            seats_changed=summary.marks.seats_changed,
            hands_opened=summary.marks.hands_opened,
            changed_decks=summary.changed_decks,
            variants=summary.variants,
        )

    @property
    def is_marked(self) -> bool:
        marks = self.hinted, self.free_undo, self.known_deal, self.seats_changed, self.hands_opened
        return any(marks)

    @property
    def is_standard(self) -> bool:
        """True if the game was played with the standard cards and without variants."""
        return not (self.changed_decks or self.variants)

    def place_of(self, seat: SeatResult) -> int | None:
        """Return a seat's place. In an old result, a tie behind the winner leaves it unknown."""
        if seat.place is not None or seat.won:
            return seat.place or 1
        losers = [other.score for other in self.seats if not other.won]
        behind = sum(score < seat.score for score in losers)
        return len(self.seats) - behind if losers.count(seat.score) == 1 else None

    def merged(self, other: "Result") -> Self:
        """Combine two results of one game. The later ending stands, and so does every mark."""
        differs = self._ending != other._ending
        changes: dict[str, object] = {
            "hinted": self.hinted or other.hinted,
            "free_undo": self.free_undo or other.free_undo,
            "known_deal": self.known_deal or other.known_deal or differs,
            "struck": self.struck or other.struck,
            "seats_changed": self.seats_changed or other.seats_changed,
            "hands_opened": self.hands_opened or other.hands_opened,
            "changed_decks": self.changed_decks or other.changed_decks,
            "variants": self.variants or other.variants,
        }
        if differs and other.ended >= self.ended:
            changes |= {"ended": other.ended, "seats": other.seats}
        elif not differs:
            pairs = zip(self.seats, other.seats, strict=True)
            changes["seats"] = tuple(
                own.model_copy(update={"place": own.place or new.place}) for own, new in pairs
            )
        return self.model_copy(update=changes)

    @property
    def _ending(self) -> list[tuple[int, bool]]:
        return [(seat.score, seat.won) for seat in self.seats]


Results = dict[str, Result]
"""The result of each game, by its `Summary.key`."""


def counts(summary: Summary) -> bool:
    """Return whether a game belongs in the statistics."""
    has_people = any(seat.is_human for seat in (*summary.seats, *summary.first_seats))
    return summary.is_over and has_people and summary.is_ordinary


class ResultStore(EntryStore[Result]):
    """Reads and changes `results.json`. It reports every problem to `warn`, and raises none."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        super().__init__(results_file(), FORMAT, warn)

    def record(self, games: Iterable[tuple[Summary, float]]) -> Results:
        """Record the games that count, each with the time of its end, and return all results.

        The new results are among those returned even if no file can take them.
        """
        new = [(game.key, Result.of(game, ended)) for game, ended in games if counts(game)]
        return self._change(partial(self._merge, new))

    def has_recorded(self, summary: Summary) -> bool:
        """Return whether `results.json` holds all that a finished game's save could add to it."""
        stored = self._stored(summary.key)
        return stored is not None and stored.merged(Result.of(summary, 0)) == stored

    def strike(self, key: str, *, struck: bool) -> Results:
        """Strike out a result or count it again, and return all results.

        A struck result stays in the file, or else the game's save would bring it back.
        """

        def edit(results: Results) -> Results:
            if key not in results:
                return results
            return results | {key: results[key].model_copy(update={"struck": struck})}

        return self._change(edit)

    def _parse(self, entry: object) -> Result | None:
        game = entry.get("game") if isinstance(entry, dict) else None
        return None if isinstance(game, str) and game not in GAMES else Result.model_validate(entry)

    def _merge(self, new: Iterable[tuple[str, Result]], entries: Results) -> Results:
        merged = dict(entries)
        for key, result in sorted(new, key=lambda pair: pair[1].ended):
            merged[key] = merged[key].merged(result) if key in merged else result
        return merged

    def _damage_notice(self, n: int) -> str:
        return ngettext(
            "{n} result in {file} is damaged and does not count until it is repaired: {problem}",
            "{n} results in {file} are damaged and do not count until they are repaired. The "
            "first is {problem}",
            n,
        )

    def _failure_notice(self, *, is_pending: bool) -> str:
        if not is_pending:
            return _("Your statistics are not being saved. {cause}")
        return _(
            "Your statistics may be incomplete. {cause} The file is left unchanged. Once it is "
            "repaired, all results will count again, including those of games that end before "
            "then."
        )
