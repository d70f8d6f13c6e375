"""Measures how long the real command takes to start, against an empty PySide6 window.

The app is watched from outside, through the pixels of its X server. A start lasts from making the
process until the screen equals the picture at which an earlier start came to rest. The shelf must
then also highlight a box that the pointer moves to.
"""

import mmap
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import IO

from boardgames import Match, new_game, save
from boardgames.bots.bot import choose
from boardgames.core.rng import Rng
from boardgames.core.seats import HUMAN, seat_players
from boardgames.storage.error_log import log_file
from boardgames.storage.folders import cache_folder, games_folder
from boardgames.ui.games import PRESENTERS
from tools.benchmark.harness import SCREEN, Measurement, x_server

_SHELF_TARGET, _TABLE_TARGET = 4, 6
"""The longest that a start may take, as a multiple of the empty window's."""
_SAVED_GAMES = 30
_TABLES = {"utopia": ("Utopia", 5), "settlers": ("Settlers", 4)}
_ON_A_BOX = 300, 300
_DAY = 24 * 60 * 60
_REST_SECONDS = 2.0
_APP = [sys.executable, "-m", "boardgames"]
_EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(app.primaryScreen().availableSize() * 0.9)
window.show()
app.exec()
"""
_EMPTY, _SHELF = "an empty window", f"the shelf with {_SAVED_GAMES} games"

_ROW_BYTES = SCREEN[0] * 4
_PIXEL_BYTES = _ROW_BYTES * SCREEN[1]
_POLL_SECONDS = 0.004
_TIMEOUT_SECONDS = 60


class Screen:
    def __init__(self, memory: mmap.mmap, environment: dict[str, str], mouse: IO[str]) -> None:
        self.environment = environment
        self._memory = memory
        self._mouse = mouse
        self._start = len(memory) - _PIXEL_BYTES  # The file begins with a header.
        self.blank = self.picture()

    def picture(self) -> bytes:
        return self._memory[self._start :]

    def shows(self, picture: bytes, rows: Iterable[int] = range(SCREEN[1])) -> bool:
        """Stop at the first row that differs, so that watching takes little CPU from the app."""
        return all(
            self._memory[self._start + at : self._start + at + _ROW_BYTES]
            == picture[at : at + _ROW_BYTES]
            for at in (row * _ROW_BYTES for row in rows)
        )

    def wait_for_change(self, picture: bytes, row: int = SCREEN[1] // 2) -> float:
        """Wait until one row of pixels differs from the picture, and return the time."""
        return wait_until(lambda: not self.shows(picture, rows=[row]))

    def at_rest(self, seconds: float) -> bytes:
        """Return the picture once something has appeared and has not changed for so long."""
        self.wait_for_change(self.blank)
        while True:
            picture = self.picture()
            time.sleep(seconds)
            if self.shows(picture):
                return picture

    def point_at(self, x: int, y: int) -> None:
        print("mousemove", x, y, file=self._mouse, flush=True)

    @contextmanager
    def running(self, command: Sequence[str]) -> Iterator[float]:
        """Run a command, and yield the time just before its process was made."""
        self.point_at(*SCREEN)
        wait_until(lambda: self.shows(self.blank))
        began = time.perf_counter()
        with subprocess.Popen(command, env=self.environment) as process:
            try:
                yield began
            finally:
                process.terminate()


def wait_until(holds: Callable[[], bool]) -> float:
    """Return the time at which the condition was first seen to hold."""
    deadline = time.perf_counter() + _TIMEOUT_SECONDS
    while not holds():
        if time.perf_counter() > deadline:
            raise SystemExit("The window never looked as it should.")
        time.sleep(_POLL_SECONDS)
    return time.perf_counter()


@contextmanager
def watched_screen(folder: Path) -> Iterator[Screen]:
    """Xvfb keeps its pixels in a file in `folder`."""
    with (
        x_server("-fbdir", str(folder), "-nocursor") as environment,
        (folder / "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as memory,
        # It is kept running, or its own start would count as the app's.
        subprocess.Popen(
            ["xdotool", "-"], env=environment, stdin=subprocess.PIPE, text=True
        ) as xdotool,
    ):
        assert xdotool.stdin is not None
        yield Screen(memory, environment, xdotool.stdin)


def measure(brief: bool) -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        openings = {_SHELF: [], **_write_saves(folder, "random" if brief else "normal")}
        with watched_screen(folder) as screen:
            # An installed app has its bytecode, whatever this shell says.
            screen.environment.pop("PYTHONDONTWRITEBYTECODE", None)
            screen.environment["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
            yield from _usual_starts(screen, openings, rounds=1 if brief else 9)
            for opening, arguments in openings.items():
                yield _first_start(screen, opening, arguments, folder / "stall")


def _write_saves(folder: Path, level: str) -> dict[str, list[str]]:
    """Fill the shelf, and return for each late game the arguments that open it."""
    openings = {}
    games_folder().mkdir(parents=True, exist_ok=True)
    for game, (title, players) in _TABLES.items():
        match, file = _late_game(game, players, level), folder / f"{game}.boardgame"
        save(match, file)
        openings[f"{title} for {players} after {len(match.history)} moves"] = [os.fspath(file)]
        for number in range(_SAVED_GAMES // len(_TABLES)):
            copy = shutil.copy(file, games_folder() / f"{number}-{file.name}")
            os.utime(copy, (played := time.time() - number * _DAY, played))  # The dates differ.
    return openings


def _late_game(game: str, players: int, level: str) -> Match:
    """Play a whole game, and take it back to the last decision of its one person."""
    match = Match(new_game(game, players, seed=1), seat_players([HUMAN, *[level] * (players - 1)]))
    state, rng = match.state, Rng.seeded(1)
    while not state.is_over:
        match.play(choose(level, state.view(state.to_move), rng))
    # An automatic move would be made for the person, and the picture would not rest.
    auto_move = PRESENTERS[game](match.seats).auto_move
    while state.is_over or state.to_move != 0 or state.mid_action or auto_move(state.view(0), None):
        match.undo()
    return match


def _usual_starts(
    screen: Screen, openings: dict[str, list[str]], rounds: int
) -> Iterator[Measurement]:
    commands = {_EMPTY: [sys.executable, "-c", _EMPTY_WINDOW]}
    commands |= {opening: [*_APP, *arguments] for opening, arguments in openings.items()}
    pictures = {}
    for opening, command in [*commands.items()] * 2:  # The first time fills the caches.
        with screen.running(command):
            pictures[opening] = screen.at_rest(_REST_SECONDS)
    times: dict[str, list[float]] = {opening: [] for opening in commands}
    for _round in range(rounds):
        for opening, command in commands.items():
            times[opening].append(_start(screen, command, pictures[opening], opening == _SHELF))
    if log_file().exists():  # Then the pictures show an error message.
        raise SystemExit("The app met a fault while starting.")
    empty = median(times.pop(_EMPTY))
    yield Measurement(f"Start to {_EMPTY}", f"{empty:.2f} s")
    for opening, taken in times.items():
        ratio, most = median(taken) / empty, _SHELF_TARGET if opening == _SHELF else _TABLE_TARGET
        result = f"{median(taken):.2f} s, {ratio:.2f}×"
        yield Measurement(f"Start to {opening}", result, f"at most {most}×", ratio <= most)


def _start(screen: Screen, command: Sequence[str], picture: bytes, must_answer: bool) -> float:
    with screen.running(command) as began:
        ready = wait_until(lambda: screen.shows(picture))
        if must_answer:
            screen.point_at(*_ON_A_BOX)
            ready = screen.wait_for_change(picture, row=_ON_A_BOX[1])
    return ready - began


def _first_start(
    screen: Screen, opening: str, arguments: Sequence[str], report: Path
) -> Measurement:
    shutil.rmtree(cache_folder())
    with screen.running([*_APP, *arguments]) as began:
        painted = screen.wait_for_change(screen.blank) - began
    shutil.rmtree(cache_folder(), ignore_errors=True)
    with screen.running([sys.executable, "-m", "tools.benchmark.stalls", str(report), *arguments]):
        screen.at_rest(_REST_SECONDS)
    stall = float(report.read_text()) * 1000
    result = f"first paint after {painted:.2f} s, longest stall {stall:.0f} ms"
    return Measurement(f"Very first start to {opening}", result)
