"""What the parts of the benchmark share: a row of the table, an X server and a fresh process."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar


@dataclass(frozen=True, slots=True)
class Measurement:
    name: str
    result: str
    target: str = ""
    holds: bool | None = None
    """Whether the target is met, or None if there is no target."""


T = TypeVar("T")

SCREEN = (1920, 1080)
_DESKTOP = ("QT_", "DISPLAY", "WAYLAND_", "XDG_", "DBUS_", "SESSION_MANAGER")


@contextmanager
def x_server(*options: str, size: tuple[int, int] = SCREEN) -> Iterator[dict[str, str]]:
    """Run Xvfb, and yield the environment for a program that is to open its window there."""
    screen = ["-screen", "0", "{}x{}x24".format(*size)]
    command = ["Xvfb", "-displayfd", "1", *screen, "-nolisten", "tcp", "-noreset", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout is not None
            if not (number := server.stdout.readline().strip()):
                raise SystemExit("Xvfb does not start.")
            kept = {k: v for k, v in os.environ.items() if not k.startswith(_DESKTOP)}
            yield kept | {
                "DISPLAY": f"unix/:{number}",
                "QT_QPA_PLATFORM": "xcb",
                "LC_ALL": "C.UTF-8",
                "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            }
        finally:
            server.terminate()


def call_in_new_process(
    function: Callable[..., T], *arguments: object, environment: dict[str, str]
) -> T:
    """Return the function's result, which travels as JSON.

    The process has no main module, so the bots' worker imports no more than it does in the app.
    """
    program = (
        f"import json; from {function.__module__} import {function.__name__} as function; "
        f"print(json.dumps(function(*{arguments!r})))"
    )
    result: T = json.loads(
        subprocess.check_output([sys.executable, "-c", program], env=environment)
    )
    return result
