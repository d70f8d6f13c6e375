"""Watching a program from outside, through the pixels of its X server."""

import mmap
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from tools.benchmark.display import SCREEN, x_server

_ROW_BYTES = SCREEN[0] * 4
_PIXEL_BYTES = _ROW_BYTES * SCREEN[1]
_GLANCE = 0.004
_PATIENCE = 60


class Screen:
    def __init__(self, memory: mmap.mmap, environment: dict[str, str], mouse: IO[str]) -> None:
        self.environment = environment
        self._memory = memory
        self._mouse = mouse
        self._start = len(memory) - _PIXEL_BYTES  # after the file's header
        self.blank = self.picture()

    def picture(self) -> bytes:
        return self._memory[self._start :]

    def shows(self, picture: bytes, rows: Iterable[int] = range(SCREEN[1])) -> bool:
        """Stops at the first row that differs, so that watching takes little from the watched."""
        return all(
            self._memory[self._start + at : self._start + at + _ROW_BYTES]
            == picture[at : at + _ROW_BYTES]
            for at in (row * _ROW_BYTES for row in rows)
        )

    def leaves(self, picture: bytes, row: int = SCREEN[1] // 2) -> float:
        """Waits for a change in one row of pixels, and gives its moment."""
        return wait_until(lambda: not self.shows(picture, rows=[row]))

    def at_rest(self, seconds: float) -> bytes:
        """What it shows once something has appeared and not changed for so long."""
        self.leaves(self.blank)
        while True:
            picture = self.picture()
            time.sleep(seconds)
            if self.shows(picture):
                return picture

    def point_at(self, x: int, y: int) -> None:
        print("mousemove", x, y, file=self._mouse, flush=True)

    @contextmanager
    def running(self, command: Sequence[str]) -> Iterator[float]:
        """Yields the moment just before the process was made."""
        self.point_at(*SCREEN)
        wait_until(lambda: self.shows(self.blank))
        began = time.perf_counter()
        with subprocess.Popen(command, env=self.environment) as process:
            try:
                yield began
            finally:
                process.terminate()


def wait_until(holds: Callable[[], bool]) -> float:
    """The moment at which it was seen to."""
    deadline = time.perf_counter() + _PATIENCE
    while not holds():
        if time.perf_counter() > deadline:
            raise SystemExit("The window never looked as it should.")
        time.sleep(_GLANCE)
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
