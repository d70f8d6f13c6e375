"""What the shelf and the score book tell of a saved game."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from stat import S_ISREG
from typing import Any, NamedTuple, Self

from boardgames.core.errors import BadInput
from boardgames.core.game import RULE_SETS, Json
from boardgames.core.match import Marks, Match
from boardgames.core.seats import HUMAN, LEVELS, LONGEST_NAME, Colour, Seat
from boardgames.games import GAMES, find_game
from boardgames.storage.files import (
    MOST_VALUES_IN_A_LIST_OF_GAMES,
    make_folder,
    read_json,
    write_atomically,
)
from boardgames.storage.folders import SUFFIX, cache_folder, games_folder


class Summary(NamedTuple):
    game: str
    rules: str
    free_undo: bool
    round: int
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...] | None
    """None while the game goes on."""
    position: str
    """A digest of all that lies on the table, and of who sits there."""
    identity: str
    """The match's own, or else a digest of its set-up."""
    marks: Marks
    factions: tuple[str, ...]
    """By seat, in a game that has them."""

    @classmethod
    def of(cls, match: Match) -> Self:
        state, game = match.state, find_game(match.state.game)
        seats, factions = _listed(match.seats), game.factions(state)
        return cls(
            game.id,
            state.rules,
            match.free_undo,
            state.round,
            match.seats,
            tuple(state.scores),
            tuple(state.winners) if state.is_over else None,
            _digest(game.dump_position(state), state.rules, seats),
            match.identity or _digest(state.seed, state.rules, seats, factions),
            match.marks,
            factions,
        )

    @property
    def is_over(self) -> bool:
        return self.winners is not None

    @property
    def key(self) -> str:
        """The same for every copy of one game, at whatever move."""
        return f"{self.game}-{self.identity}"

    def to_json(self) -> dict[str, object]:
        return self._asdict() | {"seats": _listed(self.seats)}

    @classmethod
    def from_json(cls, stored: Any) -> Self | None:
        """None unless the shelf can show it. The shelf opens too soon to wait for pydantic."""
        try:
            raw = cls(**stored)
            seats = tuple(Seat(Colour(c), str(who), str(name)) for c, who, name in stored["seats"])
            scores, factions = tuple(map(int, raw.scores)), tuple(map(str, raw.factions))
            winners = None if raw.winners is None else tuple(map(int, raw.winners))
            hinted, known_deal, lesson, left = raw.marks
            marks = Marks(bool(hinted), bool(known_deal), lesson, bool(left))
            if (
                len(seats) == len(scores) in GAMES[raw.game].player_counts
                and all(seat.player in (HUMAN, *LEVELS) for seat in seats)
                and all(len(seat.name) <= LONGEST_NAME for seat in seats)
                and len(factions) in (0, len(seats))
                and set(winners or ()) <= set(range(len(seats)))
                and isinstance(lesson, str | None)
                and raw.rules in RULE_SETS
                and re.fullmatch("[0-9a-f]+", raw.position)
            ):
                facts = raw.game, raw.rules, bool(raw.free_undo), int(raw.round), seats, scores
                return cls(*facts, winners, raw.position, str(raw.identity), marks, factions)
        except (KeyError, OverflowError, TypeError, ValueError):
            pass
        return None


def _listed(seats: tuple[Seat, ...]) -> list[list[str]]:
    return [[seat.colour, seat.player, seat.name] for seat in seats]


def _digest(*parts: object) -> str:
    from hashlib import blake2b  # slow to load

    return blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=12).hexdigest()


class SavedGame(NamedTuple):
    """An entry of the shelf."""

    path: Path
    changed: float
    """In seconds since 1970. A file may claim any time at all."""
    stamp: str
    """Differs whenever the file does."""
    is_read: bool = False
    summary: Summary | None = None
    """None for a file that is not yet read, or cannot be."""

    @property
    def is_over(self) -> bool:
        """As far as is known."""
        return self.summary is not None and self.summary.is_over


def saved_games(known: Iterable[SavedGame] = ()) -> list[SavedGame]:
    """The newest first. It opens none: what is neither `known` nor cached is left to `read`."""
    at_hand, cached = {game.stamp: game for game in known if game.is_read}, _cached()
    games = []
    for game in _files():
        if summary := Summary.from_json(cached.get(game.stamp)):
            game = game._replace(is_read=True, summary=summary)
        games.append(at_hand.get(game.stamp, game))
    return sorted(games, key=lambda game: (game.changed, game.path.name), reverse=True)


def read(game: SavedGame) -> SavedGame:
    from boardgames.storage.saves import peek

    try:
        return game._replace(is_read=True, summary=Summary.of(peek(game.path)))
    except BadInput:
        pass
    except Exception:  # whatever one file does, the others must be listed
        logging.getLogger(__name__).exception("cannot sum up %s", game.path)
    return game._replace(is_read=True)


def remember(games: Iterable[SavedGame]) -> None:
    """Put these summaries in the cache, in place of all others."""
    summaries = {game.stamp: game.summary.to_json() for game in games if game.summary}
    with suppress(BadInput):  # the cache only saves time
        make_folder(cache_folder())
        write_atomically(_cache_file(), json.dumps(summaries).encode())


def sum_up_newest() -> None:
    """On quitting, while its rules are still loaded: the next start then has nothing to read."""
    if (games := saved_games()) and not games[0].is_read:
        remember([read(games[0]), *games[1:]])


def _files() -> Iterator[SavedGame]:
    paths: list[Path] = []
    with suppress(OSError):
        paths += games_folder().glob(f"[!.]*{SUFFIX}")  # macOS leaves hidden files beside ours
    for path in paths:
        with suppress(OSError):  # removed meanwhile, or a link to nothing
            status = path.stat()
            if S_ISREG(status.st_mode):
                marks = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
                yield SavedGame(path, status.st_mtime, f"{path.name!a} {marks}")


def _cache_file() -> Path:
    return cache_folder() / "shelf.json"


def _cached() -> Json:
    with suppress(BadInput):
        stored = read_json(_cache_file(), MOST_VALUES_IN_A_LIST_OF_GAMES)
        if isinstance(stored, dict):
            return stored
    return {}
