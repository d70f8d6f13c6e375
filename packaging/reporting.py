"""The launcher writes to stderr only, because stdout belongs to the command that it runs."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

_STDERR = 2


class SetUpFailed(Exception):
    """The message says what is wrong and what to do about it."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run_step(
    command: Sequence[str], *, cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> bool:
    """Run one step of the set-up, and tell whether it worked."""
    return subprocess.call(command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=_STDERR) == 0
