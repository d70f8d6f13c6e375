"""Loads Qt. `ui` itself does not, as the process that plays sound has no use for it."""

import builtins
from importlib import import_module


def load_qt() -> None:
    """Without PySide's import hook, which looks in every module for a `__feature__` we never use.

    That is slow, and its probing sets off pydantic's lazy imports in a circle.
    """
    plain = builtins.__import__
    if plain.__name__ == "__feature_import__":  # Qt came first
        plain = vars(builtins)["__orig_import__"]
    import_module("PySide6.QtCore")
    builtins.__import__ = plain
