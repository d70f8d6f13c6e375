"""The table of Imperial Settlers."""

from boardgames.ui.qt import load_qt

load_qt()
