"""Stepping through a game on its table, forward and back."""

from boardgames.ui.qt import load_qt

load_qt()
