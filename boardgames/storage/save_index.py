"""The saves in the games folder and those that were removed from it, each with a summary.

Reading a save takes time, so the summaries are kept in the cache.
"""

import json
import logging
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, model_validator

from boardgames.core.errors import BadInput
from boardgames.core.game import RULE_SETS
from boardgames.core.match import Marks, Match
from boardgames.core.scenario import Kind, Words
from boardgames.core.seats import Seat
from boardgames.games import find_game
from boardgames.scenarios.judging import judge
from boardgames.storage.files import make_folder, read_file, write_atomically
from boardgames.storage.folders import SUFFIX, cache_folder, games_folder, removed_folder
from boardgames.storage.saves import SavedSeat, peek

_SAVES = f"[!.]*{SUFFIX}"  # macOS leaves hidden files beside ours.
_CLOCK_SKEW = 300
"""A network disk may date a file this many seconds ahead of this computer's clock."""


class ScenarioSummary(NamedTuple):
    """The scenario that a saved game is an attempt at, and what came of it."""

    kind: Kind
    id: str
    titles: tuple[tuple[str, str], ...]
    """The title by language."""
    is_solved: bool
    earned: tuple[bool, ...]
    """Whether each star was earned."""
    counts_for_progress: bool

    @classmethod
    def of(cls, match: Match) -> "ScenarioSummary | None":
        if (scenario := match.scenario) is None:
            return None
        from boardgames.scenarios.counting import counts_for_progress  # It would slow the start.

        verdict, titles = judge(match), tuple(scenario.title.root.items())
        result = verdict.is_solved, verdict.earned, counts_for_progress(match)
        return cls(scenario.kind, scenario.id, titles, *result)

    @property
    def title(self) -> str:
        return str(Words.model_construct(dict(self.titles)))


class Summary(BaseModel):
    """What the shelf and the statistics show of a saved game."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    game: str
    title: str = ""
    rules: str
    free_undo: bool
    round: int
    seats: tuple[Seat, ...]
    first_seats: tuple[Seat, ...] = ()
    """The seats with which the game began, if they have changed since."""
    resigned: int | None = None
    open_hands: bool = False
    scores: tuple[int, ...]
    winners: tuple[int, ...] | None
    """This is None while the game goes on."""
    places: tuple[int, ...]
    """This is empty while the game goes on."""
    position: str = Field(pattern="^[0-9a-f]+$")
    """A digest of all that lies on the table, and of who sits there."""
    identity: str
    """The match's own identity, or else a digest of its set-up."""
    marks: Marks
    factions: tuple[str, ...]
    """The faction of each seat, in a game that has factions."""
    changed_decks: tuple[str, ...]
    """The decks in play that a pack has changed or added."""
    variants: tuple[str, ...]
    map_names: tuple[tuple[str, str], ...] = ()
    """The map's name by language, unless it is the standard one."""
    has_house_rules: bool = False
    scenario: ScenarioSummary | None = None

    @classmethod
    def of(cls, match: Match) -> "Summary":
        state, game = match.state, find_game(match.state.game)
        seats, first_seats = (
            [[seat.colour, seat.player, seat.name] for seat in seating]
            for seating in (match.seats, match.first_seats)
        )
        factions = game.factions(state)
        # Games of format 2 keep the digests that their results and thumbnails are stored under.
        content = [game.dump_content(state)] if game.save_format(state) > 2 else []
        return cls.model_construct(
            game=game.id,
            title=match.title,
            rules=state.rules,
            free_undo=match.free_undo,
            round=state.round,
            seats=match.seats,
            first_seats=match.first_seats if match.earlier_seats else (),
            resigned=match.resigned,
            open_hands=match.open_hands,
            scores=tuple(state.scores),
            winners=tuple(state.winners) if match.is_over else None,
            places=tuple(match.places) if match.is_over else (),
            position=_digest(game.dump_position(state), state.rules, seats, *content),
            identity=match.identity
            or _digest(state.seed, state.rules, first_seats, factions, *content),
            marks=match.marks,
            factions=factions,
            changed_decks=game.changed_decks(state),
            variants=game.variants(state),
            map_names=tuple(game.map_names(state).items()),
            has_house_rules=bool(game.house_rules(state, match.names)),
            scenario=ScenarioSummary.of(match),
        )

    @property
    def is_over(self) -> bool:
        return self.winners is not None

    @property
    def is_ordinary(self) -> bool:
        """True unless the game is a lesson, another scenario, or an editor's trial."""
        return self.marks.lesson is None and self.scenario is None and not self.marks.trial

    @property
    def key(self) -> str:
        """A name that all copies of one game share, at whatever move."""
        return f"{self.game}-{self.identity}"

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        players = len([SavedSeat.model_validate(seat) for seat in self.seats])
        if not (
            players == len(self.scores) in find_game(self.game).player_counts
            and len(self.factions) in (0, players)
            and len(self.first_seats) in (0, players)
            and self.resigned in (None, *range(players))
            and len(self.places) in (0, players)
            and set(self.places) <= set(range(1, players + 1))
            and set(self.winners or ()) <= set(range(players))
            and self.rules in RULE_SETS
        ):
            raise ValueError("the fields of the summary do not fit together")
        return self


def _digest(*parts: object) -> str:
    return blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=12).hexdigest()


class SavedGame(NamedTuple):
    """A save's file, with its summary once it has been read."""

    path: Path
    changed: float
    """The file's date in seconds since 1970. A file may claim any time at all."""
    stamp: str
    """A text that differs whenever the file does."""
    is_read: bool = False
    summary: Summary | None = None
    """This is None for a file that is not yet read, or cannot be."""

    @property
    def is_over(self) -> bool:
        """True if the game is known to be finished."""
        return self.summary is not None and self.summary.is_over

    @property
    def age(self) -> tuple[bool, float]:
        """A key that sorts the newest game first, and games that are dated in the future last."""
        return self.changed > time.time() + _CLOCK_SKEW, -self.changed


_SUMMARIES = TypeAdapter(dict[str, Summary])


def saved_games(known: Iterable[SavedGame] = ()) -> list[SavedGame]:
    """List the games, the newest first. Those that are neither `known` nor cached are unread."""
    already_read, cached = {game.stamp: game for game in known if game.is_read}, {}
    with suppress(ValueError):  # The cache only saves time.
        cached = _SUMMARIES.validate_json(read_file(_cache_file()))
    games = []
    for game in _list(games_folder(), _SAVES):
        if summary := cached.get(game.stamp):
            game = game._replace(is_read=True, summary=summary)
        games.append(already_read.get(game.stamp, game))
    return sorted(games, key=lambda game: game.age)


def with_summary(game: SavedGame) -> SavedGame:
    """Read a game's file. A file that cannot be read gets no summary."""
    try:
        return game._replace(is_read=True, summary=Summary.of(peek(game.path)))
    except BadInput:
        pass
    except Exception:  # Whatever one file does, the others must be listed.
        logging.getLogger(__name__).exception("cannot summarise %s", game.path)
    return game._replace(is_read=True)


def cache_summaries(games: Iterable[SavedGame]) -> None:
    """Put these summaries in the cache, in place of all others."""
    summaries = {game.stamp: game.summary for game in games if game.summary}
    with suppress(BadInput):
        make_folder(cache_folder())
        write_atomically(_cache_file(), _SUMMARIES.dump_json(summaries))


def removed_games() -> list[SavedGame]:
    """List the removed games, unread, starting with the one that was removed last."""
    return list(_list(removed_folder(), f"*/{_SAVES}"))


def _list(folder: Path, pattern: str) -> Iterator[SavedGame]:
    """Yield the files that match, in the reverse order of their paths."""
    paths: list[Path] = []
    with suppress(OSError):
        paths = sorted(folder.glob(pattern), reverse=True)
    for path in paths:
        with suppress(OSError):  # It was removed meanwhile, or is a link to nothing.
            status = path.stat()
            if S_ISREG(status.st_mode):
                version = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
                yield SavedGame(path, status.st_mtime, f"{path.name!a} {version}")


def _cache_file() -> Path:
    return cache_folder() / "shelf.json"
