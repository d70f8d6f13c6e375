"""Compares the winning chances in finished games with who really won."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from boardgames import Match, winning_chances
from tools.calibration.games import positions
from tools.markdown import markdown_table

TENTHS = 10
TOLERANCE = 0.1
LEAST_GAMES = 100
"""A row that fewer games reach is too uncertain to be judged."""


class Forecast(NamedTuple):
    """A seat's chance in one position, and its share of the win."""

    seed: int
    players: int
    open_hands: bool
    is_first_move: bool
    """True for the seat that makes the first move, just before it does."""
    chance: float
    won: float


def forecasts(match: Match, every: int) -> list[Forecast]:
    end = match.state
    return [
        Forecast(end.seed, end.players, is_open, not n and seat == state.to_move, chance, won)
        for n, state in enumerate(positions(match, every))
        for is_open in (False, True)
        for seat, (chance, won) in enumerate(
            zip(winning_chances(state, open_hands=is_open), end.win_shares, strict=True)
        )
    ]


def report(found: Sequence[Forecast]) -> str:
    """Return a table for the solo game and one for all others, from the table and with hands."""
    groups = defaultdict(list)
    for forecast in found:
        kind = "With rivals" if forecast.players > 1 else "Solo"
        groups[f"{kind}, {'all hands' if forecast.open_hands else 'open table'}"].append(forecast)
    header = ["Chance", "Games", "Mean", "Won", "Within 10 points"]
    return "\n\n".join(
        f"### {name}\n\n{markdown_table(header, _rows(own))}" for name, own in groups.items()
    )


def _rows(found: Sequence[Forecast]) -> Iterator[list[str]]:
    tenths, first_moves = defaultdict(list), defaultdict(list)
    for forecast in found:
        tenths[min(int(forecast.chance * TENTHS), TENTHS - 1)].append(forecast)
        if forecast.is_first_move:
            first_moves[forecast.players].append(forecast)
    for tenth, own in sorted(tenths.items()):
        yield _row(f"{tenth / TENTHS:.0%} to {(tenth + 1) / TENTHS:.0%}", own)
    for players, own in sorted(first_moves.items()):
        yield _row(f"First move of {players}", own)


def _row(name: str, found: Sequence[Forecast]) -> list[str]:
    games = len({(forecast.seed, forecast.players) for forecast in found})
    said, won = fmean(f.chance for f in found), fmean(f.won for f in found)
    verdict = "yes" if abs(said - won) <= TOLERANCE else "**no**"
    verdict = verdict if games >= LEAST_GAMES else "too few games"
    return [name, f"{games:,}", f"{said:.1%}", f"{won:.1%}", verdict]
