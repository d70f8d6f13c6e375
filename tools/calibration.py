"""Compare the winning chances in finished games with who really won."""

from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from boardgames import Match, load
from boardgames.games import find_game
from boardgames.storage.folders import SUFFIX
from tools.markdown import markdown_table

TENTHS = 10
TOLERANCE = 0.1

Forecast = tuple[float, float]
"""A seat's chance, and its share of the win."""


def forecasts(match: Match) -> Iterator[Forecast]:
    """Yield a forecast for each seat after each turn but the last."""
    game, wins = find_game(match.state.game), match.state.win_shares
    for number, played in enumerate(match.history[:-1], start=1):
        if played.ends_turn:
            chances = game.winning_chances(match.position(number).view(None))
            yield from zip(chances, wins, strict=True)


def by_tenths(all_forecasts: Iterable[Forecast]) -> list[list[Forecast]]:
    tenths: list[list[Forecast]] = [[] for _tenth in range(TENTHS)]
    for forecast in all_forecasts:
        tenths[min(int(forecast[0] * TENTHS), TENTHS - 1)].append(forecast)
    return tenths


def report(tenths: Sequence[Sequence[Forecast]]) -> str:
    rows = []
    for number, tenth in enumerate(tenths):
        if tenth:
            said, won = map(fmean, zip(*tenth, strict=True))
            holds = "yes" if abs(said - won) <= TOLERANCE else "**no**"
            span = f"{number / TENTHS:.0%} to {(number + 1) / TENTHS:.0%}"
            rows.append([span, f"{len(tenth):,}", f"{said:.1%}", f"{won:.1%}", holds])
    return markdown_table(["Chance", "Forecasts", "Mean", "Won", "Within 10 points"], rows)


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="from `simulate --save-dir`")
    folders = parser.parse_args(argv).folders
    paths = [path for folder in folders for path in sorted(folder.glob(f"*{SUFFIX}"))]
    if not paths:
        parser.error("there are no saved games in these folders")
    matches = filter(lambda match: match.state.is_over, map(load, tqdm(paths, disable=None)))
    print(report(by_tenths(forecast for match in matches for forecast in forecasts(match))))


if __name__ == "__main__":
    main()
