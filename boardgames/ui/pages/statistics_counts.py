"""The rules by which results are counted. `docs/history.md` states them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Self, TypeVar
from unicodedata import normalize

from PySide6.QtCore import QDateTime, QLocale

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _, as_text, language
from boardgames.core.seats import HUMAN, LEVELS, Colour, Seat, player_label
from boardgames.games import find_game
from boardgames.storage.packs import installed_packs
from boardgames.storage.results import Result, SeatResult
from boardgames.ui.games import PRESENTERS

K = TypeVar("K", bound=Hashable)

SOLO = ""
"""In place of an opponent's level."""
OPPONENTS = (*LEVELS, HUMAN, SOLO)

Person = tuple[str, str]
"""A name, or else a colour."""


class Outing(NamedTuple):
    """A game, as it went for the people who are being looked at."""

    key: str
    result: Result
    seats: list[SeatResult]
    won: bool
    """By any of them."""
    score: int
    """The best of theirs."""

    @classmethod
    def of(cls, key: str, result: Result, seats: list[SeatResult]) -> Self:
        return cls(key, result, seats, any(s.won for s in seats), max(s.score for s in seats))

    @property
    def is_shared(self) -> bool:
        return self.won and sum(seat.won for seat in self.result.seats) > 1

    @property
    def earns_title(self) -> bool:
        return self.won and len(self.result.seats) == 1

    @property
    def opponent(self) -> str:
        """The strongest computer. A level of a later version is taken to be stronger than ours."""
        if levels := {seat.player for seat in self.result.seats if not seat.is_human}:
            return max(levels, key=lambda level: (rank(level), level))
        return HUMAN if len(self.result.seats) > 1 else SOLO


class Record(NamedTuple):
    games: int
    wins: int
    best: int | None
    best_solo_win: int | None
    """The score that gives the highest title."""

    @classmethod
    def of(cls, outings: list[Outing]) -> Self:
        return cls(
            len(outings),
            sum(outing.won for outing in outings),
            max((outing.score for outing in outings), default=None),
            max((outing.score for outing in outings if outing.earns_title), default=None),
        )


def rank(opponent: str) -> int:
    return OPPONENTS.index(opponent) if opponent in OPPONENTS else len(OPPONENTS)


def person(seat: SeatResult) -> Person:
    name = " ".join(normalize("NFC", seat.name).split()).casefold()
    return (name, "") if name else ("", seat.colour)


def outings(results: Mapping[str, Result], game: str, of: Person | None = None) -> list[Outing]:
    """The oldest first. Without a person, those of all people."""
    found = []
    for key, result in results.items():
        seats = [s for s in result.seats if s.is_human and (of is None or person(s) == of)]
        if seats and result.game == game:
            found.append(Outing.of(key, result, seats))
    return sorted(found, key=lambda outing: outing.result.ended)


def by_opponent(outings: Iterable[Outing]) -> dict[str, list[Outing]]:
    groups = defaultdict(list)
    for outing in outings:
        groups[outing.opponent].append(outing)
    return {level: groups[level] for level in sorted(groups, key=rank)}


def by_seat(
    outings: Iterable[Outing], trait: Callable[[SeatResult], K | None]
) -> dict[K, list[Outing]]:
    """The most played first. A game of several people is in the group of each of them, once."""
    groups = defaultdict(list)
    for outing in outings:
        alike = defaultdict(list)
        for seat in outing.seats:
            if (value := trait(seat)) is not None:
                alike[value].append(seat)
        for value, seats in alike.items():
            is_whole = len(seats) == len(outing.seats)
            groups[value].append(
                outing if is_whole else Outing.of(outing.key, outing.result, seats)
            )
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


_COLOURS = {colour.value: colour for colour in Colour}
_NO_CREST = "table/lot"


class Factions:
    """Those of one game. One whose pack is gone goes by its id."""

    def __init__(self, game: str, wanted: Iterable[str]) -> None:
        self._names: dict[str, str] = {}
        self._crests: dict[str, str] = {}
        if wanted := set(wanted):
            self._learn(game, [])
        if wanted - self._names.keys():
            for pack in installed_packs(find_game(game)):
                self._learn(game, [pack.path])

    def name(self, faction: str) -> str:
        return self._names.get(faction) or as_text(faction.replace("-", " ").title())

    def crest(self, faction: str) -> str:
        return self._crests.get(faction, _NO_CREST)

    def _learn(self, game: str, packs: list[Path]) -> None:
        with suppress(BadInput):  # the form and the card browser tell of a pack's mistakes
            self._names = PRESENTERS[game].factions(packs) | self._names
            self._crests = PRESENTERS[game].crests(packs) | self._crests


def seat_name(seat: SeatResult) -> str:
    if colour := _COLOURS.get(seat.colour):
        return Seat(colour, name=seat.name.strip()).label
    return as_text(seat.name or seat.colour)


def seat_marker(seat: SeatResult) -> str:
    return f"table/marker-{seat.colour}" if seat.colour in _COLOURS else "table/person"


def opponent_name(opponent: str) -> str:
    if opponent in LEVELS:
        return player_label(opponent)
    return {HUMAN: _("People only"), SOLO: _("Solo game")}.get(opponent) or as_text(opponent)


def day(moment: datetime) -> str:
    return _local(moment, _("d MMM yyyy"))


def hour(moment: datetime) -> str:
    return _local(moment, "HH:mm")


def number(value: int | None) -> str:
    return "–" if value is None else QLocale(language()).toString(value)


def _local(moment: datetime, form: str) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    return QLocale(language()).toString(when, form)
