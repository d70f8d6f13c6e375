"""Where the art and the data lie, and which release this is.

They lie inside the package when it is installed, and beside it in a checkout.
"""

from importlib import metadata
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

DISTRIBUTION = "boardgames-desktop"
ASSETS = _ROOT / "assets"
RESOURCES = _ROOT / "resources"


def version() -> str:
    """Return the release, or an empty text in a checkout that is not installed."""
    try:
        return metadata.version(DISTRIBUTION)
    except metadata.PackageNotFoundError:
        return ""
