"""`python -m tools.calibration fit GAME` writes the chances' weights, and `measure` tests them."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are small, and games need cores

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from boardgames.cli import options
from boardgames.core.chances import load_fits
from boardgames.games import find_game
from boardgames.storage.folders import SUFFIX
from tools.calibration.fitting import fit, save_fits
from tools.calibration.games import SEEDS_PER_COUNT, fingerprint, schedule
from tools.calibration.measuring import report
from tools.calibration.sampling import MODULES, cases_of, forecasts_of, forecasts_of_save
from tools.jobs import mapper_for

G = TypeVar("G")
T = TypeVar("T")

FIRST_SEEDS = {"fit": 800_000, "measure": 900_000}
USUAL_GAMES = 400


def from_each(work: Callable[[G], list[T]], games: Sequence[G], jobs: int) -> list[T]:
    with mapper_for(jobs) as mapper:
        found = tqdm(mapper(work, games), total=len(games), disable=None)
        return [each for own in found for each in own]


def games_for(text: str) -> tuple[int, int]:
    players, equals, games = text.partition("=")
    if not equals or options.count(games) > SEEDS_PER_COUNT:
        raise ArgumentTypeError(f"write PLAYERS=GAMES, with up to {SEEDS_PER_COUNT} games")
    return options.count(players), options.count(games)


def make_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="calibration", description="Fit or measure the winning chances.")
    parser.add_argument("action", choices=FIRST_SEEDS, help="each has seeds of its own")
    parser.add_argument("game", choices=MODULES)
    parser.add_argument(
        "--games",
        nargs="+",
        type=games_for,
        metavar="PLAYERS=GAMES",
        help=f"default: {USUAL_GAMES} for each number of players",
    )
    parser.add_argument(
        "--every",
        type=options.count,
        default=5,
        metavar="N",
        help="use the first position and one turn in N (default: %(default)s)",
    )
    parser.add_argument("--jobs", type=options.count, default=1, help="changes no result")
    parser.add_argument(
        "--folder",
        type=Path,
        help="keeps the games, so that a later run plays only those that are missing (default: one"
        " under build/calibration, and a new one once the cards or `normal` have changed)",
    )
    parser.add_argument(
        "--saves",
        type=Path,
        metavar="FOLDER",
        help="also measure on the games that `tools.balance --save-dir` has written there",
    )
    parser.add_argument("--rival", default="", help="measure solo games against this rival")
    parser.add_argument("--out", type=Path, help="default: the game's file under resources/")
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    parser = make_parser()
    chosen = parser.parse_args(argv)
    game = find_game(chosen.game)
    counts = dict(chosen.games or dict.fromkeys(game.player_counts, USUAL_GAMES))
    if wrong := counts.keys() - game.player_counts:
        parser.error(f"{game.title} is not for {min(wrong)} players")
    saves = sorted(chosen.saves.glob(f"{game.id}-*{SUFFIX}")) if chosen.saves else []
    if chosen.saves and chosen.action == "fit":
        parser.error("--saves is for measuring, which shares no game with fitting")
    if chosen.rival and (chosen.rival not in game.solo_levels or chosen.action == "fit"):
        parser.error(f"--rival is for measuring, with one of: {', '.join(game.solo_levels)}")
    if chosen.saves and not saves:
        parser.error(f"{chosen.saves} holds no games of {game.title}")
    folder = chosen.folder or Path("build/calibration", f"{game.id}-{fingerprint(game.id)}")
    folder.mkdir(parents=True, exist_ok=True)
    fixtures = schedule(game.id, counts, FIRST_SEEDS[chosen.action])
    fixtures = [f._replace(rival=chosen.rival) if f.players == 1 else f for f in fixtures]

    if chosen.action == "measure":
        found = from_each(partial(forecasts_of, folder, chosen.every), fixtures, chosen.jobs)
        found += from_each(partial(forecasts_of_save, chosen.every), saves, chosen.jobs)
        print(report(found))
        return
    cases = from_each(partial(cases_of, folder, chosen.every), fixtures, chosen.jobs)
    # What these games say nothing about, such as the solo game, stays as it is.
    shipped = MODULES[game.id].FITS
    fits = load_fits(shipped)
    for group, new in fit(cases).items():
        if group in fits and (missing := fits[group]["estimates"].keys() - new["estimates"]):
            parser.error(f"no position is of the stage {min(missing)!r}; play more games")
        fits[group] = new
    save_fits(fits, out := chosen.out or shipped)
    print(f"The weights are in {out}, and the games in {folder}.")


if __name__ == "__main__":
    main()
