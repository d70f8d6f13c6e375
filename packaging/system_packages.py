"""What pip cannot install: a recent system, the libraries that Qt links to, and some programs."""

import ctypes.util
import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from reporting import SetUpFailed, run_step, say

OLDEST_MACOS = 14
"""Qt 6.12 is not built for any older release."""

# Fonts and keyboard data need no entry: libfontconfig1 and libxkbcommon0 depend on them.
IRREGULAR_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
    "objdump": "binutils",
    "strip": "binutils",
}


def require_supported_system() -> None:
    """Refuse a macOS that Qt does not run on, where pip would only say that it finds no Qt."""
    release = platform.mac_ver()[0]
    # A Python that was built for an old macOS sees every release from 11 on as 10.16.
    if release and release != "10.16" and int(release.split(".")[0]) < OLDEST_MACOS:
        raise SetUpFailed(f"Boardgames needs macOS {OLDEST_MACOS} or newer. This is {release}.")


def provide(plugins: Sequence[Path], programs: Sequence[str] = ()) -> None:
    """Make sure that these Qt plug-ins can load and that these programs are installed."""
    if sys.platform != "linux":
        return
    if missing := find_missing(plugins, programs):
        install(missing)
        if left := find_missing(plugins, programs):
            raise SetUpFailed(f"Still missing after the installation: {', '.join(left)}.")


def provide_shared_python() -> None:
    """PyInstaller needs Python as a library, which Debian ships apart from its own Python."""
    name = "python{}.{}".format(*sys.version_info)
    if sys.platform == "linux" and sys.base_prefix == "/usr" and not ctypes.util.find_library(name):
        install({"Python's shared library": f"lib{name}"})


def find_missing(plugins: Sequence[Path], programs: Sequence[str]) -> dict[str, str]:
    """Return each missing library or program, with the Debian package that holds it."""
    missing = {library: debian_package(library) for library in missing_libraries(plugins)}
    absent = (name for name in programs if not shutil.which(name))
    return missing | {name: IRREGULAR_PACKAGES.get(name, name.lower()) for name in absent}


def missing_libraries(plugins: Sequence[Path]) -> list[str]:
    """Ask ldd, because Qt itself blames xcb-cursor whichever library is missing."""
    if not plugins or not shutil.which("ldd"):
        return []
    report = subprocess.run(
        ["ldd", *plugins], capture_output=True, env={**os.environ, "LC_ALL": "C"}, check=False
    )
    return sorted(set(re.findall(r"(\S+) => not found", os.fsdecode(report.stdout))))


def debian_package(library: str) -> str:
    """Debian's policy names a library's package after its file.

    >>> debian_package("libEGL.so.1"), debian_package("libdbus-1.so.3")
    ('libegl1', 'libdbus-1-3')
    """
    if library in IRREGULAR_PACKAGES:
        return IRREGULAR_PACKAGES[library]
    name, _, version = library.lower().partition(".so.")
    return f"{name}-{version}" if name[-1].isdigit() else f"{name}{version}"


def install(missing: Mapping[str, str]) -> None:
    """Install the packages of `missing` as root on Debian; anywhere else, say how to."""
    problem = f"This system lacks {', '.join(missing)}."
    packages = sorted(set(missing.values()))
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        raise SetUpFailed(f"{problem} Install what Debian calls {names}, then run this again.")
    if not _is_root():
        command = f"sudo apt-get update && sudo apt-get install {names}"
        raise SetUpFailed(f"{problem} Run this, then try again:\n\n    {command}\n")
    say(f"{problem} Installing with apt-get: {names}")
    apt = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120", "-o", "Dpkg::Use-Pty=0"]
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    run_step([*apt, "update"], env=env)  # one unreachable source need not stop the rest
    if not run_step([*apt, "install", "--yes", "--no-install-recommends", *packages], env=env):
        raise SetUpFailed(f"Cannot install {names}; apt-get says why above.")


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0
