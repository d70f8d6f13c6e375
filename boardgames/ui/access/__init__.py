"""The game as lists in words, and the list of shortcuts."""

from boardgames.ui.qt import load_qt

load_qt()
