"""Counting finished games by the rules in `docs/history.md`, and naming what they hold.

A result may come from a later version, so unknown levels, colours and factions go by their ids.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from statistics import fmean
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
"""The opponent of a solo game."""
CHANGED = "seats changed"
"""The opponent of a game whose seats changed, which is not counted against any one level."""
OPPONENTS = (*LEVELS, HUMAN, SOLO, CHANGED)

Person = tuple[str, str]
"""A person's name and colour. The colour is given only if the name is empty."""

_COLOURS = {colour.value: colour for colour in Colour}
_COMMON_DECK = "common"
_NO_CREST = "table/lot"


class SetUp(NamedTuple):
    """The decks that packs changed, and the variants. Each such set-up is counted apart."""

    changed_decks: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()


class FinishedGame(NamedTuple):
    """A result, as it went for the people whose statistics are shown."""

    key: str
    result: Result
    seats: list[SeatResult]
    won: bool
    """True if any of these people won."""
    score: int
    """The best score among these people."""

    @classmethod
    def of(cls, key: str, result: Result, seats: list[SeatResult]) -> Self:
        return cls(key, result, seats, any(s.won for s in seats), max(s.score for s in seats))

    @property
    def set_up(self) -> SetUp:
        return SetUp(tuple(sorted(self.result.changed_decks)), self.result.variants)

    @property
    def place(self) -> int | None:
        """The best place among those of these people who stayed. A solo game has none."""
        places = (self.result.place_of(seat) for seat in self.seats if seat.is_human)
        return min(filter(None, places), default=None) if len(self.result.seats) > 1 else None

    @property
    def is_shared(self) -> bool:
        places = [self.result.place_of(seat) for seat in self.result.seats]
        return self.place is not None and places.count(self.place) > 1

    @property
    def earns_title(self) -> bool:
        return self.won and self.opponent == SOLO

    @property
    def opponent(self) -> str:
        """The level of the strongest computer, or else `HUMAN`, `SOLO` or `CHANGED`."""
        if self.result.seats_changed:
            return CHANGED
        if levels := {seat.player for seat in self.result.seats if not seat.is_human}:
            return max(levels, key=lambda level: (_rank(level), level))
        return HUMAN if len(self.result.seats) > 1 else SOLO


class Totals(NamedTuple):
    games: int
    wins: int
    mean_place: float | None
    best: int | None
    best_solo_win: int | None
    """The score that gives the highest solo title."""

    @classmethod
    def of(cls, games: list[FinishedGame]) -> Self:
        places = [finished.place for finished in games if finished.place]
        return cls(
            len(games),
            sum(finished.won for finished in games),
            fmean(places) if places else None,
            max((finished.score for finished in games), default=None),
            max((finished.score for finished in games if finished.earns_title), default=None),
        )


def _rank(opponent: str) -> int:
    """Return a key that sorts opponents by strength. A level of a later version comes last."""
    return OPPONENTS.index(opponent) if opponent in OPPONENTS else len(OPPONENTS)


def person_of(seat: SeatResult) -> Person:
    name = " ".join(normalize("NFC", seat.name).split()).casefold()
    return (name, "") if name else ("", seat.colour)


def _people_in(result: Result) -> Iterator[SeatResult]:
    """Yield the people's seats. Whoever left a seat to the computer has not won, even if it did."""
    for seat in result.seats:
        if seat.is_human:
            yield seat
        elif seat.left_by is not None:
            yield seat.model_copy(update={"name": seat.left_by, "won": False})


def finished_games(
    results: Mapping[str, Result], game: str, of: Person | None = None
) -> list[FinishedGame]:
    """Return the games of one person, or of all people, the oldest first."""
    found = []
    for key, result in results.items():
        seats = [seat for seat in _people_in(result) if of is None or person_of(seat) == of]
        if seats and result.game == game:
            found.append(FinishedGame.of(key, result, seats))
    return sorted(found, key=lambda finished: finished.result.ended)


def by_opponent(games: Iterable[FinishedGame]) -> dict[str, list[FinishedGame]]:
    groups = defaultdict(list)
    for finished in games:
        groups[finished.opponent].append(finished)
    return {level: groups[level] for level in sorted(groups, key=_rank)}


def by_seat(
    games: Iterable[FinishedGame], trait: Callable[[SeatResult], K | None]
) -> dict[K, list[FinishedGame]]:
    """Group games by a trait of the people's seats, the largest group first.

    A game of several people is counted once in the group of each of them.
    """
    groups = defaultdict(list)
    for finished in games:
        alike = defaultdict(list)
        for seat in finished.seats:
            if (value := trait(seat)) is not None:
                alike[value].append(seat)
        for value, seats in alike.items():
            groups[value].append(FinishedGame.of(finished.key, finished.result, seats))
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


class FactionNames:
    """The names and crests of one game's factions. A faction whose pack is gone goes by its id."""

    def __init__(self, game: str, games: Sequence[FinishedGame]) -> None:
        self._names = {_COMMON_DECK: _("Common cards")}
        self._crests: dict[str, str] = {}
        wanted = {seat.faction for each in games for seat in each.seats if seat.faction}
        wanted.update(deck for each in games for deck in each.result.changed_decks)
        if wanted:
            self._load(game, [])
        if wanted - self._names.keys():
            for pack in installed_packs(find_game(game)):
                self._load(game, [pack.path])

    def name(self, faction: str) -> str:
        return self._names.get(faction) or as_text(faction.replace("-", " ").title())

    def crest(self, faction: str) -> str:
        return self._crests.get(faction, _NO_CREST)

    def _load(self, game: str, packs: list[Path]) -> None:
        with suppress(BadInput):  # The form and the card browser report a pack's mistakes.
            self._names = PRESENTERS[game].factions(packs) | self._names
            self._crests = PRESENTERS[game].crests(packs) | self._crests


def set_up_name(game: str, set_up: SetUp, factions: FactionNames) -> str:
    parts = [PRESENTERS[game].variant_title(each) or as_text(each) for each in set_up.variants]
    if decks := [factions.name(deck) for deck in set_up.changed_decks]:
        parts.append(_("Own cards: {decks}").format(decks=", ".join(decks)))
    return " · ".join(parts) or _("Standard games")


def seat_name(seat: SeatResult) -> str:
    if colour := _COLOURS.get(seat.colour):
        return Seat(colour, name=seat.name.strip()).label
    return as_text(seat.name or seat.colour)


def seat_marker(seat: SeatResult) -> str:
    return f"table/marker-{seat.colour}" if seat.colour in _COLOURS else "table/person"


def opponent_name(opponent: str) -> str:
    if opponent in LEVELS:
        return player_label(opponent)
    names = {HUMAN: _("People only"), SOLO: _("Solo game"), CHANGED: _("With seat changes")}
    return names.get(opponent) or as_text(opponent)


def format_day(moment: datetime) -> str:
    return _format_local(moment, _("d MMM yyyy"))


def format_time(moment: datetime) -> str:
    return _format_local(moment, "HH:mm")


def format_number(value: int | None) -> str:
    return "–" if value is None else QLocale(language()).toString(value)


def _format_local(moment: datetime, form: str) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    return QLocale(language()).toString(when, form)
