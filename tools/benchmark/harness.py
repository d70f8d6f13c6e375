"""What a part of the benchmark reports."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar


@dataclass(frozen=True, slots=True)
class Figure:
    measure: str
    result: str
    target: str = ""
    holds: bool | None = None
    """None if there is no target."""


T = TypeVar("T")

SCREEN = (1920, 1080)
_DESKTOP = ("QT_", "DISPLAY", "WAYLAND_", "XDG_", "DBUS_", "SESSION_MANAGER")


@contextmanager
def x_server(*options: str) -> Iterator[dict[str, str]]:
    """Yields the environment for a program that is to open its window there."""
    screen = ["-screen", "0", "{}x{}x24".format(*SCREEN)]
    command = ["Xvfb", "-displayfd", "1", *screen, "-nolisten", "tcp", "-noreset", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout is not None
            if not (number := server.stdout.readline().strip()):
                raise SystemExit("Xvfb does not start.")
            yield {
                **{
                    name: text for name, text in os.environ.items() if not name.startswith(_DESKTOP)
                },
                "DISPLAY": f"unix/:{number}",
                "QT_QPA_PLATFORM": "xcb",
                "LC_ALL": "C.UTF-8",
                "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            }
        finally:
            server.terminate()


def call_apart(function: Callable[..., T], *arguments: object, environment: dict[str, str]) -> T:
    """In a process of its own, whose worker imports no more than the app's does. Data is JSON."""
    program = (
        f"import json; from {function.__module__} import {function.__name__} as function; "
        f"print(json.dumps(function(*{arguments!r})))"
    )
    result: T = json.loads(
        subprocess.check_output([sys.executable, "-c", program], env=environment)
    )
    return result
