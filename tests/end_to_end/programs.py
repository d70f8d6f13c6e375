"""The real command and a real X server, each in a process of its own."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE = 120
_SCRIPT = shutil.which("boardgames", path=Path(sys.executable).parent)
COMMAND = [_SCRIPT] if _SCRIPT else [sys.executable, "-m", "boardgames"]
_DESKTOP = ("QT_", "DISPLAY", "WAYLAND_", "XDG_", "DBUS_", "SESSION_MANAGER", "LANG", "LC_")


def environment(**more):
    """Return environment variables that are cut off from the desktop that the tests run on."""
    private = Path(os.environ["BOARDGAMES_HOME"]).with_name("runtime")
    private.mkdir(mode=0o700, exist_ok=True)
    return {
        **{name: value for name, value in os.environ.items() if not name.startswith(_DESKTOP)},
        "PYTHONPATH": str(ROOT),
        "LC_ALL": "C.UTF-8",
        "XDG_RUNTIME_DIR": str(private),
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        **more,
    }


def run(*arguments, **variables):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        env=environment(**variables),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def x_server():
    """Yields its `DISPLAY`.

    Left to itself Xvfb takes the lowest free number, which another server might take over as soon
    as it has stopped. "unix/" keeps clients from trying TCP then.
    """
    for number in range(1000 + os.getpid() % 20_000 * 3, 70_000)[:3]:
        command = ["Xvfb", f":{number}", "-displayfd", "1", "-screen", "0", "1400x800x24"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with running([*command, "-nolisten", "tcp", "-noreset"], **pipes) as server:
            if ready := server.stdout.readline().strip():
                yield f"unix/:{ready}"
                return
    raise AssertionError("Xvfb does not start")


def eventually(probe):
    """Wait for the first true value that `probe` gives, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return found
