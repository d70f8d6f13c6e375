"""The checkout's `.venv`: made when it is missing, unfinished or out of date."""

import hashlib
import importlib.util
import os
import subprocess
import sys
import venv
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import system_packages
from reporting import SetUpFailed, run_step, say

CONSTRAINTS = "packaging/constraints.txt"


class Environment:
    def __init__(self, checkout: Path) -> None:
        self.checkout = checkout
        self.folder = checkout / ".venv"
        self._windows = sys.platform == "win32"
        self._scripts = self.folder / ("Scripts" if self._windows else "bin")

    def program(self, name: str) -> Path:
        return self._scripts / (f"{name}.exe" if self._windows else name)

    def activated(self) -> dict[str, str]:
        """Return the environment variables, with this environment's programs first on the path."""
        return {**os.environ, "PATH": os.pathsep.join([str(self._scripts), *os.get_exec_path()])}

    def qt_plugins(self, platforms: Sequence[str]) -> list[Path]:
        """Return Qt's plug-ins for these platforms, as they are named on Linux."""
        folder = "lib/python*/site-packages/PySide6/Qt/plugins/platforms"
        plugins = self.folder.glob(f"{folder}/libq*.so")
        return sorted(path for path in plugins if path.stem.removeprefix("libq") in platforms)

    def prepare(self, extra: str | None = None) -> None:
        """Install the app, and one of the extras in `pyproject.toml`, unless that is done."""
        # A stamp holds the fingerprint once its part is installed, and is empty until then.
        stamps = [self.folder / f"{part}.stamp" for part in ("app", extra) if part]
        fingerprint = self._fingerprint()
        if self._is_ready(stamps, fingerprint):
            return
        with _exclusive(self.checkout):
            if self._is_ready(stamps, fingerprint):  # another launcher has just done it
                return
            say(f"Setting up {self.folder}. This needs the network and takes a minute, once.")
            # Only a sound environment is added to; pip would trust what a broken run left.
            if not self._is_ready([stamps[0], *self._stamps()], fingerprint):
                self._create()
            stamps[-1].touch()
            self._install(f".[{extra}]" if extra else ".")
            for stamp in stamps:
                stamp.write_bytes(fingerprint)

    def _stamps(self) -> list[Path]:
        return list(self.folder.glob("*.stamp"))

    def _fingerprint(self) -> bytes:
        """Return a hash of all that the environment was built from, or has absolute paths to."""
        recipe = [(self.checkout / name).read_bytes() for name in ("pyproject.toml", CONSTRAINTS)]
        # The base prefix is the same whether or not an environment is active.
        origin = (recipe, sys.version, sys.base_prefix, str(self.checkout))
        return hashlib.sha256(ascii(origin).encode()).hexdigest().encode()

    def _is_ready(self, stamps: Sequence[Path], fingerprint: bytes) -> bool:
        return self.program("python").exists() and all(
            stamp.exists() and stamp.read_bytes() == fingerprint for stamp in stamps
        )

    def _create(self) -> None:
        if importlib.util.find_spec("ensurepip") is None:  # Debian ships it apart from Python
            system_packages.install({"Python's venv module": "python3-venv"})
        for stamp in self._stamps():  # These go first, as clearing may be cut short.
            stamp.unlink(missing_ok=True)
        try:
            venv.create(self.folder, clear=True, symlinks=not self._windows, with_pip=True)
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            raise SetUpFailed(f"Cannot make {self.folder}: {error}") from error

    def _install(self, requirement: str) -> None:
        # -I: a package found through PYTHONPATH must not count as installed.
        pip = [str(self.program("python")), "-I", "-m", "pip", "--disable-pip-version-check"]
        install = ["install", "--quiet", "--constraint", CONSTRAINTS, "--editable", requirement]
        if not run_step([*pip, *install], cwd=self.checkout):
            raise SetUpFailed(
                "Cannot install the Python packages; pip says why above. "
                "Check the network and run this again."
            )


@contextmanager
def _exclusive(folder: Path) -> Iterator[None]:
    """Wait for any other launcher that is setting up. Windows cannot lock a folder."""
    if sys.platform == "win32":
        yield
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # Some network drives cannot lock a folder either.
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)
