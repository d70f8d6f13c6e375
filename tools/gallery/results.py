"""Any number of made-up results, whose players get better as they go."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from random import Random

from boardgames.core.match import Marks
from boardgames.core.seats import HUMAN, Colour, Seat
from boardgames.storage.folders import results_file
from boardgames.storage.results import ResultStore
from boardgames.storage.save_index import Summary

_LAST_EVENING = datetime(2025, 11, 23, 20, tzinfo=UTC)
_FACTIONS = "romans", "barbarians", "egyptians", "japanese"
_TABLES = (
    (),
    (),
    ("easy",),
    ("normal",),
    ("normal", "easy"),
    ("hard", "normal", "normal"),
    (HUMAN,),
)
"""The opponents of the first person."""


def write_results(games: int, game: str = "settlers") -> None:
    results_file().unlink(missing_ok=True)
    ResultStore(print).record(_endings(games, game))


def _endings(games: int, game: str) -> Iterator[tuple[Summary, float]]:
    dice, has_factions = Random(games), game == "settlers"
    for n in range(games):
        others = dice.choice([table for table in _TABLES if table or has_factions])
        players = zip(Colour, (HUMAN, *others), ("Ada", "Cleo", "", ""), strict=False)
        seats = tuple(Seat(colour, who, name * (who == HUMAN)) for colour, who, name in players)
        own = round(dice.gauss(36 + 24 * n / games, 8))
        scores = own, *(round(dice.gauss(44, 8)) for _other in others)
        to_beat = max(scores) if others else 44
        summary = Summary(
            game=game,
            rules="quick",
            free_undo=dice.random() < 0.1,
            round=5,
            seats=seats,
            scores=scores,
            winners=tuple(seat for seat, score in enumerate(scores) if score >= to_beat),
            places=tuple(1 + sum(other > score for other in scores) for score in scores),
            position="0",
            changed_decks=(),
            variants=(),
            identity=f"{n:016x}",
            marks=Marks(hinted=dice.random() < 0.2, known_deal=dice.random() < 0.1),
            factions=tuple(dice.sample(_FACTIONS, len(seats))) if has_factions else (),
        )
        ago = timedelta(days=(games - n) * 200 // (games + 70), minutes=n * 7 % 180)
        yield summary, (_LAST_EVENING - ago).timestamp()
