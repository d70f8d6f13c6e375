"""What is being bundled. Every fact comes from `pyproject.toml` or the checkout's files."""

import platform
import sys
import tomllib
from functools import cache
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent.parent
SPEC = HERE / "boardgames.spec"

_PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
DISTRIBUTION: str = _PROJECT["name"]
(NAME,) = _PROJECT["scripts"]
"""The name of the command, the package and the archive."""
VERSION: str = _PROJECT["version"]
TITLE = NAME.capitalize()
COPYRIGHT = next(
    line
    for line in (CHECKOUT / "LICENSE").read_text(encoding="utf-8").splitlines()
    if line.startswith("Copyright")
)


def bundle_name() -> str:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    return f"{NAME}-{VERSION}-{system}-{platform.machine().lower()}"


def modules() -> list[str]:
    """Return all of the app's modules, so that none is left out of the bundle."""
    files = (path.relative_to(CHECKOUT) for path in (CHECKOUT / NAME).rglob("*.py"))
    return sorted(".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)


def languages() -> list[str]:
    """Return the languages that the app is translated into."""
    return sorted(path.parents[1].name for path in CHECKOUT.glob("resources/locale/*/*/*.mo"))


def data(work: Path) -> list[tuple[str, str]]:
    """Return the data files with their folders in the app: the art, and the version record."""
    record = work / "METADATA"
    record.write_text(f"Metadata-Version: 2.1\nName: {DISTRIBUTION}\nVersion: {VERSION}\n", "utf-8")
    return [
        *((str(CHECKOUT / name), f"{NAME}/_data/{name}") for name in ("assets", "resources")),
        (str(record), f"{DISTRIBUTION.replace('-', '_')}-{VERSION}.dist-info"),
    ]


@cache
def dependencies() -> dict[str, metadata.Distribution]:
    """Return the packages that the app needs on this system, directly or not."""
    found: dict[str, metadata.Distribution] = {}
    waiting = list(_PROJECT["dependencies"])
    while waiting:
        requirement = Requirement(waiting.pop())
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            package = metadata.distribution(requirement.name)
            if package.name not in found:
                found[package.name] = package
                waiting += package.requires or []
    return found


def foreign_modules() -> list[str]:
    """Return all other installed modules, which an optional import would draw in."""
    needed = {DISTRIBUTION, *dependencies()}
    return sorted(
        module
        for module, packages in metadata.packages_distributions().items()
        if needed.isdisjoint(packages) and module not in (NAME, *sys.stdlib_module_names)
    )
