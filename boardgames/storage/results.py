"""What the score book notes of a finished game. It holds ids and figures, and no wording."""

import time
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import partial
from typing import Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, ValidationError

from boardgames.core.errors import FileError
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.core.seats import HUMAN, LONGEST_NAME
from boardgames.games import GAMES
from boardgames.storage.files import MOST_VALUES_IN_A_LIST_OF_GAMES, SharedFile
from boardgames.storage.folders import results_file
from boardgames.storage.save_index import Summary

_HIGHEST_SCORE = 10**9
_MOST_SEATS = 20


class _Noted(BaseModel):
    """A later version may add fields, games, colours and levels. All of them are kept."""

    model_config = ConfigDict(extra="allow", frozen=True)


class SeatResult(_Noted):
    name: str = Field(max_length=LONGEST_NAME)
    colour: str
    player: str
    faction: str | None
    score: int = Field(ge=-_HIGHEST_SCORE, le=_HIGHEST_SCORE)
    won: bool

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN


class Result(_Noted):
    game: str
    rules: str
    ended: AwareDatetime
    seats: tuple[SeatResult, ...] = Field(min_length=1, max_length=_MOST_SEATS)
    hinted: bool
    free_undo: bool
    known_deal: bool
    struck: bool

    @classmethod
    def of(cls, summary: Summary, ended: float) -> Self:
        """Of a game that `counts`. A file may claim any time, but no game ends in the future."""
        seats = (
            SeatResult(
                name=seat.name,
                colour=seat.colour.value,
                player=seat.player,
                faction=summary.factions[number] if summary.factions else None,
                score=max(-_HIGHEST_SCORE, min(summary.scores[number], _HIGHEST_SCORE)),
                won=number in (summary.winners or ()),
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
        )

    @property
    def is_marked(self) -> bool:
        return self.hinted or self.free_undo or self.known_deal

    def joined(self, other: "Result") -> Self:
        """With another sighting of the same game. The later ending stands, and every mark."""
        differs = self._ending != other._ending
        changes: dict[str, object] = {
            "hinted": self.hinted or other.hinted,
            "free_undo": self.free_undo or other.free_undo,
            "known_deal": self.known_deal or other.known_deal or differs,
        }
        if differs and other.ended >= self.ended:
            changes |= {"ended": other.ended, "seats": other.seats}
        return self.model_copy(update=changes)

    @property
    def _ending(self) -> list[tuple[int, bool]]:
        return [(seat.score, seat.won) for seat in self.seats]


def counts(summary: Summary) -> bool:
    """Whether the game belongs in the score book."""
    has_people = any(seat.is_human for seat in summary.seats)
    return summary.is_over and has_people and summary.marks.lesson is None


FORMAT = 1

Results = dict[str, Result]
"""By `Summary.key`."""


class ScoreBook:
    def __init__(self, tell: Callable[[str], None]) -> None:
        """`tell` hears of all trouble with the file, so nothing here raises `FileError`."""
        self._tell = tell
        self._read: Results = {}
        self._file = SharedFile(results_file(), self._is_usable, MOST_VALUES_IN_A_LIST_OF_GAMES)

    def enter(self, games: Iterable[tuple[Summary, float]]) -> Results:
        """Note those that count, each with the time of its end, and return all results.

        They are among those returned even if the file cannot take them.
        """
        news = [(game.key, Result.of(game, ended)) for game, ended in games if counts(game)]
        return self._change(partial(_entered, news))

    def strike(self, key: str, *, struck: bool) -> Results:
        """Returns all results. The entry stays, or else the game's save would bring it back."""

        def edit(results: Results) -> Results:
            if key not in results:
                return {}
            return {key: results[key].model_copy(update={"struck": struck})}

        return self._change(edit)

    def _change(self, edit: Callable[[Results], Results]) -> Results:
        """`edit` gives the results that it adds or replaces."""
        results: Results = {}

        def rewrite(stored: Json) -> Json:
            nonlocal results
            results = self._results(stored)
            changed = {key: new.model_dump(mode="json") for key, new in edit(results).items()}
            return {"format": FORMAT, **stored, **changed}

        try:
            stored, is_damaged = self._file.read()
            results = self._results(stored)
            if (is_damaged or edit(results)) and (aside := self._file.change(rewrite)):
                message = _(
                    "Your statistics were damaged. What could be read still counts, "
                    "and the old file is kept as {file}"
                )
                self._tell(message.format(file=aside))
        except FileError as trouble:
            self._tell(_("Your statistics are not being kept. {cause}").format(cause=trouble))
        return results | edit(results)

    def _results(self, stored: Json) -> Results:
        """Of the games that this version knows."""
        if (version := stored.get("format", FORMAT)) > FORMAT:
            message = _(
                "{file} has format {found}, and this version of the app reads up to format {known}."
            )
            raise FileError(message.format(file=self._file.path, found=version, known=FORMAT))
        return {key: result for key, result in self._read.items() if key in stored}

    def _is_usable(self, key: str, entry: object) -> bool:
        """It keeps what it has read, as there may be thousands."""
        if key == "format":
            return type(entry) is int and entry >= 1
        if not isinstance(entry, dict) or not isinstance(entry.get("game"), str):
            return False
        if entry["game"] in GAMES:
            try:
                self._read[key] = Result.model_validate(entry)
            except ValidationError:
                return False
        return True


def _entered(news: list[tuple[str, Result]], results: Results) -> Results:
    entered: Results = {}
    for key, new in sorted(news, key=lambda pair: pair[1].ended):
        old = entered.get(key) or results.get(key)
        entered[key] = old.joined(new) if old else new
    return {key: result for key, result in entered.items() if result != results.get(key)}
