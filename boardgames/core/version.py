"""Which release this is."""

from boardgames.core.i18n import _


def version() -> str:
    from importlib import metadata  # slow to import, and seldom needed

    try:
        return metadata.version("boardgames")
    except metadata.PackageNotFoundError:
        return _("(not installed)")
