"""Pictures as plain values, and how they become pixels."""

from boardgames.ui.qt import load_qt

load_qt()
