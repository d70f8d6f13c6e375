"""A shipped puzzle's nudge, answer and failure, and the review that offers a missed win."""

from collections.abc import Callable, Iterator
from functools import partial

from boardgames.core.match import Match
from boardgames.core.scenario import Kind
from boardgames.games import GAMES
from boardgames.scenarios.files import read_scenario, shipped_files
from boardgames.scenarios.lines import Puzzle
from boardgames.scenarios.starting import begin
from tools.rig.window_driver import WindowDriver


def screens() -> Iterator[tuple[str, Callable[[WindowDriver], object]]]:
    for game in GAMES:
        yield f"{game}-puzzle-nudge", partial(_help, game, presses=1)
        yield f"{game}-puzzle-answer", partial(_help, game, presses=2)
        yield f"{game}-puzzle-long-answer", partial(_help, game, presses=2, is_long=True)
        yield f"{game}-puzzle-short", partial(_short, game)
        yield f"{game}-review-missed-win", partial(_missed_win, game)


def _attempt(game: str) -> Match:
    """Begin the game's first puzzle that asks for the win."""
    puzzles = map(read_scenario, shipped_files(Kind.PUZZLE, game))
    return begin(next(puzzle for puzzle in puzzles if puzzle.goals[0].measure == "win"))


def _played_greedily(game: str) -> Match:
    match = _attempt(game)
    assert match.scenario is not None
    puzzle = Puzzle(match.scenario, match.start)
    return puzzle.match_of(puzzle.with_turn_ended(puzzle.greedy_line()))


def _help(game: str, driver: WindowDriver, *, presses: int, is_long: bool = False) -> None:
    last = shipped_files(Kind.PUZZLE, game)[-1]
    scenario = read_scenario(last) if is_long else _attempt(game).scenario
    assert scenario is not None
    driver.window.scenarios.start(scenario, is_briefed=True)
    for _press in range(presses):
        driver.keys("H")
        driver.bots.work()


def _short(game: str, driver: WindowDriver) -> None:
    driver.window.begin(_played_greedily(game))


def _missed_win(game: str, driver: WindowDriver) -> None:
    match = _played_greedily(game)
    match.scenario = match.ends_early = None
    driver.window.begin(match)
    driver.keys("Ctrl+R")
    while driver.bots.work():
        pass
